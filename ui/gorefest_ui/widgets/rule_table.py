"""A small rule table, with coloured cells and one cell picked out."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.content import Table
from gorefest_ui.theme import colours
from gorefest_ui.widgets.painting import CENTRE, draw_text, varied


class RuleTable(QWidget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._marks = {(row, column): severity for row, column, severity in table.marks}
        self.picked: tuple[int | None, int | None] = (None, None)
        self.setFont(varied(self.font(), 0.85))
        self.setFixedHeight((self.fontMetrics().height() + 1) * (len(table.rows) + 1))
        self.setAccessibleName(table.title)

    def pick(self, row: int | None, column: int | None) -> None:
        if (row, column) != self.picked:
            self.picked = (row, column)
            self.update()

    def paintEvent(self, event: object) -> None:
        colour = colours()
        table = self._table
        metrics = self.fontMetrics()
        needs = [
            max(map(metrics.horizontalAdvance, cells)) + 6 for cells in zip(table.header, *table.rows, strict=True)
        ]
        edges = [self.width() * sum(needs[:column]) // sum(needs) for column in range(len(needs) + 1)]
        height = self.height() // (len(table.rows) + 1)
        with QPainter(self) as painter:
            for row, cells in enumerate((table.header, *table.rows), -1):
                for column, text in enumerate(cells):
                    rect = QRect(edges[column], (row + 1) * height, edges[column + 1] - edges[column] - 1, height - 1)
                    hit = (row, column) == self.picked
                    if row >= 0 and column:
                        fills = (colour.field, colour.orange_cell, colour.red_cell)
                        painter.fillRect(rect, colour.text if hit else fills[self._marks.get((row, column), 0)])
                    in_line = column == self.picked[1] or row == self.picked[0]
                    draw_text(
                        painter,
                        rect,
                        text,
                        colour.panel
                        if hit
                        else colour.text
                        if in_line or (row, column) in self._marks
                        else colour.muted,
                        CENTRE,
                    )
