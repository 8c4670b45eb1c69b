"""A whole stack of tabs, dragged out of the window."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from tests.support.gm import LEFT


def drag_out(dock):
    """Ctrl keeps it from docking again."""
    start, none = dock.mapToGlobal(QPoint(20, 8)), Qt.MouseButton.NoButton
    moves = ((QEvent.Type.MouseMove, step, none, LEFT) for step in range(1, 6))
    steps = ((QEvent.Type.MouseButtonPress, 0, LEFT, LEFT), *moves, (QEvent.Type.MouseButtonRelease, 5, LEFT, none))
    for kind, step, button, held in steps:
        at, target = (start + QPoint(-40, 30) * step).toPointF(), dock.mouseGrabber() or dock
        event = QMouseEvent(kind, target.mapFromGlobal(at), at, button, held, Qt.KeyboardModifier.ControlModifier)
        QApplication.sendEvent(target, event)
        QApplication.processEvents()


@pytest.mark.parametrize("change", ["restart", "campaign", "workspace"])
def test_it_is_still_there_and_live_after(gm, change):
    docks = gm.window.docks
    gm.window.tabifyDockWidget(docks["odds"], docks["combatants"])
    gm.panel("combatants")
    docks["combatants"].raise_()
    gm.settle()
    drag_out(docks["combatants"])
    if change == "restart":
        gm.restart()
    elif change == "campaign":
        gm.new_campaign("fang")
        gm.new_campaign(sample=True)
    else:
        gm.command("workspace-prep")
        gm.command("workspace-play")
    docks = gm.window.docks
    assert docks["combatants"].window() is docks["odds"].window() is not gm.window
    assert (docks["combatants"].in_view, docks["odds"].in_view) == (True, False)
