"""The kinds of option that Gore Fest offers, beside the default and dropping the step."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Literal, TypeVar

from gorefest_desktop.campaign.options import Call, Option
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, GoreOption, State
from gorefest_desktop.games.gorefest.model.stats import BlastSize
from gorefest_desktop.games.gorefest.model.steps import Answer
from gorefest_desktop.games.gorefest.model.tables import RINGS, TABLES


class OptionId(StrEnum):
    AWARD_DIE = "award-die"
    EXTRA_DIE = "extra-die"
    AWARENESS_DIE = "awareness-die"
    LUCK_UP = "luck-up"
    LUCK_DOWN = "luck-down"
    REROLL = "re-roll"
    BACKFIRE = "backfire"
    HIT_COUNT = "hit-count"
    PLACE = "place"
    EXPERT_STRIKING = "expert-striking"
    BOUNTY_HUNTER = "bounty-hunter"
    HAZARD = "hazard"
    WEAK_SPOT = "weak-spot"
    GHOST = "ghost"
    DODGE = "dodge"
    DIFFICULTY = "difficulty"
    BORROW_TO_REDUCE = "borrow-to-reduce"
    BORROW_TO_NEGATE = "borrow-to-negate"
    TAKE = "take"
    REDUCE = "reduce"
    NEGATE = "negate"
    END_FORM = "end-form"
    RAISE = "raise"
    BLOCK = "block"
    COVER = "cover"
    CANCEL = "cancel"


ANSWERS: dict[Answer, OptionId] = {"take": OptionId.TAKE, "reduce": OptionId.REDUCE, "negate": OptionId.NEGATE}
LOANS: dict[Answer, OptionId] = {"reduce": OptionId.BORROW_TO_REDUCE, "negate": OptionId.BORROW_TO_NEGATE}

AnyOptionId = OptionId | Literal["accept", "abandon"]

T = TypeVar("T")
# For each kind, what lists the options of that kind, given the step and the selection.
Listers = Mapping[AnyOptionId, Callable[[State, T, Sequence[str]], Iterable[GoreOption]]]


def paid(
    option_id: OptionId,
    label: str,
    call: Call[GoreMove],
    payer: GoreMember,
    price: int,
    tip: str = "",
    *,
    rolls: bool = False,
) -> GoreOption:
    terms, short = price_text(price, payer), payer.stats.sp < price
    return Option(option_id, label, call, payer.id, price, tip, terms, barred=short, takes_dice=rolls)


def price_text(price: int, payer: GoreMember) -> str:
    return f"{price} SP, has {payer.stats.sp}" if payer.stats.sp < price else f"{price} SP"


def placings(
    blast: BlastSize | None,
    place: Callable[[GoreMove, Sequence[str], int | None], None],
    selection: Sequence[str],
    attacker: str,
    hit: Iterable[str],
) -> Iterator[GoreOption]:
    """The ways to change who is hit, once someone is selected."""
    if not selection:
        return
    if blast is None:
        if set(selection) not in ({attacker}, set(hit)):
            yield Option(OptionId.PLACE, "Hit the selection instead", Call(place, selection, 0))
        return
    for number, (name, ring) in enumerate(zip(RINGS, TABLES.explosions[blast], strict=True)):
        tip = f"Move the selection there, within {ring.feet} ft. The others stay where they are."
        yield Option(OptionId.PLACE, f"To the {name.lower()}", Call(place, selection, number), tip=tip)
    yield Option(OptionId.PLACE, "Out of the blast", Call(place, selection, None), tip="For the selection.")
