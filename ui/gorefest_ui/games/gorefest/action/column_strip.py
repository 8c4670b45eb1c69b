"""The one column of the resolution table that is in use, laid on its side."""

from itertools import accumulate

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QAbstractButton

from gorefest_desktop.games.content import Table
from gorefest_ui.fonts import display, varied
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import CENTRE, Pictures, draw_box
from gorefest_ui.widgets.kit import sized, tooltip


class ColumnStrip(QAbstractButton):
    """A switch, for the whole table."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self.picked: tuple[int | None, int] = (None, 1)
        self._pictures = Pictures(self, most=40)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Resolution table")
        self.setToolTip(tooltip("The column in use: each result, and its percentage. Click for the whole table."))
        sized(self, lines=2.2)

    def pick(self, row: int | None, column: int) -> None:
        if (row, column) != self.picked:
            self.picked = (row, column)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.height())

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            self._pictures.draw(painter, self.rect(), (self.picked, self.hasFocus()), self._paint_cells)

    def _paint_cells(self, painter: QPainter, rect: QRect) -> None:
        colour, (picked, column), rows = colours(), self.picked, self._table.rows
        fills = (colour.raised, colour.orange_cell, colour.red_cell)
        marks = {row: severity for row, marked, severity in self._table.marks if marked == column}
        small, bold = varied(self.font(), 0.75), display(self.font(), 1.05)
        # Shared out by what each has to show, since "13–15" is wider than "7".
        needs = [
            max(QFontMetrics(small).horizontalAdvance(each[0]), QFontMetrics(bold).horizontalAdvance("000"))
            for each in rows
        ]
        edges = [rect.width() * each // sum(needs) for each in accumulate(needs, initial=0)]
        for number, cells in enumerate(rows):
            cell = QRect(edges[number], 0, edges[number + 1] - edges[number] - 2, rect.height())
            chosen = number == picked
            fill = colour.now if chosen else fills[marks.get(number, 0)]
            draw_box(painter, cell, fill, colour.text if self.hasFocus() else None)
            painter.setPen(colour.on_now if chosen else colour.text)
            half = cell.height() // 2
            for font, text, top in ((small, cells[0], 2), (bold, cells[column].rstrip("%"), half - 1)):
                painter.setFont(font)
                painter.drawText(QRect(cell.x() - 4, top, cell.width() + 8, half), CENTRE, text)
