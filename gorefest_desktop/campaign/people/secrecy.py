"""Keeping NPCs and rolls from the players’ eyes."""

from collections.abc import Iterable

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed


def toggle_hidden(move: Move[S, X, W], member_ids: Iterable[str]) -> None:
    """Hide these NPCs' whole groups, or reveal them if all are hidden: a mixed selection never reveals anyone."""
    groups = dict.fromkeys(map(move.state.combatant_of, member_ids))
    npcs = [group for group in groups if group.id not in move.state.party]
    if not npcs:
        raise Refusal("Only NPCs can be hidden from the players.")
    hidden = not all(group.hidden for group in npcs)
    for group in npcs:
        move.put_combatant(replace(move.state.combatants[group.id], hidden=hidden))
    move.say(f"{listed([group.name for group in npcs])}: {'hidden from' if hidden else 'revealed to'} the players")


def set_secret_rolls(move: Move[S, X, W], secret: bool) -> None:
    move.state = replace(move.state, secret_rolls=secret)
    move.say("Rolls are now secret" if secret else "Rolls are now shown to the players")
