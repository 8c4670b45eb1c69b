"""The encounter generator and the NPC editor."""
