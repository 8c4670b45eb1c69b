"""Saying why an award was given. That comes afterwards, so that giving one never waits on typing."""

from collections.abc import Sequence

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import S, W, X
from gorefest_desktop.errors import Refusal

MAX_REASON = 200


def give_reason(move: Move[S, X, W], threads: Sequence[str], reason: str) -> None:
    """`threads` are those of the awards. A later reason replaces this one, and an empty one removes it."""
    reason = " ".join(reason.split())
    if len(reason) > MAX_REASON:
        raise Refusal(f"A reason can have at most {MAX_REASON} characters.")
    move.label = "the reason for an award"
    with move.happening("reason", "", what=reason, detail=list(threads)):
        move.say(f"Why the award: {reason}" if reason else "The award’s reason is struck out")
