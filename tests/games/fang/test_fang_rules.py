"""Fang's rules, with every worked example of its text."""

import pytest

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.fang.game import GAME
from gorefest_desktop.games.fang.rules import actions, harm, reading, rounds
from gorefest_desktop.games.fang.rules.tasks import task_menu
from gorefest_desktop.games.fang.state import Plan, Stats, Weapon
from tests.support.other_fight import OtherFight, foes, ratings

SWORD = Weapon("Sword", "Melee", 4, 3)
GUN = Weapon("Gun", "Firearms", 4, 3)


def person(name, hp=30, **stats):
    return Member("", name, Stats(hp, hp, **stats))


def duel(**hero):
    """Hero (Melee 5d) acts before Brute (Melee 5d, Dodge 3d, Strength 2d)."""
    fencer = {"dexterity": 3, "skills": ratings(Melee=2)}
    fight = OtherFight(GAME, person("Hero", **fencer | hero), foes(person("Brute", **fencer)))
    return fight.start(Hero=15, Brute=7)


def called(numbers):
    """Each is a total, or a list of faces."""
    return " ".join(map(str, numbers))


def attack(fight, *faces, weapon=SWORD, against="Dodge", by="Hero", at="Brute"):
    plan = Plan("attack", weapon.skill, 0, 6, against, weapon)
    fight.do(actions.roll, fight.id(by), plan, fight.id(at), line=called(faces))
    return verdict(fight)


def verdict(fight):
    return reading.verdict(fight.state, reading.latest(fight.state))


def task(fight, title, *faces, target=""):
    plan = next(plan for name, plan in task_menu(fight.state, fight["Hero"]) if name.startswith(title))
    fight.do(actions.roll, fight.id("Hero"), plan, target and fight.id(target), line=called(faces))
    return verdict(fight)


def sizes(fight):
    latest = reading.latest(fight.state)
    return latest.throw.size, latest.defence and latest.defence.size


def test_a_leveraged_15_beats_a_new_9():
    party = person("Slow", dexterity=2), person("Quick", dexterity=3)
    fight = OtherFight(GAME, *party, foes(person("Wolf"), 3), by_side=True)
    assert [GAME.initiative_hint(fight.state, each) for each in fight.state.in_scene()] == ["", "3d total", "2d total"]
    fight.do(initiative.roll_initiative, faces=[5, 5, 5, 3, 4])
    assert [fight.counts(name) for name in ("Slow", "Quick", "Wolf")] == [[15], [15], [7]]
    fight.do(rounds.toggle_leverage)
    fight.next(), fight.next()
    assert [GAME.initiative_hint(fight.state, each) for each in fight.state.in_scene()] == ["", "keeps 15", "2d total"]
    fight.do(initiative.next_turn, faces=[4, 5])  # only the foes roll
    assert (fight.now, fight.counts("Quick"), fight.counts("Wolf")) == ((2, "Slow"), [15], [9])


def test_leverage_survives_a_corrected_roll_and_ends_once_beaten():
    fight = duel()
    fight.do(rounds.toggle_leverage)
    fight.next(), fight.next()
    fight.start(Brute=16)
    assert (fight.now, fight.counts("Hero")) == ((2, "Brute"), [15])
    fight.next()
    fight.do(initiative.next_turn, faces=[2, 2, 2, 3, 3, 3])
    assert (fight.counts("Hero"), fight.counts("Brute")) == ([6], [9])


def test_a_latecomer_takes_its_sides_count():
    fight = OtherFight(GAME, person("Hero"), foes(person("Brute")), by_side=True).start(Hero=12, Brute=8)
    fight.do(members.enlist, foes(person("Late")), faces=[])
    assert fight.counts("Late") == [8]


def test_only_the_winner_holds_and_may_then_cut_in():
    fight = duel()
    fight.do(rounds.hold, fight.id("Hero"))
    assert fight.now == (1, "Brute")
    with pytest.raises(RuleRefusal, match="won the initiative"):
        fight.do(rounds.hold, fight.id("Brute"))
    fight.do(rounds.release, fight.id("Hero"))
    assert (fight.now, fight.next()) == ((1, "Hero"), (1, "Brute"))


def test_melee_5d_acts_again_after_everyone_at_4d_then_3d_down_to_1d():
    fight = duel()
    fight.do(rounds.declare, fight.id("Hero"), "multiple-actions")
    attack(fight, 10, 20, against="Melee")
    assert (sizes(fight), fight.next()) == ((5, 5), (1, "Brute"))
    for size in (4, 3, 2, 1):
        assert fight.next() == (1, "Hero")
        attack(fight, 10, 20, against="Melee")
        assert sizes(fight) == (size, size)  # the parry loses the dice too
    assert fight.next()[0] == 2
    assert fight["Hero"].stats.now.stance == ""


