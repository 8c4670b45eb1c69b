"""The docks, and where each workspace puts them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDockWidget, QMainWindow

from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.game_ui import PanelSpec
from gorefest_ui.shell.shared_panels import SHARED_PANELS
from gorefest_ui.widgets.kit import scroller
from gorefest_ui.widgets.view import View

ACROSS, DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


class Slot(NamedTuple):
    """A place for a stack of tabbed docks, with its share of the window in percent."""

    name: str
    width: int
    height: int


class Split(NamedTuple):
    direction: Qt.Orientation
    parts: tuple[Any, ...]  # slots and splits


WORKSPACES = {
    "prep": Split(
        ACROSS,
        (
            Slot("left", 23, 100),
            Split(DOWN, (Slot("centre", 47, 66), Slot("under-centre", 47, 34))),
            Split(DOWN, (Slot("right", 30, 66), Slot("under-right", 30, 34))),
        ),
    ),
    "play": Split(
        ACROSS,
        (
            Split(
                DOWN,
                (
                    Split(ACROSS, (Slot("left", 17, 65), Slot("centre", 49, 65))),
                    Split(ACROSS, (Slot("under-left", 39, 35), Slot("under-centre", 27, 35))),
                ),
            ),
            Slot("right", 34, 100),
        ),
    ),
}


class Dock(QDockWidget):
    """Builds its panel when first seen, and redraws it only while in view. A panel that does not fit scrolls."""

    def __init__(self, spec: PanelSpec[Any], desk: AnyDesk, window: QMainWindow) -> None:
        super().__init__(spec.title, window)
        self.setObjectName(spec.id)
        self.spec = spec
        self.in_view = False
        self._desk = desk
        self._panel: View | None = None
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
        return self._panel

    def refresh(self) -> None:
        if self.in_view:
            self.panel.refresh()

    def _seen(self, visible: bool) -> None:
        self.in_view = visible
        self.refresh()


def arrange(window: QMainWindow, docks: Sequence[Dock], workspace: str) -> None:
    """Lay out a workspace as it comes."""
    stacks: dict[str, list[Dock]] = {}
    for dock in docks:
        dock.setFloating(False)
        window.removeDockWidget(dock)
        stacks.setdefault(getattr(dock.spec, workspace), []).append(dock)
    # A game's own panel leads on the right, and waits behind a shared one in the middle.
    stacks.get("centre", []).sort(key=lambda dock: dock.spec not in SHARED_PANELS)

    def slots(node: Split | Slot) -> Iterator[Slot]:
        if isinstance(node, Split):
            for part in node.parts:
                yield from slots(part)
        elif node.name in stacks:
            yield node

    def first(node: Split | Slot) -> Dock:
        return stacks[next(slots(node)).name][0]

    def split(node: Split | Slot) -> None:
        if isinstance(node, Split):
            parts = [part for part in node.parts if any(slots(part))]
            for before, after in pairwise(parts):
                window.splitDockWidget(first(before), first(after), node.direction)
            for part in parts:
                split(part)

    root = WORKSPACES[workspace]
    used = list(slots(root))
    window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, first(root))
    split(root)
    for slot in used:
        front, *behind = stacks[slot.name]
        for dock in behind:
            window.tabifyDockWidget(front, dock)
    for dock in stacks.get("", []):
        # Closed here, but with a home to open into.
        window.tabifyDockWidget(stacks["right"][0], dock)
        dock.hide()
    for slot in used:
        for dock in stacks[slot.name]:
            dock.show()
        first(slot).raise_()
    fronts = [first(slot) for slot in used]
    window.resizeDocks(fronts, [window.width() * slot.width // 100 for slot in used], ACROSS)
    window.resizeDocks(fronts, [window.height() * slot.height // 100 for slot in used], DOWN)


def rescue_stranded(window: QMainWindow, docks: Sequence[Dock]) -> None:
    """Bring back floating docks whose screen has gone."""
    for dock in docks:
        if dock.isFloating() and QGuiApplication.screenAt(dock.frameGeometry().center()) is None:
            dock.move(window.screen().availableGeometry().center() - dock.rect().center())
