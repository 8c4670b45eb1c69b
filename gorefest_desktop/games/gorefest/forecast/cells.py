"""Forecasts for cells of the encounter table, each over many troops rolled from the cell."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from gorefest_desktop.campaign.members import add_character
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.encounters.table import party_of, usual_party
from gorefest_desktop.games.gorefest.forecast.assumptions import Assumptions
from gorefest_desktop.games.gorefest.forecast.fights import play_fights
from gorefest_desktop.games.gorefest.forecast.staging import Matchup, stage
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.recipe import TroopKind
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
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


def forecast_cell(
    state: State, kind: TroopKind, count: int | None, assumptions: Assumptions, fights: int, seed: int
) -> Tally:
    """Every fight is against a new troop, since one roll of abilities can decide a fight."""
    party = party_of(usual_party(state))
    dice = RandomDice(seed)
    matchup = Matchup(state, (), assumptions)
    tally = None
    for _ in range(fights):
        start = stage(replace(matchup, troops=(generate_troop(dice, kind, party.size, party.sp, count),)))
        tally = tally or Tally(start)
        tally.add(next(play_fights(start, assumptions, dice)))
    assert tally
    return tally
