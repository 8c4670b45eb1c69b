"""Spending movement actions: open ground, hazards and barriers."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import require_alive
from gorefest_desktop.games.common import check_range
from gorefest_desktop.games.d100_horror.chases.runners import runner_of, set_runner, vehicle_of
from gorefest_desktop.games.d100_horror.chases.track import insert_node, node_name, set_node
from gorefest_desktop.games.d100_horror.rules.check import MAX_BONUS, Check
from gorefest_desktop.games.d100_horror.rules.harm import dent
from gorefest_desktop.games.d100_horror.rules.people import check_dice, score
from gorefest_desktop.games.d100_horror.rules.rolls import clear_cards, conclude, make_check, roll_amount
from gorefest_desktop.games.d100_horror.state import DRIVING, DueRoll, HorrorMove, Obstacle, Runner, State
from gorefest_desktop.games.d100_horror.tables import FIXED_DICE
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed


def obstacle_ahead(state: State, member_id: str) -> Obstacle | None:
    chase = state.own.chase
    obstacle = chase.nodes[chase.runners[member_id].node].obstacle
    return None if obstacle is None or obstacle.broken else obstacle


def usual_check(state: State, member_id: str, obstacle: Obstacle) -> Check:
    person = state.members[member_id]
    driving = vehicle_of(person, state.own.chase.runners[member_id])
    name = DRIVING if driving else obstacle.skill
    return Check(name, score(person.stats, name), obstacle.difficulty)


def with_caution(check: Check, caution: int) -> Check:
    return check._replace(bonus=min(MAX_BONUS, check.bonus + caution))


def advance(move: HorrorMove, member_id: str, caution: int = 0, check: Check | None = None) -> None:
    """Try for the next node. `caution` is movement actions spent on bonus dice; `check` replaces the usual roll."""
    runner = _runner(move.state, member_id)
    obstacle = obstacle_ahead(move.state, member_id)
    caution = check_range("Caution", caution, 0, MAX_BONUS) if obstacle else 0
    _spend(move, member_id, 1 + caution)
    clear_cards(move)
    if obstacle is None:
        _arrive(move, member_id)
        return
    check = with_caution(check or usual_check(move.state, member_id, obstacle), caution)
    if make_check(move, member_id, check).passed:
        conclude(move, member_id, f"gets past: {obstacle.name}")
        _arrive(move, member_id)
    elif obstacle.kind == "barrier":
        conclude(move, member_id, f"is stopped: {obstacle.name}")
    else:
        conclude(move, member_id, f"blunders through: {obstacle.name}", grave=True)
        _arrive(move, member_id)
        driving = bool(vehicle_of(move.member(member_id), runner))
        hurt = (DueRoll("damage", member_id, obstacle.damage, on_vehicle=driving),) if obstacle.damage else ()
        waiting.push(move, DueRoll("delay", member_id), *hurt)


def roll_delay(move: HorrorMove, step: DueRoll) -> None:
    lost = roll_amount(move, step.member, "movement actions lost", FIXED_DICE[step.kind])
    set_runner(
        move,
        step.member,
        replace(move.own.chase.runners[step.member], left=move.own.chase.runners[step.member].left - lost),
    )
    conclude(move, step.member, f"loses {counted(lost, 'movement action')}")


def batter(move: HorrorMove, member_id: str, dice: str = "") -> None:
    """Ram the barrier ahead, or with `dice` hit it by hand."""
    person, runner = move.member(member_id), _runner(move.state, member_id)
    barrier = obstacle_ahead(move.state, member_id)
    if barrier is None or not barrier.hp:
        raise Refusal(f"There is no barrier that can be broken ahead of {person.name}.")
    vehicle = vehicle_of(person, runner)
    if dice:
        step = DueRoll("barrier", member_id, check_dice("Damage", dice))
    elif vehicle:
        step = DueRoll("barrier", member_id, f"{vehicle.build}d10", on_vehicle=True)
    else:
        raise Refusal(f"{person.name} has no vehicle to ram it with.")
    _spend(move, member_id, 1)
    clear_cards(move)
    move.say(f"{person.name} {'attacks' if dice else 'rams'} the barrier: {barrier.name}")
    waiting.push(move, step)


def roll_against_barrier(move: HorrorMove, step: DueRoll) -> None:
    barrier = obstacle_ahead(move.state, step.member)
    if barrier is None or not barrier.hp:
        move.say("The barrier is no longer there")
        return
    chase = move.own.chase
    index = chase.runners[step.member].node
    hp = max(0, barrier.hp - roll_amount(move, step.member, "damage to the barrier", step.dice))
    move.label = move.label or f"batter {barrier.name}"
    set_node(move, index, replace(chase.nodes[index], obstacle=replace(barrier, hp=hp)))
    conclude(move, step.member, f"leaves it with {hp} HP" if hp else "breaks it down")
    if step.on_vehicle and not hp and move.stats(step.member).vehicle:
        dent(move, step.member, barrier.hp // 2)
        _arrive(move, step.member)


def other_action(move: HorrorMove, member_id: str) -> None:
    """A spell, or anything else that takes time."""
    _spend(move, member_id, 1)
    move.say(f"{move.member(member_id).name} spends a movement action on something else")


def count_attack(move: HorrorMove, member_id: str) -> None:
    if runner := runner_of(move.state, member_id):
        if runner.attacked:
            move.forbid(f"{move.member(member_id).name} has made this round’s one attack.")
        set_runner(move, member_id, replace(move.own.chase.runners[member_id], attacked=True))


def _spend(move: HorrorMove, member_id: str, actions: int) -> None:
    left = _runner(move.state, member_id).left
    require_alive(move, member_id)
    if left < actions:
        name = move.member(member_id).name
        move.forbid(f"{name} has {counted(max(0, left), 'movement action')} left, and this takes {actions}.")
    set_runner(move, member_id, replace(move.own.chase.runners[member_id], left=max(min(0, left), left - actions)))


def _arrive(move: HorrorMove, member_id: str) -> None:
    runner = move.own.chase.runners[member_id]
    node = runner.node + 1
    move.label = move.label or f"move {move.member(member_id).name}"
    if node == len(move.own.chase.nodes):
        insert_node(move, runner.node)
    set_runner(move, member_id, replace(move.own.chase.runners[member_id], node=node))
    state = move.state
    chase = state.own.chase
    met = [
        state.members[key].name for key, r in chase.runners.items() if r.node == node and r.fleeing != runner.fleeing
    ]
    caught = f", level with {listed(met)}" if met else ""
    move.say(f"{state.members[member_id].name} reaches {node_name(chase, node)}{caught}")


def _runner(state: State, member_id: str) -> Runner:
    runner = runner_of(state, member_id)
    if runner is None:
        raise Refusal(f"{state.members[member_id].name} is not in a chase here.")
    return runner


def has_caught_up(state: State, member_id: str) -> bool:
    """Whether they pursue, with no quarry further on."""
    runners = state.own.chase.runners
    quarry = [each.node for each in runners.values() if each.fleeing]
    return not runners[member_id].fleeing and bool(quarry) and max(quarry) <= runners[member_id].node
