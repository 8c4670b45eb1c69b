import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gorefest_desktop.dice import DiceError, is_instant, odds, pool_sides, roll
from gorefest_desktop.dice.foreign import remark
from gorefest_desktop.dice.source import RandomDice


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (" 3 D 6\t+ 2\r\n", "3d6+2"),
        ("\ufeff2d6\u00a0−\u200b1", "2d6-1"),
        ("d8 – 1", "d8-1"),
        ("d10 × 10", "d10*10"),
        ("2D6X10", "2d6*10"),
        ("３Ｄ６＋２", "3d6+2"),
        ("d%", "d100"),
        ("4D6 KH 3", "4d6kh3"),
        ("4d6k3", "4d6kh3"),
        ("2d20kh", "max(d20, d20)"),
        ("2d20kl", "MIN (d20, d20)"),
        ("3d4kh2!", "3d4!kh2"),
        ("Pool( 2d12 )", "2d12kh1"),
        ("+d6 - -2", "d6+2"),
        ("4d6dl1", "4d6kh3"),
        ("4D6 DH", "4d6kl3"),
        ("3d4dl2!", "3d4!kh1"),
        ("3d6 [fire]", "3d6"),
        ("d6［d8 (+1］+ 2 [((((((((((((((((((((((]", "d6+2"),
        ("/roll 2d6", "2d6"),
        (" /R2d6", "2d6"),
        ("!roll d6+1", "d6+1"),
        ("roll d6", "d6"),
        ("[[2d6 [fire]]]", "2d6"),
        ("d6 ÷ 2", "d6/2"),
        ("5d10x10", "5d10*10"),
    ],
)
def test_it_reads_what_people_type_or_paste(typed, plain):
    assert odds(typed) == odds(plain)


def test_adding_a_negative_number_spans_minus_4_to_15_in_rolls_and_odds():
    source = RandomDice(1)
    rolled = {roll("1D20 + -5", source).total for _ in range(400)}
    assert sorted(rolled) == list(odds("1D20 + -5")) == list(range(-4, 16))


@pytest.mark.parametrize(
    ("text", "position", "says"),
    [
        ("", 0, "Type some dice"),
        ("d1!", 2, "never stop"),
        ("3d", 2, "number of sides"),
        ("2 + 3d+1", 6, "number of sides"),
        ("3d6+", 4, "a number or a die but found the end"),
        ("3d6 − × 2", 6, "a number or a die"),
        ("3d6 2", 4, r'\+, -, \* or / but found "2"'),
        ("1 0", 2, "Expected"),
        ("(d6", 3, r'Expected "\)"'),
        ("d6)", 2, r'found "\)"'),
        ("max 3", 4, r'Expected "\("'),
        ("max()", 4, "a number or a die"),
        ("pool(d8 d10)", 8, "comma"),
        ("d6 + Fire", 5, '"Fire" is not dice notation'),
        ("d6/0", 3, "divide by zero"),
        ("d6/(1/2)", 3, "divide by zero"),
        ("d6/(d4-1)", 3, "can be zero"),
        ("d6/(d4/2)", 3, "can be zero"),
        ("d6/(d6-d6)", 3, "can be zero"),
        ("4d6dl4", 5, "fewer than the 4 rolled"),
        ("4d6dh0", 5, "Drop at least one"),
        ("d6dl", 2, "fewer than the 1 rolled"),
        ("d6 [fire", 8, 'ends with "]"'),
        ("d6 []", 4, "needs some text"),
        ("d6 [a\ud800]", 5, r"U\+D800"),
        ("d6 [a][b]", 6, "found a label"),
        ("/roll 2d6 + ?", 12, "not dice notation"),
        ("d6²", 2, '"²" is not'),
        ("d6\x00", 2, r"U\+0000"),
        ("d6!!", 3, "is enough"),
        ("0d6", 0, "at least one die"),
        ("1+d0", 3, "1 to 1,000 sides"),
        ("2d6kh3", 5, "the 2 rolled"),
        ("2d6kh0", 5, "at least one"),
        ("pool(d8, d6+1)", 9, "only dice"),
        ("pool(4d6kh3)", 5, "only dice"),
        ("pool(3)", 0, "only dice"),
        ("d1001", 1, "1,000 sides"),
        ("1001d6", 0, "1,000 dice"),
        ("600d6+pool(401d6)", 11, "1,000 dice"),
        ("(" * 21 + "1" + ")" * 21, 20, "20 levels"),
        ("1" * 501, 500, "500 characters"),
    ],
)
def test_an_error_names_the_cause_and_points_at_the_place(text, position, says):
    for use in (odds, lambda text: roll(text, RandomDice(1))):
        with pytest.raises(DiceError, match=says) as caught:
            use(text)
        assert caught.value.position == position
        assert not text or f"character {position + 1}" in str(caught.value)


