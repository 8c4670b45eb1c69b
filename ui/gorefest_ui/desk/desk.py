"""What every panel is handed: the open campaign, the one way to change it, and what the GM is pointing at."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar, cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.cast_records import is_off_stage
from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Call, Option, find_option, in_turn
from gorefest_desktop.campaign.state import Campaign, Encounter, Member, S, W, X
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice.source import DiceSource, RandomDice
from gorefest_desktop.errors import Refusal, RuleRefusal, Shortfall
from gorefest_desktop.games.game import Game
from gorefest_desktop.wording import counted
from gorefest_ui.desk.commands import CommandRegistry, key_of
from gorefest_ui.desk.game_ui import GameUi
from gorefest_ui.notice import Notice
from gorefest_ui.persistence.open_campaign import OpenCampaign
from gorefest_ui.persistence.undo_order import Reach, next_redo, next_undo
from gorefest_ui.preferences import Preferences
from gorefest_ui.widgets.view import View

P = ParamSpec("P")
V = TypeVar("V", bound=View)


class Stage(Protocol):
    """The window, as far as panels and commands may know it."""

    desk: "Desk[Any, Any, Any]"
    commands: CommandRegistry[Any]
    preferences: Preferences
    workspace: str
    side_windows: dict[str, QWidget]  # those that are open, by name
    awake_refused: bool

    def window(self) -> QWidget: ...
    def reveal(self, panel_id: str) -> View:
        """Bring a panel into view."""

    def panel(self, panel_id: str) -> View:
        """As it is, which out of view may be out of date."""

    def spread(self, panel_id: str) -> None:
        """Give a panel the whole window, until this is asked again or another panel is wanted."""

    def in_view(self, panel_id: str) -> bool: ...
    def stop_typing(self) -> None: ...
    def show_workspace(self, name: str) -> None: ...
    def reset_workspace(self) -> None: ...
    def restyle(self) -> None: ...
    def rebind(self) -> None:
        """Take up a change of keys."""


class Desk(QObject, Generic[S, X, W]):
    changed = Signal()  # the state, the selection or the encounter in hand
    check_changed = Signal()
    aim_changed = Signal()
    noticed = Signal(object)  # a Notice, or None to clear it

    def __init__(
        self, open_campaign: OpenCampaign, ui: GameUi[Any], stage: Stage, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.open_campaign = open_campaign
        self.history: History[S, X, W] = open_campaign.history
        self.game = cast(Game[S, X, W], self.history.rules)
        self.ui = ui
        self.stage = stage
        self.dice: DiceSource = RandomDice()
        self.selection: tuple[str, ...] = ()
        self._focus = self.state.focus
        self.check: object = None  # what the game's action panel is building, for the odds to follow
        self._encounter_id = stage.preferences.place_in(self.state.id, "encounter")
        self._options: Sequence[Option[S, X, W]] = ()
        self._aim: tuple[object, object, Collection[str]] = (None, None, ())
        self._options_for: tuple[object, object] = (None, None)

    @property
    def state(self) -> Campaign[S, X, W]:
        return self.history.state

    def do(self, action: Callable[Concatenate[Move[S, X, W], P], object], *args: P.args, **kwargs: P.kwargs) -> bool:
        """Apply an action as one undoable step. A refusal is shown, and the answer is False."""
        call = Call(action, *args, **kwargs)
        try:
            self.apply(call)
        except RuleRefusal as refusal:
            self.offer_override(
                refusal, lambda: self.apply(call, override=True), lambda first: self.do(in_turn, first, call)
            )
        except Refusal as refusal:
            self.notify(Notice(str(refusal), "error"))
        else:
            return True
        return False

    def offer_override(
        self,
        refusal: RuleRefusal,
        overrule: Callable[[], object],
        retry: Callable[[Call[Move[S, X, W]]], object] | None = None,
    ) -> None:
        """`retry` does something else first, such as a loan, and then the action."""
        remedies = self.game.remedies(self.state, refusal) if retry and isinstance(refusal, Shortfall) else ()
        helped = [(each.label, partial(retry, each.call)) for each in remedies[:2] if retry]
        self.notify(Notice(str(refusal), "warning", (("Do it anyway", overrule), *helped)))

    def deferred(
        self, action: Callable[Concatenate[Move[S, X, W], P], object], *args: P.args, **kwargs: P.kwargs
    ) -> Callable[[], bool]:
        """`do`, for a button to call later. Unlike with `partial`, mypy checks the arguments."""
        return lambda: self.do(action, *args, **kwargs)

    def options(self) -> Sequence[Option[S, X, W]]:
        """What can be chosen now."""
        state, selection = self._options_for
        if state is not self.state or selection != self.selection:
            self._options = self.game.options(self.state, self.selection)
            self._options_for = (self.state, self.selection)
        return self._options

    def option(self, option_id: str) -> Option[S, X, W] | None:
        return find_option(self.options(), option_id, self.selection)

    def targets(self) -> Collection[str]:
        """Who is about to be hit."""
        state, selection, targets = self._aim
        if state is not self.state or selection != self.selection:
            targets = self.game.targets(self.state, self.selection)
            self._aim = (self.state, self.selection, targets)
        return targets

    def aim_at(self, targets: Collection[str]) -> None:
        """What is being typed or set up aims at these instead, until the campaign or the selection changes."""
        if set(targets) != set(self.targets()):
            self._aim = (self.state, self.selection, targets)
            self.aim_changed.emit()

    def warning(self, action: Callable[[Move[S, X, W]], object]) -> str:
        return self.game.warning(self.state, action)

    def apply(self, action: Callable[[Move[S, X, W]], object], override: bool = False) -> None:
        """Like `do`, but a refusal is raised, for a dialog or a field that shows it itself."""
        lines = self.history.apply(action, self.dice, override)
        if library := self.open_campaign.library_in_use:
            library.timeline.forget_redo()  # as acting ends the campaign's
        warnings = [line.text for line in lines if line.kind == "warning"]
        self._after_change(Notice(" ".join(warnings)) if warnings else None)

    @property
    def undo_label(self) -> str:
        """Of the latest change, to the campaign or the library; empty if there is none."""
        return reach.label if (reach := next_undo(self.open_campaign)) else ""

    @property
    def redo_label(self) -> str:
        return reach.label if (reach := next_redo(self.open_campaign)) else ""

    def undo(self) -> None:
        self._take(next_undo(self.open_campaign), "Undone")

    def redo(self) -> None:
        self._take(next_redo(self.open_campaign), "Redone")

    def _take(self, reach: Reach | None, done: str) -> None:
        if reach:
            reach.take()
            notice = Notice(f"{done}: {reach.label}", "info")
            if reach.in_library:
                self.notify(notice)
            else:
                self._after_change(notice)

    def rewind(self, steps: int) -> None:
        taken, trouble = _repeated(self.history.undo, steps)
        back = (("Come back", partial(self.redo_several, taken)),) if taken else ()
        text = f"Rewound {counted(taken, 'step')}. {trouble or 'Redo brings them back until you act.'}"
        self._after_change(Notice(text, "error" if trouble else "info", back))

    def redo_several(self, steps: int) -> None:
        taken, trouble = _repeated(self.history.redo, min(steps, self.history.redo_count))
        text = f"Redone: {counted(taken, 'step')}"
        self._after_change(Notice(f"{text}. {trouble}", "error") if trouble else Notice(text, "info"))

    def notify(self, notice: Notice | str) -> None:
        """Tell the GM something. Bare text is good news."""
        self.noticed.emit(Notice(notice, "info") if isinstance(notice, str) else notice)

    def attempt(self, work: Callable[[], object]) -> bool:
        """Run something that may refuse, and show the refusal."""
        try:
            work()
        except Refusal as refusal:
            self.notify(Notice(str(refusal), "error"))
            return False
        return True

    def run(self, command_id: str) -> None:
        self.stage.commands.run(command_id)

    def reveal(self, panel_id: str, kind: type[V]) -> V:
        """Bring a panel into view, for a command to work it."""
        panel = self.stage.reveal(panel_id)
        assert isinstance(panel, kind)
        return panel

    def select(self, member_ids: Iterable[str]) -> None:
        selection = tuple(dict.fromkeys(member_ids))
        if selection != self.selection:
            self.selection = selection
            self.changed.emit()

    def selected(self) -> list[Member[S]]:
        return [self.state.members[member_id] for member_id in self.selection]

    def need_selection(self) -> tuple[str, ...]:
        if not self.selection:
            npcs, party = key_of("select-npcs"), key_of("select-party")
            raise Refusal(f"Select someone first: click them, or press {npcs} for the NPCs or {party} for the party.")
        return self.selection

    @property
    def encounter(self) -> Encounter[S] | None:
        """The prepared encounter in hand: the one last picked, else the newest."""
        return find_encounter(self.state, self._encounter_id) or next(reversed(self.state.prepared), None)

    def need_encounter(self) -> Encounter[S]:
        if self.encounter is None:
            raise Refusal("There is no prepared encounter yet. Make one in the Prep workspace.")
        return self.encounter

    def pick_encounter(self, encounter_id: str) -> None:
        if encounter_id != self._encounter_id:
            self._encounter_id = encounter_id
            self.stage.preferences.keep_place(self.state.id, "encounter", encounter_id)
            self.changed.emit()

    def set_check(self, check: object) -> None:
        if check != self.check:
            self.check = check
            self.check_changed.emit()

    def _after_change(self, notice: Notice | None) -> None:
        self.open_campaign.save_soon()
        state = self.state
        selected = [each for each in self.selection if each in state.members and not is_off_stage(state, each)]
        if state.focus != self._focus:  # a key must not reach into the scene that was left
            selected = [each for each in selected if state.members[each].group in state.scene.combatants]
        self._focus, self.selection = state.focus, tuple(selected)
        self.noticed.emit(notice)
        self.changed.emit()


def _repeated(step: Callable[[], None], times: int) -> tuple[int, str]:
    """How many times it worked, and why it then stopped, if it did."""
    for taken in range(times):
        try:
            step()
        except Refusal as refusal:
            return taken, str(refusal)
    return times, ""


AnyDesk = Desk[Any, Any, Any]
