"""The form for a Fang character or NPC."""

from msgspec.structs import astuple

from gorefest_desktop.games.common import MAX_AMOUNT, MAX_POINTS
from gorefest_desktop.games.fang.state import ATTRIBUTES, MAX_DICE, USUAL_MULTIPLIER, FangMember, Stats, Weapon
from gorefest_desktop.games.fang.tables import SKILLS, TABLES, WEAPON_SKILLS
from gorefest_desktop.structs import replace
from gorefest_ui.games.common.editor import Cell, Number, NumberGrid, RatingsEditor, RowsEditor
from gorefest_ui.games.fang.offers import FangDesk
from gorefest_ui.widgets.fields import Choice, text_field
from gorefest_ui.widgets.kit import column, label, row
from gorefest_ui.widgets.view import StatsEditor

_NUMBERS = (
    *(Number(each, each.title(), 1, MAX_DICE, "In dice.") for each in ATTRIBUTES),
    Number("initiative", "Initiative +", 0, MAX_DICE, "Dice on top of Dexterity."),
    Number("armour", "Armour", 0, MAX_DICE, "Dice added to absorbing."),
    Number("move", "Move", 0, 999, "Squares a round, at a walk."),
    Number("max_hp", "Max HP", 1, MAX_AMOUNT),
    Number("hp", "HP now", 0, MAX_AMOUNT),
    Number("cinema_points", "Cinema Points", 0, MAX_POINTS),
    Number("first_aid_kits", "First Aid Kits", 0, 99),
    Number("emergency_kits", "Emergency Kits", 0, 99),
    Number("maneuverability", "Maneuverability", 0, MAX_DICE, "Their vehicle’s: dice added to Piloting."),
    Number("fire_control", "Fire Control", 0, MAX_DICE, "Their vehicle’s: dice added to Gunnery."),
)
_WEAPON = (
    Cell("Skill", "Melee", choices=[(each, each) for each in WEAPON_SKILLS]),
    Cell("Damage d", 3, 0, MAX_DICE),
    Cell("Sneak ×", USUAL_MULTIPLIER, 1, 10),
    Cell("Silent", False),
)


class Editor(StatsEditor[Stats]):
    def __init__(self, desk: FangDesk, person: FangMember) -> None:
        super().__init__()
        self._stats = stats = person.stats
        self.kind = Choice(TABLES.kinds.items(), self._show_court)
        self.court = Choice(TABLES.courts.items())
        self.court.setMinimumContentsLength(13)
        self.scale = Choice((scale, each.title) for scale, each in TABLES.scales.items())
        self.kind.set_value(stats.kind)
        self.court.set_value(stats.court)
        self.scale.set_value(stats.scale)
        for name, field in (("Kind", self.kind), ("Court", self.court), ("Scale", self.scale)):
            field.setAccessibleName(name)
        self.player = text_field("Player")
        self.player.setText(stats.player)
        self.numbers = NumberGrid(_NUMBERS, stats, across=8)
        self.numbers.link("max_hp", "hp")
        self.skills = RatingsEditor("Skills", Cell("Dice +", 1, 0, MAX_DICE), stats.skills, sorted(SKILLS))
        self.weapons = RowsEditor("Weapons", _WEAPON, map(astuple, stats.weapons))
        column(
            row(label("Kind", "muted"), self.kind, self.court, label("Scale", "muted"), self.scale, self.player),
            self.numbers,
            row(self.skills, self.weapons, gap=12, grow=self.weapons),
            label("A skill adds to its attribute. One of your own naming, such as a power, rolls alone.", "muted"),
            on=self,
            gap=10,
        )
        self._show_court()

    def stats(self) -> Stats:
        return replace(
            self._stats,
            kind=self.kind.value(),
            court=self.court.value(),
            scale=self.scale.value(),
            player=self.player.text().strip(),
            skills=self.skills.ratings(),
            weapons=tuple(Weapon(*each) for each in self.weapons.values()),
            **self.numbers.values(),
        )

    def _show_court(self) -> None:
        self.court.setVisible(self.kind.value() == "vampire")
