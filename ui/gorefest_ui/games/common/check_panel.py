"""The smaller games' Action panel: who rolls, a form, the odds, real dice, and the card of the latest roll."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple

from PySide6.QtWidgets import QLayout

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.initiative import next_turn
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import ACCEPT, Option
from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import has_turn
from gorefest_desktop.games.rating_check import Attempt
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.dice_line import DiceLine, rehearsed
from gorefest_ui.games.common.action_panel import ActionPanel, N, next_after
from gorefest_ui.games.common.option_offers import option_offers
from gorefest_ui.games.common.result_card import ResultCard, show_faces
from gorefest_ui.games.common.setting_offers import setting_offers
from gorefest_ui.widgets.dice_tray import DiceTray
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import MARGIN, boxed, column, hint, label, literal, row, set_role, tooltip
from gorefest_ui.widgets.line_field import Said
from gorefest_ui.widgets.offers import Offer, OfferStrip, below, pop_up

_UNOPPOSED = "No opponent is left standing. End the scene, or press N to play on."


def _rest(move: Move[S, X, W]) -> None:
    """Stands in for passing the turn, so that one Enter too many starts no new round."""


class Prompt(NamedTuple, Generic[S, X, W]):
    """What Enter does next, and what the panel says about it."""

    verb: str
    action: Callable[[Move[S, X, W]], object]
    typing: str  # which real dice it takes, in order, such as "d10, then damage"
    dice: Sequence[Face] = ()  # drawn unrolled
    chances: str = ""
    aim: str = ""
    attempt: Attempt | None = None  # for the Odds panel to follow


class CheckPanel(ActionPanel[S, X, W]):
    """A game builds its form, hands it to `set_form`, and defines `plan` and `step_prompt`.

    The roller is whoever has the turn, else the first selected; the drop-down lets anyone roll out of turn.
    """

    def __init__(self, desk: Desk[S, X, W]) -> None:
        super().__init__(desk)
        self.actor: Member[S] | None = None
        self.prompt: Prompt[S, X, W] | None = None
        self._occasion: object = None
        self._edited_on: object = None
        self._picked = ""
        self.title = label(role="title", yielding=True)
        self.who: Choice[str] = Choice(on_change=self._pick)
        self.who.setMinimumContentsLength(14)
        self.who.setAccessibleName("Who rolls")
        self.who.setToolTip("Who rolls. Pick anyone to roll for them out of turn.")
        self.options, self.next_steps = OfferStrip(), OfferStrip()
        self.tray, self.chances, self.aim = DiceTray(small=True), label(wrap=True), label(role="muted", wrap=True)
        self._preview = boxed(row(self.tray, words := column(self.chances, self.aim, gap=0), gap=8, grow=words))
        self.real_dice = DiceLine(desk, self._read, self._let_go_of_the_fallen)
        set_role(self.real_dice, "line")
        self.real_dice.returnPressed.connect(lambda: desk.run(ACCEPT))
        self.real_dice.textChanged.connect(lambda: self.refresh())
        self.roll = desk.stage.commands.button("accept", "Roll", "primary")
        self.cards = (ResultCard(), ResultCard())
        self.empty = hint()

    def set_form(self, form: QLayout) -> None:
        self._form = boxed(column(self.options, form, gap=4))
        self._head = boxed(row(self.title, self.who, grow=self.title))
        self._go = boxed(column(row(self.real_dice, self.roll, grow=self.real_dice), self.real_dice.reading, gap=2))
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

    def plan(self, actor: Member[S]) -> Prompt[S, X, W]:
        """Bring the form up to date and say what it would roll. Fields call `refresh` when they change."""
        raise NotImplementedError

    def step_prompt(self, step: W, default: Option[S, X, W]) -> tuple[str, Prompt[S, X, W]]:
        """A title for the step that is waiting, and what to say about its default. They replace the form."""
        raise NotImplementedError

    def results(self) -> Sequence[Result]:
        """The latest roll, or the two sides of it. A waiting step also shows the roll that led to it."""
        scene = self.desk.state.scene
        return scene.results if scene.waiting else scene.results[-1:]

    def is_finished(self, actor: Member[S]) -> bool:
        """Whether they have nothing left to do on this turn. Once the acting member is, Enter passes it."""
        raise NotImplementedError

    def rolled(self, actor: Member[S]) -> None:
        """The form's roll has just been made."""

    def actor_offers(self, actor: Member[S]) -> Sequence[Offer]:
        """Buttons above the form."""
        return ()

    def result_offers(self) -> Iterable[Offer]:
        """Buttons under the results, after the game's options."""
        return ()

    def refresh(self) -> None:
        self.actor = actor = self._find_actor()
        step, default = waiting.top(self.desk.state), self.desk.option(ACCEPT)
        asked = self.step_prompt(step, default) if step and default else None
        self.real_dice.keep_for((self.desk.state.focus, asked[0] if asked else self._occasion))
        self.prompt = None
        if asked:
            title, self.prompt = asked
            self.title.setText(title)
        elif actor:
            self.title.setText(actor.name)
            self._list_rollers(actor)
            self.prompt = self.plan(actor)
            if self._is_spent(actor) and self._is_unopposed(actor):
                self.prompt = Prompt("Fight over", _rest, "", aim=_UNOPPOSED)
            elif self._is_spent(actor):
                again = "This turn is used. To roll anyway, pick what or type the dice."
                self.prompt = self.prompt._replace(verb="Next turn", action=next_turn, dice=(), chances="", aim=again)
            self.options.show_offers(self.actor_offers(actor))
        self.empty.setText(self.idle_text("Start the fight (I), or select anyone to roll for them."))
        self.empty.setVisible(self.prompt is None)
        self._head.setVisible(self.prompt is not None)
        self._go.setVisible(self.prompt is not None)
        self._form.setVisible(actor is not None and not step)
        self.who.setVisible(not step)
        results = self.results()
        self._show_prompt(self.prompt, crowded=len(results) > 1)
        for index, each in enumerate(self.cards):
            each.show_result(results[index] if index < len(results) else None, minor=index > 0)
        others = (each for each in self.desk.options() if not each.default)
        self.next_steps.show_offers([*option_offers(self.desk, others, self.real_dice.choose), *self.result_offers()])
        self._place_go(last=step is not None)
        self.real_dice.reread()

    def accept(self) -> None:
        """What Enter does."""
        actor = None if waiting.top(self.desk.state) else self.actor
        if self.prompt is None:
            self.desk.notify(self.empty.text())
        elif self.prompt.action is _rest:
            self.desk.notify(_UNOPPOSED)
        elif self.prompt.action is next_turn:
            self.desk.run("next-turn")
        elif self.real_dice.do(self.prompt.action) and actor:
            self.rolled(actor)
            if self._picked and not has_turn(self.desk.state, actor) and self.desk.state.scene.order.round:
                self._occasion = None  # one roll out of turn, then back to whoever has it
            self.refresh()

    def offer_settings(self) -> None:
        """Every control of the form, by key."""
        self.need_actor()
        if not self._form.isVisible():
            raise Refusal("Settle this step first.")
        pop_up(self, setting_offers(self._form), below(self._head))

    def choose_mode(self, mode: str) -> None:
        """For a game with `mode_commands`."""
        raise NotImplementedError

    def next_weapon(self, weapons: Sequence[N], in_hand: str) -> N:
        return next_after(
            weapons, in_hand, f"{self.need_actor().name} has no weapons. Select them and press E to add one."
        )

    def need_actor(self) -> Member[S]:
        """For commands, which may run before the panel has caught up."""
        self.refresh()
        if self.actor is None:
            raise Refusal(self.empty.text())
        return self.actor

    def form_edited(self) -> None:
        """Redraw after the GM sets up a roll, which Enter then makes even for someone who has acted."""
        self._edited_on = self.desk.state
        self.refresh()

    def patient(self, actor: Member[S]) -> Member[S]:
        """Whom the roller tends: the first other selected, else themselves."""
        return next((member for member in self.desk.selected() if member.id != actor.id), actor)

    def _read(self, _text: str) -> Said:
        return rehearsed(self.desk, self.real_dice.as_dice(self.prompt.action)) if self.prompt else Said()

    def _let_go_of_the_fallen(self, before: Campaign[S, X, W]) -> None:
        """Or they would be the next roll's target."""
        desk = self.desk
        desk.select(
            m.id for m in desk.selected() if m.status == "standing" or before.members[m.id].status != "standing"
        )

    def _is_spent(self, actor: Member[S]) -> bool:
        state = self.desk.state
        wants_more = self._edited_on is state or self.real_dice.text()
        return self.is_finished(actor) and not wants_more and actor == self.desk.game.acting_member(state)

    def _is_unopposed(self, actor: Member[S]) -> bool:
        state = self.desk.state
        hostile = state.combatants[actor.group].side == "foe"
        others = [each.id for each in state.in_scene() if (each.side == "foe") != hostile]
        return bool(others) and not any(map(state.standing, others))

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

    def _show_prompt(self, prompt: Prompt[S, X, W] | None, *, crowded: bool) -> None:
        """Two result cards leave no room for the unrolled dice."""
        self._preview.setVisible(prompt is not None and bool(prompt.dice or prompt.chances or prompt.aim))
        if prompt is None or prompt.attempt:
            self.desk.set_check(prompt and prompt.attempt)
        if prompt:
            show_faces(self.tray, () if crowded else prompt.dice)
            self.tray.hold_to(min(len(prompt.dice), 5))
            for line, text in ((self.chances, prompt.chances), (self.aim, prompt.aim)):
                line.setText(text)
                line.setVisible(bool(text))
            self.real_dice.setPlaceholderText(prompt.typing or "Nothing to roll")
            self.real_dice.setToolTip(tooltip(f"Real dice: {prompt.typing}" if prompt.typing else ""))
            warning = self._peril(prompt)
            self.roll.setText(
                literal(Offer("Confirm" if self.real_dice.typed else prompt.verb, warning=warning).caption)
            )
            set_role(self.roll, "warning" if warning else "primary")

    def _peril(self, prompt: Prompt[S, X, W]) -> str:
        """Whether Enter could kill a character."""
        if prompt.action in (_rest, next_turn) or self.real_dice.said.tone == "error":
            return ""
        with suppress(Refusal):
            return self.desk.warning(self.real_dice.as_dice(prompt.action))
        return ""

    def _place_go(self, *, last: bool) -> None:
        """A waiting step follows from the results, so it goes under them."""
        if last != self._go_last:
            self._go_last = last
            for part in (self._preview, self._go):
                self._layout.removeWidget(part)
                before = self._layout.count() - 1 if last else self._layout.indexOf(self.cards[0].frame)
                self._layout.insertWidget(before, part)
