"""Whose sheets players may be handed, and with what taken out."""

from collections.abc import Iterable, Iterator

from gorefest_desktop.campaign.state import Campaign, Member, S, Troop, W, X
from gorefest_desktop.games.game import Game
from gorefest_desktop.games.public.persona import STRANGER, alias_of
from gorefest_desktop.notebook.markdown import without_remarks
from gorefest_desktop.structs import replace


def public_members(game: Game[S, X, W], state: Campaign[S, X, W], troops: Iterable[Troop[S]]) -> Iterator[Member[S]]:
    """NPCs are as secret as on the player display. A character is no secret to their own player."""
    for troop in troops:
        for number, member in enumerate(troop.members, 1):
            shown = replace(member, notes="", conditions=(), gear=without_remarks(member.gear))
            if member.group in state.party:
                yield shown
            elif not troop.hidden:
                shown = replace(shown, stats=game.paper().without_secrets(member.stats))
                in_play = member.group and member.id in state.members
                if alias := troop.alias or (in_play and alias_of(game, state, member.id)):
                    name = f"{alias} {number}" if troop.members[1:] else alias
                    shown = replace(shown, name=name, emblem=STRANGER.emblem, portrait="")
                yield shown
