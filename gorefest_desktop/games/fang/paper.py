"""Fang on paper."""

from gorefest_desktop.games.fang.profile import profile, weapon_text
from gorefest_desktop.games.fang.state import FangMember, GameState, GameStep, State, Stats
from gorefest_desktop.games.paper import Blank, Paper, Sheet, attack, blank_of, facts_of, sheet_of


class FangPaper(Paper[Stats, GameState, GameStep]):
    def person(self, state: State, member: FangMember) -> Sheet:
        stats = member.stats
        texts = ((weapon.name, *weapon_text(stats, weapon)) for weapon in stats.weapons)
        attacks = tuple(attack(name, pool=pool, damage=damage) for name, pool, damage in texts)
        sheet = sheet_of(profile(stats), attacks, ("total",))
        return sheet._replace(facts=sheet.facts + facts_of(("Armour", stats.armour and f"{stats.armour}d")))

    def blanks(self, state: State, usual: FangMember) -> list[Blank[Stats]]:
        meters = {"HP": 40, "CP": 10}
        return [blank_of("Fang", usual, self.person(state, usual), meters, "Skills", "Weapons")]
