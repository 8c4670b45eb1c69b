"""A closed roll, as a recap tells it."""

import msgspec

from gorefest_desktop.campaign.records.events import Event
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import Column
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.resolution import action_table


def roll_words(house: HouseRules, event: Event) -> str:
    """To follow the roller's name. Empty for a log that was edited by hand."""
    try:
        roll, column = msgspec.convert((event.detail, event.how), tuple[OpenRoll, Column])
    except msgspec.ValidationError:
        return ""
    plan, result = roll.plan, event.amount
    deed = "an attack" if plan.kind == "attack" else "an action"
    if plan.name:
        deed = f"{deed} ({plan.name})" if plan.kind == "attack" else plan.name
    if action_table.is_simple(plan):
        return f"rolled {result} on {deed}, needing {action_table.simple_target(column)}"
    percent = action_table.with_luck(action_table.cell(column, max(1, result)).percent, roll.luck)
    if event.merit < 0:
        return f"fumbled {deed}{f', and still made {percent}%' * (percent >= house.hit_threshold)}"
    return f"rolled {result} on {deed}, for {percent}%"
