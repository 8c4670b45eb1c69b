"""From the evidence to a style of play, and what was learned in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf, sqrt
from statistics import mean, median_low, mode

from msgspec import Struct

from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.games.gorefest.forecast.fighters.habits import Choice, Habits, Role, Style
from gorefest_desktop.games.gorefest.forecast.learning.declarations import (
    BY_CHANCE,
    given_room,
    hardest_set,
    of_one_hand,
    steadied,
)
from gorefest_desktop.games.gorefest.forecast.learning.evidence import Evidence, Witness
from gorefest_desktop.games.gorefest.forecast.learning.moments import moments
from gorefest_desktop.games.gorefest.forecast.styles import BOLD, OVER_THE_TOP, YOUR_TABLE
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, percent, title_of

ENOUGH_FOR_A_TABLE = 10  # attacks by characters
ENOUGH = 5  # attacks, or chances to do something, for one character or one kind of NPC

_FEW = 2
_RARE: tuple[Choice, ...] = ("dodge", "ghosting", "luck-down", "nanobots")  # so that few chances are enough
_ROLES: dict[Role, str] = {"groups": "Groups of foes", "loners": "Lone foes", "allies": "Allies"}
_FOES: tuple[Role, ...] = ("groups", "loners")
_OFTEN: dict[Choice, str] = {
    "award-on-miss": "an award die on {} of misses",
    "award-on-weak-hit": "an award die on {} of hits under 100%",
    "immediate-action": "an immediate action after {} of attacks",
    "survive": "a bounty against {} of fatal hits",
    "first-in-line": "the tracker’s first target in {} of fights",
}


class Lessons(Struct, frozen=True):
    style: Style | None = None  # None until there is enough to go on
    attacks: int = 0  # by anyone
    party_attacks: int = 0
    lines: tuple[str, ...] = ()

    @property
    def headline(self) -> str:
        if self.style:
            return f"Learned from {counted(self.attacks, 'attack')} at your table."
        return (
            f"Learns your table after {counted(ENOUGH_FOR_A_TABLE - self.party_attacks, 'more attack')} by characters."
        )


def learn(state: State, log: Sequence[LogLine]) -> Lessons:
    """Whatever there is too little evidence for is taken from the next wider circle, and last from Bold."""
    witness = Witness(state, moments(state, log))
    party = Evidence.pooled(witness.characters.values())
    attacks = len(party.declared) + sum(len(each.declared) for each in witness.npcs.values())
    if len(party.declared) < ENOUGH_FOR_A_TABLE:
        return Lessons(None, attacks, len(party.declared))
    usual = BOLD.roles["party"]
    usual = replace(usual, rates={**usual.rates, "dodge": 0})  # many tables never think of it
    if party.again:
        usual = replace(usual, reserve=OVER_THE_TOP.roles["party"].reserve)
    roles: dict[Role, Habits] = {"party": _habits(party, usual)}
    lines = [_told("The party", party, roles["party"])]
    characters = {}
    for person in state.characters():
        if found := witness.characters.get(person.id):
            habits = characters[person.id] = _own_habits(found, roles["party"])
            lines += [_told(person.name, found, habits)] if habits.own_attacks else []
    foes = Evidence.pooled((witness.npcs["groups"], witness.npcs["loners"]))
    for role, title in _ROLES.items():
        found = witness.npcs[role]
        roles[role] = _habits(found, BOLD.roles[role] if role == "allies" else _habits(foes, BOLD.roles[role]))
        lines += [_told(title, found, roles[role])] if len(found.declared) >= ENOUGH else []
    groups, loners = (given_room(witness.npcs[role].declared, given_room(foes.declared)) for role in _FOES)
    if len(groups) >= ENOUGH:
        roles["groups"] = replace(roles["groups"], declared=of_one_hand(groups, loners))
    if len(loners) >= ENOUGH:
        roles["loners"] = replace(roles["loners"], declared=of_one_hand(loners, groups))
    return Lessons(Style(YOUR_TABLE, roles, characters), attacks, len(party.declared), tuple(lines))


def _habits(found: Evidence, otherwise: Habits) -> Habits:
    reserve = _reserve(found, otherwise.reserve)
    rates = dict(otherwise.rates)
    rates |= {choice: 0 for choice, times in found.passed.items() if times >= (_FEW if choice in _RARE else ENOUGH)}
    rates |= {choice: 1 for choice, times in found.used.items() if times}
    real = [each for each in found.chances if each.sp_share is None or each.sp_share > reserve]
    taken = Counter(each.choice for each in real if each.taken) + Counter({"immediate-action": found.again})
    for choice, chances in Counter(each.choice for each in real).items():
        # A few chances move the wider circle's rate only part of the way.
        missing = max(0, _FEW - chances)
        rates[choice] = min(1, (taken[choice] + missing * otherwise.rates.get(choice, 0)) / (chances + missing))
    return replace(
        otherwise,
        hp_per_sp=_price_of_blood(found.bounties) if len(found.bounties) >= ENOUGH else otherwise.hp_per_sp,
        reserve=reserve,
        rates=rates,
        declared=given_room(found.declared, otherwise.declared)
        if len(found.declared) >= ENOUGH
        else otherwise.declared,
        underlings=median_low(found.bands) if found.bands else otherwise.underlings,
    )


def _own_habits(found: Evidence, party: Habits) -> Habits:
    """A handful of anyone's actions differ from the party's by luck alone, so only a clear difference is kept."""
    habits, own = _habits(found, party), len(found.declared) >= ENOUGH
    rates = dict(habits.rates)
    for choice, chances in Counter(each.choice for each in found.chances).items():
        usual = party.rates.get(choice, 0)
        if abs(rates.get(choice, 0) - usual) <= BY_CHANCE * sqrt(usual * (1 - usual) / chances):
            rates[choice] = usual
    return replace(
        habits,
        rates=rates,
        declared=steadied(habits.declared, party.declared) if own else party.declared,
        own_attacks=own,
        form=mode(found.forms[::-1]) if found.forms else None,
    )


def _reserve(found: Evidence, otherwise: float) -> float:
    """Their lowest is a limit only if they fought on at it. A fight can end before the spending does."""
    lowest = min(found.lows, default=otherwise)
    held = sum(each.sp_share is not None and each.sp_share <= lowest for each in found.chances)
    return lowest if held >= ENOUGH else min(lowest, otherwise)


def _price_of_blood(bounties: Sequence[tuple[float, bool]]) -> float:
    """The HP per SP above which they would have paid as many bounties as they did."""
    paid = sum(paid for _, paid in bounties)
    return sorted((offer for offer, _ in bounties), reverse=True)[paid - 1] if paid else inf


def _told(who: str, found: Evidence, habits: Habits) -> str:
    return f"{who}, from {counted(len(found.declared), 'attack')}: {'; '.join(_facts(found, habits))}."


def _facts(found: Evidence, habits: Habits) -> Iterator[str]:
    plans = [each.plan for each in found.declared]
    at_crowds = [each.plan.targets for each in found.declared if each.at_a_crowd and each.plan.damage != "explosive"]
    if at_crowds:
        targets = f"{round(mean(at_crowds), 1):g}"
        yield f"{targets} target{'s' * (targets != '1')} against a crowd"
    if blasts := sum(plan.damage == "explosive" for plan in plans):
        yield counted(blasts, "explosion")
    columns = Counter("resisted" if plan.resistance else title_of(hardest_set(plan)) for plan in plans)
    shares = (f"{column} {percent(count / len(plans))}" for column, count in columns.most_common(3))
    yield ", ".join(shares) if len(columns) > 1 else f"always {next(iter(columns))}"
    seen = Counter(each.choice for each in found.chances)
    for choice, text in _OFTEN.items():
        if seen[choice] >= _FEW and (rate := habits.rates.get(choice)):
            yield text.format(percent(rate))
        elif choice == "award-on-miss" and seen[choice] >= _FEW:
            yield "no award die on a miss"
    if found.bounties:
        yield (
            "no bounty unless a hit is fatal"
            if habits.hp_per_sp == inf
            else f"bounties that save {habits.hp_per_sp:.1f} HP per SP"
        )
    if found.lows:
        yield f"SP spent down to {percent(min(1, *found.lows))}"
    if unused := [
        title_of(choice) for choice in found.passed if not habits.rates.get(choice) and found.passed[choice] >= ENOUGH
    ]:
        yield f"never {', '.join(unused)}"
