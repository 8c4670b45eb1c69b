"""Game sessions: starting and ending one, who is at the table, and what its log comes to."""
