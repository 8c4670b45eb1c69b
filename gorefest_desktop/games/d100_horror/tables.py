"""The damage tiers."""

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.campaign.state import Status
from gorefest_desktop.games.d100_horror.state import RollKind


class Tier(Struct, frozen=True):
    name: str
    dice: str
    outlook: str


class Tables(Struct, frozen=True):
    tiers: tuple[Tier, ...]
    skills: tuple[str, ...]
    symptoms: tuple[str, ...]
    disabling: dict[str, Status]


TABLES = load_table("d100_horror/tables.toml", Tables)


FIXED_DICE: dict[RollKind, str] = {"hours": "1d10", "madness": "1d10", "delay": "1d3"}
