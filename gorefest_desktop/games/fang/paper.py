"""Fang on paper."""

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.fang.profile import profile, skill_facts, weapon_text
from gorefest_desktop.games.fang.rules.reading import usual_weapon
from gorefest_desktop.games.fang.state import FangMember, GameState, GameStep, State, Stats
from gorefest_desktop.games.fang.tables import TABLES, pool
from gorefest_desktop.games.paper import (
    Blank,
    GroupSheet,
    Paper,
    Part,
    Sheet,
    attack,
    blank_of,
    facts_of,
    rolling_once,
    sheet_of,
    sorted_out,
    standing_in,
)
from gorefest_desktop.structs import replace


class FangPaper(Paper[Stats, GameState, GameStep]):
    def person(self, state: State, member: FangMember) -> Sheet:
        stats = member.stats
        weapons = stats.weapons or (replace(usual_weapon(stats), name="Unarmed"),)
        texts = ((weapon.name, *weapon_text(stats, weapon, "d")) for weapon in weapons)
        attacks = tuple(attack(name, pool=pool, damage=damage) for name, pool, damage in texts)
        more = facts_of(("To dodge", f"{pool(stats, 'Dodge')}d"), ("Armour", stats.armour and f"{stats.armour}d"))
        return sorted_out(sheet_of(profile(stats), attacks), skill_facts(stats), "Pool", *more)

    def group(self, state: State, troop: Troop[Stats]) -> GroupSheet:
        best = max(standing_in(troop), key=lambda each: each.stats.dexterity + each.stats.initiative)
        sheets = [self.person(state, member) for member in troop.members]
        return rolling_once(sheets, self.person(state, best).turns, "the best of those standing")

    def blanks(self, state: State, usual: FangMember) -> list[Blank[Stats]]:
        meters = {"HP": 40, "CP": 10}
        skills = (Part(f"{each.title()} skills", to_fill_in=names) for each, names in TABLES.skills.items())
        weapons = Part("Weapons", lines=4, columns=("Name", "Pool", "Damage"))
        powers = Part("Powers", lines=3, columns=("Name", "Pool"))
        armoured = replace(usual, stats=replace(usual.stats, armour=1))
        sheet = self.person(state, armoured)
        return [blank_of("Fang", usual, sheet, meters, ("Kind and court",), *skills, weapons, powers)]
