"""d100 Horror on paper."""

from gorefest_desktop.games.d100_horror.reference import levels, profile
from gorefest_desktop.games.d100_horror.state import GameState, GameStep, HorrorMember, State, Stats
from gorefest_desktop.games.paper import Paper, Sheet, attack, facts_of, sheet_of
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
        return sheet._replace(facts=sheet.facts + facts_of(("Sanity lost today", stats.mind.lost_today)))
