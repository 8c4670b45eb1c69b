"""A panel's dock, and the title or tab by which it is moved."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QFrame, QMainWindow, QTabBar, QWidget

from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.game_ui import PanelSpec
from gorefest_ui.theme import colours
from gorefest_ui.widgets.kit import MARGIN, button, label, row, scroller, sized
from gorefest_ui.widgets.offers import Offer, below, pop_up
from gorefest_ui.widgets.view import View

_LEFT = Qt.MouseButton.LeftButton
_USUAL_LINES = QSize(27, 27)  # of a panel that floats
_LEAST_LETTERS = 22
_LEAST_CORNER = 12  # lines wide, beside tabs


class DockTitle(QFrame):
    """Its whole width is the handle. Under a tab, which says the same, only the panel's own corner is left,
    and that goes up beside the tabs if it fits there.
    """

    def __init__(self, dock: "Dock") -> None:
        super().__init__()
        self._corner: QWidget | None = None
        self._caption = label(dock.spec.title, "caption")
        self.more = button("", lambda: dock.offer_moves(below(self.more)), "dots-vertical", role="flat")
        self.more.setAccessibleName(f"Move or close the {dock.spec.title} panel")
        self._row = row(self._caption, None, self.more, on=self, gap=MARGIN)
        self._tabbed = self._lent = False
        self._arrange()

    def hold(self, corner: QWidget) -> None:
        self._corner = corner
        self._row.setStretch(1, 0)
        self._row.insertWidget(2, corner, 1)
        self._arrange()

    def place_corner(self, tabs: QTabBar | None) -> None:
        """Qt makes and drops its tab bars, so a corner beside the tabs is the window's child and not theirs."""
        if (corner := self._corner) is None:
            return
        room = QRect()
        if tabs:
            room = tabs.geometry().adjusted(tabs.tabRect(tabs.count() - 1).right() + MARGIN, 0, -2, 0)
        lend = room.width() >= max(corner.sizeHint().width(), _LEAST_CORNER * self.fontMetrics().height())
        if lend != self._lent:
            self._lent, focus = lend, QApplication.focusWidget()
            if lend and tabs:
                corner.setParent(tabs.parentWidget())
                self.destroyed.connect(corner.deleteLater)
            else:
                self._row.insertWidget(2, corner, 1)
                corner.show()
            if focus and corner.isAncestorOf(focus):  # a new parent takes it away
                corner.show()
                focus.setFocus()
            self._arrange()
        if lend:
            corner.setGeometry(room)
            corner.raise_()

    def show_corner(self, in_view: bool) -> None:
        if self._corner and self._lent:
            self._corner.setVisible(in_view)

    def set_tabbed(self, tabbed: bool) -> None:
        if tabbed != self._tabbed:
            self._tabbed = tabbed
            self._arrange()

    def _arrange(self) -> None:
        self._caption.setVisible(not self._tabbed)
        self.more.setVisible(not self._tabbed)
        self._row.setContentsMargins(MARGIN, 2, 2, 2)
        self.updateGeometry()
        if (dock := self.parentWidget()) and (layout := dock.layout()):
            layout.invalidate()

    def sizeHint(self) -> QSize:
        return QSize(0, 0) if self._tabbed and (self._lent or not self._corner) else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())


