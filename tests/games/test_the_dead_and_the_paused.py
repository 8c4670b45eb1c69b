"""In every game the dead do nothing, and the end of one scene leaves a paused fight as it was."""

import pytest

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.integrity import check_campaign
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.dice.line import Line
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games import checks
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.d100_horror import actions as horror
from gorefest_desktop.games.d100_horror.chases import runners
from gorefest_desktop.games.d100_horror.rules.check import Check
from gorefest_desktop.games.d100_horror.state import Runner
from gorefest_desktop.games.fang.rules import actions as fang
from gorefest_desktop.games.fang.rules import harm, rounds
from gorefest_desktop.games.frantic_adventure.rules import actions as frantic
from gorefest_desktop.games.frantic_adventure.rules import turns
from gorefest_desktop.games.frantic_adventure.state import Deed
from gorefest_desktop.games.strike_rank.rules import points
from gorefest_desktop.structs import replace
from tests.support.fight import amend, change_stats, set_house, thread_of
from tests.support.waiting import waiting_fight


def fight_in(game_id):
    fight = waiting_fight(game_id)
    fight.do(waiting.drop)
    return fight


@pytest.mark.parametrize(
    ("game_id", "deed"),
    [
        ("fang", lambda ada: Call(fang.full_dodge, ada)),
        ("fang", lambda ada: Call(rounds.declare, ada, "full-attack")),
        ("strike-rank", lambda ada: Call(points.boost, ada)),
        ("frantic-adventure", lambda ada: Call(frantic.act, Deed("move", (ada,)))),
        ("frantic-adventure", lambda ada: Call(turns.other_action, ada)),
        ("d100-horror", lambda ada: Call(horror.try_skill, ada, Check("Listen", 50))),
    ],
)
def test_the_dead_do_nothing(game_id, deed):
    fight = fight_in(game_id)
    fight.do(lambda move: move.set_status(fight.id("Ada"), "dead"))
    with pytest.raises(RuleRefusal, match="Ada is in no state to act"):
        fight.do(deed(fight.id("Ada")))


def test_the_dead_spend_no_cinema_point():
    fight = waiting_fight("fang")
    fight.do(members.drop, fight.ids("Ada"))
    assert fight.option("cinema-point").barred
    with pytest.raises(RuleRefusal, match="no state to act"):
        fight.choose("cinema-point")


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_check_of_several_passes_over_the_dead(game_id):
    fight = fight_in(game_id)
    fight.do(lambda move: move.set_status(fight.id("Thug"), "dead"))
    kinds = fight.game.checks()
    asked = checks.Asked(kinds.names([fight["Ada"]])[0], tuple(each.usual for each in kinds.dials(fight.state.own)))
    fight.do(checks.ask, kinds, asked, dict.fromkeys(fight.ids("Ada", "Thug"), Line(())))
    assert fight.log[-1].startswith("Ada: ")
    with pytest.raises(RuleRefusal, match="Thug is in no state"):
        fight.do(checks.ask, kinds, asked, {fight.id("Thug"): Line(())})


def test_a_punch_does_not_raise_the_dead_to_knock_them_out():
    fight = fight_in("frantic-adventure")
    fight.do(members.drop, fight.ids("Thug"))
    fight.do(frantic.act, Deed("punch", (fight.id("Ada"),), (fight.id("Thug"),)), faces=[1])
    assert waiting.top(fight.state) is None


@pytest.mark.parametrize(
    ("game_id", "mark"),
    [
        ("fang", lambda ada: Call(harm.burn, [ada])),
        ("strike-rank", lambda ada: Call(lambda move: None)),  # her attack is on this round's tally
        ("frantic-adventure", lambda ada: Call(members.set_status, [ada], "knocked-out")),
        ("d100-horror", lambda ada: Call(members.set_status, [ada], "fled")),
    ],
)
def test_ending_a_second_scene_leaves_those_in_a_paused_fight_as_they_were(game_id, mark):
    fight = fight_in(game_id)
    fight.do(mark(fight.id("Ada")))
    ada = fight["Ada"]
    fight.do(scenes.pause_scene)
    fight.do(scenes.end_scene)
    assert fight["Ada"] == ada


def test_a_held_action_is_not_taken_in_another_scene():
    fight = fight_in("fang")
    fight.do(lambda move: rounds.set_now(move, fight.id("Ada"), replace(fight["Ada"].stats.now, held=True)))
    fight.do(scenes.pause_scene)
    with pytest.raises(Refusal, match="another scene"):
        fight.do(rounds.release, fight.id("Ada"))


