import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.d100_horror import actions
from gorefest_desktop.games.d100_horror.chases import runners, running, track
from gorefest_desktop.games.d100_horror.game import GAME
from gorefest_desktop.games.d100_horror.rules import harm, sanity, symptoms
from gorefest_desktop.games.d100_horror.rules.check import Check
from gorefest_desktop.games.d100_horror.rules.people import characteristics
from gorefest_desktop.games.d100_horror.state import Node, Obstacle, Runner, Stats, Vehicle
from gorefest_desktop.games.d100_horror.tables import TABLES
from tests.support.fight import amend, thread_of
from tests.support.other_fight import OtherFight

PASS, FAIL, EXTREME = 50, 51, 10  # against 50
MUD = Obstacle("hazard", "Mud", "CON")
GATE = Obstacle("barrier", "Gate", "CON", hp=15, max_hp=15)


def person(name, dex=50, san=50, mov=8, **more):
    scores = characteristics(50, 50, 50, dex, 50, 50, 50, 50)
    return Member("", name, Stats(12, 12, san, 99, mov, scores, (Rating("Drive Auto", 80),), **more))


def table(ghoul_mov=8, **ann):
    return OtherFight(GAME, person("Ann", 70, **ann), Troop("Ghoul", (person("Ghoul", 40, mov=ghoul_mov),)))


def see(f, losses, *faces):
    f.do(sanity.call_for_rolls, f.ids("Ann"), losses)
    f.do(actions.settle_all, faces=faces)
    return f.stats("Ann")


def chased(obstacle=None, speeds=(PASS, PASS), driving=False, **how):
    """Ann flees from the third node, with any obstacle just ahead."""
    f = table(**how)
    f.do(track.set_node, 2, Node("", obstacle))
    f.do(runners.join, {f.id("Ann"): Runner(True, 2, driving), f.id("Ghoul"): Runner(False, 0)})
    f.do(actions.settle_all, faces=speeds)
    return f


def runner(f, name="Ann"):
    return f.state.own.chase.runners[f.id(name)]


def test_turns_go_by_dex_and_a_mixed_group_splits():
    f = OtherFight(GAME, person("Ann", 60), Troop("Pair", (person("Quick", 80), person("Slow", 30)))).start()
    assert [f.now[1], f.next()[1], f.next()[1]] == ["Quick", "Ann", "Slow"]
    f.do(members.edit_member, replace(f["Ann"], stats=person("Ann", 90).stats))
    assert f.next() == (2, "Ann")
    f.do(initiative.set_count, f.state.scene.order.current, 140)
    assert [f.next() for _ in range(3)][-1] == (3, "Ann")
    assert f.counts("Ann") == [140]


def test_the_six_tiers():
    tiers = "Minor 1d3, Moderate 1d6, Severe 1d10, Deadly 2d10, Terminal 4d10, Splat 8d10"
    assert ", ".join(f"{tier.name} {tier.dice}" for tier in TABLES.tiers) == tiers


def test_at_zero_a_character_is_out_and_an_npc_dead():
    f = table()
    f.do(harm.damage, f.ids("Ann", "Ghoul"), [20])
    assert (f["Ann"].status, f["Ghoul"].status) == ("knocked-out", "dead")
    f.do(harm.heal, f.ids("Ann"), [99])
    assert (f["Ann"].status, f.stats("Ann").hp) == ("standing", 12)


@pytest.mark.parametrize(("con", "hp"), [(EXTREME, 8), (EXTREME + 1, 3)])
def test_only_an_extreme_con_roll_halves_poison(con, hp):
    f = table()
    f.do(harm.threaten, f.ids("Ann"), "1d10", poison=True)
    f.do(actions.settle_all, faces=[con, 9])
    assert f.stats("Ann").hp == hp


def test_drowning():
    f = table().start()
    f.do(harm.choke, f.ids("Ann"), "1d6", exerting=True)
    for face, hp in ((25, 12), (26, 12), (6, 6), (6, 0)):  # a Hard success, a mere success, then damage
        f.do(actions.settle_all, faces=[face])
        assert f.stats("Ann").hp == hp
        f.next()
        f.next()
    assert (f["Ann"].status, waiting.in_order(f.state)) == ("dead", ())


@pytest.mark.parametrize(
    ("faces", "san", "control"), [([PASS], 49, True), ([FAIL, 4], 46, False), ([100, FAIL], 44, False)]
)
def test_sanity_loss(faces, san, control):
    f = table()
    assert see(f, "1/1d6", *faces).san == san
    assert ("Ann loses self-control for a moment" not in f.log) == control


