"""The Action panel: skills, attacks, Sanity and a runner's moves, and the rolls that follow them."""

from collections.abc import Sequence
from functools import partial

from gorefest_desktop.games.d100_horror import actions, sanity, turns
from gorefest_desktop.games.d100_horror.chases import runners, running
from gorefest_desktop.games.d100_horror.chases.track import node_name
from gorefest_desktop.games.d100_horror.check import DIFFICULTIES, MAX_BONUS, Check
from gorefest_desktop.games.d100_horror.people import score
from gorefest_desktop.games.d100_horror.state import (
    MAX_RATING,
    DueRoll,
    GameState,
    GameStep,
    HorrorMember,
    HorrorOption,
    Runner,
    Stats,
)
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_desktop.wording import counted, listed
from gorefest_ui.desk.desk import Desk
from gorefest_ui.games.common.check_panel import CheckPanel, Prompt
from gorefest_ui.games.d100_horror.backstory import amend_offer
from gorefest_ui.games.d100_horror.prompts import check_prompt, step_prompt
from gorefest_ui.widgets.fields import Choice, Segmented, Spinner, text_field
from gorefest_ui.widgets.kit import boxed, column, label, row
from gorefest_ui.widgets.offers import Offer

_MOST_AMENDED = 4
MODES = (("skill", "Skill"), ("attack", "Attack"), ("sanity", "Sanity"), ("chase", "Chase"))


