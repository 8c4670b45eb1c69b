"""The stack of steps that the scene in focus is waiting for."""

from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.state import Play, State
from gorefest_desktop.games.gorefest.steps import Bidding, Damage, FormOffer, OpenRoll, Step

T = TypeVar("T", bound=Step)

_NAMES: dict[type, str] = {
    OpenRoll: "an open roll",
    Damage: "unanswered damage",
    FormOffer: "a Mask’s form",
    Bidding: "a bidding war",
}


def stack(state: State) -> tuple[Step, ...]:
    return state.own.pending.get(state.focus, ())


def top(state: State) -> Step | None:
    """The step to answer now. One that was interrupted waits until the interrupt is over."""
    steps = state.own.pending.get(state.focus)
    return steps[-1] if steps and steps[-1].depth >= len(state.scenes[state.focus].order.interrupts) else None


def expect(state: State, kind: type[T]) -> T:
    step = top(state)
    if not isinstance(step, kind):
        raise Refusal(f"That needs {_NAMES[kind]}.")
    return step


def set_stack(move: Play, steps: tuple[Step, ...], scene_id: str = "") -> None:
    """Any change here also closes the offers on the last spend, which could no longer be taken back cleanly."""
    pending = {**move.state.own.pending, scene_id or move.state.focus: steps}
    if not steps:
        del pending[scene_id or move.state.focus]
    move.update_own(pending=pending, spends=())


def push(move: Play, step: Step) -> None:
    depth = len(move.state.scene.order.interrupts)
    set_stack(move, (*stack(move.state), replace(step, depth=depth) if depth else step))


def change(move: Play, step: Step) -> None:
    set_stack(move, (*stack(move.state)[:-1], step))


def pop(move: Play) -> None:
    set_stack(move, stack(move.state)[:-1])


def abandon(move: Play) -> None:
    """Drop the top step with no effect. What was spent on it stays spent."""
    if step := top(move.state):
        pop(move)
        move.say(f"Dropped {_NAMES[type(step)]}")


def require_settled(move: Play) -> None:
    """Refuse to go on past a step; on an override, drop it."""
    while step := top(move.state):
        move.forbid(f"There is still {_NAMES[type(step)]} to settle (Enter, in the Action panel).")
        pop(move)


def forget_targets(move: Play, gone: Collection[str]) -> None:
    """These members can no longer be hit, in any scene."""
    for scene_id, steps in move.state.own.pending.items():
        kept = (_sparing(step, gone) for step in steps)
        set_stack(move, tuple(step for step in kept if not isinstance(step, Damage) or step.hits), scene_id)


def forget_members(move: Play, gone: Collection[str]) -> None:
    """These members are leaving the campaign, and their steps with them."""
    forget_targets(move, gone)
    for scene_id, steps in move.state.own.pending.items():
        # A bidding war could restore a step that names them, so none survives.
        kept = [step for step in steps if not isinstance(step, Bidding) and _maker(step) not in gone]
        set_stack(move, tuple(kept), scene_id)


def _sparing(step: Step, gone: Collection[str]) -> Step:
    if isinstance(step, Damage):
        return replace(step, hits=tuple(hit for hit in step.hits if hit.target not in gone))
    if isinstance(step, OpenRoll):
        chosen = step.chosen and tuple(target for target in step.chosen if target.member not in gone)
        return replace(step, aimed=tuple(each for each in step.aimed if each not in gone), chosen=chosen)
    return step


def _maker(step: Step) -> str:
    """Who the step cannot do without. Damage outlives its attacker."""
    return step.actor if isinstance(step, OpenRoll) else step.member if isinstance(step, FormOffer) else ""
