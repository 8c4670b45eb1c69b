"""The Action panel: one line for the table's dice, what they come to, and what else can be chosen."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, DROP, Call, find_option
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions import action_preview, rolling, the_line
from gorefest_desktop.games.gorefest.actions.kept_attacks import as_last_made
from gorefest_desktop.games.gorefest.actions.option_ids import ANSWERS, OptionId
from gorefest_desktop.games.gorefest.actions.stunt_options import AT_ANY_TIME
from gorefest_desktop.games.gorefest.actions.the_line import Declared, Foresight
from gorefest_desktop.games.gorefest.damage.hits import require_rolled
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMember, GoreMove, GoreOption
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.games.gorefest.model.steps import Bidding, Damage, Evasion, FormOffer, GameStep, OpenRoll
from gorefest_desktop.games.gorefest.psionics import psionic_actions
from gorefest_desktop.games.gorefest.resolution import action_table, targets
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.dice_line import DiceLine
from gorefest_ui.games.common.action_panel import ActionPanel, next_after
from gorefest_ui.games.common.option_offers import gathered, option_offer
from gorefest_ui.games.gorefest.action import prompts
from gorefest_ui.games.gorefest.action.draft import Draft
from gorefest_ui.games.gorefest.action.roll_view import RollView
from gorefest_ui.games.gorefest.action.settings import Chip, Settings
from gorefest_ui.games.gorefest.action.victims import Victims
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.kit import MARGIN, boxed, button, column, hint, label, laid_out_once, literal, row, set_role
from gorefest_ui.widgets.line_field import Said
from gorefest_ui.widgets.offers import Offer, OfferStrip, below, numbered, pop_up

_CROWD = 12  # so many victims need the room that the chips take
_NOBODY = "Roll initiative ({}), or select anyone to roll for them."


class GoreActionPanel(ActionPanel[Stats, GameState, GameStep]):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.draft = Draft(desk, self.refresh)
        self.title, self.note = label(role="title", yielding=True), label(role="muted", wrap=True, yielding=True)
        self.chips, self.options, self.answers, self.spends = OfferStrip(steady=True), *(OfferStrip() for _ in range(3))
        self.set_line(DiceLine(desk, self._read), "take", "reduce", "negate", "cover")
        self.real_dice.textChanged.connect(lambda: self._redraw())
        keeping_its_room = self.real_dice.sizePolicy()  # so that the buttons stay put on a step that takes no dice
        keeping_its_room.setRetainSizeWhenHidden(True)
        self.real_dice.setSizePolicy(keeping_its_room)
        self.confirm = commands.button(ACCEPT, "Roll", "primary")
        self.again = button("Act again", self.draft.act_again)
        self.drop = commands.button(DROP, "")
        for each in (self.confirm, self.again, self.drop):
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._line = boxed(row(self.real_dice, self.drop, self.again, self.confirm, grow=self.real_dice))
        self.result = RollView(desk)
        self._victims: Victims | None = None
        self._chips: list[Chip] = []
        self._listed: Sequence[GoreOption] = ()
        self._foreseen: Foresight | None = None
        self.empty = hint(_NOBODY.format(key_of("roll-initiative")))
        # In one layout: a box that changed its height would have everything in it painted again.
        self._stack = column(
            self.empty,
            self.title,
            self.chips,
            self.note,
            self._line,
            self.real_dice.reading,
            self.result,
            self.answers,
            self.options,
            self.spends,
            None,
            on=self,
        )
        self._stack.setContentsMargins(MARGIN, 2, MARGIN, 4)

    @property
    def victims(self) -> Victims:
        if self._victims is None:
            self._victims = Victims(self.desk)
            self._stack.insertWidget(self._stack.indexOf(self.spends), self._victims)
        return self._victims

    def refresh(self) -> None:
        state = self.desk.state
        step = waiting.top(state)
        self.draft.follow()
        owner = step.actor if isinstance(step, OpenRoll) else None if step else self.draft.occasion
        self.real_dice.keep_for((state.focus, type(step), len(state.scene.waiting), owner))
        self.real_dice.reread()
        self._redraw()

    def take_focus(self) -> None:
        """A digit finds the line by itself, and with the keyboard there the letters would not be commands."""
        if self._chips:
            super().take_focus()

    def accept(self) -> None:
        typed, declared = self.real_dice.typed, self.draft.declared
        if typed:
            self.real_dice.spend(lambda: Call(the_line.enter, self.real_dice.typed, self.draft.declared))
        elif default := self.desk.option(ACCEPT):
            self.real_dice.spend(lambda: default.call)
        elif declared is None:
            self.desk.notify(self.empty.text())
        elif not self.draft.is_spent:
            self.roll_for(declared)

    def roll_for(self, declared: Declared) -> None:
        """Open a roll, with the line if anything is typed."""
        if waiting.top(self.desk.state):
            self.desk.do(rolling.open_roll, *declared)
        else:
            self.real_dice.spend(lambda: Call(the_line.stage, self.real_dice.typed, declared))

    def choose(self, option: GoreOption) -> None:
        if call := self._with_the_line(option):
            self.real_dice.spend(lambda: call)
        elif self.desk.do(option.call) and not self.real_dice.typed:
            self.desk.stage.stop_typing()

    def choose_kind(self, option_ids: Sequence[str], otherwise: str) -> None:
        """For a key: the first option of these kinds, as the line would leave things."""
        found = (find_option(self._listed, each, self.desk.selection) for each in option_ids)
        if option := next(filter(None, found), None):
            self.choose(option)
        elif self.real_dice.said.tone == "error":
            self.real_dice.setFocus()
        else:
            step = waiting.top(self.desk.state)
            require_rolled(step.hits if isinstance(step, Damage) and not self.real_dice.typed else ())
            raise Refusal(otherwise)

    def ask_for_dice(self, start: str = "") -> None:
        if self.draft.actor and self.draft.is_spent and not waiting.top(self.desk.state):
            onward = f"{key_of('next-turn')} passes the turn, and {key_of('cool')} asks anyone for Cool"
            raise Refusal(f"{self.draft.actor.name} has acted. {onward}.")
        super().ask_for_dice(start)

    def offer_setting(self, chip: Chip) -> None:
        self._need_draft()
        if chip not in self._chips:
            raise Refusal(f"{chip.title} does not apply to this action.")
        self.chips.press(self._chips.index(chip))

    def offer_awards(self) -> None:
        awards = [each for each in self._listed if each.id == OptionId.AWARD_DIE]
        if not awards:
            raise Refusal("That needs a roll, typed or open, and a player who holds an award die.")
        pop_up(self, numbered([self._offer(each) for each in awards]), below(self.real_dice))

    def next_attack(self) -> None:
        person = self._need_draft()
        kept = next_after(
            person.stats.attacks, self.draft.plan.name, f"No kept attacks yet. {key_of('set-kind')}, then K, keeps one."
        )
        self.draft.set_plan(as_last_made(self.desk.state, person, kept))

    def _need_draft(self) -> GoreMember:
        if waiting.top(self.desk.state):
            raise Refusal("Settle this step first.")
        if self.draft.actor is None:
            raise Refusal(_NOBODY.format(key_of("roll-initiative")))
        return self.draft.actor

    def _with_the_line(self, option: GoreOption) -> Call[GoreMove] | None:
        typed, staged = self.real_dice.typed, self._foreseen.state if self._foreseen else None
        return the_line.with_option(self.desk.state, staged, option, typed, self.draft.declared) if typed else None

    def _offer(self, option: GoreOption, *, keyed: bool = False) -> Offer:
        return option_offer(self.desk, option, self.choose, keyed=keyed, call=self._with_the_line(option))

    def _read(self, text: str) -> Said:
        """The card and the list of hits are the reading, so this says only what they cannot."""
        game, state = self.desk.game, self.desk.state
        self._foreseen, joined = None, the_line.as_a_die(game, state, text)
        as_a_die = f"As another die’s face, {text} → {joined.figure}. For that, choose the die." if joined else ""
        try:
            self._foreseen = foreseen = the_line.foresee(game, state, text, self.draft.declared)
        except Refusal:
            if joined:
                return Said(as_a_die)
            raise
        if foreseen.objection:
            return Said(foreseen.objection, "warning")
        rolled = foreseen.app_rolls if isinstance(waiting.top(foreseen.state), Damage) else ""
        return Said("\n".join(filter(None, (rolled and f"The app rolls {rolled}.", as_a_die))))

    def _redraw(self) -> None:
        with laid_out_once(self.result.card.frame, self.result, *filter(None, [self._victims]), self._line, self):
            self._show_step()

    def _show_step(self) -> None:
        desk, typed = self.desk, self.real_dice.typed
        foreseen = self._foreseen if typed else None
        step, staged = waiting.top(desk.state), foreseen and waiting.top(foreseen.state)
        prompt = self._prompt(step)
        if prompt and foreseen and isinstance(staged, OpenRoll):
            prompt = prompts.as_typed(prompt, foreseen, staged)
        self.empty.setVisible(prompt is None)
        for part in (self.title, self._line, self.result):
            part.setVisible(prompt is not None)
        self._listed = (
            the_line.options(desk.state, foreseen and foreseen.state, desk.selection) if typed else desk.options()
        )
        self._show_options()
        if prompt is None:
            for strip in (self.chips, self.answers, self.options):
                strip.show_offers(())
            for stale in filter(None, (self.note, self.real_dice.reading, self._victims)):
                stale.hide()
            self.empty.setText(
                self.idle_text(
                    prompts.why_idle(desk.state, desk.selection) or _NOBODY.format(key_of("roll-initiative"))
                )
            )
            desk.set_check(None)
            return
        self.title.setText(prompt.title)
        self.note.setText(prompt.note)
        set_role(self.note, "warning" if prompt.warns else "muted")
        self.note.setVisible(bool(prompt.note))
        self._show_chips(step, staged)
        self._show_line(step, prompt)
        hits = next((len(each.hits) for each in (staged, step) if isinstance(each, Damage)), 0)
        self.result.show_result(prompt.card, prompt.check, prompt.roll, minor=hits > 1)
        if prompt.check or step is None:
            desk.set_check(prompt.check)
        if foreseen and isinstance(staged, Damage):
            self.victims.show_damage(foreseen.state, staged, foreseen.app_rolls)
        elif isinstance(step, Damage):
            self.victims.show_damage(desk.state, step)
        if self._victims:
            self._victims.setVisible(isinstance(step, Damage) or isinstance(staged, Damage))
        self._show_aim(step, foreseen)

    def _prompt(self, step: GameStep | None) -> prompts.Prompt | None:
        state, draft = self.desk.state, self.draft
        match step:
            case OpenRoll():
                return prompts.while_open(state, step)
            case Damage():
                return prompts.for_damage(state, step)
            case Evasion():
                return prompts.for_dodge(state, step)
            case Bidding() | FormOffer():
                return prompts.for_question(state, step)
        if draft.actor is None:
            return None
        if draft.is_spent:
            return prompts.after_acting(state, draft.actor, draft.plan)
        return prompts.before_rolling(state, draft.actor, draft.plan, self.desk.selection)

    def _show_chips(self, step: GameStep | None, staged: GameStep | None) -> None:
        """They stay, locked, until the action is over, so that the line does not move under the GM's eyes."""
        draft, state, chips = self.draft, self.desk.state, {}
        roll = (
            step
            if isinstance(step, OpenRoll)
            else prompts.roll_behind(state, step)
            if isinstance(step, Damage)
            else None
        )
        if step is None and draft.actor:
            count = staged.plan.targets if isinstance(staged, OpenRoll) else draft.plan.targets
            chips = Settings(self.desk, draft, draft.actor, draft.plan).offers(count)
        self._chips, offers = list(chips), list(chips.values())
        if roll and not roll.is_check and not (isinstance(step, Damage) and len(step.hits) > _CROWD):
            made = Settings(self.desk, draft, state.members[roll.actor], roll.plan).offers(roll.plan.targets)
            offers = list(made.values())
        self.chips.setEnabled(bool(chips))
        self.chips.show_offers(offers)

    def _show_line(self, step: GameStep | None, prompt: prompts.Prompt) -> None:
        spent = step is None and self.draft.is_spent
        self.real_dice.setVisible(bool(prompt.typing))
        self.real_dice.setEnabled(not spent)
        self.real_dice.setPlaceholderText(prompt.typing)
        self.again.setVisible(spent)
        self.drop.setVisible(step is not None)
        self.confirm.setVisible(not spent)
        if not spent:
            verb, warning = self._enter_does(step)
            self.confirm.setText(literal(Offer(verb, warning=warning).caption))
            set_role(self.confirm, "warning" if warning else "primary")

    def _enter_does(self, step: GameStep | None) -> tuple[str, str]:
        """And what that would set off."""
        desk, typed, declared = self.desk, self.real_dice.typed, self.draft.declared
        if step and not typed and (default := desk.option(ACCEPT)):
            return default.label, desk.warning(default.call)
        staged = waiting.top(self._foreseen.state) if typed and self._foreseen else None
        verb = "Apply" if isinstance(staged or step, Damage) else "Confirm" if step else "Roll"
        if isinstance(staged, OpenRoll) and staged.real:
            verb = "Confirm"
        price = 0
        if step is None and (person := self.draft.actor):
            plan = self.draft.plan
            price = psionic_actions.price(person, plan, action_table.column_of(person, plan))
            verb += f" · {price}{'+' if plan.resistance else ''} SP" if price else ""
        return verb, desk.warning(Call(the_line.enter, typed, declared)) if price or typed else ""

    def _show_options(self) -> None:
        answers = [each for each in self._listed if each.id in ANSWERS.values()]
        reactions = [each for each in self._listed if each.id in AT_ANY_TIME]
        placed = (ACCEPT, DROP, *ANSWERS.values(), *AT_ANY_TIME)
        rest = [each for each in self._listed if each.id not in placed]
        self.answers.show_offers([self._offer(each, keyed=True) for each in answers])
        self.options.show_offers(gathered(rest, self._offer))
        self.spends.show_offers(gathered(reactions, self._offer))

    def _show_aim(self, step: GameStep | None, foreseen: Foresight | None) -> None:
        desk, draft = self.desk, self.draft
        if foreseen and not foreseen.app_rolls:
            desk.aim_at(action_preview.threatened(foreseen.state))
        elif step:
            desk.aim_at(action_preview.threatened(desk.state))
        elif draft.actor and not draft.is_spent:
            attacking = draft.plan.kind == "attack"
            desk.aim_at(targets.declared(desk.state, draft.actor, draft.plan, desk.selection) if attacking else ())
