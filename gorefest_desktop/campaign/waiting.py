"""The steps that wait on people: a stack in each scene."""

from collections.abc import Callable
from typing import TypeVar

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import Campaign, S, Scene, Step, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace

T = TypeVar("T", bound=Step)
NOTHING_WAITING = "Nothing is waiting to be settled."


def top(state: Campaign[S, X, W]) -> W | None:
    """The step to answer now. One that was interrupted waits until the interrupt is over."""
    scene = state.scenes[state.focus]
    if not scene.waiting:
        return None
    step = scene.waiting[-1]
    return None if step.depth < len(scene.order.interrupts) and step.interruptible else step


def in_order(state: Campaign[S, X, W]) -> tuple[W, ...]:
    """Every step in the scene in focus, the next to be answered first."""
    return state.scene.waiting[::-1]


def expect(state: Campaign[S, X, W], kind: type[T]) -> T:
    step = top(state)
    if not isinstance(step, kind):
        raise Refusal(f"That needs {kind.called}.")
    return step


def set_steps(move: Move[S, X, W], steps: tuple[W, ...], scene_id: str = "") -> None:
    state = move.state
    move.put_scene(replace(state.scenes[scene_id or state.focus], waiting=steps))
    move.rules.steps_changed(move)


def push(move: Move[S, X, W], *steps: W) -> None:
    """To be answered next, in the order given."""
    scene = move.state.scene
    set_steps(move, scene.waiting + _opened(scene, steps))


def queue(move: Move[S, X, W], *steps: W) -> None:
    """To be answered after everything else, in the order given."""
    scene = move.state.scene
    set_steps(move, _opened(scene, steps) + scene.waiting)


def change(move: Move[S, X, W], step: W) -> None:
    """Put a changed copy of the top step in its place."""
    set_steps(move, (*move.state.scene.waiting[:-1], step))


def pop(move: Move[S, X, W]) -> None:
    set_steps(move, move.state.scene.waiting[:-1])


def take(move: Move[S, X, W], kind: type[T]) -> T:
    """Take the top step off the stack, to settle it."""
    step = expect(move.state, kind)
    pop(move)
    return step


def revise(move: Move[S, X, W], revised: Callable[[W], W | None]) -> None:
    """Pass every step in every scene through `revised`, which drops one by returning None."""
    for scene in move.state.scenes.values():
        steps = tuple(each for each in map(revised, scene.waiting) if each is not None)
        if steps != scene.waiting:
            set_steps(move, steps, scene.id)


def drop(move: Move[S, X, W]) -> None:
    """Give up the top step. What was spent on it stays spent."""
    step = top(move.state)
    if step is None:
        raise Refusal(NOTHING_WAITING)
    move.say(f"Dropped {move.rules.describe_step(move.state, step)}")
    _discard(move, step)


def require_settled(move: Move[S, X, W], *, interrupted_too: bool = False) -> None:
    """Refuse to go on past a step; on an override, drop it."""
    while (steps := move.state.scene.waiting) and (step := steps[-1]).holds_up_play:
        in_hand = top(move.state) is step
        if not (in_hand or interrupted_too):
            return
        where = "Enter, in the Action panel" if in_hand else "end the interrupt to get back to it"
        reason = f"There is still {move.rules.describe_step(move.state, step)} to settle ({where})."
        if not all(each.can_be_overridden for each in steps):
            raise Refusal(reason)
        move.forbid(reason)
        _discard(move, step)


def _discard(move: Move[S, X, W], step: W) -> None:
    pop(move)
    move.rules.step_dropped(move, step)


def _opened(scene: Scene[W], steps: tuple[W, ...]) -> tuple[W, ...]:
    depth = len(scene.order.interrupts)
    return tuple([replace(step, depth=depth) for step in reversed(steps)]) if depth else steps[::-1]
