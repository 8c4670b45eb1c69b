"""What each typed line means, at each step of an action."""

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import find_option
from gorefest_desktop.campaign.people import members
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import kept_attacks, rolling, spending_awards, the_line
from gorefest_desktop.games.gorefest.actions.option_ids import OptionId
from gorefest_desktop.games.gorefest.actions.rolling import CalledRoll
from gorefest_desktop.games.gorefest.actions.the_line import Declared
from gorefest_desktop.games.gorefest.core.groups import usual_targets
from gorefest_desktop.games.gorefest.damage import bounties, damage_rolls, direct_damage, healing
from gorefest_desktop.games.gorefest.model.stats import Plan, Powers
from gorefest_desktop.games.gorefest.resolution import open_rolls
from gorefest_desktop.games.gorefest.resolution.roll_card import card_of
from tests.support.fight import Fight, change_stats, hero, hit, npc

MOB = [f"Goon {number}" for number in range(1, 31)]


@pytest.fixture
def fight():
    """Vet has Brutal Damage, rolls d10 + d6 and holds a d12. It is their turn."""
    people = hero("Vet", "veteran", awards=(12,)), hero("Ann", "kingpin", awards=(10,))
    fight = Fight(*people, npc("Goon", count=30, hp=40), npc("Boss", hp=90))
    return fight.start(Vet=20, Ann=1, Goon=[5] * 5, Boss=2)


def declared(fight, plan=None, at=(), by="Vet"):
    return Declared(fight.id(by), plan or kept_attacks.usual_plan(fight.state, fight[by]), fight.ids(*at))


def enter(fight, text, plan=None, at=(), by="Vet", faces=()):
    """Unless `faces` says so, the app may roll nothing."""
    fight.do(the_line.enter, text, declared(fight, plan, at, by), faces=faces)


def choose(fight, text, option_id, *selected, faces=()):
    try:
        staged = the_line.foresee(fight.game, fight.state, text, declared(fight)).state
    except Refusal:
        staged = None
    option = find_option(the_line.options(fight.state, staged, fight.ids(*selected)), option_id)
    fight.do(the_line.with_option(fight.state, staged, option, text, declared(fight)), faces=faces)


def lost(fight, *names):
    return [fight[name].stats.max_hp - fight[name].stats.hp for name in names]


def rings(fight):
    return [(fight.state.members[hit.target].name, hit.ring) for hit in waiting.top(fight.state).hits]


def test_a_veterans_five_numbers_land_as_typed(fight):
    enter(fight, "9x5")
    enter(fight, "15 9 18 12 7")
    assert lost(fight, *MOB[:6]) == [15, 9, 18, 12, 7, 0]
    assert not any(line.app for line in fight.history.log.lines)


@pytest.mark.parametrize(("text", "damage"), [("15 9 18 12 7", [15, 9, 18, 12, 7]), ("14", [14] * 5), ("5+3", [8] * 5)])
def test_damage_typed_at_the_apps_open_roll_is_final(fight, text, damage):
    fight.do(rolling.open_roll, fight.id("Vet"), Plan(targets=5), faces=[9, 2])
    enter(fight, text)
    assert (lost(fight, *MOB[:5]), waiting.top(fight.state)) == (damage, None)


def test_dice_as_damage_are_rolled_for_each_target_and_marked(fight):
    enter(fight, "9x2")
    enter(fight, "2d6", faces=[1, 2, 6, 5])
    assert lost(fight, *MOB[:2]) == [3, 11]
    assert [line.app for line in fight.history.log.lines if line.app] == ["2d6"]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("9", "9 at Challenging: 100%"),
        ("5", "5 at Challenging: 50%"),
        ("0", "10 at Challenging: 110%"),
        ("2 9", "9 at Challenging: 100%"),
    ],
)
def test_any_die_that_can_show_the_face_will_do_and_the_rest_are_not_rolled(fight, text, told):
    enter(fight, text)
    assert f"Vet: {told}" in fight.log


def test_a_one_fumbles_and_the_fumble_die_is_the_apps_unless_it_is_typed(fight):
    enter(fight, "9 1", faces=[1])
    assert ("Fumble (1)", "the fumble") in [(line.text, line.app) for line in fight.history.log.lines]
    fight.history.undo()
    enter(fight, "1 9 f2")
    assert "Fumble (2)" in fight.log


def test_a_resistance_is_typed_or_else_rolled_and_marked(fight):
    enter(fight, "9 vs 7")
    assert "Vet: 9 at Difficult" in fight.log[-1]
    fight.history.undo()
    enter(fight, "9", Plan(difficulty=None, resistance="agility"), faces=[2])
    assert [line.app for line in fight.history.log.lines[-2:]] == ["the resistance", ""]
    assert "Vet: 9 at Routine" in fight.log[-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11", "d10 . d6 cannot show 11"),
        ("9 8", "cannot show 9 and 8"),
        ("3 2 6", "3 faces"),
        ("2d6", "Type what the dice show"),
        ("9x0", "from 1 to 1,000"),
        ("9 f3", "no fumble"),
        ("9 1 f9", "d8 cannot show 9"),
        ("9 vs 21", "cannot show 21"),
    ],
)
def test_a_roll_that_cannot_be_is_refused(fight, text, cause):
    with pytest.raises(Refusal, match=cause):
        enter(fight, text)


