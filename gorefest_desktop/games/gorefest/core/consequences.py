"""What a choice would set off that its label does not say: a form ending, or an astral death."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gorefest_desktop.campaign.move import Rules
from gorefest_desktop.campaign.options import preview
from gorefest_desktop.campaign.peril import mortal_danger
from gorefest_desktop.dice.source import LoadedDice
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.games.gorefest.model.steps import Bidding, Damage, GameStep, LandHit, OpenRoll, Spend


class Consequence(NamedTuple):
    certain: str
    possible: str  # where the dice decide


_FORM_ENDS = Consequence("ends the form", "may end the form")
_BODY_DIES = Consequence("kills the body", "may kill the body")
_BOTH_DIE = Consequence("kills body and mind", "may kill body and mind")
_FATAL = Consequence("is fatal", "may be fatal")


def warning(rules: Rules[Stats, GameState, GameStep], state: State, action: Callable[[GoreMove], object]) -> str:
    at_stake = [each for each in state.members.values() if each.stats.form is not None or each.stats.astral]
    outcomes = extremes(rules, state, action) if at_stake else []
    told = next(filter(None, (warning_for(person, outcomes) for person in at_stake)), "")
    if "kill" not in told and any(_could_be_fatal(state, each) for each in (*state.scene.waiting, *state.own.spends)):
        return mortal_danger(rules, state, action) or told
    return told


def _could_be_fatal(state: State, step: GameStep | Spend) -> bool:
    """Cheaply, since most steps cannot."""
    if isinstance(step, Bidding):
        step = step.spend
    if isinstance(step, Spend):  # a cancelled bounty lets the hit through
        return isinstance(step.reversal, LandHit) and state.members[step.member].stats.character is not None
    if isinstance(step, Damage):
        return any(state.members[hit.target].stats.character for hit in step.hits)
    return (
        isinstance(step, OpenRoll)
        and step.plan.kind == "attack"
        and (state.scene.free_for_all or state.combatant_of(step.actor).side == "foe")
    )


def extremes(
    rules: Rules[Stats, GameState, GameStep], state: State, action: Callable[[GoreMove], object]
) -> list[State]:
    """How the action comes out with the highest dice and, if it rolls any, the lowest. Empty if it is refused."""
    high = LoadedDice(high=True)
    outcomes = [preview(rules, state, action, high)]
    if high.rolled:
        outcomes.append(preview(rules, state, action, LoadedDice(high=False)))
    return [each for each in outcomes if each is not None]


def warning_for(person: GoreMember, outcomes: Sequence[State]) -> str:
    found = [_consequence(person, after) for after in outcomes]
    worst = next(filter(None, found), None)
    return "" if worst is None else worst.certain if all(found) else worst.possible


def _consequence(before: GoreMember, state: State) -> Consequence | None:
    after = state.members.get(before.id, before)
    if before.stats.astral and after.status == "dead" != before.status:
        if before.stats.body:
            return _BODY_DIES if before.group in state.scene.combatants else _BOTH_DIE
        return _FATAL if after.stats.hp else None  # dying of wounds is no surprise
    return _FORM_ENDS if before.stats.form is not None and after.stats.form is None else None
