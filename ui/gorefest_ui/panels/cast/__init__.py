"""The named NPCs who outlast their scenes."""
