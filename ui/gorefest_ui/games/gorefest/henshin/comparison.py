"""Before and after a transformation: the figures, the blast rings and the odds."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter
from PySide6.QtWidgets import QToolTip, QWidget

from gorefest_desktop.games.content import Meter
from gorefest_desktop.games.gorefest.henshin.form_preview import NOTHING, Change, OddsChange
from gorefest_desktop.games.gorefest.model.tables import Ring
from gorefest_desktop.wording import percent
from gorefest_ui.fonts import varied
from gorefest_ui.theme import colours
from gorefest_ui.widgets.kit import tooltip
from gorefest_ui.widgets.painting import CENTRE, RIGHT, draw_bar, draw_text


def _draw_change(painter: QPainter, rect: QRect, change: Change, split: int) -> None:
    """ "before → after", with the arrow at `split`. What does not change stays quiet."""
    colour, font = colours(), painter.font()
    arrow = painter.fontMetrics().height() + 6
    changed = change.before != change.after
    draw_text(painter, rect, change.label, colour.text if changed else colour.muted)
    draw_text(painter, QRect(rect.x(), rect.y(), split, rect.height()), change.before, colour.muted, RIGHT)
    after = rect.adjusted(split + arrow, 0, 0, 0)
    if changed:
        draw_text(painter, QRect(rect.x() + split, rect.y(), arrow, rect.height()), "→", colour.muted, CENTRE)
        painter.setFont(varied(font, bold=True))
    draw_text(painter, after, change.after, colour.party if changed else colour.muted)
    painter.setFont(font)


class FormComparison(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.changes: Sequence[Change] = ()
        self.rings: Sequence[Ring] = ()
        self._line = self.fontMetrics().height() + 4

    def show_changes(self, changes: Sequence[Change], rings: Sequence[Ring]) -> None:
        self.changes, self.rings = changes, rings
        self.setAccessibleName("; ".join(f"{each.label} {each.before} to {each.after}" for each in changes))
        self.setFixedHeight(self._line * len(changes))
        self.update()

    def paintEvent(self, event: object) -> None:
        split = self.fontMetrics().horizontalAdvance("Turns a round  000/000")
        spare = self.width() - split - self.fontMetrics().horizontalAdvance(" →  Very Large blast     ")
        side = min(self.height(), max(spare, self.width() // 4)) if self.rings else 0
        with QPainter(self) as painter:
            for number, change in enumerate(self.changes):
                _draw_change(painter, QRect(0, number * self._line, self.width() - side, self._line), change, split)
            if self.rings:
                self._draw_rings(painter, QRect(self.width() - side, 0, side, self.height()))

    def _draw_rings(self, painter: QPainter, rect: QRect) -> None:
        """To scale with each other, and resting on one point so that each has room for its label."""
        colour = colours()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(varied(self.font(), 0.85))
        widest = min(rect.width(), rect.height()) - 2
        for ring, alpha in zip(reversed(self.rings), (40, 60, 110), strict=True):
            radius = widest / 2 * ring.feet / self.rings[-1].feet
            fill = QColor(colour.now)
            fill.setAlpha(alpha)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(fill)
            painter.drawEllipse(QPointF(rect.center().x(), rect.bottom() - radius), radius, radius)
        floor = rect.bottom()
        for ring in self.rings:
            top = rect.bottom() - widest * ring.feet // self.rings[-1].feet
            band = QRect(rect.x(), top, rect.width(), floor - top)
            draw_text(painter, band, f"{ring.feet} ft: {ring.roll}", colour.text, CENTRE)
            floor = top


class OddsComparison(QWidget):
    """The chance to hit for each kind of action, as a thin bar before and a thick one after."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[OddsChange] = ()
        self._line = self.fontMetrics().height() + 4

    def show_odds(self, rows: Sequence[OddsChange]) -> None:
        self.rows = rows
        self.setAccessibleName("; ".join(f"{row.label}. {row.detail}" for row in rows))
        self.setFixedHeight(self._line * len(rows))
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.rows:
            row = self.rows[min(event.pos().y() // self._line, len(self.rows) - 1)]
            QToolTip.showText(event.globalPos(), tooltip(row.detail), self)
            return True
        return super().event(event)

    def paintEvent(self, event: object) -> None:
        colour, metrics = colours(), self.fontMetrics()
        split = metrics.horizontalAdvance("Turns a round  000/000")
        bars = split + metrics.horizontalAdvance("  →  >100%   ")
        with QPainter(self) as painter:
            for number, row in enumerate(self.rows):
                top = number * self._line
                before, after = (NOTHING if each is None else percent(each) for each in (row.before, row.after))
                _draw_change(painter, QRect(0, top, bars, self._line), Change(row.label, before, after), split)
                for chance, y, height, fill in ((row.before, 4, 3, colour.muted), (row.after, 8, 7, colour.party)):
                    meter = Meter("", round(1000 * (chance or 0)), 1000)
                    draw_bar(painter, QRect(bars, top + y, self.width() - bars, height), meter, fill, colour.raised)
