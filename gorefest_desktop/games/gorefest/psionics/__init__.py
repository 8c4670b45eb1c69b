"""Psionics and the Astral Plane."""
