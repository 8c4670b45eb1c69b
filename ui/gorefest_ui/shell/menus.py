"""The menu bar, from the command registry."""

from functools import partial

from PySide6.QtWidgets import QMenuBar

from gorefest_ui.desk.commands import MENUS, Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.theme import icon
from gorefest_ui.widgets.kit import literal


def fill_menus(bar: QMenuBar, desk: AnyDesk) -> None:
    """They are full from the start, because macOS hides an empty menu."""
    registry = desk.stage.commands
    for name in MENUS:
        if commands := [each for each in registry.commands.values() if each.menu == name]:
            menu = bar.addMenu(name)
            for command in commands:
                if command.starts_section:
                    menu.addSeparator()
                menu.addAction(registry.actions[command.id])
            menu.aboutToShow.connect(partial(_dress, desk, commands))


def _dress(desk: AnyDesk, commands: list[Command[AnyDesk]]) -> None:
    """Done on opening, which keeps the icons out of the start-up and the labels out of each key press."""
    for command in commands:
        action = desk.stage.commands.actions[command.id]
        if command.checked:
            action.setChecked(command.checked(desk))
        elif command.icon:
            action.setIcon(icon(command.icon))
        if command.detail:
            action.setText(literal(": ".join(filter(None, (command.title, command.detail(desk)[:60])))))
