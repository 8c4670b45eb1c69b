"""Strike Rank's rules, with every worked example of its text."""

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.strike_rank.game import GAME
from gorefest_desktop.games.strike_rank.rules import actions, harm, points, ranks, reading
from gorefest_desktop.games.strike_rank.state import Stats, Weapon, Wounds
from gorefest_desktop.games.strike_rank.tables import TASKS
from tests.support.other_fight import OtherFight, foes, ratings

KNIFE = Weapon("Knife", "Melee", "d6+1", "lethal")
GUN = Weapon("Gun", "Firearms", "2d6", "lethal", "bullet")


def person(name, life=40, **stats):
    return Member("", name, Stats(life, **{"dexterity": 5, "actions": 3} | stats))


def table(foe=None, house=None, **hero):
    return OtherFight(GAME, person("Hero", **hero), foes(person("Ghoul", **foe or {})), **house or {})


def attack(fight, *faces, weapon=KNIFE, by="Hero", at="Ghoul"):
    """Both ratings, and whether it hit. The damage is dropped."""
    fight.do(actions.roll, fight.id(by), reading.attack_plan(weapon), fight.id(at), faces=faces)
    latest = fight.state.own.latest[fight.state.focus]
    if latest.hit:
        fight.do(waiting.drop)
    return latest.test.rating, latest.defence and latest.defence.rating, latest.hit


def task(fight, name, *faces):
    fight.do(actions.roll, fight.id("Hero"), reading.task_plan(TASKS[name]), faces=faces)
    return fight.state.own.latest[fight.state.focus].test.rating


def hurt(fight, amount, kind):
    fight.do(harm.deal, fight.ids("Hero"), [amount], kind)
    return fight["Hero"].stats


def test_six_successes_and_four_actions_act_on_minus_1_2_5_and_8():
    fight = table(skills=ratings(Alertness=4), reflexes=2, actions=4).start(Hero=8, Ghoul=6)  # 5 + 4 + 4 + 8 = 21
    assert (fight.counts("Hero"), fight.counts("Ghoul")) == ([-1, 2, 5, 8], [3, 6, 9])
    assert [fight.now[1]] + [fight.next()[1] for _ in range(4)] == ["Hero", "Hero", "Ghoul", "Hero", "Ghoul"]


def test_a_one_starts_on_rank_5_however_good_the_total():
    assert table(dexterity=20).start(Hero=[1, 2], Ghoul=6).counts("Hero") == [5, 8, 11]


def test_a_botched_initiative_loses_the_attacks_but_not_the_defences():
    fight = table().start(Hero=[1, 1], Ghoul=6)
    assert fight.counts("Hero") == [5]
    with pytest.raises(RuleRefusal, match="only defend"):
        attack(fight, 5, 5)
    assert attack(fight, 5, 9, by="Ghoul", at="Hero") == (5, 5, False)


@pytest.mark.parametrize(("typed", "message"), [([17], "not the total"), ([4, 4], "second die")])
def test_typed_initiative_must_be_dice(typed, message):
    with pytest.raises(Refusal, match=message):
        table().start(Hero=typed)


def test_successive_attacks_and_defences_are_at_a_cumulative_minus_2_until_the_round_ends():
    fight = table(foe={"actions": 2}).start(Hero=9, Ghoul=2)
    assert [attack(fight, 9, 5), attack(fight, 9, 9), attack(fight, 9)] == [
        (5, 5, True),
        (3, 3, False),
        (1, None, True),
    ]
    with pytest.raises(RuleRefusal, match="3 attacks"):
        attack(fight, 9)
    while fight.next()[0] == 1:
        pass
    assert (fight["Hero"].stats.now.round.attacks, fight["Ghoul"].stats.now.round.defences) == (0, 0)


def test_a_house_rule_lets_ties_hit():
    assert attack(table(house={"ties_hit": True}), 9, 9)[2]


@pytest.mark.parametrize(("nature", "dodge"), [("human", 3), ("supernatural", 3), ("vampire", 5)])
def test_only_vampires_dodge_bullets_at_no_penalty(nature, dodge):
    assert attack(table(foe={"nature": nature}), 9, 2, weapon=GUN)[1] == dodge


def test_throwing_is_at_minus_2_and_spells_use_will_and_are_not_dodged():
    assert attack(table(), 9, 2, weapon=Weapon("Axe", "Melee", delivery="thrown"))[0] == 3
    assert attack(table(will=4), 9, weapon=Weapon("Hex", "Occultism", delivery="spell")) == (4, None, True)


def test_aiming_trades_every_attack_for_a_better_one_last():
    fight = table(perception=6).start(Hero=9, Ghoul=6)
    task(fight, "Aim", 7)  # 13: three successes
    with pytest.raises(RuleRefusal, match="attacks last"):
        attack(fight, 5, 2, weapon=GUN)
    assert [fight.next() for _ in range(4)] == [(1, "Ghoul")] * 3 + [(1, "Hero")]
    assert attack(fight, 5, 2, weapon=GUN)[0] == 8


