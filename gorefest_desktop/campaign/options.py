"""What can be chosen now, as data. Buttons, keys, Enter and the forecast's fighters all read the same list."""

from collections.abc import Callable, Collection, Iterable
from typing import Concatenate, Final, Generic, ParamSpec, TypeVar

from msgspec import Struct

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.move import Move, Rules, perform
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.errors import Refusal

P = ParamSpec("P")
M = TypeVar("M")

# Every step has these two. A game names its own options in an enum.
ACCEPT: Final = "accept"  # the default: what Enter does
DROP: Final = "abandon"


class Call(Generic[M]):
    """An action with its arguments, which lacks only the move to run in."""

    __slots__ = ("action", "args", "kwargs")

    def __init__(self, action: Callable[Concatenate[M, P], object], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.action: Callable[..., object] = action
        self.args = args
        self.kwargs = kwargs

    def __call__(self, move: M) -> None:
        self.action(move, *self.args, **self.kwargs)


class Option(Struct, Generic[S, X, W], frozen=True):
    """Its warning is not stored: `Game.warning` finds that by running the call on a copy."""

    id: str  # shared by options of one kind, and by the command whose key chooses one
    label: str
    call: Call[Move[S, X, W]]
    who: str = ""  # the member who chooses it and pays; empty for the GM
    price: int = 0
    tip: str = ""
    terms: str = ""  # the price in words, shown after the label
    menu: str = ""  # the title under which it is gathered with others
    on: bool = False  # a switch that is set
    barred: bool = False  # the rules would refuse it. Choosing it says why, and the GM may override
    takes_dice: bool = False  # real dice typed beforehand are its rolls, as they always are the default's
    key: str = ""  # in its menu, where that is not its place there
    hidden: bool = False  # it has no button, and only its key reaches it
    deliberate: bool = False  # what it sets off is its purpose, and needs no warning

    @property
    def default(self) -> bool:
        return self.id == ACCEPT


def drop_option(label: str = "Drop this step", tip: str = "") -> Option[S, X, W]:
    return Option(DROP, label, Call(waiting.drop), tip=tip)


def in_turn(move: M, first: Callable[[M], object], then: Callable[[M], object]) -> None:
    """Two actions as one step."""
    first(move)
    then(move)


def find_option(
    options: Iterable[Option[S, X, W]], option_id: str, selection: Collection[str] = ()
) -> Option[S, X, W] | None:
    """The first of that kind: one that belongs to someone selected, if any does."""
    found = [each for each in options if each.id == option_id]
    return next((each for each in found if each.who in selection), found[0] if found else None)


def preview(
    rules: Rules[S, X, W], state: Campaign[S, X, W], action: Callable[[Move[S, X, W]], object], dice: DiceSource
) -> Campaign[S, X, W] | None:
    """The campaign as the action would leave it, with the GM's override if it needs one. None if it cannot be done."""
    try:
        return perform(rules, state, action, dice, override=True, record=False).state
    except Refusal:
        return None
