"""Damage up to the moment it is answered: the roll, Expert Striking, a Weak Spot and a raised bounty, in that order."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from gorefest_desktop.campaign.initiative import whose_turn
from gorefest_desktop.dice.source import total
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest import pending, traits
from gorefest_desktop.games.gorefest.bounties import leaves_a_choice, settle
from gorefest_desktop.games.gorefest.groups import acting_member
from gorefest_desktop.games.gorefest.state import HouseRules, Person, Play, State
from gorefest_desktop.games.gorefest.stats import AbilityId, BlastSize, DamageKind
from gorefest_desktop.games.gorefest.steps import Damage, Hit, Target
from gorefest_desktop.games.gorefest.tables import TABLES, Throw
from gorefest_desktop.games.gorefest.vitals import lose_sp, pay
from gorefest_desktop.wording import counted, listed

STRIKING_PRICE = 1
RAISE_PRICE = 1
FIAT_LIMIT = 12
MAX_DAMAGE = 99_999
CAN_BE_HURT = ("standing", "helpless", "knocked-out", "surrendered")

_NON_LETHAL = Throw(1, 6)


def damage_throw(house: HouseRules, kind: DamageKind, blast: BlastSize = "small", ring: int = 0) -> Throw:
    if kind == "explosive":
        return TABLES.explosions[blast][ring].roll
    return Throw(1, house.lethal_die) if kind == "lethal" else _NON_LETHAL


def roll_hits(move: Play, attacker: str, targets: Sequence[Target], kind: DamageKind, blast: BlastSize) -> list[Hit]:
    """One roll per target; Brutal Damage keeps the higher of two."""
    state = move.state
    brutal = bool(attacker) and traits.ability(state.members[attacker].stats, "brutal-damage") is not None
    hits = []
    for target in targets:
        throw = damage_throw(state.own.house, kind, blast, target.ring)
        rolled = total(move.dice, *throw)
        hits.append(Hit(target.member, kind, max(rolled, total(move.dice, *throw)) if brutal else rolled))
    return hits


def announce(move: Play, attacker: str, hits: Sequence[Hit], cause: str = "") -> None:
    """Log the hits and wait for their answers."""
    if hits:
        members = move.state.members
        told = [f"{hit.amount} {hit.kind} to {members[hit.target].name}" for hit in hits]
        move.say(listed(told, 6), "roll")
        pending.push(move, Damage(attacker, tuple(hits), cause=cause))


def hurt_self(move: Play, member_id: str, causes: dict[str, DamageKind]) -> None:
    for cause, kind in causes.items():
        announce(move, "", roll_hits(move, "", [Target(member_id)], kind, "small"), cause)


def likely_attacker(state: State, targets: Collection[str]) -> str:
    """Whoever has the turn, unless the damage falls on their own side; then it is by fiat."""
    turn = whose_turn(state)
    actor = acting_member(state) if turn else None
    if actor is None:
        return ""
    foe = state.combatant_of(actor.id).side == "foe"
    return "" if any((state.combatant_of(each).side == "foe") == foe for each in targets) else actor.id


def deal_damage(
    move: Play,
    member_ids: Sequence[str],
    kind: DamageKind,
    amounts: Sequence[int] = (),
    blast: BlastSize = "small",
    ring: int = 0,
    attacker: str = "",
) -> None:
    """Damage with no action roll. `amounts` are typed: one for all, or one each. Without them it is rolled."""
    state = move.state
    targets = [each for each in member_ids if state.members[each].status in CAN_BE_HURT]
    if not targets:
        raise Refusal("Nobody selected can be hurt." if member_ids else "Select who is hit first.")
    if amounts:
        hits = [Hit(target, kind, each) for target, each in zip(targets, _one_each(amounts, len(targets)), strict=True)]
        most = max(amounts)
    else:
        hits = roll_hits(move, attacker, [Target(each, ring) for each in targets], kind, blast)
        throw = damage_throw(state.own.house, kind, blast, ring)
        most = throw.number * throw.sides
    announce(move, attacker, hits)
    if not attacker and most > FIAT_LIMIT:
        move.warn(f"Damage by fiat should not go above a d{FIAT_LIMIT}.")
    if not leaves_a_choice(move.state, pending.expect(move.state, Damage)):
        settle(move, dict.fromkeys(targets, "take"))


def set_amounts(move: Play, targets: Sequence[str], amounts: Sequence[int]) -> None:
    """Replace damage rolls with those from real dice."""
    for target, rolled in zip(targets, _one_each(amounts, len(targets)), strict=True):
        step, hit = _hit_on(move.state, target)
        _change_hit(move, step, replace(hit, rolled=rolled))
        move.say(f"The damage to {move.state.members[target].name} is {rolled}", "roll")


def expert_strike(move: Play, target: str) -> None:
    step, hit = _hit_on(move.state, target)
    before = pending.checkpoint(move.state)
    attacker = _attacker_with(move.state, step, "expert-striking")
    bonus = move.dice.roll(6)
    _change_hit(move, step, replace(hit, striking=hit.striking + bonus))
    move.say(
        f"{attacker.name} pays {STRIKING_PRICE} SP for Expert Striking: +{bonus}, now {hit.amount + bonus}", "roll"
    )
    pay(move, attacker.id, STRIKING_PRICE, "Expert Striking", before)


def hit_weak_spot(move: Play, target: str) -> None:
    step, hit = _hit_on(move.state, target)
    person = move.state.members[target]
    if hit.on_weak_spot or not traits.ability(person.stats, "weak-spot"):
        raise Refusal(f"{person.name} has no weak spot left to hit.")
    _change_hit(move, step, replace(hit, on_weak_spot=True))
    move.say(f"Right on {person.name}’s weak spot: {min(hit.rolled, person.stats.sp)} SP drained", "harm")
    lose_sp(move, target, hit.rolled)


def raise_bounty(move: Play) -> None:
    """One SP of Bounty Hunter, for every target of the action."""
    step = pending.expect(move.state, Damage)
    before = pending.checkpoint(move.state)
    attacker = _attacker_with(move.state, step, "bounty-hunter")
    surcharge = step.surcharge + traits.level(attacker.stats, "bounty-hunter")
    pending.change(move, replace(step, surcharge=surcharge))
    move.say(f"{attacker.name} pays {RAISE_PRICE} SP: the bounty is up by {surcharge}")
    pay(move, attacker.id, RAISE_PRICE, "Bounty Hunter", before)


def _one_each(amounts: Sequence[int], targets: int) -> list[int]:
    if len(amounts) not in (1, targets):
        raise Refusal(f"That is {len(amounts)} numbers for {counted(targets, 'target')}. Give one, or one each.")
    if not all(0 <= amount <= MAX_DAMAGE for amount in amounts):
        raise Refusal(f"Damage runs from 0 to {MAX_DAMAGE:,}.")
    return list(amounts) * (targets // len(amounts))


def _hit_on(state: State, target: str) -> tuple[Damage, Hit]:
    step = pending.expect(state, Damage)
    for hit in step.hits:
        if hit.target == target:
            return step, hit
    raise Refusal(f"{state.members[target].name} has no hit to answer.")


def _change_hit(move: Play, step: Damage, hit: Hit) -> None:
    pending.change(move, replace(step, hits=tuple(hit if each.target == hit.target else each for each in step.hits)))


def _attacker_with(state: State, step: Damage, ability_id: AbilityId) -> Person:
    attacker = state.members.get(step.attacker)
    if attacker is None or not traits.ability(attacker.stats, ability_id):
        raise Refusal(f"This damage does not come from anyone with {TABLES.abilities[ability_id].title}.")
    return attacker
