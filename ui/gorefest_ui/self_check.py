"""Runs the real window on scratch data: every game, every panel, a save, a reopening and a PDF."""

import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QEventLoop, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QWidget

from gorefest_desktop import dice
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import DEFAULT_GAME, GAME_TITLES
from gorefest_ui.app import open_window
from gorefest_ui.notice import Notice
from gorefest_ui.panels.notebook.self_check_setup import set_up_notebook
from gorefest_ui.preferences import Preferences
from gorefest_ui.qt_application import application
from gorefest_ui.rosters.self_check_setup import check_workbook_readers
from gorefest_ui.shell.window import FIRST_SIZE, MainWindow
from gorefest_ui.theme import DEFAULT_TEXT_SIZE, THEMES
from gorefest_ui.widgets.kit import settle_layouts
from gorefest_ui.widgets.view import View

_OTHER_WINDOWS = ("player-display", "print-encounter", "palette", "manual", "about")
_UNPICTURED = ("palette", "manual", "about")
_PAUSE_FOR_PICTURES = {
    "forecast": 2500,
    "prep": 2500,
    "print-encounter": 1000,
    "odds": 300,
}  # milliseconds, for work in the background
_PATIENCE = 12  # more seconds that a picture waits for a forecast to end


class Viewing(NamedTuple):
    """A theme, a window and a size of text."""

    name: str
    theme: str = THEMES[0]
    size: tuple[int, int] = FIRST_SIZE
    text_size: int = DEFAULT_TEXT_SIZE


VIEWINGS = tuple(
    viewing
    for theme in THEMES
    for viewing in (
        Viewing(f"{theme}-1366", theme),
        Viewing(f"{theme}-1920", theme, (1920, 1040)),
        Viewing(f"{theme}-large", theme, text_size=DEFAULT_TEXT_SIZE + 3),
    )
)
Inspect = Callable[[str, QWidget], object]  # given what is on show, by name


class Findings(NamedTuple):
    panels: list[str]
    games: list[str]


def check_installation(screenshots: Path | None, seed: int) -> Findings:
    application()
    if screenshots:
        try:
            screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(f"cannot make the folder {screenshots}: {error.strerror}") from error
    faults: list[BaseException] = []
    # Qt hands exceptions in slots and paint events to this hook, and carries on.
    usual_hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: faults.append(error)
    usual_handler = qInstallMessageHandler(_print_unless_harmless)
    titles: dict[str, None] = {}
    try:
        dice.odds("pool(d8, d10) + 1")
        check_workbook_readers()
        for viewing in VIEWINGS if screenshots else VIEWINGS[:1]:
            for game_id in GAME_TITLES:
                keep = partial(_keep_picture, screenshots, viewing, game_id) if screenshots else None
                titles |= dict.fromkeys(tour(game_id, viewing, seed, keep))
    finally:
        sys.excepthook = usual_hook
        qInstallMessageHandler(usual_handler)
    if faults:
        raise faults[0]
    return Findings(list(titles), list(GAME_TITLES.values()))


def tour(game_id: str, viewing: Viewing, seed: int, inspect: Inspect | None = None) -> list[str]:
    """Show every panel of a game with a fight in it. Gives their titles."""
    with tempfile.TemporaryDirectory(prefix="gorefest-", ignore_cleanup_errors=True) as scratch:
        return _Run(Path(scratch), game_id, viewing, seed, inspect).check()


def _keep_picture(folder: Path, viewing: Viewing, game_id: str, name: str, widget: QWidget) -> None:
    """The manual's pictures lie in `folder` itself: Gore Fest's panels, and each other game's window."""
    if name in _UNPICTURED:
        return
    places = [folder / viewing.name / f"{name if game_id in (DEFAULT_GAME, name) else f'{game_id}-{name}'}.png"]
    if viewing == VIEWINGS[0] and game_id in (DEFAULT_GAME, name):
        places.append(folder / f"{name}.png")
    for _ in range(_PATIENCE):
        if any(each.property("busy") and each.isVisible() for each in widget.findChildren(View)):
            _pause(1000)
    picture = widget.grab()
    with suppress(OSError):
        places[0].parent.mkdir(exist_ok=True)
    if not all(picture.save(str(place)) for place in places):
        raise Refusal(f"cannot write a screenshot into {folder}.")


