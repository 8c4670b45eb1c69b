"""The scene's NPCs in one view, however many they are. Their cards grow into the room there is."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QListView, QSizePolicy, QStyle

from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.member_list import MemberList, MemberRow, Shape, command_offer
from gorefest_ui.fonts import varied
from gorefest_ui.panels.tracker import cells
from gorefest_ui.theme import following
from gorefest_ui.widgets.offers import pop_up

_NUDGE_MILLISECONDS = 50
_MOST_STRETCH = 1.2
_ZOOMS = (2.2, 1.9, 1.6, 1.45, 1.3, 1.15, 1.0)
# The least width and the height, in lines of text.
_SIZES: dict[Shape, tuple[float, float]] = {
    "card": (23, 4.7),
    "plate": (11, 3.1),
    "tile": (3.2, 2.05),
    "heading": (999, 1.7),
    "gap": (999, 0.25),
}


class Board(MemberList):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk, 1)
        self._zoom = 1.0
        self.least_height = 0  # at which everyone is in sight
        self._sizes: dict[Shape, QSize] = {}
        self._runs: list[tuple[Shape, int]] = []
        self.setAccessibleName("NPCs in the scene")
        self.setUniformItemSizes(False)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionRectVisible(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._pointer = QPointF()
        self._resting = QTimer(self, interval=_NUDGE_MILLISECONDS)
        self._resting.timeout.connect(self._nudge)
        following(self, self._fit)

    def show_members(self, rows: Sequence[MemberRow]) -> None:
        runs = [(shape, sum(1 for _ in run)) for shape, run in groupby(row.shape for row in rows)]
        if runs != self._runs:
            self._runs = runs
            self._fit()
        super().show_members(rows)

    def size_of(self, row: MemberRow) -> QSize:
        return self._sizes[row.shape]

    def paint_frame(self, painter: QPainter, rect: QRect, row: MemberRow, selected: bool) -> None:
        if self.can_pick(row):
            cells.paint_frame(painter, rect, row, selected)

    def paint_member(self, painter: QPainter, rect: QRect, row: MemberRow) -> None:
        painter.setFont(varied(self.font(), _type_scale(row.shape, self._zoom)))
        cells.paint_cell(painter, rect, self.desk.game, row)

    def selectAll(self) -> None:
        """The group that the keyboard is in."""
        if row := self.current_row():
            self.desk.select(self.desk.state.combatants[row.member.group].members)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        super().mouseMoveEvent(event)
        if self.state() == QListView.State.DragSelectingState and not self._resting.isActive():
            self._resting.start()

    def _nudge(self) -> None:
        """Qt stops scrolling for a drag soon after the pointer comes to rest beyond the edge."""
        if self.state() != QListView.State.DragSelectingState:
            self._resting.stop()
        elif not 0 <= self._pointer.y() < self.viewport().height():
            at, held = self._pointer, Qt.MouseButton.LeftButton
            keys = QApplication.keyboardModifiers()
            super().mouseMoveEvent(QMouseEvent(QEvent.Type.MouseMove, at, at, Qt.MouseButton.NoButton, held, keys))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row, dragged = self._row_at(event.position().toPoint()), self.state() == QListView.State.DragSelectingState
        super().mouseReleaseEvent(event)
        if row and row.shape == "heading" and not dragged and event.button() == Qt.MouseButton.LeftButton:
            self._select_standing(row)
            if event.position().x() > self._sizes["heading"].width() - self._sizes["heading"].height():
                self._offer_group(event.globalPosition().toPoint())

    def _show_menu(self, at: QPoint) -> None:
        if (row := self._row_at(at)) and row.shape == "heading":
            self._select_standing(row)
            self._offer_group(self.viewport().mapToGlobal(at))
        else:
            super()._show_menu(at)

    def _offer_group(self, at: QPoint) -> None:
        pop_up(self, [command_offer(self.desk, each) for each in ("edit-group", "remove")], at)

    def _row_at(self, point: QPoint) -> MemberRow | None:
        index = self.indexAt(point)
        return self.rows[index.row()] if index.isValid() else None

    def _select_standing(self, row: MemberRow) -> None:
        state, kept = self.desk.state, self.desk.selection if self._adding else ()
        self.desk.select(
            [*kept, *(m.id for m in state.standing(row.member.group) or state.members_of(row.member.group))]
        )

    def _fit(self) -> None:
        """The largest zoom at which everyone is in sight."""
        room = self.maximumViewportSize()
        width = room.width() - self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent, None, self) - 1
        self.least_height = self._dealt(width, 1, in_fives=True)[2]
        for zoom, in_fives in (*((each, True) for each in _ZOOMS), (1, False)):
            columns, heights, needed = self._dealt(width, zoom, in_fives=in_fives)
            if needed <= room.height():
                break
        stretch = max(1, min(_MOST_STRETCH, room.height() / max(1, needed)))
        heights["tile"] = int(heights["tile"] * stretch)
        sizes = {shape: QSize(max(1, width // columns[shape]), heights[shape]) for shape in _SIZES}
        self._zoom, self._sizes = zoom, sizes
        self.scheduleDelayedItemsLayout()

    def _dealt(self, width: int, zoom: float, *, in_fives: bool) -> tuple[dict[Shape, int], dict[Shape, int], int]:
        """Each shape's columns and height, and the height of them all."""
        columns = {shape: self._columns(shape, width, zoom, in_fives) for shape in _SIZES}
        heights = {shape: round(self._line(shape, zoom) * _SIZES[shape][1]) for shape in _SIZES}
        return columns, heights, sum(-(-count // columns[shape]) * heights[shape] for shape, count in self._runs)

    def _line(self, shape: Shape, zoom: float) -> float:
        return self.fontMetrics().height() * (
            zoom if shape == "tile" else 1 + (zoom - 1) * 0.7 if shape == "card" else _type_scale(shape, zoom)
        )

    def _columns(self, shape: Shape, width: int, zoom: float, in_fives: bool) -> int:
        """Tiles go in fives, to be counted at a glance. The others widen to fill a line that they leave short."""
        columns = max(1, int(width / (self._line(shape, zoom) * _SIZES[shape][0])))
        longest = max((count for each, count in self._runs if each == shape), default=1)
        if shape == "tile":
            return columns // 5 * 5 if in_fives and 5 < columns < longest else columns
        return min(columns, max(longest, 2 if shape == "plate" else 1))


def _type_scale(shape: Shape, zoom: float) -> float:
    """Words grow more slowly than their boxes."""
    return 1 + (zoom - 1) * (0.8 if shape == "tile" else 0.4)
