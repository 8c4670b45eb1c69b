"""What the dead, the dying and the absent can still do, and what nobody pays for."""

import pytest

from gorefest_desktop.campaign import conditions, waiting
from gorefest_desktop.campaign.integrity import check_campaign
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.sessions.running import toggle_absence
from gorefest_desktop.campaign.staging import casting, scenes
from gorefest_desktop.errors import Refusal, RuleRefusal, Shortfall
from gorefest_desktop.games.gorefest.actions import action_preview, hit_preview, rolling
from gorefest_desktop.games.gorefest.actions.option_ids import OptionId
from gorefest_desktop.games.gorefest.characters import award_dice
from gorefest_desktop.games.gorefest.core.vitals import astral_body
from gorefest_desktop.games.gorefest.damage import bounties, direct_damage, healing
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import Plan, Powers
from gorefest_desktop.games.gorefest.psionics import astral_plane, development
from gorefest_desktop.games.gorefest.resolution import fumbles
from gorefest_desktop.games.gorefest.stunts import hunch, spends, stunt_shark
from gorefest_desktop.structs import replace
from tests.support.fight import Fight, amend, change_stats, hero, hit, npc, thread_of


def option_ids(fight):
    return [each.id for each in fight.options()]


def warning(fight, option_id):
    return fight.game.warning(fight.state, fight.option(option_id).call)


def ascend(fight, name):
    fight.do(change_stats, fight.id(name), psyche=Psyche(8))
    fight.do(astral_plane.arrive, fight.id(name))
    return astral_body(fight.state, fight.id(name))


@pytest.mark.parametrize(("count", "acts"), [(9, True), (3, False)])
def test_only_someone_with_a_turn_on_the_count_acts_after_falling_on_it(count, acts):
    fight = Fight(hero("Ann", "veteran"), npc("Boss")).start(Ann=9, Boss=count)
    hit(fight, "Boss", 10, by="Ann")
    fight.do(rolling.open_roll, fight.id("Boss"), Plan(), override=True)
    assert any("GM override" in line for line in fight.log) != acts


def test_nobody_pays_to_reduce_a_hit_that_kills_them_anyway():
    fight = Fight(hero("Ann", "veteran", hp=3))
    hit(fight, "Ann", 15)  # reduced, a lethal hit is still 3
    assert fight.option("reduce").barred
    with pytest.raises(Refusal, match="save nothing"):
        fight.choose("reduce")


def test_a_mob_that_has_been_reducing_does_not_pay_to_die():
    fight = Fight(npc("Goon", hp=5, sp=2, count=2))
    fight.do(change_stats, fight.id("Goon 2"), hp=2)
    hit(fight, "Goon 1", 15)
    fight.choose("reduce")
    hit(fight, "Goon 2", 15)
    assert (fight["Goon 2"].status, fight["Goon 2"].stats.sp) == ("dead", 2)


def test_a_mask_who_reduces_with_the_last_sp_lives_as_previewed():
    fight = Fight(hero("Cape", "mask", hp=16, sp=4, awards=(8,)))
    fight.do(transformation.transform, fight.id("Cape"), Powers(durability=2))
    fight.do(change_stats, fight.id("Cape"), hp=5)
    hit(fight, "Cape", 15)
    fate = hit_preview.fates(fight.game, fight.state)[fight.id("Cape")]
    fight.accept()
    # The form lasts until the 3 have landed, and its 2 HP are then halved.
    assert (fate.answer, fate.after.stats.hp, fate.warning) == ("reduce", 1, "ends the form")
    assert (fight["Cape"].status, fight["Cape"].stats.hp) == ("standing", 1)


@pytest.mark.parametrize("sp", [4, 6])
def test_cancelling_the_bounty_that_saved_a_character_says_that_it_kills(sp):
    fight = Fight(hero("Ann", "veteran", hp=3, sp=sp), hero("Kay", "kingpin"))
    hit(fight, "Ann", 15)
    fight.choose("negate")
    if sp > 4:  # she could raise, so it is Enter that ends the bidding
        fight.choose("cancel")
    assert warning(fight, "accept" if sp > 4 else "cancel") == "kills Ann"


def test_the_dead_do_not_raise_a_bid():
    fight = Fight(hero("Ann", "investigator"), hero("Kay", "kingpin"))
    fight.do(hunch.ask_hunch, fight.id("Ann"))
    fight.choose("cancel")
    fight.do(members.drop, fight.ids("Ann"))
    assert "raise" not in option_ids(fight)


