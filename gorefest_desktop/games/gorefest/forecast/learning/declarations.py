"""Making the most of a few recorded attacks."""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import mean, pvariance
from typing import TypeVar

from gorefest_desktop.games.gorefest.forecast.fighters.habits import CROWD, Declaration
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Column, Plan
from gorefest_desktop.structs import replace

T = TypeVar("T")

# Strict, since each of a party is asked about several habits, and one of them will look odd by luck alone.
BY_CHANCE = 2.5  # standard errors
_SELDOM = 0.01
_TELLING = 3  # attacks with room, before their counts can be someone's own
_GOLDEN = 0.618034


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
            plans = _shuffled(plans)  # or the most targets would always go with the hardest column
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
    models = iter(_evenly(sorted(alls, key=measure), sum(map(applies, plans))))
    return [replace(each, plan=copy(each.plan, next(models))) if applies(each) else each for each in plans]


def _shuffled(plans: Sequence[Declaration]) -> list[Declaration]:
    """More evenly than chance would."""
    return [plans[index] for index in sorted(range(len(plans)), key=lambda index: index * _GOLDEN % 1)]


def _is_aimed(made: Declaration) -> bool:
    return made.plan.damage != "explosive"


def _has_free_targets(made: Declaration) -> bool:
    return _is_aimed(made) and not (made.plan.name and made.usual_targets)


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
    for applies, measure in ((_is_aimed, _targets), (lambda _: True, _column)):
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


def given_room(declared: Sequence[Declaration], wider: Sequence[Declaration] = ()) -> tuple[Declaration, ...]:
    """An attack on everyone left might have been on more. It takes the count of a like attack on at least as many.

    Working down from the most targets, as Kaplan and Meier do, each count given is one that can be taken in turn.
    The counts come from the `wider` circle, which has had its room, unless enough of their own stand out from it.
    """
    found = list(declared)
    cramped: dict[tuple[int, str], list[int]] = {}
    for index, made in enumerate(declared):
        if _is_cramped(made):
            cramped.setdefault((made.plan.targets, made.plan.name), []).append(index)
    known = [each for each in declared if not _is_cramped(each)]
    for (least, name), indices in sorted(cramped.items(), reverse=True):
        own, theirs = _counts(known, name, least), _counts(wider, name, least)
        seen = _counts([each for each in declared if not _is_cramped(each)], name, 1)
        distinct = not theirs or (len(seen) >= _TELLING and _stands_out(seen, _counts(wider, name, 1)))
        counts = own if own and distinct else theirs
        for index, count in zip(indices, _evenly(counts or [least], len(indices)), strict=True):
            found[index] = replace(found[index], plan=replace(found[index].plan, targets=count))
            known.append(found[index])
    return tuple(found)


def _is_cramped(made: Declaration) -> bool:
    return made.at_a_crowd and made.plan.targets == made.enemies and _has_free_targets(made)


def _counts(among: Sequence[Declaration], name: str, least: int) -> list[int]:
    alike = (each.plan for each in among if each.at_a_crowd and each.plan.name == name)
    return sorted(plan.targets for plan in alike if plan.targets >= least and plan.damage != "explosive")


def _evenly(ranked: Sequence[T], number: int) -> list[T]:
    """So many of them, in the same proportions."""
    return [ranked[(2 * place + 1) * len(ranked) // (2 * number)] for place in range(number)]
