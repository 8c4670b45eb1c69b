"""The commands every game has, gathered in menu order."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt

from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.game_ui import PanelSpec
from gorefest_ui.finder import commands as finder
from gorefest_ui.games.common import action_commands as action_commands
from gorefest_ui.panels.cast import commands as cast_commands
from gorefest_ui.panels.encounter import commands as encounter_commands
from gorefest_ui.panels.library import commands as library_commands
from gorefest_ui.panels.night import commands as night_commands
from gorefest_ui.panels.notebook import commands as notebook_commands
from gorefest_ui.panels.tracker import fight_commands as fight_commands
from gorefest_ui.panels.tracker import selection_commands as selection_commands
from gorefest_ui.player_display import commands as player_display
from gorefest_ui.rosters import commands as rosters
from gorefest_ui.sheets import commands as sheets
from gorefest_ui.shell import campaign_commands as keeping
from gorefest_ui.shell.workspaces import WORKSPACES
from gorefest_ui.theme import DEFAULT_TEXT_SIZE, SYSTEM_THEME, TEXT_SIZES, look


def shared_commands(panels: Sequence[PanelSpec[Any]]) -> Iterator[Command[AnyDesk]]:
    yield from keeping.COMMANDS
    yield Command("house-rules", "House rules…", "Campaign", _house_rules, icon="scale-balance", starts_section=True)
    yield Command(
        "quit", "Quit", "Campaign", lambda desk: desk.stage.window().close(), ("Ctrl+Q",), starts_section=True
    )
    yield Command(
        "undo", "Undo", "Edit", lambda desk: desk.undo(), ("Ctrl+Z",), "undo", detail=lambda desk: desk.undo_label
    )
    yield Command(
        "redo",
        "Redo",
        "Edit",
        lambda desk: desk.redo(),
        ("Ctrl+Shift+Z", "Ctrl+Y"),
        "redo",
        detail=lambda desk: desk.redo_label,
    )
    yield Command("redo-all", "Redo everything", "Edit", lambda desk: desk.redo_several(desk.history.redo_count))
    for module in (
        fight_commands,
        selection_commands,
        encounter_commands,
        library_commands,
        cast_commands,
        night_commands,
        rosters,
        sheets,
    ):
        yield from module.COMMANDS
    yield from notebook_commands.COMMANDS
    for number, name in enumerate(WORKSPACES, 1):
        show, shown = partial(_show_workspace, name), partial(_in_workspace, name)
        yield Command(
            f"workspace-{name}", f"{name.title()} workspace", "View", show, (f"Ctrl+{number}",), checked=shown
        )
    yield Command("reset-workspace", "Reset this workspace", "View", lambda desk: desk.stage.reset_workspace())
    for spec in panels:
        keys = (spec.key,) if spec.key else ()
        show = partial(_show_panel, spec.id)
        yield Command(f"show-{spec.id}", f"{spec.title} panel", "Panels", show, keys)
    yield from player_display.COMMANDS
    yield Command(
        "stay-awake",
        "Stay awake during play",
        "View",
        lambda desk: desk.stage.preferences.store("stay_awake", int(not desk.stage.preferences.stay_awake)),
        tip="No sleep or screen saver during a fight, or while the player display is open.",
        checked=lambda desk: desk.stage.preferences.stay_awake,
        detail=lambda desk: "the system refused" if desk.stage.awake_refused else "",
    )
    yield Command("light-theme", "Light theme", "View", _switch_theme, starts_section=True, checked=_is_light)
    yield Command("system-theme", "Theme follows the system", "View", _follow_system, checked=_follows_system)
    yield Command("larger-text", "Larger text", "View", partial(_resize_text, 1), ("Ctrl+=", "Ctrl++"))
    yield Command("smaller-text", "Smaller text", "View", partial(_resize_text, -1), ("Ctrl+-",))
    yield Command("usual-text", "Usual text size", "View", partial(_resize_text, 0), ("Ctrl+0",))
    yield from finder.COMMANDS
    yield Command(
        "change-keys", "Change keys…", "Help", _change_keys, icon="keyboard-settings-outline", tip="Shortcuts."
    )
    yield Command("manual", "Manual", "Help", _manual, ("Shift+F1",), "book-open-variant", starts_section=True)
    yield Command("about", "About", "Help", _about)


def _change_keys(desk: AnyDesk) -> None:
    from gorefest_ui.shell.dialogs.keys_dialog import KeysDialog

    KeysDialog(desk).open()


def _manual(desk: AnyDesk) -> None:
    from gorefest_ui.manual.window import ManualWindow

    window = desk.stage.side_windows.get("manual") or ManualWindow(desk.stage, "manual")
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()


def _about(desk: AnyDesk) -> None:
    from gorefest_ui.shell.dialogs.about import AboutDialog

    AboutDialog(desk.stage.window()).open()


def _house_rules(desk: AnyDesk) -> None:
    from gorefest_ui.shell.dialogs.house_rules import HouseRulesDialog

    HouseRulesDialog(desk).open()


def _show_workspace(name: str, desk: AnyDesk) -> None:
    desk.stage.show_workspace(name)


def _in_workspace(name: str, desk: AnyDesk) -> bool:
    return desk.stage.workspace == name


def _show_panel(panel_id: str, desk: AnyDesk) -> None:
    desk.stage.reveal(panel_id).take_focus()


def _is_light(desk: AnyDesk) -> bool:
    return look().theme == "light"


def _switch_theme(desk: AnyDesk) -> None:
    desk.stage.preferences.store("theme", "dark" if _is_light(desk) else "light")
    desk.stage.restyle()


def _follows_system(desk: AnyDesk) -> bool:
    return desk.stage.preferences.theme == SYSTEM_THEME


def _follow_system(desk: AnyDesk) -> None:
    desk.stage.preferences.store("theme", look().theme if _follows_system(desk) else SYSTEM_THEME)
    desk.stage.restyle()


def _resize_text(step: int, desk: AnyDesk) -> None:
    size = desk.stage.preferences.text_size + step if step else DEFAULT_TEXT_SIZE
    if size in TEXT_SIZES:
        desk.stage.preferences.store("text_size", size)
        desk.stage.restyle()
