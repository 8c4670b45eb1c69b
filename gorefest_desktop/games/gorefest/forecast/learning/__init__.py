"""Learning a table’s habits from its campaign’s history."""
