"""Damage, the bounties that avoid it, and healing."""
