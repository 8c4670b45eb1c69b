"""What can be chosen about the rolls that are waiting, and the latest one."""

from collections.abc import Iterator
from enum import StrEnum

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, Call, Option, drop_option
from gorefest_desktop.games.frantic_adventure.rules import actions, people, wounds
from gorefest_desktop.games.frantic_adventure.rules.ratings import uses_left
from gorefest_desktop.games.frantic_adventure.state import FranticMember, FranticOption, State
from gorefest_desktop.games.frantic_adventure.tables import SKILLS

_VERBS = {"guts": "Roll GUTS", "wound": "Roll the wound", "counter": "Swing"}
_MOST_REROLLS = 4
_MOST_FATES = 4  # the rest are on their own cards


class OptionId(StrEnum):
    REROLL = "re-roll"
    ROLL_ALL = "roll-all"
    THROWN_BACK = "thrown-back"
    FAINT = "faint"
    DIE_OF_FRIGHT = "die-of-fright"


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
    for person in _just_rolled_guts(state):
        yield from other_fates(person)
    if blow:
        yield drop_option("Skip this roll")
    if (count := len(state.scene.waiting)) > 1:
        yield Option(OptionId.ROLL_ALL, f"Roll all {count}", Call(actions.settle_all), takes_dice=True)


def other_fates(person: FranticMember) -> Iterator[FranticOption]:
    """What the Director may make of a failed GUTS roll instead."""
    name = person.name[:20]
    if person.stats.floored and person.status == "standing":
        tip = "In place of being knocked down."
        yield Option(
            OptionId.THROWN_BACK, f"{name} is only thrown back", Call(people.throw_back, person.id), person.id, tip=tip
        )
    if wounds.has_panicked(person):
        for option_id, label in ((OptionId.FAINT, "Faints"), (OptionId.DIE_OF_FRIGHT, "Dies of fright")):
            call = Call(wounds.collapse, person.id, fatally=option_id is OptionId.DIE_OF_FRIGHT)
            yield Option(option_id, label, call, person.id, tip="In place of running.", menu=f"{name} faints or dies")


def _just_rolled_guts(state: State) -> list[FranticMember]:
    latest = state.own.latest
    if latest is None or latest.scene != state.focus:
        return []
    if latest.deed:
        rollers = (state.members[each] for each in latest.deed.actors if latest.deed.kind == "fear")
        return [each for each in rollers if wounds.has_panicked(each)][:_MOST_FATES]
    blow = latest.waiting[-1]
    return [state.members[blow.target]] if blow.stage == "guts" else []
