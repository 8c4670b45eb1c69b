"""Pieces that the smaller games share: named ratings, typed amounts, points, and the card of the latest roll."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import S, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import checked_name
from gorefest_desktop.wording import counted

MAX_AMOUNT = 9999
MAX_POINTS = 99


class Rating(Struct, frozen=True):
    """A skill or the like, by name."""

    name: str
    value: int


class Face(Struct, frozen=True, omit_defaults=True):
    sides: int
    face: int = 0  # 0 until rolled
    label: str = ""
    mark: Literal["", "best", "bad"] = ""


class Result(Struct, frozen=True, omit_defaults=True):
    """A roll as its card shows it. Kept in the game's own state, it follows undo and outlives a restart."""

    title: str
    dice: tuple[Face, ...] = ()
    figure: str = ""  # in large type: a total, or a word
    verdict: str = ""
    grave: bool = False


def rating_of(ratings: Iterable[Rating], name: str, default: int = 0) -> int:
    wanted = name.casefold()
    return next((each.value for each in ratings if each.name.casefold() == wanted), default)


def with_rating(ratings: Sequence[Rating], name: str, value: int) -> tuple[Rating, ...]:
    """The ratings with one changed in its place, or added."""
    wanted = name.casefold()
    if all(each.name.casefold() != wanted for each in ratings):
        return (*ratings, Rating(name, value))
    return tuple(Rating(each.name, value) if each.name.casefold() == wanted else each for each in ratings)


def check_range(what: str, value: int, minimum: int, maximum: int) -> int:
    if not minimum <= value <= maximum:
        raise Refusal(f"{what} must be from {minimum:,} to {maximum:,}, not {value:,}.")
    return value


def check_ratings(ratings: Iterable[Rating], minimum: int, maximum: int) -> None:
    seen = set()
    for each in ratings:
        name = checked_name(each.name).casefold()
        if name in seen:
            raise Refusal(f"{each.name} is listed twice.")
        seen.add(name)
        check_range(each.name, each.value, minimum, maximum)


def amount_each(member_ids: Sequence[str], amounts: Sequence[int]) -> list[tuple[str, int]]:
    """Typed amounts matched to members: one for all, or one each."""
    if not amounts:
        raise Refusal("Type the amount first.")
    if len(amounts) not in (1, len(member_ids)):
        raise Refusal(f"Type one amount for everyone, or one each: {len(amounts)} do not fit {len(member_ids)}.")
    for amount in amounts:
        check_range("An amount", amount, 0, MAX_AMOUNT)
    return [(member_id, amounts[index % len(amounts)]) for index, member_id in enumerate(member_ids)]


def stepped_points(move: Move[S, X], member_id: str, held: int, change: int, name: str) -> int:
    """What giving or taking one of the points that a stat counts leaves, which is logged."""
    person = move.member(member_id)
    if not 0 <= held + change <= MAX_POINTS:
        raise Refusal(f"{person.name} has {counted(held, name)}.")
    move.say(f"{person.name} {'gains' if change > 0 else 'spends'} a {name}: {held + change} now")
    return held + change
