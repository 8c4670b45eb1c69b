import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_ui.shell.roll_box.drop_down import RollList
from tests.support.gm import LEFT


def box(gm):
    return gm.window.toolbar.roll_box


def note(gm):
    """The text under the box and its look, if it is in view."""
    shown = box(gm).note
    return (shown.text.text(), shown.text.property("role")) if shown and shown.height() else None


def enter(gm, *lines):
    for line in lines:
        gm.press("/")
        gm.type(line)
        gm.press("Return")


def drop(gm):
    gm.click(box(gm).findChild(QToolButton))
    assert QApplication.activePopupWidget() is box(gm).drop_down
    return box(gm).drop_down


def click_row(gm, rolls, number, *, cross=False):
    cell = rolls.visualRect(rolls.index_of(number))
    QTest.mouseClick(rolls.viewport(), LEFT, pos=(rolls.cross(cell) if cross else cell).center())
    gm.settle()


def names(gm):
    return [each.name for each in gm.state.named_rolls]


def test_a_roll_shows_each_die_and_gives_the_keyboard_back(gm):
    gm.script(2, 5, 6)
    enter(gm, "3d6+2")
    assert gm.notice == "3d6+2 = 15   3d6 [2, 5, 6] + 2"
    assert (box(gm).hasFocus(), note(gm)) == (False, None)


def test_a_chat_command_works_though_its_slash_opens_the_box(gm):
    gm.script(3, 4)
    gm.type("/roll 2d6")
    gm.press("Return")
    assert gm.notice.startswith("2d6 = 7")


def test_the_reading_follows_the_typing(gm):
    gm.press("/")
    gm.type("3d6+")
    assert note(gm) == ("Expected a number or a die but found the end (at character 5).", "muted")
    gm.type("2")
    assert note(gm) == ("5 to 20, average 12.50", "plain")
    gm.fill(box(gm), "1000d1000")
    assert note(gm) == ("1000 to 1000000", "plain")
    gm.click(box(gm).note.text)
    assert note(gm) is None
    gm.press("Backspace")
    assert note(gm)[0] == "1000 to 100000"
    gm.press("Esc")
    assert note(gm) is None


def test_a_bad_line_stays_with_its_message_and_the_cursor_at_the_fault(gm):
    before = gm.state
    gm.press("/")
    gm.fill(box(gm), "🔥 hit = 2d6 + ?1")
    gm.press("Return")
    assert note(gm) == ('"?" is not dice notation (at character 15).', "error")
    assert gm.state is before
    gm.press("Del")
    assert (box(gm).text(), note(gm)[1]) == ("🔥 hit = 2d6 + 1", "plain")


def test_x_multiplies_and_the_box_says_so(gm):
    gm.script(1, 2, 3, 4, 10)
    gm.press("/")
    gm.type("5d10x10")
    assert "write 5d10!" in note(gm)[0]
    gm.press("Return")
    assert gm.notice.startswith("5d10x10 = 200")
    assert gm.notice.endswith('Here "x" multiplies. For exploding dice, write 5d10!')


def test_up_and_down_walk_the_history_and_return_to_the_draft(gm):
    enter(gm, "d4", "zap = d6", "d4", "d8")
    gm.press("/", "Up")
    assert box(gm).text() == "d4"
    gm.fill(box(gm), "2d")
    seen = []
    for key in ("Up", "Up", "Up", "Up", "Down", "Down", "Down"):
        gm.press(key)
        seen.append(box(gm).text())
    assert seen == ["d8", "d4", "zap", "zap", "d4", "d8", "2d"]


def test_a_name_is_completed_and_backspace_declines(gm):
    enter(gm, "fireball = 8d6")
    gm.press("/")
    gm.type("fi")
    assert (box(gm).text(), box(gm).selectedText()) == ("fireball", "reball")
    assert note(gm)[0] == "fireball = 8d6\n8 to 48, average 28"
    gm.press("Backspace")
    assert box(gm).text() == "fi"
    gm.type("r")
    gm.press("Tab")
    assert (box(gm).text(), box(gm).selectedText(), box(gm).hasFocus()) == ("fireball", "", True)
    gm.press("Esc")
    gm.script(*[2] * 8)
    enter(gm, "f")
    assert gm.notice.startswith("fireball: 8d6 = 16")
    enter(gm, "fire = d4")
    assert names(gm) == ["fire", "fireball"]


