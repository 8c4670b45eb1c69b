"""Leaving a chase, and its end, which damage and poison can also bring about."""

from collections.abc import Collection

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.d100_horror.state import Chase, HorrorMove, State
from gorefest_desktop.structs import replace, without_keys

_CHASE_STEPS = ("speed", "delay", "barrier")


def leave(move: HorrorMove, member_ids: Collection[str]) -> None:
    """The chase ends when either side is empty."""
    own = move.own
    runners = without_keys(own.chase.runners, member_ids)
    if len(runners) == len(own.chase.runners):
        return
    if len({runner.fleeing for runner in runners.values()}) == 2:
        chase = replace(own.chase, runners=runners)
    else:
        chase = Chase(own.chase.nodes)
        move.say("The chase is over", "heading")
    move.own = replace(own, chase=chase)
    waiting.revise(move, lambda step: step if step.kind not in _CHASE_STEPS or step.member in chase.runners else None)


def end_if_decided(move: HorrorMove) -> None:
    """The fallen stay on the track, but a chase needs someone running on each side."""
    chase = move.own.chase
    if chase.runners and _is_decided(move.state, chase):
        leave(move, chase.runners)
        move.own = replace(move.own, halted=chase if chase.under_way else None)


def resume(move: HorrorMove, spared: Collection[str]) -> None:
    """A correction has changed the hits on these, and a chase that one's fall ended may go on after all."""
    state = move.state
    halted, nodes = state.own.halted, state.own.chase.nodes
    if halted is None or state.own.chase.runners or halted.scene not in state.scenes:
        return
    runners = {
        key: replace(runner, node=min(runner.node, len(nodes) - 1))
        for key, runner in halted.runners.items()
        if key in state.members
    }
    chase = replace(halted, nodes=nodes, runners=runners)
    if any(each in runners for each in spared) and not _is_decided(state, chase):
        move.own = replace(move.own, chase=chase, halted=None)
        move.say("The chase goes on", "heading")


def _is_decided(state: State, chase: Chase) -> bool:
    here = state.scenes[chase.scene].combatants
    people = ((state.members[key], runner) for key, runner in chase.runners.items())
    return len({runner.fleeing for each, runner in people if each.status == "standing" and each.group in here}) < 2


def end(move: HorrorMove) -> None:
    if not move.own.chase.runners:
        raise Refusal("No chase is on.")
    leave(move, move.own.chase.runners)
