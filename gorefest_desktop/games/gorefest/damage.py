"""Damage and bounties, in order: roll, Expert Striking, Weak Spot, raised bounty, payment, cap, HP, Life Draining."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from gorefest_desktop.campaign.initiative import whose_turn
from gorefest_desktop.dice.source import total
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest import pending, traits
from gorefest_desktop.games.gorefest.groups import acting_member, habit_of, remember
from gorefest_desktop.games.gorefest.state import HouseRules, Person, Play, State
from gorefest_desktop.games.gorefest.stats import AbilityId, BlastSize, DamageKind
from gorefest_desktop.games.gorefest.steps import Answer, Damage, Hit, LandHit, Spend, Target
from gorefest_desktop.games.gorefest.tables import TABLES, Throw
from gorefest_desktop.games.gorefest.vitals import harm_warning, lose_hp, lose_sp, pay, spend_warning
from gorefest_desktop.wording import counted, listed

FIAT_LIMIT = 12
MAX_DAMAGE = 99_999
CAN_BE_HURT = ("standing", "helpless", "knocked-out", "surrendered")

_PAYMENTS: tuple[Answer, ...] = ("negate", "reduce")  # at one price, the better first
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
    if not _leaves_a_choice(move.state, pending.expect(move.state, Damage)):
        _settle(move, dict.fromkeys(targets, "take"))


def set_amounts(move: Play, targets: Sequence[str], amounts: Sequence[int]) -> None:
    """Replace damage rolls with those from real dice."""
    for target, rolled in zip(targets, _one_each(amounts, len(targets)), strict=True):
        step, hit = _hit_on(move.state, target)
        _change_hit(move, step, replace(hit, rolled=rolled))
        move.say(f"The damage to {move.state.members[target].name} is {rolled}", "roll")


def hits_on(step: Damage, member_ids: Collection[str]) -> Sequence[Hit]:
    """The hits on these members; all of them if none is."""
    return [hit for hit in step.hits if hit.target in member_ids] or step.hits


def expert_strike(move: Play, target: str) -> None:
    step, hit = _hit_on(move.state, target)
    before = pending.checkpoint(move.state)
    attacker = _attacker_with(move.state, step, "expert-striking")
    bonus = move.dice.roll(6)
    _change_hit(move, step, replace(hit, striking=hit.striking + bonus))
    move.say(f"{attacker.name} pays 1 SP for Expert Striking: +{bonus}, now {hit.amount + bonus}", "roll")
    pay(move, attacker.id, 1, "Expert Striking", before)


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
    move.say(f"{attacker.name} pays 1 SP: the bounty is up by {surcharge}")
    pay(move, attacker.id, 1, "Bounty Hunter", before)


def price_of(state: State, step: Damage, hit: Hit, choice: Answer) -> int | None:
    if choice == "take":
        return 0
    prices = traits.prices(state.members[hit.target], hit.kind, step.surcharge)
    return prices.reduce if choice == "reduce" else prices.negate


def can_pay(state: State, step: Damage, hit: Hit, choice: Answer) -> bool:
    price = price_of(state, step, hit, choice)
    return price is not None and price <= state.members[hit.target].stats.sp


def damage_after(person: Person, hit: Hit, choice: Answer) -> int:
    """The HP a hit costs, given the answer to it."""
    if choice == "negate":
        return 0
    reduced = min(hit.amount, TABLES.bounties[hit.kind].reduced_to) if choice == "reduce" else hit.amount
    return traits.capped(person.stats, reduced)


def answer_warning(state: State, step: Damage, hit: Hit, choice: Answer) -> str:
    """What an answer would set off, by its price or by the HP it lets through."""
    person = state.members[hit.target]
    price = price_of(state, step, hit, choice) or 0
    return spend_warning(person, price) or harm_warning(person, damage_after(person, hit, choice))


def usual_answer(state: State, step: Damage, hit: Hit) -> Answer:
    """The target's last answer where it helps. Anyone but a group's member pays rather than fall."""
    person = state.members[hit.target]
    worst = damage_after(person, hit, "take")

    def helps(choice: Answer) -> bool:
        return damage_after(person, hit, choice) < worst and can_pay(state, step, hit, choice)

    usual = habit_of(state, person.group).answer
    if not helps(usual) or spend_warning(person, price_of(state, step, hit, usual) or 0):
        usual = "take"
    if damage_after(person, hit, usual) < person.stats.hp or len(state.combatants[person.group].members) > 1:
        return usual
    saving = [each for each in _PAYMENTS if helps(each) and damage_after(person, hit, each) < person.stats.hp]
    return min(saving, key=lambda each: price_of(state, step, hit, each) or 0, default=usual)


def answer(move: Play, choice: Answer | None = None, only: Collection[str] = ()) -> None:
    """Answer the hits on `only`, or all. One choice goes for all who can pay; None is each one's usual answer."""
    state = move.state
    step = pending.expect(state, Damage)
    hits = hits_on(step, only)
    if choice is None:
        _settle(move, {hit.target: usual_answer(state, step, hit) for hit in hits})
        return
    payers = {hit.target for hit in hits if choice == "take" or can_pay(state, step, hit, choice)}
    if not payers:
        move.forbid(_why_not(state, step, hits[0], choice) if len(hits) == 1 else f"None of them can pay to {choice}.")
        payers = {hit.target for hit in hits}
    for group in {state.members[each].group for each in payers}:
        if habit_of(state, group).answer != choice:
            remember(move, group, answer=choice)
    _settle(move, {hit.target: choice if hit.target in payers else "take" for hit in hits})


