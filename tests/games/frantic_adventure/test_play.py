import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.frantic_adventure.game import GAME
from gorefest_desktop.games.frantic_adventure.rules import actions, people, turns, wounds
from gorefest_desktop.games.frantic_adventure.rules.ratings import dice_each, needed
from gorefest_desktop.games.frantic_adventure.state import Deed, Knack, Stats
from gorefest_desktop.games.frantic_adventure.tables import find_weapon
from gorefest_desktop.games.house_rules import change_setting
from tests.support.fight import change_stats, set_house
from tests.support.other_fight import OtherFight

PISTOL = "Pistol, aimed"


def fight(*skills, hits=6, **more):
    """Ace has 4 in everything, and the thugs 3."""
    ace = Member("", "Ace", Stats(4, 4, 4, 4, 4, hits, True, skills, **more))
    return OtherFight(GAME, ace, Troop("Thugs", members.numbered(Member("", "Thug", Stats.extra(3)), 4)))


def deed(f, kind, actor="Ace", *targets, **more):
    return Deed(kind, (f.id(actor),), tuple(f.ids(*targets)), **more)


def need(f, kind, actor="Ace", target="Thug 1", **more):
    return needed(f.state, deed(f, kind, actor, **more), f[actor], f[target])


def left(f, name="Ace"):
    return [f.stats(name).left(each) for each in ("hits", "fists", "gats", "guts")]


def wound(f, face, shot=True):
    f.do(wounds.hit, f.ids("Ace"), shot=shot, wounded=True)
    f.do(actions.settle, faces=[face])


@pytest.mark.parametrize(
    ("name", "ranges", "dice", "gats"),
    [
        (PISTOL, (8, 24), 1, 4),
        ("Pistol, blazing away", (4, 12), 3, 2),
        ("Shotgun, one barrel", (6, 18), 3, 3),
        ("Shotgun, both barrels", (6, 18), 6, 3),
        ("Thompson gun", (8, 24), 6, 2),
        ("Rifle", (12, 48), 1, 4),
        ("Rifle, aimed", (12, 48), 1, 5),
    ],
)
def test_weapons(name, ranges, dice, gats):
    f = fight()
    weapon = find_weapon(f.stats("Ace"), name)
    assert (weapon.short, weapon.long) == ranges
    assert (dice_each(f.state, deed(f, "shoot", weapon=name)), need(f, "shoot", weapon=name)) == (dice, gats)


def test_each_hindrance_costs_one_and_five_are_too_many():
    f = fight()
    assert [need(f, "shoot", weapon=PISTOL, hindrances=n) for n in range(4)] == [4, 3, 2, 1]
    with pytest.raises(RuleRefusal, match="out of the question"):
        f.do(actions.act, deed(f, "shoot", "Ace", "Thug 1", weapon=PISTOL, hindrances=5))


@pytest.mark.parametrize(
    ("guts", "status", "ducking"), [(3, "standing", False), (4, "standing", True), (5, "dead", False)]
)
def test_guts_after_a_shot(guts, status, ducking):
    f = fight().start()
    f.do(actions.act, deed(f, "shoot", "Ace", "Thug 1", weapon=PISTOL), faces=[4])
    f.do(actions.settle, faces=[guts])
    assert (f["Thug 1"].status, f.stats("Thug 1").ducking) == (status, ducking)
    f.next()
    assert turns.actions_left(f.state, f["Thug 1"]) == 2 - ducking


def test_dice_are_shared_among_targets_with_second_rolls_last():
    f = fight()
    burst = deed(f, "shoot", "Ace", "Thug 1", "Thug 2", weapon="Pistol, blazing away", modifier=4)
    f.do(actions.act, burst, faces=[6, 6, 5, 4, 3])
    assert [(blow.target, blow.count) for blow in waiting.in_order(f.state)] == [
        (f.id("Thug 1"), 1),
        (f.id("Thug 2"), 1),
    ]


