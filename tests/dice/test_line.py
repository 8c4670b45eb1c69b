"""Reading a line as people really type it."""

import pytest

from gorefest_desktop.dice.line import MAX_LINE, Faces, Formula, Line, read_line, take_tag
from gorefest_desktop.errors import Refusal


@pytest.mark.parametrize(
    ("text", "entries", "against"),
    [
        ("", (), ()),
        (" 15  9,18;12\t7 ", (15, 9, 18, 12, 7), ()),
        ("１５\u00a0９", (15, 9), ()),
        ("9 vs 6", (9,), (6,)),
        ("9VS6", (9,), (6,)),
        ("9 1 v 6", (9, 1), (6,)),
        ("12 / [3 5]", (12,), (Faces((3, 5)),)),
        ("vs. 6", (), (6,)),
        ("[6, 3 2] 6.3.2", (Faces((6, 3, 2)), Faces((6, 3, 2))), ()),
        ("5+3 5 + 3 9 - 2 2x4", (8, 8, 7, 8), ()),
        ("2D6 14 d6 + 1", (Formula("2d6"), 14, Formula("d6+1")), ()),
        ("3d6 [fire] d6 / 2", (Formula("3d6[fire]"), Formula("d6/2")), ()),
        ("max(d6, d8) 3", (Formula("max(d6, d8)"), 3), ()),
    ],
)
def test_a_line_is_read(text, entries, against):
    assert read_line(text) == Line(entries, against)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nine", "“nine” is neither"),
        ("9 vs", "After “vs”"),
        ("9 vs 6 vs 3", "One “vs”"),
        ("[6 3", "closing bracket"),
        ("[]", "hold the faces"),
        ("[d6]", "hold the faces"),
        ("12/3", "12 vs 3"),
        ("5+", "“5\\+” is neither"),
        ("1 " * MAX_LINE, "at most"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_line(text)


@pytest.mark.parametrize("text", ["9x5", "9 X5", "x5 9", "9 × 5"])
def test_a_tag_is_taken_from_anywhere(text):
    rest, number = take_tag(text, "x", "targets")
    assert (read_line(rest), number) == (Line((9,)), 5)


@pytest.mark.parametrize("text", ["9x", "9x5x2"])
def test_a_tag_needs_exactly_one_number(text):
    with pytest.raises(Refusal, match="comes once, followed by targets"):
        take_tag(text, "x", "targets")
