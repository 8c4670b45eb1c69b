"""Scenes, the focus and turn orders."""

from gorefest_desktop.campaign.integrity.audit import Audit, Unsound, at, quoted, require
from gorefest_desktop.campaign.integrity.game_parts import GameParts
from gorefest_desktop.campaign.integrity.ids import fresh_id
from gorefest_desktop.campaign.integrity.people import distinct_combatants
from gorefest_desktop.campaign.staging.scenes import UNTITLED, ordinary_scenes, travellers
from gorefest_desktop.campaign.state import S, Scene, W, X
from gorefest_desktop.structs import replace
from gorefest_desktop.turns.order import Direction, Interrupt, Turn, TurnOrder


def check_scenes(audit: Audit[S, X, W], parts: GameParts[S, X, W], direction: Direction) -> None:
    scenes = {}
    for key, scene in audit.state.scenes.items():
        place = at("scenes", key)
        present = distinct_combatants(audit, f"{place}.combatants", scene.combatants)
        order = _sound_turns(audit, parts, f"{place}.order", scene.order, frozenset(present))
        scenes[key] = replace(scene, combatants=present, order=_in_step(audit, f"{place}.order", order, direction))
    audit.state = replace(audit.state, scenes=scenes)
    if not ordinary_scenes(audit.state):
        audit.mend("scenes", "holds no ordinary scene", "one is added")
        added: Scene[W] = Scene(fresh_id(audit), UNTITLED, TurnOrder(direction), travellers(audit.state))
        audit.state = replace(audit.state, scenes={**scenes, added.id: added})
    state = audit.state
    try:
        audit.scene("focus", state.focus)
    except Unsound as flaw:
        last = ordinary_scenes(state)[-1]
        audit.mend(flaw.place, flaw.problem, f"{last.title} has the focus", sure=len(scenes) == 1)
        audit.state = replace(state, focus=last.id)


def check_steps(audit: Audit[S, X, W], parts: GameParts[S, X, W]) -> None:
    def check(place: str, step: W) -> None:
        require(step.depth >= 0, f"{place}.depth", "is below 0")
        parts.step(audit, place, step)

    scenes = {
        key: replace(scene, waiting=audit.kept(f"{at('scenes', key)}.waiting", scene.waiting, check))
        for key, scene in audit.state.scenes.items()
    }
    audit.state = replace(audit.state, scenes=scenes)


def _sound_turns(
    audit: Audit[S, X, W], parts: GameParts[S, X, W], place: str, order: TurnOrder, present: frozenset[str]
) -> TurnOrder:
    """A turn's `member` may be gone: one who is split off and then removed leaves their turn with the old group."""
    seen = {""}

    def owned(place: str, owner: str) -> None:
        if owner not in present:
            raise Unsound(f"{place}.owner", f"names {quoted(owner)}, which is not a combatant in that scene")

    def check(place: str, turn: Turn) -> None:
        owned(place, turn.owner)
        require(turn.id not in seen, f"{place}.id", "is the id of another turn" if turn.id else "is missing")
        parts.turn(place, turn)
        seen.add(turn.id)

    def check_interrupt(place: str, interrupt: Interrupt) -> None:
        owned(place, interrupt.owner)
        require(interrupt.member in audit.state.members, f"{place}.member", "names nobody in the campaign")

    return replace(
        order,
        turns=audit.kept(f"{place}.turns", order.turns, check),
        interrupts=audit.kept(f"{place}.interrupts", order.interrupts, check_interrupt),
    )


def _in_step(audit: Audit[S, X, W], place: str, order: TurnOrder, direction: Direction) -> TurnOrder:
    """The order's progress agrees with its turns."""
    ids = {turn.id for turn in order.turns}
    if order.direction != direction:
        audit.mend(f"{place}.direction", "is not this game’s", f"it is now {direction}", sure=True)
        order = replace(order, direction=direction)
    if ids and not order.round:
        audit.mend(f"{place}.round", "is missing or 0, though there are turns", "it is now 1")
        order = replace(order, round=1)
    if not order.taken <= ids:
        audit.mend(f"{place}.taken", "names a turn that is not in the order", "that is dropped", sure=True)
        order = replace(order, taken=order.taken & ids)
    if not order.held <= ids:
        audit.mend(f"{place}.held", "names a turn that is not in the order", "that is dropped", sure=True)
        order = replace(order, held=order.held & ids)
    if order.current and order.current not in ids:
        audit.mend(f"{place}.current", "names a turn that is not in the order", "Next turn goes on to the next")
        order = replace(order, current="")
    return order
