"""d100 Horror’s own panels."""
