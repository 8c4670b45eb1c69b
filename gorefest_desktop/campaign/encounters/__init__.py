"""Encounters prepared for later."""
