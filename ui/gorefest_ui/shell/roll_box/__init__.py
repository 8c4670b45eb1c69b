"""The toolbar's field for any dice, with its reading and its list of named and recent rolls."""
