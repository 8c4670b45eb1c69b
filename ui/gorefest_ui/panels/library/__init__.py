"""NPCs and encounters kept for any campaign."""