def test_the_dead_neither_reload_nor_answer_a_debt_nor_are_offered_an_action():
    fight = Fight(hero("Ann", "veteran"), hero("Doc", "expert"), npc("Boss"))
    fight.do(stunt_shark.lend, *fight.ids("Doc", "Ann"), 1)
    fight.do(conditions.add_condition, fight.ids("Ann"), fumbles.RELOAD)
    fight.do(members.drop, fight.ids("Ann"))
    with pytest.raises(RuleRefusal, match="no state to act"):
        fight.do(fumbles.reload, fight.id("Ann"))
    with pytest.raises(RuleRefusal, match="no state to act"):
        fight.do(stunt_shark.call_debt, fight.state.own.debts[0], paid=True)
    assert action_preview.would_act(fight.state, fight.ids("Ann")) is None


def test_a_dead_psychic_lends_no_awareness_die():
    fight = Fight(hero("Ann", "veteran"), hero("Bea", "veteran"))
    for name in ("Ann", "Bea"):
        fight.do(change_stats, fight.id(name), psyche=Psyche(8, awareness=2, awareness_dice=2))
    fight.do(members.drop, fight.ids("Bea"))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(kind="simple", force="talent"))
    assert [each.who for each in fight.options() if each.id == "awareness-die"] == fight.ids("Ann")


def test_an_award_die_is_shown_as_barred_from_an_untrained_psionic_roll():
    fight = Fight(hero("Ann", "veteran", awards=(8,)))
    fight.do(change_stats, fight.id("Ann"), psyche=Psyche(8))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(kind="simple", force="talent"))
    assert fight.option("award-die").barred


def test_someone_killed_in_another_scene_does_not_finish_the_roll_left_open():
    fight = Fight(hero("Ann", "veteran"), npc("Boss"))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan())
    fight.do(scenes.pause_scene)
    fight.do(members.drop, fight.ids("Ann"))
    assert not any(scene.waiting for scene in fight.state.scenes.values())


def test_nor_does_someone_whom_a_correction_kills():
    fight = Fight(hero("Ann", "veteran", sp=0), npc("Boss"))
    hit(fight, "Ann", 5)
    fight.accept()
    fight.do(rolling.open_roll, fight.id("Ann"), Plan())
    amend(fight, thread_of(fight, "Ann takes 5"), amount=20)
    assert (fight["Ann"].status, waiting.top(fight.state)) == ("dead", None)


def test_enter_gets_past_the_dodge_of_someone_who_has_fallen_since():
    fight = Fight(hero("Ann", "veteran"))
    hit(fight, "Ann", 5)
    fight.choose("dodge")
    fight.do(members.drop, fight.ids("Ann"))
    fight.accept(faces=[])
    assert fight.log[-1] == "Ann is no longer in any state to dodge"


def test_no_way_out_is_offered_for_the_last_astral_sp_or_to_the_absent():
    fight = Fight(hero("Ann", "veteran", sp=1), hero("Bea", "assassin"))
    double = ascend(fight, "Ann")
    fight.do(toggle_absence, fight.ids("Bea"))
    hit(fight, f"{double.name}, Bea", 5)
    assert {"dodge", "ghost"}.isdisjoint(option_ids(fight))


def test_a_form_belongs_to_the_masks_scene_even_while_the_plane_has_the_focus():
    fight = Fight(hero("Ann", "veteran"), hero("Cape", "mask", awards=(8,)))
    ascend(fight, "Ann")
    fight.do(astral_plane.cut_across)
    fight.do(transformation.transform, fight.id("Cape"), Powers(strength=1))
    fight.do(scenes.end_scene)
    assert fight["Cape"].stats.form
    fight.do(scenes.end_scene)
    assert not fight["Cape"].stats.form


def test_a_correction_keeps_hp_under_a_maximum_that_was_lowered_since():
    fight = Fight(hero("Ann", "veteran", sp=0))
    for amount in (10, 2):
        hit(fight, "Ann", amount)
        fight.accept()
        if amount == 10:
            fight.do(members.edit_member, replace(fight["Ann"], stats=replace(fight["Ann"].stats, max_hp=12)))
    amend(fight, thread_of(fight, "Ann takes 10"))
    assert fight["Ann"].stats.hp == 12 - 2


