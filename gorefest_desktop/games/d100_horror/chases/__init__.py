"""Chases on a track of nodes."""
