"""Every stored field of a person changes their page, or is listed here with the reason why not."""

from collections.abc import Mapping
from functools import cache
from typing import get_args

import pytest
from msgspec import Struct, inspect
from msgspec.structs import replace

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.games.gorefest.model.psyche import PsionicPower
from gorefest_ui.sheets.digest import Digest, digest, lone_entry
from gorefest_ui.sheets.drawing.strips import stack
from gorefest_ui.sheets.layouts.dossier import person
from gorefest_ui.sheets.layouts.group_sheet import Fit, group_sheet
from tests.support.paper import fullest, subject_of

pytestmark = pytest.mark.usefixtures("qapp")

LEFT_OUT = {
    "all": {
        "Links between records": "Member.id Member.group Troop.id Troop.cast Troop.entry Condition.tag Condition.scene",
    },
    "gorefest": {
        "Links between records": "Stats.body Plan.purpose",
        "Shown by the skills that it gives": "Character.versatile",
        "For improvement, between fights": "Skill.learned Psyche.succeeded Psyche.improvement_rolled",
    },
    "fang": {"The tracker’s counts of rounds": "Moment.rounds_run Moment.rounds_burnt Moment.tactics_round"},
    "strike-rank": {
        "Over with this round": "Tally.attacks Tally.defences Tally.botched Tally.lucky_round Tally.aim Tally.moved",
        "For downtime": "Stats.raised Moment.insight Moment.days_rested",
    },
    "frantic-adventure": {"Over with this turn": "Stats.spent Stats.changed_speed Stats.put_off"},
    "d100-horror": {"Prompts of the tracker": "Choking.exerting Stats.backstory_due"},
}
# Where a field is not free text or any number.
OTHER_VALUES = {
    "Stats.weapon": ["Rifle"],
    "Plan.skill": [None],
    "Plan.targets": [3],
    "Character.power_level": [1],
    **{f"Psyche.{each}": [0] for each in get_args(PsionicPower)},
    "Psyche.die": [10],
}


def inner_types(kind):
    return [*getattr(kind, "types", ()), *filter(None, [getattr(kind, "item_type", None)])]


def stored_fields(kind):
    if not isinstance(kind, inspect.StructType):
        return {name: each for inner in inner_types(kind) for name, each in stored_fields(inner).items()}
    found = {f"{kind.cls.__name__}.{field.name}": field.type for field in kind.fields}
    return found | {name: each for field in kind.fields for name, each in stored_fields(field.type).items()}


def other_values(name, value, kind):
    if name in OTHER_VALUES:
        return OTHER_VALUES[name]
    kinds = getattr(kind, "types", (kind,))
    named = [each for one in kinds for each in getattr(one, "values", ())]
    match value:
        case _ if named:
            return named
        case bool():
            return [not value]
        case int():
            return [value + 2]
        case str():
            return [value + "x"]
        case tuple() | Mapping():
            return [type(value)()]
    return [None] if len(kinds) > 1 else []


def altered(value, name, kind):
    """Copies of `value`, each with this field changed somewhere inside."""
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from ((*value[:index], each, *value[index + 1 :]) for each in altered(item, name, kind))
    elif isinstance(value, Struct):
        for field in value.__struct_fields__:
            held = getattr(value, field)
            here = name == f"{type(value).__name__}.{field}"
            others = other_values(name, held, kind) if here else altered(held, name, kind)
            yield from (replace(value, **{field: each}) for each in others if each != held)


@cache
def marks_for(who):
    """At one size: finding the size that fits a page takes several times as long, and prints no more."""
    strips = group_sheet(who, "", 520, Fit(9)) if isinstance(who, Digest) else person(who, "", 520, 9, 64)
    return [mark for *_, mark in stack(strips).marks()]


@pytest.mark.parametrize("layout", ["pages", "encounter"])
@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_stored_field_is_printed_or_left_out_on_purpose(game, layout):
    people, subject = fullest(game), subject_of(game=game)

    def printed(troop):
        return marks_for(digest(subject, troop) if troop.members[1:] else lone_entry(subject, troop))

    # On the encounter sheet each is a row of a group, beside a twin who stays the same.
    troops = [Troop("Gang", (each, replace(each, name="Twin"))[: 1 + (layout == "encounter")]) for each in people]
    before = [printed(troop) for troop in troops]
    fields = stored_fields(inspect.type_info(Troop[type(people[0].stats)]))
    unprinted = set()
    for name, kind in fields.items():
        if isinstance(kind, inspect.StructType) or name == "Troop.members":
            continue  # its own fields are tried
        changes = [
            (each, marks) for troop, marks in zip(troops, before, strict=True) for each in altered(troop, name, kind)
        ]
        assert changes, f"Nobody has anything in {name}"
        if all(printed(each) == marks for each, marks in changes):
            unprinted.add(name)
    if layout != "encounter":
        unprinted.remove("Troop.name")  # someone alone goes by their own
    assert unprinted == {name for part in ("all", game) for names in LEFT_OUT[part].values() for name in names.split()}
