"""Seeded play of any game with no window, and the rules that every step of it must keep."""