def test_academics_helps_the_next_research_only():
    fight = table(intelligence=6)
    task(fight, "Draw on knowledge", 5)  # 11: two successes
    assert [task(fight, name, 5) for name in ("Cook", "Research monsters", "Research monsters")] == [6, 8, 6]


def test_lethal_is_half_again_rounded_down_and_bleeds_from_half_of_life():
    fight = table()
    assert (hurt(fight, 13, "lethal").life, fight["Hero"].stats.now.bleeding) == (21, False)
    assert not hurt(fight, 5, "bashing").now.bleeding
    assert hurt(fight, 1, "lethal").now.bleeding
    fight.do(harm.bleed, fight.ids("Hero"), 2, faces=[3, 4])
    assert fight["Hero"].stats.wounds == Wounds(5, 27)
    with pytest.raises(RuleRefusal, match="bandaged"):
        fight.do(harm.rest, fight.ids("Hero"), 1)
    task(fight, "Bandage wounds", 2)
    assert fight["Hero"].stats.now.bleeding
    task(fight, "Bandage wounds", 7)
    assert not fight["Hero"].stats.now.bleeding


def test_medicine_heals_two_bashing_per_success_and_nothing_else():
    fight = table(wounds=Wounds(9, 9))
    task(fight, "Treat Bashing damage", 9)  # 11: two successes
    assert fight["Hero"].stats.wounds == Wounds(5, 9)


@pytest.mark.parametrize(
    ("nature", "days", "hospital", "left"),
    [
        ("human", 1, False, Wounds(44, 47, 50, 50)),
        ("human", 1, True, Wounds(44, 46, 50, 50)),
        ("human", 7, False, Wounds(8, 29, 44, 48)),
        ("supernatural", 7, False, Wounds(0, 16, 44, 48)),
    ],
)
def test_rest_heals_each_type_at_its_rate(nature, days, hospital, left):
    fight = table(life=500, constitution=12, nature=nature, wounds=Wounds(50, 50, 50, 50))
    fight.do(harm.rest, fight.ids("Hero"), days, hospital)
    assert fight["Hero"].stats.wounds == left


def test_fourteen_single_days_heal_as_much_as_a_fortnight():
    fight = table(life=500, constitution=3, wounds=Wounds(50, 50, 50, 50))
    for _ in range(14):
        fight.do(harm.rest, fight.ids("Hero"), 1)
    assert fight["Hero"].stats.wounds == Wounds(50 - 21, 50 - 10, 50 - 3, 50 - 1)


def test_potions_and_regeneration_leave_karmic_damage():
    fight = table(wounds=Wounds(2, 2, 9, 9))
    fight.do(harm.regenerate, fight.ids("Hero"), [11])
    assert fight["Hero"].stats.wounds == Wounds(0, 0, 6, 9)
    fight.do(harm.heal, fight.ids("Hero"), [99])
    assert fight["Hero"].stats.wounds == Wounds(karmic=9)


def test_luck_halves_a_wound_that_felled_them():
    fight = table(life=30, luck=2)
    hurt(fight, 9, "bashing")
    hurt(fight, 14, "lethal")
    assert (fight["Hero"].status, fight["Hero"].stats.now.bleeding) == ("knocked-out", True)
    fight.do(points.halve_wound, fight.id("Hero"))
    hero = fight["Hero"]
    assert (hero.status, hero.stats.life, hero.stats.luck, hero.stats.now.bleeding) == ("standing", 11, 1, False)
    with pytest.raises(Refusal, match="no fresh wound"):
        fight.do(points.halve_wound, fight.id("Hero"))


@pytest.mark.parametrize(("cinematic", "life"), [(True, 24), (False, 19)])
def test_luck_heals_half_or_in_a_realistic_game_ten(cinematic, life):
    fight = table(house={"cinematic": cinematic}, luck=1, wounds=Wounds(11, 20))
    fight.do(points.heal_by_luck, fight.id("Hero"))
    assert fight["Hero"].stats.life == life


def test_luck_adds_ten_to_one_roll_or_one_damage():
    fight = table(luck=2)
    fight.do(points.boost, fight.id("Hero"))
    assert [task(fight, "Dodge", 5), task(fight, "Dodge", 5)] == [15, 5]
    fight.do(actions.roll, fight.id("Hero"), reading.attack_plan(KNIFE), fight.id("Ghoul"), faces=[9, 2])
    fight.do(points.boost, fight.id("Hero"), damage=True)
    fight.do(actions.roll_damage, faces=[3])
    assert fight["Ghoul"].stats.life == 40 - 21


