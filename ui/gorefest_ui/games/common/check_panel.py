"""The smaller games' Action panel: who rolls, a line of chips, the odds, real dice, and the result."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.initiative import next_turn
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import ACCEPT, Call, Option
from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.campaign.rolls.called_dice import rehearse
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import has_turn, once_more
from gorefest_desktop.games.rating_check import Attempt
from gorefest_desktop.games.roll_preview import preview
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.dice_line import DiceLine
from gorefest_ui.games.common.action_panel import ActionPanel, N, next_after
from gorefest_ui.games.common.chips import Chip, entries
from gorefest_ui.games.common.option_offers import option_offers
from gorefest_ui.games.common.result_card import ResultCard
from gorefest_ui.widgets.kit import (
    MARGIN,
    boxed,
    button,
    column,
    hint,
    label,
    laid_out_once,
    literal,
    row,
    set_role,
    tooltip,
)
from gorefest_ui.widgets.line_field import Said
from gorefest_ui.widgets.offers import Offer, OfferStrip, below, numbered, pop_up

_UNOPPOSED = "No opponent is left standing. End the scene, or press {} to play on."
_ROOMY = (32, 32)  # the width and height, in lines of text, from which the result is drawn larger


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
    figure: str = ""  # beside the unrolled dice, such as "55 or under"
    reads_line: bool = False  # the line is not dice, and the action already holds what it says
    lacks_target: bool = False


class CheckPanel(ActionPanel[S, X, W]):
    """A game defines `plan`, `settings` and `step_prompt`.

    The roller is whoever has the turn, else the first selected; a menu lets anyone roll out of turn.
    """

    def __init__(self, desk: Desk[S, X, W]) -> None:
        super().__init__(desk)
        self.actor: Member[S] | None = None
        self.prompt: Prompt[S, X, W] | None = None
        self._occasion: object = None
        self._edited_on: object = None
        self._picked = ""
        self._chips: Sequence[Chip] = ()
        self._foreseen: Sequence[Result] = ()
        self._roomy = False
        self.title, self.summary = label(role="title", yielding=True), label(role="muted", wrap=True, yielding=True)
        self.who = button("Who rolls ▾", self._offer_rollers, tip="Pick anyone to roll for them out of turn.")
        self.chips, self.options = OfferStrip(), OfferStrip()
        self.chances, self.aim = label(wrap=True, yielding=True), label(role="muted", wrap=True, yielding=True)
        self.set_line(DiceLine(desk, self._read, self._let_go_of_the_fallen))
        self.real_dice.textChanged.connect(lambda: self.refresh())
        self.roll = desk.stage.commands.button("accept", "Roll", "primary")
        self.end = desk.stage.commands.button("end-scene", "End the scene", "strong")
        for each in (self.roll, self.end):
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.cards = (ResultCard(), ResultCard())
        self.empty = hint()
        self._asking = boxed(
            column(
                row(self.title, self.who, grow=self.title),
                self.summary,
                self.chips,
                column(self.chances, self.aim, gap=0),
                row(self.real_dice, self.roll, self.end, grow=self.real_dice),
                self.real_dice.reading,
                gap=4,
            )
        )
        cards = (each.frame for each in self.cards)
        stack = column(self.empty, self._asking, *cards, self.options, None, on=self)
        stack.setContentsMargins(MARGIN, 2, MARGIN, 4)

    def begin(self, actor: Member[S]) -> None:
        """Another roller or another turn: go back to their usual action."""

    def basis(self, actor: Member[S]) -> object:
        """What `begin` works from, such as their weapons. When it changes, the settings begin again."""
        return None

    def plan(self, actor: Member[S]) -> Prompt[S, X, W]:
        """What the settings would roll."""
        raise NotImplementedError

    def settings(self, actor: Member[S]) -> Iterable[Chip]:
        """Those that apply, asked for after `plan`. Each calls `settings_changed` when it is used."""
        raise NotImplementedError

    def standing(self, actor: Member[S]) -> str:
        """A line under their name."""
        return ""

    def step_prompt(self, step: W, default: Option[S, X, W]) -> tuple[str, Prompt[S, X, W]]:
        """A title for the step that is waiting, and what to say about its default. They replace the chips."""
        raise NotImplementedError

    def results(self, state: Campaign[S, X, W]) -> Sequence[Result]:
        """The latest roll, then any other side of it or, while a step waits, the roll that led to it."""
        return state.scene.results[::-1][: 2 if state.scene.waiting else 1]

    def is_finished(self, actor: Member[S]) -> bool:
        """Whether they have nothing left to do on this turn. Once the acting member is, Enter passes it."""
        raise NotImplementedError

    def rolled(self, actor: Member[S]) -> None:
        """The roll that was set up has just been made."""

    def actor_offers(self, actor: Member[S]) -> Sequence[Offer]:
        """Buttons for what else they can do."""
        return ()

    def result_offers(self) -> Iterable[Offer]:
        """Buttons under the results, after the game's options."""
        return ()

    def refresh(self) -> None:
        with laid_out_once(*(each.frame for each in self.cards), self._asking, self):
            self._show_step()

    def _show_step(self) -> None:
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
            self.prompt = self.plan(actor)
            idle = self._is_spent(actor) or (self.prompt.lacks_target and self._is_as_offered(actor))
            if idle and self._is_unopposed(actor):
                self.prompt = Prompt("", _rest, "", aim=_UNOPPOSED.format(key_of("next-turn")))
            elif self._is_spent(actor):
                again = "This turn is used. To roll again, pick a setting first."
                verb = "End the interrupt" if self.desk.state.scene.order.interrupts else "Next turn"
                self.prompt = self.prompt._replace(verb=verb, action=next_turn, dice=(), chances="", aim=again)
        roller = None if step else actor
        self._chips = list(self.settings(roller)) if roller else ()
        self.chips.show_offers([each.offer for each in self._chips])
        self.summary.setText(self.standing(roller) if roller else "")
        self.summary.setVisible(bool(self.summary.text()))
        self.empty.setText(
            self.idle_text(f"Start the fight ({key_of('roll-initiative')}), or select anyone to roll for them.")
        )
        self.empty.setVisible(self.prompt is None)
        self._asking.setVisible(self.prompt is not None)
        self.who.setVisible(not step)
        self.real_dice.reread()
        self._show_prompt(self.prompt)
        self._show_cards()
        others = (each for each in self.desk.options() if not each.default)
        offers = [*option_offers(self.desk, others, self.real_dice.choose), *self.result_offers()]
        self.options.show_offers([*offers, *(self.actor_offers(roller) if roller else ())])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._roomy != self._has_room():
            self._show_cards()

    def accept(self) -> None:
        """What Enter does."""
        actor = None if waiting.top(self.desk.state) else self.actor
        if (prompt := self.prompt) is None:
            self.desk.notify(self.empty.text())
        elif prompt.action is _rest:
            self.desk.notify(_UNOPPOSED.format(key_of("next-turn")))
        elif prompt.action is next_turn:
            self.desk.run("next-turn")
        elif self.real_dice.spend(lambda: self._with_the_line(prompt)) and actor:
            self.rolled(actor)
            if self._picked and not has_turn(self.desk.state, actor) and self.desk.state.scene.order.round:
                self._occasion = None  # one roll out of turn, then back to whoever has it
            self.refresh()

    def offer_settings(self) -> None:
        """Every chip, by key."""
        self.need_actor()
        if not self._chips:
            raise Refusal("Settle this step first.")
        who = Offer("Who rolls", choices=self._rollers, key="W")
        pop_up(self, [*numbered([each.entry for each in self._chips]), who], below(self.title))

    def menu_strips(self) -> list[OfferStrip]:
        """The chips have a menu of their own."""
        return [self.options]

    def choose_mode(self, mode: str) -> None:
        """For a game with `mode_commands`."""
        raise NotImplementedError

    def next_weapon(self, weapons: Sequence[N], in_hand: str) -> N:
        return next_after(
            weapons,
            in_hand,
            f"{self.need_actor().name} has no weapons. Select them and press {key_of('edit-member')} to add one.",
        )

    def need_actor(self) -> Member[S]:
        """For commands, which may run before the panel has caught up."""
        self.refresh()
        if self.actor is None:
            raise Refusal(self.empty.text())
        return self.actor

    def settings_changed(self) -> None:
        """Redraw after the GM sets up a roll, which Enter then makes even for someone who has acted."""
        self._edited_on = self.desk.state
        self.refresh()

    def patient(self, actor: Member[S]) -> Member[S]:
        """Whom the roller tends: the first other selected, else themselves."""
        return next((member for member in self.desk.selected() if member.id != actor.id), actor)

    def typing_against(self, ours: str, target: Member[S], theirs: str) -> str:
        """What the line takes for a roll that `target` opposes. A player calls only their own side of it."""
        if target.group in self.desk.state.party:
            return f"{key_of('their-dice')} then {target.name[:16]}’s {theirs}; or both: 9 vs 7"
        return f"{ours} vs theirs"

    def _with_the_line(self, prompt: Prompt[S, X, W]) -> Callable[[Move[S, X, W]], object]:
        action = prompt.action if prompt.reads_line else self.real_dice.as_dice(prompt.action)
        actor = None if waiting.top(self.desk.state) else self.actor
        unasked = actor and self.is_finished(actor) and self._is_as_usual(actor)  # most likely the next player’s dice
        return Call(once_more, actor.id, action) if actor and unasked else action

    def _read(self, text: str) -> Said:
        """The cards are the reading, so this says only what the rules have against it, or what else it could be."""
        self._foreseen = ()
        if self.prompt is None or self.prompt.action in (_rest, next_turn):
            return Said()
        desk = self.desk
        try:
            self._foreseen, objection = preview(
                desk.game, desk.state, self._with_the_line(self.prompt), text, self.results
            )
        except Refusal:
            if other_use := self._other_use(text, desk.options()):
                return Said(other_use)
            raise
        other_use = self._other_use(text, [each for each in desk.options() if each.who and each.price])
        return Said(f"{objection} {other_use}".strip(), "warning" if objection else "muted")

    def _other_use(self, text: str, options: Sequence[Option[S, X, W]]) -> str:
        """Names the first of these whose dice the line could be, since a click alone has the app roll them."""
        desk = self.desk
        for option in (each for each in options if each.takes_dice and not each.barred):
            with suppress(Refusal):
                rehearse(desk.game, desk.state, self.real_dice.as_dice(option.call))
                key = key_of(option.id) if option.id in desk.stage.commands.commands else ""
                return f"To use {text} for “{option.label}”, {f'press {key}' if key else 'click that'}."
        return ""

    def _let_go_of_the_fallen(self, before: Campaign[S, X, W]) -> None:
        """Or they would be the next roll's target."""
        desk = self.desk
        desk.select(
            m.id for m in desk.selected() if m.status == "standing" or before.members[m.id].status != "standing"
        )

    def _is_spent(self, actor: Member[S]) -> bool:
        return self.is_finished(actor) and self._is_as_offered(actor)

    def _is_as_offered(self, actor: Member[S]) -> bool:
        return self._is_as_usual(actor) and not self.real_dice.text()

    def _is_as_usual(self, actor: Member[S]) -> bool:
        """It is their turn, and the GM has set up no roll."""
        state = self.desk.state
        return self._edited_on is not state and actor == self.desk.game.acting_member(state)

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

    def _rollers(self) -> list[Offer]:
        state, actor = self.desk.state, self.need_actor()
        others = (each for group in state.scene.combatants for each in state.standing(group)[:1])
        rollers = {
            each.id: each.name for each in (*others, *self.desk.selected()[:1], actor, *state.able(actor.group)[:50])
        }
        return numbered(entries(rollers.items(), actor.id, self._pick))

    def _offer_rollers(self) -> None:
        pop_up(self, self._rollers(), below(self.who))

    def _pick(self, member_id: str) -> None:
        self._picked = member_id
        self.begin(self.desk.state.members[member_id])
        self.refresh()

    def _has_room(self) -> bool:
        """Measured on what holds the panel, since a scrolled one is as tall as it likes."""
        room, line = (self.parentWidget() or self).size(), self.fontMetrics().height()
        return room.width() >= _ROOMY[0] * line and room.height() >= _ROOMY[1] * line

    def _show_cards(self) -> None:
        """What the line would bring, else the latest roll, else the dice to pick up."""
        prompt, self._roomy = self.prompt, self._has_room()
        shown = (self._foreseen if self.real_dice.typed else ()) or self.results(self.desk.state)
        if not shown and prompt and prompt.dice:
            shown = [Result("", tuple(prompt.dice), prompt.figure)]
        for index, each in enumerate(self.cards):
            result = shown[index] if index < len(shown) else None
            each.show_result(result, minor=index > 0, grand=self._roomy and index == 0)

    def _show_prompt(self, prompt: Prompt[S, X, W] | None) -> None:
        if prompt is None or prompt.attempt:
            self.desk.set_check(prompt and prompt.attempt)
        if prompt:
            self.roll.setVisible(prompt.action is not _rest)
            self.end.setVisible(prompt.action is _rest)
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
            return self.desk.warning(self._with_the_line(prompt))
        return ""
