"""Tactics for damage on the table: the attacker presses it, and each target decides what to pay."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT
from gorefest_desktop.games.gorefest.actions.option_ids import ANSWERS, LOANS, OptionId
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import lives_on
from gorefest_desktop.games.gorefest.damage import bounties, bounty_table
from gorefest_desktop.games.gorefest.forecast.choosing import choose
from gorefest_desktop.games.gorefest.forecast.purse import Purse
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.games.gorefest.model.steps import Answer, Damage, Hit, LandHit
from gorefest_desktop.games.gorefest.stunts import spends, stunt_cancellation

_STRIKING_REACH = 3  # HP that one more d6 is likely to cover


def settle_damage(move: GoreMove, step: Damage, purse: Purse, *, well_aimed: bool) -> None:
    members = move.state.members
    if well_aimed:
        for hit in step.hits:
            stats = members[hit.target].stats
            if stats.sp and traits.ability(stats, "weak-spot"):
                choose(move, OptionId.WEAK_SPOT, (hit.target,))
    uses = purse.uses(step.attacker)
    if "expert-striking" in uses:
        _strike(move, step, purse)
    if "bounty-hunter" in uses:
        step = _raise_bounty(move, purse)
    elif "expert-striking" in uses:
        step = waiting.expect(move.state, Damage)
    answers: dict[Answer, list[str]] = {}
    for hit in step.hits:
        person = move.member(hit.target)
        choice = best_answer(person, hit, step.surcharge, purse)
        if choice is None:
            choice = _last_resort(move, person, hit, step.surcharge, purse)
        if choice:
            answers.setdefault(choice, []).append(hit.target)
    for choice, targets in answers.items():
        choose(move, ANSWERS[choice], targets)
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
        if price is None or price > sp or ((stats.astral or not fatal) and lives_on(person, price)):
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
            choose(move, OptionId.EXPERT_STRIKING, (hit.target,))


def _raise_bounty(move: GoreMove, purse: Purse) -> Damage:
    """Pay one SP if that prices a target out, or costs the targets more than one."""
    step = waiting.expect(move.state, Damage)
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
    choose(move, OptionId.BOUNTY_HUNTER)
    return waiting.expect(move.state, Damage)


def _last_resort(move: GoreMove, person: GoreMember, hit: Hit, surcharge: int, purse: Purse) -> Answer | None:
    """Borrow from an Expert, or ghost. None if that has dealt with the hit."""
    if person.status != "standing" or not purse.open:
        return "take"
    stats = person.stats
    if stats.character:
        for expert in spends.holders(move.state, "stunt-shark"):
            # An Expert under the same attack is counting on those SP.
            if any(each.target == expert.id for each in waiting.expect(move.state, Damage).hits):
                continue
            choice = best_answer(person, hit, surcharge, purse, stats.sp + expert.stats.sp)
            willing = not (stats.astral or lives_on(expert, expert.stats.sp))
            if willing and choice and choose(move, LOANS[choice], (person.id,), expert.id):
                return None
    flits = "ghosting" in purse.uses(person.id) and stats.sp >= traits.ghosting_price(stats) + stats.astral
    return None if flits and choose(move, OptionId.GHOST, (person.id,)) else "take"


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
                    choose(move, OptionId.CANCEL, (payer.id,), kingpin.id)
                    if payer.stats.sp:
                        choose(move, ACCEPT)
                    return
