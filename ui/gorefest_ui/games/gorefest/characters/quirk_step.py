"""The creation dialog's quirks: rolled, looked up from real dice, or traded under the Cyberpunk rule."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from gorefest_desktop.dice.line import read_numbers
from gorefest_desktop.dice.table_dice import checked_face
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters import creation, quirks
from gorefest_desktop.games.gorefest.characters.quirks import QuirkRow, RolledQuirk
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.model.stats import AbilityDie
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.kit import button, column, form, label, row
from gorefest_ui.widgets.line_field import LineField, Said
from gorefest_ui.widgets.offers import Offer, below, pop_up

Step = Callable[[], object]


class QuirkStep(QWidget):
    """`run` is the dialog's way to take a step: it shows any refusal and sums the sheet up again."""

    def __init__(
        self, desk: GoreDesk, abilities: Callable[[], dict[AbilityDie, int]], run: Callable[[Step], None]
    ) -> None:
        super().__init__()
        self._desk, self._abilities, self._run = desk, abilities, run
        self.quirks: tuple[RolledQuirk, ...] = ()
        self.real_dice = LineField("Real dice", lambda text: Said(", ".join(each.name for each in _rows(text))))
        self.real_dice.setPlaceholderText("Real d100s, such as 17 62")
        self._lines = form()
        self._lines.setVerticalSpacing(3)
        tools = row(
            button(f"Roll {RULES.quirks} quirks", partial(run, self._roll_all), "dice-multiple"),
            button("One more", partial(run, self._roll_another)),
            self.real_dice,
            button("Look up", partial(run, self.look_up)),
        )
        column(tools, self.real_dice.reading, self._lines, on=self)

    def show_quirks(self, rolled: Sequence[RolledQuirk]) -> None:
        self.quirks = tuple(rolled)
        while self._lines.rowCount():
            self._lines.removeRow(0)
        for index, each in enumerate(self.quirks):
            name = button(f"{each.quirk.name} ▾")
            name.clicked.connect(partial(self._offer_changes, index, name))
            self._lines.addRow(name, label(each.quirk.detail, wrap=True))

    def look_up(self) -> None:
        rows, found = _rows(self.real_dice.typed), list(self.quirks)
        if not rows:
            raise Refusal("Type what the d100s showed first.")
        for wanted in rows:
            found.append(quirks.take_quirk(self._desk.dice, wanted, _names(found), self._abilities()))
        self.show_quirks(found)
        self.real_dice.clear()

    def _roll_all(self) -> None:
        self.show_quirks(creation.roll_quirks(self._desk.dice, self._abilities()))

    def _roll_another(self) -> None:
        self.show_quirks([*self.quirks, self._fresh()])

    def _fresh(self) -> RolledQuirk:
        return quirks.roll_quirk(self._desk.dice, _names(self.quirks), self._abilities())

    def _offer_changes(self, index: int, under: QPushButton, _checked: bool = False) -> None:
        before, after = self.quirks[:index], self.quirks[index + 1 :]

        def trade(wanted: QuirkRow) -> None:
            taken = quirks.trade_for(
                self._desk.state.own.house, self._desk.dice, wanted, _names(before + after), self._abilities()
            )
            self.show_quirks([*before, taken, *after])

        steps: dict[str, Step] = {"Roll again": lambda: self.show_quirks([*before, self._fresh(), *after])}
        steps |= {
            f"Trade for a {wanted.name}": partial(trade, wanted) for wanted in quirks.trades(self._desk.state.own.house)
        }
        steps["Remove"] = partial(self.show_quirks, before + after)
        offers = [Offer(text, partial(self._run, step)) for text, step in steps.items()]
        pop_up(self, offers, below(under))


def _names(rolled: Sequence[RolledQuirk]) -> list[str]:
    return [each.quirk.name for each in rolled]


def _rows(text: str) -> list[QuirkRow]:
    return [quirks.row_at(checked_face(face, 100)) for face in read_numbers(text)]