def test_five_at_once_is_temporary_insanity_only_if_understood():
    assert see(table(), "0/5", FAIL, FAIL).mind.hours == 0
    f = table().start()
    mind = see(f, "0/5", FAIL, PASS, 7, 2).mind
    assert (mind.hours, mind.bout, mind.indefinite) == (7, 2, False)
    for _ in range(4):
        f.next()
    assert f.log.count("Ann’s bout of madness ends") == 1
    f.do(sanity.pass_hour)
    assert f.stats("Ann").mind.hours == 6


def test_a_fifth_of_the_days_starting_sanity_is_indefinite():
    f = table()
    for _ in range(3):
        assert not see(f, "3/3", 2).mind.indefinite  # 9 is over a fifth of the 41 left, but not of 50
    assert see(f, "1/1", 2, 4).mind.indefinite
    f = table()
    see(f, "4/4", 2)
    see(f, "4/4", 2)
    f.do(sanity.new_day)
    assert not see(f, "4/4", 2).mind.indefinite


def test_zero_is_permanent():
    f = table(san=3)
    see(f, "3/3", 2)
    assert GAME.badges(f["Ann"]) == ("permanently insane",)
    with pytest.raises(RuleRefusal):
        f.do(sanity.regain, f.ids("Ann"), [5])


@pytest.mark.parametrize("losses", ["", "1d6", "1/2/3", "1/", "x/1d6", "1/900d900"])
def test_a_bad_loss_is_refused(losses):
    f = table()
    with pytest.raises(Refusal):
        f.do(sanity.call_for_rolls, f.ids("Ann"), losses)


@pytest.mark.parametrize(
    ("speeds", "ann", "ghoul"),
    [((PASS, PASS), 1, 2), ((EXTREME, PASS), 1, 1), ((PASS, FAIL), 1, 1), ((FAIL, EXTREME), 1, 4)],
)
def test_movement_actions_are_one_plus_the_lead_over_the_slowest(speeds, ann, ghoul):
    f = chased(speeds=speeds, ghoul_mov=9)
    assert (runner(f).left, runner(f, "Ghoul").left, f.now) == (ann, ghoul, (1, "Ann"))


def test_faster_quarry_escapes():
    f = chased(speeds=(EXTREME, PASS))
    assert (f["Ann"].status, f.state.own.chase.runners) == ("fled", {})
    f.do(scenes.end_scene)
    assert f["Ann"].status == "standing"


def test_a_node_costs_one_action_and_the_track_grows():
    f = chased()
    f.do(runners.place, f.id("Ann"), 7)
    f.do(running.advance, f.id("Ann"), faces=[])
    assert (runner(f).node, runner(f).left, len(f.state.own.chase.nodes)) == (8, 0, 9)
    with pytest.raises(RuleRefusal, match="0 movement actions left"):
        f.do(running.advance, f.id("Ann"))


def test_a_failed_hazard_costs_1d3_actions_into_later_rounds():
    f = chased(replace(MUD, damage="1d6"))
    f.do(running.advance, f.id("Ann"), faces=[FAIL])
    f.do(actions.settle_all, faces=[2, 5])
    assert (runner(f).node, f.stats("Ann").hp) == (3, 7)
    for left in (-1, 0, 1):
        f.next()
        f.next()
        assert runner(f).left == left


def test_caution_buys_at_most_two_bonus_dice():
    f = chased(MUD, ghoul_mov=11)
    f.do(runners.place, f.id("Ghoul"), 2)
    with pytest.raises(Refusal, match="from 0 to 2"):
        f.do(running.advance, f.id("Ghoul"), 3)
    f.do(running.advance, f.id("Ghoul"), 2, faces=[93, 8, 2])
    assert (runner(f, "Ghoul").node, runner(f, "Ghoul").left, waiting.in_order(f.state)) == (3, 1, ())


@pytest.mark.parametrize(("face", "node"), [(PASS, 3), (FAIL, 2)])
def test_a_barrier_stops_whoever_fails(face, node):
    f = chased(GATE)
    f.do(running.advance, f.id("Ann"), faces=[face])
    assert runner(f).node == node


@pytest.mark.parametrize(("faces", "gate", "car", "node"), [([5, 5, 5], 0, 23, 3), ([5, 5, 4], 1, 30, 2)])
def test_ramming_rolls_a_d10_per_build_and_costs_half_the_barrier(faces, gate, car, node):
    f = chased(GATE, (75, PASS), driving=True, ghoul_mov=12, vehicle=Vehicle("Car", 12, 3, 30, 30))
    assert runners.mov(f.state, f.id("Ann")) == 12  # 75 passes Drive Auto, and would have failed CON
    f.do(running.batter, f.id("Ann"))
    f.do(actions.settle, faces=faces)
    assert (f.state.own.chase.nodes[2].obstacle.hp, f.stats("Ann").vehicle.hp, runner(f).node) == (gate, car, node)


