"""Frantic Adventure on paper."""

from gorefest_desktop.games.content import Fact
from gorefest_desktop.games.frantic_adventure.reference import profile
from gorefest_desktop.games.frantic_adventure.state import (
    ROLLED,
    FranticMember,
    GameState,
    GameStep,
    State,
    Stats,
    Weapon,
)
from gorefest_desktop.games.frantic_adventure.tables import find_weapon
from gorefest_desktop.games.paper import Attack, Blank, Paper, Sheet, attack, blank_of, facts_of, sheet_of
from gorefest_desktop.wording import title_of


class FranticPaper(Paper[Stats, GameState, GameStep]):
    def person(self, state: State, member: FranticMember) -> Sheet:
        stats = member.stats
        weapons = dict.fromkeys((*([find_weapon(stats, stats.weapon)] if stats.weapon else []), *stats.gadgets))
        sheet = sheet_of(profile(stats), tuple(map(_shooting, weapons)))
        full = {each.upper(): str(getattr(stats, each)) for each in ROLLED}
        facts = tuple(
            fact
            if full.get(fact.label, fact.value) == fact.value
            else Fact(fact.label, f"{fact.value} of {full[fact.label]}")
            for fact in sheet.facts
        )
        now = facts_of(("Wounds", stats.wounds), ("Used up", ", ".join(map(title_of, stats.used))))
        return sheet._replace(facts=facts + now, tables=(), boss=stats.hero)

    def blanks(self, state: State, usual: FranticMember) -> list[Blank[Stats]]:
        meters = {"HITS": 10}
        return [blank_of("Hero", usual, self.person(state, usual), meters, "Special skills", "Weapons")]


def _shooting(weapon: Weapon) -> Attack:
    return attack(
        weapon.name,
        roll=f"{weapon.dice}d6 against GATS"
        + f" {weapon.modifier:+}" * bool(weapon.modifier)
        + ", automatic" * weapon.automatic,
        short=f"{weapon.short}″",
        long=f"{weapon.long}″",
        actions=weapon.actions,
    )
