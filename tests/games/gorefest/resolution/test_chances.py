from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gorefest_desktop.campaign.state import Member
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions import action_preview
from gorefest_desktop.games.gorefest.damage.damage_rolls import damage_odds
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Plan, Powers, Stats
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, RolledDie
from gorefest_desktop.games.gorefest.model.tables import DiceSum
from gorefest_desktop.games.gorefest.reference.chance_tables import award_table, difficulty_strip
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_table import cell
from gorefest_desktop.games.gorefest.resolution.chances import Check, chance_summary, chances, read_pool

HOUSE = HouseRules()
SAMPLE = GAME.sample_campaign()


def campaign(*, never_easy, any_die):
    hero = SAMPLE.characters()[0]
    hero = replace(hero, stats=replace(hero.stats, character=replace(hero.stats.character, never_easy=never_easy)))
    own = replace(SAMPLE.own, house=HouseRules(fumble_on_any_die=any_die))
    return replace(SAMPLE, members={**SAMPLE.members, hero.id: hero}, own=own), hero


def every_throw(sides, rolled=()):
    ranges = [[face] for face in rolled] + [range(1, die + 1) for die in sides[len(rolled) :]]
    return [tuple(map(RolledDie, sides, faces)) for faces in product(*ranges)]


@settings(max_examples=150)
@given(
    sides=st.lists(st.sampled_from([1, 4, 6, 12, 20, 24]), min_size=1, max_size=2),
    first=st.none() | st.integers(1, 24),
    resistance=st.sampled_from([(), (), (4,), (20,), (4, 6)]),
    difficulty=st.sampled_from([None, *COLUMNS]),
    kind=st.sampled_from(["attack", "attack", "simple"]),
    luck=st.sampled_from([(), (), (25,), (-25, 25)]),
    never_easy=st.booleans(),
    any_die=st.booleans(),
)
def test_chances_equal_reading_every_throw(sides, first, resistance, difficulty, kind, luck, never_easy, any_die):
    state, hero = campaign(never_easy=never_easy, any_die=any_die)
    plan, rolled = Plan(kind=kind, difficulty=difficulty), (min(first, sides[0]),) if first else ()
    readings = [
        outcome.read(state, OpenRoll(hero.id, plan, dice, resistance=against, luck=luck))
        for dice in every_throw(sides, rolled)
        for against in every_throw(resistance if kind == "attack" else ())
    ]
    found = chances(state.own.house, Check.of(hero, plan, tuple(sides), resistance)._replace(faces=rolled, luck=luck))

    percentages = Counter(100 * each.success if each.percent is None else each.percent for each in readings)
    colours = Counter(each.colour for each in readings)
    assert found.percent == {key: Fraction(ways, len(readings)) for key, ways in percentages.items()}
    assert dict(found.spread()) == found.percent
    assert found.fumble * len(readings) == sum(each.fumble for each in readings)
    assert (found.orange * len(readings), found.red * len(readings)) == (colours["orange"], colours["red"])


@pytest.mark.parametrize("column", COLUMNS)
def test_a_big_pool_equals_icepool(column):
    sides = (10,) * 5 + (8, 12, 20)
    expected = icepool.highest(*map(icepool.d, sides)).map(lambda result: cell(column, result).percent)
    assert chances(HOUSE, Check(sides, column)).percent == {each: expected.probability(each) for each in expected}


def test_two_d10_at_challenging_by_hand():
    # A hit needs a 5, 100% needs a 9, and 81 throws in 100 show no 1.
    check = Check((10, 10), "challenging")
    assert chance_summary(HOUSE, check) == "Challenging: hits 84% · in full 36% · fumbles 19%"
    assert difficulty_strip(HOUSE, check).rows[0] == ("Succeeds", "99%", "91%", "84%", "75%", "64%", "51%", "36%")
    succeeds, _, fumble = award_table(HOUSE, check).rows
    assert (succeeds[1], fumble[2]) == ("92% (+8.0)", "27% (+8.1)")


def test_an_award_die_can_fumble_a_clean_roll():
    assert chances(HOUSE, Check((10,), "hard", faces=(9,)).with_die(8)).fumble == Fraction(1, 8)


@pytest.mark.parametrize("text", ["pool(d8, 2d10)", "d8, 2d10", "D8 + 2D10", "d8 d10 d10", " d8,2 d10, "])
def test_a_pool_as_people_type_it(text):
    assert read_pool(text) == (8, 10, 10)


@pytest.mark.parametrize("text", ["", "d8 + 2", "d6!", "max(d4, d6)", "4d6kh3", "1001d6", "fire"])
def test_anything_else_is_no_pool(text):
    with pytest.raises(Refusal, match="A pool lists only dice"):
        read_pool(text)


@pytest.mark.parametrize(
    ("hp", "durability", "brutal", "answer", "expected"),
    [
        (11, 0, False, "take", Fraction(1, 2)),
        (11, 0, True, "take", Fraction(3, 4)),
        (21, 0, True, "take", 0),
        (5, 1, False, "take", Fraction(16, 20)),
        (6, 1, True, "take", 0),
        (3, 0, False, "reduce", Fraction(18, 20)),
        (4, 0, False, "reduce", 0),
    ],
)
def test_the_chance_that_a_d20_drops_someone(hp, durability, brutal, answer, expected):
    target = Member("1", "Goon", Stats(hp, hp, 9, 9, powers=Powers(durability=durability)))
    rolls = damage_odds(DiceSum(1, 20), brutal=brutal)
    assert action_preview.drop_chance(target, "lethal", rolls, answer) == expected
