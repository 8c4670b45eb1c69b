"""What can be chosen about the rolls that are waiting."""

from collections.abc import Iterator
from enum import StrEnum

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, DROP, Call, Option
from gorefest_desktop.dice.notation import dice_in, parse
from gorefest_desktop.games.d100_horror import actions
from gorefest_desktop.games.d100_horror.state import HorrorOption, State


class OptionId(StrEnum):
    ON_VEHICLE = "on-vehicle"
    ROLL_ALL = "roll-all"


def all_options(state: State) -> Iterator[HorrorOption]:
    step = waiting.top(state)
    if step is None:
        return
    rolls = actions.check_of(state, step) or any(dice_in(parse(actions.dice_of(step))))
    yield Option(ACCEPT, "Roll" if rolls else "Apply", Call(actions.settle), step.member)
    yield Option(DROP, "Skip this roll", Call(actions.skip), tip="For a dodged blow, say.")
    if actions.can_redirect(state, step):
        yield Option(OptionId.ON_VEHICLE, "On the vehicle", Call(actions.redirect), on=step.on_vehicle)
    if (count := len(state.scene.waiting)) > 1:
        yield Option(OptionId.ROLL_ALL, f"Roll all {count}", Call(actions.settle_all), takes_dice=True)
