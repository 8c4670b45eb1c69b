from contextlib import suppress
from typing import get_args

import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign import initiative
from gorefest_desktop.dice.source import RandomDice, pick
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.core import groups
from gorefest_desktop.games.gorefest.damage import direct_damage
from gorefest_desktop.games.gorefest.encounters import astral_natives
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.forecast.assumptions import MAX_ROUNDS, Assumptions
from gorefest_desktop.games.gorefest.forecast.fighters.tactics import Tactics
from gorefest_desktop.games.gorefest.forecast.fights import Fight, play_out
from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob, trials_of
from gorefest_desktop.games.gorefest.forecast.staging import Matchup, characters_in, left_out, stage
from gorefest_desktop.games.gorefest.forecast.styles import BOLD, Spending
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.character import ClassId
from gorefest_desktop.games.gorefest.model.recipe import TROOP_KINDS
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Ability, Plan, Powers
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.games.gorefest.stunts import immediate_action
from tests.support.fight import set_house, set_state
from tests.support.forecast import foes, hero, matchup, played, told
from tests.support.scripted_dice import ScriptedDice

EVERY_CLASS = [hero(class_id, 14, 12, class_id, on_job=True) for class_id in get_args(ClassId)]


def test_a_seed_repeats_and_the_campaign_is_untouched():
    state = GAME.sample_campaign()
    before = repr(state)
    first, again, other = (ForecastJob(Matchup(state), 6, seed).result() for seed in (1, 1, 2))
    assert first == again != other
    assert repr(state) == before


def test_class_and_npc_abilities_are_played():
    abilities = tuple(map(Ability, ("weak-spot", "life-draining", "multiple-actions")))
    immune = (Ability("damage-immunity", vulnerable="explosive"),)
    said = told(matchup(EVERY_CLASS, foes(1, 40, 12, abilities=abilities), foes(50, name="Mook"), foe_targets=3), 30)
    said += told(matchup(EVERY_CLASS, foes(1, 10, 3, abilities=immune), spending="freely"), 30)
    log = "\n".join(said)
    for sign in (
        "Henshin!",
        "Expert Striking",
        "the bounty is up",
        "Punk’s Luck",
        "Goons",
        "lends",
        "ghosts",
        "to cancel",
        "weak spot",
        "Life Draining",
        "to ignore",
        "to reduce",
        "joins the roll",
        "Fumble",
        "Reload! ends",
        "is knocked out",
        "for an immediate action",
        "to dodge",
    ):
        assert sign in log


def test_told_never_to_spend_nobody_does():
    fight = matchup(EVERY_CLASS, foes(8, sp=9), spending="never")
    assert played(fight, 10).mean_sp_spent == 0
    assert not [line for line in told(fight, 10) if "pays" in line]


@pytest.mark.parametrize("seed", range(40))
def test_the_tactics_never_break_a_rule_from_any_point_of_a_fight(seed):
    dice = RandomDice(seed)
    troops = [generate_troop(dice, pick(dice, TROOP_KINDS), 2, pick(dice, (10, 20, 50))) for _ in range(2)]
    assumptions = Assumptions(
        dice.roll(4), dice.roll(3), pick(dice, COLUMNS[:5]), pick(dice, (None, None, *get_args(Spending)))
    )
    party = [pick(dice, EVERY_CLASS) for _ in range(5)]
    move = GoreMove(GAME, stage(replace(matchup(party, *troops), assumptions=assumptions)), dice)
    set_house(move, attacks_backfire=seed % 2 == 0, reroll_initiative=seed % 3 == 0)
    initiative.roll_initiative(move)
    steps = (
        initiative.next_turn,
        GAME.accept,
        lambda move: rolling.open_roll(move, groups.acting_member(move.state).id, Plan(targets=2)),
        lambda move: immediate_action.cut_in(move, pick(dice, characters_in(move.state)).id),
    )
    for _ in range(seed):
        attempt = GoreMove(GAME, move.state, dice)
        with suppress(Refusal):
            pick(dice, steps)(attempt)
            move = attempt
    outlook = ForecastJob(Matchup(move.state, (), assumptions), 2, seed).result()
    assert [(each.fights, each.undecided) for each in outlook.styles.values()] == [(2, 0)] * 3


