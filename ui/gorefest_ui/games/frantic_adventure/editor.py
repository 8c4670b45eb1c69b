"""The form for a hero or an extra."""

from PySide6.QtWidgets import QGridLayout

from gorefest_desktop.dice.line import Line, read_numbers
from gorefest_desktop.dice.source import DiceSource, LoadedDice
from gorefest_desktop.dice.table_dice import TableDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.frantic_adventure.rules.people import Creation, roll_hero
from gorefest_desktop.games.frantic_adventure.state import (
    ATTRIBUTES,
    MAX_HITS,
    MAX_RATING,
    MAX_SHOTS,
    ROLLED,
    FranticMember,
    GameState,
    GameStep,
    Knack,
    Stats,
    Weapon,
)
from gorefest_desktop.games.frantic_adventure.tables import SKILLS, weapons_for
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import Desk
from gorefest_ui.games.common.editor import Cell, Number, NumberGrid, RowsEditor
from gorefest_ui.widgets.fields import Choice, Segmented, tick_box
from gorefest_ui.widgets.kit import boxed, button, column, label, row
from gorefest_ui.widgets.line_field import LineField, Said
from gorefest_ui.widgets.view import StatsEditor

_SKILLS_ACROSS = 6
_KNACK = (Cell("Adds to", "smarts", choices=[(each, each.upper()) for each in ROLLED]), Cell("Bonus", 1, -9, 9))
_GADGET = (Cell("Short", 8), Cell("Long", 24), Cell("Dice", 1, 1, MAX_SHOTS), Cell("GATS", 0, -9, 9))


class PersonEditor(StatsEditor[Stats]):
    def __init__(self, desk: Desk[Stats, GameState, GameStep], person: FranticMember) -> None:
        super().__init__()
        self._desk = desk
        self._stats = stats = person.stats
        self.kind = Segmented(((True, "Hero or villain"), (False, "Extra")), self._show_kind)
        self.kind.set_value(stats.hero)
        self.weapon: Choice[str] = Choice()
        self.weapon.setAccessibleName("Weapon")
        self.weapon.setMinimumContentsLength(18)
        limits = dict.fromkeys(ROLLED, MAX_RATING) | {"hits": MAX_HITS}
        self.attributes = NumberGrid([Number(each, each.upper(), 1, most) for each, most in limits.items()], stats)
        self.rating = NumberGrid(
            [Number("fists", "Rating", 1, MAX_RATING, "2 a pushover, 3 a thug, 4 an elite")], stats
        )
        self.real_dice = LineField("Real dice", self._read)
        self.real_dice.setPlaceholderText("Real dice, if any")
        self.rolled = self.real_dice.reading
        self._hero = boxed(
            column(
                self.attributes,
                row(button("Roll 8d6", self._roll, "dice-multiple"), self.real_dice, self.rolled, grow=self.rolled),
            )
        )
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        self.skills = {key: tick_box(skill.name, key in stats.skills, skill.text) for key, skill in SKILLS.items()}
        for index, box in enumerate(self.skills.values()):
            grid.addWidget(box, *divmod(index, _SKILLS_ACROSS))
        self.knacks = RowsEditor("Own skills", _KNACK, [(k.name, k.attribute, k.bonus) for k in stats.knacks], lines=3)
        gadgets = [(w.name, w.short, w.long, w.dice, w.modifier) for w in stats.gadgets]
        self.gadgets = RowsEditor("Own weapons", _GADGET, gadgets, lines=3)
        self.gadgets.renamed.connect(self._list_weapons)
        self.skills["whip"].toggled.connect(self._list_weapons)
        self._list_weapons()
        self.weapon.set_value(stats.weapon)
        lists = row(self.knacks, self.gadgets, gap=16)
        top = row(self.kind, None, label("Usual attack", "muted"), self.weapon)
        column(top, self._hero, self.rating, label("Special skills", "heading"), grid, lists, on=self, grow=lists)
        self._show_kind()

    def stats(self) -> Stats:
        if self.real_dice.typed:
            raise Refusal("Real dice are typed but not used. Press Roll 8d6, or clear them.")
        hero = self.kind.value()
        ratings = self.attributes.values() if hero else dict.fromkeys(ATTRIBUTES, self.rating.values()["fists"])
        return replace(
            self._stats,
            **ratings,
            hero=hero,
            lost=self._stats.lost if hero else {},
            weapon=self.weapon.value(),
            skills=self._ticked(),
            knacks=tuple(Knack(*values) for values in self.knacks.values()),
            gadgets=tuple(Weapon(*values) for values in self.gadgets.values()),
        )

    def _ticked(self) -> tuple[str, ...]:
        return tuple(skill_id for skill_id, box in self.skills.items() if box.isChecked())

    def _list_weapons(self) -> None:
        named = tuple(Weapon(name, 0, 0) for name in self.gadgets.names())
        weapons = weapons_for(replace(self._stats, skills=self._ticked(), gadgets=named))
        self.weapon.set_options([("", "Fists"), *((each.name, each.name) for each in weapons)])

    def _show_kind(self) -> None:
        self._hero.setVisible(self.kind.value())
        self.rating.setVisible(not self.kind.value())

    def _hero_from(self, text: str, app: DiceSource) -> Creation:
        faces = read_numbers(text)
        if len(faces) not in (0, 8):
            raise Refusal(f"Type all eight dice, not {len(faces)}.")
        dice = TableDice(app)
        with dice.calling(Line(tuple(faces))):
            return roll_hero(dice)

    def _read(self, text: str) -> Said:
        ratings = self._hero_from(text, LoadedDice(high=False)).ratings
        return Said(f"Roll 8d6 gives {', '.join(f'{name.upper()} {value}' for name, value in ratings.items())}")

    def _roll(self) -> None:
        typed = self.real_dice.typed
        try:
            hero = self._hero_from(typed, self._desk.dice)
        except Refusal as refusal:
            self.real_dice.refuse(refusal)
            return
        for attribute, value in hero.ratings.items():
            self.attributes.fields[attribute].set_value(value)
        for skill_id, box in self.skills.items():
            box.setChecked(skill_id in hero.skills)
        self.real_dice.clear()
        faces = f"{'' if typed else 'The app rolled '}{' '.join(map(str, hero.faces))}"
        earned = counted(len(hero.skills), "special skill")
        self.real_dice.say(Said(f"{faces}: {earned}. Swap things about as you like."))
