"""The rules exactly at their thresholds, and where one of two conditions fails."""

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.errors import RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.actions.rolling import CalledRoll
from gorefest_desktop.games.gorefest.core.groups import usual_targets
from gorefest_desktop.games.gorefest.damage import bounties
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan
from gorefest_desktop.games.gorefest.psionics import astral_plane, both_planes, development
from gorefest_desktop.games.gorefest.resolution import open_rolls, targets
from gorefest_desktop.games.gorefest.resolution.action_pool import PoolDie
from gorefest_desktop.games.gorefest.resolution.called_faces import resisting_dice
from gorefest_desktop.games.gorefest.stunts import immediate_action
from tests.support.fight import Fight, change_stats, hero, hit, npc


def warning(fight, option_id):
    return fight.game.warning(fight.state, fight.option(option_id).call)


@pytest.mark.parametrize(("given", "called"), [("Night Heron", "Night Heron"), ("", "the Mask")])
def test_a_mask_goes_by_their_masked_name_if_they_have_one(given, called):
    assert transformation.masked_name(hero("Ines", "mask", masked_name=given)) == called


@pytest.mark.parametrize(("count", "attacker", "next_up"), [(1, "Thug", "Ann"), (2, "Thug 1", "Bo")])
def test_a_lone_foe_keeps_its_target_and_a_group_moves_on(count, attacker, next_up):
    fight = Fight(hero("Ann", "punk"), hero("Bo", "punk"), npc("Thug", count=count))
    fight.do(rolling.open_roll, fight.id(attacker), Plan(), fight.ids("Ann"), faces=[2] * (count + 1))
    fight.accept()
    assert usual_targets(fight.state, fight[attacker].group)[0] == fight.id(next_up)


def test_a_foes_blast_at_an_ally_does_not_reach_the_party():
    fight = Fight(hero("Ann", "punk"), npc("Thug"))
    fight.do(members.enlist, npc("Guide"), "ally")
    assert targets.caught(fight.state, fight.id("Thug"), fight.ids("Guide"), 9) == fight.ids("Guide")


@pytest.mark.parametrize(("count", "twice"), [(2, True), (3, False)])
def test_at_200_percent_two_are_hit_twice_only_if_nobody_else_is_left(count, twice):
    fight = Fight(hero("Ann", "kingpin"), npc("Rat", count=count, hp=90))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(targets=2, extra=(20,)), (), CalledRoll((20,)))
    fight.do(open_rolls.place, fight.ids("Rat 1", "Rat 2"), 0)
    fight.accept()
    assert len(fight.state.scene.waiting) == 1 + twice


def test_only_an_attack_threatens_a_travellers_body():
    fight = Fight(hero("Ada", "expert"), npc("Thug"))
    fight.do(astral_plane.arrive, fight.id("Ada"))
    fight.do(rolling.open_roll, fight.id("Thug"), Plan(kind="complex"), fight.ids("Ada"))
    assert both_planes.under_attack(fight.state, fight["Ada (astral)"]) == ""


def test_a_hit_that_has_its_amount_is_no_longer_moved_to_someone_else():
    fight = Fight(hero("Ann", "punk"), hero("Bo", "punk"))
    hit(fight, "Ann", 5)
    assert "place" not in [each.id for each in fight.options("Bo")]


def test_a_resistance_at_the_dies_highest_face_is_that_dies():
    (die,) = resisting_dice([PoolDie(8, "Agility")], [8])
    assert (die.sides, die.label) == (8, "Agility")


def test_one_of_a_group_with_exactly_the_price_blocks_for_one_who_has_none():
    fight = Fight(hero("Ann", "punk"), npc("Goon", count=2, sp=2)).start(Goon=[9, 8], Ann=2)
    fight.do(change_stats, fight.id("Goon 1"), sp=0)
    fight.do(immediate_action.cut_in, fight.id("Ann"))
    assert immediate_action.blocker(fight.state).name == "Goon 2"


def test_nobody_pays_to_reduce_a_hit_to_exactly_the_hp_that_they_have():
    fight = Fight(hero("Ann", "kingpin", hp=3, sp=4))  # reducing leaves 3 for 2 SP, and negating costs 4
    hit(fight, "Ann", 15)
    step = waiting.top(fight.state)
    assert bounties.usual_answer(fight.state, step, step.hits[0]) == "negate"


def test_a_bounty_that_leaves_enough_to_ghost_has_no_warning():
    fight = Fight(npc("Boss", Ability("ghosting"), hp=60, sp=4))
    hit(fight, "Boss", 15)
    assert (warning(fight, "reduce"), warning(fight, "negate")) == ("", "then cannot ghost")


def test_a_raised_bounty_can_cost_a_boss_his_way_out():
    fight = Fight(hero("Vet", "veteran"), npc("Boss", Ability("ghosting"), hp=60, sp=6))
    hit(fight, "Boss", 15, by="Vet")
    assert warning(fight, "negate") == ""
    fight.choose("bounty-hunter")
    assert warning(fight, "negate") == "then cannot ghost"


def test_a_boss_who_cannot_afford_to_live_dies_with_no_warning():
    fight = Fight(hero("Ann", "kingpin"), npc("Boss", hp=8, sp=1))
    hit(fight, "Boss", 15, by="Ann")
    assert warning(fight, "take") == ""


def test_pyrokinesis_makes_a_small_explosion_and_no_larger():
    fight = Fight(hero("Ada", "expert", sp=30), npc("Goon"))
    fight.do(development.set_psyche, fight.id("Ada"), Psyche(20, pyrokinesis=3, training=1), override=True)
    with pytest.raises(RuleRefusal, match="Small explosion at most"):
        fight.do(rolling.open_roll, fight.id("Ada"), Plan(force="psionic", damage="explosive", blast="large"))
    fight.do(rolling.open_roll, fight.id("Ada"), Plan(force="psionic", damage="explosive"), faces=[20])
    assert waiting.top(fight.state).plan.blast == "small"


def test_a_failed_psionic_improvement_says_that_nothing_has_changed():
    fight = Fight(hero("Ada", "expert"))
    fight.do(development.set_psyche, fight.id("Ada"), Psyche(4, succeeded=True))
    fight.do(development.improve, fight.id("Ada"), faces=[1], override=True)
    assert fight.log[-1].endswith("no change") and fight["Ada"].stats.psyche.die == 4