def test_a_critical_fumble_ends_multiple_actions():
    fight = duel()
    fight.do(rounds.declare, fight.id("Hero"), "multiple-actions")
    attack(fight, [1, 2, 2, 2, 2, 6], 20)
    assert fight.counts("Hero") == [15]


def test_a_declaration_comes_before_acting():
    fight = duel()
    fight.next()
    with pytest.raises(RuleRefusal, match="before Hero acts"):
        fight.do(rounds.declare, fight.id("Hero"), "multiple-actions")


def test_a_full_attack_makes_5d_6d_and_gives_up_everything_else():
    fight = duel()
    fight.do(rounds.declare, fight.id("Hero"), "multiple-actions")
    fight.do(rounds.declare, fight.id("Hero"), "full-attack")
    assert fight.counts("Hero") == [15]
    with pytest.raises(RuleRefusal, match="whole round"):
        task(fight, "Sprint", 20)
    assert (attack(fight, 21, 14, against="Melee"), sizes(fight)) == ("hit", (6, 5))
    fight.do(actions.settle)
    fight.next()
    assert (attack(fight, 6, by="Brute", at="Hero"), sizes(fight)) == ("hit", (5, None))


def test_dexterity_3d_and_dodge_2d_full_dodge_with_6d_for_25():
    fight = duel(skills=ratings(Dodge=2))
    fight.do(actions.full_dodge, fight.id("Hero"), faces=[6, 3, 4, 3, 4, 3, 2])
    assert GAME.badges(fight["Hero"]) == ("Full Dodge 25",)
    with pytest.raises(RuleRefusal):
        attack(fight, 20, 5)
    assert [attack(fight, total, weapon=GUN, by="Brute", at="Hero") for total in (25, 26)] == ["miss", "hit"]


def test_a_cinema_point_turns_27_into_32_and_move_7_sprints_21():
    fight = duel(dexterity=4, skills=ratings(Running=3), move=7, cinema_points=1)
    fight.do(actions.roll, fight.id("Hero"), Plan(skill="Running", difficulty=31, purpose="sprint"), line="27")
    assert (sizes(fight), verdict(fight)) == ((7, None), "failure")
    fight.do(actions.spend_cinema_point, faces=[5])
    assert (reading.latest(fight.state).throw.total, verdict(fight)) == (32, "success")
    with pytest.raises(Refusal, match="0 Cinema Points"):
        fight.do(actions.spend_cinema_point)
    fight.do(actions.settle)
    assert fight.log[-1] == "Hero sprints 21 squares a round"


@pytest.mark.parametrize(
    ("pace", "due", "needs"), [("sprint", [1, 2, 3, 4], [21, 31, 31]), ("jog", [2, 4], [11, 21, 31])]
)
def test_a_runner_is_due_stamina_checks(pace, due, needs):
    fight = duel()
    fight.do(actions.set_pace, fight.id("Hero"), pace)
    warned = []
    for ended in range(1, 5):
        before = len(fight.log)
        fight.next(), fight.next()
        warned += [ended for line in fight.log[before:] if "Stamina" in line]
    assert warned == due
    assert [plan.difficulty for name, plan in task_menu(fight.state, fight["Hero"]) if "Keep" in name] == needs
    task(fight, "Keep up", 10)
    fight.do(actions.settle)
    assert fight["Hero"].stats.now.pace == "walk"


@pytest.mark.parametrize(
    ("total", "weapon", "against", "expected"),
    [
        (10, SWORD, "Dodge", "miss"),
        (21, SWORD, "Dodge", "hit"),
        (22, SWORD, "Dodge", "execution"),
        (22, SWORD, "Grapple", "execution"),
        (22, SWORD, "Melee", "hit"),
        (40, GUN, "Dodge", "hit"),
    ],
)
def test_ties_go_to_the_defender_and_twelve_more_executes_up_close(total, weapon, against, expected):
    assert attack(duel(), total, 10, weapon=weapon, against=against) == expected


def test_the_defenders_cinema_point_can_undo_a_hit():
    fight = duel(cinema_points=1)
    assert attack(fight, 14, 12, by="Brute", at="Hero") == "hit"
    fight.do(actions.spend_cinema_point, True, faces=[2])
    assert (verdict(fight), waiting.top(fight.state)) == ("miss", None)


def test_losing_a_grapple_over_a_weapon_by_twelve_is_fatal():
    fight = duel()
    assert task(fight, "Grapple over", 7, 19, target="Brute") == "reversal"
    fight.do(actions.settle)
    assert (fight["Hero"].status, fight["Brute"].status) == ("dead", "standing")


