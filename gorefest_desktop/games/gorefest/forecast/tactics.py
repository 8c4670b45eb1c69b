"""Tactics for a turn. They only choose: whatever happens is done by the tracker's own actions."""

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.campaign.options import ACCEPT
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.actions.option_ids import OptionId
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import acting_member, has_acted
from gorefest_desktop.games.gorefest.forecast.assumptions import Assumptions
from gorefest_desktop.games.gorefest.forecast.attacks import best_attack, best_form
from gorefest_desktop.games.gorefest.forecast.choosing import choose
from gorefest_desktop.games.gorefest.forecast.defence import settle_damage
from gorefest_desktop.games.gorefest.forecast.purse import Purse
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Plan, Powers
from gorefest_desktop.games.gorefest.model.steps import Damage, OpenRoll
from gorefest_desktop.games.gorefest.model.tables import MOST_FOR_UNDERLINGS
from gorefest_desktop.games.gorefest.resolution import action_pool, fumbles, outcome
from gorefest_desktop.games.gorefest.stunts import command_underlings, immediate_action

_FULL_SUCCESS = 100


class Tactics:
    def __init__(self, start: State, assumptions: Assumptions) -> None:
        self._assumptions = assumptions
        self._purse = Purse(start, assumptions.spending)
        self._known = frozenset(start.members)
        self._plans: dict[tuple[str, Powers | None], Plan | None] = {}

    def take_turn(self, move: GoreMove) -> None:
        """Finish the action under way, or take one."""
        if waiting.top(move.state):
            self.settle(move)
        elif (person := acting_member(move.state)) and not has_acted(move.state, person.group):
            self._act(move, person)
            if self._assumptions.spending == "freely":
                self._act_again(move, move.member(person.id))

    def settle(self, move: GoreMove) -> None:
        """Answer every step that play is waiting for."""
        percent = 0
        while step := waiting.top(move.state):
            if isinstance(step, Damage) and not step.is_due:
                settle_damage(move, step, self._purse, well_aimed=percent >= _FULL_SUCCESS and bool(step.attacker))
                continue
            if isinstance(step, OpenRoll) and step.plan.kind == "attack":
                percent = self._sway(move, step)
            choose(move, ACCEPT)

    def _act(self, move: GoreMove, person: GoreMember) -> None:
        foe = move.state.combatants[person.group].side == "foe"
        aimed = _random_enemies(move) if foe else _first_foe(move.state)
        if not aimed:
            return
        stats = person.stats
        uses = self._purse.uses(person.id) if person.status == "standing" else ()
        if "command-underlings" in uses:
            self._call_underlings(move, person)
        if "henshin" in uses and stats.form is None and stats.sp > 1 and _awards(person) and not stats.astral:
            transformation.transform(move, person.id, best_form(stats, max(1, self._purse.spare(person))))
        elif (plan := self._plan(move.state, person, foe)) is None:
            return
        elif person.conditions and plan.force == "body" and has_condition(person, traits.RELOAD):
            fumbles.reload(move, person.id)
        else:
            rolling.open_roll(move, person.id, plan, aimed)
            self.settle(move)

    def _act_again(self, move: GoreMove, person: GoreMember) -> None:
        order = move.state.scene.order
        free = not order.interrupts and order.last_interrupter != person.id
        if free and person.status == "standing" and self._purse.spare(person) > 0 and _first_foe(move.state):
            immediate_action.cut_in(move, person.id)
            self._act(move, move.member(person.id))
            initiative.next_turn(move)

    def _plan(self, state: State, person: GoreMember, foe: bool) -> Plan | None:
        """None for someone with no dice to attack with."""
        # Underlings' ids differ in meaning from fight to fight, but all of them on one side attack alike.
        key = (person.id if person.id in self._known else f"underling {foe}", person.stats.form)
        if key not in self._plans:
            assumptions = self._assumptions
            targets = assumptions.foe_targets if foe else assumptions.party_targets
            plan = best_attack(person.stats, assumptions.difficulty, targets)
            self._plans[key] = plan if action_pool.action_pool(state, person, plan) else None
        return self._plans[key]

    def _call_underlings(self, move: GoreMove, person: GoreMember) -> None:
        spent = min(self._purse.spare(person), MOST_FOR_UNDERLINGS)
        if spent < 1:
            return
        state = move.state
        leaders = state.combatants[person.group].members
        if not any(each.leader in leaders and first_standing(state, each.members) for each in state.in_scene()):
            command_underlings.call_underlings(move, person.id, "goons" if spent > 2 else "mooks", spent)

    def _sway(self, move: GoreMove, roll: OpenRoll) -> int:
        """Spend award dice and luck on an open attack. Returns its final percentage."""
        purse = self._purse
        reading = outcome.read(move.state, roll)
        while not reading.success:
            actor = move.member(roll.actor)
            awarded = _can_spare_an_award(actor, roll) and choose(move, OptionId.AWARD_DIE, who=actor.id)
            lucky = not awarded and "punks-luck" in purse.uses(actor.id) and purse.spare(actor) > 0
            if not (awarded or (lucky and choose(move, OptionId.LUCK_UP, who=actor.id))):
                break
            reading = outcome.read(move.state, waiting.expect(move.state, OpenRoll))
        if reading.success and roll.aimed and "punks-luck" in purse.uses(roll.aimed[0]):
            target = move.member(roll.aimed[0])
            if (reading.percent or 0) < _FULL_SUCCESS and purse.spare(target) > 0 and target.status == "standing":
                choose(move, OptionId.LUCK_DOWN, (target.id,), target.id)
                reading = outcome.read(move.state, waiting.expect(move.state, OpenRoll))
        return reading.percent or 0


def first_standing(state: State, member_ids: tuple[str, ...]) -> str:
    members = state.members
    for member_id in member_ids:
        if members[member_id].status == "standing":
            return member_id
    return ""


def _awards(person: GoreMember) -> tuple[int, ...]:
    return person.stats.character.awards if person.stats.character else ()


def _can_spare_an_award(person: GoreMember, roll: OpenRoll) -> bool:
    """A form lives on the last one."""
    return len(_awards(person)) > (person.stats.form is not None) and not action_pool.is_psionic(person, roll.plan)


def _first_foe(state: State) -> list[str]:
    """One member to aim at. Further hits go to the rest of that group."""
    combatants = state.combatants
    for key in state.scene.combatants:
        if combatants[key].side == "foe" and (member_id := first_standing(state, combatants[key].members)):
            return [member_id]
    return []


def _random_enemies(move: GoreMove) -> list[str]:
    """One member of each combatant on the party's side, starting from a random one."""
    state = move.state
    firsts = [first_standing(state, each.members) for each in state.in_scene() if each.side != "foe"]
    standing = [member_id for member_id in firsts if member_id]
    start = move.dice.roll(len(standing)) - 1 if standing else 0
    return standing[start:] + standing[:start]
