"""A campaign's state, generic over a game's own, and the actions every game shares."""
