"""How things stand on each side of the cut, whichever has the focus."""

from typing import NamedTuple

from gorefest_desktop.campaign.initiative import turn_name, whose_turn
from gorefest_desktop.campaign.state import Scene
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.steps import Damage, GameStep, OpenRoll
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed


class Presence(NamedTuple):
    """A group of NPCs with someone still standing."""

    name: str
    first: GoreMember
    side: str
    strength: str
    prey: str  # the travellers, or their bodies, that it last attacked


def progress(state: State, scene: Scene[GameStep]) -> str:
    """The round, and whose turn it is."""
    turn = whose_turn(replace(state, focus=scene.id))
    when = f"Round {scene.order.round}" if scene.order.round else "No turn order"
    return f"{when} · {turn_name(state, turn)}" if turn else when


def presences(state: State, scene: Scene[GameStep]) -> list[Presence]:
    """Those who are after a traveller come first. An NPC traveller is not among them, having a card of its own."""
    doubles = [each for each in astral_plane.minds(state) if each.stats.body and each.status != "dead"]
    names = {key: state.members[each.stats.body].name for each in doubles for key in (each.id, each.stats.body)}
    found = []
    for group in map(state.combatants.__getitem__, scene.combatants):
        standing = [each for each in state.standing(group.id) if not each.stats.body]
        if group.side == "party" or not standing:
            continue
        stats, habit = standing[0].stats, state.own.habits.get(group.id)
        lone = f"{stats.hp}/{stats.max_hp} HP · {stats.sp} SP"
        strength = lone if len(group.members) == 1 else f"{len(standing):,} of {len(group.members):,} standing"
        if stats.astral and stats.psyche:
            strength += f" · d{stats.psyche.die}"
        prey = listed([names[each] for each in habit.targets if each in names]) if habit else ""
        found.append(Presence(group.name, standing[0], group.side, strength, prey))
    return sorted(found, key=lambda each: not each.prey)


def under_attack(state: State, double: GoreMember) -> str:
    """A warning while a roll or damage waits against either half of a traveller, in any scene."""
    halves = {double.stats.body: "The body", double.id: "The astral body"}
    for step in (step for scene in state.scenes.values() for step in reversed(scene.waiting)):
        if isinstance(step, Damage) and (hit := next((each for each in step.hits if each.target in halves), None)):
            amount = "" if hit.source == "due" else f"{hit.amount} "
            return f"{halves[hit.target]} is hit: {amount}{hit.kind} damage waits for an answer"
        if isinstance(step, OpenRoll) and step.plan.kind == "attack":
            for target in halves.keys() & step.aimed[: step.plan.targets]:
                return f"{halves[target]} is under attack from {state.members[step.actor].name}"
    return ""
