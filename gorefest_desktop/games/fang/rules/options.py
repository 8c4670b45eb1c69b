"""What can be chosen about the step that is waiting and the latest roll."""

from collections.abc import Iterator
from enum import StrEnum

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, Call, Option, drop_option
from gorefest_desktop.games.fang.rules import actions, harm, reading
from gorefest_desktop.games.fang.state import FangOption, Hazards, Outcome, State


class OptionId(StrEnum):
    CINEMA_POINT = "cinema-point"
    CINEMA_DEFENCE = "cinema-defence"


def all_options(state: State) -> Iterator[FangOption]:
    step = waiting.top(state)
    if isinstance(step, Outcome):
        verb, _ = reading.follow_up(state, step.challenge) or ("Confirm", "")
        yield Option(ACCEPT, verb, Call(actions.settle))
    elif isinstance(step, Hazards):
        yield Option(ACCEPT, "Roll damage", Call(harm.roll_hazards))
    yield from _cinema_points(state)
    if step:
        yield drop_option()


def _cinema_points(state: State) -> Iterator[FangOption]:
    latest = reading.latest(state)
    if latest is None or latest.settled:
        return
    for option_id, throw in ((OptionId.CINEMA_POINT, latest.throw), (OptionId.CINEMA_DEFENCE, latest.defence)):
        if throw:
            person = state.members[throw.member]
            points = person.stats.cinema_points
            able = points and (person.status != "dead" or reading.is_last_chance(latest))
            spend = Call(actions.spend_cinema_point, defending=option_id is OptionId.CINEMA_DEFENCE)
            label = f"{person.name[:20]}: +1d for 1 CP of {points}"
            yield Option(
                option_id,
                label,
                spend,
                person.id,
                1,
                "Spend a Cinema Point.",
                barred=not able,
                hidden=not able,
                takes_dice=True,
            )