def test_a_five_wounds_even_where_it_would_pass():
    f = OtherFight(GAME, Troop("Ape", (Member("", "Ape", Stats.extra(6)),)))
    f.do(wounds.hit, f.ids("Ape"), shot=True)
    f.do(actions.settle, faces=[5])
    assert f["Ape"].status == "dead"


@pytest.mark.parametrize(
    ("face", "after"),
    [(1, [6, 4, 4, 4]), (2, [5, 3, 4, 4]), (3, [5, 3, 4, 4]), (4, [4, 2, 3, 4]), (5, [4, 2, 3, 4]), (6, [2, 1, 2, 2])],
)
def test_the_wound_table(face, after):
    f = fight()
    wound(f, face)
    assert left(f) == after


@pytest.mark.parametrize(("hits", "status"), [(6, "standing"), (5, "helpless"), (4, "helpless"), (3, "dead")])
def test_a_grave_wound(hits, status):
    f = fight(hits=hits)
    wound(f, 6)
    assert f["Ace"].status == status
    f.do(wounds.heal, f.ids("Ace"))
    assert (f["Ace"].status, left(f)) == ("standing", [hits, 4, 4, 4])


def test_wounds_add_up_and_toughness_softens_the_first_two():
    f = fight("tough")
    for hits in (6, 6, 5, 4):
        wound(f, 2)
        assert left(f)[0] == hits


def test_a_lethal_blow_spares_guts_and_kills_above_the_best_score():
    f = fight()
    wound(f, 2, shot=False)
    assert (left(f), f["Ace"].status) == ([6, 2, 2, 4], "standing")
    wound(f, 3, shot=False)
    assert f["Ace"].status == "dead"
    f = fight()
    f.do(change_setting, GAME.settings[1], True)
    wound(f, 6, shot=False)
    assert left(f) == [2, 1, 2, 4]


@pytest.mark.parametrize(("coin", "status"), [(3, "dead"), (4, "knocked-out")])
def test_a_missed_hero_hits_back_and_half_of_the_fallen_live(coin, status):
    f = fight()
    f.do(actions.act, deed(f, "punch", "Thug 1", "Ace"), faces=[4])
    f.do(actions.settle_all, faces=[4, 6, coin])
    assert f["Thug 1"].status == status
    f.do(actions.act, deed(f, "punch", "Ace", "Thug 2"), faces=[5])
    assert not waiting.in_order(f.state)


def test_three_can_gang_up_and_the_victim_rolls_for_each_hit():
    f = fight()
    thugs = tuple(f.ids("Thug 1", "Thug 2", "Thug 3", "Thug 4"))
    with pytest.raises(RuleRefusal, match="At most 3"):
        f.do(actions.act, Deed("punch", thugs, (f.id("Ace"),)))
    f.do(actions.act, Deed("punch", thugs[:3], (f.id("Ace"),)), faces=[1, 2, 3])
    f.do(actions.settle, faces=[1, 2, 5])
    assert (f["Ace"].status, left(f)) == ("knocked-out", [6, 4, 4, 4])


@pytest.mark.parametrize(
    ("modifier", "face", "shaken", "status"),
    [
        (0, 4, False, "standing"),
        (0, 5, True, "standing"),
        (0, 6, True, "fled"),
        (-2, 4, True, "standing"),
        (-2, 5, True, "fled"),
    ],
)
def test_fear(modifier, face, shaken, status):
    f = fight()
    f.do(actions.act, deed(f, "fear", modifier=modifier), faces=[face])
    assert (f.stats("Ace").shaken, f["Ace"].status, need(f, "punch")) == (shaken, status, 4 - 2 * shaken)


def test_get_a_grip_is_at_minus_two_and_then_needs_a_slap():
    f = fight(shaken=True)
    f.do(actions.act, deed(f, "grip"), faces=[3])
    with pytest.raises(RuleRefusal, match="slap"):
        f.do(actions.act, deed(f, "grip"))
    f.do(people.slap, f.id("Ace"))
    f.do(actions.act, deed(f, "grip"), faces=[2])
    assert not f.stats("Ace").shaken


