from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod, sqrt

import pytest
from msgspec.structs import replace

from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters import creation, quirks
from gorefest_desktop.games.gorefest.characters.creation import Draft
from gorefest_desktop.games.gorefest.characters.warnings import creation_warnings
from gorefest_desktop.games.gorefest.core.training_table import improved_die
from gorefest_desktop.games.gorefest.model.character import Character, Cybernetic, Quirk
from tests.support.scripted_dice import ScriptedDice

ABILITIES = {"agility": 4, "speed": 6, "perception": 8, "cool": 10}


def chance_of_winning(pool, index):
    """The die shows some face, each bigger (or earlier equal) die shows more, and the rest show at least as much."""
    return sum(
        Fraction(1, pool[index])
        * prod(
            Fraction(max(0, sides - face + ((sides, -other) < (pool[index], -index))), sides)
            for other, sides in enumerate(pool)
            if other != index
        )
        for face in range(1, pool[index] + 1)
    )


@cache
def exact_hands(pool, picks):
    if not picks:
        return {(): Fraction(1)}
    hands = Counter()
    for index, die in enumerate(pool):
        for rest, chance in exact_hands(pool[:index] + pool[index + 1 :], picks - 1).items():
            hands[tuple(sorted((die, *rest)))] += chance_of_winning(pool, index) * chance
    return hands


def test_advanced_ability_dice_come_up_as_often_as_the_exact_odds_say():
    exact, rolls, dice = exact_hands((4, 6, 6, 8, 8, 10, 12), 4), 30_000, RandomDice(7)
    seen = Counter(tuple(sorted(creation.advanced_ability_dice(dice))) for _ in range(rolls))
    assert sum(exact.values()) == 1
    assert seen.keys() == exact.keys()
    for hand, chance in exact.items():
        assert abs(seen[hand] - rolls * chance) < 4 * sqrt(rolls * chance * (1 - chance)), hand


def test_every_throw_of_a_cybernetics_pool_adds_up_to_the_exact_odds():
    pool = (8, 10, 12, 20)
    throws = list(product(*(range(1, sides + 1) for sides in pool)))
    won = Counter(quirks.lowest_roller(ScriptedDice(faces), pool) for faces in throws)
    assert [Fraction(won[die], len(throws)) for die in pool] == [chance_of_winning(pool, n) for n in range(4)]


def test_a_tie_for_lowest_goes_to_the_bigger_die():
    assert creation.advanced_ability_dice(ScriptedDice([1] * (7 + 6 + 5 + 4))) == (12, 10, 8, 8)


def test_the_quirk_table_keeps_the_books_ranges():
    ends = [5, 8, 12, 14, 18, 21, 23, 25, 26, 30, 31, 34, 35, 38, 43, 49, 56, 57, 60, 63, 65, 66, 68, 69, 72, 75, 77]
    ends += [79, 82, 83, 86, 89, 95, 96, 97, 99, 100]
    assert [face for face in range(1, 101) if face == 100 or quirks.row_at(face) != quirks.row_at(face + 1)] == ends
    assert [quirks.row_at(face).name for face in (69, 80)] == ["Shameful Secret", "Old Grudge"]
    with pytest.raises(Refusal, match="cannot show 101"):
        quirks.row_at(101)


@pytest.mark.parametrize(("faces", "hp", "sp"), [((26, 4, 1), 0, 4), ((57, 3, 1), 0, 3), ((62, 10, 1), 10, 0)])
def test_quirks_that_add_points(faces, hp, sp):
    rolled = quirks.roll_quirk(ScriptedDice(faces), [], ABILITIES)
    assert (rolled.hp, rolled.sp) == (hp, sp)


def test_repeats_are_rolled_again_except_cybernetics():
    held = ["Heavy Smoker", "Cybernetic Limb", "Wild Talent"]
    assert quirks.roll_quirk(ScriptedDice([3, 100, 98, 6, 5, 2, 2, 9]), held, ABILITIES).cybernetic == Cybernetic(
        "medical-nanobots", 12
    )


def test_every_detail_comes_out_as_plain_words():
    dice = RandomDice(1)
    for row, _ in product(quirks.QUIRKS, range(30)):
        detail = quirks.take_quirk(dice, row, [], dict.fromkeys(ABILITIES, 20)).quirk.detail
        assert detail.endswith(".") and "{" not in detail


@pytest.mark.parametrize(
    ("character", "hp", "sp", "perception", "cool"),
    [
        (Character("veteran"), 30, 9, 8, 10),
        (Character("martial-artist"), 10, 13, 8, 10),
        (Character("expert"), 10, 18, 8, 12),
        (Character("assassin"), 10, 13, 8, 10),
        (Character("avenger"), 10, 13, 8, 10),
        (Character("investigator"), 10, 9, 20, 10),
        (Character("mask"), 10, 13, 8, 10),
        (Character("kingpin", power_level=5), 10, 21, 8, 10),
        (Character("punk", power_level=5), 10, 9, 8, 10),
    ],
)
def test_class_bonuses_come_after_quirks(character, hp, sp, perception, cool):
    mullet = quirks.RolledQuirk(Quirk("Righteous Mullet"), sp=2)
    stats = creation.finished(Draft(10, 7, ABILITIES, (mullet,), character, "cool"))
    assert (stats.max_hp, stats.max_sp, stats.perception, stats.cool) == (hp, sp, perception, cool)


def test_rolled_characters_never_draw_a_warning():
    dice = RandomDice(3)
    for number in range(400):
        assert creation_warnings(creation.finished(creation.roll_draft(dice, advanced=number % 2 == 0))) == []


def test_an_assassin_with_19_hp_draws_one():
    stats = creation.finished(Draft(19, 5, ABILITIES, (quirks.RolledQuirk(Quirk("Mentor")),), Character("assassin")))
    assert creation_warnings(stats) == ["This Assassin would start with 3 to 18 HP, not 19."]
    assert "Ability dice" in creation_warnings(replace(stats, max_hp=18, agility=20))[0]


def test_the_training_table():
    improving = {(die, face): improved_die(die, face) for die in (4, 6, 8, 10, 12) for face in range(1, die + 1)}
    assert {key: die for key, die in improving.items() if die != key[0]} == {
        (4, 3): 6, (4, 4): 6, (6, 5): 8, (6, 6): 8, (8, 7): 10, (8, 8): 10, (10, 9): 12, (10, 10): 12
    }  # fmt: skip
