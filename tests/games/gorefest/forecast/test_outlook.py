from itertools import pairwise

import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign.cast_records import cast_troop
from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.encounters.meant_for import party_for, set_party
from gorefest_desktop.games.gorefest.forecast.adventures import fights_around
from gorefest_desktop.games.gorefest.forecast.crew import Crew
from gorefest_desktop.games.gorefest.forecast.fights import Fight
from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob, SampleJob, trials_of
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.styles import BOLD
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.notebook.adventures import add_adventure, add_scene
from tests.support.forecast import foes, hero, matchup, played

PAIR = [hero("avenger", 30, 6, "Ada"), hero("avenger", 30, 6, "Bo")]


@pytest.mark.parametrize(
    ("ending", "dead", "verdict"),
    [
        ("win", [0] * 5, "Light"),
        ("win", [1, 1, 0, 0, 0], "Risky"),
        ("win", [1, 1, 1, 2, 2], "Dangerous"),
        ("win", [3] * 5, "Deadly"),
        ("wipe", [0] * 5, "Massacre"),
    ],
)
def test_the_verdict_weighs_deaths_as_well_as_wipes(ending, dead, verdict):
    fights = [Fight(ending, 1, 0, tuple(place < number for place in range(5))) for number in dead]
    assert Tally(tuple("ABCDE")).plus(fights).verdict == verdict


def test_the_sentence_gives_the_range_and_what_it_hangs_on():
    outlook = ForecastJob(matchup(PAIR, foes(18, hp=3)), 40).result()
    careful, _, wild = outlook.styles.values()
    assert careful.toll > wild.toll + 0.3
    assert outlook.sentence().startswith(f"{careful.verdict} if they pick off two at a time; ")
    assert outlook.sentence().endswith(f"{wild.verdict} if they spray six.")
    rout = Tally(careful.names).plus([Fight("undecided", 1, 0, (False, False))])
    learned = replace(outlook, legs={**outlook.legs, "Your table": (rout,)}, likeliest="Your table")
    assert learned.sentence().startswith(f"Stalemate as your table plays; {careful.verdict} if they pick off")
    armed = [replace(each, stats=replace(each.stats, attacks=(Plan("Gun", targets=4),))) for each in PAIR]
    assert "if they hoard their SP" in ForecastJob(matchup(armed, foes(18, hp=3)), 40).result().sentence()


def test_a_foregone_fight_stops_early_unless_told_to_play_in_full():
    hopeless = matchup([hero(hp=1)], foes(20, hp=99))
    outlook = ForecastJob(hopeless, 300).result()
    assert outlook.tally.fights < 200 and outlook.sentence() == "However they play, expect a wipe."
    assert ForecastJob(hopeless, 300, in_full=True).result().tally.fights == 300


def test_the_verdict_is_for_the_characters_that_the_encounter_is_for():
    move = GoreMove(GAME, matchup(PAIR).state, RandomDice(0))
    encounter = save_encounter(move, Encounter("Alley", (foes(8),)))
    both = played(Matchup(move.state, (encounter,)), 40)
    ada, bo = move.state.characters()
    set_party(move, encounter, [bo.id])
    move.put_combatant(replace(move.state.combatant_of(bo.id), absent=True))
    alone = played(Matchup(move.state, (encounter,)), 40)
    assert alone.names == ("Bo",) and alone.wipe > both.wipe + 0.2
    move.set_status(bo.id, "dead")
    assert party_for(move.state, encounter) == [ada]


def test_in_fights_in_a_row_wounds_spending_and_deaths_carry_over():
    one = matchup(PAIR, foes(6))
    three = replace(one, encounters=one.encounters * 3)
    runs = trials_of(three, BOLD, 1).play(range(40))
    assert [run[:1] for run in runs] == trials_of(one, BOLD, 1).play(range(40))
    for run in runs:
        for before, after in pairwise(run):
            assert after.hp_left <= before.hp_left and after.sp_spent >= before.sp_spent
            assert all(map(bool.__le__, before.died, after.died))
            assert before.ending != "wipe" or (after.ending, after.rounds) == ("wipe", 0)
    first, _, last = ForecastJob(three, 40).result().legs["Bold"]
    assert last.wipe > 3 * first.wipe + 0.1


def test_one_of_the_cast_who_dies_in_one_fight_is_not_in_the_next():
    move = GoreMove(GAME, matchup(PAIR).state, RandomDice(0))
    villain = cast.create(move, foes(hp=1, skill=4).members[0])
    encounter = cast.add_to_encounter(move, None, [villain])
    runs = trials_of(Matchup(move.state, (encounter, encounter)), BOLD, 1).play(range(5))
    assert all(first.rounds and not second.rounds for first, second in runs)


def test_losing_a_duel_is_no_wipe_of_an_adventures_party():
    party = [hero(hp=1, name="Ada"), *(hero(hp=999, name=name) for name in ("Bo", "Cy", "Di"))]
    move = GoreMove(GAME, matchup(party).state, RandomDice(0))
    duel, brawl = (save_encounter(move, Encounter("Fight", (each,))) for each in (foes(5, hp=500), foes(hp=1)))
    set_party(move, duel, [move.state.characters()[0].id])
    for fights in ((duel, brawl), (brawl, duel)):
        legs = ForecastJob(Matchup(move.state, fights), 5).result().legs["Bold"]
        assert (legs[-1].wipe, legs[-1].toll) == (0, 0.25) and legs[-1].mean_rounds >= 1
    assert played(Matchup(move.state, (duel,)), 5).wipe == 1


def test_a_dead_villains_scene_is_no_fight_of_the_adventure():
    move = GoreMove(GAME, matchup(PAIR).state, RandomDice(0))
    villain, night = cast.create(move, foes().members[0]), add_adventure(move, "Night")
    cast.kill(move, [villain])
    for title, troop in (("Lair", cast_troop(move.state, villain)), ("Roof", foes()), ("Street", foes())):
        add_scene(move, night, title, troops=[troop])
    fights = fights_around(move.state, move.state.prepared[1])
    assert ForecastJob(Matchup(move.state, fights), 1).result().titles == ("Roof", "Street")


def test_those_who_stay_away_change_nothing_for_those_who_fight():
    move = GoreMove(GAME, matchup([*PAIR, *(hero(name=name) for name in "CDEF")]).state, RandomDice(0))
    encounter = save_encounter(move, Encounter("Fight", (foes(6),)))
    set_party(move, encounter, [each.id for each in move.state.characters()[:2]])
    assert played(Matchup(move.state, (encounter,)), 40) == played(matchup(PAIR, foes(6)), 40)


def test_the_sample_is_one_of_the_forecasts_own_fights():
    fight = matchup(PAIR, foes(9))
    for number, run in enumerate(trials_of(fight, BOLD, 1).play(range(4))):
        (sample,) = SampleJob(fight, number).steps(Crew(0))
        assert sample.run == run
        assert [line.text for line in sample.lines if line.kind == "heading"][-1] in (
            f"Round {run[0].rounds + more}" for more in (0, 1)
        )
        assert ("wiped out" in sample.ending) == (run[0].ending == "wipe")
