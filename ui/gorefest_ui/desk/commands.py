"""The one registry behind the menus, keys, toolbar, palette and cheat sheet."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from gorefest_ui.widgets.kit import ButtonRole, button, key_text, literal, tooltip

D = TypeVar("D", bound=QObject)  # the desk that commands are run on

MENUS = ("Campaign", "Edit", "Party", "Notebook", "Prep", "Fight", "Selection", "Action", "Print", "View", "Help")


class Command(NamedTuple, Generic[D]):
    id: str
    title: str
    menu: str  # one of MENUS
    run: Callable[[D], object]  # may raise a Refusal, which is shown
    keys: tuple[str, ...] = ()
    icon: str = ""
    tip: str = ""
    starts_section: bool = False
    checked: Callable[[D], bool] | None = None  # makes it a tick in its menu


class CommandRegistry(Generic[D]):
    """Commands are never greyed out: one that cannot run says why."""

    def __init__(
        self, desk: D, commands: Iterable[Command[D]], window: QWidget, attempt: Callable[[Callable[[], object]], bool]
    ) -> None:
        """`attempt` runs a command, shows any refusal, and says whether there was none."""
        self._attempt = attempt
        self._desk = desk
        self.commands: dict[str, Command[D]] = {}
        self._key_texts: dict[str, str] = {}
        self.actions: dict[str, QAction] = {}
        for command in commands:
            if command.id in self.commands:
                raise ValueError(f"two commands are called {command.id}")
            action = QAction(literal(command.title), desk)
            action.setShortcuts([QKeySequence(key) for key in command.keys])
            action.setCheckable(command.checked is not None)
            action.setAutoRepeat(command.id in ("undo", "redo"))
            action.triggered.connect(partial(self._triggered, command.id))
            self.commands[command.id] = command
            self.actions[command.id] = action
        window.addActions(list(self.actions.values()))

    def run(self, command_id: str) -> bool:
        """False if it was refused."""
        return self._attempt(lambda: self.commands[command_id].run(self._desk))

    def key_text(self, command_id: str) -> str:
        """The command's first key, as this system writes it. Kept, since buttons ask on every redraw."""
        if command_id not in self._key_texts:
            self._key_texts[command_id] = key_text(self.actions[command_id].shortcut())
        return self._key_texts[command_id]

    def tip(self, command_id: str) -> str:
        command = self.commands[command_id]
        key = self.key_text(command_id)
        return "\n".join(filter(None, (f"{command.title} ({key})" if key else command.title, command.tip)))

    def button(self, command_id: str, text: str | None = None, role: ButtonRole = "plain") -> QPushButton:
        """A button for a command, with its key in the tooltip. With empty text it shows only its icon."""
        command = self.commands[command_id]
        made = button(command.title if text is None else text, partial(self.run, command_id), command.icon, role=role)
        made.setObjectName(command_id)
        made.setAccessibleName(command.title)
        made.setToolTip(tooltip(self.tip(command_id)))
        return made

    def _triggered(self, command_id: str, _checked: bool = False) -> None:
        self.run(command_id)
