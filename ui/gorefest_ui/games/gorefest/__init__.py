"""Gore Fest’s own panels."""
