"""Finding the people on a sheet, and which column is which."""
