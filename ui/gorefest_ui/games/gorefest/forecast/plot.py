"""The forecast as a picture: tables whose rows each have a bar."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from gorefest_desktop.games.gorefest.forecast.outlook import Outlook
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.wording import percent
from gorefest_ui.fonts import varied
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.painting import RIGHT, draw_text
from gorefest_ui.widgets.kit import GAP, tooltip

_UNBOUNDED = (1 << 24) - 1  # Qt's own largest size
_MOST_CHARACTERS = 5  # where there is no more room, the likeliest to die


class Row(NamedTuple):
    name: str
    share: float
    cells: tuple[str, ...]
    word: str = ""  # written on the bar
    strong: bool = False


class Table(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: Sequence[Row]


def _verdict_row(name: str, tally: Tally, *more: str, strong: bool = False) -> Row:
    if not tally.fights:
        return Row(name, 0, (), "To come")
    return Row(name, tally.toll, (percent(tally.wipe), f"{tally.mean_deaths:.1f}", *more), tally.verdict, strong)


def styles_table(outlook: Outlook) -> Table:
    rows = [_verdict_row(name, legs[-1], strong=name == outlook.likeliest) for name, legs in outlook.legs.items()]
    return Table("If they play", ("Wipe", "Dead"), rows)


def characters_table(outlook: Outlook, *, roomy: bool) -> Table:
    deaths, title = outlook.tally.deaths, "Chance of dying"
    if len(deaths) > _MOST_CHARACTERS and not roomy:
        title += f", worst {_MOST_CHARACTERS} of {len(deaths)}"
        deaths = sorted(deaths, key=lambda each: -each[1])[:_MOST_CHARACTERS]
    return Table(title, ("",), [Row(name, chance, (percent(chance),)) for name, chance in deaths])


def adventure_table(outlook: Outlook) -> Table:
    legs = zip(outlook.titles, outlook.legs[outlook.likeliest], strict=True)
    rows = [
        _verdict_row(name, leg, f"{leg.mean_hp_left:.0f}", f"{outlook.party_sp - leg.mean_sp_spent:.0f}")
        for name, leg in legs
    ]
    return Table("By the end of", ("Wipe", "Dead", "HP", "SP"), rows)


class Bars(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.table = Table("", (), ())
        self._bounded = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(name)
        following(self, self._measure)

    def show_table(self, table: Table) -> None:
        if table != self.table:
            resized, self.table = len(table.rows) != len(self.table.rows), table
            text = "\n".join([table.title, *(_in_words(table, row) for row in table.rows)])
            self.setToolTip(tooltip(text))
            self.setAccessibleDescription(text)
            if resized:
                self._measure()
            self.update()

    def set_bounded(self, bounded: bool) -> None:
        """Whether it leaves the height that it has no use for to what lies below."""
        self._bounded = bounded
        self._measure()

    def _measure(self) -> None:
        line = self.fontMetrics().height()
        self.setMaximumHeight((line + 2 * GAP) * len(self.table.rows) + line if self._bounded else _UNBOUNDED)
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return QSize(self.fontMetrics().height() * 10, self.fontMetrics().height() * (len(self.table.rows) + 1))

    @property
    def _least_track(self) -> int:
        return self.fontMetrics().horizontalAdvance("Dangerous") + 2 * GAP

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: object) -> None:
        title, headings, rows = self.table
        if not rows:
            return
        colour, metrics = colours(), self.fontMetrics()
        head = metrics.height()
        line = min(head + 2 * GAP, (self.height() - head) // len(rows))
        cell = metrics.horizontalAdvance(">99%") + GAP + 2
        figures = cell * len(headings)
        widest = max(metrics.horizontalAdvance(row.name) for row in rows) + 2 * GAP
        names = min(widest, self.width() - figures - self._least_track)
        with QPainter(self) as painter:

            def draw_cells(top: int, height: int, texts: Sequence[str], *, muted: bool = False) -> None:
                for index, text in enumerate(texts):
                    place = QRect(self.width() - figures + index * cell, top, cell, height)
                    draw_text(painter, place, text, colour.muted if muted else colour.text, RIGHT)

            draw_text(painter, QRect(0, 0, self.width() - figures * any(headings), head), title, colour.muted)
            draw_cells(0, head, headings, muted=True)
            for number, row in enumerate(rows):
                painter.setFont(varied(self.font(), bold=row.strong))
                top, inset = head + number * line, 1 if row.word else line // 4
                track = QRect(names, top + inset, self.width() - names - figures, line - 2 * inset)
                fill = QRect(track.x(), track.y(), round(track.width() * row.share), track.height())
                painter.fillRect(track, colour.raised)
                if row.word:  # a tint that the word can be read on, over a full-strength edge
                    painter.setOpacity(0.4)
                    painter.fillRect(fill, colour.harm_fill)
                    painter.setOpacity(1)
                    fill.setTop(fill.bottom() - 1)
                painter.fillRect(fill, colour.harm_fill)
                draw_text(painter, QRect(track.x() + 4, top, track.width() - 4, line - 1), row.word, colour.text)
                draw_text(painter, QRect(0, top, names - 2, line), row.name, colour.text)
                draw_cells(top, line, row.cells)


def _in_words(table: Table, row: Row) -> str:
    cells = (f"{heading} {cell}".strip() for heading, cell in zip(table.headings, row.cells, strict=False))
    return f"{row.name}: {', '.join(filter(None, (row.word, *cells)))}"
