"""d100 Horror on paper."""

from gorefest_desktop.games.content import Fact
from gorefest_desktop.games.d100_horror.reference import levels, profile
from gorefest_desktop.games.d100_horror.state import GameState, GameStep, HorrorMember, State, Stats
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_desktop.games.paper import Blank, Paper, Part, Sheet, attack, blank_of, facts_of, sheet_of
from gorefest_desktop.structs import replace


class HorrorPaper(Paper[Stats, GameState, GameStep]):
    def person(self, state: State, member: HorrorMember) -> Sheet:
        stats = member.stats
        chances = ((each, levels(each.chance)) for each in stats.attacks)
        attacks = tuple(
            attack(each.name, regular=regular, hard=hard, extreme=extreme, damage=each.damage)
            for each, (regular, hard, extreme) in chances
        )
        sheet = sheet_of(profile(replace(stats, attacks=())), attacks)
        now = facts_of(
            ("Sanity lost today", stats.mind.lost_today), ("Suffocation", stats.choking and stats.choking.damage)
        )
        rolled = tuple(Fact(each.name, "/".join(levels(each.value))) for each in stats.characteristics)
        return sheet._replace(facts=rolled + sheet.facts[len(rolled) :] + now)

    def blanks(self, state: State, usual: HorrorMember) -> list[Blank[Stats]]:
        meters = {"HP": 20, "SAN": 99}
        parts = (
            Part("Skills", to_fill_in=tuple(TABLES.skills)),
            Part("Attacks", lines=3, columns=("Name", "Regular", "Hard", "Extreme", "Damage")),
            Part("Other skills", lines=5, columns=("Name", "Regular", "Hard", "Extreme")),
            Part("Backstory", lines=4),
        )
        return [blank_of("Investigator", usual, self.person(state, usual), meters, ("Occupation",), *parts)]
