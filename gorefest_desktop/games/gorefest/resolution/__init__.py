"""Resolving an action: its pool, the table, and who is hit."""