class Dock(QDockWidget):
    """Builds its panel when first seen, and redraws it only while in view. A panel that is too tall scrolls."""

    def __init__(self, spec: PanelSpec[Any], desk: AnyDesk, window: QMainWindow) -> None:
        super().__init__(spec.title, window)
        self.setObjectName(spec.id)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)  # or, afloat, it hides behind another app
        self.spec = spec
        self.in_view = False
        self._desk = desk
        self._panel: View | None = None
        self._title: DockTitle | None = None
        self._tabbed = False
        self._heights: dict[Dock, int] = {}  # of those in view, when this one was last floated from its menu
        self.area = sized(scroller(), letters=_LEAST_LETTERS, lines=3, least=True)
        self.setWidget(self.area)
        self.visibilityChanged.connect(self._seen)
        self.topLevelChanged.connect(self._frame)

    @property
    def title(self) -> DockTitle:
        """Made with the panel, since most docks are out of sight at the start."""
        if self._title is None:
            self._title = DockTitle(self)
            self._title.set_tabbed(self._tabbed)
            self.setTitleBarWidget(self._title)
        return self._title

    def set_tabbed(self, tabbed: bool, tabs: QTabBar | None = None) -> None:
        self._tabbed = tabbed
        if self._title:
            self._title.set_tabbed(tabbed)
            self._title.place_corner(tabs if tabbed else None)
            self._title.show_corner(self.isVisible() and self.geometry().right() >= 0)

    @property
    def panel(self) -> View:
        title = self.title  # first: giving one to a floating dock shows it again, which asks for the panel
        if self._panel is None:
            self._panel = self.spec.build(self._desk)
            self._panel.refresh()
            self.area.setWidget(self._panel)
            if self._panel.corner:
                title.hold(self._panel.corner)
        return self._panel

    @property
    def is_docked_in_view(self) -> bool:
        return self.in_view and not self.isFloating()

    def refresh(self) -> None:
        if self.in_view:
            self.panel.refresh()

    def offer_moves(self, at: QPoint) -> None:
        floating = self.isFloating()
        move = Offer(
            "Put back in the window" if floating else "Float",
            self._put_back if floating else self._float,
        )
        pop_up(self.window(), [move, Offer(f"Close {self.spec.title}", self.close)], at)

    def pick_up(self, pointer: QPointF) -> None:
        """Go on with a drag of its tab as if its title had been pressed.

        Qt's own GroupedDragging would do this, but the floating groups that come with it crash PySide.
        """
        self.set_tabbed(False)
        if layout := self.layout():
            layout.activate()
        grip = self.mapToGlobal(QPointF(self.title.geometry().topLeft() + QPoint(3 * MARGIN, MARGIN)))
        _send_mouse(self, QEvent.Type.MouseButtonPress, grip)
        for at in (grip + QPointF(0, 2 * QApplication.startDragDistance()), pointer):
            _send_mouse(self, QEvent.Type.MouseMove, at)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.isFloating():
            with QPainter(self) as painter:
                painter.setPen(colours().muted)
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def _float(self) -> None:
        """In the middle of the window. One that has never been in view has no size or place of its own."""
        place = QRect(QPoint(), self.size().expandedTo(_USUAL_LINES * self.fontMetrics().height()))
        place.moveCenter(self.window().geometry().center())
        self._heights = {each: each.height() for each in self.window().findChildren(Dock) if each.is_docked_in_view}
        self.setFloating(True)
        self.setGeometry(place)
        self.show()
        self._seen(True)  # Qt judged by where it lay as a hidden tab

    def _put_back(self) -> None:
        self.setFloating(False)
        heights = {each: height for each, height in self._heights.items() if each is self or each.is_docked_in_view}
        if self in heights and isinstance(window := self.parentWidget(), QMainWindow):  # its neighbours have spread
            window.resizeDocks(list(heights), list(heights.values()), Qt.Orientation.Vertical)

    def _frame(self, floating: bool) -> None:
        edge = 3 * floating
        self.setContentsMargins(edge, edge, edge, edge)

    def _seen(self, visible: bool) -> None:
        self.in_view = visible
        if self._title:
            self._title.show_corner(visible)
        # A tab that goes behind another is only moved out of sight, and would go on taking what is typed.
        covered = not visible and self.isVisible() and not self.window().isMinimized()
        if covered and (focus := QApplication.focusWidget()) and self.isAncestorOf(focus):
            self.window().setFocus()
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
        bars: dict[str, QTabBar] = {}
        for tabs in self._window.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if not tabs.accessibleName():  # doing it again would have the window lay out every dock
                tabs.setElideMode(Qt.TextElideMode.ElideNone)  # with large text they scroll instead
                tabs.setAccessibleName("Panels")
                tabs.installEventFilter(self)
            if tabs.isVisible() and tabs.geometry().right() >= 0:
                bars |= {tabs.tabText(number): tabs for number in range(tabs.count())}
        for dock in self._docks:
            neighbours = () if dock.isFloating() else self._window.tabifiedDockWidgets(dock)
            dock.set_tabbed(any(not each.isHidden() for each in neighbours), bars.get(dock.spec.title))

    def lift_floating(self) -> None:
        """One that was shown before the window, as at a start, is not kept above it by the window manager."""
        for floating in [each for each in self._docks if each.isFloating() and each.isVisible()]:
            place = floating.geometry()
            floating.hide()
            floating.setGeometry(place)
            floating.show()

    def rescue_stranded(self) -> None:
        """Bring back floating docks whose screen has gone."""
        for floating in filter(Dock.isFloating, self._docks):
            if QGuiApplication.screenAt(floating.frameGeometry().center()) is None:
                floating.move(self._window.screen().availableGeometry().center() - floating.rect().center())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, QTabBar):
            return False
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._moved()
        if isinstance(event, QContextMenuEvent):
            number = watched.tabAt(event.pos())
            self._dock_on(watched, number if number >= 0 else watched.currentIndex()).offer_moves(event.globalPos())
            return True
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseMove and event.buttons() & _LEFT:
            reach = 2 * QApplication.startDragDistance()
            if not watched.rect().adjusted(-reach, -reach, reach, reach).contains(event.position().toPoint()):
                _send_mouse(watched, QEvent.Type.MouseButtonRelease, event.globalPosition())
                self._dock_on(watched, watched.currentIndex()).pick_up(event.globalPosition())
                return True
        return False

    def _dock_on(self, tabs: QTabBar, number: int) -> Dock:
        return next(dock for dock in self._docks if dock.spec.title == tabs.tabText(number))


def _send_mouse(target: QWidget, kind: QEvent.Type, at: QPointF) -> None:
    none = Qt.MouseButton.NoButton
    button, held = (
        none if kind == QEvent.Type.MouseMove else _LEFT,
        none if kind == QEvent.Type.MouseButtonRelease else _LEFT,
    )
    event = QMouseEvent(kind, target.mapFromGlobal(at), at, button, held, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(target, event)