def test_sneak_against_search_rolls_a_tie_again():
    fight = duel()
    assert task(fight, "Sneak", 9, 9, target="Brute") == "tie"
    fight.do(actions.settle, line="12 8")
    fight.do(actions.settle)
    assert fight["Hero"].stats.now.sneaking


@pytest.mark.parametrize(
    ("weapon", "total", "left", "unseen"),
    [(SWORD, 10, 29, True), (SWORD, 11, 13, True), (SWORD, 31, 0, False), (GUN, 30, 29, False)],
)
def test_an_attack_from_hiding(weapon, total, left, unseen):
    fight = duel()
    fight.do(actions.set_sneaking, fight.id("Hero"), True)
    attack(fight, total, weapon=weapon)
    fight.do(actions.settle, line="8 vs 7" if left else "")
    assert fight["Brute"].stats.hp == left
    assert not left or fight["Hero"].stats.now.sneaking == unseen


def test_strength_absorbs_with_at_most_six_dice_plus_armour():
    fight = duel(strength=9, armour=2)
    fight.do(harm.deal, fight.ids("Hero"), [20], faces=[2] * 8)
    fight.do(harm.deal, fight.ids("Hero"), [5], faces=[2] * 8)
    assert fight["Hero"].stats.hp == 26


def test_scale_dice_help_the_small_to_hit_and_the_large_to_hurt():
    fight = duel(scale="ground-vehicle")
    attack(fight, 15, 14)
    assert (sizes(fight), reading.damage_dice(fight.state, reading.latest(fight.state))) == ((5, 6), (7, 0))
    fight.do(waiting.drop)
    attack(fight, 15, 14, by="Brute", at="Hero")
    assert (sizes(fight), reading.damage_dice(fight.state, reading.latest(fight.state))) == ((8, 3), (4, 3))


def test_a_fall_is_a_die_per_five_metres():
    fight = duel()
    fight.do(harm.fall, fight.ids("Hero"), [19], faces=[6, 6, 6, 1, 1])
    assert fight["Hero"].stats.hp == 14


def test_fire_grows_by_two_dice_a_round_until_put_out():
    fight = duel(hp=99)
    fight.do(harm.burn, fight.ids("Hero"), faces=[3, 3, 1, 1])
    for dice in (4, 6):
        fight.next(), fight.next()
        fight.do(harm.roll_hazards, faces=[3] * dice + [1, 1])
    assert fight["Hero"].stats.hp == 99 - 4 - 10 - 16
    fight.do(harm.rescue, fight.ids("Hero"))
    fight.next(), fight.next()
    assert fight.state.scene.waiting == ()


def test_failed_stamina_drowns_for_eight_dice_a_round_even_if_nobody_rolls_them():
    fight = duel(hp=99)
    task(fight, "Hold breath", 7)
    fight.do(actions.settle, faces=[2] * 8 + [1, 1])
    fight.next(), fight.next()
    fight.do(initiative.next_turn, faces=[2] * 8 + [1, 1])
    assert fight["Hero"].stats.hp == 99 - 14 - 14


def test_kits_heal_once():
    fight = duel(first_aid_kits=1, emergency_kits=2)
    fight.do(harm.deal, fight.ids("Hero"), [20], False)
    task(fight, "First Aid Kit", 7)
    fight.do(actions.settle, faces=[])
    assert task(fight, "Emergency Kit (2), with First Aid", 10) == "failure"
    task(fight, "Emergency Kit (1), with Medicine", 7)
    fight.do(actions.settle, faces=[4])
    assert fight["Hero"].stats.hp == 15
    with pytest.raises(RuleRefusal, match="no First Aid Kit"):
        task(fight, "First Aid Kit", 7)


def test_an_open_hit_holds_up_the_turn_but_not_a_departure_or_the_scenes_end():
    fight = duel()
    attack(fight, 15, 10)
    with pytest.raises(RuleRefusal, match="still a roll to settle"):
        fight.next()
    fight.do(members.remove_from_fight, fight.group("Brute"))
    fight.do(actions.full_dodge, fight.id("Hero"), override=True)
    fight.do(scenes.end_scene)
    assert (reading.latest(fight.state), fight.state.own.contests, GAME.badges(fight["Hero"])) == (None, {}, ())


def hide(fight, name="Hero"):
    fight.do(actions.set_sneaking, fight.id(name), True)


