"""Files and pasted text as sheets of cells. Knows no heading."""
