"""Fang on paper."""

from gorefest_desktop.games.fang.profile import profile, skill_facts, weapon_text
from gorefest_desktop.games.fang.state import FangMember, GameState, GameStep, State, Stats
from gorefest_desktop.games.fang.tables import pool
from gorefest_desktop.games.paper import Blank, Paper, Sheet, attack, blank_of, facts_of, sheet_of, sorted_out


class FangPaper(Paper[Stats, GameState, GameStep]):
    def person(self, state: State, member: FangMember) -> Sheet:
        stats = member.stats
        texts = ((weapon.name, *weapon_text(stats, weapon)) for weapon in stats.weapons)
        attacks = tuple(attack(name, pool=pool, damage=damage) for name, pool, damage in texts)
        more = facts_of(("To dodge", f"{pool(stats, 'Dodge')}d"), ("Armour", stats.armour and f"{stats.armour}d"))
        return sorted_out(sheet_of(profile(stats), attacks), skill_facts(stats), "Pool", *more)

    def blanks(self, state: State, usual: FangMember) -> list[Blank[Stats]]:
        meters = {"HP": 40, "CP": 10}
        return [blank_of("Fang", usual, self.person(state, usual), meters, "Skills", "Weapons")]