class HorrorActionPanel(CheckPanel[Stats, GameState, GameStep]):
    def __init__(self, desk: Desk[Stats, GameState, GameStep]) -> None:
        super().__init__(desk)
        changed = self.form_edited
        self.summary = label(role="muted", wrap=True)
        self.mode = Segmented(MODES, changed, name="Action")
        self.what: Choice[str] = Choice(on_change=changed)
        self.what.setAccessibleName("Skill or attack")
        self.rating = Spinner(0, MAX_RATING, changed)
        self.rating.setAccessibleName("Rating")
        self.rating.setToolTip("The rating for this roll. Change it for a skill that is not on the sheet.")
        self.difficulty = Segmented(list(enumerate(DIFFICULTIES)), changed, name="Difficulty")
        self.bonus = Segmented(
            [(n, f"{n:+}" if n else "0") for n in range(-MAX_BONUS, MAX_BONUS + 1)], changed, name="Bonus dice"
        )
        self.bonus.setToolTip("Penalty and bonus dice")
        self.caution = Segmented([(0, "None"), (1, "1 die"), (2, "2 dice")], changed, name="Caution")
        self.caution.setToolTip("Each bonus die costs one more movement action.")
        self.loss = text_field("Success/failure, such as 1/1d6", lambda: desk.run("accept"))
        self.witnesses = Segmented(((True, "Whole party"), (False, "Roller only")), changed, name="Who sees it")
        self._check = boxed(
            column(row(self.what, self.rating, grow=self.what), row(self.difficulty, self.bonus, gap=14), gap=4)
        )
        self._caution = boxed(row(label("Caution", "muted"), self.caution, None))
        self._sanity = boxed(row(self.loss, self.witnesses, grow=self.loss))
        self._situation: object = None
        self._listed: object = None
        self._rated: object = None
        self.set_form(column(self.summary, self.mode, self._check, self._caution, self._sanity, gap=4))

    def begin(self, actor: HorrorMember) -> None:
        self._situation = self._listed = None

    def plan(self, actor: HorrorMember) -> Prompt[Stats, GameState, GameStep]:
        state = self.desk.state
        runner = runners.runner_of(state, actor.id)
        self._suggest_mode(actor)
        mode = self.mode.value()
        obstacle = running.obstacle_ahead(state, actor.id) if runner and mode == "chase" else None
        self._fill_check(actor, mode, running.usual_check(state, actor.id, obstacle) if obstacle else None)
        self.summary.setText(self._summary(actor, runner))
        self._check.setVisible(mode in ("skill", "attack") or obstacle is not None)
        self._caution.setVisible(obstacle is not None)
        self._sanity.setVisible(mode == "sanity")
        check = Check(self.what.value(), self.rating.value(), self.difficulty.value(), self.bonus.value())
        if mode == "skill":
            return check_prompt("Roll", partial(actions.try_skill, member_id=actor.id, check=check), actor, check)
        if mode == "sanity":
            seeing = sanity.witnesses(state) if self.witnesses.value() else [actor.id]
            names = listed([state.members[each].name for each in seeing]) or "nobody"
            return Prompt(
                "Call for rolls",
                lambda move: sanity.call_for_rolls(move, seeing, self.loss.text()),
                "",
                aim=f"For {names}",
            )
        if mode == "attack":
            return self._attack(actor, check)
        if runner is None:
            return Prompt(
                "Move", partial(running.advance, member_id=actor.id), "", aim="Not in a chase. See the Chase panel."
            )
        caution = self.caution.value() if obstacle else 0
        move_on = partial(running.advance, member_id=actor.id, caution=caution, check=check)
        if obstacle is None:
            return Prompt("Move", move_on, "", chances="The way to the next node is clear.")
        aim = f"{obstacle.kind.title()}: {obstacle.name}. Costs {counted(1 + caution, 'movement action')}."
        return check_prompt("Try it", move_on, actor, running.with_caution(check, caution), aim)

    def is_finished(self, actor: HorrorMember) -> bool:
        return turns.is_finished(self.desk.state, actor)

    def step_prompt(self, step: DueRoll, default: HorrorOption) -> tuple[str, Prompt[Stats, GameState, GameStep]]:
        if self.mode.value() == "sanity":
            self._situation = None  # so that one more Enter does not call for the same rolls again
        return step_prompt(self.desk.state, step, default)

    def actor_offers(self, actor: HorrorMember) -> Sequence[Offer]:
        desk, state = self.desk, self.desk.state
        offers = []
        if runner := runners.runner_of(state, actor.id):
            barrier = running.obstacle_ahead(state, actor.id)
            if barrier and barrier.hp:
                if vehicle := runners.vehicle_of(actor, runner):
                    offers.append(Offer(f"Ram it ({vehicle.build}d10)", desk.deferred(running.batter, actor.id)))
                offers.append(Offer(f"Break it ({barrier.hp} HP)", choices=partial(self._blows, actor)))
            offers.append(
                Offer("Spell or other", desk.deferred(running.other_action, actor.id), "One movement action.")
            )
        if actor == desk.game.acting_member(state) and not turns.is_finished(state, actor):
            offers.append(Offer("Done", desk.deferred(actions.done, actor.id), "On to the next of the group."))
        return offers

    def result_offers(self) -> Sequence[Offer]:
        state = self.desk.state
        due = [each for each in state.members.values() if each.stats.backstory_due and each.status != "dead"]
        here = [each for each in due if each.group in state.scene.combatants]
        return [amend_offer(self.desk, each) for each in here[:_MOST_AMENDED]]

    def choose_mode(self, mode: str) -> None:
        self.mode.set_value(mode)
        self.form_edited()
        if self._sanity.isVisible():
            self.loss.setFocus()
            self.loss.selectAll()

    def _suggest_mode(self, actor: HorrorMember) -> None:
        """Only when the situation changes, so that the GM's own choice stands."""
        usual = turns.usual_action(self.desk.state, actor)
        if usual != self._situation:
            self._situation = usual
            self.mode.set_value(usual)

    def _fill_check(self, actor: HorrorMember, mode: str, asked: Check | None) -> None:
        stats = actor.stats
        if mode == "attack" and (attacks := runners.attacks_of(self.desk.state, actor)):
            ratings = {each.name: each.chance for each in attacks}
            self.what.set_options((each.name, f"{each.name}  ·  {each.damage}") for each in attacks)
        else:
            names = (*([asked.name] if asked else []), *(each.name for each in (*stats.skills, *stats.characteristics)))
            ratings = {name: score(stats, name) for name in (*names, "Other")}
            self.what.set_options((name, name) for name in ratings)
        runner = runners.runner_of(self.desk.state, actor.id)
        if (listed_for := (actor.id, mode, asked, runner and runner.node)) != self._listed:
            self._listed, self._rated = listed_for, None
            if asked:
                self.what.set_value(asked.name)
            elif mode == "attack" and runners.is_driving(self.desk.state, actor):
                self.what.set_value(next(iter(ratings)))
            self.difficulty.set_value(asked.difficulty if asked else 0)
            self.bonus.set_value(0)
            self.caution.set_value(0)
        if (rated := (self.what.value(), ratings[self.what.value()])) != self._rated:
            self._rated = rated
            self.rating.set_value(rated[1])

    def _attack(self, actor: HorrorMember, check: Check) -> Prompt[Stats, GameState, GameStep]:
        target = turns.opponent(self.desk.state, actor, self.desk.selection)
        attacks = runners.attacks_of(self.desk.state, actor)
        damage = next((each.damage for each in attacks if each.name == check.name), TABLES.tiers[0].dice)
        strike = partial(
            actions.attack, member_id=actor.id, target_id=target.id if target else "", check=check, damage=damage
        )
        return check_prompt(
            "Attack", strike, actor, check, f"At {target.name}, for {damage}" if target else "Select a target."
        )

    def _summary(self, actor: HorrorMember, runner: Runner | None) -> str:
        state, stats = self.desk.state, actor.stats
        if runner:
            left = f"{-runner.left} owed" if runner.left < 0 else f"{counted(runner.left, 'movement action')} left"
            return f"At {node_name(state.own.chase, runner.node)} · MOV {runners.mov(state, actor.id)} · {left}"
        mind = f" · Sanity {stats.san}, {stats.mind.lost_today} lost today (limit {sanity.daily_limit(stats)})"
        return f"HP {stats.hp}/{stats.max_hp}{mind if stats.max_san else ''}"

    def _blows(self, actor: HorrorMember) -> list[Offer]:
        blows = [(each.name, each.damage) for each in actor.stats.attacks]
        blows += [(tier.name, tier.dice) for tier in TABLES.tiers[:3]]
        return [Offer(f"{name} ({dice})", self.desk.deferred(running.batter, actor.id, dice)) for name, dice in blows]