def test_damage_waiting_for_an_answer_lands_first():
    move = GoreMove(GAME, stage(matchup([hero(hp=5)], foes(hp=1))), RandomDice(0))
    one, other = move.state.scene.combatants
    initiative.roll_initiative(move, {one: [1], other: [6]})
    direct_damage.deal_damage(move, move.state.combatants[one].members, "lethal", [5])
    tally = played(Matchup(move.state), 20)
    assert (tally.wipe, tally.mean_rounds) == (1, 1)


def test_one_who_falls_on_a_tied_count_still_strikes_back():
    start = stage(matchup([hero(hp=5)], foes(hp=5)))
    tie, attack = [3, 3], [6, 6, 20]
    dice = ScriptedDice([*tie, *attack, *attack])
    move = GoreMove(GAME, start, dice)
    assert play_out(move, Tactics(start, BOLD)) == ("wipe", 1)
    assert {each.status for each in move.state.members.values()} == {"dead"}


@pytest.mark.parametrize("spending", get_args(Spending))
def test_a_fight_on_the_astral_plane_counts_only_those_who_are_there(spending):
    move = GoreMove(GAME, GAME.sample_campaign(), RandomDice(3))
    astral_plane.arrive(move, next(each.id for each in move.state.characters() if each.stats.psyche))
    astral_natives.conjure(move, "boss")
    set_state(move, focus=astral_plane.plane(move.state).id)
    tally = played(Matchup(move.state, (), Assumptions(spending=spending)), 30)
    ((_, dies),) = tally.deaths
    assert dies == tally.wipe > 0


def test_a_fight_that_cannot_end_is_cut_off_and_says_so():
    tough = {"hp": 9999, "powers": Powers(durability=5)}
    outlook = ForecastJob(matchup([hero(**tough)], foes(**tough)), 1).result()
    tally = outlook.tally
    assert (tally.undecided, tally.wipe, tally.mean_rounds) == (1, 0, MAX_ROUNDS)
    assert tally.verdict == "Stalemate"
    assert "undecided" in outlook.figures()[-1]


def test_the_party_walks_in_with_the_assumed_award_dice_and_health():
    hurt = hero(hp=10, sp=6)
    hurt = replace(hurt, stats=replace(hurt.stats, hp=2, sp=1))

    def start(**assumptions):
        people = characters_in(stage(matchup([hurt, hero("punk")], foes(), **assumptions)))
        return people[0].stats.hp, people[0].stats.sp, [each.stats.character.awards for each in people]

    assert start() == (2, 1, [(10, 10), (10, 10, 10, 10)])
    assert start(rested=True, awards=None) == (10, 6, [(), ()])


def test_it_names_what_it_leaves_out():
    assert left_out(stage(Matchup(GAME.sample_campaign()))) == ()
    assert left_out(stage(matchup([hero("investigator")], foes()))) == ("hunches (Hero)",)


def test_the_margin_is_wilsons_interval():
    tally = Tally(("Hero",)).plus([Fight(ending, 1, 0, (False,)) for ending in ["wipe"] * 10 + ["win"] * 90])
    assert tally.interval == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert tally.wipe_text() == "10% ± 8"


def test_a_missing_side_is_refused_by_name():
    with pytest.raises(Refusal, match="No character"):
        stage(replace(matchup([hero()], foes()), state=GAME.new_campaign("Empty")))
    with pytest.raises(Refusal, match="No foe"):
        stage(replace(matchup([hero()]), encounters=()))


@pytest.mark.parametrize("kind", TROOP_KINDS)
def test_a_fight_ends_the_same_whether_or_not_it_is_told(kind):
    for seed in range(3):
        fight = matchup(GAME.sample_campaign().characters(), generate_troop(RandomDice(seed), kind, 5, 54))
        trials = trials_of(fight, BOLD, seed)
        assert trials.play(range(3)) == [trials.tell(number)[0] for number in range(3)]


def test_a_told_fight_says_which_characters_die():
    party = [hero("veteran", 5, 0, name) for name in ("Ann", "Bo")]
    (fight,), lines = trials_of(matchup(party, generate_troop(RandomDice(1), "mob", 5, 54)), BOLD, 1).tell(0)
    said = [line.text for line in lines]
    assert fight.ending == "wipe" and all(said.count(f"{each.name} is dead") == 1 for each in party)
