import pytest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.records.history_text import recasts, values_now, values_of
from gorefest_desktop.campaign.staging import casting
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.characters import game_session
from gorefest_desktop.games.gorefest.damage import healing
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Powers
from tests.support.fight import Fight, amend, change_stats, hero, hit, thread_of


def wounded_to(hp, class_id="veteran"):
    """Ann began tonight's game session with 20 HP."""
    fight = Fight(hero("Ann", class_id))
    fight.do(game_session.start_night, {fight.id("Ann"): {"showing-up": 1}})
    hit(fight, "Ann", 20 - hp)
    fight.choose("take")
    return fight


def close_calls(fight):
    return [each.name for each in game_session.close_calls(fight.state)]


@pytest.mark.parametrize(("hp", "names"), [(6, []), (5, ["Ann"]), (1, ["Ann"])])
def test_a_close_call_is_ending_the_night_under_six_hp(hp, names):
    assert close_calls(wounded_to(hp)) == names


def test_healing_above_the_line_forfeits_it():
    fight = wounded_to(2)
    fight.do(healing.heal_by, fight.ids("Ann"), [4])
    assert close_calls(fight) == []


def test_a_masks_hp_count_as_they_would_unmasked():
    fight = wounded_to(5, "mask")
    fight.do(transformation.transform, fight.id("Ann"), Powers(durability=2))
    assert (fight["Ann"].stats.hp, close_calls(fight)) == (10, ["Ann"])


def test_the_reward_is_a_d6_of_maximum_hp_and_heals_nothing():
    fight = wounded_to(5)
    fight.do(game_session.end_night, toughened=fight.ids("Ann"), faces=[4])
    assert (fight["Ann"].stats.hp, fight["Ann"].stats.max_hp) == (5, 24)


def test_without_a_close_call_the_reward_takes_an_override():
    fight = wounded_to(6)
    with pytest.raises(RuleRefusal, match="no close call"):
        fight.do(game_session.end_night, toughened=fight.ids("Ann"))
    fight.do(game_session.end_night, toughened=fight.ids("Ann"), faces=[4], override=True)
    assert fight["Ann"].stats.max_hp == 24


def test_the_recap_has_a_mask_as_the_sessions_end_leaves_her():
    fight = Fight(hero("Cape", "mask", hp=13, awards=(8,)))
    fight.do(transformation.transform, fight.id("Cape"), Powers(durability=2))
    fight.do(change_stats, fight.id("Cape"), hp=10)  # of 26
    fight.do(game_session.end_night)
    assert "5/13 HP" in fight.state.sessions.recaps[-1].party[0].meters


def test_one_who_was_laid_to_rest_tonight_can_be_the_mvp():
    fight = Fight(hero("Ann", "kingpin"), hero("Bo", "punk"))
    fight.do(game_session.start_night, {each: {} for each in fight.ids("Ann", "Bo")})
    fight.do(members.drop, fight.ids("Bo"))
    fight.do(casting.retire, fight.ids("Bo"))
    assert [each.name for each in game_session.players(fight.state)] == ["Ann", "Bo"]


def test_a_dead_mvps_die_goes_to_the_character_who_had_already_replaced_them():
    fight = Fight(hero("Bo", "punk", player="Sam"))
    fight.do(game_session.start_night, {fight.id("Bo"): {}})
    fight.do(members.drop, fight.ids("Bo"))
    fight.add(hero("Neo", "veteran", player="Sam"))
    fight.do(game_session.end_night, fight.id("Bo"))
    assert game_session.usual_provisions(fight.state.own.night, fight.id("Neo"))["mvp"] == 1


def test_a_dead_mvp_is_owed_nothing_once_the_gm_has_given_the_die_to_another():
    fight = Fight(hero("Bo", "punk"), hero("Hank", "veteran"))
    fight.do(members.drop, fight.ids("Bo"))
    fight.do(game_session.end_night, fight.id("Bo"))
    fight.do(game_session.start_night, {fight.id("Hank"): {"mvp": 1}})
    assert (fight.state.own.night.mvp, fight["Hank"].stats.character.awards) == ("", (20,))


def test_nobody_is_laid_to_rest_twice():
    fight = Fight(hero("Bo", "punk"))
    fight.do(casting.retire, fight.ids("Bo"))
    with pytest.raises(Refusal, match="has left the party already"):
        fight.do(casting.retire, fight.ids("Bo"))


def test_the_hp_that_go_with_a_form_are_not_put_down_to_the_lapsing_dice():
    fight = Fight(hero("Cape", "mask", hp=13, awards=(8,)))
    fight.do(transformation.transform, fight.id("Cape"), Powers(durability=2))
    fight.do(game_session.end_night)
    lapse, ending = (each for each in fight.history.log.lines if "lapse" in each.text or "form ends" in each.text)
    assert values_of(lapse) == "dice d8 → none" and "HP 26 → 13" in values_of(ending)


def test_nor_are_they_once_an_earlier_hit_is_corrected():
    fight = Fight(hero("Cape", "mask", hp=13, awards=(8,)))
    fight.do(transformation.transform, fight.id("Cape"), Powers(durability=2))
    hit(fight, "Cape", 4)
    fight.choose("take")
    fight.do(game_session.end_night)
    amend(fight, thread_of(fight, "Cape takes"), amount=2)
    lines = fight.history.log.lines
    recast = recasts(lines, 0, len(lines))
    lapse, ending = (values_now(each, n, recast) for n, each in enumerate(lines) if each.text.startswith("Cape’s"))
    assert (lapse, "HP 24 → 12" in ending, fight["Cape"].stats.hp) == ("", True, 12)
