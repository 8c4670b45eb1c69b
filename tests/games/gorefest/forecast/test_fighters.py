from itertools import permutations

import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.actions import kept_attacks, rolling
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.forecast.fighters.habits import Habits, Style
from gorefest_desktop.games.gorefest.forecast.fighters.tactics import Tactics
from gorefest_desktop.games.gorefest.forecast.fights import play_out
from gorefest_desktop.games.gorefest.forecast.staging import stage
from gorefest_desktop.games.gorefest.forecast.styles import BOLD, CAREFUL, OVER_THE_TOP
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.character import Cybernetic
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.resolution import fumbles
from tests.support.forecast import foes, hero, matchup, played, told

KNIFE, UZI, GRENADE = Plan("Knife"), Plan("Uzi", targets=3), Plan("Grenade", damage="explosive", blast="medium")


def count(lines, words):
    return sum(words in line for line in lines)


@pytest.mark.parametrize("seed", range(12))
def test_with_no_habits_a_fight_is_die_for_die_that_of_pressing_enter(seed):
    veteran = hero("veteran", 60, 8, attacks=(UZI,))
    start = stage(matchup([veteran], foes(4, 14, 8, attacks=(KNIFE,)), foes(6, 6, 2, name="Mook")))
    forecast, table = (GoreMove(GAME, start, RandomDice(seed)) for _ in range(2))
    play_out(forecast, Tactics(start, Style("Enter", dict.fromkeys(BOLD.roles, Habits()))))
    initiative.roll_initiative(table)
    while not initiative.beaten_side(table.state):
        if (person := GAME.acting_member(table.state)) and has_condition(person, traits.RELOAD):
            fumbles.reload(table, person.id)
        elif person:
            rolling.open_roll(table, person.id, kept_attacks.usual_plan(table.state, person))
        while waiting.top(table.state):
            GAME.accept(table)
        initiative.next_turn(table)
    assert len(table.lines) > 20
    assert forecast.lines[: len(table.lines)] == table.lines


@pytest.mark.parametrize(
    ("pays", "sp", "expected"), [(None, 2, False), (True, 2, True), (None, 8, True), (False, 8, False)]
)
@pytest.mark.parametrize("spending", [None, "freely"])
def test_npcs_pay_bounties_as_their_switch_says(pays, sp, expected, spending):
    lines = told(matchup([hero("avenger", 99)], foes(6, sp=sp, pays=pays), spending=spending), 3)
    assert bool(count(lines, "SP to reduce") + count(lines, "SP to negate")) == expected


def test_the_order_of_someones_attacks_makes_no_difference():
    twin = replace(UZI, name="Mac-10")
    fights = {
        tuple(told(matchup([hero(hp=40, attacks=order)], foes(20)), 2))
        for order in permutations((KNIFE, UZI, twin, GRENADE))
    }
    assert len(fights) == 1


def test_a_kept_attack_has_its_own_targets_in_every_style():
    def rounds(targets, style):
        return played(
            matchup([hero(hp=999, attacks=(Plan("Gun", targets=targets),))], foes(12, hp=1)), 20, style
        ).mean_rounds

    assert rounds(1, OVER_THE_TOP) > 10 > 4 > rounds(12, CAREFUL)


@pytest.mark.parametrize(("style", "thrown"), [(CAREFUL, 1), (BOLD, 2)])
def test_explosives_are_thrown_as_often_as_the_style_allows_and_then_the_best_other_weapon(style, thrown):
    lines = told(matchup([hero(hp=999, attacks=(KNIFE, GRENADE, UZI))], foes(60)), 1, style)
    assert count(lines, "rolls Grenade") == thrown
    assert count(lines, "rolls Uzi") > 5 > count(lines, "rolls Knife")


def test_psionics_are_used_while_there_are_sp_to_spare():
    firestarter = hero(hp=999, sp=24, attacks=(KNIFE,), psyche=Psyche(12, pyrokinesis=3))
    assert count(told(matchup([firestarter], foes(30), spending="sparingly")), "pays 3 SP for the psionic action") == 2


def test_nanobots_are_used_once_and_a_cybernetic_eye_joins_the_pool():
    person = hero("avenger", 60)
    parts = (Cybernetic("medical-nanobots", 12), Cybernetic("eye", 20))
    person = replace(
        person, stats=replace(person.stats, hp=30, character=replace(person.stats.character, cybernetics=parts))
    )
    lines = told(matchup([person], foes(hp=60, skill=4)))
    assert count(lines, "nanobots, d12") == 1
    assert all("d20=" in line for line in lines if line.startswith("Hero rolls")) and count(lines, "Hero rolls")
