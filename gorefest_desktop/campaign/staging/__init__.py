"""Scenes, and who goes into and comes out of them."""
