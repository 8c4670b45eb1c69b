"""Who someone is to the players: the one place that gives out a name or a face."""

from typing import NamedTuple

from gorefest_desktop.campaign.state import Campaign, S, Side, W, X
from gorefest_desktop.games.content import Likeness
from gorefest_desktop.games.game import Game

STRANGER = Likeness("incognito")  # a real face would say as much as the real name


class Persona(NamedTuple):
    name: str
    face: Likeness
    side: Side
    astral: bool = False  # it stands in for a body elsewhere


def is_hidden(state: Campaign[S, X, W], member_id: str) -> bool:
    """Someone who has left the campaign counts as hidden."""
    return member_id not in state.members or state.combatant_of(member_id).hidden


def alias_of(game: Game[S, X, W], state: Campaign[S, X, W], member_id: str) -> str:
    """A double is named after its body, so it keeps the body's secret too."""
    body = game.body_of(state.members[member_id])
    return state.combatant_of(member_id).alias or (state.combatant_of(body).alias if body else "")


def persona(game: Game[S, X, W], state: Campaign[S, X, W], member_id: str) -> Persona:
    member, side = state.members[member_id], state.combatant_of(member_id).side
    body = state.members.get(game.body_of(member))
    if alias := alias_of(game, state, member_id):
        return Persona(alias, STRANGER, side, body is not None)
    return Persona((body or member).name, game.likeness(body or member), side, body is not None)


def group_persona(game: Game[S, X, W], state: Campaign[S, X, W], combatant_id: str) -> Persona:
    """A group has the face of its first member."""
    combatant = state.combatants[combatant_id]
    first = persona(game, state, combatant.members[0])
    keeps_name = alias_of(game, state, combatant.members[0]) or (first.astral and len(combatant.members) == 1)
    return first if keeps_name else first._replace(name=combatant.name)
