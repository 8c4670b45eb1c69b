"""Strike Rank on paper."""

from collections.abc import Iterator

from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.games.content import Fact
from gorefest_desktop.games.paper import (
    Blank,
    GroupSheet,
    Paper,
    Part,
    Sheet,
    attack,
    blank_of,
    rolling_once,
    sheet_of,
    sorted_out,
    standing_in,
)
from gorefest_desktop.games.strike_rank.profile import profile, skill_facts, unhampered, weapon_text
from gorefest_desktop.games.strike_rank.rules.reading import UNARMED, defence_sum
from gorefest_desktop.games.strike_rank.state import HARMS, GameState, GameStep, Plan, RankMember, State, Stats, Weapon
from gorefest_desktop.games.strike_rank.tables import TABLES
from gorefest_desktop.structs import replace


class RankPaper(Paper[Stats, GameState, GameStep]):
    def person(self, state: State, member: RankMember) -> Sheet:
        stats = member.stats
        texts = ((weapon, *weapon_text(stats, weapon)) for weapon in stats.weapons or (UNARMED,))
        attacks = tuple(attack(each.name, roll=f"{each.skill} {roll}", damage=damage) for each, roll, damage in texts)
        return sorted_out(sheet_of(profile(stats), attacks), skill_facts(stats), "Level", *_defences(state, stats))

    def group(self, state: State, troop: Troop[Stats]) -> GroupSheet:
        sheets = [self.person(state, member) for member in troop.members]
        return rolling_once(sheets, self.person(state, standing_in(troop)[0]).turns, "the first of those standing")

    def blanks(self, state: State, usual: RankMember) -> list[Blank[Stats]]:
        meters = {"Life": 70, "Mana": 35, "Luck": 5}
        parts = (
            Part("Skills", to_fill_in=tuple(sorted({task.skill for task in TABLES.tasks}))),
            Part("Weapons", lines=4, columns=("Name", "Skill", "Roll", "Damage")),
            Part("Wounds", facts=tuple(Fact(harm.title(), "") for harm in HARMS)),
            Part("Specialisations", lines=2),
        )
        seasoned = replace(usual, stats=replace(usual.stats, move=1, experience=1))
        return [blank_of("Strike Rank", usual, self.person(state, seasoned), meters, (), *parts)]


def _defences(state: State, stats: Stats) -> Iterator[Fact]:
    """The first of a round, against a blow."""
    defender = Member("", "", unhampered(stats))
    for plan in (Plan(weapon=Weapon(""), defence="dodge"), Plan(weapon=Weapon(""), defence="parry")):
        if rating := defence_sum(state.own.house, defender, plan):
            yield Fact(f"To {plan.defence}", f"{rating.value} + d10")
