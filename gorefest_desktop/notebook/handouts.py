"""Putting a picture or a read-aloud box before the players."""

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import MAX_HANDOUT, Handout, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace


def show_handout(move: Move[S, X, W], handout: Handout) -> None:
    if len(handout.text) > MAX_HANDOUT:
        raise Refusal(f"A handout can have at most {MAX_HANDOUT:,} characters. Split it into several boxes.")
    move.label = "show a handout"
    move.state = replace(move.state, handout=handout)


def take_down(move: Move[S, X, W]) -> None:
    if move.state.handout is None:
        raise Refusal("No handout is on show. Click “Show players” under a picture or a read-aloud box.")
    move.label = "take the handout down"
    move.state = replace(move.state, handout=None)
