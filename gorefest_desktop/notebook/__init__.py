"""Pages, their links and outline, adventures and the notes of each game session. It knows no game."""
