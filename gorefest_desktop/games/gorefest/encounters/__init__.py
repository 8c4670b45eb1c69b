"""The encounter generator: the table, special abilities, names and re-rolls."""
