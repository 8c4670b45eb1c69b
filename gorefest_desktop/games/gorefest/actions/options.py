"""The one list of what can be chosen now."""

from collections.abc import Iterator, Sequence
from types import NoneType
from typing import Any

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, DROP, drop_option
from gorefest_desktop.games.gorefest.actions.damage_options import ON_A_DODGE, ON_DAMAGE
from gorefest_desktop.games.gorefest.actions.option_ids import AnyOptionId, Listers, OptionId
from gorefest_desktop.games.gorefest.actions.roll_options import ON_A_ROLL
from gorefest_desktop.games.gorefest.actions.stunt_options import AT_ANY_TIME, ON_A_FORM, ON_BIDDING
from gorefest_desktop.games.gorefest.model.state import GoreOption, State
from gorefest_desktop.games.gorefest.model.steps import Bidding, Damage, Evasion, FormOffer, GameStep, OpenRoll


def _drop(state: State, _step: object, _selection: Sequence[str]) -> Iterator[GoreOption]:
    yield drop_option()


# By the type of the step that is waiting, which is the only kind that its listers are given.
_LISTERS: dict[type, Listers[Any]] = {
    OpenRoll: {**ON_A_ROLL, DROP: _drop, **AT_ANY_TIME},
    Damage: {**ON_DAMAGE, DROP: _drop, **AT_ANY_TIME},
    Evasion: {**ON_A_DODGE, DROP: _drop, **AT_ANY_TIME},
    Bidding: {**ON_BIDDING, DROP: _drop, **AT_ANY_TIME},
    FormOffer: {**ON_A_FORM, DROP: _drop, **AT_ANY_TIME},
    NoneType: AT_ANY_TIME,
}


_BEFORE_THE_AMOUNT: Listers[Any] = {
    key: lister
    for key, lister in _LISTERS[Damage].items()
    if key in (ACCEPT, OptionId.BOUNTY_HUNTER, OptionId.GHOST, OptionId.DODGE, OptionId.PLACE, DROP, *AT_ANY_TIME)
}


def _listers(step: GameStep | None) -> Listers[Any]:
    return _BEFORE_THE_AMOUNT if isinstance(step, Damage) and step.is_due else _LISTERS[type(step)]


def all_options(state: State, selection: Sequence[str] = ()) -> list[GoreOption]:
    step = waiting.top(state)
    listers = dict.fromkeys(_listers(step).values())
    return [option for lister in listers for option in lister(state, step, selection)]


def first_option(
    state: State, option_id: AnyOptionId, selection: Sequence[str] = (), who: str = ""
) -> GoreOption | None:
    """The first of one kind in that list, or the first that is `who`'s, found without making all the rest."""
    step = waiting.top(state)
    if lister := _listers(step).get(option_id):
        for option in lister(state, step, selection):
            if option.id == option_id and (not who or option.who == who):
                return option
    return None
