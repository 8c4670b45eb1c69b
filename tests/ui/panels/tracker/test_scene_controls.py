"""Who is in a scene, held turns, timed conditions and a character's death, by key and click."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Powers
from tests.support.gm import LEFT


def acting(gm):
    return gm.desk.game.acting_member(gm.state).name


def here(gm):
    return [each.name for each in gm.state.in_scene()]


def test_the_gm_picks_who_is_in_the_scene_and_splits_the_party(gm):
    gm.click("choose-cast")
    box = gm.dialog.boxes[gm.member("Juno Pak").group]
    QTest.mouseClick(box, LEFT, pos=QPoint(6, box.height() // 2))
    gm.click(gm.dialog.confirm)
    assert "Juno Pak" not in here(gm)
    gm.select("Boone Calloway", "Dizzy Malone")
    gm.command("split-party")
    gm.restart()
    assert here(gm) == ["Boone Calloway", "Dizzy Malone"]
    gm.press("Ctrl+Z")
    assert (len(gm.state.scenes), "Boone Calloway" in here(gm)) == (1, True)


@pytest.mark.parametrize("game", GAME_TITLES)
def test_the_end_of_one_halfs_scene_offers_to_bring_its_living_to_the_other(gm, game):
    gm.new_campaign(game, sample=True)
    living, dead = (each.name for each in gm.state.characters()[:2])
    gm.select(living, dead)
    gm.command("split-party")
    gm.desk.do(lambda move: move.set_status(gm.member(dead).id, "dead"))
    gm.press("Ctrl+E")
    assert gm.notice == f"{living} is now in no scene." and living not in here(gm)
    gm.click("Bring them here")
    gm.restart()
    assert (living in here(gm), dead in here(gm)) == (True, False)
    gm.press("Ctrl+Z")
    assert living not in here(gm)
    gm.press("Ctrl+E")
    assert living in here(gm) and "no scene" not in gm.notice


def test_that_offer_keeps_the_warnings_of_the_scenes_end(gm):
    gm.select("Ines Varga")
    gm.command("split-party")
    gm.desk.do(transformation.transform, gm.member("Ines Varga").id, Powers(durability=2))
    gm.press("Ctrl+E")
    assert "masked form ends" in gm.notice and gm.button("Bring them here")


def test_a_friend_is_a_target_only_once_that_is_asked_for(gm):
    gm.press("I")
    while gm.member(acting(gm)).group not in gm.state.party:
        gm.press("N")
    friend = next(each for each in gm.state.characters() if each.name != acting(gm))
    gm.select(friend.name)
    assert friend.id not in gm.desk.targets()
    gm.click(f"Let {acting(gm)} aim at a friend")
    assert friend.id in gm.desk.targets()


def test_a_turn_is_held_and_taken_later(gm):
    gm.press("I")
    holder = gm.state.scene.order.current
    gm.press(",")
    waiting_turn = gm.state.scene.order.current
    assert [row.detail for row in gm.panel("initiative").turns.rows if row.turn == holder] == ["held"]
    gm.restart()
    gm.click("Take the held turn")
    assert gm.state.scene.order.current == holder
    gm.press("N")
    assert gm.state.scene.order.current == waiting_turn


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_beaten_side_is_announced_with_the_way_to_end_the_scene(gm, game):
    gm.new_campaign(game, sample=True)
    gm.press("I")
    foes = [member for each in gm.state.in_scene() if each.side == "foe" for member in each.members]
    gm.desk.select(foes)
    gm.press("F")
    assert gm.panel("initiative").verdict.text() == "No foe is left standing."
    gm.click("End the scene", gm.panel("initiative"))
    assert not gm.state.scene.order.round


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_dead_character_can_be_laid_to_rest_and_brought_back(gm, game):
    gm.new_campaign(game, sample=True)
    person = gm.state.characters()[0]
    gm.desk.do(lambda move: move.set_status(person.id, "dead"))
    gm.select(person.name)
    assert gm.button("Bring in a new character")
    gm.click("Lay to rest")
    assert person.name not in [row.member.name for row in gm.panel("party").list.rows]
    gm.command("unretire")
    gm.choose(person.name)
    assert person.name in [row.member.name for row in gm.panel("party").list.rows]


def test_a_condition_counts_down_by_the_round(gm):
    gm.press("I")
    gm.select("Meatpacker 2")
    gm.press("C")
    gm.type("Blinded")
    gm.press("Tab", "2", "Return")
    labels = {}
    while gm.state.scene.order.round < 4:
        labels[gm.state.scene.order.round] = [each.label for each in gm.member("Meatpacker 2").conditions]
        gm.press("N")
    assert labels == {1: ["Blinded (2)"], 2: ["Blinded (1)"], 3: []}


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_cut_leaves_nobody_of_the_other_scene_selected(gm, game):
    gm.new_campaign(game, sample=True)
    character = gm.state.characters()[0]
    foe = next(gm.state.members_of(each.id)[0] for each in gm.state.in_scene() if each.side == "foe")
    gm.select(character.name)
    gm.command("split-party")
    gm.press("Ctrl+Tab")
    assert not gm.desk.selection
    gm.select(foe.name, character.name)
    gm.press("Ctrl+Tab")
    assert gm.desk.selection == (character.id,)
