"""A small rule table, with coloured cells and one cell picked out."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.content import Table
from gorefest_ui.theme import colours
from gorefest_ui.widgets.painting import CENTRE, varied

_EMPTY = Table("", ("",), ())


class RuleTable(QWidget):
    def __init__(self, table: Table = _EMPTY, padding: int = 3) -> None:
        super().__init__()
        self.table = _EMPTY
        self.picked: tuple[int | None, int | None] = (None, None)
        self._marks: dict[tuple[int, int], int] = {}
        self._padding = padding
        self._widths: list[int] = []
        self.setFont(varied(self.font(), 0.85))
        self.show_table(table)

    def show_table(self, table: Table) -> None:
        if table != self.table:
            metrics = self.fontMetrics()
            self.table = table
            self._marks = {(row, column): severity for row, column, severity in table.marks}
            columns = zip(table.header, *table.rows, strict=True)
            self._widths = [max(map(metrics.horizontalAdvance, cells)) + 6 for cells in columns]
            self.setFixedHeight((metrics.height() + self._padding) * (len(table.rows) + 1))
            self.setMinimumWidth(sum(self._widths) - 4 * len(self._widths))
            self.setAccessibleName(table.title)
            self.setAccessibleDescription("; ".join(", ".join(cells) for cells in (table.header, *table.rows)))
            self.update()

    def pick(self, row: int | None, column: int | None) -> None:
        if (row, column) != self.picked:
            self.picked = (row, column)
            self.update()

    def paintEvent(self, event: object) -> None:
        colour, table, widths = colours(), self.table, self._widths
        if not table.rows:
            return
        fills = (colour.field, colour.orange_cell, colour.red_cell)
        edges = [self.width() * sum(widths[:column]) // sum(widths) for column in range(len(widths) + 1)]
        height = self.height() // (len(table.rows) + 1)
        with QPainter(self) as painter:
            for row, cells in enumerate((table.header, *table.rows), -1):
                for column, text in enumerate(cells):
                    rect = QRect(edges[column], (row + 1) * height, edges[column + 1] - edges[column] - 1, height - 1)
                    hit, mark = (row, column) == self.picked, self._marks.get((row, column), 0)
                    if row >= 0 and column:
                        painter.fillRect(rect, colour.text if hit else fills[mark])
                    bright = mark or column == self.picked[1] or row == self.picked[0]
                    painter.setPen(colour.panel if hit else colour.text if bright else colour.muted)
                    painter.drawText(rect, CENTRE, text)
