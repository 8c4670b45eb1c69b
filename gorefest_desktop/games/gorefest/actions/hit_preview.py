"""What Enter would do to each target of the waiting damage, from doing it on a copy."""

from typing import NamedTuple

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.move import Rules
from gorefest_desktop.games.gorefest.core import consequences
from gorefest_desktop.games.gorefest.damage import bounties
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.games.gorefest.model.steps import Answer, Damage, GameStep


class Fate(NamedTuple):
    answer: Answer
    after: GoreMember
    warning: str
    sp_left: tuple[int, int]  # the least and the most, which differ by what Life Draining rolls


def fates(rules: Rules[Stats, GameState, GameStep], state: State) -> dict[str, Fate]:
    """By target. Where dice still play a part, as in Life Draining, the warning says what more may come."""
    step = waiting.expect(state, Damage)
    outcomes = consequences.extremes(rules, state, bounties.answer)
    return {
        hit.target: Fate(
            bounties.usual_answer(state, step, hit),
            outcomes[-1].members[hit.target],
            consequences.warning_for(state.members[hit.target], outcomes),
            (outcomes[0].members[hit.target].stats.sp, outcomes[-1].members[hit.target].stats.sp),
        )
        for hit in step.hits
    }
