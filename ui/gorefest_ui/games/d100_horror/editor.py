"""The form for an investigator, an NPC or a monster."""

from types import SimpleNamespace

from gorefest_desktop.games.d100_horror.rules.people import characteristics, checked_backstory, score
from gorefest_desktop.games.d100_horror.state import (
    CHARACTERISTICS,
    MAX_BUILD,
    MAX_MOV,
    MAX_RATING,
    MAX_SANITY,
    Attack,
    GameState,
    GameStep,
    HorrorMember,
    Stats,
    Vehicle,
)
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_desktop.structs import replace
from gorefest_ui.desk.desk import Desk
from gorefest_ui.games.common.editor import Cell, Number, NumberGrid, RatingsEditor, RowsEditor
from gorefest_ui.widgets.fields import notes_field, text_field
from gorefest_ui.widgets.kit import column, label, row
from gorefest_ui.widgets.view import StatsEditor

_VITALS = (
    Number("max_hp", "Max HP", 1),
    Number("hp", "HP"),
    Number("max_san", "Max Sanity", 0, MAX_SANITY, "0 for whatever has no Sanity to lose"),
    Number("san", "Sanity", 0, MAX_SANITY),
    Number("mov", "MOV", 0, MAX_MOV),
)
_VEHICLE = (
    Number("mov", "MOV", 0, MAX_MOV),
    Number("build", "Build", 1, MAX_BUILD),
    Number("max_hp", "Max HP", 1),
    Number("hp", "HP"),
)


class PersonEditor(StatsEditor[Stats]):
    def __init__(self, desk: Desk[Stats, GameState, GameStep], person: HorrorMember) -> None:
        super().__init__()
        self._stats = stats = person.stats
        self.occupation, self.sanity_loss = text_field("Occupation or kind"), text_field("Such as 1/1d6", letters=14)
        self.occupation.setText(stats.occupation)
        self.sanity_loss.setText(stats.sanity_loss)
        scores = SimpleNamespace(**{name: score(stats, name) for name in CHARACTERISTICS})
        self.scores = NumberGrid([Number(name, name, 0, MAX_RATING) for name in CHARACTERISTICS], scores, across=8)
        self.vitals = NumberGrid(_VITALS, stats)
        self.vitals.link("max_hp", "hp")
        self.vitals.link("max_san", "san")
        chance = Cell("%", 25, 0, MAX_RATING)
        self.skills = RatingsEditor("Skills", chance, stats.skills, TABLES.skills, lines=6)
        attacks = [(each.name, each.chance, each.damage) for each in stats.attacks]
        self.attacks = RowsEditor("Attacks", (chance, Cell("Damage", "1d6")), attacks, lines=6)
        vehicle = stats.vehicle or Vehicle("", 12, 5, 50, 50)
        self.vehicle_name = text_field("None, until you name one")
        self.vehicle_name.setText(vehicle.name)
        self.vehicle = NumberGrid(_VEHICLE, vehicle, across=4)
        self.vehicle.link("max_hp", "hp")
        self.backstory = notes_field("\n".join(stats.backstory), "Backstory: one entry to a line", lines=4)
        self.backstory.setAccessibleName("Backstory")
        lists = row(self.skills, self.attacks, gap=16)
        column(
            row(self.occupation, label("Sanity loss to see", "muted"), self.sanity_loss, grow=self.occupation),
            self.scores,
            self.vitals,
            lists,
            row(column(label("Vehicle", "muted"), self.vehicle_name, gap=2), self.vehicle, gap=12),
            self.backstory,
            on=self,
            grow=lists,
        )

    def stats(self) -> Stats:
        vehicle_name = " ".join(self.vehicle_name.text().split())
        return replace(
            self._stats,
            characteristics=characteristics(*self.scores.values().values()),
            **self.vitals.values(),
            skills=self.skills.ratings(),
            attacks=tuple(Attack(*values) for values in self.attacks.values()),
            occupation=" ".join(self.occupation.text().split()),
            backstory=checked_backstory(self.backstory.toPlainText().splitlines()),
            sanity_loss=self.sanity_loss.text().strip(),
            vehicle=Vehicle(vehicle_name, **self.vehicle.values()) if vehicle_name else None,
        )