@pytest.mark.parametrize(
    ("skills", "grave", "how", "faces", "inches"),
    [
        ((), False, {}, [], "4″"),
        ((), False, {"running": True}, [5], "9″"),
        ((), False, {"running": True, "rough": True}, [5], "4.5″"),
        (("fast",), False, {"running": True}, [5], "12″"),
        ((), True, {}, [], "2″"),
    ],
)
def test_movement(skills, grave, how, faces, inches):
    f = fight(*skills, grave=grave)
    f.do(actions.act, deed(f, "move", **how), faces=faces)
    assert f.state.scene.results[-1].figure == inches


def test_driving():
    f = fight("driver", speed=30)
    f.do(actions.act, deed(f, "speed", speed=48), faces=[3, 4])
    assert f.stats("Ace").speed == 37
    with pytest.raises(Refusal, match="0 to 48"):
        f.do(actions.act, deed(f, "speed", speed=49))
    f.do(actions.act, deed(f, "bend", speed=37, safe_speed=24), faces=[5, 6, 3])  # two rolls, at 4 + 2
    assert f.stats("Ace").speed == 37
    f.do(actions.act, deed(f, "bend", speed=30, safe_speed=24), faces=[6, 4])
    assert (f.state.scene.results[-1].figure, f.stats("Ace").speed) == ("Crash", 0)


@pytest.mark.parametrize(
    ("skill", "name", "attribute", "bonus"),
    [
        ("charmer", "Charmer", "smarts", 2),
        ("sleuth", "Sleuth", "smarts", 2),
        ("inventor", "Inventor", "smarts", 2),
        ("knife", "Knife Fighter", "fists", 2),
        ("surprise", "Deadly Surprise", "gats", 2),
        ("burglar", "Cat Burglar", "stunts", 2),
        ("driver", "Ace Driver", "stunts", 2),
        ("daredevil", "Daredevil", "stunts", 1),
        ("champ", "Crowd Pleaser", "fists", 1),
        ("martial", "Martial Artist", "stunts", 1),
        ("hard-head", "Juggler", "stunts", 3),
    ],
)
def test_skills_count_only_when_ticked(skill, name, attribute, bonus):
    f = fight(skill, knacks=(Knack("Juggler", "stunts", 3),))
    assert [need(f, "test", attribute=attribute, skills=each) for each in ((), (name,))] == [4, 4 + bonus]


def test_skills_that_apply_by_themselves():
    f = fight("gunner", "disarming", "terrifying")
    assert (need(f, "shoot", weapon="Thompson gun"), need(f, "shoot", weapon=PISTOL)) == (3, 4)
    assert [need(f, kind, "Thug 1", "Ace", weapon=PISTOL) for kind in ("punch", "shoot", "fear")] == [2, 2, 1]
    f = fight("brawler", drunk=True)
    assert [need(f, kind, weapon=PISTOL) for kind in ("punch", "fear", "shoot")] == [5, 5, 2]


def test_a_whip_needs_no_guts_roll_and_hypnosis_takes_a_turn():
    f = fight("whip", "hypnotist").start()
    f.do(actions.act, deed(f, "shoot", "Ace", "Thug 1", weapon="Whip"), faces=[1])
    f.do(actions.act, deed(f, "hypnotise", "Ace", "Thug 1", "Thug 2"), faces=[3, 2])
    f.next()
    assert [turns.actions_left(f.state, f[name]) for name in ("Thug 1", "Thug 2")] == [0, 2]
    assert GAME.acting_member(f.state).name == "Thug 2"


def test_deadly_surprise_comes_back_with_the_episode_not_the_scene():
    f = fight("surprise")
    how = {"attribute": "fists", "skills": ("Deadly Surprise",)}
    f.do(actions.act, deed(f, "test", **how), faces=[5])
    f.do(scenes.end_scene)
    assert need(f, "test", target="Ace", **how) == 4
    f.do(people.new_episode)
    assert need(f, "test", target="Ace", **how) == 6


