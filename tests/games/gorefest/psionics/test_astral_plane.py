from fractions import Fraction

import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.campaign.sessions.running import toggle_absence
from gorefest_desktop.campaign.staging import cast, scenes
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.dice.line import read_entries
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling, spending_awards
from gorefest_desktop.games.gorefest.characters import game_session
from gorefest_desktop.games.gorefest.core import phases, vitals
from gorefest_desktop.games.gorefest.damage import bounties, damage_rolls, direct_damage, healing
from gorefest_desktop.games.gorefest.encounters import astral_natives
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import Plan, Powers
from gorefest_desktop.games.gorefest.psionics import astral_foes, astral_plane, awareness, both_planes, development
from gorefest_desktop.games.gorefest.psionics.psionic_rules import talent_plan
from gorefest_desktop.games.gorefest.resolution import open_rolls
from gorefest_desktop.games.gorefest.stunts import immediate_action, punks_luck
from tests.support.fight import Fight, hero, npc

MIND = "Ada (astral)"


def table(class_id="expert", psyche=None, sp=10, **sheet):
    fight = Fight(hero("Ada", class_id, hp=9, sp=sp, **sheet), hero("Bo", "veteran"), npc("Goon", sp=3, count=2))
    fight.do(development.set_psyche, fight.id("Ada"), psyche or Psyche(8))
    return fight


def ascended(*args, **kwargs):
    fight = table(*args, **kwargs)
    fight.do(astral_plane.arrive, fight.id("Ada"))
    return fight


def roll_ascent(fight, face, house=None):
    plan = astral_plane.ascent_plan(house or HouseRules(), fight["Ada"].stats.psyche)
    fight.do(rolling.open_roll, fight.id("Ada"), plan, faces=[face])
    fight.do(rolling.close_roll)


def hit(fight, name, amount):
    fight.do(direct_damage.deal_damage, [fight.id(name)], "lethal", [amount])
    if waiting.top(fight.state):
        fight.do(bounties.answer, "take")


def names(fight):
    return [each.name for each in astral_plane.minds(fight.state)]


@pytest.mark.parametrize(
    ("awareness", "face", "free", "sp", "arrives"),
    [
        (0, 7, False, 6, False),
        (0, 8, False, 6, True),
        (1, 3, False, 8, False),
        (1, 4, False, 8, True),
        (0, 8, True, 10, True),
    ],
)
def test_the_ascent_roll_is_paid_win_or_lose(awareness, face, free, sp, arrives):
    fight = table(psyche=Psyche(8, awareness=awareness))
    roll_ascent(fight, face, HouseRules(free_ascent=free))
    assert (fight["Ada"].stats.sp, names(fight)) == (sp, [MIND] * arrives)
    assert fight["Ada"].status == ("helpless" if arrives else "standing")


@pytest.mark.parametrize(("die", "awareness", "ways"), [(6, 0, 0), (8, 0, 1), (12, 0, 5), (4, 1, 1), (10, 1, 7)])
def test_exact_chance_to_ascend(die, awareness, ways):
    fight = table(psyche=Psyche(die, awareness=awareness))
    plan = astral_plane.ascent_plan(HouseRules(), fight["Ada"].stats.psyche)
    assert astral_plane.entry_chance(fight.state, fight["Ada"], plan) == Fraction(ways, die)


def test_nobody_ascends_without_any_sp_or_twice():
    with pytest.raises(Refusal, match="no SP at all"):
        roll_ascent(table(sp=0), 8, HouseRules(free_ascent=True))
    with pytest.raises(Refusal, match="already on the Astral Plane"):
        fight = ascended()
        fight.do(astral_foes.send_up, fight.id("Ada"))


def test_a_body_killed_while_the_roll_is_open_goes_nowhere():
    fight = table()
    fight.do(rolling.open_roll, fight.id("Ada"), astral_plane.ascent_plan(HouseRules(), Psyche(8)), faces=[8])
    hit(fight, "Ada", 9)
    assert (waiting.top(fight.state), names(fight)) == (None, [])


def test_astral_pools_come_from_the_maximums_and_leave_the_body_alone():
    fight = table()
    hit(fight, "Ada", 4)
    roll_ascent(fight, 8)
    assert (fight[MIND].stats.hp, fight[MIND].stats.sp) == (18, 10)
    hit(fight, MIND, 12)
    fight.do(astral_plane.return_to_body, fight.id(MIND))
    assert (fight["Ada"].status, fight["Ada"].stats.hp, fight["Ada"].stats.sp) == ("standing", 5, 6)
    assert astral_plane.plane(fight.state) is None


