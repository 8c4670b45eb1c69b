"""How a prepared troop was generated, so that parts of it can be rolled again."""

from msgspec import Struct


class Recipe(Struct, frozen=True, omit_defaults=True):
    pass
