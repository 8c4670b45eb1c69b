"""The Action panel: skills, attacks, Sanity and a runner's moves, and the rolls that follow them."""

from collections.abc import Iterator, Sequence
from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.games.d100_horror import actions, turns
from gorefest_desktop.games.d100_horror.chases import runners, running
from gorefest_desktop.games.d100_horror.chases.track import node_name
from gorefest_desktop.games.d100_horror.rules import sanity
from gorefest_desktop.games.d100_horror.rules.check import Check
from gorefest_desktop.games.d100_horror.rules.people import score
from gorefest_desktop.games.d100_horror.state import (
    DueRoll,
    GameState,
    GameStep,
    HorrorMember,
    HorrorMove,
    HorrorOption,
    Stats,
)
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed
from gorefest_ui.desk.desk import Desk
from gorefest_ui.games.common.check_panel import CheckPanel, Prompt
from gorefest_ui.games.common.chips import Chip
from gorefest_ui.games.d100_horror.backstory import amend_offer
from gorefest_ui.games.d100_horror.prompts import check_prompt, step_prompt
from gorefest_ui.games.d100_horror.settings import Draft, Rollable, chips
from gorefest_ui.widgets.offers import Offer, numbered

_MOST_AMENDED = 4


class HorrorActionPanel(CheckPanel[Stats, GameState, GameStep]):
    def __init__(self, desk: Desk[Stats, GameState, GameStep]) -> None:
        super().__init__(desk)
        self.draft = Draft()
        self._rollable: dict[str, Rollable] = {}
        self._at_obstacle = False
        self._last_loss = ""
        self._situation: object = None
        self._listed: object = None
        self._rated: object = None

    def begin(self, actor: HorrorMember) -> None:
        self._situation = self._listed = None

    def plan(self, actor: HorrorMember) -> Prompt[Stats, GameState, GameStep]:
        state = self.desk.state
        runner = runners.runner_of(state, actor.id)
        self._suggest_mode(actor)
        mode = self.draft.mode
        obstacle = running.obstacle_ahead(state, actor.id) if runner and mode == "chase" else None
        self._fill_check(actor, mode, running.usual_check(state, actor.id, obstacle) if obstacle else None)
        self._at_obstacle, check = obstacle is not None, self.draft.check
        if mode == "skill":
            return check_prompt("Roll", partial(actions.try_skill, member_id=actor.id, check=check), actor, check)
        if mode == "sanity":
            return self._sanity(actor)
        if mode == "attack":
            return self._attack(actor, check)
        if runner is None:
            return Prompt(
                "Move", partial(running.advance, member_id=actor.id), "", aim="Not in a chase. See the Chase panel."
            )
        if self._waits(actor):
            return Prompt("Wait", partial(actions.done, member_id=actor.id), "", chances="No quarry is further on.")
        caution = self.draft.caution if obstacle else 0
        move_on = self._moving_on(actor)
        if obstacle is None:
            return Prompt("Move", move_on, "", chances="The way to the next node is clear.")
        aim = f"{obstacle.kind.title()}: {obstacle.name}. Costs {counted(1 + caution, 'movement action')}."
        return check_prompt("Try it", move_on, actor, running.with_caution(check, caution), aim)

    def settings(self, actor: HorrorMember) -> Iterator[Chip]:
        return chips(self.desk, self.draft, self._rollable, self._put, obstacle=self._at_obstacle)

    def is_finished(self, actor: HorrorMember) -> bool:
        return turns.is_finished(self.desk.state, actor)

    def rolled(self, actor: HorrorMember) -> None:
        if self.draft.mode == "skill" and runners.runner_of(self.desk.state, actor.id):
            self._situation = None  # it uses no movement action, so nothing else would stop Enter repeating it

    def step_prompt(self, step: DueRoll, default: HorrorOption) -> tuple[str, Prompt[Stats, GameState, GameStep]]:
        if step.kind == "sanity":
            self._last_loss = step.dice
        if self.draft.mode == "sanity":
            self._situation = None  # so that one more Enter does not call for the same rolls again
        return step_prompt(self.desk.state, step, default)

    def actor_offers(self, actor: HorrorMember) -> Sequence[Offer]:
        desk, state = self.desk, self.desk.state
        offers = []
        if runner := runners.runner_of(state, actor.id):
            if self._waits(actor):
                offers.append(Offer("Run on past", partial(self.real_dice.do, self._moving_on(actor))))
            barrier = running.obstacle_ahead(state, actor.id)
            if barrier and barrier.hp:
                if vehicle := runners.vehicle_of(actor, runner):
                    offers.append(Offer(f"Ram it ({vehicle.build}d10)", desk.deferred(running.batter, actor.id)))
                offers.append(Offer(f"Break it ({barrier.hp} HP)", choices=partial(self._blows, actor)))
            offers.append(
                Offer("Spell or other", desk.deferred(running.other_action, actor.id), "One movement action.")
            )
        if actor == desk.game.acting_member(state) and not turns.is_finished(state, actor):
            offers.append(
                Offer("Act without a roll", desk.deferred(actions.done, actor.id), "On to the next of the group.")
            )
        return offers

    def result_offers(self) -> Sequence[Offer]:
        state = self.desk.state
        due = [each for each in state.members.values() if each.stats.backstory_due and each.status != "dead"]
        here = [each for each in due if each.group in state.scene.combatants]
        return [amend_offer(self.desk, each) for each in here[:_MOST_AMENDED]]

    def choose_mode(self, mode: str) -> None:
        self._put(replace(self.draft, mode=mode))
        if mode == "sanity" and self.actor and not self.desk.state.scene.waiting:
            self.ask_for_dice()

    def _moving_on(self, runner: HorrorMember) -> Call[HorrorMove]:
        return Call(running.advance, runner.id, self.draft.caution, self.draft.check if self._at_obstacle else None)

    def _waits(self, runner: HorrorMember) -> bool:
        state = self.desk.state
        return (
            running.has_caught_up(state, runner.id)
            and runner == self.desk.game.acting_member(state)
            and not self.is_finished(runner)
        )

    def _put(self, draft: Draft) -> None:
        self.draft = draft
        self.settings_changed()

    def _suggest_mode(self, actor: HorrorMember) -> None:
        """Only when the situation changes, so that the GM's own choice stands."""
        usual, runner = turns.usual_action(self.desk.state, actor), runners.runner_of(self.desk.state, actor.id)
        if (situation := (usual, runner and runner.attacked)) != self._situation:
            self._situation = situation
            self.draft = replace(self.draft, mode=usual)

    def _fill_check(self, actor: HorrorMember, mode: str, asked: Check | None) -> None:
        state, stats, draft = self.desk.state, actor.stats, self.draft
        if mode == "attack" and (attacks := runners.attacks_of(state, actor)):
            rollable = {each.name: Rollable(f"{each.name} {each.damage}", each.chance) for each in attacks}
        else:
            names = (*([asked.name] if asked else []), *(each.name for each in (*stats.skills, *stats.characteristics)))
            rollable = {name: Rollable(name, score(stats, name)) for name in (*names, "Other")}
        what = draft.what if draft.what in rollable else next(iter(rollable))
        runner = runners.runner_of(state, actor.id)
        if (listed_for := (actor.id, mode, asked, runner and runner.node)) != self._listed:
            self._listed, self._rated = listed_for, None
            if asked or (mode == "attack" and runners.is_driving(state, actor)):
                what = next(iter(rollable))
            draft = replace(draft, difficulty=asked.difficulty if asked else 0, bonus=0, caution=0)
        if (rated := (what, rollable[what].rating)) != self._rated:
            self._rated = rated
            draft = replace(draft, rating=rated[1])
        self._rollable, self.draft = rollable, replace(draft, what=what)

    def _sanity(self, actor: HorrorMember) -> Prompt[Stats, GameState, GameStep]:
        """The line takes the loss."""
        state, last = self.desk.state, self._last_loss
        seeing = sanity.witnesses(state) if self.draft.whole_party else [actor.id]
        return Prompt(
            "Call for rolls",
            partial(sanity.call_for_rolls, member_ids=seeing, losses=self.real_dice.typed or last),
            f"The loss, or {last} again" if last else "The loss, such as 1/1d6",
            aim=f"For {listed([state.members[each].name for each in seeing]) or 'nobody'}",
            reads_line=True,
        )

    def _attack(self, actor: HorrorMember, check: Check) -> Prompt[Stats, GameState, GameStep]:
        target = turns.opponent(self.desk.state, actor, self.desk.selection)
        attacks = runners.attacks_of(self.desk.state, actor)
        damage = next((each.damage for each in attacks if each.name == check.name), TABLES.tiers[0].dice)
        strike = partial(
            actions.attack, member_id=actor.id, target_id=target.id if target else "", check=check, damage=damage
        )
        aim = f"At {target.name}, for {damage}" if target else "Select a target."
        return check_prompt("Attack", strike, actor, check, aim)._replace(lacks_target=target is None)

    def standing(self, actor: HorrorMember) -> str:
        state, stats = self.desk.state, actor.stats
        if runner := runners.runner_of(state, actor.id):
            left = f"{-runner.left} owed" if runner.left < 0 else f"{counted(runner.left, 'movement action')} left"
            return f"At {node_name(state.own.chase, runner.node)} · MOV {runners.mov(state, actor.id)} · {left}"
        mind = f" · Sanity {stats.san}, {stats.mind.lost_today} lost today (limit {sanity.daily_limit(stats)})"
        return f"HP {stats.hp}/{stats.max_hp}{mind if stats.max_san else ''}"

    def _blows(self, actor: HorrorMember) -> list[Offer]:
        blows = [(each.name, each.damage) for each in actor.stats.attacks]
        blows += [(tier.name, tier.dice) for tier in TABLES.tiers[:3]]
        return numbered(
            [Offer(f"{name} ({dice})", self.desk.deferred(running.batter, actor.id, dice)) for name, dice in blows]
        )
