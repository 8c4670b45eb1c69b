"""Frantic Adventure’s own panels."""
