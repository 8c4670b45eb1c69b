"""What the players see once a game session has ended. It names nobody but the characters."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.session_state import MVP
from gorefest_desktop.campaign.sessions.chronicle import chronicle
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.games.game import Game
from gorefest_desktop.games.public.persona import Persona, is_hidden, persona


class Credit(NamedTuple):
    who: Persona
    kills: int  # their followers' included
    mvp: bool
    dead: bool


class Closing(NamedTuple):
    session: int
    bodies: int
    credits: tuple[Credit, ...]


def closing(game: Game[S, X, W], state: Campaign[S, X, W], log: Sequence[LogLine]) -> Closing:
    """Of the last session that ended. Those who died in an earlier one are left out."""
    recap = state.sessions.recaps[-1]
    story = chronicle(game, state, log, recap)
    bodies = [fall for fall in story.bodies if not fall.victim.hidden]
    kills = Counter(fall.killer.id for fall in bodies if fall.killer)
    by_followers = Counter(fall.killer.leader for fall in bodies if fall.killer)
    lost = {fall.victim.id for fall in story.falls if fall.dead}
    honoured = {name for section in recap.sections if section.title == MVP for name in section.lines}
    present = {each.id for each in state.characters(present_only=True) if each.status != "dead"}
    starring = (
        Credit(
            persona(game, state, each.id),
            kills[each.id] + by_followers[each.name],
            each.name in honoured,
            each.id in lost,
        )
        for each in state.members.values()
        if (each.id in present or (each.id in lost and each.group in state.party)) and not is_hidden(state, each.id)
    )
    return Closing(recap.number, len(bodies), tuple(starring))
