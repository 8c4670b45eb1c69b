import pytest

from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.damage.direct_damage import deal_damage, likely_attacker
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan
from tests.support.fight import Fight, hero, hit, npc


@pytest.mark.parametrize(("targets", "by_fiat"), [(["Ogre"], False), (["Pip"], True), (["Ogre", "Pip"], True)])
def test_damage_is_from_whoever_has_the_turn_unless_it_falls_on_their_side(targets, by_fiat):
    fight = Fight(hero("Vet", "veteran"), hero("Pip", "punk"), npc("Ogre")).start(Vet=9, Pip=5, Ogre=3)
    assert likely_attacker(fight.state, fight.ids(*targets)) == ("" if by_fiat else fight.id("Vet"))


@pytest.mark.parametrize(("amount", "waits"), [(3, False), (4, True)])
def test_it_waits_only_for_a_bounty_that_would_save_something(amount, waits):
    fight = Fight(npc("Mook", sp=2))  # enough to reduce a lethal hit to 3, and not to negate it
    hit(fight, "Mook", amount)
    assert (bool(fight.state.scene.waiting), fight["Mook"].stats.hp) == (waits, 10 if waits else 7)


def test_a_killing_blow_waits_for_one_who_could_still_dodge():
    fight = Fight(hero("Ann", "kingpin"), npc("Boss", hp=3, sp=3, agility=12))
    hit(fight, "Boss", 15, by="Ann")
    assert fight.option("dodge") and fight["Boss"].status == "standing"


def test_a_hazard_on_a_life_drainers_turn_drains_nothing():
    fight = Fight(hero("Ann", "kingpin"), npc("Boss", Ability("life-draining"))).start(Boss=9, Ann=2)
    hit(fight, "Ann", 4, by="Boss")
    fight.choose("hazard")
    fight.choose("take")
    assert (fight["Ann"].stats.hp, fight["Ann"].stats.sp) == (16, 10)


def test_an_attacks_damage_cannot_be_put_down_to_nobody():
    fight = Fight(hero("Ann", "kingpin"), npc("Boss")).start(Boss=9, Ann=2)
    fight.do(rolling.open_roll, fight.id("Boss"), Plan(), faces=[8, 4])
    fight.accept(faces=[5])
    assert fight.option("take") and "hazard" not in [each.id for each in fight.options()]


def test_a_hazard_can_follow_an_attack_on_the_same_person():
    fight = Fight(hero("Ann", "kingpin"), npc("Boss")).start(Boss=9, Ann=2)
    fight.do(rolling.open_roll, fight.id("Boss"), Plan(), faces=[8, 4])
    fight.accept(faces=[5])
    fight.choose("take")
    hit(fight, "Ann", 4, by="Boss")
    fight.choose("hazard")
    assert fight.state.scene.waiting[-1].attacker == ""


def test_a_hazard_is_not_the_higher_of_a_brutal_attackers_two_rolls():
    fight = Fight(hero("Ann", "kingpin"), npc("Boss", Ability("brutal-damage"))).start(Boss=9, Ann=2)
    fight.do(deal_damage, fight.ids("Ann"), "non-lethal", attacker=fight.id("Boss"), faces=[1, 6])
    fight.choose("hazard")
    fight.accept(faces=[2])
    fight.choose("take")
    assert fight["Ann"].stats.hp == 18