@pytest.mark.parametrize("class_id", ["expert", "investigator"])
@pytest.mark.parametrize("pool", ["hp", "sp"])
def test_an_empty_astral_pool_kills_the_body(class_id, pool):
    fight = ascended(class_id, on_job=True)
    fight.do(vitals.lose_hp if pool == "hp" else vitals.lose_sp, fight.id(MIND), 18)
    assert (fight["Ada"].status, fight[MIND].status) == ("dead", "dead")
    with pytest.raises(Refusal, match="died"):
        fight.do(astral_plane.return_to_body, fight.id(MIND))


def test_the_body_takes_no_turns_and_its_death_ends_both():
    fight = table().start(Ada=5, Bo=9, Goon=[2, 1])
    fight.do(astral_plane.arrive, fight.id("Ada"))
    assert fight.next() == (1, "Goon")
    hit(fight, "Ada", 9)
    assert fight[MIND].status == "dead"


def test_a_body_brought_back_to_life_can_ascend_again():
    fight = ascended()
    hit(fight, "Ada", 9)
    fight.do(healing.heal, [fight.id("Ada")], None, override=True)
    roll_ascent(fight, 8)
    assert [(each.name, each.status) for each in astral_plane.minds(fight.state)] == [(MIND, "standing")]


@pytest.mark.parametrize(
    "waking",
    [lambda move, ada: healing.heal_by(move, [ada], [1]), lambda move, ada: phases.set_phase(move, "out-of-scene")],
)
def test_an_investigator_knocked_out_below_travels_on(waking):
    fight = ascended("investigator", on_job=True)
    hit(fight, "Ada", 9)
    assert (fight["Ada"].status, fight[MIND].status) == ("knocked-out", "standing")
    fight.do(waking, fight.id("Ada"), override=True)
    assert (fight["Ada"].status, fight["Ada"].stats.hp) == ("helpless", 1)


def test_a_masks_powers_stay_with_the_body():
    fight = table("mask", awards=(10,))
    fight.do(transformation.transform, fight.id("Ada"), Powers(durability=3))
    roll_ascent(fight, 8)
    hit(fight, MIND, 7)
    assert (fight[MIND].stats.hp, fight["Ada"].stats.hp) == (11, 36)
    assert not transformation.is_mask(fight[MIND])


def test_a_contest_of_minds_is_free_and_leaves_the_fight_below_waiting():
    fight = table(psyche=Psyche(12, awareness=2, awareness_dice=2), awards=(10,)).start(Ada=5, Bo=9, Goon=[2, 1])
    fight.do(astral_plane.arrive, fight.id("Ada"))
    fight.do(astral_foes.add_natives, npc("Wraith"))
    fight.do(astral_plane.cut_across)
    fight.start(**{MIND: 3, "Wraith": 7})
    fight.do(rolling.open_roll, fight.id("Wraith"), Plan(resistance="agility"), faces=[9, 2])
    roll = waiting.top(fight.state)
    assert ([die.sides for die in roll.dice], [die.sides for die in roll.resistance]) == ([10], [12])
    assert awareness.holders(fight.state, roll, resisting=True) == [fight["Ada"]]
    assert awareness.holders(fight.state, roll, resisting=False) == []
    with pytest.raises(RuleRefusal, match="Ada needs Psychic Training"):
        fight.do(spending_awards.spend_award, fight.id("Ada"), 10, resisting=True)
    fight.do(rolling.close_roll, faces=[15])
    with pytest.raises(RuleRefusal, match="unanswered damage"):
        fight.do(astral_plane.return_to_body, fight.id(MIND))
    fight.do(bounties.answer, "negate")
    fight.do(immediate_action.cut_in, fight.id(MIND))
    fight.do(rolling.open_roll, fight.id(MIND), Plan(difficulty="easy"), faces=[6])
    fight.do(rolling.close_roll)
    assert (fight[MIND].stats.sp, fight["Ada"].stats.sp, fight["Ada"].stats.psyche.succeeded) == (5, 10, True)
    fight.do(astral_plane.cut_across)
    assert fight.now == (1, "Bo")


