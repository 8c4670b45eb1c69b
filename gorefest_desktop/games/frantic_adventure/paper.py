"""Frantic Adventure on paper."""

from gorefest_desktop.games.content import Fact
from gorefest_desktop.games.frantic_adventure.reference import MAKING_A_HERO, profile
from gorefest_desktop.games.frantic_adventure.rules.ratings import rating, shooting_modifier
from gorefest_desktop.games.frantic_adventure.state import (
    ROLLED,
    FranticMember,
    GameState,
    GameStep,
    State,
    Stats,
    Weapon,
)
from gorefest_desktop.games.frantic_adventure.tables import SKILLS, find_weapon
from gorefest_desktop.games.paper import Attack, Blank, Paper, Part, Sheet, attack, blank_of, facts_of, sheet_of
from gorefest_desktop.wording import title_of


class FranticPaper(Paper[Stats, GameState, GameStep]):
    def person(self, state: State, member: FranticMember) -> Sheet:
        stats = member.stats
        weapons = dict.fromkeys((*([find_weapon(stats, stats.weapon)] if stats.weapon else []), *stats.gadgets))
        fists = attack("Fists", roll="1d6", needs=f"{rating(stats, 'fists')} or less")
        sheet = sheet_of(profile(stats), (*(_shooting(stats, each) for each in weapons), fists))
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
        parts = (
            Part("Making one", MAKING_A_HERO),
            Part("Special skills", to_fill_in=tuple(sorted(skill.name for skill in SKILLS.values()))),
            Part("Weapons", lines=4, columns=("Name", "Dice", "Needs", "Short", "Long", "Actions")),
        )
        return [blank_of("Hero", usual, self.person(state, usual), meters, (), *parts)]


def _shooting(stats: Stats, weapon: Weapon) -> Attack:
    return attack(
        weapon.name,
        roll=f"{weapon.dice}d6" + ", automatic" * weapon.automatic,
        needs=f"{rating(stats, 'gats') + shooting_modifier(stats, weapon)} or less",
        short=f"{weapon.short}″",
        long=f"{weapon.long}″",
        actions=weapon.actions,
    )
