"""Characters and NPCs to and from spreadsheets."""
