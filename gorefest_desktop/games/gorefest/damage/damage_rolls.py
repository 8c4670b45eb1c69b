"""Rolling damage, with Brutal Damage, and putting it to its targets."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import cycle
from typing import NamedTuple

from gorefest_desktop.campaign import waiting
from gorefest_desktop.dice import Distribution, odds
from gorefest_desktop.dice.line import Called, Formula
from gorefest_desktop.dice.table_dice import app_hand, total
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import amount_each
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import habit_of, set_habit
from gorefest_desktop.games.gorefest.core.vitals import CAN_BE_HURT
from gorefest_desktop.games.gorefest.model.state import GoreMove, HouseRules, latest_roll, set_latest_roll
from gorefest_desktop.games.gorefest.model.stats import BLAST_SIZES, BlastSize, DamageKind
from gorefest_desktop.games.gorefest.model.steps import Damage, Hit, Target
from gorefest_desktop.games.gorefest.model.tables import RINGS, TABLES, DiceSum
from gorefest_desktop.games.gorefest.resolution.targets import moved
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import in_runs, listed, title_of

MAX_DAMAGE = 99_999
_NON_LETHAL = DiceSum(1, 6)


def damage_dice(house: HouseRules, kind: DamageKind, blast: BlastSize = "small", ring: int = 0) -> DiceSum:
    if kind == "explosive":
        return TABLES.explosions[blast][ring].roll
    return _one_die(house.lethal_die) if kind == "lethal" else _NON_LETHAL


@cache
def _one_die(sides: int) -> DiceSum:
    return DiceSum(1, sides)


class Harm(NamedTuple):
    """What one hit rolls."""

    kind: DamageKind
    blast: BlastSize = "small"
    ring: int = 0

    def text(self, house: HouseRules) -> str:
        blast = f"{title_of(self.blast)} explosion, {RINGS[self.ring].lower()}"
        return f"{blast if self.kind == 'explosive' else self.kind.capitalize()} ({damage_dice(house, *self)})"


HARMS = (
    Harm("lethal"),
    Harm("non-lethal"),
    *(Harm("explosive", blast, ring) for blast in BLAST_SIZES for ring in range(len(RINGS))),
)


@lru_cache(maxsize=64)
def damage_odds(throw: DiceSum, *, brutal: bool) -> Distribution:
    return odds(f"max({throw}, {throw})" if brutal else str(throw))


def roll_hits(
    move: GoreMove, attacker: str, targets: Sequence[Target], kind: DamageKind, blast: BlastSize
) -> list[Hit]:
    """One roll per target; Brutal Damage keeps the higher of two."""
    state = move.state
    brutal = bool(attacker) and traits.ability(state.members[attacker].stats, "brutal-damage") is not None
    hits, thrown = [], app_hand(move.dice, "the damage")
    for target in targets:
        number, sides = damage_dice(state.own.house, kind, blast, target.ring)
        rolled = total(thrown, number, sides)
        rolled = max(rolled, total(thrown, number, sides)) if brutal else rolled
        hits.append(Hit(target.member, kind, rolled, 0, False, target.ring, "app"))
    return hits


def strike(
    move: GoreMove,
    attacker: str,
    targets: Sequence[Target],
    kind: DamageKind,
    blast: BlastSize = "small",
    cause: str = "",
    *,
    due: bool = False,
) -> None:
    """Put hits to their targets: rolled by the app, or if `due` waiting for the table's dice."""
    if targets:
        hits = _due(targets, kind) if due else roll_hits(move, attacker, targets, kind, blast)
        if move.is_heard and not due:
            tell(move, hits)
        waiting.push(move, Damage(attacker, tuple(hits), cause=cause, blast=blast if kind == "explosive" else None))


