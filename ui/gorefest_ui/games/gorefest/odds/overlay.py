"""The resolution table on its side, with the chance of each result standing over it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.reference.pool_overlay import RESULTS, Overlay, overlay
from gorefest_desktop.games.gorefest.resolution.chances import Check
from gorefest_desktop.wording import percent, title_of
from gorefest_ui.fonts import display, varied
from gorefest_ui.panels.odds import drawing
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import CENTRE, RIGHT, Pictures, draw_text
from gorefest_ui.widgets.kit import sized


class _Grid(NamedTuple):
    """Where things go. The table's columns are rows here."""

    plot: QRect
    cells: QRect
    results: int
    row: int  # a row's height
    figure: int  # the width of a figure to the right of the table

    def x(self, result: float) -> int:
        return self.cells.x() + round(self.cells.width() * result / self.results)

    def y(self, row: int) -> int:
        return self.cells.y() + row * self.row

    def beside(self, number: int, row: int) -> QRect:
        return QRect(self.cells.right() + 4 + number * self.figure, self.y(row), self.figure, self.row - 1)


class PoolOverlay(QWidget):
    picked = Signal(str)  # the difficulty that was clicked

    def __init__(self) -> None:
        super().__init__()
        self._house = HouseRules()
        self._checks: tuple[Check, ...] = ()
        self._slots: tuple[int, ...] = ()
        self._pictures, self._tables = Pictures(self, most=24), Pictures(self, most=12)
        self.setAccessibleName("The pools over the resolution table")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        sized(self, lines=10.8, least=True)

    def show_pools(self, house: HouseRules, checks: dict[int, Check]) -> None:
        """`checks` are by the slot of their marker."""
        self._house, self._checks, self._slots = house, tuple(checks.values()), tuple(checks)
        self.update()

    @property
    def overlay(self) -> Overlay:
        return overlay(self._house, self._checks)

    def row_rect(self, row: int) -> QRect:
        grid = self._grid(self.overlay)
        return QRect(0, grid.y(row), self.width(), grid.row)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for row, column in enumerate(self.overlay.columns):
            if self.row_rect(row).contains(event.position().toPoint()):
                self.picked.emit(column)

    def paintEvent(self, event: object) -> None:
        if self._checks:
            with QPainter(self) as painter:
                self._pictures.draw(painter, self.rect(), (self._house, self._checks, self._slots), self._paint)

    def _small(self) -> QFont:
        return varied(self.font(), 0.85)

    def _grid(self, shown: Overlay) -> _Grid:
        metrics, rows = QFontMetrics(self._small()), len(shown.columns)
        line, figure = metrics.height(), metrics.horizontalAdvance("100%") + 1
        left = metrics.horizontalAdvance("Challenging") + 6
        if self._checks[0].resistance:
            left += figure
        room = self.width() - left
        # The chance at every difficulty gives way before the table does.
        if room - figure * len(shown.pools) < len(shown.results) * line * 1.3:
            figure = 0
        width = room - 3 - figure * len(shown.pools)
        row = max(line, min(2 * line, self.height() // 15))
        cells = QRect(left, self.height() - rows * row - 1, width, rows * row)
        return _Grid(QRect(left, 0, width, cells.y() - line - 3), cells, len(shown.results), row, figure)

    def _paint(self, painter: QPainter, rect: QRect) -> None:
        shown = self.overlay
        grid = self._grid(shown)
        used = tuple(map(bool, shown.in_use))

        def table(fresh: QPainter, _rect: QRect) -> None:
            self._paint_table(fresh, shown, grid)

        self._tables.draw(painter, rect, (shown.squares, used, grid.cells.getRect()), table)
        painter.setFont(self._small())
        self._paint_plot(painter, shown, grid)
        if self._checks[0].resistance:
            for row, chance in enumerate(shown.in_use):
                spot = QRect(0, grid.y(row), grid.cells.x() - 4, grid.row - 1)
                draw_text(painter, spot, percent(float(chance)) if chance else "", colours().text, RIGHT)
        if grid.figure:
            self._paint_hits(painter, shown, grid)

    def _paint_table(self, painter: QPainter, shown: Overlay, grid: _Grid) -> None:
        colour, simple = colours(), self._checks[0].simple
        fills = {None: colour.raised, "orange": colour.orange_cell, "red": colour.red_cell}
        painter.setFont(self._small())
        line = painter.fontMetrics().height()
        head = QRect(0, grid.y(0) - line - 1, grid.cells.x(), line)
        draw_text(painter, head, "Highest die", colour.muted)
        for row, column in enumerate(shown.columns):
            ink = colour.text if shown.in_use[row] else colour.muted
            draw_text(painter, QRect(0, grid.y(row), grid.cells.x(), grid.row - 1), title_of(column), ink)
        self._fit(painter, grid.x(1) - grid.x(0) - 2)
        for index, text in enumerate(_headings(grid.results)):
            left, width = grid.x(index), grid.x(index + 1) - grid.x(index) - 1
            draw_text(painter, QRect(left, head.y(), width, line), text, colour.text, CENTRE)
            for row, squares in enumerate(shown.squares):
                square, spot = squares[index], QRect(left, grid.y(row), width, grid.row - 1)
                painter.fillRect(spot, fills[square.colour] if square.hit or square.colour else colour.field)
                text = ("hit" if square.hit else "–") if simple else str(square.percent)
                draw_text(painter, spot, text, colour.text if square.hit or square.colour else colour.muted, CENTRE)
        for row, squares in enumerate(shown.squares):
            for index in _changes([square.hit for square in squares]):
                painter.fillRect(grid.x(index) - 2, grid.y(row) - 1, 3, grid.row + 1, colour.text)
        if len(rows := [row for row, chance in enumerate(shown.in_use) if chance]) == 1:
            painter.setPen(colour.text)
            painter.drawRect(grid.cells.x() - 1, grid.y(rows[0]) - 1, grid.cells.width(), grid.row)

    def _fit(self, painter: QPainter, width: int) -> None:
        for scale in (1, 0.9, 0.8, 0.7, 0.6):
            painter.setFont(display(self.font(), scale))
            if painter.fontMetrics().horizontalAdvance("200 ") <= width:
                return

    def _paint_plot(self, painter: QPainter, shown: Overlay, grid: _Grid) -> None:
        area, metrics = grid.plot, painter.fontMetrics()
        heights = [list(map(float, pool.results)) for pool in shown.pools]
        headroom = metrics.height() * (2 if len(heights) == 1 else 1.4)
        top = max(map(max, heights)) * area.height() / max(1, area.height() - headroom)
        drawing.draw_chance_axis(painter, area, top, metrics.height() + metrics.horizontalAdvance("100%") + 6)
        shares, floor = list(map(float, shown.hit_shares())), area.bottom() + 1
        sides = drawing.MISS_AND_HIT if set(shares) <= {0, 1} else drawing.LIKELY_MISS_AND_HIT
        for index in _changes([share >= 0.5 for share in shares]):
            words = sides if shares[index] >= 0.5 else sides[::-1]
            drawing.draw_boundary(painter, area, grid.x(index), *words)
        if len(heights) > 1:
            for slot, chances in reversed(list(zip(self._slots, heights, strict=True))):
                last = max(index for index, chance in enumerate(chances) if chance)
                points = [QPointF(grid.x(i + 0.5), floor - area.height() * chances[i] / top) for i in range(last + 1)]
                drawing.draw_line(painter, points, slot)
            return
        labelled = grid.x(1) - grid.x(0) >= metrics.horizontalAdvance("19%")
        for index, chance in enumerate(heights[0]):
            height = area.height() * chance / top
            bar = QRectF(grid.x(index) + 2, floor - height, grid.x(index + 1) - grid.x(index) - 5, height)
            drawing.draw_bar(painter, bar, shares[index], chance if labelled else None)

    def _paint_hits(self, painter: QPainter, shown: Overlay, grid: _Grid) -> None:
        colour, line, several = colours(), painter.fontMetrics().height(), len(shown.pools) > 1
        head = grid.beside(0, 0).united(grid.beside(len(shown.pools) - 1, 0))
        draw_text(
            painter,
            QRect(head.x(), head.y() - line * (1 + several) - 1, head.width(), line),
            "Hits",
            colour.muted,
            CENTRE,
        )
        for number, (slot, pool) in enumerate(zip(self._slots, shown.pools, strict=True)):
            if several:
                centre = QPointF(grid.beside(number, 0).center().x(), head.y() - line / 2 - 1)
                drawing.draw_marker(painter, centre, line / 5, slot)
            for row, chance in enumerate(pool.hits):
                ink = colour.text if shown.in_use[row] else colour.muted
                draw_text(painter, grid.beside(number, row), percent(float(chance)), ink, CENTRE)


def _headings(count: int) -> list[str]:
    """A row of several results is named by its lowest."""
    names = [f"{least}+" if after - least > 1 else str(least) for least, after in pairwise(RESULTS)]
    return [*names, str(RESULTS[-1])][:count]


def _changes(hits: list[bool]) -> Iterator[int]:
    """Where a miss becomes a hit, or the other way round."""
    return (index for index, (before, after) in enumerate(pairwise([False, *hits])) if before != after)