def test_the_list_shows_results_and_rolls_again_on_a_click(gm):
    gm.script(3, 17, 5)
    enter(gm, "zap = d4", "d20")
    recent = drop(gm).recent
    assert [(row.name, row.expression, row.total) for row in recent.rows] == [("", "d20", "17"), ("zap", "d4", "3")]
    click_row(gm, recent, 0)
    assert gm.notice.startswith("d20 = 5")
    assert (QApplication.activePopupWidget(), box(gm).hasFocus()) == (None, False)


def test_the_list_is_worked_by_key(gm):
    enter(gm, "axe = d8", "zap = d4", "d20")
    gm.script(11)
    gm.press("/", "Down", "Down", "Del")
    assert names(gm) == ["axe"]
    gm.press("Del", "Return")
    assert (names(gm), gm.log[-1]) == (["axe"], "d20 = 11   d20 [11]")
    gm.press("/", "Down", "Esc")
    assert (QApplication.activePopupWidget(), box(gm).hasFocus()) == (None, True)
    before = gm.state
    gm.press("Down")
    gm.type("n1")
    assert (box(gm).text(), gm.state) == ("n1", before)


def test_a_name_is_forgotten_with_its_cross_and_that_undoes(gm):
    enter(gm, "<b>R&D</b> = d6")
    assert box(gm).note.text.textFormat() == Qt.TextFormat.PlainText
    named = drop(gm).named
    assert "&lt;b&gt;R&amp;D" in named.index_of(0).data(Qt.ItemDataRole.ToolTipRole)
    click_row(gm, named, 0, cross=True)
    assert (names(gm), named.isVisible(), len(gm.state.recent_rolls)) == ([], False, 1)
    gm.press("Ctrl+Z")
    assert (names(gm), named.isVisible()) == (["<b>R&D</b>"], True)
    gm.press("Esc")


@pytest.mark.parametrize("game", GAME_TITLES)
def test_names_and_history_undo_and_survive_a_restart_and_the_toolbar_fits(gm, game):
    gm.new_campaign(game, sample=True)
    height = gm.window.toolbar.height()
    enter(gm, "huge = d2*" + "9" * 40, "axe = d8")
    gm.press("Ctrl+Z")
    kept = gm.state.named_rolls, gm.state.recent_rolls
    assert (names(gm), len(kept[1])) == (["huge"], 1)
    gm.restart()
    assert (gm.state.named_rolls, gm.state.recent_rolls) == kept
    gm.window.resize(1366, 728)
    gm.press("/", "Up")
    toolbar, shown = gm.window.toolbar, box(gm).note
    assert (box(gm).text(), toolbar.height()) == ("huge", height)
    assert toolbar.minimumSizeHint().width() <= toolbar.width()
    assert gm.window.rect().contains(shown.geometry())
    assert shown.y() >= box(gm).mapTo(gm.window, QPoint(0, box(gm).height())).y()


def test_the_note_goes_when_the_window_is_rebuilt(gm):
    gm.press("/")
    kind = type(box(gm).note)
    gm.new_campaign()
    gm.settle()
    assert gm.window.findChildren(kind) == []


def test_start_up_loads_neither_lark_nor_the_list(tmp_path):
    script = (
        "import sys, pathlib; from PySide6.QtWidgets import QApplication; from gorefest_ui.app import open_window;"
        "app = QApplication([]); window = open_window(pathlib.Path(sys.argv[1])); app.processEvents();"
        "print([name for name in sys.modules if name == 'lark' or name.endswith('drop_down')]); window.close()"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).strip() == "[]"


def test_the_arrow_and_the_headings_follow_a_change_of_look(gm):
    def look():
        box = gm.window.toolbar.roll_box
        headings = [each.heading.fontMetrics().height() for each in box.drop_down.findChildren(RollList)]
        return box.actions()[0].icon().pixmap(48).toImage(), headings

    look()
    for each in ("light-theme", "larger-text", "larger-text", "larger-text"):
        gm.command(each)
    live = look()
    gm.restart()
    assert live == look()
