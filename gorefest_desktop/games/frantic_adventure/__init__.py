"""Frantic Adventure: pulp action on one d6."""
