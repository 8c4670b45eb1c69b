"""Strike Rank on paper."""

from gorefest_desktop.games.paper import Blank, Paper, Sheet, attack, blank_of, sheet_of
from gorefest_desktop.games.strike_rank.profile import profile, weapon_text
from gorefest_desktop.games.strike_rank.state import GameState, GameStep, RankMember, State, Stats


class RankPaper(Paper[Stats, GameState, GameStep]):
    def person(self, state: State, member: RankMember) -> Sheet:
        stats = member.stats
        texts = ((weapon, *weapon_text(stats, weapon)) for weapon in stats.weapons)
        attacks = tuple(attack(each.name, skill=each.skill, roll=roll, damage=damage) for each, roll, damage in texts)
        return sheet_of(profile(stats), attacks, ("total",))

    def blanks(self, state: State, usual: RankMember) -> list[Blank[Stats]]:
        meters = {"Life": 70, "Mana": 35, "Luck": 5}
        return [blank_of("Strike Rank", usual, self.person(state, usual), meters, "Skills", "Weapons")]
