"""What a choice would set off that its label does not say: a form ending, a death, or a lost escape."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.move import Rules
from gorefest_desktop.campaign.options import preview
from gorefest_desktop.campaign.peril import mortal_danger
from gorefest_desktop.dice.source import LoadedDice
from gorefest_desktop.games.gorefest.core.traits import ability, ghosting_price
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.games.gorefest.model.steps import Bidding, Damage, GameStep, LandHit, OpenRoll, Spend
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.wording import listed


class Consequence(NamedTuple):
    certain: str
    possible: str  # where the dice decide


_FORM_ENDS = Consequence("ends the form", "may end the form")
_BODY_DIES = Consequence("kills the body", "may kill the body")
_BOTH_DIE = Consequence("kills body and mind", "may kill body and mind")
_FATAL = Consequence("is fatal", "may be fatal")
_NO_ESCAPE = Consequence("then cannot ghost", "may not ghost after")


def warning(
    rules: Rules[Stats, GameState, GameStep],
    state: State,
    action: Callable[[GoreMove], object],
    able_to_live: Sequence[GoreMember],
) -> str:
    at_stake = [each for each in state.members.values() if each.stats.form is not None or each.stats.astral]
    at_stake += _short_of_an_escape(state)
    outcomes = extremes(rules, state, action) if at_stake or able_to_live else []
    told = next(filter(None, (warning_for(person, outcomes) for person in at_stake)), "")
    if "kill" not in told and any(_could_be_fatal(state, each) for each in (*state.scene.waiting, *state.own.spends)):
        told = mortal_danger(rules, state, action) or told
    return told or _deaths_among(able_to_live, outcomes)


def _deaths_among(people: Sequence[GoreMember], outcomes: Sequence[State]) -> str:
    dead = [[each.name for each in people if after.members[each.id].status == "dead"] for after in outcomes]
    worst = max(dead, key=len, default=[])
    return f"{'kills' if dead[0] == dead[-1] else 'may kill'} {listed(worst)}" if worst else ""


def _short_of_an_escape(state: State) -> list[GoreMember]:
    """Those of the waiting hits' targets whom a bounty could leave without the SP to ghost."""
    step = waiting.top(state)
    if not isinstance(step, Damage):
        return []
    dearest = TABLES.bounties[step.hits[0].kind].negate + step.surcharge
    hit = (state.members[each.target] for each in step.hits)
    return [each for each in hit if can_escape(each) and each.stats.sp - dearest < ghosting_price(each.stats)]


def can_escape(person: GoreMember) -> bool:
    """Said of NPCs only, and of none with a form or an astral life to lose by their SP."""
    stats = person.stats
    if not stats.sp or stats.character or stats.astral or stats.form is not None:
        return False
    return ability(stats, "ghosting") is not None and stats.sp >= ghosting_price(stats)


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
    if before.stats.form is not None and after.stats.form is None:
        return _FORM_ENDS
    stranded = after.stats.sp < before.stats.sp and after.status == "standing" and not can_escape(after)
    return _NO_ESCAPE if stranded and can_escape(before) else None
