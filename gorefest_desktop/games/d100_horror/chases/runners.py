"""Who is in a chase: speed rolls, escapes and each round's movement actions."""

from collections.abc import Mapping

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.initiative import finish_round, roll_initiative
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.common import check_range
from gorefest_desktop.games.d100_horror.chases.track import node_name
from gorefest_desktop.games.d100_horror.rules.chase_ending import end_if_decided, leave
from gorefest_desktop.games.d100_horror.rules.check import EXTREME, Check
from gorefest_desktop.games.d100_horror.rules.people import score
from gorefest_desktop.games.d100_horror.rules.rolls import clear_cards, conclude, make_check
from gorefest_desktop.games.d100_horror.state import (
    DRIVING,
    Attack,
    DueRoll,
    HorrorMember,
    HorrorMove,
    Runner,
    State,
    Vehicle,
)
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed

MAX_RUNNERS = 60


def runner_of(state: State, member_id: str) -> Runner | None:
    """Only while the chase is under way in the scene in focus."""
    chase = state.own.chase
    return chase.runners.get(member_id) if chase.under_way and chase.scene == state.focus else None


def vehicle_of(person: HorrorMember, runner: Runner) -> Vehicle | None:
    """The driver of a wreck goes on foot."""
    vehicle = person.stats.vehicle
    return vehicle if runner.driving and vehicle and vehicle.hp else None


def is_driving(state: State, person: HorrorMember) -> bool:
    runner = runner_of(state, person.id)
    return bool(runner and vehicle_of(person, runner))


def ram_of(state: State, person: HorrorMember) -> Attack | None:
    """Their vehicle as a weapon, unless they are running a chase on foot."""
    vehicle = person.stats.vehicle
    if vehicle is None or not vehicle.hp or (runner_of(state, person.id) and not is_driving(state, person)):
        return None
    return Attack(f"{vehicle.name} ({DRIVING})", score(person.stats, DRIVING), f"{vehicle.build}d10")


def attacks_of(state: State, person: HorrorMember) -> tuple[Attack, ...]:
    """The likeliest first."""
    own, ram = person.stats.attacks, ram_of(state, person)
    if ram is None:
        return own
    return (ram, *own) if is_driving(state, person) else (*own, ram)


def mov(state: State, member_id: str) -> int:
    person, runner = state.members[member_id], state.own.chase.runners[member_id]
    return (vehicle_of(person, runner) or person.stats).mov + (runner.adjustment or 0)


def movement_actions(state: State) -> dict[str, int]:
    """For everyone still running."""
    runners = state.own.chase.runners
    movs = {each: mov(state, each) for each in runners if state.members[each].status == "standing"}
    slowest = min(movs.values(), default=0)
    return {each: 1 + speed - slowest for each, speed in movs.items()}


def set_runner(move: HorrorMove, member_id: str, runner: Runner) -> None:
    chase = move.own.chase
    move.own = replace(move.own, chase=replace(chase, runners={**chase.runners, member_id: runner}))


def join(move: HorrorMove, joining: Mapping[str, Runner]) -> None:
    """Start a chase, or add latecomers to it. Each has a speed roll to make."""
    state = move.state
    chase = state.own.chase
    if chase.runners and chase.scene != state.focus:
        raise Refusal(f"A chase is on in {state.scenes[chase.scene].title}. End that one first.")
    runners = {**chase.runners, **joining}
    if not joining or {runner.fleeing for runner in runners.values()} != {True, False}:
        raise Refusal("Choose who joins." if chase.runners else "A chase needs someone fleeing and someone in pursuit.")
    check_range("The number in a chase", len(runners), 2, MAX_RUNNERS)
    for member_id, runner in joining.items():
        acting.require_alive(move, member_id)
        check_range("The starting node", runner.node + 1, 1, len(chase.nodes))
        if runner.driving and not vehicle_of(state.members[member_id], runner):
            raise Refusal(f"{state.members[member_id].name} has no working vehicle.")
    names = listed([state.members[each].name for each in joining])
    move.say(f"Joining the chase: {names}" if chase.runners else f"A chase: {names}", "heading")
    move.own = replace(move.own, chase=replace(chase, scene=state.focus, runners=runners), halted=None)
    clear_cards(move)
    waiting.queue(move, *(DueRoll("speed", each) for each in joining))


def speed_check(state: State, member_id: str) -> Check:
    person = state.members[member_id]
    name = DRIVING if vehicle_of(person, state.own.chase.runners[member_id]) else "CON"
    return Check(name, score(person.stats, name))


def roll_speed(move: HorrorMove, step: DueRoll) -> None:
    rolled = make_check(move, step.member, speed_check(move.state, step.member), "Speed")
    set_runner(
        move,
        step.member,
        replace(
            move.own.chase.runners[step.member], adjustment=1 if rolled.grade >= EXTREME else 0 if rolled.passed else -1
        ),
    )
    conclude(move, step.member, f"has MOV {mov(move.state, step.member)} for the chase")
    if move.own.chase.under_way:
        set_runner(
            move,
            step.member,
            replace(move.own.chase.runners[step.member], left=movement_actions(move.state).get(step.member, 0)),
        )


def awaits_speed_roll(state: State) -> bool:
    return any(step.kind == "speed" for scene in state.scenes.values() for step in scene.waiting)


def set_off(move: HorrorMove) -> None:
    """Once no speed roll is waiting: the faster quarry escape, and the rest run."""
    end_if_decided(move)
    state = move.state
    chase = state.own.chase
    if chase.under_way or not chase.runners or awaits_speed_roll(state):
        return
    up = {each: runner for each, runner in chase.runners.items() if state.members[each].status == "standing"}
    fastest = max(mov(state, each) for each, runner in up.items() if not runner.fleeing)
    away = [each for each, runner in up.items() if runner.fleeing and mov(state, each) > fastest]
    if away:
        move.warn(f"Faster than any pursuer, and clean away: {listed([state.members[each].name for each in away])}.")
        for member_id in away:
            move.set_status(member_id, "fled")
        leave(move, away)
    if move.own.chase.runners:
        move.own = replace(move.own, chase=replace(move.own.chase, under_way=True))
        with move.within(chase.scene):
            _first_round(move)


def _first_round(move: HorrorMove) -> None:
    """A chase opens a round of its own, or those who had already had their turn would not get to run."""
    order = move.state.scene.order
    acting.set_acted(move, ())
    if not order.round:
        roll_initiative(move)
    elif order.taken:
        finish_round(move)
    else:
        refill(move)


def refill(move: HorrorMove) -> None:
    """A new round's movement actions, less any owed."""
    for member_id, actions in movement_actions(move.state).items():
        owed = min(0, move.own.chase.runners[member_id].left)
        set_runner(move, member_id, replace(move.own.chase.runners[member_id], left=actions + owed, attacked=False))


def place(move: HorrorMove, member_id: str, node: int) -> None:
    chase = move.own.chase
    if chase.runners[member_id].node != node:
        set_runner(
            move,
            member_id,
            replace(move.own.chase.runners[member_id], node=check_range("The node", node + 1, 1, len(chase.nodes)) - 1),
        )
        move.say(f"{move.member(member_id).name} is put at {node_name(chase, node)}")


def drop_out(move: HorrorMove, member_id: str) -> None:
    move.say(f"{move.member(member_id).name} leaves the chase")
    leave(move, (member_id,))
    set_off(move)
