"""Pieces that are painted by hand, and what they paint with."""
