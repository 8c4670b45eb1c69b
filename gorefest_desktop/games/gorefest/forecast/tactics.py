"""Tactics for a turn. They only choose: whatever happens is done by the tracker's own actions."""

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.games.gorefest import actions, flow, henshin, outcome, pending, pools, stunts, traits
from gorefest_desktop.games.gorefest.forecast.assumptions import Assumptions
from gorefest_desktop.games.gorefest.forecast.attacks import best_attack, best_form
from gorefest_desktop.games.gorefest.forecast.defence import settle_damage
from gorefest_desktop.games.gorefest.forecast.purse import Purse
from gorefest_desktop.games.gorefest.groups import acting_member, has_acted
from gorefest_desktop.games.gorefest.state import Person, Play, State
from gorefest_desktop.games.gorefest.stats import Plan, Powers
from gorefest_desktop.games.gorefest.steps import Damage, OpenRoll
from gorefest_desktop.games.gorefest.vitals import award_warning

_MOST_FOR_UNDERLINGS = 6
_FULL_SUCCESS = 100


class Tactics:
    def __init__(self, start: State, assumptions: Assumptions) -> None:
        self._assumptions = assumptions
        self._purse = Purse(start, assumptions.spending)
        self._known = frozenset(start.members)
        self._plans: dict[tuple[str, Powers | None], Plan | None] = {}

    def take_turn(self, move: Play) -> None:
        """Finish the action under way, or take one."""
        if pending.top(move.state):
            self.settle(move)
        elif (person := acting_member(move.state)) and not has_acted(move.state, person.group):
            self._act(move, person)
            if self._assumptions.spending == "freely":
                self._act_again(move, move.state.members[person.id])

    def settle(self, move: Play) -> None:
        """Answer every step that play is waiting for."""
        percent = 0
        while step := pending.top(move.state):
            if isinstance(step, Damage):
                settle_damage(move, step, self._purse, well_aimed=percent >= _FULL_SUCCESS and bool(step.attacker))
            elif isinstance(step, OpenRoll) and step.plan.kind == "attack":
                percent = self._sway(move, step)
                actions.close_roll(move)
            else:
                flow.accept(move)

    def _act(self, move: Play, person: Person) -> None:
        foe = move.state.combatants[person.group].side == "foe"
        aimed = _random_enemies(move) if foe else _first_foe(move.state)
        if not aimed:
            return
        stats = person.stats
        uses = self._purse.uses(person.id) if person.status == "standing" else ()
        if "command-underlings" in uses:
            self._call_underlings(move, person)
        if "henshin" in uses and stats.form is None and stats.sp > 1 and _awards(person) and not stats.astral:
            henshin.transform(move, person.id, best_form(stats, max(1, self._purse.spare(person))))
        elif (plan := self._plan(move.state, person, foe)) is None:
            return
        elif person.conditions and plan.force == "body" and has_condition(person, traits.RELOAD):
            actions.reload(move, person.id)
        else:
            actions.open_roll(move, person.id, plan, aimed)
            self.settle(move)

    def _act_again(self, move: Play, person: Person) -> None:
        order = move.state.scene.order
        free = not order.interrupts and order.last_interrupter != person.id
        if free and person.status == "standing" and self._purse.spare(person) > 0 and _first_foe(move.state):
            stunts.immediate_action(move, person.id)
            self._act(move, move.state.members[person.id])
            initiative.next_turn(move)

    def _plan(self, state: State, person: Person, foe: bool) -> Plan | None:
        """None for someone with no dice to attack with."""
        # Underlings' ids differ in meaning from fight to fight, but all of them on one side attack alike.
        key = (person.id if person.id in self._known else f"underling {foe}", person.stats.form)
        if key not in self._plans:
            assumptions = self._assumptions
            targets = assumptions.foe_targets if foe else assumptions.party_targets
            plan = best_attack(person.stats, assumptions.difficulty, targets)
            self._plans[key] = plan if pools.action_pool(state, person, plan) else None
        return self._plans[key]

    def _call_underlings(self, move: Play, person: Person) -> None:
        spent = min(self._purse.spare(person), _MOST_FOR_UNDERLINGS)
        if spent < 1:
            return
        state = move.state
        leaders = state.combatants[person.group].members
        if not any(each.leader in leaders and first_standing(state, each.members) for each in state.in_scene()):
            stunts.call_underlings(move, person.id, "goons" if spent > 2 else "mooks", spent)

    def _sway(self, move: Play, roll: OpenRoll) -> int:
        """Spend award dice and luck on an open attack. Returns its final percentage."""
        purse, members = self._purse, move.state.members
        reading = outcome.read(move.state, roll)
        while not reading.success:
            actor = members[roll.actor]
            if (awards := _awards(actor)) and not award_warning(actor) and not pools.is_psionic(actor, roll.plan):
                actions.spend_award(move, actor.id, min(awards))
            elif "punks-luck" in purse.uses(actor.id) and purse.spare(actor) > 0:
                actions.use_luck(move, actor.id, 1)
            else:
                break
            reading = outcome.read(move.state, pending.expect(move.state, OpenRoll))
        if reading.success and roll.aimed and "punks-luck" in purse.uses(roll.aimed[0]):
            target = members[roll.aimed[0]]
            if (reading.percent or 0) < _FULL_SUCCESS and purse.spare(target) > 0 and target.status == "standing":
                actions.use_luck(move, target.id, -1)
                reading = outcome.read(move.state, pending.expect(move.state, OpenRoll))
        return reading.percent or 0


def first_standing(state: State, member_ids: tuple[str, ...]) -> str:
    members = state.members
    for member_id in member_ids:
        if members[member_id].status == "standing":
            return member_id
    return ""


def _awards(person: Person) -> tuple[int, ...]:
    return person.stats.character.awards if person.stats.character else ()


def _first_foe(state: State) -> list[str]:
    """One member to aim at. Further hits go to the rest of that group."""
    combatants = state.combatants
    for key in state.scene.combatants:
        if combatants[key].side == "foe" and (member_id := first_standing(state, combatants[key].members)):
            return [member_id]
    return []


def _random_enemies(move: Play) -> list[str]:
    """One member of each combatant on the party's side, starting from a random one."""
    state = move.state
    firsts = [first_standing(state, each.members) for each in state.in_scene() if each.side != "foe"]
    standing = [member_id for member_id in firsts if member_id]
    start = move.dice.roll(len(standing)) - 1 if standing else 0
    return standing[start:] + standing[:start]
