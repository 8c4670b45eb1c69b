"""The form for a Strike Rank character or NPC."""

from typing import get_args

from msgspec.structs import astuple

from gorefest_desktop.games.common import MAX_AMOUNT, MAX_POINTS
from gorefest_desktop.games.strike_rank.state import (
    HARMS,
    MAX_ACTIONS,
    MAX_LOOKS,
    MAX_RATING,
    STATS,
    Delivery,
    Nature,
    RankMember,
    Stats,
    Weapon,
    Wounds,
)
from gorefest_desktop.games.strike_rank.tables import SKILLS
from gorefest_desktop.structs import replace
from gorefest_ui.games.common.editor import Cell, Number, NumberGrid, RatingsEditor, RowsEditor
from gorefest_ui.games.strike_rank.offers import RankDesk
from gorefest_ui.widgets.fields import Choice, text_field, tick_box
from gorefest_ui.widgets.kit import column, label, row
from gorefest_ui.widgets.view import StatsEditor

_NUMBERS = (
    *(Number(each, each.title(), 0, MAX_RATING) for each in STATS),
    Number("reflexes", "Reflexes", 0, 10, "Levels of Combat Reflexes: +2 to initiative each."),
    Number("attractiveness", "Attractiveness", -MAX_LOOKS, MAX_LOOKS, "Added to the Charm task."),
    Number("max_life", "Life Points", 1, MAX_AMOUNT),
    Number("actions", "Actions", 1, MAX_ACTIONS, "Attacks in a round, and as many defences."),
    Number("move", "Move", 0, 999),
    Number("max_mana", "Max Mana", 0, MAX_AMOUNT),
    Number("mana", "Mana now", -MAX_AMOUNT, MAX_AMOUNT),
    Number("luck", "Luck Points", 0, MAX_POINTS),
    Number("experience", "Unspent XP", 0, MAX_AMOUNT),
)
_WOUNDS = tuple(Number(each, each.title(), 0, MAX_AMOUNT, "Life Points lost to this type.") for each in HARMS)
_WEAPON = (
    Cell("Skill", "Melee"),
    Cell("Damage", "d6"),
    Cell("Type", "lethal", choices=[(each, each.title()) for each in HARMS]),
    Cell("Kind", "plain", choices=[(each, each.title()) for each in get_args(Delivery)]),
    Cell("Spec.", False),
)


class Editor(StatsEditor[Stats]):
    def __init__(self, desk: RankDesk, person: RankMember) -> None:
        super().__init__()
        self._stats = stats = person.stats
        self.nature: Choice[Nature] = Choice((each, each.title()) for each in get_args(Nature))
        self.nature.set_value(stats.nature)
        self.nature.setAccessibleName("Nature")
        self.quick_learner = tick_box("Quick Learner", stats.quick_learner)
        self.specialisations, self.player = text_field("Specialisations"), text_field("Player", letters=16)
        self.specialisations.setText(stats.specialisations)
        self.player.setText(stats.player)
        self.numbers = NumberGrid(_NUMBERS, stats, across=8)
        self.numbers.link("max_mana", "mana")
        self.wounds = NumberGrid(_WOUNDS, stats.wounds, across=2)
        self.skills = RatingsEditor("Skills", Cell("Level", 1, 0, MAX_RATING), stats.skills, SKILLS)
        self.weapons = RowsEditor("Attacks", _WEAPON, map(astuple, stats.weapons))
        column(
            row(self.nature, self.quick_learner, self.specialisations, self.player, grow=self.specialisations),
            row(
                column(label("Stats", "heading"), self.numbers),
                column(label("Life lost", "heading"), self.wounds),
                gap=24,
            ),
            row(self.skills, self.weapons, gap=12, grow=self.weapons),
            on=self,
            gap=10,
        )

    def stats(self) -> Stats:
        return replace(
            self._stats,
            nature=self.nature.value(),
            quick_learner=self.quick_learner.isChecked(),
            specialisations=self.specialisations.text().strip(),
            player=self.player.text().strip(),
            wounds=Wounds(**self.wounds.values()),
            skills=self.skills.ratings(),
            weapons=tuple(Weapon(*each) for each in self.weapons.values()),
            **self.numbers.values(),
        )
