import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.acting import likely_target
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.fang.rules import actions as fang_actions
from gorefest_desktop.games.fang.rules import reading as fang_reading
from gorefest_desktop.games.strike_rank.rules import actions as rank_actions
from gorefest_desktop.games.strike_rank.rules import reading as rank_reading
from tests.support.fight import Fight


@pytest.mark.parametrize("game_id", ["fang", "strike-rank", "frantic-adventure", "d100-horror"])
def test_a_gang_spreads_out_over_the_party_unless_someone_is_selected(game_id):
    game = find_game(game_id)
    people = [replace(game.blank(character=True), name=name) for name in ("Ada", "Bo")]
    gang = Troop("Thugs", members.numbered(replace(game.blank(character=False), name="Thug"), 3))
    fight = Fight(*people, gang, game=game)
    thugs = fight.state.members_of(fight.group("Thugs"))
    assert [likely_target(fight.state, each, ()).name for each in thugs] == ["Ada", "Bo", "Ada"]
    assert {likely_target(fight.state, each, fight.ids("Bo")).name for each in thugs} == {"Bo"}


def seated(game_id, foes):
    game = find_game(game_id)
    people = [replace(game.blank(character=True), name=name) for name in ("Ada", "Bo", "Cy")]
    gang = Troop("Thugs", members.numbered(replace(game.blank(character=False), name="Thug"), foes))
    fight = Fight(*people, gang, game=game)
    fight.do(initiative.roll_initiative)
    return fight, fight.state.members_of(fight.state.scene.combatants[-1])


def attack(fight, rules, thug, *selected):
    """At whomever the panel would offer. Gives their name."""
    actions, reading = rules
    target = reading.opponent(fight.state, thug, fight.ids(*selected))
    fight.do(actions.roll, thug.id, reading.usual_plan(fight.state, thug), target.id, override=True)
    while fight.state.scene.waiting:
        fight.do(waiting.drop)
    return target.name


@pytest.mark.parametrize("game_id", ["fang", "strike-rank", "frantic-adventure", "d100-horror"])
def test_a_lone_foe_moves_on_each_round(game_id):
    fight, (boss,) = seated(game_id, 1)
    by_round = {}
    while (number := fight.state.scene.order.round) < 5:
        by_round[number] = likely_target(fight.state, boss, ()).name
        fight.next()
    assert by_round == {1: "Ada", 2: "Bo", 3: "Cy", 4: "Ada"}


@pytest.mark.parametrize(
    ("game_id", "rules"), [("fang", (fang_actions, fang_reading)), ("strike-rank", (rank_actions, rank_reading))]
)
def test_a_gang_keeps_the_target_that_the_gm_picked_and_no_other(game_id, rules):
    fight, thugs = seated(game_id, 6)
    assert [attack(fight, rules, each) for each in thugs[:2]] == ["Ada", "Bo"]
    assert attack(fight, rules, thugs[2], "Bo") == "Bo"
    assert [attack(fight, rules, each) for each in thugs[3:]] == ["Bo", "Bo", "Bo"]
    fight.do(fight.game.drop, fight.id("Bo"))
    assert [rules[1].opponent(fight.state, each, ()).name for each in thugs[:2]] == ["Ada", "Cy"]
