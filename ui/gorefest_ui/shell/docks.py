"""A panel's dock, and the title or tab by which it is moved."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtWidgets import QDockWidget, QFrame, QMainWindow, QTabBar, QWidget

from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.game_ui import PanelSpec
from gorefest_ui.widgets.kit import MARGIN, button, label, row, scroller
from gorefest_ui.widgets.offers import Offer, below, pop_up
from gorefest_ui.widgets.view import View


class DockTitle(QFrame):
    """Its whole width is the handle. Under a tab, which says the same, only the panel's own corner is left."""

    def __init__(self, dock: "Dock") -> None:
        super().__init__()
        self._corner: QWidget | None = None
        self._caption = label(dock.spec.title, "caption")
        self.more = button("", lambda: dock.offer_moves(below(self.more)), "dots-vertical", role="flat")
        self.more.setAccessibleName(f"Move or close the {dock.spec.title} panel")
        self._row = row(self._caption, None, self.more, on=self, gap=MARGIN)
        self._tabbed = False
        self._arrange()

    def hold(self, corner: QWidget) -> None:
        self._corner = corner
        self._row.setStretch(1, 0)
        self._row.insertWidget(2, corner, 1)
        self._arrange()

    def set_tabbed(self, tabbed: bool) -> None:
        if tabbed != self._tabbed:
            self._tabbed = tabbed
            self._arrange()
            if (dock := self.parentWidget()) and (layout := dock.layout()):
                layout.invalidate()

    def _arrange(self) -> None:
        self._caption.setVisible(not self._tabbed)
        self.more.setVisible(not self._tabbed)
        self._row.setContentsMargins(MARGIN, 2, 2, 2)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, 0) if self._tabbed and not self._corner else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())


class Dock(QDockWidget):
    """Builds its panel when first seen, and redraws it only while in view. A panel that is too tall scrolls."""

    def __init__(self, spec: PanelSpec[Any], desk: AnyDesk, window: QMainWindow) -> None:
        super().__init__(spec.title, window)
        self.setObjectName(spec.id)
        self.spec = spec
        self.in_view = False
        self._desk = desk
        self._panel: View | None = None
        self.title = DockTitle(self)
        self.setTitleBarWidget(self.title)
        self.area = scroller()
        self.setWidget(self.area)
        self.visibilityChanged.connect(self._seen)
        self.topLevelChanged.connect(lambda: self.style().polish(self))  # a floating one has a border

    @property
    def panel(self) -> View:
        if self._panel is None:
            self._panel = self.spec.build(self._desk)
            self._panel.refresh()
            self.area.setWidget(self._panel)
            if self._panel.corner:
                self.title.hold(self._panel.corner)
        return self._panel

    def refresh(self) -> None:
        if self.in_view:
            self.panel.refresh()

    def offer_moves(self, at: QPoint) -> None:
        floating = self.isFloating()
        move = Offer("Put back in the window" if floating else "Float", partial(self.setFloating, not floating))
        pop_up(self.window(), [move, Offer(f"Close {self.spec.title}", self.close)], at)

    def _seen(self, visible: bool) -> None:
        self.in_view = visible
        self.refresh()


class DockDresser(QObject):
    """Qt makes and drops the tab bars itself, so they and the titles are seen to after each move."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._docks: list[Dock] = []
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self.dress)

    def watch(self, docks: list[Dock]) -> None:
        self._docks = docks
        for dock in docks:
            for signal in (dock.dockLocationChanged, dock.topLevelChanged, dock.visibilityChanged):
                signal.connect(self._moved)  # a method, so that it is cut off when a floating dock outlives this

    def _moved(self) -> None:
        self._soon.start()

    def dress(self) -> None:
        for tabs in self._window.findChildren(QTabBar):
            if isinstance(holder := tabs.parent(), QMainWindow) or (
                holder and holder.inherits("QDockWidgetGroupWindow")
            ):
                tabs.setElideMode(Qt.TextElideMode.ElideNone)  # with large text they scroll instead
                tabs.setAccessibleName("Panels")
                tabs.installEventFilter(self)
        for dock in self._docks:
            neighbours = self._tabbed_with(dock)
            dock.title.set_tabbed(not dock.isFloating() and any(e is not dock and not e.isHidden() for e in neighbours))

    def _tabbed_with(self, dock: Dock) -> Sequence[QDockWidget]:
        """Never by `parentWidget` or `findChildren` on a floating group, which Qt makes and drops at will.

        PySide would take the group for the dock's owner, and treat parts of the panel as deleted along with it.
        """
        if dock.window() is self._window:
            return self._window.tabifiedDockWidgets(dock)
        return [each for each in self._docks if each.window() is dock.window()]

    def rescue_stranded(self) -> None:
        """Bring back floating docks whose screen has gone."""
        for floating in {dock.window() for dock in self._docks} - {self._window}:
            if QGuiApplication.screenAt(floating.frameGeometry().center()) is None:
                floating.move(self._window.screen().availableGeometry().center() - floating.rect().center())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QContextMenuEvent) and isinstance(watched, QTabBar):
            number = watched.tabAt(event.pos())
            title = watched.tabText(number if number >= 0 else watched.currentIndex())
            next(dock for dock in self._docks if dock.spec.title == title).offer_moves(event.globalPos())
            return True
        return False
