"""A campaign's journal: each finished step, appended as it is made. The database is its checkpoint."""
