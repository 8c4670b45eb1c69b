"""The turn order, the combatants and the party."""