def test_any_other_count_of_damage_numbers_is_refused(fight):
    enter(fight, "9x5")
    with pytest.raises(Refusal, match="2 numbers for 5 targets"):
        enter(fight, "15 9")


def test_damage_that_is_due_cannot_be_answered_and_enter_has_the_app_roll_it(fight):
    enter(fight, "9")
    with pytest.raises(Refusal, match="Type the damage first"):
        fight.do(bounties.answer, "take")
    fight.accept(faces=[4, 17])
    assert [(hit.rolled, hit.source) for hit in waiting.top(fight.state).hits] == [(17, "app")]


def test_an_award_die_after_a_typed_roll_keeps_the_roll_and_waits_for_its_own_face(fight):
    choose(fight, "9", OptionId.AWARD_DIE)
    roll = waiting.top(fight.state)
    assert ([die.face for die in roll.dice], [die.sides for die in roll.due]) == ([9], [12])
    assert "Vet spends a d12 for their own roll" in fight.log
    assert "Vet’s d12 joins the roll" not in fight.log
    enter(fight, "11")
    assert "Vet: 11 at Challenging: 150%" in fight.log


def test_with_a_roll_open_the_number_is_the_award_dies_face(fight):
    fight.do(rolling.open_roll, fight.id("Vet"), Plan(), faces=[2, 2])
    choose(fight, "9", OptionId.AWARD_DIE)
    assert [(die.face, die.by_app) for die in waiting.top(fight.state).dice] == [(2, True), (2, True), (9, False)]


def test_a_players_die_joins_a_foes_roll_only_if_the_gm_says_so(fight):
    fight.do(rolling.open_roll, fight.id("Boss"), Plan(), faces=[2, 2])
    with pytest.raises(RuleRefusal, match="would help Boss’s roll, a foe"):
        fight.choose(OptionId.AWARD_DIE)


def test_between_two_players_each_die_helps_its_holders_side(fight):
    fight.do(rolling.open_roll, fight.id("Vet"), Plan(resistance="agility"), fight.ids("Ann"), faces=[2, 2, 2])
    labels = [each.label for each in fight.options() if each.id == OptionId.AWARD_DIE]
    assert labels == ["Vet’s d12 for Vet’s roll", "Ann’s d10 for Ann’s resistance"]


@pytest.mark.parametrize(
    ("size", "counts"),
    [("small", [1, 2, 3]), ("medium", [2, 4, 6]), ("large", [4, 4, 8]), ("very-large", [10, 10, 10])],
)
def test_an_explosion_starts_from_its_sizes_rings(fight, size, counts):
    enter(fight, "9", Plan(damage="explosive", blast=size))
    assert rings(fight) == list(zip(MOB, [0] * counts[0] + [1] * counts[1] + [2] * counts[2], strict=False))


def test_three_numbers_are_one_a_ring_epicentre_first(fight):
    enter(fight, "9", Plan(damage="explosive"))
    enter(fight, "27 14 5")
    assert lost(fight, *MOB[:7]) == [27, 14, 14, 5, 5, 5, 0]


def test_putting_some_in_a_ring_keeps_the_others_before_and_after_the_roll_is_confirmed(fight):
    fight.do(rolling.open_roll, fight.id("Vet"), Plan(damage="explosive"), fight.ids("Boss"), CalledRoll([9]))
    fight.do(open_rolls.place, fight.ids("Goon 1", "Goon 2"), 2)
    fight.accept(faces=[])
    fight.do(damage_rolls.place, fight.ids("Goon 2", "Goon 9"), 1)
    assert rings(fight) == [("Boss", 0), ("Goon 2", 1), ("Goon 9", 1), ("Goon 1", 2)]
    fight.do(damage_rolls.place, fight.ids("Goon 9"), None)
    enter(fight, "30 20 1")
    assert lost(fight, "Boss", "Goon 2", "Goon 1", "Goon 9") == [30, 20, 1, 0]


def test_each_kind_of_action_and_each_kept_attack_is_remembered_apart(fight):
    fight.do(kept_attacks.keep_attack, fight.group("Vet"), Plan("Knife"))
    fight.do(kept_attacks.keep_attack, fight.group("Vet"), Plan("Uzi"))
    enter(fight, "2x5")
    enter(fight, "2", Plan(kind="complex", difficulty="hard"))
    enter(fight, "2", Plan(kind="cool", difficulty="routine"))
    vet = fight["Vet"]
    assert kept_attacks.usual_plan(fight.state, vet) == Plan("Uzi", targets=5)
    assert kept_attacks.plan_of_kind(fight.state, vet, "complex").difficulty == "hard"
    assert kept_attacks.as_last_made(fight.state, vet, Plan("Knife")) == Plan("Knife")


def test_nothing_derived_is_remembered(fight):
    fight.do(change_stats, fight.id("Vet"), powers=Powers(energy=3))
    enter(fight, "9 vs 4", Plan(force="energy"))
    assert waiting.top(fight.state).blast == "small"
    assert kept_attacks.usual_plan(fight.state, fight["Vet"]) == Plan(force="energy")


