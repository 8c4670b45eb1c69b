"""The kinds of option that Gore Fest offers, beside the default and dropping the step."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Literal, TypeVar

from gorefest_desktop.campaign.options import Call, Option
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, GoreOption, State
from gorefest_desktop.games.gorefest.model.steps import Answer


class OptionId(StrEnum):
    AWARD_DIE = "award-die"
    EXTRA_DIE = "extra-die"
    AWARENESS_DIE = "awareness-die"
    LUCK_UP = "luck-up"
    LUCK_DOWN = "luck-down"
    REROLL = "re-roll"
    BACKFIRE = "backfire"
    PLACE = "place"
    EXPERT_STRIKING = "expert-striking"
    BOUNTY_HUNTER = "bounty-hunter"
    WEAK_SPOT = "weak-spot"
    GHOST = "ghost"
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
    return Option(
        option_id, label, call, payer.id, price, tip, f"{price} SP", barred=payer.stats.sp < price, takes_dice=rolls
    )
