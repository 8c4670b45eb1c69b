"""For any pool, class, number of targets and line: the numbers used are those previewed, or the line is refused."""

import re

import pytest
from hypothesis import event, given, settings
from hypothesis import strategies as st

from gorefest_desktop.campaign import waiting
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions import rolling, the_line
from gorefest_desktop.games.gorefest.actions.the_line import Declared
from gorefest_desktop.games.gorefest.model.state import latest_roll
from gorefest_desktop.games.gorefest.model.stats import (
    ABILITY_DICE,
    BLAST_SIZES,
    COLUMNS,
    DAMAGE_KINDS,
    DICE,
    Plan,
    Skill,
)
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.targets import targets_hit
from gorefest_desktop.structs import replace
from tests.support.fight import Fight, hero, npc

CLASSES = ("veteran", "martial-artist", "expert", "assassin", "investigator", "mask", "kingpin", "punk")
HP = 5000

dice = st.sampled_from(DICE)
plans = st.builds(
    Plan,
    abilities=st.lists(st.sampled_from(ABILITY_DICE), max_size=2, unique=True).map(tuple),
    extra=st.lists(dice, max_size=3).map(tuple),
    difficulty=st.sampled_from(COLUMNS[:4]),
    resistance=st.sampled_from([None, None, "agility"]),
    damage=st.sampled_from(DAMAGE_KINDS),
    blast=st.sampled_from(BLAST_SIZES),
    targets=st.integers(1, 12),
)
junk = st.text("0123456789  xvsfd+[].,", max_size=10)


def spelt(numbers, separator=" "):
    return separator.join(map(str, numbers))


def a_fight(class_id, skill, mob):
    attacker = hero("Hero", class_id)
    attacker = replace(attacker, stats=replace(attacker.stats, skills=(Skill("Skill", tuple(skill)),)))
    return Fight(attacker, npc("Goon", count=mob, hp=HP))


def entered(fight, text, declared, seed):
    """What was foreseen, having pressed Enter; or None if the line was refused, both times alike."""
    before = fight.state
    try:
        foreseen = the_line.foresee(fight.game, before, text, declared)
    except Refusal:
        with pytest.raises(Refusal):
            fight.do(the_line.enter, text, declared)
        assert fight.state is before
        return None
    fight.dice = RandomDice(seed)
    fight.do(the_line.enter, text, declared)
    return foreseen


def called_faces(dice):
    return sorted(die.face for die in dice if not die.by_app)