def test_one_attack_a_round_in_a_chase():
    f = chased()
    attack = (actions.attack, f.id("Ann"), f.id("Ghoul"), Check("Firearms", 50), "1d10")
    f.do(*attack, faces=[FAIL])
    with pytest.raises(RuleRefusal, match="one attack"):
        f.do(*attack)


def test_editing_the_track_keeps_runners_in_their_places():
    f = chased(GATE)
    f.do(track.insert_node, 0)
    assert (runner(f).node, runner(f, "Ghoul").node, running.obstacle_ahead(f.state, f.id("Ann"))) == (3, 0, GATE)
    f.do(track.remove_node, 0)
    assert (runner(f).node, runner(f, "Ghoul").node) == (2, 0)


def test_the_chase_ends_with_either_side_and_leaves_its_track():
    f = chased(GATE)
    f.do(members.remove_from_fight, f.group("Ghoul"))
    assert (f.state.own.chase.runners, f.state.own.chase.nodes[2].obstacle) == ({}, GATE)


def test_a_chase_begun_mid_round_lets_the_quarry_run_first():
    f = table().start()
    assert f.next() == (1, "Ghoul")
    f.do(runners.join, {f.id("Ann"): Runner(True, 2), f.id("Ghoul"): Runner(False, 0)})
    f.do(actions.settle_all, faces=(PASS, PASS))
    assert (f.now, runner(f).left, runner(f, "Ghoul").left) == ((2, "Ann"), 1, 1)


@pytest.mark.parametrize("name", ["Ann", "Ghoul"])
@pytest.mark.parametrize(
    "fell",
    [
        lambda move, ids: harm.damage(move, ids, [12]),
        lambda move, ids: (harm.threaten(move, ids, "12"), actions.settle(move)),
        lambda move, ids: members.set_status(move, ids, "surrendered"),
        lambda move, ids: symptoms.toggle(move, ids, "Paralysis"),
    ],
)
def test_a_chase_ends_with_its_only_quarry_or_pursuer(name, fell):
    f = chased()
    f.do(fell, f.ids(name))
    assert (f.state.own.chase.runners, f.log[-1]) == ({}, "The chase is over")


def test_one_driver_attacks_another_s_vehicle_with_drive_auto():
    car = Vehicle("Car", 12, 5, 50, 50)
    f = OtherFight(GAME, person("Ann", 70, vehicle=car), Troop("Ghoul", (person("Ghoul", 40, vehicle=car),)))
    f.do(runners.join, {f.id("Ann"): Runner(False, 1, True), f.id("Ghoul"): Runner(True, 1, True)})
    f.do(actions.settle_all, faces=(PASS, PASS))
    (ram,) = runners.attacks_of(f.state, f["Ann"])
    assert (ram.chance, ram.damage) == (80, "5d10")
    f.do(actions.attack, f.id("Ann"), f.id("Ghoul"), Check(ram.name, ram.chance), ram.damage, faces=[80])
    f.do(actions.settle, line="30")
    assert (f.stats("Ghoul").vehicle.hp, f.stats("Ghoul").hp) == (20, 12)


def test_healing_does_not_wake_the_drugged_and_an_antidote_does_not_raise_the_fallen():
    f = table()
    f.do(symptoms.toggle, f.ids("Ann"), "Unconsciousness")
    f.do(harm.heal, f.ids("Ann"), [1])
    assert f["Ann"].status == "knocked-out"
    f.do(harm.damage, f.ids("Ann"), [12])
    f.do(symptoms.cure, f.ids("Ann"))
    assert (f["Ann"].status, f.stats("Ann").symptoms) == ("knocked-out", ())


def test_taking_back_the_quarrys_fall_lets_the_chase_go_on():
    f = chased()
    chase = f.state.own.chase
    f.do(harm.damage, f.ids("Ann"), [12])
    amend(f, thread_of(f, "Ann loses 12"))
    assert (f.state.own.chase, f.log[-1]) == (chase, "The chase goes on")


def test_the_dead_do_not_run():
    f = table()
    f.add(person("Bob"))
    f.do(runners.join, {f.id("Ann"): Runner(True, 2), f.id("Bob"): Runner(True, 2), f.id("Ghoul"): Runner(False, 0)})
    f.do(actions.settle_all, faces=[PASS] * 3)
    f.do(lambda move: move.set_status(f.id("Bob"), "dead"))
    with pytest.raises(RuleRefusal, match="no state to act"):
        f.do(running.advance, f.id("Bob"))


def test_a_quarry_who_falls_before_the_off_does_not_get_away():
    f = table()
    f.add(person("Bob", mov=12))
    f.do(runners.join, {f.id("Ann"): Runner(True, 2), f.id("Bob"): Runner(True, 2), f.id("Ghoul"): Runner(False, 0)})
    f.do(members.drop, f.ids("Bob"))
    f.do(actions.settle_all, faces=[PASS] * 3)
    assert f["Bob"].status == "knocked-out"
