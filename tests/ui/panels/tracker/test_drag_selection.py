import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gorefest_desktop.campaign.people import members
from tests.support.fight import npc
from tests.support.gm import LEFT

CTRL, PLAIN = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def three_pairs(gm):
    gm.new_campaign()
    for name in ("Ape", "Bat", "Cat"):
        gm.desk.do(members.enlist, npc(name, count=2))
    gm.settle()


def selected(gm):
    return [member.name for member in gm.desk.selected()]


def cell(gm, name, shape=None):
    """Its middle, in the window."""
    board = gm.panel("combatants").board
    wanted = (n for n, row in enumerate(board.rows) if row.shape == shape or (not shape and board.can_pick(row)))
    number = next(n for n in wanted if board.rows[n].member.name == name)
    return board.viewport().mapTo(gm.window, board.visualRect(board.index_of(number)).center())


def drag(gm, start, *path, held=PLAIN, release=True):
    """Through the window, so that Qt picks the widget and grabs the mouse as it does for a real one."""
    window = gm.window.windowHandle()
    QTest.mousePress(window, LEFT, held, start)
    for spot in path:
        QTest.mouseMove(window, spot)
    if release:
        QTest.mouseRelease(window, LEFT, held, path[-1])
    gm.settle()


@pytest.mark.parametrize(
    ("path", "covered"),
    [
        (("Ape 1", "Ape 2"), ["Ape 1", "Ape 2"]),
        (("Ape 1", "Cat 1"), ["Ape 1", "Bat 1", "Cat 1"]),
        (("Cat 2", "Bat 1"), ["Bat 1", "Bat 2", "Cat 1", "Cat 2"]),
        (("Ape 1", "Cat 2", "Ape 2"), ["Ape 1", "Ape 2"]),
    ],
)
def test_a_drag_selects_whom_its_box_covers_in_the_order_shown(gm, three_pairs, path, covered):
    gm.select("Cat 2", "Bat 2")
    drag(gm, *(cell(gm, name) for name in path))
    assert selected(gm) == covered
    board = gm.panel("combatants").board
    assert sorted(board.rows[each.row()].member.name for each in board.selectedIndexes()) == covered


def test_ctrl_adds_and_the_next_click_starts_again(gm, three_pairs):
    gm.select("Cat 2")
    drag(gm, cell(gm, "Bat 1"), cell(gm, "Ape 1"), held=CTRL)
    assert selected(gm) == ["Cat 2", "Ape 1", "Bat 1"]
    QTest.mouseMove(gm.window.windowHandle(), cell(gm, "Ape 2"))
    assert selected(gm) == ["Cat 2", "Ape 1", "Bat 1"]
    gm.select("Bat 1")
    assert selected(gm) == ["Bat 1"]


def test_a_drag_may_start_on_a_heading(gm, three_pairs):
    drag(gm, cell(gm, "Bat 1", "heading") - QPoint(20, 0), cell(gm, "Cat 1"))
    assert selected(gm) == ["Bat 1", "Cat 1"]


def test_resting_below_the_cards_scrolls_on_to_the_last_group(gm, qtbot):
    gm.new_campaign()
    names = [f"Gang {letter}" for letter in "ABCDEFGHIJKL"]
    for name in names:
        gm.desk.do(members.enlist, npc(name, count=2))
    area = gm.panel("combatants").board
    qtbot.waitUntil(lambda: area.verticalScrollBar().maximum() > 0)
    start = cell(gm, "Gang A 1")
    below = QPoint(start.x(), area.mapTo(gm.window, area.rect().bottomLeft()).y() + 40)
    drag(gm, start, below, release=False)
    qtbot.waitUntil(lambda: "Gang L 1" in selected(gm), timeout=30_000)
    QTest.mouseRelease(gm.window.windowHandle(), LEFT, PLAIN, below)
    assert selected(gm) == [f"{name} 1" for name in names]