def test_rerolls_take_back_the_roll_and_run_out():
    f = fight("lucky", "plucky").start()
    f.do(actions.act, deed(f, "fear"), faces=[6])
    f.do(actions.reroll, f.id("Ace"), "plucky", faces=[1])
    assert (f["Ace"].status, f.stats("Ace").shaken) == ("standing", False)
    wound(f, 6)
    f.do(actions.reroll, f.id("Ace"), "lucky", faces=[4])
    f.do(actions.reroll, f.id("Ace"), "lucky", faces=[2])
    assert (left(f), actions.rerolls(f.state)) == ([5, 3, 4, 4], [])


def test_action_counts():
    f = fight().start()
    assert [turn.note for turn in f.state.scene.order.turns] == ["3 left", "2 each"]
    f.do(actions.act, deed(f, "shoot", "Ace", "Thug 1", weapon="Rifle, aimed"), faces=[6])
    f.do(actions.act, deed(f, "move"))
    with pytest.raises(RuleRefusal, match="0 actions left"):
        f.do(actions.act, deed(f, "move"))
    f.do(change_setting, GAME.settings[0], True)
    f.next()
    assert turns.actions_left(f.state, f["Thug 1"]) == 1


def test_the_director_picks_who_goes_and_extra_turns_lapse():
    f = fight().start()
    f.do(turns.go_next, f.id("Thug 1"))
    assert [f.now, f.next()] == [(1, "Thugs"), (1, "Ace")]
    f.do(turns.go_next, f.id("Ace"))
    assert [f.next() for _ in range(4)] == [(1, "Ace"), (2, "Thugs"), (2, "Ace"), (3, "Thugs")]


def test_interrupt_once_a_scene():
    f = fight().start()
    f.next()
    f.do(turns.interrupt, f.id("Ace"))
    assert [f.now, f.next()] == [(1, "Ace"), (1, "Thugs")]
    with pytest.raises(RuleRefusal, match="had this scene’s Interrupt"):
        f.do(turns.interrupt, f.id("Ace"))
    f.do(scenes.end_scene)
    assert f.stats("Ace").used == ()


@pytest.mark.parametrize("moved_on", [False, True])
def test_a_cut_plays_the_last_turn_over(moved_on):
    f = fight().start()
    f.next()
    f.do(actions.act, deed(f, "shoot", "Thug 1", "Ace", weapon=PISTOL), faces=[1])
    f.do(actions.settle_all, faces=[5, 4])
    if moved_on:
        assert f.next() == (2, "Ace")
    f.do(turns.cut, f.id("Ace"))
    assert (f.now, left(f), turns.actions_left(f.state, f["Thug 1"])) == ((1, "Thugs"), [6, 4, 4, 4], 2)
    f.do(actions.act, deed(f, "move", "Thug 1"))
    with pytest.raises(RuleRefusal, match="had this scene’s Cut"):
        f.do(turns.cut, f.id("Ace"))
    assert f.next() == (2, "Ace")


def test_removing_the_attacker_forgets_the_rolls_they_caused():
    f = fight().start()
    f.do(actions.act, deed(f, "punch", "Thug 1", "Ace"), faces=[6])
    f.do(members.remove_from_fight, f.group("Thugs"))
    assert (waiting.in_order(f.state), actions.rerolls(f.state)) == ((), [])


def test_a_car_accelerates_once_a_turn():
    f = fight().start()
    faster = deed(f, "speed", speed=48)
    f.do(actions.act, faster, line="12")
    with pytest.raises(RuleRefusal, match="one change of speed"):
        f.do(actions.act, faster, line="12")
    assert [f.next(), f.next()][-1] == (2, "Ace")
    f.do(actions.act, faster, line="12")
    assert f.stats("Ace").speed == 24


def test_a_hero_at_no_hits_shows_it_and_dies_of_the_next():
    f = fight(hits=2)
    wound(f, 4)
    assert (f["Ace"].status, GAME.badges(f["Ace"])) == ("standing", ("no HITS left",))
    assert "No HITS left" in f.log[-1]
    wound(f, 2)
    assert (f["Ace"].status, GAME.badges(f["Ace"])) == ("dead", ())