def tell(move: GoreMove, hits: Sequence[Hit]) -> None:
    members = move.state.members
    rolled = [members[hit.target].name for hit in hits if hit.source == "app"]
    only_some = f"for {in_runs(rolled)}" if 0 < len(rolled) < len(hits) else None
    move.say(listed([f"{hit.amount} {hit.kind} to {members[hit.target].name}" for hit in hits], 6), "roll", only_some)


def roll_due(move: GoreMove) -> None:
    """The app rolls the damage that nobody has called."""
    step = waiting.expect(move.state, Damage)
    due = [Target(hit.target, hit.ring) for hit in step.hits if hit.source == "due"]
    attacker = step.attacker if step.attacker in move.state.members else ""
    rolled = {hit.target: hit for hit in roll_hits(move, attacker, due, step.hits[0].kind, step.blast or "small")}
    tell(move, list(rolled.values()))
    waiting.change(move, replace(step, hits=tuple(rolled.get(hit.target, hit) for hit in step.hits)))


def awaited(step: Damage) -> Sequence[Hit]:
    """The hits that a typed line is for: those that lack an amount, or else all."""
    return [hit for hit in step.hits if hit.source == "due"] or step.hits


def set_amounts(move: GoreMove, amounts: Sequence[Called]) -> None:
    """Final totals from real dice, in the order of the hits: one for all, one each, or one a ring."""
    step = waiting.expect(move.state, Damage)
    wanted = awaited(step)
    rings = sorted({hit.ring for hit in wanted})
    if len(amounts) not in (0, 1, len(wanted)) and len(rings) > 1:
        if len(amounts) != len(rings):
            each = f"one for each of the {len(rings)} rings, or one for each of the {len(wanted)} hit"
            raise Refusal(f"That is {len(amounts)} numbers. Give one, {each}.")
        amounts = [amounts[rings.index(hit.ring)] for hit in wanted]
    called = {hit.target: hit for hit in called_hits(move, wanted, amounts)}
    tell(move, list(called.values()))
    waiting.change(move, replace(step, hits=tuple(called.get(hit.target, hit) for hit in step.hits)))


def called_hits(move: GoreMove, hits: Sequence[Hit], amounts: Sequence[Called]) -> tuple[Hit, ...]:
    totals = amount_each(move.dice, [hit.target for hit in hits], amounts, MAX_DAMAGE)
    return tuple(
        replace(hit, rolled=rolled, source="app" if isinstance(amount, Formula) else "table")
        for (_, rolled), hit, amount in zip(totals, hits, cycle(amounts))
    )


def place(move: GoreMove, member_ids: Sequence[str], ring: int | None) -> None:
    """Hit these instead; in an explosion, move them to a ring or out. Whoever is new or moved needs a new roll."""
    state = move.state
    step = waiting.expect(state, Damage)
    member_ids = [each for each in member_ids if state.members[each].status in CAN_BE_HURT]
    if not member_ids:
        raise Refusal("Select who is hit first.")
    if not can_place(step):
        raise Refusal("This damage is already rolled. Drop it, and deal it to the selection with D.")
    move.label = "choose who is hit"
    known = {Target(hit.target, hit.ring): hit for hit in step.hits}
    targets = moved(list(known) if step.blast else (), member_ids, ring)
    hits = tuple(known.get(target, hit) for target, hit in zip(targets, _due(targets, step.hits[0].kind), strict=True))
    if (latest := latest_roll(state)) and latest.roll.actor == step.attacker and not step.direct:
        set_latest_roll(move, replace(latest, targets=targets))
        group, aimed = move.member(step.attacker).group, tuple(each.member for each in targets)
        set_habit(move, group, replace(habit_of(move.state, group), targets=aimed))
    if hits:
        waiting.change(move, replace(step, hits=hits))
    else:
        waiting.drop(move)


def can_place(step: Damage) -> bool:
    return step.blast is not None or (step.is_due and not step.cause)


def _due(targets: Sequence[Target], kind: DamageKind) -> list[Hit]:
    return [Hit(target.member, kind, 0, ring=target.ring, source="due") for target in targets]
