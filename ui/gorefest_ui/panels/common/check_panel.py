"""The base of a game's Action panel: who rolls, a form, the odds, real dice, and the card of the latest roll."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar

from PySide6.QtWidgets import QLayout, QSizePolicy

from gorefest_desktop.campaign.initiative import next_turn
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import Member, S, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import Face, Result
from gorefest_desktop.games.rating_check import Attempt
from gorefest_ui.desk import Desk
from gorefest_ui.panels.panel import Panel
from gorefest_ui.widgets.dice_tray import DiceTray, TrayDie
from gorefest_ui.widgets.fields import Choice, text_field, whole_numbers
from gorefest_ui.widgets.kit import MARGIN, boxed, card, column, hint, label, row, set_role
from gorefest_ui.widgets.offers import Offer, OfferStrip, pop_up


class Named(Protocol):
    @property
    def name(self) -> str: ...


P = ParamSpec("P")
W = TypeVar("W", bound=Named)

_MOST_DICE = 16  # two rows of the tray


class Prompt(NamedTuple, Generic[S, X]):
    """What Enter does next, and what the panel says about it."""

    verb: str
    action: Callable[[Move[S, X]], object]
    typing: str  # which real dice it takes, in order, such as "d10, then damage"
    dice: Sequence[Face] = ()  # drawn unrolled
    chances: str = ""
    aim: str = ""
    attempt: Attempt | None = None  # for the Odds panel to follow


class ResultCard:
    def __init__(self) -> None:
        self.title, self.figure, self.verdict = label(role="muted"), label(role="figure"), label(wrap=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.tray = DiceTray()
        self.frame = card(
            column(self.title, self.tray, row(self.figure, self.verdict, gap=12, grow=self.verdict), gap=2)
        )

    def show_result(self, result: Result | None) -> None:
        self.frame.setVisible(result is not None)
        if result:
            self.title.setText(result.title)
            _show_dice(self.tray, result.dice)
            self.figure.setText(result.figure)
            self.verdict.setText(result.verdict)
            set_role(self.verdict, "warning" if result.grave else "plain")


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
        self._picked = ""
        self.title = label(role="title")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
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

    def acted(self) -> Collection[str]:
        """Who has acted on this turn. Once the acting member has, Enter passes the turn."""
        return ()

    def actor_offers(self, actor: Member[S]) -> Sequence[Offer]:
        """Buttons above the form."""
        return ()

    def result_offers(self) -> Sequence[Offer]:
        """Buttons under the results."""
        return ()

    def refresh(self) -> None:
        self.actor = actor = self._find_actor()
        waiting = self.waiting()
        self.prompt = None
        if waiting:
            title, self.prompt = waiting
            self.title.setText(title)
        elif actor:
            self.title.setText(actor.name)
            self._list_rollers(actor)
            self.prompt = self.plan(actor)
            if self._is_spent(actor):
                again = f"{actor.name} has acted. To roll again, pick what or type the dice."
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
        if self.prompt and self.prompt.action is next_turn:
            self.desk.run("next-turn")
        elif self.prompt:
            self.with_typed(self.prompt.action)
        else:
            self.desk.notify(self.empty.text())

    def with_typed(
        self, action: Callable[Concatenate[Move[S, X], P], object], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Do an action, with any real dice typed here as its first rolls."""

        def run() -> None:
            if self.desk.do_with(whole_numbers(self.real_dice.text(), "Each die"), action, *args, **kwargs):
                self.real_dice.setText("")
                self.desk.stage.stop_typing()

        self.desk.attempt(run)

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

    def aimed(self) -> list[str]:
        """The selection, without the roller's own group."""
        group = self.actor.group if self.actor else ""
        return [member.id for member in self.desk.selected() if member.group != group]

    def patient(self, actor: Member[S]) -> Member[S]:
        """Whom the roller tends: the first other selected, else themselves."""
        return next((member for member in self.desk.selected() if member.id != actor.id), actor)

    def _is_spent(self, actor: Member[S]) -> bool:
        state = self.desk.state
        wants_more = self._edited_on is state or self.real_dice.text()
        return actor.id in self.acted() and not wants_more and actor == self.desk.game.acting_member(state)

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
            _show_dice(self.tray, () if crowded else prompt.dice)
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


def _show_dice(tray: DiceTray, dice: Sequence[Face]) -> None:
    tray.show_dice([TrayDie(die.sides, die.face, die.label, die.mark) for die in dice[:_MOST_DICE]])
    tray.setVisible(bool(dice))
