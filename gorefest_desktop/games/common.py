"""Pieces that the games share: named ratings, typed amounts and points."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle

from msgspec import Struct

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import S, W, X
from gorefest_desktop.dice import roll
from gorefest_desktop.dice.line import Called, Faces, Formula
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.dice.table_dice import app_hand
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import checked_name
from gorefest_desktop.wording import counted

MAX_AMOUNT = 9999
MAX_POINTS = 99


class Rating(Struct, frozen=True):
    """A skill or the like, by name."""

    name: str
    value: int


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


def amount_each(
    dice: DiceSource, member_ids: Sequence[str], amounts: Sequence[Called], most: int = MAX_AMOUNT
) -> Iterator[tuple[str, int]]:
    """Typed amounts matched to members: one for all, or one each. Dice are rolled for each member in their turn."""
    if not amounts:
        raise Refusal("Type the amount first.")
    if len(amounts) not in (1, len(member_ids)):
        raise Refusal(
            f"That is {len(amounts)} numbers for {counted(len(member_ids), 'target')}. Give one, or one each."
        )
    for member_id, amount in zip(member_ids, cycle(amounts)):
        yield member_id, amount_of(dice, amount, most)


def amount_of(dice: DiceSource, amount: Called, most: int = MAX_AMOUNT) -> int:
    if isinstance(amount, Formula):
        amount = max(0, roll(amount.text, app_hand(dice, amount.text)).total)
    elif isinstance(amount, Faces):
        raise Refusal(f"An amount is a whole number or a sum, such as {'+'.join(map(str, amount.faces[:8]))}.")
    return check_range("An amount", amount, 0, most)


def stepped_points(move: Move[S, X, W], member_id: str, held: int, change: int, name: str) -> int:
    """What giving or taking one of the points that a stat counts leaves, which is logged."""
    person = move.member(member_id)
    if not 0 <= held + change <= MAX_POINTS:
        raise Refusal(f"{person.name} has {counted(held, name)}.")
    move.say(f"{person.name} {'gains' if change > 0 else 'spends'} a {name}: {held + change} now")
    return held + change
