"""The booklet's page numbers and round counters, and a page's lists."""

import re

import pytest

from gorefest_desktop.campaign.cast_records import cast_troop
from gorefest_desktop.campaign.people.members import numbered
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.game import perform
from gorefest_desktop.notebook.adventures import add_adventure, add_scene
from gorefest_desktop.structs import replace
from gorefest_ui.sheets import sources
from gorefest_ui.sheets.digest import Subject
from gorefest_ui.sheets.drawing.marks import Text
from gorefest_ui.sheets.pages import lay_out
from tests.support.paper import assert_tidy, marks_of, words_of

pytestmark = pytest.mark.usefixtures("qapp")

GAME = find_game("gorefest")


def person(name):
    return replace(GAME.blank(character=False), name=name)


def mob(name, size=8):
    return Troop(f"{name}s", numbered(person(name), size))


def adventure(*scenes, people=()):
    """Each scene is its text and then its troops, where a name stands for one of `people`, who are the cast."""

    def write(move):
        ids = {name: cast.create(move, person(name)) for name in people}
        top = add_adventure(move, "Night")
        for number, (text, *who) in enumerate(scenes, 1):
            troops = [cast_troop(move.state, ids[each]) if isinstance(each, str) else each for each in who]
            add_scene(move, top, f"Room {number}", text, troops)

    return Subject(GAME, perform(GAME, GAME.new_campaign("Paper"), write, RandomDice(1), record=False).state)


def booklet(*scenes, people=()):
    return lay_out(adventure(*scenes, people=people), "letter", "booklet")


@pytest.mark.parametrize("between", [1, 60])  # scenes; sixty take the contents on to a second page
def test_every_page_number_is_that_of_the_sheet(between):
    scenes = [("", "Ann", mob("Goon", 50)), *[("Fog.\n\n" * 8,)] * between, ("[[Bob]] rings.", mob("Thug"), "Ann")]
    pages = booklet(*scenes, people=("Cy", "Ann", "Bob"))
    texts, whole = [words_of([page]) for page in pages], words_of(pages)

    def page_of(name):
        (number,) = (number for number, text in enumerate(texts, 1) if re.search(rf"\b{name.upper()}\b", text))
        return number

    assert re.findall(r"Ann page (\d+)", whole) == [str(page_of("Ann"))] * 2
    assert f"Goons (50) page {page_of('Goons')} " in whole and f"Thugs (8) page {page_of('Thugs')} " in whole
    assert f"Thugs {page_of('Thugs')} " in whole and f"Bob {page_of('Bob')} " in whole
    last = f"Room {between + 2}"
    assert (
        f"Ann. Comes up in Room 1, {last} page {page_of('Ann')} Bob. Comes up in {last} page {page_of('Bob')} " in whole
    )
    assert [(0, "The cast") in page.bookmarks for page in pages] == ["Ann. Comes up" in text for text in texts]
    assert "Cy. In no scene of this adventure" in whole
    for page in pages:
        assert_tidy(page)


def test_neither_short_contents_nor_a_small_cast_take_a_page():
    (page,) = booklet(("Fog.", "Ann"), people=("Ann",))
    assert re.search("CONTENTS .* THE CAST .* ROOM 1 .* ANN", words_of([page]))


def test_a_scene_with_a_cue_or_a_fight_has_one_round_counter():
    scenes = [("Round 2: the fuse.",), ("A quiet word.",), ("", "Ann", mob("Goon")), ("Again.", "Ann")]
    _, *rooms = re.split(r"ROOM \d", words_of(booklet(*scenes, people=("Ann",))))
    assert [room.count("ROUND") for room in rooms] == [1, 0, 1, 1]


def test_mobs_of_one_size_are_set_alike_wherever_they_fall():
    scenes = [("Fog.\n\n" * lines, mob("Goon")) for lines in range(0, 30, 2)]
    names = [mark for mark in marks_of(booklet(*scenes, ("", mob("Goon"), mob("Goon"))), Text) if mark.text == "Goon 1"]
    assert len(names) == 17 and len({mark.style for mark in names}) == 1


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("- Saw\n- Lamb\n- Keg\n- Gun\n- ", "Roll d4 1. Saw 2. Lamb 3. Keg 4. Gun Encounter"),
        ("- Saw\n-\n- Lamb\n  - Raw\n  - Cold", "Roll d4, again if over 2 1. Saw 2. Lamb • Raw • Cold Encounter"),
        ("1. Saw\n2. Lamb\n3. Keg", "Roll d4, again if over 3 1. Saw 2. Lamb 3. Keg Encounter"),
        ("- Saw\n- ", "• Saw Encounter"),
        ("- [ ] Saw\n- [ ] Lamb", "Saw Lamb Encounter"),
        ("> - Saw\n> - Lamb", "• Saw • Lamb Encounter"),
    ],
)
def test_a_random_table_has_numbers_and_a_real_die_and_no_list_has_an_empty_item(text, printed):
    assert f"ROOM 1 {printed}" in words_of(booklet((text, mob("Goon"))))


@pytest.mark.parametrize("layout", ["encounter", "cards", "pages"])
def test_a_random_table_is_one_in_every_layout(layout):
    subject = adventure(("- Saw\n- Lamb\n- Keg\n- Gun", mob("Goon")))
    encounter = sources.with_its_page(subject.state, subject.state.prepared[0])
    assert "Roll d4 1. Saw" in words_of(lay_out(subject._replace(encounters=[encounter]), "a4", layout))


def test_an_ally_is_called_one_in_the_cast_the_encounter_and_on_their_sheet():
    subject = adventure(("A fight.", "Nell", "Sludge"), people=("Nell", "Sludge"))
    nell = next(iter(subject.state.cast))
    state = perform(GAME, subject.state, lambda move: cast.set_side(move, [nell], "ally"), RandomDice(1)).state
    before, after = (lay_out(each, "letter", "booklet") for each in (subject, subject._replace(state=state)))
    told = [len(re.findall(r"(?i)\bally\b", words_of(pages))) for pages in (before, after)]
    assert told == [0, 3]