def land(move: Play, attacker: str, target: str, amount: int, *, drain: bool = True) -> None:
    """The last two stages: HP drop, then Life Draining if any did."""
    if amount <= 0 or move.state.members[target].status == "dead":
        return
    lose_hp(move, target, amount)
    members = move.state.members
    draining = traits.level(members[attacker].stats, "life-draining") if drain and attacker in members else 0
    if draining and members[target].stats.sp:
        throw = TABLES.life_draining[draining - 1]
        drained = min(members[target].stats.sp, throw.number if throw.sides == 1 else total(move.dice, *throw))
        move.say(f"Life Draining takes {drained} SP from {members[target].name}", "harm")
        lose_sp(move, target, drained)


def _settle(move: Play, choices: dict[str, Answer]) -> None:
    step = pending.expect(move.state, Damage)
    waiting = tuple(hit for hit in step.hits if hit.target not in choices)
    if waiting:
        pending.change(move, replace(step, hits=waiting))
    else:
        pending.pop(move)
    spends = [_settle_hit(move, step, hit, choices[hit.target]) for hit in step.hits if hit.target in choices]
    if any(spends):
        move.update_own(spends=tuple(spend for spend in spends if spend and spend.amount))


def _settle_hit(move: Play, step: Damage, hit: Hit, choice: Answer) -> Spend | None:
    # Worked out before paying, because a form that the payment ends still caps this hit.
    person = move.state.members[hit.target]
    amount = damage_after(person, hit, choice)
    spend = None
    if choice == "take":
        move.say(f"{person.name} takes {amount} {hit.kind}{' (capped)' if amount < hit.amount else ''}", "harm")
    else:
        price = min(price_of(move.state, step, hit, choice) or 0, person.stats.sp)
        verb = "ignore" if choice == "negate" and traits.is_immune(person.stats, hit.kind) else choice
        rest = f" to {amount}" if choice == "reduce" else ""
        move.say(f"{person.name} pays {price} SP to {verb} {hit.amount} {hit.kind}{rest}", "harm" if amount else "note")
        reversal = LandHit(step.attacker, damage_after(person, hit, "take") - amount, drained=amount > 0)
        spend = pay(move, hit.target, price, f"{verb.title()} damage", reversal)
    land(move, step.attacker, hit.target, amount)
    return spend


def _leaves_a_choice(state: State, step: Damage) -> bool:
    attacker = state.members.get(step.attacker)
    if attacker and attacker.stats.sp and traits.ability(attacker.stats, "expert-striking"):
        return True
    for hit in step.hits:
        stats = state.members[hit.target].stats
        if stats.character or stats.body or (stats.sp and traits.ability(stats, "weak-spot")):
            return True
        if traits.ability(stats, "ghosting") and stats.sp >= traits.ghosting_price(stats):
            return True
        if can_pay(state, step, hit, "reduce") or can_pay(state, step, hit, "negate"):
            return True
    return False


def _why_not(state: State, step: Damage, hit: Hit, choice: Answer) -> str:
    person = state.members[hit.target]
    price = price_of(state, step, hit, choice)
    if price is not None:
        return f"It costs {price} SP to {choice} this, and {person.name} has {person.stats.sp}."
    if price_of(state, step, hit, "negate") is not None:
        return "A Bounty Dodger negates non-lethal damage, and has no price to reduce it."
    immunity = traits.ability(person.stats, "damage-immunity")
    cause = f"is vulnerable to {hit.kind} damage" if immunity and immunity.vulnerable == hit.kind else "is off balance"
    return f"{person.name} {cause} and cannot pay."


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
