"""Fang’s own panels."""