def _pause(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    settle_layouts()  # news from the background may have come just as the pause ended


def _print_unless_harmless(_kind: object, _context: object, message: str) -> None:
    # Offscreen, that there is no window manager; on macOS, that a font took a while to look for.
    if not message.startswith(("This plugin does not support", "Populating font family aliases")):
        print(message, file=sys.stderr)


class _Run:
    def __init__(self, folder: Path, game_id: str, viewing: Viewing, seed: int, inspect: Inspect | None) -> None:
        self._folder, self._game_id, self._inspect = folder, game_id, inspect
        preferences = Preferences(folder)
        preferences.store("theme", viewing.theme)
        preferences.store("text_size", viewing.text_size)
        preferences.sync()
        self.window = open_window(folder)
        self.window.resize(*viewing.size)
        if game_id != DEFAULT_GAME:
            self.window.open_campaign.create(f"{GAME_TITLES[game_id]} sample", game_id, sample=True)
        self.window.reset_workspace()
        self.window.desk.dice = RandomDice(seed)
        self.window.desk.noticed.connect(self._fail_on_error)

    def check(self) -> list[str]:
        """The titles of the panels it opened."""
        window = self.window
        desk = window.desk
        try:
            self._set_up(self._game_id)
            if not desk.state.scene.order.round:
                desk.run("roll-initiative")
            self._picture(self._game_id, window)
            self._show_other_windows()
            for panel_id, dock in window.docks.items():
                window.show_workspace("prep" if dock.spec.prep and not dock.spec.play else "play")
                window.reveal(panel_id)
                self._set_up(panel_id)
                self._picture(panel_id, dock)
            window.show_workspace("prep")
            self._picture("prep", window)
            self._print()
        finally:
            _close(window)
        reopened = open_window(self._folder)
        same = reopened.desk.state == desk.history.state
        _close(reopened)
        if not same:
            raise Refusal(f"the {GAME_TITLES[self._game_id]} sample did not reopen as it was saved.")
        return [dock.spec.title for dock in window.docks.values()]

    def _set_up(self, moment: str) -> None:
        desk = self.window.desk
        if moment in ("scene-notes", "notebook"):
            set_up_notebook(desk)
        elif moment == "library":
            desk.open_campaign.library().editable().add(desk.state.prepared, ("docks",))
        elif moment == "cast":
            desk.do(_gather_a_cast)
        desk.ui.self_check_setup(desk, moment)

    def _show_other_windows(self) -> None:
        for command_id in _OTHER_WINDOWS if self._game_id == DEFAULT_GAME else _OTHER_WINDOWS[:1]:
            before = set(filter(QWidget.isVisible, QApplication.topLevelWidgets()))
            self.window.desk.run(command_id)
            for opened in set(filter(QWidget.isVisible, QApplication.topLevelWidgets())) - before:
                self._picture(command_id, opened)
                opened.close()

    def _print(self) -> None:
        from gorefest_ui.sheets.digest import Subject
        from gorefest_ui.sheets.pdf import write_pdf

        desk = self.window.desk
        path = self._folder / "sheet.pdf"
        everyone = Encounter("Self-check", tuple(map(desk.state.troop, desk.state.combatants)))
        write_pdf(path, Subject(desk.game, desk.state, [everyone, everyone]))  # twice, so that it has bookmarks
        if not path.read_bytes().startswith(b"%PDF"):
            raise Refusal("the sheet was not written as a PDF.")

    def _picture(self, name: str, widget: QWidget) -> None:
        _pause(_PAUSE_FOR_PICTURES.get(name, 20) if self._inspect else 0)
        self.window.notices.show_notice(None)
        settle_layouts()
        widget.grab()  # painting can fail too
        if self._inspect:
            self._inspect(name, widget)

    def _fail_on_error(self, notice: Notice | None) -> None:
        if notice and notice.level == "error":
            raise Refusal(f"self-check was refused: {notice.text}")


def _gather_a_cast(move: Move[Any, Any, Any]) -> None:
    """Everyone prepared alone, but for those whose copies are in play."""
    playing = {each.name for each in move.state.members.values()}
    for encounter in move.state.prepared:
        lone = [troop.members[0] for troop in encounter.troops if len(troop.members) == 1 and not troop.cast]
        if newcomers := [each.id for each in lone if each.name not in playing]:
            cast.adopt_prepared(move, encounter.id, newcomers)


def _close(window: MainWindow) -> None:
    window.close()
    window.open_campaign.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
