"""Reading spreadsheets as people save them. Knows no game."""
