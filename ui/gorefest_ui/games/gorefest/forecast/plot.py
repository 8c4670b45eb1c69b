"""The forecast as a picture: the chance of a wipe with its margin, each character's chance of dying, and rounds."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.wording import percent
from gorefest_ui.fonts import varied
from gorefest_ui.theme import colours
from gorefest_ui.widgets.kit import GAP, tooltip
from gorefest_ui.widgets.painting import CENTRE, LEFT, RIGHT, draw_text

_MOST_COLUMNS = 16


class ForecastPlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tally: Tally | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Chance of dying")

    def show_tally(self, tally: Tally | None) -> None:
        if tally is not self.tally:
            self.tally = tally
            text = "\n".join(f"{name} dies: {percent(chance)}" for name, chance in tally.deaths) if tally else ""
            self.setToolTip(tooltip(text))
            self.setAccessibleDescription(text)
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._line * 12, self._line * 4)

    @property
    def _line(self) -> int:
        return self.fontMetrics().height() + 3

    def paintEvent(self, event: object) -> None:
        if self.tally is None:
            return
        bars = self.rect()
        needed = (len(self.tally.names) + 2) * self._line + GAP
        with QPainter(self) as painter:
            # Rounds go under the bars if there is room, else beside them, else nowhere.
            if bars.height() >= needed + 4 * self._line:
                self._draw_rounds(painter, self.tally, bars.adjusted(0, needed, 0, 0))
            elif bars.width() >= 20 * self._line:
                bars.setWidth(bars.width() * 7 // 10)
                self._draw_rounds(painter, self.tally, self.rect().adjusted(bars.width() + 2 * GAP, 0, 0, 0))
            self._draw_chances(painter, self.tally, bars)

    def _draw_chances(self, painter: QPainter, tally: Tally, area: QRect) -> None:
        colour = colours()
        deaths = tally.deaths
        line = max(self.fontMetrics().height(), min(self._line, area.height() // (len(deaths) + 2)))
        room = max(1, area.height() // line - 2)
        heading = "Chance of dying"
        if len(deaths) > room:
            heading += f", worst {room} of {len(deaths)}"
            deaths = sorted(deaths, key=lambda each: -each[1])[:room]
        metrics = self.fontMetrics()
        widest = max(metrics.horizontalAdvance(name) for name in ("Party wipe", *(name for name, _ in deaths)))
        names, figures = min(widest + 2 * GAP, area.width() * 2 // 5), metrics.horizontalAdvance(">99%") + GAP

        def draw_row(index: int, name: str, chance: float) -> QRect:
            row = QRect(area.x(), area.y() + index * line, area.width(), line)
            track = row.adjusted(names, 3, -figures, -3)
            painter.fillRect(track, colour.raised)
            painter.fillRect(track.x(), track.y(), round(track.width() * chance), track.height(), colour.harm_fill)
            draw_text(painter, QRect(row.x(), row.y(), names - 2, line), name, colour.text)
            draw_text(painter, row, percent(chance), colour.text, RIGHT)
            return track

        painter.setFont(varied(self.font(), bold=True))
        track = draw_row(0, "Party wipe", tally.wipe)
        low, high = (track.x() + round((track.width() - 1) * end) for end in tally.interval)
        painter.setPen(QPen(colour.text, 1))
        painter.drawLine(low, track.center().y(), high, track.center().y())
        for end in (low, high):
            painter.drawLine(end, track.top() + 2, end, track.bottom() - 2)
        painter.setFont(self.font())
        draw_text(painter, QRect(area.x(), area.y() + line, area.width(), line), heading, colour.muted)
        for index, (name, chance) in enumerate(deaths, 2):
            draw_row(index, name, chance)

    def _draw_rounds(self, painter: QPainter, tally: Tally, area: QRect) -> None:
        colour, line = colours(), self._line
        draw_text(painter, QRect(area.x(), area.y(), area.width(), line), "Rounds it lasts", colour.muted)
        last = max(5, tally.rounds_within(0.99))
        span = -(-last // _MOST_COLUMNS)
        counts = [sum(tally.lengths[first + more] for more in range(span)) for first in range(1, last + 1, span)]
        width, floor = area.width() // len(counts), area.bottom() - line
        numbered = span == 1 and width >= self.fontMetrics().horizontalAdvance(str(last)) + 4
        for index, count in enumerate(counts):
            left, height = area.x() + index * width, (area.height() - 2 * line - 3) * count // max(counts)
            painter.fillRect(left, floor - height, width - 1, height + 1, colour.muted if count else colour.raised)
            if numbered:
                draw_text(painter, QRect(left, floor + 1, width, line), str(index + 1), colour.muted, CENTRE)
        if not numbered:
            axis = QRect(area.x(), floor + 1, width * len(counts), line)
            draw_text(painter, axis, "1", colour.muted, LEFT)
            draw_text(painter, axis, str(len(counts) * span), colour.muted, RIGHT)
