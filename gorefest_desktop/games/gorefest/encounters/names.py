"""Names for groups and bosses, by theme."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.dice.source import DiceSource, pick
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.model.recipe import TroopKind


class Rank(NamedTuple):
    one: str
    several: str


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    emblem: str
    boss_emblem: str
    outfits: tuple[str, ...]
    mob: tuple[Rank, ...]
    squad: tuple[Rank, ...]
    titles: tuple[str, ...]
    surnames: tuple[str, ...]
    colour: tuple[str, ...]


class Naming(NamedTuple):
    troop: str
    members: list[str]
    colour: list[str]  # a line for each member; empty for all but bosses


THEMES = load_table("gorefest/names.toml", dict[str, Theme])


def pick_theme(dice: DiceSource, wanted: str = "") -> str:
    if wanted and wanted not in THEMES:
        raise Refusal(f"There is no theme “{wanted}”. The themes are {', '.join(THEMES)}.")
    return wanted or pick(dice, list(THEMES))


def roll_names(dice: DiceSource, theme_id: str, kind: TroopKind, count: int, taken: Collection[str] = ()) -> Naming:
    """`taken` holds members' names to steer clear of, while the lists last."""
    theme = THEMES[theme_id]
    outfit = pick(dice, theme.outfits)
    if kind != "boss":
        ranks = theme.mob if kind == "mob" else theme.squad
        rank = pick(dice, [each for each in ranks if f"{each.one} 1" not in taken] or ranks)
        if count == 1:
            return Naming(f"{outfit} {rank.one}", [f"{outfit} {rank.one}"], [""])
        return Naming(f"{outfit} {rank.several}", [f"{rank.one} {n}" for n in range(1, count + 1)], [""] * count)
    every = [f"{title} {surname}" for title in theme.titles for surname in theme.surnames]
    free = [name for name in every if name not in taken]
    names = [
        free.pop(dice.roll(len(free)) - 1) if free else f"{pick(dice, every)} {number}"
        for number in range(1, count + 1)
    ]
    return Naming(names[0] if count == 1 else f"{outfit} Bosses", names, [pick(dice, theme.colour) for _ in names])
