"""What can be chosen about a hit that is waiting, and the wounds just dealt."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import islice

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, Call, Option, drop_option
from gorefest_desktop.games.strike_rank.rules import actions, points
from gorefest_desktop.games.strike_rank.state import RankMember, RankOption, State, fresh_wounds
from gorefest_desktop.games.strike_rank.tables import TABLES

_MOST_WOUNDS = 4  # the selection says who is meant among more


class OptionId(StrEnum):
    HALVE_WOUND = "luck-halve"
    LUCKY_DAMAGE = "luck-boost"


def all_options(state: State, selection: Sequence[str]) -> Iterator[RankOption]:
    hit = waiting.top(state)
    if hit:
        yield Option(ACCEPT, f"Roll {hit.weapon.harm.title()} damage", Call(actions.roll_damage), hit.attacker)
    fresh = fresh_wounds(state)
    wounded = dict.fromkeys(each for each in (*selection, *reversed(fresh)) if each in fresh)
    yield from (halving(state, state.members[each]) for each in islice(wounded, _MOST_WOUNDS))
    if hit:
        attacker = state.members[hit.attacker]
        luck, spent = attacker.stats.luck, attacker.stats.now.lucky_damage
        able = luck and attacker.status != "dead"
        yield Option(
            OptionId.LUCKY_DAMAGE,
            f"Luck +{TABLES.luck_bonus} damage",
            Call(points.boost, attacker.id, damage=True),
            attacker.id,
            1,
            f"Spend one of {luck} Luck Points.",
            on=spent,
            barred=spent or not able,
            hidden=not (able or spent),
        )
        yield drop_option()


def halving(state: State, person: RankMember) -> RankOption:
    """For someone with a fresh wound."""
    label = f"{person.name[:20]}: halve {state.own.fresh[person.id].amount} by Luck"
    halve, tip = Call(points.halve_wound, person.id), "Spend a Luck Point on the wound."
    unlucky = not person.stats.luck
    return Option(OptionId.HALVE_WOUND, label, halve, person.id, 1, tip, barred=unlucky, hidden=unlucky)
