"""What can be chosen about the rolls that are waiting, and the latest one."""

from collections.abc import Iterator
from enum import StrEnum

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, Call, Option, drop_option
from gorefest_desktop.games.frantic_adventure import actions
from gorefest_desktop.games.frantic_adventure.ratings import uses_left
from gorefest_desktop.games.frantic_adventure.state import FranticOption, State
from gorefest_desktop.games.frantic_adventure.tables import SKILLS

_VERBS = {"guts": "Roll GUTS", "wound": "Roll the wound", "counter": "Swing"}
_MOST_REROLLS = 4


class OptionId(StrEnum):
    REROLL = "re-roll"
    ROLL_ALL = "roll-all"


def all_options(state: State) -> Iterator[FranticOption]:
    blow = waiting.top(state)
    if blow:
        yield Option(ACCEPT, _VERBS[blow.stage], Call(actions.settle), blow.target)
    for person, skill in actions.rerolls(state)[:_MOST_REROLLS]:
        label = f"Re-roll: {person.name[:20]}, {SKILLS[skill].name} ({uses_left(person.stats, skill)})"
        yield Option(
            OptionId.REROLL,
            label,
            Call(actions.reroll, person.id, skill),
            person.id,
            1,
            SKILLS[skill].text,
            takes_dice=True,
        )
    if blow:
        yield drop_option("Skip this roll")
    if (count := len(state.scene.waiting)) > 1:
        yield Option(OptionId.ROLL_ALL, f"Roll all {count}", Call(actions.settle_all), takes_dice=True)