def test_no_loan_is_offered_for_a_price_in_the_past():
    fight = Fight(hero("Ann", "veteran", sp=0), hero("Doc", "expert"))
    fight.do(spends.adjust_sp, fight.ids("Ann"), 4)
    hit(fight, "Ann", 15)
    fight.do(bounties.answer, "negate")
    with pytest.raises(RuleRefusal, match="is in the way") as refused:
        amend(fight, thread_of(fight, "Ann gains 4"))
    assert not isinstance(refused.value, Shortfall)


def test_body_development_past_level_3_is_sound():
    fight = Fight(hero("Ann", "veteran"))
    fight.do(change_stats, fight.id("Ann"), psyche=Psyche(12, body_development=99))
    fight.do(development.buy_level, fight.id("Ann"), "body_development", override=True)
    assert fight["Ann"].stats.psyche.body_development == 100
    assert check_campaign(fight.game, fight.state).notes == []


def test_the_retired_go_into_no_scene_but_their_death_is_still_recorded():
    fight = Fight(hero("Ann", "veteran"))
    fight.do(casting.retire, fight.ids("Ann"))
    for action in (casting.split_party, casting.bring_in):
        with pytest.raises(RuleRefusal, match="not at the table"):
            fight.do(action, fight.ids("Ann"))
    fight.do(members.drop, fight.ids("Ann"))
    assert fight.id("Ann") in fight.state.fates


def test_a_dead_mask_is_not_asked_to_keep_the_form():
    fight = Fight(hero("Cape", "mask", awards=(8,)), npc("Boss"))
    fight.do(transformation.transform, fight.id("Cape"), Powers(strength=1))
    fight.do(members.drop, fight.ids("Cape"))
    fight.start(Boss=5)
    assert (waiting.top(fight.state), fight["Cape"].stats.form) == (None, None)


def test_taking_back_a_masks_only_award_die_ends_the_form():
    fight = Fight(hero("Cape", "mask"))
    fight.do(award_dice.give, fight.ids("Cape"), 8)
    fight.do(transformation.transform, fight.id("Cape"), Powers(strength=1))
    amend(fight, thread_of(fight, "Cape is awarded"))
    assert fight["Cape"].stats.form is None


def test_healing_does_not_raise_an_astral_body_that_has_no_sp():
    fight = Fight(hero("Ann", "veteran", sp=1))
    double = ascend(fight, "Ann")
    fight.do(spends.adjust_sp, [double.id], -1)
    fight.do(healing.heal, [double.id], None, override=True)
    assert fight[double.name].status == "dead"


def test_a_death_is_done_again_while_a_later_arrival_has_a_roll_open():
    fight = Fight(hero("Ann", "veteran", sp=0))
    hit(fight, "Ann", 5)
    fight.accept()
    fight.do(members.drop, fight.ids("Ann"))
    fight.add(hero("Late", "veteran", sp=0))
    fight.do(rolling.open_roll, fight.id("Late"), Plan())
    fight.do(award_dice.give, fight.ids("Late"), 8)
    amend(fight, thread_of(fight, "Late is awarded"), to="Ann")
    amend(fight, thread_of(fight, "Ann takes 5"))
    assert (fight["Ann"].status, waiting.top(fight.state).actor) == ("dead", fight.id("Late"))


def test_falling_on_ones_own_count_with_nobody_else_on_it_is_no_tie():
    fight = Fight(hero("Ann", "veteran"), npc("Boss")).start(Ann=3, Boss=9)
    fight.do(members.drop, fight.ids("Boss"))
    with pytest.raises(RuleRefusal):
        fight.do(rolling.open_roll, fight.id("Boss"), Plan())


def test_a_bounty_that_was_lent_cannot_be_paid_for_again():
    fight = Fight(hero("Ann", "veteran", sp=0), hero("Doc", "expert", sp=16), npc("Boss")).start(Ann=3, Doc=2, Boss=9)
    fight.do(direct_damage.deal_damage, fight.ids("Ann"), "lethal", (20,), attacker=fight.id("Boss"))
    fight.do(stunt_shark.lend_for_bounty, fight.id("Doc"), fight.id("Ann"), "negate")
    assert (fight["Doc"].stats.sp, OptionId.COVER in option_ids(fight)) == (12, False)
