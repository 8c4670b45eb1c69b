"""Holding a turn, conditions that count down, a beaten side, and who is in a scene."""

import pytest

from gorefest_desktop.campaign import conditions, initiative
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import casting, scenes
from gorefest_desktop.campaign.state import Condition
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.groups import mark_acted
from tests.support.fight import Fight, hero, hit, npc


@pytest.fixture
def fight():
    return Fight(hero("Ann", "veteran"), hero("Bea", "kingpin"), npc("Boss")).start(Ann=9, Boss=5, Bea=2)


def turn_of(fight, name):
    return next(turn.id for turn in fight.state.scene.order.turns if turn.owner == fight.group(name))


def test_a_held_turn_comes_last_unless_it_is_asked_for_and_keeps_its_count(fight):
    fight.do(initiative.hold_turn)
    assert [fight.now, *(fight.next() for _ in range(3))] == [(1, "Boss"), (1, "Bea"), (1, "Ann"), (2, "Ann")]


def test_a_held_turn_goes_before_one_that_has_not_begun(fight):
    fight.do(initiative.hold_turn)
    fight.next()
    fight.do(initiative.take_held_turn, turn_of(fight, "Ann"))
    assert [fight.now, fight.next(), fight.next()] == [(1, "Ann"), (1, "Bea"), (2, "Ann")]


def test_the_last_turn_of_a_round_cannot_be_held(fight):
    fight.next(), fight.next()
    with pytest.raises(Refusal, match="Nobody is left"):
        fight.do(initiative.hold_turn)


def test_lowering_the_acting_persons_count_passes_the_turn_on(fight):
    fight.do(initiative.set_count, turn_of(fight, "Ann"), 3)
    assert [fight.now, fight.next(), fight.next()] == [(1, "Boss"), (1, "Ann"), (1, "Bea")]


def test_a_condition_counts_down_by_rounds(fight):
    fight.do(conditions.add_condition, fight.ids("Boss"), Condition("Burning", "round", rounds=2))
    seen = []
    for _ in range(7):
        seen.append([each.label for each in fight["Boss"].conditions])
        fight.next()
    assert seen == [["Burning (2)"]] * 3 + [["Burning (1)"]] * 3 + [[]]


def test_a_side_is_beaten_when_none_of_it_stands(fight):
    assert initiative.beaten_side(fight.state) is None
    fight.do(members.set_status, fight.ids("Boss"), "fled")
    assert initiative.beaten_side(fight.state) == "foe"


def test_the_party_splits_and_the_gm_picks_who_is_in_each_scene(fight):
    fight.do(casting.split_party, fight.ids("Bea"))
    casts = [[fight.state.combatants[each].name for each in scene.combatants] for scene in fight.state.scenes.values()]
    assert casts == [["Ann", "Boss"], ["Bea"]]
    fight.do(casting.choose_cast, [fight.group("Ann")])
    assert [each.name for each in fight.state.in_scene()] == ["Ann"]


def test_a_retired_character_is_nowhere_until_brought_back(fight):
    fight.do(casting.retire, fight.ids("Ann"))
    fight.do(scenes.end_scene)
    assert [each.name for each in fight.state.characters()] == [each.name for each in fight.state.in_scene()] == ["Bea"]
    fight.do(casting.bring_back, fight.group("Ann"))
    assert [each.name for each in fight.state.in_scene()] == ["Bea", "Ann"]


def test_what_lasts_a_turn_ends_when_a_held_turn_follows_it(fight):
    fight.do(initiative.hold_turn)
    fight.do(lambda move: mark_acted(move, fight["Boss"]))
    fight.do(conditions.add_condition, fight.ids("Bea"), Condition("Blind", "turn"))
    fight.do(initiative.take_held_turn, turn_of(fight, "Ann"))
    assert fight["Bea"].conditions == ()


def fallen_on_a_tie():
    """Ann has held her turn, and Bea has killed Boss, who shares a count with her and with Cy."""
    people = (hero(name, "veteran") for name in ("Ann", "Bea", "Cy", "Dee"))
    fight = Fight(*people, npc("Boss")).start(Ann=12, Bea=9, Cy=9, Boss=9, Dee=2)
    fight.do(initiative.hold_turn)
    hit(fight, "Boss", 30)
    assert (fight["Boss"].status, fight.next()) == ("dead", (1, "Cy"))
    return fight


def test_holding_a_turn_robs_nobody_who_fell_on_that_count():
    fight = fallen_on_a_tie()
    fight.do(initiative.hold_turn)
    assert [fight.now, fight.next()] == [(1, "Boss"), (1, "Dee")]


def test_a_held_turn_waits_for_whoever_fell_on_this_count():
    fight = fallen_on_a_tie()
    with pytest.raises(Refusal, match="Boss fell on this count"):
        fight.do(initiative.take_held_turn, turn_of(fight, "Ann"))


def test_what_lasts_until_their_turn_ends_when_they_take_a_held_one(fight):
    fight.do(initiative.hold_turn)
    fight.do(conditions.add_condition, fight.ids("Ann"), Condition("Dazed", "own-turn"))
    fight.do(initiative.take_held_turn, turn_of(fight, "Ann"))
    assert fight["Ann"].conditions == ()


def test_coming_back_from_a_split_ends_that_scene_and_gives_no_second_turn(fight):
    first = fight.state.focus
    fight.next()
    fight.do(casting.split_party, fight.ids("Ann"))
    fight.do(scenes.focus_scene, first)
    fight.do(casting.bring_in, fight.ids("Ann"), faces=[1])
    assert list(fight.state.scenes) == [first]
    assert [fight.now, fight.next(), fight.next()[0]] == [(1, "Boss"), (1, "Bea"), 2]
