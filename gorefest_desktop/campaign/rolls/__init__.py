"""Dice as the table calls them, and rolls outside the rules."""
