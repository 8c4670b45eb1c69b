"""Turn order: counts, ties, rounds and interrupts. Knows no game."""
