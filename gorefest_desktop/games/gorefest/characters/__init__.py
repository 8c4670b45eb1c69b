"""Player characters: making them, rewarding them, and the game sessions they play in."""
