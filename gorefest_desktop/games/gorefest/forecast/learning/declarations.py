"""Making the most of a few recorded attacks."""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import mean, pvariance

from gorefest_desktop.games.gorefest.forecast.fighters.habits import CROWD, Declaration
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Column, Plan
from gorefest_desktop.structs import replace

BY_CHANCE = 2  # standard errors
_SELDOM = 0.05


def hardest_set(plan: Plan) -> Column:
    """Resistance aside."""
    columns = filter(None, (plan.difficulty, plan.range, plan.cover))
    return max(columns, key=COLUMNS.index, default="routine")


def _stands_out(own: Sequence[float], everyones: Sequence[float]) -> bool:
    """Whether luck would seldom draw `own` from `everyones`."""
    if min(own) == max(own) and (everyones.count(own[0]) / len(everyones)) ** len(own) < _SELDOM:
        return True
    return abs(mean(own) - mean(everyones)) > BY_CHANCE * sqrt(pvariance(everyones) / len(own))


def steadied(own: Sequence[Declaration], party: Sequence[Declaration]) -> tuple[Declaration, ...]:
    """Their own weapons, with the whole party's targets and difficulties wherever theirs do not stand out."""
    found: list[Declaration] = []
    for crowd in (False, True):
        theirs, alls = ([each for each in among if each.at_a_crowd == crowd] for among in (own, party))
        if theirs:
            plans = [theirs[index % len(theirs)] for index in range(len(theirs) * max(1, len(alls) // len(theirs)))]
            plans = _blended(plans, theirs, party, lambda _: True, _column, _with_difficulty)
            found += _blended(plans, theirs, alls, _has_free_targets, _targets, _with_targets)
    return tuple(found)


def _blended(
    plans: Sequence[Declaration],
    own: Sequence[Declaration],
    party: Sequence[Declaration],
    applies: Callable[[Declaration], bool],
    measure: Callable[[Plan], int],
    copy: Callable[[Plan, Plan], Plan],
) -> list[Declaration]:
    theirs, alls = ([each.plan for each in among if applies(each)] for among in (own, party))
    if not (theirs and alls) or _stands_out([*map(measure, theirs)], [*map(measure, alls)]):
        return list(plans)
    spread = (alls[index * len(alls) // len(plans)] for index in range(len(plans)))
    return [
        replace(each, plan=copy(each.plan, model)) if applies(each) else each
        for each, model in zip(plans, spread, strict=True)
    ]


def _has_free_targets(made: Declaration) -> bool:
    return made.plan.damage != "explosive" and not (made.plan.name and made.usual_targets)


def _targets(plan: Plan) -> int:
    return plan.targets


def _column(plan: Plan) -> int:
    return COLUMNS.index(hardest_set(plan))


def _with_targets(plan: Plan, model: Plan) -> Plan:
    return replace(plan, targets=model.targets)


def _with_difficulty(plan: Plan, model: Plan) -> Plan:
    return replace(plan, difficulty=model.difficulty, range=model.range, cover=model.cover)


def _are_alike(some: Sequence[Declaration], others: Sequence[Declaration]) -> bool:
    """Whether luck would explain how their targets and difficulties differ."""
    for applies, measure in ((_has_free_targets, _targets), (lambda _: True, _column)):
        fewer, more = sorted(
            ([measure(each.plan) for each in among if applies(each)] for among in (some, others)), key=len
        )
        if fewer and _stands_out(fewer, [*fewer, *more]):
            return False
    return True


def of_one_hand(own: Sequence[Declaration], others: Sequence[Declaration]) -> tuple[Declaration, ...]:
    """One GM plays all the foes, so attacks are kept apart only where they are seen to differ.

    Attacks on a few tell of crowds too, if the GM does not trim the targets to those who are left.
    """
    found = [*own, *others] if _are_alike(own, others) else list(own)
    few, many = ([each for each in found if each.at_a_crowd == crowd] for crowd in (False, True))
    untrimmed = any(_has_free_targets(each) and each.plan.targets > each.enemies for each in few)
    if many and untrimmed and _are_alike(few, many):
        return (*many, *(replace(each, enemies=CROWD) for each in few))
    return tuple(found)


def given_room(declared: Sequence[Declaration], others: Sequence[Declaration]) -> tuple[Declaration, ...]:
    """An attack on everyone left might have been on more. It takes the count of a like attack that had the room."""

    def is_cramped(each: Declaration) -> bool:
        return each.plan.targets == each.enemies and not (each.plan.name and each.usual_targets)

    def roomy(among: Sequence[Declaration], made: Declaration) -> list[int]:
        alike = (each for each in among if each.plan.name == made.plan.name and each.plan.damage != "explosive")
        return [each.plan.targets for each in alike if made.plan.targets <= each.plan.targets < each.enemies]

    found = list(declared)
    for index, made in enumerate(declared):
        if made.at_a_crowd and is_cramped(made) and (counts := roomy(declared, made) or roomy(others, made)):
            found[index] = replace(made, plan=replace(made.plan, targets=counts[index % len(counts)]))
    return tuple(found)
