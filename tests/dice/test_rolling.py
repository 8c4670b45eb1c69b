import pytest

from gorefest_desktop.dice import roll
from tests.support.scripted_dice import ScriptedDice


@pytest.mark.parametrize(
    ("text", "faces", "total", "detail"),
    [
        ("d20", [17], 17, "d20 [17]"),
        ("4d6kh3+2", [6, 1, 3, 5], 16, "4d6kh3 [6, 1 dropped, 3, 5] + 2"),
        ("3d6kl", [2, 2, 5], 2, "3d6kl1 [2, 2 dropped, 5 dropped]"),
        ("2d6!", [6, 6, 2, 3], 17, "2d6! [6!+6!+2, 3]"),
        ("2d6!kl1", [6, 1, 5], 5, "2d6!kl1 [6!+1 dropped, 5]"),
        ("d2!", [2] * 10, 20, "d2! [" + "2!+" * 9 + "2]"),
        ("(d4+1)*10", [3], 40, "(d4 [3] + 1) * 10"),
        ("-d4-(2-d6)", [3, 5], 0, "-d4 [3] - (2 - d6 [5])"),
        ("max(2d6, d12, 4)", [3, 5, 7], 8, "max(2d6 [3, 5] = 8, d12 [7], 4)"),
        ("min(d6+1, d6)", [3, 5], 4, "min(d6 [3] + 1 = 4, d6 [5])"),
        ("pool(d8, 2d12)", [8, 7, 6], 8, "pool(d8 [8], 2d12 [7, 6])"),
        ("4d6dl1", [6, 1, 3, 5], 14, "4d6dl1 [6, 1 dropped, 3, 5]"),
        ("3d6dh", [2, 6, 5], 7, "3d6dh1 [2, 6 dropped, 5]"),
        ("2d6[Holy  Fire] + 1 [<b>]", [3, 4], 8, "2d6 [3, 4] [Holy Fire] + 1 [<b>]"),
        ("(d4+1)[cold]", [3], 4, "(d4 [3] + 1) [cold]"),
        ("pool(d8 [skill], d6)", [2, 5], 5, "pool(d8 [2] [skill], d6 [5])"),
        ("d6/2", [5], 2, "d6 [5] / 2"),
        ("-d6/2", [5], -3, "-d6 [5] / 2"),
        ("-(d6/2)", [5], -2, "-(d6 [5] / 2)"),
        ("3*d6/2", [5], 7, "3 * d6 [5] / 2"),
        ("3*(d6/2)", [5], 6, "3 * (d6 [5] / 2)"),
        ("d20/(2*3)", [13], 2, "d20 [13] / (2 * 3)"),
    ],
)
def test_a_roll_shows_each_die(text, faces, total, detail):
    dice = ScriptedDice(faces)
    assert roll(text, dice) == (total, detail)
    assert not dice.unused
