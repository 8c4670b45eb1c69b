"""Actions on members and groups."""
