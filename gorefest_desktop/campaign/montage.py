"""A montage: the players take turns to call out an image, for the length of a song."""

import math

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.session_state import Montage
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted

USUAL_SECONDS = 180
MOST_SECONDS = 3600
NOT_IN_ACTION = "A montage cannot run during an action scene."


def montage_title(training: bool) -> str:
    return "Training montage" if training else "Montage"


def round_the_table(state: Campaign[S, X, W]) -> list[Member[S]]:
    """The living characters, from the one whose image it is."""
    people = [each for each in state.characters(present_only=True) if each.status != "dead"]
    turn = state.sessions.montage.turn if state.sessions.montage else ""
    first = next((number for number, each in enumerate(people) if each.id == turn), 0)
    return people[first:] + people[:first]


def seconds_left(montage: Montage, now: float) -> float:
    return min(max(montage.ends_at - now, 0), montage.seconds)


def time_left_text(montage: Montage, now: float) -> str:
    left = math.ceil(seconds_left(montage, now))
    return clock_text(left) if left else "Cut!"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def start_montage(move: Move[S, X, W], now: float, seconds: int = USUAL_SECONDS, *, training: bool = False) -> None:
    if move.rules.in_action(move.state):
        move.forbid(NOT_IN_ACTION)
    if not round_the_table(move.state):
        raise Refusal("A montage needs a character at the table.")
    end_montage(move)
    move.label = "start the montage"
    move.say(montage_title(training), "heading")
    _set(move, Montage(training, round_the_table(move.state)[0].id))
    set_timer(move, now, seconds)


def set_timer(move: Move[S, X, W], now: float, seconds: int) -> None:
    if not 0 < seconds <= MOST_SECONDS:
        raise Refusal(f"A montage lasts from a second to {MOST_SECONDS // 60} minutes.")
    move.label = move.label or "restart the montage’s timer"
    _set(move, replace(_running(move), seconds=seconds, ends_at=int(now) + seconds))


def next_image(move: Move[S, X, W], *, passing: bool = False) -> None:
    """On to the next player. One who is `passing` has called out nothing."""
    montage, people = _running(move), round_the_table(move.state)
    if not people:
        raise Refusal("Nobody is left at the table.")
    if not move.lines:
        move.label = f"{people[0].name}’s {'pass' if passing else 'image'}"
    _set(move, replace(montage, turn=people[1 % len(people)].id, images=montage.images + (not passing)))


def end_montage(move: Move[S, X, W]) -> None:
    if montage := move.state.sessions.montage:
        _set(move, None)
        after = f", after {counted(montage.images, 'image')}" if montage.images else ""
        move.say(f"The montage ends{after}")


def _running(move: Move[S, X, W]) -> Montage:
    if move.state.sessions.montage is None:
        raise Refusal("No montage is running.")
    return move.state.sessions.montage


def _set(move: Move[S, X, W], montage: Montage | None) -> None:
    move.state = replace(move.state, sessions=replace(move.state.sessions, montage=montage))
