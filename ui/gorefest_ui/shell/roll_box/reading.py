"""The note under the roll box, which says how the line reads or what is wrong with it."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.rolls.roll_line import find_named, read_line
from gorefest_desktop.campaign.state import NamedRoll
from gorefest_desktop.dice.bounds import bounds
from gorefest_desktop.dice.exact.planning import INSTANT_SECONDS, estimated_seconds, odds
from gorefest_desktop.dice.figures import mean_text, number_text
from gorefest_desktop.dice.foreign import remark
from gorefest_desktop.dice.notation import parse
from gorefest_ui.widgets.kit import MARGIN, LabelRole, card, column, label, set_role

_WIDEST = 64  # letters
_LONGEST_QUOTE = 60


def reading(named: Sequence[NamedRoll], text: str) -> tuple[str, LabelRole]:
    """What Enter would roll. Raises `DiceError`."""
    line = read_line(named, text)
    known = find_named(named, line.name)
    if not line.naming:
        meaning = f"{line.name} = {_quoted(line.expression)}" if known else ""
    elif known and known.expression != line.expression:
        meaning = f"Enter rolls it, and replaces {known.name} = {_quoted(known.expression)}"
    else:
        meaning = f"Enter rolls it, and names it {line.name}"
    caution = remark(line.expression)
    return "\n".join(filter(None, (meaning, _spread(line.expression), caution))), "warning" if caution else "plain"


def _quoted(expression: str) -> str:
    return expression if len(expression) <= _LONGEST_QUOTE else f"{expression[:_LONGEST_QUOTE]}…"


def _spread(text: str) -> str:
    low, high = bounds(parse(text))
    if low == high:
        return f"Always {number_text(low)}"
    spread = f"{number_text(low)} to {number_text(high)}"
    if estimated_seconds(text) <= INSTANT_SECONDS:
        spread += f", average {mean_text(odds(text))}"
    return spread


class ReadingNote(QWidget):
    """Floats over the panels. It shrinks to nothing, since hiding a child makes the window lay out every dock."""

    def __init__(self, box: QWidget) -> None:
        super().__init__(box.window())
        self._box = box
        self.text = label(wrap=True)
        self._card = card(column(self.text))
        self._card.setParent(self)
        box.destroyed.connect(self.deleteLater)
        self.resize(0, 0)
        self.show()

    def show_text(self, text: str, role: LabelRole = "plain") -> None:
        self.text.setText(text)
        set_role(self.text, role)
        self.place()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Buttons leave the keyboard in the box, so the note can outstay its use and cover what the GM wants next."""
        self.show_text("")

    def place(self) -> None:
        if not self.text.text():
            self.resize(0, 0)
            return
        box, metrics = self._box, self.text.fontMetrics()
        edges = 2 * MARGIN + 4
        wanted = max(map(metrics.horizontalAdvance, self.text.text().splitlines())) + edges
        width = max(box.width(), min(wanted, metrics.averageCharWidth() * _WIDEST))
        self._card.resize(width, self._card.heightForWidth(width))
        corner = box.mapTo(box.window(), QPoint(0, box.height() + 2))
        self.move(max(0, min(corner.x(), box.window().width() - width - MARGIN)), corner.y())
        self.resize(self._card.size())
        self.raise_()