@pytest.mark.parametrize(
    ("text", "position", "suggestion"),
    [
        ("4d6r1", 3, "4d5+4"),
        ("4dF", 2, "4d3-8"),
        ("5d10>7", 4, "5d10"),
        ("2d20adv", 4, "2d20kh1"),
        ("d20 advantage", 4, "2d20kh1"),
        ("d20 + 5 with disadvantage", 8, "2d20kl1+5"),
        ("3d6 adv", 4, "max(3d6, 3d6)"),
        ("4d6e6", 3, "4d6!"),
        ("4d6!>5", 3, "4d6!"),
        ("4d6x", 3, "4d6!"),
        ("3#d20", 1, "3d20"),
        ("4d6d1", 3, "4d6dl1"),
        ("4d6b3", 3, "4d6kh3"),
        ("[[d6]] + [[d4]]", 0, "2d6+1"),
        ("[fire] 3d6", 0, "3d6 [fire]"),
        ("2d6 # fire", 4, "3d6 [fire]"),
        ("ceil(d6/2)", 0, "(d6+1)/2"),
        ("d6*1.5", 4, "d6*3/2"),
        ("2W6", 1, "2d6"),
    ],
)
def test_foreign_notation_is_refused_with_a_suggestion_that_rolls(text, position, suggestion):
    with pytest.raises(DiceError) as caught:
        odds(text)
    assert (caught.value.position, suggestion in str(caught.value)) == (position, True)
    assert roll(suggestion, RandomDice(1)).total in odds(suggestion)


@pytest.mark.parametrize("word", ["Fire", "damage", "kinetic", "radiant", "electric"])
def test_a_word_after_the_dice_is_pointed_to_labels(word):
    with pytest.raises(DiceError, match=rf"as in \[{word}\]"):
        odds(f"8d6 {word}")


def test_only_an_x_that_could_mean_explode_gets_a_remark():
    assert remark("5D10 x10 + 1").endswith("write 5d10!")
    assert not any(map(remark, ["5d10*10", "5d10×10", "2d6x10", "d6x2d4", "d6 [5d10x10]"]))


@pytest.mark.parametrize(
    "text", ["1000d1000", "d6" + "/1" * 249, "max(" * 20 + "1" + ")" * 20, "1" * 500, "+".join(["(1)"] * 30)]
)
def test_the_limits_themselves_are_allowed(text):
    assert roll(text, RandomDice(1)).total >= 1


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("pool(d8, d10, 2d12)", (8, 10, 12, 12)),
        (" (D20) ", (20,)),
        ("pool(d8 [skill], d6) [Boone]", (8, 6)),
        ("2d6", None),
        ("d6!", None),
        ("pool(d6!, d8)", None),
        ("pool(d6)+1", None),
        ("7", None),
    ],
)
def test_a_bare_pool_or_die_gives_its_sides(text, sides):
    assert pool_sides(text) == sides


PIECES = [*"d%!+-*x(),  019−×İ\n\ud800", "d6", "3d6", "d1000", "1000", "kh", "kl", "max(", "min(", "pool(", "9" * 160]
PIECES += [*"/[]#>ref", "dl", "dh", "/r ", "[[", "]]", "[a]", "adv"]


@settings(max_examples=600, deadline=None, derandomize=True)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_result_or_a_one_line_error(text):
    try:
        total = roll(text, RandomDice(1)).total
        assert not is_instant(text) or total in odds(text)
    except DiceError as error:
        assert 0 <= error.position <= len(text)
        assert str(error).isprintable()


def test_lark_stays_unloaded_for_a_lone_roll():
    script = "import sys, gorefest_desktop.dice as d; d.odds('3d6'); print({'lark'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
