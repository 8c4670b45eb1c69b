"""Keeping the GM's data: the open campaign and library, their locks, and the Campaign menu."""
