import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.stunts import punks_luck
from tests.support.fight import Fight, hero, npc, set_house

SIMPLE = Plan(kind="simple", difficulty="routine")


def ogre_rolls(plan, *faces, sp=10):
    fight = Fight(hero("Pip", "punk", sp=sp), npc("Ogre"))
    fight.do(rolling.open_roll, fight.id("Ogre"), plan, faces=faces)
    return fight


def reading(fight):
    return outcome.read(fight.state, waiting.top(fight.state))


@pytest.mark.parametrize(("option", "percent"), [("luck-down", 30), ("luck-up", 150)])
def test_a_punk_moves_someone_elses_percentage_by_ten_times_a_d10(option, percent):
    fight = ogre_rolls(Plan(), 7, 2)  # 90% at Challenging
    fight.choose(option, faces=[])
    fight.accept(faces=[6])
    assert (reading(fight).percent, fight["Pip"].stats.sp) == (percent, 9)


def test_luck_can_turn_a_hit_into_a_miss():
    fight = ogre_rolls(Plan(), 7, 2)
    fight.choose("luck-down", faces=[])
    fight.accept(faces=[5])
    fight.accept(faces=[])
    assert (waiting.top(fight.state), fight["Pip"].stats.hp) == (None, 20)


@pytest.mark.parametrize(("face", "results"), [(3, [True, False]), (4, [False, True])])
def test_each_sp_flips_a_simple_action_without_a_die(face, results):
    fight = ogre_rolls(SIMPLE, face)
    for spent, success in enumerate(results, 1):
        fight.choose("luck-up", faces=[])
        assert (reading(fight).success, fight["Pip"].stats.sp) == (success, 10 - spent)


def test_luck_runs_out_with_the_sp():
    fight = ogre_rolls(Plan(), 7, 2, sp=1)
    fight.choose("luck-down")
    assert fight.option("luck-down") is None
    with pytest.raises(RuleRefusal, match="Pip has 0"):
        fight.do(punks_luck.use_luck, fight.id("Pip"), -1)


def test_luck_needs_a_roll_that_is_still_open():
    fight = ogre_rolls(SIMPLE, 3)
    fight.accept()
    with pytest.raises(Refusal, match="needs an open roll"):
        fight.do(punks_luck.use_luck, fight.id("Pip"), 1)


def test_a_lucky_mob_is_offered_luck_once_and_the_selected_member_pays():
    fight = Fight(hero("Vet", "veteran"), npc("Imp", Ability("punks-luck"), sp=2, count=3))
    fight.do(rolling.open_roll, fight.id("Vet"), Plan())
    assert [each.who for each in fight.options("Imp 2") if each.id == "luck-down"] == fight.ids("Imp 2")


def test_luck_belongs_to_the_roll_it_was_spent_on_and_not_to_a_reroll():
    fight = Fight(hero("Pip", "punk"))
    fight.do(set_house, rerolls=True)
    fight.do(rolling.open_roll, fight.id("Pip"), Plan(kind="complex"), faces=[2, 2])
    fight.choose("luck-up", faces=[3])
    fight.choose("re-roll", faces=[5, 2])
    assert reading(fight).percent == 50


def test_a_punk_who_falls_on_a_tied_count_has_luck_for_that_last_turn():
    fight = Fight(npc("Ogre"), hero("Pip", "punk")).start(Ogre=9, Pip=9)
    fight.do(members.drop, fight.ids("Pip"))
    fight.do(rolling.open_roll, fight.id("Pip"), Plan(), faces=[5, 2])
    fight.do(punks_luck.use_luck, fight.id("Pip"), 1, faces=[4])
    assert (fight["Pip"].status, reading(fight).percent) == ("dead", 90)


def test_luck_can_be_cancelled_once_its_die_is_known():
    fight = ogre_rolls(Plan(), 7, 2)
    fight.add(hero("Don", "kingpin"))
    fight.choose("luck-down", faces=[])
    fight.accept(faces=[6])
    assert [each.reason for each in fight.state.own.spends] == ["Punk’s Luck"]
    assert any("Don cancels" in each.label for each in fight.options())
