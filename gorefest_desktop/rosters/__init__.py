"""Spreadsheets to people and back, for any game. A game supplies its columns as a `RosterForm`."""
