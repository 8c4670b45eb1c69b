import msgspec
import pytest

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import ACCEPT, DROP
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.games.frantic_adventure.rules.turns import go_next
from gorefest_desktop.games.frantic_adventure.rules.wounds import hit
from gorefest_desktop.games.strike_rank.rules import harm as rank_harm
from gorefest_desktop.structs import replace
from tests.support.waiting import attack, waiting_fight


@pytest.fixture(params=GAME_TITLES)
def fight(request):
    return waiting_fight(request.param)


def test_a_step_holds_up_the_turn_until_the_gm_overrides(fight):
    turn = fight.now
    with pytest.raises(RuleRefusal, match="to settle"):
        fight.next()
    fight.do(initiative.next_turn, override=True)
    assert (fight.state.scene.waiting, fight.now != turn) == ((), True)
    assert any(line.startswith("GM override") for line in fight.log)


def test_a_step_stays_in_its_paused_scene_and_holds_up_no_other(fight):
    paused, options = fight.state.scene, [each.label for each in fight.options()]
    fight.do(scenes.pause_scene)
    fight.add(Troop("Guard", (replace(fight.game.blank(character=False), name="Guard"),)))
    assert fight.options() == []
    fight.do(initiative.roll_initiative)
    for _ in range(3):
        fight.next()
    fight.do(scenes.end_scene)
    assert fight.state.scene == paused
    assert [each.label for each in fight.options()] == options


def test_a_step_has_one_default_and_can_be_dropped_to_no_effect(fight):
    assert sum(each.default for each in fight.options()) == 1
    thug = fight["Thug"]
    fight.choose(DROP)
    assert (fight.state.scene.waiting, fight["Thug"], fight.option(ACCEPT)) == ((), thug, None)
    with pytest.raises(Refusal, match="Nothing is waiting"):
        fight.accept()


def test_defaults_settle_everything(fight):
    for _ in range(5):
        if waiting.top(fight.state):
            fight.accept()
    assert fight.state.scene.waiting == ()


def test_steps_about_someone_go_with_them_from_a_paused_scene(fight):
    paused = fight.state.focus
    fight.do(scenes.pause_scene)
    for name in ("Thug", "Ada"):
        fight.do(members.discard, fight.group(name))
    assert fight.state.scenes[paused].waiting == ()


def test_a_name_bound_to_the_state_sees_no_later_change(fight):
    move = Move(fight.game, fight.state, fight.dice)
    before = move.state
    written = msgspec.json.encode(before)
    fight.game.accept(move)
    members.drop(move, [fight.id("Thug")])
    scenes.pause_scene(move)
    members.discard(move, fight.group("Thug"))
    assert msgspec.json.encode(before) == written != msgspec.json.encode(move.state)


def test_nobody_attacks_past_a_step_that_is_waiting(fight):
    with pytest.raises(RuleRefusal, match="to settle"):
        fight.do(attack, *fight.ids("Ada", "Thug"))


def test_the_dead_do_not_attack(fight):
    fight.choose(DROP)
    fight.do(scenes.pause_scene)
    fight.do(members.set_status, fight.ids("Ada"), "dead")
    with pytest.raises(RuleRefusal, match="Ada is in no state to act"):
        fight.do(attack, *fight.ids("Ada", "Thug"))


@pytest.mark.parametrize("game_id", ["frantic-adventure", "d100-horror"])
def test_the_log_says_whose_roll_was_dropped(game_id):
    fight = waiting_fight(game_id)
    fight.choose(DROP)
    assert fight.log[-1] == "Dropped Thug’s roll"


def test_going_next_does_not_pass_the_turn_over_a_waiting_roll():
    fight = waiting_fight("frantic-adventure")
    fight.choose(DROP)
    fight.next()
    fight.next()
    fight.do(hit, fight.ids("Thug"), shot=True)
    fight.do(go_next, fight.id("Thug"))
    assert fight.now == (2, "Ada")


def test_luck_halves_a_wound_only_in_the_scene_where_it_was_taken():
    fight = waiting_fight("strike-rank")
    first = fight.state.focus
    fight.do(rank_harm.deal, fight.ids("Ada"), [10], "bashing")
    fight.do(scenes.pause_scene)
    assert fight.option("luck-halve") is None
    fight.do(scenes.end_scene)
    assert (fight.state.focus, fight.option("luck-halve").label) == (first, "Ada: halve 10 by Luck")