def test_mana_tires_exhausts_and_knocks_out():
    fight = table(mana=20, max_mana=20, will=3)

    def change(amount):
        fight.do(harm.change_mana, fight.ids("Hero"), [abs(amount)], 1 if amount > 0 else -1)
        return fight["Hero"].status

    def ratings_now():
        return [task(fight, name, 5) for name in ("Cast magic", "Cook", "Identify a monster", "Dodge")]

    change(-10)
    assert ratings_now() == [3, 2, 2, 5]
    change(-1)
    assert ratings_now() == [1, 1, -1, 5]
    assert (change(-9), fight.log[-1]) == ("standing", "Hero is exhausted and must rest for 5 hours.")
    assert [change(-1), change(8), change(1)] == ["knocked-out", "knocked-out", "standing"]


def test_a_skill_from_2_to_3_costs_12():
    fight = table(skills=ratings(Melee=2), experience=12)
    fight.do(points.raise_skill, fight.id("Hero"), "Melee")
    assert (fight["Hero"].stats.skills, fight["Hero"].stats.experience) == (ratings(Melee=3), 0)
    with pytest.raises(RuleRefusal, match="costs 16 XP"):
        fight.do(points.raise_skill, fight.id("Hero"), "Melee")


@pytest.mark.parametrize(("quick", "spent"), [(False, 4 + 8), (True, 2 + 8)])
def test_a_quick_learner_saves_on_the_first_level_only(quick, spent):
    fight = table(quick_learner=quick, experience=50)
    for _ in range(2):
        fight.do(points.raise_skill, fight.id("Hero"), "Drive")
    assert fight["Hero"].stats.experience == 50 - spent


def test_a_human_raises_a_stat_twice_at_most():
    fight = table(experience=100)
    for _ in range(2):
        fight.do(points.raise_stat, fight.id("Hero"), "will")
    assert (fight["Hero"].stats.will, fight["Hero"].stats.experience) == (4, 100 - 15 - 20)
    with pytest.raises(RuleRefusal, match="only 2 times"):
        fight.do(points.raise_stat, fight.id("Hero"), "will")


def test_a_weapon_with_bad_dice_is_refused_by_name():
    with pytest.raises(Refusal, match="Axe’s damage"):
        table().do(members.add_character, person("Odd", weapons=(Weapon("Axe", damage="lots"),)))


def test_on_rank_5_a_botch_goes_after_a_1_and_both_after_no_successes():
    fight = OtherFight(GAME, person("Botcher"), person("Slow"), foes(person("Ghoul")))
    fight.start(Botcher=[1, 1], Slow=[1, 4], Ghoul=2)
    assert [fight.now[1], fight.next()[1], fight.next()[1]] == ["Ghoul", "Slow", "Botcher"]
    assert [line for line in fight.log if "for initiative" in line] == [
        "Botcher, for initiative, rolled 1 twice, a BOTCH. Goes last on rank 5, and cannot attack",
        "Slow, for initiative, rolled 1, then 4: no botch, but starts late, on rank 5",
        "Ghoul, for initiative, rolled 2: 5 + 2 = 7, no successes. Starts on rank 5",
    ]


def test_the_log_gives_the_dice_before_their_sum():
    fight = table()
    task(fight, "Notice", 1, 4)
    assert fight.log[-1] == "Hero: Notice (PER 2 + Alertness 0), rolled 1, then 4: 2 − 4 = -2, no successes"


def test_moving_is_free_and_only_on_the_first_rank():
    fight = table(move=6).start(Hero=9, Ghoul=2)  # ranks 2, 5, 8 and 5, 8, 11
    with pytest.raises(RuleRefusal, match="first rank"):
        fight.do(ranks.take_move, fight.id("Ghoul"))
    fight.do(ranks.take_move, fight.id("Hero"))
    assert attack(fight, 9, 2) == (5, 5, True)
    with pytest.raises(RuleRefusal, match="has moved"):
        fight.do(ranks.take_move, fight.id("Hero"))
    assert [fight.next()[1] for _ in range(4)] == ["Hero", "Ghoul", "Hero", "Ghoul"]
    with pytest.raises(RuleRefusal, match="first rank"):
        fight.do(ranks.take_move, fight.id("Ghoul"))


def test_attractiveness_modifies_charm_and_not_persuasion():
    fight = table(attractiveness=3)
    assert (task(fight, "Charm (looks modify it)", 5), task(fight, "Persuade or fast-talk", 5)) == (2 + 3, 2)


def test_a_latecomer_on_rank_5_goes_before_a_botcher():
    fight = OtherFight(GAME, person("Botcher"), person("Quick"))
    fight.start(Botcher=[1, 1], Quick=9)
    fight.do(members.enlist, foes(person("Ghoul")), faces=[2])
    order = fight.state.scene.order.turns
    assert [fight.state.combatants[turn.owner].name for turn in order if turn.count == 5][-2:] == ["Ghoul", "Botcher"]
