"""The rules of play: rolls, their results, harm and turns."""
