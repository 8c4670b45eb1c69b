"""Ready stats for an NPC made on the spot."""

from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.games.content import Preset
from gorefest_desktop.games.gorefest.encounters.dressing import another_weapon
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.encounters.stock import Stock
from gorefest_desktop.games.gorefest.encounters.table import band, party_of, row_for, usual_party
from gorefest_desktop.games.gorefest.encounters.themes import GENERAL
from gorefest_desktop.games.gorefest.model.recipe import TroopKind
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.stats import Skill, Stats
from gorefest_desktop.games.gorefest.model.tables import TABLES, UNDERLING_HP


def presets(state: State, dice: DiceSource) -> list[Preset[Stats]]:
    party_sp = party_of(usual_party(state)).sp

    def underling(title: str, die: int) -> Preset[Stats]:
        hp = UNDERLING_HP.rolled(dice)
        stats = Stats(hp, hp, 0, 0, skills=(Skill(title, (die,)),), attacks=(another_weapon(dice, GENERAL, []),))
        return Preset(title, stats, f"The book’s underling, with {UNDERLING_HP} HP.")

    def from_table(title: str, kind: TroopKind) -> Preset[Stats]:
        stock = Stock.of(state)
        stock.themes = {"general": GENERAL}
        member = generate_troop(dice, kind, 1, party_sp, 1, stock=stock).members[0]
        source = f"The encounter table’s {kind}, for {band(row_for(party_sp))} party SP."
        return Preset(title, member.stats, source, member.emblem)

    return [
        Preset("Bystander", Stats(4, 4, 0, 0, skills=(Skill("Day job", (6,)),)), emblem="account"),
        *(underling(rules.one, rules.skill) for rules in TABLES.underlings.values()),
        from_table("Elite", "squad"),
        from_table("Boss", "boss"),
    ]