def test_returning_on_ones_turn_passes_it_and_the_body_acts_again():
    fight = table().start(Ada=5, Bo=9, Goon=[2, 1])
    fight.do(astral_plane.arrive, fight.id("Ada"))
    fight.do(astral_foes.add_natives, npc("Wraith"))
    fight.do(astral_plane.cut_across)
    fight.start(**{MIND: 8, "Wraith": 7})
    fight.do(astral_plane.return_to_body, fight.id(MIND))
    assert fight.next() == (1, "Ada")
    fight.do(astral_plane.cut_across)
    assert fight.now == (1, "Wraith")


def test_a_shade_enters_free_and_only_watches():
    fight = table(psyche=Psyche(4, "traveler-in-dreams"))
    fight.do(rolling.open_roll, fight.id("Ada"), talent_plan("traveler-in-dreams"), faces=[4])
    fight.do(rolling.close_roll)
    assert (fight["Ada"].status, fight["Ada"].stats.sp) == ("helpless", 10)
    fight.do(astral_foes.add_natives, npc("Wraith"))
    fight.do(astral_plane.cut_across)
    fight.do(initiative.roll_initiative)
    assert [fight.now, fight.next()] == [(1, "Wraith"), (2, "Wraith")]
    with pytest.raises(Refusal, match="can be hurt"):
        hit(fight, "Ada (shade)", 1)
    with pytest.raises(RuleRefusal, match="no state to act"):
        fight.do(rolling.open_roll, fight.id("Ada (shade)"), Plan())
    fight.do(astral_plane.return_to_body, fight.id("Ada (shade)"))
    assert fight["Ada"].status == "standing"


def test_ending_the_planes_scene_sends_everyone_home_and_keeps_only_natives():
    fight = ascended()
    fight.do(astral_foes.send_up, fight.id("Goon 1"))
    fight.do(astral_foes.add_natives, npc("Wraith"))
    fight.do(astral_plane.cut_across)
    fight.do(initiative.roll_initiative)
    fight.do(scenes.end_scene)
    assert {each.status for each in fight.state.members.values()} == {"standing"}
    assert list(fight.state.cast) == fight.ids("Wraith")
    fight.do(cast.bring_on, fight.ids("Wraith"))
    assert not fight["Wraith"].stats.astral


def test_the_scene_below_can_end_under_a_traveller():
    fight = ascended()
    fight.do(astral_foes.send_up, fight.id("Goon 1"))
    fight.do(scenes.end_scene)
    assert (names(fight), fight["Ada"].status) == ([MIND], "helpless")


def test_removal_wakes_the_body_and_deleting_the_body_takes_its_double():
    fight = ascended()
    fight.do(members.remove_from_fight, fight[MIND].group)
    assert fight["Ada"].status == "standing"
    fight.do(astral_plane.arrive, fight.id("Ada"))
    fight.do(members.delete_character, fight.id("Ada"))
    assert names(fight) == []


def test_merged_travellers_return_one_at_a_time():
    fight = ascended()
    for name in ("Goon 1", "Goon 2"):
        fight.do(astral_foes.send_up, fight.id(name))
    fight.do(astral_plane.cut_across)
    fight.do(regrouping.merge_groups, [fight["Goon 1 (astral)"].group, fight["Goon 2 (astral)"].group])
    fight.do(astral_plane.return_to_body, fight.id("Goon 1 (astral)"))
    assert (fight["Goon 1"].status, fight["Goon 2"].status) == ("standing", "helpless")


def test_anyone_sent_into_the_planes_scene_is_a_native():
    fight = ascended()
    fight.do(astral_plane.cut_across)
    fight.do(scenes.send_encounter, Encounter("Mooks", (npc("Mook", skill=(6,)),)))
    stats = fight["Mook"].stats
    assert (stats.astral, stats.psyche.die, stats.sp, fight["Mook"].status) == (True, 6, 1, "standing")


@pytest.mark.parametrize("kind", ["mob", "squad", "boss"])
def test_conjured_foes_are_natives_and_the_focus_stays_below(kind):
    fight = ascended()
    fight.do(astral_natives.conjure, kind)
    natives = astral_plane.minds(fight.state)[1:]
    assert natives and all(each.stats.astral and each.stats.psyche and each.status == "standing" for each in natives)
    assert not fight.state.scene.kind


