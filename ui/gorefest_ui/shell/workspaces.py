"""Where each workspace puts the docks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QMainWindow

from gorefest_ui.shell.docks import Dock
from gorefest_ui.shell.shared_panels import SHARED_PANELS

ACROSS, DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


_LAYOUT_VERSION = 1  # raising it would throw away every GM’s layouts
_ROOMY_LINES = 78  # a window at least so many lines of text wide has width to spare


class Slot(NamedTuple):
    """A place for a stack of tabbed docks, with its share of the window in percent."""

    name: str
    width: int
    height: int
    most_lines: int = 999  # of text: on a large screen, what lies under it gets the rest
    roomy_extra: int = 0  # added to its width in a window with some to spare


class Split(NamedTuple):
    direction: Qt.Orientation
    parts: tuple[Any, ...]  # slots and splits


WORKSPACES = {
    "prep": Split(
        ACROSS,
        (
            Slot("left", 24, 100),
            Split(DOWN, (Slot("centre", 46, 64), Slot("under-centre", 46, 36))),
            Split(DOWN, (Slot("right", 30, 70), Slot("under-right", 30, 30))),
        ),
    ),
    "play": Split(
        ACROSS,
        (
            Split(DOWN, (Slot("left", 18, 48, roomy_extra=3), Slot("under-left", 18, 52, roomy_extra=3))),
            Split(DOWN, (Slot("centre", 47, 74, roomy_extra=-3), Slot("under-centre", 47, 26, roomy_extra=-3))),
            Split(DOWN, (Slot("right", 35, 74, 33), Slot("under-right", 35, 26))),
        ),
    ),
}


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
        _give_a_home(window, dock, docks, workspace)
        dock.hide()
    for slot in used:
        for dock in stacks[slot.name]:
            dock.show()
        first(slot).raise_()
    fronts = [first(slot) for slot in used]
    line = QFontMetrics(QApplication.font()).height()
    roomy = window.width() >= _ROOMY_LINES * line
    widths = [window.width() * (slot.width + roomy * slot.roomy_extra) // 100 for slot in used]
    window.resizeDocks(fronts, widths, ACROSS)
    heights = {slot.name: window.height() * slot.height // 100 for slot in used}
    for slot in used:
        spare = max(0, heights[slot.name] - slot.most_lines * line)
        heights[slot.name] -= spare
        heights[f"under-{slot.name}"] = heights.get(f"under-{slot.name}", 0) + spare
    window.resizeDocks(fronts, [heights[slot.name] for slot in used], DOWN)


def restore(window: QMainWindow, docks: Sequence[Dock], workspace: str, stored: QByteArray) -> bool:
    """Lay out a workspace as it was left. A panel newer than the layout joins its usual neighbours."""
    known, fronts = bytes(stored.data()), []
    if _as_stored("notebook") not in known and all(dock.spec.id != "henshin" for dock in docks):
        # In version 1.0 only Gore Fest had a Night panel, and Qt left a stray place for it in other games' layouts.
        known = known.replace(_as_stored("night"), _as_stored("stray"))
    if not window.restoreState(known, _LAYOUT_VERSION):
        return False
    for dock in docks:
        if _as_stored(dock.objectName()) not in known:
            host = _give_a_home(window, dock, [each for each in docks if each is not dock], workspace)
            dock.setVisible(bool(getattr(dock.spec, workspace)))
            fronts.append(host or dock)
    if fronts and (layout := window.layout()):
        layout.activate()  # a window not yet shown has no tabs to raise until then
    for dock in fronts:
        dock.raise_()
    return True


def _as_stored(panel_id: str) -> bytes:
    """As QDataStream writes a string."""
    name = panel_id.encode("utf-16-be")
    return len(name).to_bytes(4) + name


def remembered(window: QMainWindow) -> QByteArray:
    return window.saveState(_LAYOUT_VERSION)


def _give_a_home(window: QMainWindow, dock: Dock, docks: Sequence[Dock], workspace: str) -> Dock | None:
    """Tab it with whatever has its slot. One that is closed here opens on the right, unless it needs the middle."""
    slot = getattr(dock.spec, workspace) or ("centre" if "centre" in (dock.spec.play, dock.spec.prep) else "right")
    docked = [each for each in docks if window.dockWidgetArea(each) != Qt.DockWidgetArea.NoDockWidgetArea]
    hosts = [
        each
        for wanted in (slot, "right")
        for each in docked
        if getattr(each.spec, workspace) == wanted and not each.isFloating()
    ]
    above = [each for each in docked if f"under-{getattr(each.spec, workspace)}" == slot and not each.isFloating()]
    if above and not any(getattr(each.spec, workspace) == slot for each in hosts):
        window.splitDockWidget(above[0], dock, DOWN)
        dock.show()
        window.resizeDocks([above[0], dock], [window.height() // 2, window.height() // 5], DOWN)
        return None
    if not hosts:
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        return None
    window.tabifyDockWidget(hosts[0], dock)
    return hosts[0]
