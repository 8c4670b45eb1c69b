"""The one registry behind the menus, keys, toolbar, palette and cheat sheet."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from gorefest_ui.desk.keymap import keys_in_effect
from gorefest_ui.keyboard import for_system
from gorefest_ui.widgets.kit import ButtonRole, button, key_text, literal, tooltip

D = TypeVar("D", bound=QObject)  # the desk that commands are run on

MENUS = (
    "Campaign",
    "Edit",
    "Party",
    "Notebook",
    "Prep",
    "Fight",
    "Selection",
    "Action",
    "Print",
    "Panels",
    "View",
    "Help",
)
# These go to a Mac's application menu. Left to guess by their titles, Qt would move others there too.
_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}

_in_use: dict[str, str] = {}  # what `key_of` answers


def key_of(command_id: str) -> str:
    """For a sentence: the key that the command has now, or else its title."""
    return _in_use.get(command_id, "")


class Command(NamedTuple, Generic[D]):
    id: str
    title: str
    menu: str  # one of MENUS
    run: Callable[[D], object]  # may raise a Refusal, which is shown
    keys: tuple[str, ...] = ()  # the usual ones, spelt as Qt does; the GM may have chosen another
    icon: str = ""
    tip: str = ""
    starts_section: bool = False
    checked: Callable[[D], bool] | None = None  # makes it a tick in its menu
    detail: Callable[[D], str] | None = None  # follows its title there


class CommandRegistry(Generic[D]):
    """Commands are never greyed out: one that cannot run says why."""

    def __init__(
        self,
        desk: D,
        commands: Iterable[Command[D]],
        window: QWidget,
        attempt: Callable[[Callable[[], object]], bool],
        chosen_keys: Mapping[str, str],
    ) -> None:
        """`attempt` runs a command, shows any refusal, and says whether there was none."""
        self._attempt = attempt
        self._desk = desk
        self.commands: dict[str, Command[D]] = {}
        self.actions: dict[str, QAction] = {}
        for command in commands:
            if command.id in self.commands:
                raise ValueError(f"two commands are called {command.id}")
            action = QAction(literal(command.title), desk)
            action.setMenuRole(_ROLES.get(command.id, QAction.MenuRole.NoRole))
            action.setCheckable(command.checked is not None)
            action.setAutoRepeat(command.id in ("undo", "redo"))
            action.triggered.connect(partial(self._triggered, command.id))
            self.commands[command.id] = command
            self.actions[command.id] = action
        self.usual_keys = {each.id: tuple(map(for_system, each.keys)) for each in self.commands.values()}
        self.keys = keys_in_effect(self.usual_keys, chosen_keys)
        self._runs = [(each, key) for each, keys in self.keys.items() for key in keys if ", " in key]
        self._key_texts = {each: key_text(keys[0]) for each, keys in self.keys.items() if keys}
        for each in self._key_texts:
            self.actions[each].setShortcuts([QKeySequence(key) for key in self.keys[each]])
        _in_use.clear()
        _in_use.update({each.id: f"“{each.title.rstrip('…')}”" for each in self.commands.values()} | self._key_texts)
        window.addActions(list(self.actions.values()))

    def run(self, command_id: str) -> bool:
        """False if it was refused."""
        return self._attempt(lambda: self.commands[command_id].run(self._desk))

    def key_text(self, command_id: str) -> str:
        """The command's first key, as this system writes it."""
        return self._key_texts.get(command_id, "")

    def letters(self, *command_ids: str) -> str:
        """Those of their keys that are one letter, in lower case."""
        return "".join(key.lower() for each in command_ids for key in self.keys[each] if len(key) == 1)

    def what_follows(self, pressed: QKeySequence) -> str:
        """After the first key of a run such as "W, 1": the keys that finish it. Empty for any other key."""
        start = f"{pressed.toString()}, "
        endings = [
            f"{key_text(key.removeprefix(start))}  {self.commands[each].title.rstrip('…')}"
            for each, key in self._runs
            if key.startswith(start)
        ]
        return f"{key_text(pressed.toString())}, then:   {'   ·   '.join(endings)}" if endings else ""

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
