"""The stack of steps that the scene in focus is waiting for."""

from collections.abc import Collection
from typing import TypeVar

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.model.state import GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import Bidding, Damage, FormOffer, OpenRoll, Rewind, Step
from gorefest_desktop.structs import replace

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


def checkpoint(state: State) -> Rewind:
    """Taken before a spend changes the steps or interrupts, in case it is cancelled."""
    return Rewind(stack(state), state.scene.order.interrupts)


def set_stack(move: GoreMove, steps: tuple[Step, ...], scene_id: str = "") -> None:
    """Any change here also closes the offers on the last spend, which could no longer be taken back cleanly."""
    pending = {**move.own.pending, scene_id or move.state.focus: steps}
    if not steps:
        del pending[scene_id or move.state.focus]
    move.own = replace(move.own, pending=pending, spends=())


def push(move: GoreMove, step: Step) -> None:
    depth = len(move.state.scene.order.interrupts)
    set_stack(move, (*stack(move.state), replace(step, depth=depth) if depth else step))


def change(move: GoreMove, step: Step) -> None:
    set_stack(move, (*stack(move.state)[:-1], step))


def pop(move: GoreMove) -> None:
    set_stack(move, stack(move.state)[:-1])


def abandon(move: GoreMove) -> None:
    """Drop the top step with no effect. What was spent on it stays spent."""
    if step := top(move.state):
        pop(move)
        move.say(f"Dropped {_NAMES[type(step)]}")


def require_settled(move: GoreMove, *, interrupted_too: bool = False) -> None:
    """Refuse to go on past a step; on an override, drop it."""
    while step := next(reversed(stack(move.state)), None) if interrupted_too else top(move.state):
        where = "Enter, in the Action panel" if top(move.state) else "end the interrupt to get back to it"
        move.forbid(f"There is still {_NAMES[type(step)]} to settle ({where}).")
        pop(move)


def forget(move: GoreMove, gone: Collection[str], *, for_good: bool) -> None:
    """These members can no longer be hit, in any scene. If gone for good, their own steps go too."""
    for scene_id, steps in move.own.pending.items():
        set_stack(move, _without(steps, gone, gone if for_good else ()), scene_id)


def _without(steps: tuple[Step, ...], targets: Collection[str], makers: Collection[str]) -> tuple[Step, ...]:
    kept: list[Step] = []
    for step in steps:
        if isinstance(step, Damage):
            step = replace(step, hits=tuple(hit for hit in step.hits if hit.target not in targets))
        elif isinstance(step, OpenRoll):
            chosen = step.chosen and tuple(target for target in step.chosen if target.member not in targets)
            step = replace(step, aimed=tuple(each for each in step.aimed if each not in targets), chosen=chosen)
        elif isinstance(step, Bidding):
            spend = step.spend
            if isinstance(spend.reversal, Rewind):
                earlier = _without(spend.reversal.steps, targets, makers)
                spend = replace(spend, reversal=replace(spend.reversal, steps=earlier))
            step = replace(step, spend=spend, others=tuple(each for each in step.others if each.member not in makers))
        if _can_go_on(step, makers):
            kept.append(step)
    return tuple(kept)


def _can_go_on(step: Step, gone: Collection[str]) -> bool:
    match step:
        case Damage():
            return bool(step.hits)  # damage outlives its attacker
        case Bidding():
            return step.kingpin not in gone and step.spend.member not in gone
        case OpenRoll():
            return step.actor not in gone
    return step.member not in gone
