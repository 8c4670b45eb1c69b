"""`gorefest import`, for each kind of file."""
