"""A small rule table, with coloured cells and one cell picked out."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QWidget

from gorefest_desktop.games.content import Table
from gorefest_ui.fonts import varied
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.painting import CENTRE, Pictures

_EMPTY = Table("", ("",), ())


class RuleTable(QWidget):
    def __init__(self, table: Table = _EMPTY, padding: int = 3) -> None:
        super().__init__()
        self.table = _EMPTY
        self.picked: tuple[int | None, int | None] = (None, None)
        self._marks: dict[tuple[int, int], int] = {}
        self._pictures = Pictures(self, most=8)
        self._padding = padding
        self._widths: list[int] = []
        self.show_table(table)
        following(self, self._measure)

    def show_table(self, table: Table) -> None:
        if table != self.table:
            self.table = table
            self._marks = {(row, column): severity for row, column, severity in table.marks}
            self._measure()
            self.setAccessibleName(table.title)
            self.setAccessibleDescription("; ".join(", ".join(cells) for cells in (table.header, *table.rows)))
            self.update()

    def _measure(self) -> None:
        self.setFont(varied(QApplication.font(), 0.85))
        metrics, table = self.fontMetrics(), self.table
        columns = zip(table.header, *table.rows, strict=True)
        self._widths = [max(map(metrics.horizontalAdvance, cells)) + 6 for cells in columns]
        self.setFixedHeight((metrics.height() + self._padding) * (len(table.rows) + 1))
        self.setMinimumWidth(max(0, sum(self._widths) - 4 * len(self._widths)))

    def pick(self, row: int | None, column: int | None) -> None:
        if (row, column) != self.picked:
            self.picked = (row, column)
            self.update()

    def paintEvent(self, event: object) -> None:
        if not self.table.rows:
            return
        colour, (row, column) = colours(), self.picked
        with QPainter(self) as painter:
            self._pictures.draw(painter, self.rect(), self.table, self._paint_cells)
            if column is not None:
                painter.setPen(colour.text)
                painter.drawRect(self._cell(-1, column).united(self._cell(len(self.table.rows) - 1, column)))
            if row is not None and column is not None:
                painter.fillRect(self._cell(row, column), colour.text)
                painter.setPen(colour.panel)
                painter.drawText(self._cell(row, column), CENTRE, self.table.rows[row][column])

    def _cell(self, row: int, column: int) -> QRect:
        """The header is row -1."""
        left, right = (self.width() * sum(self._widths[:each]) // sum(self._widths) for each in (column, column + 1))
        height = self.height() // (len(self.table.rows) + 1)
        return QRect(left, (row + 1) * height, right - left - 1, height - 1)

    def _paint_cells(self, painter: QPainter, _rect: QRect) -> None:
        colour = colours()
        fills = (colour.field, colour.orange_cell, colour.red_cell)
        for row, cells in enumerate((self.table.header, *self.table.rows), -1):
            for column, text in enumerate(cells):
                rect, figure = self._cell(row, column), row >= 0 and column > 0
                if figure:
                    painter.fillRect(rect, fills[self._marks.get((row, column), 0)])
                painter.setPen(colour.text if figure else colour.muted)
                painter.drawText(rect, CENTRE, text)
