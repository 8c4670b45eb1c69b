"""Forms side by side, a card each, with the names of their rows on the left."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from gorefest_desktop.games.gorefest.henshin.best_attack import ATTACKS
from gorefest_desktop.games.gorefest.henshin.form_preview import NOTHING, Preview
from gorefest_desktop.wording import dice_text, percent
from gorefest_ui.fonts import display, varied
from gorefest_ui.keyboard import ENTER_KEYS
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.painting import CENTRE, Pictures, draw_box, draw_text
from gorefest_ui.widgets.kit import literal, tooltip

_GAP = 4
# Each row's name and its height in lines of small type. A card's name and price come first.
_ROWS = (
    ("", 1.2),
    ("", 1),
    ("To hit", 1.7),
    ("Pool", 1),
    ("Survives", 1.7),
    ("Unpaid", 1),
    ("HP", 1),
    ("Turns", 1),
    ("Agility", 1),
    ("Energy", 1),
)
_LINES = sum(lines for _, lines in _ROWS)
_MOST_GROWTH = 1.35  # of the type, in a large panel


class Form(NamedTuple):
    name: str
    price: str
    preview: Preview
    about: str  # its powers, and what stands in the way
    short: bool = False  # of SP
    worn: bool = False

    @property
    def cells(self) -> tuple[str, ...]:
        """One for each row."""
        attack, (paying, unpaid, average), _, hp, turns, agility, energy, _ = self.preview
        hit, pool = (percent(float(attack.hit)), dice_text(attack.sides)) if attack else (NOTHING, NOTHING)
        plain = str(unpaid) if average is None else f"{unpaid}, avg {float(average):.1f}"
        return self.name, self.price, hit, pool, str(paying), plain, hp, turns, agility, energy

    @property
    def description(self) -> str:
        attack, blast = self.preview.attack, self.preview.blast
        lines = [
            f"{self.name}: {self.about}",
            f"{ATTACKS[attack.force]} fumbles {percent(float(attack.fumble))}" if attack else "",
            f"Blast: {blast}" if blast else "",
            *(f"{name}: {cell}" for (name, _), cell in zip(_ROWS, self.cells, strict=True) if name),
            f"SP left: {self.preview.sp}",
        ]
        return "\n".join(filter(None, lines))


def _bands(rect: QRect) -> list[QRect]:
    """Where each row lies in a card."""
    unit, top, found = (rect.height() - 6) / _LINES, rect.y() + 3.0, []
    for _, lines in _ROWS:
        found.append(QRect(rect.x() + 2, round(top), rect.width() - 4, round(lines * unit)))
        top += lines * unit
    return found


def _grown(font: QFont, card: QSize) -> QFont:
    """Type grows with a card."""
    line = QFontMetrics(varied(font, 0.85)).height()
    return varied(font, max(1, min(_MOST_GROWTH, card.height() / _LINES / line / 1.2, card.width() / line / 6.5)))


class FormCard(QAbstractButton):
    def __init__(self, parent: QWidget, form: Form) -> None:
        super().__init__(parent)
        self._pictures = Pictures(self, most=4)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setProperty("keeps_enter", True)
        self.show_form(form)

    def show_form(self, form: Form) -> None:
        self.form = form
        self.setText(literal(form.name))
        self.setAccessibleName(f"{form.name}, {form.price}")
        self.setAccessibleDescription(form.description)
        self.setToolTip(tooltip(form.description))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: object) -> None:
        look = (self.form, self.hasFocus(), self.underMouse() and self.isEnabled())
        with QPainter(self) as painter:
            self._pictures.draw(painter, self.rect(), look, self._paint)

    def _paint(self, painter: QPainter, rect: QRect) -> None:
        colour, form, font = colours(), self.form, _grown(self.font(), rect.size())
        fill = colour.hover if self.underMouse() and self.isEnabled() else colour.raised
        draw_box(painter, rect, fill, colour.now_text if self.hasFocus() else colour.text if form.worn else None)
        inks = {1: colour.warning if form.short else colour.sp if form.price[0].isdecimal() else colour.muted}
        for row, (band, text) in enumerate(zip(_bands(rect), form.cells, strict=True)):
            if row == 0:
                painter.setFont(display(font, 1.1, capitals=True))
            else:
                painter.setFont(display(font, 1.9) if _ROWS[row][1] > 1 else varied(font, 0.85))
            if row and painter.fontMetrics().horizontalAdvance(text) > band.width():
                painter.setFont(display(font, 0.85))
            if _ROWS[row][1] > 1 and row:
                painter.fillRect(band.x() + 4, band.y(), band.width() - 8, 1, colour.border)
            draw_text(painter, band, text, inks.get(row, colour.muted if text == NOTHING else colour.text), CENTRE)


class FormComparison(QWidget):
    """Cards that do not fit across go on below."""

    def __init__(self, on_click: Callable[[int], object]) -> None:
        super().__init__()
        self._on_click = on_click
        self._all: list[FormCard] = []
        self.cards: list[FormCard] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        following(self, self._arrange)

    def show_forms(self, forms: Sequence[Form]) -> None:
        for number, form in enumerate(forms):
            if number == len(self._all):
                self._all.append(FormCard(self, form))
                self._all[-1].clicked.connect(partial(self._clicked, number))
                if number:
                    self.setTabOrder(self._all[-2], self._all[-1])
            elif form != self._all[number].form:
                self._all[number].show_form(form)
        if len(forms) != len(self.cards):
            self.cards = self._all[: len(forms)]
            for card in self._all:
                card.setVisible(card in self.cards)
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: object) -> None:
        colour = colours()
        with QPainter(self) as painter:
            for card in {card.y(): card for card in self.cards}.values():
                font, bands = (
                    _grown(self.font(), card.size()),
                    _bands(QRect(-2, card.y(), self._margin(), card.height())),
                )
                for (name, lines), band in zip(_ROWS, bands, strict=True):
                    painter.setFont(display(font, 0.95, capitals=True) if lines > 1 else varied(font, 0.85))
                    draw_text(painter, band, name, colour.text if lines > 1 else colour.muted)

    def _clicked(self, number: int, _checked: bool = False) -> None:
        self._on_click(number)

    def _margin(self) -> int:
        return max(self.fontMetrics().horizontalAdvance("SURVIVES") + 6, self.width() // 8)

    def _arrange(self) -> None:
        if not self.cards:
            return
        line, left = QFontMetrics(varied(self.font(), 0.85)).height(), self._margin()
        room = self.width() - left + _GAP
        down = -(-len(self.cards) // max(1, room // (5 * line)))
        across = -(-len(self.cards) // down)
        self.setMinimumHeight(down * (round(_LINES * line) + 6 + _GAP) - _GAP)
        height = (max(self.height(), self.minimumHeight()) + _GAP) // down
        for number, card in enumerate(self.cards):
            row, place = divmod(number, across)
            start, end = (left + room * each // across for each in (place, place + 1))
            card.setGeometry(start, row * height, end - start - _GAP, height - _GAP)
        self.update()
