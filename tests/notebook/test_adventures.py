"""Playing pages as scenes, in every game."""

import pytest

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import casting, scenes
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.notebook import adventures, pages
from gorefest_desktop.notebook.cues import cues_for
from gorefest_desktop.structs import replace
from tests.support.notebook import Book, titled, troop


def written(game="gorefest"):
    book = Book(game)
    book.do(members.add_character, replace(book.game.blank(character=True), name="Ada"))
    night = book.do(adventures.add_adventure, "Night")
    book.do(adventures.add_scene, night, "Gate", "Round 2: the **alarm** rings", [troop(book.game, "Guard")])
    book.do(adventures.add_scene, night, "Talk")
    book.do(adventures.add_scene, night, "Boss", "", [troop(book.game, "Offal")])
    return book


@pytest.mark.parametrize("game", GAME_TITLES)
def test_an_adventure_is_played_scene_by_scene(game):
    book = written(game)
    for title, present in (("Gate", ["Ada", "Guard"]), ("Talk", ["Ada"]), ("Boss", ["Ada", "Offal"])):
        book.do(adventures.play_next)
        state, page = book.state, titled(book.state, title)
        assert [each.name for each in state.in_scene()] == present
        assert (state.scene.title, state.scene.page, page.played, len(state.scenes)) == (title, page.id, True, 1)
    with pytest.raises(Refusal, match="No adventure has a scene left"):
        book.do(adventures.play_next)
    book.history.undo()
    assert adventures.next_scene(book.state).title == "Boss"


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_cue_comes_up_once_on_its_round(game):
    book, heard = written(game), []
    book.do(adventures.play_next)
    book.do(initiative.roll_initiative)
    while book.state.scene.order.round < 3:
        book.do(initiative.next_turn)
        heard += [(book.state.scene.order.round, line.text) for line in book.said if "alarm" in line.text]
    assert heard == [(2, "Round 2: the alarm rings")]


def test_cues_as_they_are_written():
    text = (
        "- **Round 3:** a\r\n## round 3: [[Rico|b]]\r1. **Round 3**: c\rRound 30: no\nIn round 3: no\n> Round\xa03 : d"
    )
    assert cues_for(text, 3) == [f"Round 3: {letter}" for letter in "abcd"]
    assert cues_for("Round 1: *2d6*10* rats, **3 * 4** bats", 1) == ["Round 1: 2d6*10 rats, 3 * 4 bats"]


def test_sending_a_pages_encounter_plays_it_and_a_skipped_scene_stays_skipped():
    book = written()
    book.do(scenes.send_encounter, book.state.prepared[0])
    assert book.state.scene.page == titled(book.state, "Gate").id
    assert adventures.next_scene(book.state).title == "Talk"
    book.do(adventures.play_scene, titled(book.state, "Boss").id)
    assert adventures.next_scene(book.state) is None


def test_a_paused_scene_waits_on_and_a_scene_outlives_its_page():
    book = written()
    book.do(adventures.play_next)
    book.do(scenes.pause_scene)
    book.do(adventures.play_next)
    book.do(adventures.play_next)
    assert [scene.title for scene in book.state.scenes.values()] == ["Gate", "Boss"]
    book.do(pages.delete_page, titled(book.state, "Night").id)
    assert [scene.page for scene in book.state.scenes.values()] == ["", ""]


@pytest.mark.parametrize("game", GAME_TITLES)
def test_those_who_split_off_keep_the_scenes_page_when_a_fight_finds_them(game):
    book = written(game)
    bo = book.do(members.add_character, replace(book.game.blank(character=True), name="Bo"))
    book.do(adventures.play_next)
    gate = book.state.focus
    book.do(casting.split_party, [bo])
    apart = book.state.focus
    book.do(members.enlist, troop(book.game, "Dog"))
    book.do(scenes.focus_scene, gate)
    book.do(casting.split_party, [book.state.characters()[0].id])
    book.do(scenes.send_encounter, book.state.prepared[-1])
    book.do(scenes.focus_scene, apart)
    assert adventures.page_in_hand(book.state).title == "Gate"