def test_with_nobody_to_fight_no_attack_is_armed():
    fight = Fight(hero("Vet", "veteran"), hero("Ann", "kingpin"))
    assert kept_attacks.usual_plan(fight.state, fight["Vet"]).kind == "simple"


def test_four_people_are_healed_one_number_each(fight):
    fight.do(direct_damage.deal_damage, fight.ids(*MOB[:4]), "lethal", [10])
    fight.do(healing.heal_by, fight.ids(*MOB[:4]), [7, 9, 8, 6])
    assert lost(fight, *MOB[:4]) == [3, 1, 2, 4]


def test_hitting_someone_else_at_the_damage_step_is_remembered(fight):
    enter(fight, "9")
    fight.do(damage_rolls.place, fight.ids("Goon 7"), 0)
    enter(fight, "14")
    assert usual_targets(fight.state, fight.group("Vet")) == (fight.id("Goon 7"),)


def test_an_award_die_waits_for_its_face_on_a_resistance_that_the_table_rolled(fight):
    enter(fight, "vs 3", at=["Vet"], by="Boss", faces=[9, 2])
    fight.choose(OptionId.AWARD_DIE, "Vet", faces=[])
    assert [(die.sides, die.resisting) for die in waiting.top(fight.state).due] == [(12, True)]


def test_a_mixed_line_of_damage_says_whose_the_app_rolled_and_a_decimal_is_refused(fight):
    enter(fight, "9x3")
    with pytest.raises(Refusal, match="whole number"):
        enter(fight, "7.5")
    enter(fight, "14 d6 5", faces=[2])
    assert [line.app for line in fight.history.log.lines if line.app] == ["for Goon 2"]


def test_luck_on_a_typed_roll_waits_for_its_own_die(fight):
    fight.add(hero("Brat", "punk"))
    choose(fight, "3", OptionId.LUCK_UP)
    enter(fight, "6")
    assert "Vet: 3 at Challenging: 70%, orange" in fight.log


def test_moving_someone_keeps_everyone_elses_typed_damage_and_asks_only_for_theirs(fight):
    enter(fight, "9", Plan(damage="explosive"))
    choose(fight, "20 5 1 7 2 3", OptionId.PLACE, "Goon 6")
    enter(fight, "33")
    assert lost(fight, *MOB[:6]) == [20, 5, 1, 7, 2, 33]


def test_a_dead_characters_award_die_is_marked_and_can_still_be_spent(fight):
    fight.do(members.drop, fight.ids("Ann"))
    fight.do(rolling.open_roll, fight.id("Vet"), Plan(), faces=[2, 2])
    own, anns = (each for each in fight.options() if each.id == OptionId.AWARD_DIE)
    assert (own.terms, anns.terms, anns.barred) == ("", "its holder is dead", False)
    fight.do(anns.call, faces=[9])
    assert (waiting.top(fight.state).dice[-1].face, fight["Ann"].stats.character.awards) == (9, ())


def test_the_buttons_keep_their_order_once_typed_damage_is_put_in_place():
    fight = Fight(hero("Juno", "martial-artist"), npc("Boss", hp=90, sp=9)).start(Juno=9, Boss=2)
    enter(fight, "6", by="Juno")
    staged = the_line.foresee(fight.game, fight.state, "12", None).state
    while_typed = [each.id for each in the_line.options(fight.state, staged, ())]
    fight.do(the_line.stage, "12", None)
    pair = (OptionId.DODGE, OptionId.EXPERT_STRIKING)
    before, after = ([each for each in ids if each in pair] for ids in (while_typed, [o.id for o in fight.options()]))
    assert before == after and set(before) == set(pair)


def test_two_prices_for_one_answer_do_not_read_as_a_fraction():
    fight = Fight(hero("Juno", "martial-artist"), hero("Ann", "kingpin"))
    hit(fight, "Juno, Ann", 12)
    assert fight.option(OptionId.REDUCE).terms == "1 or 2 SP"


def test_a_fumble_never_promises_no_harm(fight):
    fight.do(the_line.stage, "2 1 f8", declared(fight, Plan(cover="difficult")))
    verdict = card_of(fight.state, waiting.top(fight.state)).verdict
    assert "FUMBLE" in verdict and "no harm" not in verdict


def test_an_award_die_that_comes_too_late_says_the_way_back(fight):
    enter(fight, "2")
    with pytest.raises(Refusal, match=r"Vet’s roll is confirmed\. Undo it"):
        fight.do(spending_awards.spend_award, fight.id("Vet"), 12)


def test_a_formula_once_rolled_stands_though_the_answer_chosen_with_it_is_refused():
    fight = Fight(hero("Vet", "kingpin"), npc("Boss", hp=90, sp=10)).start(Vet=9, Boss=2)
    enter(fight, "6")
    choose(fight, "1d8", OptionId.REDUCE, faces=[2])  # which reducing to 3 would not help
    assert [hit.amount for hit in waiting.top(fight.state).hits] == [2] and "would save nothing" in fight.log[-1]
