"""The damage tiers."""

from msgspec import Struct

from gorefest_desktop.assets import load_table


class Tier(Struct, frozen=True):
    name: str
    dice: str
    outlook: str


class Tables(Struct, frozen=True):
    tiers: tuple[Tier, ...]
    skills: tuple[str, ...]


TABLES = load_table("d100_horror/tables.toml", Tables)
