"""The game session: who is here, montages and the recap."""
