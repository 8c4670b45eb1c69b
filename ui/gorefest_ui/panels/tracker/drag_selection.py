"""Selecting with a box that is dragged across the cards of several groups."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.member_list import ADDING
from gorefest_ui.panels.tracker.member_grid import MemberGrid

_TICK_MILLISECONDS = 30
_FASTEST_SCROLL = 40  # pixels a tick
_LEFT = Qt.MouseButton.LeftButton


class _Press(NamedTuple):
    spot: QPoint  # among the cards, so that it scrolls with them
    grid: MemberGrid | None  # None on a heading or between cards
    kept: tuple[str, ...]


class DragSelection(QObject):
    """A grid handles a drag within itself. This takes over once the box reaches another grid, or the panel scrolls."""

    def __init__(
        self, desk: AnyDesk, area: QScrollArea, holder: QWidget, grids: Callable[[], Iterable[MemberGrid]]
    ) -> None:
        super().__init__(area)
        self._desk, self._area, self._holder, self._grids = desk, area, holder, grids
        self._press: _Press | None = None
        self._pointer = QPoint()  # on the screen
        self._taken_over = False
        self._timer = QTimer(self, interval=_TICK_MILLISECONDS)
        self._timer.timeout.connect(self._scroll)
        holder.installEventFilter(self)

    @property
    def under_way(self) -> bool:
        return self._timer.isActive()

    def watch(self, grid: MemberGrid) -> None:
        grid.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:  # a hidden grid never hears the button go up
            self._finish()
        if not isinstance(event, QMouseEvent):
            return False
        self._pointer = event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseButtonPress and event.button() == _LEFT:
            self._finish()
            grid = watched.parent()
            kept = self._desk.selection if event.modifiers() & ADDING else ()
            spot = self._holder.mapFromGlobal(self._pointer)
            self._press = _Press(spot, grid if isinstance(grid, MemberGrid) else None, kept)
            return watched is self._holder
        if self._press is None:
            return False
        if not event.buttons() & _LEFT:
            return self._finish()
        if event.type() == QEvent.Type.MouseMove:
            if not self.under_way:
                self._timer.start()
            self._select(self._press)
        return self._taken_over

    def _finish(self) -> bool:
        """Whether the drag had been taken over. If so its grid must not see the release, which reselects."""
        press, taken_over = self._press, self._taken_over
        self._press, self._taken_over = None, False
        self._timer.stop()
        if taken_over and press and press.grid:
            press.grid.setState(MemberGrid.State.NoState)
        return taken_over

    def _scroll(self) -> None:
        """Go on scrolling while the pointer rests above or below the cards."""
        view, bar = self._area.viewport(), self._area.verticalScrollBar()
        y, before = view.mapFromGlobal(self._pointer).y(), bar.value()
        beyond = min(y, 0) + max(y - view.height(), 0)
        bar.setValue(before + max(-_FASTEST_SCROLL, min(beyond, _FASTEST_SCROLL)))
        if self._press and bar.value() != before:
            self._taken_over = True
            self._select(self._press)

    def _select(self, press: _Press) -> None:
        view = self._area.viewport()
        pointer = view.mapFromGlobal(self._pointer)
        pointer.setY(max(0, min(pointer.y(), view.height() - 1)))  # nobody is selected unseen
        box = QRect.span(press.spot, self._holder.mapFrom(view, pointer))
        covered = {
            grid: grid.covered(box.translated(-grid.viewport().mapTo(self._holder, QPoint()))) for grid in self._grids()
        }
        self._taken_over |= any(members for grid, members in covered.items() if grid is not press.grid)
        if self._taken_over:
            kept = (each for each in press.kept if each in self._desk.state.members)
            self._desk.select([*kept, *(each for members in covered.values() for each in members)])
