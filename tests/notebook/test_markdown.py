import pytest

from gorefest_desktop.notebook.markdown import parse, spoken


@pytest.mark.parametrize(
    "typed", ["2d6*10 or (d4+1)*5 or 2*(d6+1)", "sh*t and d*mn", "# of guards: 4", ">5 HP: fights\n>= 2 HP: begs"]
)
def test_signs_of_plain_text_stay_as_typed(typed):
    (paragraph,) = parse(typed).children
    assert (paragraph.type, spoken(paragraph)) == ("paragraph", typed)


@pytest.mark.parametrize(
    ("typed", "kind", "words"),
    [
        ("*2d6*, **3**d6 and *2*d6 each*", "paragraph", "2d6, 3d6 and 2*d6 each"),
        ("Notes\n# Office", "heading", "Office"),
        ("Read:\n> The door opens.\n> 3 men enter.", "blockquote", "The door opens.\n3 men enter."),
        ("> 3 a.m.\n> The phone rings.", "blockquote", "3 a.m.\nThe phone rings."),
        ("> [!read]\n> 3 a.m.", "blockquote", "Read\n3 a.m."),
    ],
)
def test_markup_beside_such_signs_still_works(typed, kind, words):
    last = parse(typed).children[-1]
    assert (last.type, spoken(last)) == (kind, words)


def test_dashes_make_a_heading_of_one_line_and_a_divider_under_several():
    assert [each.type for each in parse("Pier 9\n---\nRain.").children] == ["heading", "paragraph"]
    assert [each.type for each in parse("Rain.\nFog.\n-----\nGulls.").children] == ["paragraph", "hr", "paragraph"]
