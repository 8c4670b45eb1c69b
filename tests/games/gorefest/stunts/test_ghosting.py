import pytest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.stunts.ghosting import ghost
from tests.support.fight import Fight, hero, hit


@pytest.mark.parametrize("class_id", ["assassin", "avenger", "mask"])
def test_a_ghost_is_out_of_reach_until_the_scene_ends(class_id):
    fight = Fight(hero("Ann", class_id))
    fight.do(ghost, fight.id("Ann"))
    with pytest.raises(Refusal, match="can be hurt"):
        hit(fight, "Ann", 12)
    fight.do(scenes.end_scene)
    assert (fight["Ann"].status, fight["Ann"].stats.hp, fight["Ann"].stats.sp) == ("standing", 20, 8)


def test_ghosting_saves_nobody_else_from_the_same_attack():
    fight = Fight(hero("Ann", "assassin"), hero("Vet", "veteran"))
    hit(fight, "Ann, Vet", 12)
    fight.choose("ghost", "Ann")
    fight.choose("take")
    assert (fight["Ann"].stats.hp, fight["Vet"].stats.hp) == (20, 8)


def test_one_sp_is_too_little_for_an_assassin_to_ghost():
    fight = Fight(hero("Ann", "assassin", sp=1))
    with pytest.raises(RuleRefusal, match="costs 2 SP"):
        fight.do(ghost, fight.id("Ann"))
    assert fight["Ann"].status == "standing"


@pytest.mark.parametrize("status", ["dead", "away", "helpless"])
def test_only_someone_on_their_feet_can_ghost(status):
    fight = Fight(hero("Ann", "assassin"))
    fight.do(members.set_status, fight.ids("Ann"), status)
    with pytest.raises(Refusal, match="cannot ghost"):
        fight.do(ghost, fight.id("Ann"))