def test_an_absent_players_traveller_comes_home():
    fight = ascended()
    fight.do(toggle_absence, fight.ids("Ada"))
    assert (astral_plane.minds(fight.state), fight["Ada"].status) == ([], "standing")


def test_a_new_game_session_leaves_a_traveller_on_the_plane():
    fight = ascended()
    fight.do(vitals.lose_sp, fight.id(MIND), 5)
    fight.do(astral_plane.cut_across)
    fight.do(game_session.start_night, {fight.id(name): {} for name in ("Bo", "Ada")})
    assert (names(fight), fight[MIND].stats.sp, fight["Ada"].status) == ([MIND], 10, "helpless")
    fight.do(astral_plane.return_to_body, fight.id(MIND))
    assert fight["Ada"].status == "standing"


@pytest.mark.parametrize(
    ("hp", "sp", "words"), [(18, 10, ""), (6, 10, "6 astral HP"), (18, 4, "4 astral SP"), (7, 5, "")]
)
def test_a_warning_as_either_pool_nears_zero(hp, sp, words):
    fight = ascended()
    double = replace(fight[MIND], stats=replace(fight[MIND].stats, hp=hp, sp=sp))
    assert astral_plane.danger(double, fight["Ada"]) == (words and f"Only {words} left: 0 is death")


def test_nobody_pays_their_last_astral_sp_to_survive_a_hit():
    fight = Fight(hero("Ann", "veteran"))
    fight.do(astral_foes.add_natives, npc("Sow", hp=4, sp=1))
    fight.do(scenes.focus_scene, next(each.id for each in fight.state.scenes.values() if each.kind))
    fight.do(direct_damage.deal_damage, fight.ids("Sow"), "non-lethal", [5])
    if fight.state.scene.waiting:
        fight.accept()
    assert (fight["Sow"].status, fight["Sow"].stats.hp, fight["Sow"].stats.sp) == ("dead", 0, 1)


def test_the_other_side_of_the_cut_gives_a_groups_numbers_and_warns_of_a_blow():
    fight = ascended()
    fight.add(npc("Ma", hp=7, sp=2))
    strengths = [each.strength for each in both_planes.presences(fight.state, fight.state.scene)]
    assert strengths == ["2 of 2 standing", "7/7 HP · 2 SP"]
    fight.do(rolling.open_roll, fight.id("Ma"), Plan(), fight.ids("Ada"), faces=[10, 6])
    assert both_planes.under_attack(fight.state, fight[MIND]) == "The body is under attack from Ma"
    fight.do(rolling.close_roll)
    fight.do(damage_rolls.set_amounts, read_entries("4"))
    assert both_planes.under_attack(fight.state, fight[MIND]).startswith("The body is hit: 4 lethal damage")


def test_the_last_to_leave_a_beaten_plane_closes_it():
    fight = ascended()
    fight.do(astral_foes.add_natives, npc("Wraith"))
    fight.do(astral_plane.cut_across)
    fight.start(**{MIND: 8, "Wraith": 7})
    fight.do(members.set_status, fight.ids("Wraith"), "surrendered")
    fight.do(astral_plane.return_to_body, fight.id(MIND))
    assert astral_plane.plane(fight.state) is None and fight["Ada"].status == "standing"
    assert [line for line in fight.log if "returns" in line or "Nobody" in line] == [
        "Ada returns to the body: 9 HP, 10 SP"
    ]


def test_a_travellers_luck_on_a_natives_roll_waits_for_the_players_die():
    fight = ascended("punk")
    fight.do(astral_foes.add_natives, npc("Wraith", sp=9))
    fight.do(astral_plane.cut_across)
    fight.do(rolling.open_roll, fight.id("Wraith"), Plan(), fight.ids(MIND))
    fight.do(punks_luck.use_luck, fight.id(MIND), -1, faces=[])
    fight.do(open_rolls.roll_due_dice, [4], faces=[])
    assert waiting.top(fight.state).luck == (-40,)


def test_a_foes_double_that_is_out_of_reach_when_the_plane_closes_has_not_got_away():
    fight = ascended()
    fight.do(astral_foes.send_up, fight.id("Goon 1"))
    fight.do(astral_plane.cut_across)
    fight.do(lambda move: move.set_status(vitals.astral_body(move.state, fight.id("Goon 1")).id, "away"))
    fight.do(scenes.end_scene)
    assert fight["Goon 1"].status == "standing" and not any("gets away" in line for line in fight.log)
