"""Phases of play, and what ends with a phase or a scene."""

from collections.abc import Mapping
from typing import Literal

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.cast_records import scenes_with
from gorefest_desktop.campaign.conditions import clear_tag, expire
from gorefest_desktop.campaign.montage import end_montage
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.forms import end_form
from gorefest_desktop.games.gorefest.core.traits import FOOTING
from gorefest_desktop.games.gorefest.core.vitals import come_round, waking_status
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import FormOffer
from gorefest_desktop.structs import replace
from gorefest_desktop.turns.order import TurnOrder

Phase = Literal["out-of-scene", "in-scene", "action"]

ASTRAL = "astral"  # the kind of the Astral Plane's scene
PHASES: dict[Phase, str] = {"out-of-scene": "Out of scene", "in-scene": "In scene", "action": "Action"}


def phase_of(state: State) -> Phase:
    return next((phase for phase in PHASES if phase == state.scene.phase), "in-scene")


def set_phase(move: GoreMove, phase: Phase) -> None:
    """Leaving the action phase discharges the initiative order."""
    scene = move.state.scene
    if scene.kind == ASTRAL:
        raise Refusal("The Astral Plane has no phases. Cut back to the scene below first.")
    if phase == phase_of(move.state):
        return
    waiting.require_settled(move, interrupted_too=True)
    move.say(f"Phase: {PHASES[phase]}", "heading")
    move.put_scene(replace(move.state.scene, phase=phase))
    if phase == "action":
        end_montage(move)
    move.own = replace(move.own, spends=())
    if phase != "action":
        expire(move, ("turn", "own-turn", "round"), scene.combatants)
        move.put_scene(replace(move.state.scene, order=TurnOrder(), just_fallen=frozenset()))
    regain_footing(move)
    for person in _bound_here(move.state, move.own.absence_scenes):
        _come_back(move, person)
    for person in _bound_here(move.state, move.own.form_scenes):
        if phase == "action" and person.stats.form is not None and person.status != "dead":
            waiting.push(move, FormOffer(person.id))
        else:
            end_form(move, person.id, "the phase changed")


def regain_footing(move: GoreMove) -> None:
    for person in _present(move.state):
        clear_tag(move, person.id, FOOTING)


def answer_form_offer(move: GoreMove, *, keep: bool) -> None:
    offer = waiting.expect(move.state, FormOffer)
    waiting.pop(move)
    move.label = "end the form"
    if keep:
        move.label = ""
        move.say(f"{move.member(offer.member).name} stays transformed for the fight")
    else:
        end_form(move, offer.member, "the phase changed")


def close_scene(move: GoreMove) -> None:
    waiting.require_settled(move, interrupted_too=True)
    habits = {group: replace(habit, answer="take") for group, habit in move.own.habits.items()}
    move.own = replace(move.own, spends=(), habits=habits)  # whether to pay is a fresh decision in each scene
    for person in _present(move.state):
        if person.status in ("fled", "surrendered") and move.state.combatants[person.group].side != "foe":
            move.set_status(person.id, waking_status(move.state, person.id))
            move.say(f"{person.name} rejoins the party")
    for person in _bound_here(move.state, move.own.absence_scenes):
        if _gets_away(move.state, person):
            move.set_status(person.id, "fled")
            move.say(f"{person.name} gets away in the shadows")
        else:
            _come_back(move, person)
    for person in _bound_here(move.state, move.own.form_scenes):
        end_form(move, person.id, "the scene ended")


def _gets_away(state: State, person: GoreMember) -> bool:
    """A foe who is still ghosted. A shade is away too, but like any double it only goes back to its body."""
    is_foe = state.combatants[person.group].side == "foe" and not person.stats.body
    return is_foe and person.status == "away" and scenes_with(state, person.id) == [state.focus]


def _bound_here(state: State, scenes: Mapping[str, str]) -> list[GoreMember]:
    """Those for whom something began in the scene in focus. Where that is not known, whoever is here."""
    here = {person.id for person in _present(state)}
    began = ((person, scenes.get(person.id)) for person in state.members.values())
    return [person for person, scene in began if (scene == state.focus if scene in state.scenes else person.id in here)]


def _present(state: State) -> list[GoreMember]:
    """Everyone in the scene, and characters who have stepped out of every scene."""
    placed = {each for scene in state.scenes.values() for each in scene.combatants}
    groups = (*state.scene.combatants, *(each for each in state.party if each not in placed))
    return [person for group in groups for person in state.members_of(group)]


def _come_back(move: GoreMove, person: GoreMember) -> None:
    if person.status == "away":
        move.set_status(person.id, "standing")
        move.say(f"{person.name} steps out of the shadows")
    elif person.status == "knocked-out":
        come_round(move, person.id)
