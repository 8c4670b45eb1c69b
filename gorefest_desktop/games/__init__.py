"""What a game supplies, and one package for each."""
