"""The list that shows campaigns, backups and library entries."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from gorefest_ui.fonts import display
from gorefest_ui.widgets.drawn.painting import RIGHT, draw_box, draw_text
from gorefest_ui.widgets.rows import R, RowList


class Caption(NamedTuple):
    title: str
    aside: str  # at the right of the title
    detail: str  # under it
    more: str = ""  # only in the tooltip


class CaptionedList(RowList[R]):
    """A row's caption is worked out only when the row is seen."""

    def __init__(self, name: str, caption: Callable[[R], Caption], detail_lines: int = 1) -> None:
        super().__init__(lines=1.6 + detail_lines)
        self.setAccessibleName(name)
        self.caption = caption
        self._detail_lines = detail_lines

    def show_afresh(self, rows: Sequence[R]) -> None:
        """With the first row picked."""
        self.show_rows(rows)
        self.setCurrentIndex(self.index_of(0))

    def describe(self, row: R) -> str:
        return "\n".join(filter(None, self.caption(row)))

    def paint_row(self, painter: QPainter, rect: QRect, row: R, selected: bool) -> None:
        title, aside, detail, _ = self.caption(row)
        if selected:
            draw_box(painter, rect.adjusted(0, 1, 0, -1), self.colours.selected)
        metrics = self.fontMetrics()
        height = metrics.height()
        line = QRect(rect.x() + 8, rect.y() + round(height * 0.3), rect.width() - 16, height)
        for number, text in enumerate(detail.splitlines()[: self._detail_lines], 1):
            draw_text(painter, line.translated(0, height * number), text, self.colours.muted)
        aside_width = min(metrics.horizontalAdvance(aside) + 2, line.width() // 2)
        draw_text(painter, line.adjusted(line.width() - aside_width, 0, 0, 0), aside, self.colours.muted, RIGHT)
        painter.setFont(display(self.font(), 1.15))
        draw_text(painter, line.adjusted(0, 0, -aside_width - 8, 0), title, self.colours.text)
