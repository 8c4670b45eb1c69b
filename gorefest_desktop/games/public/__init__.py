"""What the players may see, decided without Qt."""
