"""Fitting an encounter to a danger, for the party that it is for."""
