"""The main answer, large, with the lesser chances beside it; or several answers side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gorefest_ui.fonts import display, varied
from gorefest_ui.panels.odds.drawing import draw_marker
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import Pictures, draw_box, draw_text
from gorefest_ui.widgets.kit import MARGIN, sized

_WRAPPED = int(Qt.AlignmentFlag.AlignLeft) | int(Qt.TextFlag.TextWordWrap)


class Answer(NamedTuple):
    figure: str
    meaning: str = ""
    details: tuple[str, ...] = ()  # side by side, there is room for the first two
    slot: int = 0


class AnswerCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.answers: tuple[Answer, ...] = ()
        self._pictures = Pictures(self, most=24)
        sized(self, lines=3.6)

    def show_answers(self, answers: Sequence[Answer]) -> None:
        if tuple(answers) != self.answers:
            self.answers = tuple(answers)
            self.setAccessibleName("; ".join(" · ".join((f"{a.figure} {a.meaning}", *a.details)) for a in answers))
            self.update()

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            self._pictures.draw(painter, self.rect(), self.answers, self._paint)

    def _paint(self, painter: QPainter, rect: QRect) -> None:
        count = len(self.answers)
        for number, answer in enumerate(self.answers):
            left, right = ((rect.width() + 4) * each // count for each in (number, number + 1))
            box = QRect(left, 0, right - left - 4, rect.height())
            draw_box(painter, box, colours().raised)
            (self._paint_alone if count == 1 else self._paint_among)(painter, box.adjusted(MARGIN, 2, -2, -3), answer)

    def _paint_alone(self, painter: QPainter, box: QRect, answer: Answer) -> None:
        colour, line = colours(), self.fontMetrics().height()
        painter.setFont(display(self.font(), 3))
        draw_text(painter, box, answer.figure, colour.text)
        box = box.adjusted(painter.fontMetrics().horizontalAdvance(answer.figure) + 12, 0, 0, 0)
        details = " · ".join(each.replace(" ", "\u00a0") for each in answer.details)
        for scale in (0.9, 0.85, 0.8, 0.75, 0.7):
            painter.setFont(varied(self.font(), scale))
            needed = painter.fontMetrics().boundingRect(box, _WRAPPED, details).height() if details else 0
            if line + needed <= box.height():
                break
        top = box.y() + max(0, box.height() - line - needed) // 2
        painter.setPen(colour.muted)
        painter.drawText(QRect(box.x(), top + line, box.width(), box.bottom() - top - line + 3), _WRAPPED, details)
        painter.setFont(varied(self.font(), bold=True))
        draw_text(painter, QRect(box.x(), top, box.width(), line), answer.meaning, colour.text)

    def _paint_among(self, painter: QPainter, box: QRect, answer: Answer) -> None:
        colour = colours()
        painter.setFont(varied(self.font(), 0.85))
        line = painter.fontMetrics().height() - 1
        for number, text in enumerate(answer.details[:2]):
            draw_text(
                painter, QRect(box.x(), box.bottom() - (2 - number) * line + 1, box.width(), line), text, colour.muted
            )
        head = box.adjusted(line + 2, 0, 0, -2 * line if answer.details else 0)
        draw_marker(painter, QPointF(box.x() + line / 3, head.center().y() + 1), line / 4, answer.slot)
        painter.setFont(display(self.font(), 2))
        draw_text(painter, head, answer.figure, colour.text)