def test_a_sneak_holds_for_that_round_only_and_leaves_its_action():
    fight = duel()
    task(fight, "Sneak at half", 12, 5, target="Brute")
    fight.do(actions.settle)
    assert (fight.stats("Hero").now.sneaking, rounds.is_finished(fight.state, fight["Hero"])) == (True, False)
    assert (fight.next()[0], fight.stats("Hero").now.sneaking) == (1, True)
    assert (fight.next()[0], fight.stats("Hero").now.sneaking) == (2, False)


def test_a_sneak_before_the_fight_holds_for_its_first_round():
    fight = OtherFight(GAME, person("Hero"), foes(person("Brute")))
    hide(fight)
    assert fight.start(Hero=9, Brute=5).stats("Hero").now.sneaking


def test_nobody_aims_at_the_unseen():
    fight = OtherFight(GAME, person("Hero"), person("Friend"), foes(person("Brute"))).start(Brute=9, Hero=5, Friend=4)
    hide(fight)
    assert [GAME.targets(fight.state, chosen) for chosen in ((), fight.ids("Hero"))] == [[fight.id("Friend")]] * 2
    with pytest.raises(RuleRefusal, match="Hero is unseen"):
        attack(fight, by="Brute", at="Hero")
    hide(fight, "Friend")
    assert (GAME.targets(fight.state, ()), reading.usual_plan(fight.state, fight["Brute"]).skill) == ([], "Search")


def test_sneaking_at_full_move_is_harder():
    fight = duel(move=6)
    task(fight, "Sneak at full Move, 6", 12, 5, target="Brute")
    assert reading.latest(fight.state).throw.size == 3 - 1


@pytest.mark.parametrize(("theirs", "count"), [(7, 10 + 4), (11, 10)])
def test_won_tactics_add_to_one_initiative_even_if_that_is_typed_again(theirs, count):
    fight = OtherFight(GAME, person("Hero"), foes(person("Brute")))
    task(fight, "Tactics", 11, theirs, target="Brute")
    if waiting.top(fight.state):
        fight.do(actions.settle)
    assert fight.start(Hero=3, Brute=9).start(Hero=10, Brute=9).counts("Hero") == [count]
    fight.next()
    assert fight.start(Hero=10, Brute=9).counts("Hero") == [10]


@pytest.mark.parametrize("pace", ["Climb", "Swim"])
def test_climbing_and_swimming_halve_move(pace):
    fight = duel(move=8)
    task(fight, pace, 11)
    fight.do(actions.settle)
    assert fight.log[-1] == f"Hero {pace.lower()}s 4 squares a round"


@pytest.mark.parametrize(("stamina", "status"), [(11, "knocked-out"), (10, "dead")])
def test_emergency_treatment_needs_the_patient_s_stamina_too(stamina, status):
    fight = duel()
    fight.do(harm.lose_hp, fight.id("Brute"), 30)
    task(fight, "Emergency treatment", 11, target="Brute")
    fight.do(actions.settle, line=str(stamina))
    if waiting.top(fight.state):
        fight.do(actions.settle)
    fight.do(harm.deal, fight.ids("Brute"), [2])  # all absorbed
    assert (fight["Brute"].status, fight.stats("Brute").hp) == (status, 0)
    fight.do(members.set_status, fight.ids("Brute"), "dead")
    assert (fight["Brute"].status, fight.stats("Brute").hp) == ("dead", 0)


def test_a_stable_patient_stops_losing_hit_points():
    fight = duel()
    fight.do(harm.burn, fight.ids("Brute"), line="2 vs 2")
    task(fight, "Advanced treatment", 11, target="Brute")
    fight.do(actions.settle, line="11")
    fight.do(actions.settle)
    assert (fight.next()[0], fight.next()[0], waiting.top(fight.state)) == (1, 2, None)


@pytest.mark.parametrize(
    ("plan", "dice"),
    [
        (Plan(skill="Piloting"), 2 + 1),
        (Plan(skill="Gunnery"), 2 + 2),
        (Plan(skill="Law"), 2),
        (Plan(skill="Law", academics=True), 2 + 3),
        (Plan(skill="Academics", academics=True), 2 + 3),
    ],
)
def test_maneuverability_fire_control_and_academics_add_their_dice(plan, dice):
    fight = duel(maneuverability=1, fire_control=2, skills=ratings(Academics=3))
    assert reading.setup(fight.state, fight["Hero"], plan, None).size == dice


def test_a_latecomer_to_a_side_with_nobody_standing_rolls():
    fight = OtherFight(GAME, person("Hero"), foes(person("Brute")), by_side=True).start(Hero=12, Brute=8)
    fight.do(members.drop, fight.ids("Brute"))
    fight.do(members.enlist, foes(person("Bear", dexterity=2)), faces=[3, 4])
    assert fight.counts("Bear") == [7]