@pytest.mark.parametrize("game_id", ["fang", "strike-rank"])
def test_someone_who_arrives_between_rounds_waits_for_the_next(game_id):
    fight = fight_in(game_id)
    fight.do(initiative.set_real_initiative, True)
    while fight.state.scene.order.current:
        fight.do(initiative.next_turn)
    fight.add(replace(fight.game.blank(character=True), name="Late"))
    fight.do(initiative.roll_initiative)
    assert fight.state.scene.order.round == 2


def test_nobody_is_left_standing_at_0_hp_by_a_correction_or_by_fleeing():
    fight = fight_in("d100-horror")
    fight.do(members.edit_member, replace(fight["Ada"], stats=replace(fight["Ada"].stats, hp=0)))
    amend(fight, thread_of(fight, "Ada loses 0"))
    assert (fight["Ada"].status, fight["Ada"].stats.hp) == ("knocked-out", 0)
    fight.do(members.set_status, fight.ids("Ada"), "fled")
    assert fight["Ada"].stats.hp == 1


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_every_numbered_house_rule_is_bounded_as_its_setting_is(game_id):
    fight = fight_in(game_id)
    for setting in (each for each in find_game(game_id).settings if not each.choices):
        for stray, nearest in ((setting.minimum - 1, setting.minimum), (setting.maximum + 1, setting.maximum)):
            fight.do(set_house, **{setting.field: stray})
            mended = check_campaign(fight.game, fight.state, salvaging=True).state
            assert getattr(mended.own.house, setting.field) == nearest


def test_new_initiative_is_not_rolled_when_the_fire_takes_the_last_one_standing():
    fight = fight_in("fang")
    fight.do(members.drop, fight.ids("Thug"))
    fight.do(change_stats, fight.id("Ada"), hp=1, now=replace(fight["Ada"].stats.now, rounds_burnt=20))
    while fight.state.scene.order.round == 1:
        fight.do(initiative.next_turn)
    fight.do(initiative.roll_initiative)
    assert "Nobody is left standing" in fight.log


def test_a_turn_in_one_scene_does_not_end_the_chase_in_another():
    fight = fight_in("d100-horror")
    fight.do(members.set_status, fight.ids("Thug"), "surrendered")
    fight.do(runners.join, {fight.id("Ada"): Runner(True, 1), fight.id("Thug"): Runner(False, 0)})
    fight.do(scenes.pause_scene)
    fight.do(initiative.roll_initiative)
    assert fight.state.own.chase.runners


def test_a_cut_gives_no_turn_to_someone_who_would_still_be_dead():
    fight = fight_in("frantic-adventure")
    fight.do(initiative.next_turn)
    fight.do(members.set_status, fight.ids("Ada"), "dead")  # by hand, which a Cut never takes back
    with pytest.raises(Refusal, match="Ada would still be dead"):
        fight.do(turns.cut, fight.id("Ada"))


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_the_log_tells_of_no_initiative_rolled_for_the_dead(game_id):
    fight = fight_in(game_id)
    ada, *others = fight.state.in_scene()
    for person in (each for group in others for each in group.members):
        fight.do(lambda move, key=person: move.set_status(key, "dead"))
    typed = {ada.id: [4]} if fight.game.initiative_hint(fight.state, ada) else {}
    start = fight.history.log.length
    fight.do(initiative.roll_initiative, typed, override=True)
    assert [line.app for line in fight.history.log.lines[start:] if line.app] == []


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_dead_followers_stay_behind_when_the_scene_ends(game_id):
    fight = fight_in(game_id)
    goons = Troop("Goons", members.numbered(replace(fight.game.blank(character=False), name="Goon"), 3))
    fight.do(members.enlist, goons, "ally", fight.state.characters()[0].id)
    fight.do(members.set_status, fight.ids("Goon 2"), "dead")
    fight.do(scenes.end_scene)
    assert [each.name for each in fight.state.members_of(fight["Goon 1"].group)] == ["Goon 1", "Goon 3"]
    assert not fight.game.flaw(fight.state) and "Goon 2" not in [each.name for each in fight.state.members.values()]


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_an_interrupt_ends_when_its_maker_is_split_off_and_removed(game_id):
    fight = fight_in(game_id)
    fight.add(Troop("Goons", members.numbered(replace(fight.game.blank(character=False), name="Goon"), 3)))
    fight.do(initiative.interrupt, fight.id("Goon 2"))
    fight.do(regrouping.split_group, fight.ids("Goon 2"))
    fight.do(members.remove_from_fight, fight["Goon 2"].group)
    assert not fight.state.scene.order.interrupts and not fight.game.flaw(fight.state)
