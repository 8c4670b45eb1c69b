"""Someone's face, as a widget."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.content import Likeness
from gorefest_ui.theme import following
from gorefest_ui.widgets.drawn.painting import draw_face, side_colour


class Portrait(QWidget):
    def __init__(self, lines: float) -> None:
        """It is a square, as high as so many lines of text."""
        super().__init__()
        self._shown: tuple[Likeness, str] | None = None
        following(self, lambda: self.setFixedSize(*[round(self.fontMetrics().height() * lines)] * 2))

    def show_face(self, likeness: Likeness, side: str) -> None:
        if (likeness, side) != self._shown:
            self._shown = (likeness, side)
            self.update()

    def paintEvent(self, event: object) -> None:
        if self._shown:
            with QPainter(self) as painter:
                draw_face(painter, self.rect(), self._shown[0], side_colour(self._shown[1]))
