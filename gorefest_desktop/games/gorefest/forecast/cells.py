"""Forecasts for cells of the encounter table, each over many troops rolled from the cell."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.people.members import add_character
from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.encounters.table import party_of, usual_party
from gorefest_desktop.games.gorefest.forecast.assumptions import Assumptions
from gorefest_desktop.games.gorefest.forecast.fights import Cell
from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.recipe import Recipe, TroopKind
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.structs import replace


def campaign_of(characters: Sequence[GoreMember]) -> State:
    move = GoreMove(GAME, GAME.new_campaign("Forecast"), RandomDice(0))
    for person in characters:
        add_character(move, person)
    if not usual_party(move.state):
        raise Refusal("No character in the party is alive.")
    return move.state


def with_party_sp(state: State, party_sp: int) -> State:
    """The party with this many SP in all, shared in proportion to what each has."""
    party = usual_party(state)
    weights = [person.stats.sp for person in party]
    marks = [0, *accumulate(weights if any(weights) else [1] * len(party))]
    move = GoreMove(GAME, state, RandomDice(0))
    for person, (before, after) in zip(party, pairwise(marks), strict=True):
        move.set_stats(
            person.id, replace(move.stats(person.id), sp=party_sp * after // marks[-1] - party_sp * before // marks[-1])
        )
    return move.state


def cell_job(
    state: State, kind: TroopKind, count: int | None, assumptions: Assumptions, fights: int, seed: int
) -> ForecastJob:
    """Every fight is against a new troop, since one roll of abilities can decide a fight."""
    cell = Cell(kind, party_of(usual_party(state)), count)
    return ForecastJob(Matchup(state, (cell.rolled(RandomDice(seed)),), assumptions), fights, seed, True, cell)


def troop_matchup(state: State, troop: Troop[Stats], recipe: Recipe) -> Matchup:
    """For a troop that was generated outside any campaign."""
    move = GoreMove(GAME, state, RandomDice(0))
    encounter = save_encounter(move, Encounter(troop.name, (troop,)))
    move.own = replace(move.own, recipes={encounter.troops[0].id: recipe})
    return Matchup(move.state, (encounter,))
