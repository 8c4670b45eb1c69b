"""The base of a game's Action panel: who rolls, a form, the odds, real dice, and the card of the latest roll."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLayout

from gorefest_desktop.campaign.initiative import next_turn
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import Member, S, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import has_turn
from gorefest_desktop.games.common import Face, Result
from gorefest_desktop.games.rating_check import Attempt
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.games.common.result_card import ResultCard, show_faces
from gorefest_ui.widgets.dice_tray import DiceTray
from gorefest_ui.widgets.fields import Choice, text_field, whole_numbers
from gorefest_ui.widgets.kit import MARGIN, boxed, card, column, hint, label, row
from gorefest_ui.widgets.offers import Offer, OfferStrip, pop_up


class Named(Protocol):
    @property
    def name(self) -> str: ...


P = ParamSpec("P")
W = TypeVar("W", bound=Named)


class Prompt(NamedTuple, Generic[S, X]):
    """What Enter does next, and what the panel says about it."""

    verb: str
    action: Callable[[Move[S, X]], object]
    typing: str  # which real dice it takes, in order, such as "d10, then damage"
    dice: Sequence[Face] = ()  # drawn unrolled
    chances: str = ""
    aim: str = ""
    attempt: Attempt | None = None  # for the Odds panel to follow


class CheckPanel(Panel[S, X]):
    """A game builds its form, hands it to `set_form`, and defines `plan` and `results`.

    The roller is whoever has the turn, else the first selected; the drop-down lets anyone roll out of turn.
    """

    def __init__(self, desk: Desk[S, X]) -> None:
        super().__init__(desk)
        self.actor: Member[S] | None = None
        self.prompt: Prompt[S, X] | None = None
        self._occasion: object = None
        self._edited_on: object = None
        self._typed_for: object = None
        self._picked = ""
        self.title = label(role="title", yielding=True)
        self.who: Choice[str] = Choice(on_change=self._pick)
        self.who.setMinimumContentsLength(14)
        self.who.setAccessibleName("Who rolls")
        self.who.setToolTip("Who rolls. Pick anyone to roll for them out of turn.")
        self.options, self.next_steps = OfferStrip(), OfferStrip()
        self.tray, self.chances, self.aim = DiceTray(), label(wrap=True), label(role="muted", wrap=True)
        self._preview = card(column(self.tray, self.chances, self.aim, gap=2))
        self.real_dice = text_field(on_enter=lambda: desk.run("accept"))
        self.real_dice.setProperty("scratch", True)
        self.real_dice.textChanged.connect(lambda: self.refresh())
        self.roll = desk.stage.commands.button("accept", "Roll", "primary")
        self.cards = (ResultCard(), ResultCard())
        self.empty = hint("Start the fight (I), or select anyone to roll for them.")

    def set_form(self, form: QLayout) -> None:
        self._form = boxed(column(self.options, form, gap=4))
        self._head = boxed(row(self.title, self.who, grow=self.title))
        self._go = boxed(row(self.real_dice, self.roll, grow=self.real_dice))
        self._layout = column(
            self.empty,
            self._head,
            self._form,
            self._preview,
            self._go,
            *(each.frame for each in self.cards),
            self.next_steps,
            None,
            on=self,
            gap=4,
        )
        self._layout.setContentsMargins(MARGIN, 2, MARGIN, 4)
        self._go_last = False

    def begin(self, actor: Member[S]) -> None:
        """Another roller or another turn: set the form to their usual action."""

    def basis(self, actor: Member[S]) -> object:
        """What `begin` works from, such as their weapons. When it changes, the form begins again."""
        return None

    def plan(self, actor: Member[S]) -> Prompt[S, X]:
        """Bring the form up to date and say what it would roll. Fields call `refresh` when they change."""
        raise NotImplementedError

    def waiting(self) -> tuple[str, Prompt[S, X]] | None:
        """A title and a step that must be settled first, such as damage after a hit. It replaces the form."""
        return None

    def results(self) -> Sequence[Result]:
        """The latest roll, or the two sides of it."""
        raise NotImplementedError

    def is_finished(self, actor: Member[S]) -> bool:
        """Whether they have nothing left to do on this turn. Once the acting member is, Enter passes it."""
        raise NotImplementedError

    def rolled(self, actor: Member[S]) -> None:
        """The form's roll has just been made."""

    def actor_offers(self, actor: Member[S]) -> Sequence[Offer]:
        """Buttons above the form."""
        return ()

    def result_offers(self) -> Sequence[Offer]:
        """Buttons under the results."""
        return ()

    def refresh(self) -> None:
        self.actor = actor = self._find_actor()
        waiting = self.waiting()
        self._drop_stale_dice(waiting[0] if waiting else self._occasion)
        self.prompt = None
        if waiting:
            title, self.prompt = waiting
            self.title.setText(title)
        elif actor:
            self.title.setText(actor.name)
            self._list_rollers(actor)
            self.prompt = self.plan(actor)
            if self._is_spent(actor):
                again = "Nothing more to do this turn. To roll anyway, pick what or type the dice."
                self.prompt = self.prompt._replace(verb="Next turn", action=next_turn, dice=(), chances="", aim=again)
            self.options.show_offers(self.actor_offers(actor))
        self.empty.setVisible(self.prompt is None)
        self._head.setVisible(self.prompt is not None)
        self._go.setVisible(self.prompt is not None)
        self._form.setVisible(actor is not None and not waiting)
        self.who.setVisible(not waiting)
        results = self.results()
        self._show_prompt(self.prompt, crowded=len(results) > 1)
        for index, each in enumerate(self.cards):
            each.show_result(results[index] if index < len(results) else None)
        self.next_steps.show_offers(self.result_offers())
        self._place_go(last=waiting is not None)

    def accept(self) -> None:
        """What Enter does."""
        actor = None if self.waiting() else self.actor
        if self.prompt is None:
            self.desk.notify(self.empty.text())
        elif self.prompt.action is next_turn:
            self.desk.run("next-turn")
        elif self.with_typed(self.prompt.action) and actor:
            self.rolled(actor)
            if self._picked and not has_turn(self.desk.state, actor) and self.desk.state.scene.order.round:
                self._occasion = None  # one roll out of turn, then back to whoever has it
            self.refresh()

    def typed_dice(self) -> list[int]:
        return whole_numbers(self.real_dice.text(), "Each die")

    def with_typed(
        self, action: Callable[Concatenate[Move[S, X], P], object], *args: P.args, **kwargs: P.kwargs
    ) -> bool:
        """Do an action, with any real dice typed here as its first rolls. False if it was refused."""
        desk, before = self.desk, self.desk.state
        desk.attempt(lambda: desk.do_with(self.typed_dice(), action, *args, **kwargs))
        if desk.state is before:
            return False
        self.real_dice.clear()
        desk.stage.stop_typing()
        # Whoever it felled would be the next roll's target.
        fell = {m.id for m in desk.selected() if m.status != "standing" == before.members[m.id].status}
        desk.select(each for each in desk.selection if each not in fell)
        return True

    def ask_for_dice(self) -> None:
        self.real_dice.setFocus()

    def show_menu(self) -> None:
        offers = [*(self.options.offers if self._form.isVisibleTo(self) else ()), *self.next_steps.offers]
        pop_up(self, offers or [Offer("Nothing to choose now")], self.mapToGlobal(self.rect().topLeft()))

    def need_actor(self) -> Member[S]:
        """For commands, which may run before the panel has caught up."""
        self.refresh()
        if self.actor is None:
            raise Refusal(self.empty.text())
        return self.actor

    def drop_offers(self) -> list[Offer]:
        """A button for the game's command "abandon", while a step is waiting."""
        return [Offer("Drop this step", partial(self.desk.run, "abandon"), "Key: Backspace")] if self.waiting() else []

    def form_edited(self) -> None:
        """Redraw after the GM sets up a roll, which Enter then makes even for someone who has acted."""
        self._edited_on = self.desk.state
        self.refresh()

    def patient(self, actor: Member[S]) -> Member[S]:
        """Whom the roller tends: the first other selected, else themselves."""
        return next((member for member in self.desk.selected() if member.id != actor.id), actor)

    def _drop_stale_dice(self, roll: object) -> None:
        """Dice typed for one roll must not be spent on another's."""
        if roll != self._typed_for and self.real_dice.text():
            with QSignalBlocker(self.real_dice):
                self.real_dice.clear()
            self.desk.stage.stop_typing()
        self._typed_for = roll

    def _is_spent(self, actor: Member[S]) -> bool:
        state = self.desk.state
        wants_more = self._edited_on is state or self.real_dice.text()
        return self.is_finished(actor) and not wants_more and actor == self.desk.game.acting_member(state)

    def _find_actor(self) -> Member[S] | None:
        state = self.desk.state
        usual = self.desk.game.acting_member(state) or next(iter(self.desk.selected()), None)
        if usual is None:
            return None
        order = state.scene.order
        occasion = (usual.id, order.round, order.current, order.interrupts, self.basis(usual))
        if occasion != self._occasion:
            self._occasion, self._picked = occasion, ""
            self.begin(usual)
        return state.members.get(self._picked, usual)

    def _list_rollers(self, actor: Member[S]) -> None:
        state = self.desk.state
        others = (each for group in state.scene.combatants for each in state.standing(group)[:1])
        rollers = (*state.able(actor.group)[:50], actor, *others, *self.desk.selected()[:1])
        self.who.set_options({each.id: each.name for each in rollers}.items())
        self.who.set_value(actor.id)

    def _pick(self) -> None:
        self._picked = self.who.value()
        self.begin(self.desk.state.members[self._picked])
        self.refresh()

    def _show_prompt(self, prompt: Prompt[S, X] | None, *, crowded: bool) -> None:
        """Two result cards leave no room for the unrolled dice."""
        self._preview.setVisible(prompt is not None and bool(prompt.dice or prompt.chances or prompt.aim))
        if prompt is None or prompt.attempt:
            self.desk.set_check(prompt and prompt.attempt)
        if prompt:
            show_faces(self.tray, () if crowded else prompt.dice)
            for line, text in ((self.chances, prompt.chances), (self.aim, prompt.aim)):
                line.setText(text)
                line.setVisible(bool(text))
            self.real_dice.setPlaceholderText(
                f"Type real dice: {prompt.typing}" if prompt.typing else "Nothing to roll"
            )
            self.roll.setText(prompt.verb)

    def _place_go(self, *, last: bool) -> None:
        """A waiting step follows from the results, so it goes under them."""
        if last != self._go_last:
            self._go_last = last
            for part in (self._preview, self._go):
                self._layout.removeWidget(part)
                before = self._layout.count() - 1 if last else self._layout.indexOf(self.cards[0].frame)
                self._layout.insertWidget(before, part)


def weapon_after(actor: Member[Any], weapons: Sequence[W], name: str) -> W:
    """The weapon after the one called `name`, round and round."""
    if not weapons:
        raise Refusal(f"{actor.name} has no weapons. Select them and press E to add one.")
    names = [weapon.name for weapon in weapons]
    return weapons[(names.index(name) + 1) % len(weapons) if name in names else 0]
