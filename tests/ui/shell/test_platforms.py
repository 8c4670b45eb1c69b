"""What Windows and macOS need of the interface. Each property can be checked on any system."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QFont, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QListView, QMenu

import gorefest_ui
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_ui import keyboard
from gorefest_ui.player_display import window as player_window
from gorefest_ui.player_display.commands import open_display
from gorefest_ui.theme import look
from gorefest_ui.widgets.rows import RowList

Held = Qt.KeyboardModifier
PLAIN = Held.NoModifier
# Where X11, Windows and macOS say that a key is: a scan code and a virtual key.
PLACES = {
    "linux": {"I": (31, 0), "Z": (52, 0), "[": (34, 0)},
    "win32": {"I": (23, 73), "Z": (44, 90), "[": (26, 219)},
    "darwin": {"I": (0, 34), "Z": (0, 6), "[": (0, 33)},
}


def strike(gm, key, text, held=PLAIN, place=(0, 0)):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(key), held, *place, 0, text)
    QApplication.sendEvent(QApplication.focusWidget() or gm.window, event)
    gm.settle()


def is_kept_from_commands(key, text, held, widget=None):
    event = QKeyEvent(QEvent.Type.ShortcutOverride, ord(key), held, text)
    event.ignore()
    QApplication.sendEvent(widget or QApplication.focusWidget(), event)
    return event.isAccepted()


@pytest.mark.parametrize("game", GAME_TITLES)
def test_menus_are_full_before_they_open_and_only_quit_and_about_move_on_a_mac(gm, game):
    gm.new_campaign(game)
    menus = [entry.menu().actions() for entry in gm.window.menuBar().actions()]
    actions = gm.window.commands.actions
    assert all(menus)
    assert {each for menu in menus for each in menu} >= set(actions.values())
    roles = {name: each.menuRole() for name, each in actions.items() if each.menuRole() != QAction.MenuRole.NoRole}
    assert roles == {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}


@pytest.mark.parametrize("command", ["new-campaign", "palette", "cheat-sheet", "about", "print-party", "change-keys"])
def test_a_dialog_has_a_title_and_is_no_sheet(gm, command):
    gm.command(command)
    assert gm.dialog.windowModality() == Qt.WindowModality.ApplicationModal
    assert gm.dialog.windowTitle()


def test_a_dialog_is_no_taller_than_a_scaled_laptop_screen(gm, monkeypatch):
    monkeypatch.setattr(gm.window.screen(), "availableSize", lambda: QSize(1280, 672))
    gm.command("add-character")
    assert gm.dialog.height() + 32 <= 672


@pytest.mark.parametrize("command", ["player-display", "manual"])
def test_a_side_window_has_no_owner_and_closes_with_the_main_one(gm, command):
    gm.command(command)
    beside = gm.window.side_windows[command]
    assert beside.isVisible() and beside.parent() is None and beside.windowHandle().transientParent() is None
    gm.window.close()
    assert not beside.isVisible()


def test_the_keys_come_back_from_a_display_that_the_desktop_has_activated(gm, monkeypatch):
    monkeypatch.setattr(player_window, "_OPENING_SECONDS", 600)
    gm.window.commands.run("player-display")
    open_display(gm.desk).activateWindow()
    QApplication.processEvents()
    gm.qtbot.waitUntil(gm.window.isActiveWindow)


def test_lists_and_menus_follow_the_text_size_where_the_system_has_fonts_for_them(gm, monkeypatch):
    application = QApplication.instance()
    set_style_sheet = application.setStyleSheet

    def as_on_windows(sheet):
        for kind in ("QAbstractItemView", "QMenu"):
            application.setFont(QFont(application.font().family(), 5), kind)
        set_style_sheet(sheet)

    monkeypatch.setattr(application, "setStyleSheet", as_on_windows)
    gm.press("Ctrl+=")
    views = [*gm.window.findChildren(RowList), *gm.window.findChildren(QMenu), QListView()]
    assert {each.font().pointSizeF() for each in views} == {application.font().pointSizeF()}


def test_the_displays_own_keys_work_in_it_after_a_change_of_campaign(gm, monkeypatch):
    monkeypatch.setattr(player_window, "_OPENING_SECONDS", 0)
    gm.press("F8")
    gm.new_campaign("fang")
    gm.settle()
    display = open_display(gm.desk)
    display.activateWindow()
    gm.qtbot.waitUntil(display.isActiveWindow)
    gm.qtbot.keyClick(display, Qt.Key.Key_F8)
    assert open_display(gm.desk) is None


@pytest.mark.parametrize(
    ("system", "key", "text", "held", "kept"),
    [
        ("win32", "8", "[", Held.ControlModifier | Held.AltModifier, True),
        ("darwin", "5", "[", Held.AltModifier, True),
        ("win32", "5", "5", Held.AltModifier, False),
        ("linux", "5", "5", Held.AltModifier, False),
        ("darwin", "5", "[", Held.ControlModifier | Held.AltModifier, False),
    ],
)
def test_a_field_keeps_a_character_made_with_altgr_or_option(gm, monkeypatch, system, key, text, held, kept):
    monkeypatch.setattr(keyboard, "SYSTEM", system)
    gm.press("/")
    assert is_kept_from_commands(key, text, held) == kept


def test_a_field_keeps_a_letter_that_a_macs_menu_asks_about_without_its_text(gm):
    gm.press("/")
    assert is_kept_from_commands("N", "", PLAIN)


def test_pop_ups_and_the_manual_keep_their_keys_from_a_macs_menu_bar(gm):
    gm.command("manual")
    gm.select("Juno Pak")
    gm.press("O")
    for widget in (QApplication.activePopupWidget(), gm.window.side_windows["manual"].view):
        assert is_kept_from_commands("N", "", PLAIN, widget)
        assert not is_kept_from_commands("Q", "", Held.ControlModifier, widget)
    gm.press("Esc")


def test_f10_opens_the_menus_as_on_windows(gm, monkeypatch):
    monkeypatch.setattr(keyboard, "SYSTEM", "win32")
    gm.new_campaign()
    gm.press("F10")
    assert QApplication.activePopupWidget().title() == "Campaign"
    gm.press("Esc")


@pytest.mark.parametrize("system", PLACES)
def test_on_a_russian_layout_commands_go_by_where_the_keys_are(gm, monkeypatch, system):
    monkeypatch.setattr(keyboard, "SYSTEM", system)
    places = PLACES[system]
    strike(gm, "Ш", "ш", place=places["I"])
    assert gm.state.scene.order.round == 1
    gm.select("Juno Pak")
    before = gm.pools("Juno Pak")
    strike(gm, "Х", "х", place=places["["])
    assert gm.pools("Juno Pak") == (before[0], before[1] - 1)
    strike(gm, "Я", "", Held.ControlModifier, places["Z"])
    assert gm.pools("Juno Pak") == before
    gm.press("/")
    strike(gm, "Ш", "ш", place=places["I"])
    assert gm.window.toolbar.roll_box.text() == "ш"


@pytest.mark.parametrize("game", GAME_TITLES)
def test_no_key_on_a_mac_is_the_systems_or_types_a_character(gm, monkeypatch, game):
    monkeypatch.setattr(keyboard, "SYSTEM", "darwin")
    gm.new_campaign(game)
    keys = [key for action in gm.window.commands.actions.values() for key in action.shortcuts()]
    spelt = [key.toString() for key in keys]
    assert len(set(spelt)) == len(spelt)
    assert not {"Ctrl+Tab", "Ctrl+Space", "Ctrl+H", "Ctrl+M", "Ctrl+`", "Ctrl+Shift+Q"} & set(spelt)
    assert not [key for key in keys if key[0].keyboardModifiers() & keyboard.COMMAND_KEYS == Held.AltModifier]
    assert gm.window.commands.actions["switch-scene"].shortcut() == QKeySequence("Meta+Tab")


def test_a_macs_delete_key_removes_a_troop_and_a_page(gm):
    gm.press("Ctrl+1")
    troops, pages = len(gm.desk.encounter.troops), len(gm.state.pages)
    table = gm.panel("encounter").table
    table.setFocus()
    gm.press("Down")
    gm.press("Backspace")
    assert len(gm.desk.encounter.troops) == troops - 1
    gm.panel("notebook").tree.setFocus()
    gm.press("Down", "Backspace")
    assert len(gm.state.pages) < pages


def test_tab_reaches_buttons_where_the_system_would_skip_them(gm):
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    gm.restart()
    gm.command("rename-campaign")
    gm.press("Tab")
    assert QApplication.focusWidget().text() == "Cancel"


def test_no_sentence_spells_a_key_that_a_mac_calls_something_else():
    found = []
    for file in Path(gorefest_ui.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        comments = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in comments]
        found += [
            f"{file.name}: {text}"
            for text in texts
            if isinstance(text, str) and re.search(r"(Ctrl|Alt)\+", text) and re.search(r"\s", text)
        ]
    assert not found, "use key_of for a command's key, and key_text for any other"


def test_the_theme_follows_the_system_until_one_is_picked(gm, monkeypatch):
    def system_turns(scheme):
        monkeypatch.setattr(QApplication.styleHints(), "colorScheme", lambda: scheme, raising=False)
        QApplication.styleHints().colorSchemeChanged.emit(scheme)
        return look().theme

    assert system_turns(Qt.ColorScheme.Light) == "dark"
    gm.command("system-theme")
    assert look().theme == "light"
    gm.restart()
    assert [system_turns(Qt.ColorScheme.Dark), system_turns(Qt.ColorScheme.Light)] == ["dark", "light"]
    gm.command("light-theme")
    assert [look().theme, system_turns(Qt.ColorScheme.Light)] == ["dark", "dark"]