@pytest.mark.parametrize(("rule", "face", "status"), [(False, 4, "standing"), (True, 3, "standing"), (True, 4, "dead")])
def test_by_house_rule_a_wound_roll_above_the_hits_left_kills(rule, face, status):
    f = fight(hits=3)
    f.do(set_house, roll_kills=rule)
    wound(f, face)
    assert f["Ace"].status == status


@pytest.mark.parametrize(("costs", "actions_left"), [(False, 2), (True, 1)])
def test_failing_guts_against_a_blow_knocks_down_until_their_turn(costs, actions_left):
    f = fight().start()
    f.do(set_house, rising_costs=costs)
    f.do(actions.act, deed(f, "punch", "Ace", "Thug 1"), faces=[1])
    f.do(actions.settle, faces=[4])
    assert GAME.badges(f["Thug 1"]) == ("floored",)
    with pytest.raises(RuleRefusal, match="knocked down"):
        f.do(actions.act, deed(f, "move", "Thug 1"))
    f.next()
    assert (GAME.badges(f["Thug 1"]), turns.actions_left(f.state, f["Thug 1"])) == ((), actions_left)


def test_someone_knocked_down_on_their_own_turn_gets_up_to_move():
    f = fight().start()
    f.do(set_house, rising_costs=True)
    f.do(wounds.hit, f.ids("Ace"), shot=False)
    f.do(change_stats, f.id("Ace"), guts=2)
    f.do(actions.settle, faces=[3])
    f.do(actions.act, deed(f, "move"))
    assert (f.log[-2:], turns.actions_left(f.state, f["Ace"])) == (["Ace gets up", "Ace walks 4″"], 1)


def test_only_those_who_panic_can_die_of_fright():
    f = fight()
    f.do(actions.act, deed(f, "fear"), faces=[5])
    with pytest.raises(Refusal, match="has not panicked"):
        f.do(wounds.collapse, f.id("Ace"), fatally=True)


def test_a_reroll_that_could_be_fatal_says_so():
    f = fight("lucky", hits=1)
    wound(f, 1)
    assert GAME.warning(f.state, f.option("re-roll").call) == "may kill Ace"


@pytest.mark.parametrize(
    ("faces", "status", "word"), [([5, 3], "dead", "Dead"), ([5, 4], "knocked-out", "Knocked out")]
)
def test_the_card_of_an_extra_who_falls_agrees_with_their_status(faces, status, word):
    f = fight()
    f.do(wounds.hit, f.ids("Thug 1"), shot=False)
    f.accept(faces=faces)
    assert f["Thug 1"].status == status and f.state.scene.results[0].verdict.startswith(word)


def test_the_log_calls_the_dead_dead_and_says_it_once():
    f = fight()
    start = len(f.log)
    f.do(members.drop, f.ids("Thug 1", "Ace"))
    assert [line.partition(".")[0] for line in f.log[start:]] == ["Thug 1 is dead", "Ace has died"]


def test_one_who_ducks_in_an_interrupt_of_their_turn_loses_an_action_of_that_turn():
    f = fight().start()
    f.next()
    f.do(turns.interrupt, f.id("Ace"))
    for _ in range(3):
        f.do(wounds.hit, f.ids("Thug 1"), shot=True, wounded=False)
        f.do(actions.settle, faces=[4])  # over GUTS 3, and short of a hit
    f.next()
    assert [turns.actions_left(f.state, f[name]) for name in ("Thug 1", "Thug 2")] == [1, 2]
    assert not turns.has_acted(f.state)
    f.next(), f.next()
    assert (f.now, turns.actions_left(f.state, f["Thug 1"])) == ((2, "Thugs"), 2)


def test_the_log_says_when_tough_as_nails_has_lessened_a_wound():
    f = fight("tough", hits=20)
    for _ in range(3):
        wound(f, 2)
    assert ["Tough as Nails" in line for line in f.log if "wound roll" in line] == [True, True, False]
