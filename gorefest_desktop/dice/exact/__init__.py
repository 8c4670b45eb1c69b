"""The arithmetic behind exact odds."""