@settings(max_examples=400)
@given(st.sampled_from(CLASSES), st.lists(dice, min_size=1, max_size=4), st.integers(1, 14), plans, st.data())
def test_the_numbers_used_are_the_numbers_typed_and_previewed(class_id, skill, mob, plan, data):
    fight = a_fight(class_id, skill, mob)
    declared = Declared(fight.id("Hero"), plan)
    if data.draw(st.booleans(), "the table rolls"):
        top = data.draw(st.sampled_from([max(skill), max(skill), 21]))
        faces = [data.draw(st.integers(top // 2, top)), *data.draw(st.lists(st.integers(1, 6), max_size=2))]
        times, against = data.draw(st.none() | st.integers(1, 12)), data.draw(st.none() | st.integers(1, 6))
        times = None if plan.damage == "explosive" else times
        text = spelt(faces) + (f"x{times}" if times else "") + (f" vs {against}" if against else "")
        foreseen = entered(fight, text, declared, 1)
        if foreseen is None:
            pool = sorted([*skill, *plan.extra, *[6] * len(plan.abilities)], reverse=True)
            assert len(faces) > len(pool) or any(map(int.__gt__, sorted(faces, reverse=True), pool))
            return
        shown, used = waiting.top(foreseen.state), latest_roll(fight.state).roll
        assert sorted(die.face for die in used.dice) == called_faces(used.dice) == sorted(faces)
        assert called_faces(used.resistance) == ([against] if against else [])
        assert times is None or used.plan.targets == times
        assert replace(used, fumble_face=0) == shown or foreseen.app_rolls == "the resistance"
        step = waiting.top(fight.state)
        targets = latest_roll(fight.state).targets
        assert not targets or step.is_due
    else:
        fight.dice = RandomDice(data.draw(st.integers(0, 99), "seed"))
        fight.do(rolling.open_roll, *declared)
        roll = waiting.top(fight.state)
        targets = targets_hit(fight.state, roll, outcome.read(fight.state, roll))
    if not targets:
        return
    rings = sorted({each.ring for each in targets})
    count = data.draw(st.sampled_from([1, len(targets), len(rings), 2, len(targets) + 1]), "how many numbers")
    amounts = data.draw(st.lists(st.integers(0, 99), min_size=count, max_size=count), "damage")
    foreseen = entered(fight, spelt(amounts, data.draw(st.sampled_from([" ", ", "]))), None, 2)
    if count == len(targets):
        expected = amounts
    elif count == 1:
        expected = amounts * len(targets)
    elif count == len(rings):
        expected = [amounts[rings.index(each.ring)] for each in targets]
    else:
        assert foreseen is None
        return
    event("damage landed")
    assert [hit.amount for hit in waiting.top(foreseen.state).hits] == expected
    losses = {each.id: HP - each.stats.hp for each in fight.state.members_of(fight.group("Goon"))}
    assert losses == dict.fromkeys(losses, 0) | dict(zip((each.member for each in targets), expected, strict=True))


@settings(max_examples=300)
@given(plans, junk, st.booleans())
def test_any_line_at_all_is_refused_or_does_what_was_shown(plan, text, at_damage):
    fight = a_fight("veteran", [12], 6)
    declared = Declared(fight.id("Hero"), plan)
    if at_damage:
        fight.do(the_line.enter, "12 vs 1", declared)
    foreseen = entered(fight, text, declared, 3)
    if foreseen is None or foreseen.app_rolls:
        return
    shown = waiting.top(foreseen.state)
    if at_damage:
        assert [HP - fight.state.members[hit.target].stats.hp for hit in shown.hits] == [
            min(HP, hit.amount) for hit in shown.hits
        ]
    else:
        assert replace(latest_roll(fight.state).roll, fumble_face=shown.fumble_face) == shown


@settings(max_examples=200)
@given(plans, st.sampled_from(["declaring", "open", "damage"]), st.integers(1, 10), st.data())
def test_whatever_option_follows_a_number_it_is_used_once_as_typed_or_stays_typed(plan, step, number, data):
    people = hero("Hero", "martial-artist", awards=(12,)), hero("Brat", "punk"), npc("Goon", count=4, hp=HP, sp=9)
    fight = Fight(*people)
    declared, text, selection = Declared(fight.id("Hero"), plan), str(number), fight.ids("Goon 2")
    if step == "open":
        fight.do(rolling.open_roll, *declared)
    elif step == "damage":
        fight.do(the_line.enter, "12 vs 1", declared)
    before, logged = fight.state, fight.history.log.length
    try:
        staged = the_line.foresee(fight.game, before, text, declared).state
    except Refusal:
        staged = None
    options = [
        each
        for each in the_line.options(before, staged, selection)
        if not each.default and "It shows" not in each.label
    ]
    call = the_line.with_option(before, staged, data.draw(st.sampled_from(options)), text, declared)
    if call is None:
        return
    try:
        fight.do(call)
    except Refusal:
        assert fight.state is before
        return
    said = fight.history.log.lines[logged:]
    as_a_face = [die.face for line in said for die in line.dice if not die.by_app]
    as_the_roll = any(
        re.match(rf"Hero rolls (d\d+={number}|{number} on [^,]+)(, resisted|$)", line.text) for line in said
    )
    as_damage = any(line.text.startswith(f"{number} {plan.damage} to") and not line.app for line in said)
    assert (
        as_the_roll if step == "declaring" else as_damage if step == "damage" else as_damage != (as_a_face == [number])
    )
