"""Tactics for damage on the table: the attacker presses it, and each target decides what to pay."""

from gorefest_desktop.games.gorefest.core import pending, traits
from gorefest_desktop.games.gorefest.core.vitals import spend_warning
from gorefest_desktop.games.gorefest.damage import bounties, bounty_hunter, bounty_table, expert_striking, weak_spot
from gorefest_desktop.games.gorefest.forecast.purse import Purse
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.games.gorefest.model.steps import Answer, Damage, Hit, LandHit
from gorefest_desktop.games.gorefest.stunts import ghosting, spends, stunt_cancellation, stunt_shark

_STRIKING_REACH = 3  # HP that one more d6 is likely to cover


def settle_damage(move: GoreMove, step: Damage, purse: Purse, *, well_aimed: bool) -> None:
    members = move.state.members
    if well_aimed:
        for hit in step.hits:
            stats = members[hit.target].stats
            if stats.sp and not hit.on_weak_spot and traits.ability(stats, "weak-spot"):
                weak_spot.hit_weak_spot(move, hit.target)
    uses = purse.uses(step.attacker)
    if "expert-striking" in uses:
        _strike(move, step, purse)
    if "bounty-hunter" in uses:
        step = _raise_bounty(move, purse)
    elif "expert-striking" in uses:
        step = pending.expect(move.state, Damage)
    answers: dict[Answer, list[str]] = {}
    for hit in step.hits:
        person = move.member(hit.target)
        choice = best_answer(person, hit, step.surcharge, purse)
        if choice is None:
            choice = _last_resort(move, person, hit, step.surcharge, purse)
        if choice:
            answers.setdefault(choice, []).append(hit.target)
    for choice, targets in answers.items():
        bounties.answer(move, choice, targets)
        if choice != "take":
            _cancel_a_save(move)


def best_answer(person: GoreMember, hit: Hit, surcharge: int, purse: Purse, sp: int | None = None) -> Answer | None:
    """The cheapest way to survive, or else the bounty most worth its price. None if the hit is fatal regardless."""
    stats = person.stats
    sp = stats.sp if sp is None else sp
    full = bounties.damage_after(person, hit, "take")
    fatal = full >= stats.hp
    best: Answer | None = None if fatal else "take"
    if not (sp and purse.open) or not (fatal or full >= purse.hp_per_sp):
        return best
    best_value = 0.0 if fatal else purse.hp_per_sp
    reduce, negate = bounty_table.prices(person, hit.kind, surcharge)
    options: tuple[tuple[Answer, int | None], ...] = (("negate", negate), ("reduce", reduce))
    for choice, price in options:
        if price is None or price > sp or ((stats.astral or not fatal) and spend_warning(person, price)):
            continue
        left = bounties.damage_after(person, hit, choice)
        value = (full - left) / price
        if left < stats.hp and value >= best_value:
            best, best_value = choice, value
    return best


def _strike(move: GoreMove, step: Damage, purse: Purse) -> None:
    """Top up each hit that falls just short of a kill."""
    members = move.state.members
    for hit in step.hits:
        stats = members[hit.target].stats
        short = stats.hp - hit.amount
        if (
            0 < short <= _STRIKING_REACH
            and not traits.damage_cap(stats)
            and purse.spare(move.member(step.attacker)) > 0
        ):
            expert_striking.expert_strike(move, hit.target)


def _raise_bounty(move: GoreMove, purse: Purse) -> Damage:
    """Pay one SP if that prices a target out, or costs the targets more than one."""
    step = pending.expect(move.state, Damage)
    members = move.state.members
    attacker = members[step.attacker]
    if purse.spare(attacker) < 1 or step.surcharge:
        return step
    level = traits.level(attacker.stats, "bounty-hunter")
    gain = 0
    for hit in step.hits:
        person = members[hit.target]
        if best_answer(person, hit, 0, purse) in ("reduce", "negate") and not bounty_table.is_immune(
            person.stats, hit.kind
        ):
            gain += level if best_answer(person, hit, level, purse) in ("reduce", "negate") else 2
    if gain < 2:
        return step
    bounty_hunter.raise_bounty(move)
    return pending.expect(move.state, Damage)


def _last_resort(move: GoreMove, person: GoreMember, hit: Hit, surcharge: int, purse: Purse) -> Answer | None:
    """Borrow from an Expert, or ghost. None if they have got away."""
    if person.status != "standing" or not purse.open:
        return "take"
    stats = person.stats
    if stats.character:
        for expert in spends.holders(move.state, "stunt-shark"):
            # An Expert under the same attack is counting on those SP.
            if any(each.target == expert.id for each in pending.expect(move.state, Damage).hits):
                continue
            choice = best_answer(person, hit, surcharge, purse, stats.sp + expert.stats.sp)
            if choice and not stats.astral and not spend_warning(expert, expert.stats.sp):
                price = bounties.price_of(move.state, Damage("", (), surcharge), hit, choice) or 0
                stunt_shark.lend(move, expert.id, person.id, price - stats.sp)
                return choice
    if "ghosting" in purse.uses(person.id) and stats.sp >= traits.ghosting_price(stats) + stats.astral:
        ghosting.ghost(move, person.id)
        return None
    return "take"


def _cancel_a_save(move: GoreMove) -> None:
    """A Kingpin cancels the bounty that kept a lone foe alive, if the foe could not win the bidding."""
    state = move.state
    for spend in state.own.spends:
        payer = state.members[spend.member]
        group = state.combatants[payer.group]
        if group.side != "foe" or len(group.members) > 1 or not isinstance(spend.reversal, LandHit):
            continue
        if spend.reversal.avoided >= payer.stats.hp > 0:
            for kingpin in stunt_cancellation.cancellers(state, spend):
                if kingpin.stats.sp > spend.amount + payer.stats.sp:
                    stunt_cancellation.cancel_spend(move, kingpin.id, spend)
                    if payer.stats.sp:
                        stunt_cancellation.settle_bidding(move)
                    return
