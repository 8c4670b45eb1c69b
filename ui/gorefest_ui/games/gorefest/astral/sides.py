"""The hand-painted parts that stand in pairs: the plane's on the left, and the real scene's on the right."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from gorefest_desktop.games.content import Likeness, Meter
from gorefest_ui.fonts import display, varied
from gorefest_ui.games.gorefest.astral.sky import draw_ground
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.painting import draw_face, draw_glyph, draw_meter, draw_text, side_colour
from gorefest_ui.widgets.kit import GAP, MARGIN, literal, sized, tooltip


class _Tile(QAbstractButton):
    """On its plane's own ground."""

    def __init__(self, on_click: Callable[[], object], lines: float, *, astral: bool) -> None:
        super().__init__()
        self.astral = astral
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: on_click())
        sized(self, lines=lines)

    def _begin(self, painter: QPainter, *, marked: bool) -> QRect:
        """Gives the room inside."""
        draw_ground(painter, self.rect(), astral=self.astral)
        if marked or self.hasFocus():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours().now_text if self.hasFocus() else colours().text, 1.5))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 5, 5)
        return self.rect().adjusted(MARGIN, 4, -MARGIN, -GAP)


class SceneTile(_Tile):
    """A scene and how far it has got. Clicking the one that waits cuts to it."""

    def __init__(self, on_click: Callable[[], object], *, astral: bool) -> None:
        super().__init__(on_click, 4.1, astral=astral)
        self.title = self.progress = self._key = ""
        self.in_play = False

    def show_scene(self, title: str, progress: str, key: str, *, in_play: bool) -> None:
        if (title, progress, key, in_play) != (self.title, self.progress, self._key, self.in_play):
            self.title, self.progress, self._key, self.in_play = title, progress, key, in_play
            place = "the plane" if self.astral else "the scene below"
            self.setText(f"Play is with {place}" if in_play else f"Cut to {place}")
            self.setAccessibleDescription(f"{title}. {progress}")
            self.setToolTip(tooltip(f"{title}\n{progress}"))
            self.update()

    def paintEvent(self, event: object) -> None:
        colour = colours()
        with QPainter(self) as painter:
            inner, line = self._begin(painter, marked=self.in_play), self.fontMetrics().height()
            painter.setFont(display(self.font(), 1.3, capitals=True))
            inner.setHeight(line * 4 // 3)
            draw_text(painter, inner, self.title, colour.astral if self.astral else colour.text)
            inner = QRect(inner.x(), inner.bottom(), inner.width(), line)
            painter.setFont(self.font())
            draw_text(painter, inner, self.progress, colour.text)
            inner.translate(0, line + 2)
            ink, mark = (colour.now_text, "play") if self.in_play else (colour.text, "swap-horizontal")
            draw_glyph(painter, QRect(inner.x() - 2, inner.y(), line, line), mark, ink)
            painter.setFont(varied(self.font(), bold=True))
            words = "Play is here" if self.in_play else f"Cut here ({self._key})"
            draw_text(painter, inner.adjusted(line + 1, 0, 0, 0), words, ink)


class Pools(NamedTuple):
    member: str
    title: str
    meters: tuple[Meter, ...]
    selected: bool


class PoolsTile(_Tile):
    """One half of a traveller. Clicking it selects that half."""

    def __init__(self, select: Callable[[str], object], *, astral: bool) -> None:
        super().__init__(lambda: select(self.pools.member), 3.3, astral=astral)
        self.pools = Pools("", "", (), selected=False)
        self.setToolTip(tooltip("Select it, for damage or healing."))

    def show_pools(self, name: str, pools: Pools) -> None:
        self.setText(literal(f"{name}, {pools.title}: ") + ", ".join(f"{m.value} {m.label}" for m in pools.meters))
        if pools != self.pools:
            self.pools = pools
            self.update()

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            inner, line = self._begin(painter, marked=self.pools.selected), self.fontMetrics().height()
            painter.setFont(display(self.font(), 0.96, capitals=True))
            ink = colours().astral if self.astral else colours().muted
            draw_text(painter, QRect(inner.x(), inner.y(), inner.width(), line), self.pools.title, ink)
            painter.setFont(varied(self.font(), 1.1))
            width = (inner.width() - MARGIN) // 2
            for index, meter in enumerate(self.pools.meters):
                spot = QRect(inner.x() + index * (width + MARGIN), inner.y() + line, width, inner.height() - line - 1)
                draw_meter(painter, spot, meter, index)


class Threat(NamedTuple):
    name: str
    face: Likeness
    side: str
    strength: str
    prey: str


class ThreatList(QWidget):
    """The NPCs on one side of the cut."""

    def __init__(self, nobody: str) -> None:
        super().__init__()
        self.threats: Sequence[Threat] = ()
        self._nobody, self._unseen = nobody, 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        following(self, self._fit)

    def show_threats(self, threats: Sequence[Threat], unseen: int) -> None:
        if (threats, unseen) != (self.threats, self._unseen):
            self.threats, self._unseen = threats, unseen
            told = "\n".join(f"{each.name}: {each.strength}" for each in threats)
            self.setAccessibleName(told or self._nobody)
            self.setToolTip(tooltip(told))
            self._fit()
            self.update()

    def _fit(self) -> None:
        lines = sum(2 + bool(each.prey) for each in self.threats) + (self._unseen > 0 or not self.threats)
        self.setMinimumHeight(lines * self.fontMetrics().height() + 4 * len(self.threats))

    def paintEvent(self, event: object) -> None:
        colour, line, top = colours(), self.fontMetrics().height(), 0
        with QPainter(self) as painter:
            for threat in self.threats:
                spot = QRect(2, top + line // 5, line * 8 // 5, line * 8 // 5)
                draw_face(painter, spot, threat.face, side_colour(threat.side))
                for text, ink, font in (
                    (threat.name, colour.text, display(self.font(), 1.1, capitals=True)),
                    (threat.strength, colour.muted, self.font()),
                    (threat.prey and f"Attacked {threat.prey}", colour.warning, self.font()),
                ):
                    painter.setFont(font)
                    draw_text(painter, QRect(2 * line, top, self.width() - 2 * line, line), text, ink)
                    top += line * bool(text)
                top += 4
            last = f"and {self._unseen:,} more" if self._unseen else "" if self.threats else self._nobody
            draw_text(painter, QRect(2, top, self.width() - 2, line), last, colour.muted)
