"""Opening the player display, and choosing what reaches it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.people.secrecy import set_secret_rolls, toggle_hidden
from gorefest_ui.desk.commands import Command, key_of
from gorefest_ui.desk.desk import AnyDesk

WINDOW_NAME = "player-display"
DISPLAY_LEFT_OPEN = "player_display_open"  # a preference, which only a crash leaves set


def open_display(desk: AnyDesk) -> QWidget | None:
    return desk.stage.side_windows.get(WINDOW_NAME)


def reopen_after_a_crash(desk: AnyDesk) -> None:
    if desk.stage.preferences.text(DISPLAY_LEFT_OPEN) == "1" and not open_display(desk):
        _present(desk, full_screen=False)


def _present(desk: AnyDesk, *, full_screen: bool) -> None:
    from gorefest_ui.player_display.window import PlayerDisplay

    PlayerDisplay(desk.stage, WINDOW_NAME).present(full_screen=full_screen)


def _toggle_display(desk: AnyDesk) -> None:
    if display := open_display(desk):
        display.close()
    else:
        _present(desk, full_screen=False)
        if len(QGuiApplication.screens()) == 1:
            key = key_of("player-display-full-screen")
            desk.notify(f"The player display is open behind this window. {key} makes it fill the screen.")


def _toggle_full_screen(desk: AnyDesk) -> None:
    if display := open_display(desk):
        display.setWindowState(display.windowState() ^ Qt.WindowState.WindowFullScreen)
    else:
        _present(desk, full_screen=True)


def _is_full_screen(desk: AnyDesk) -> bool:
    display = open_display(desk)
    return display is not None and display.isFullScreen()


def _toggle_hidden(desk: AnyDesk) -> None:
    if desk.do(toggle_hidden, desk.need_selection()):
        desk.notify(desk.history.undo_label)


def _toggle_secret_rolls(desk: AnyDesk) -> None:
    if desk.do(set_secret_rolls, not desk.state.secret_rolls):
        desk.notify(desk.history.undo_label)


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command(
        "player-display",
        "Player display",
        "View",
        _toggle_display,
        ("F8",),
        "television",
        "A window for the table. It fills the second screen, if there is one.",
        starts_section=True,
        checked=lambda desk: open_display(desk) is not None,
    ),
    Command(
        "player-display-full-screen",
        "Player display fills its screen",
        "View",
        _toggle_full_screen,
        ("F9",),
        checked=_is_full_screen,
    ),
    Command(
        "secret-rolls",
        "Secret rolls",
        "View",
        _toggle_secret_rolls,
        ("Shift+R",),
        "incognito",
        "Rolls made while this is on never reach the player display.",
        checked=lambda desk: desk.state.secret_rolls,
    ),
    Command(
        "toggle-hidden",
        "Hide from or reveal to the players",
        "Selection",
        _toggle_hidden,
        ("Shift+V",),
        "eye-off-outline",
        "Takes the selected NPCs’ groups off the player display, or puts them back.",
    ),
)
