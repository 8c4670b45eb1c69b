"""What is kept about the game session under way."""

from msgspec import Struct


class Night(Struct, frozen=True, omit_defaults=True):
    number: int = 0
