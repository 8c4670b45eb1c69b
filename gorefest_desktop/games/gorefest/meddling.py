"""Other people's hands on a spend: an Expert's loans and debts, and a Kingpin's Stunt Cancellation."""

from msgspec.structs import replace

from gorefest_desktop.campaign.roster import discard
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest import pending, traits
from gorefest_desktop.games.gorefest.damage import land
from gorefest_desktop.games.gorefest.forms import end_form, set_form
from gorefest_desktop.games.gorefest.state import Debt, Person, Play, State
from gorefest_desktop.games.gorefest.stats import AbilityId
from gorefest_desktop.games.gorefest.steps import (
    Bidding,
    Dismiss,
    LandHit,
    Reappear,
    RestoreInterrupts,
    RestoreStep,
    Revert,
    Spend,
)
from gorefest_desktop.games.gorefest.vitals import pay


def holders(state: State, ability_id: AbilityId) -> list[Person]:
    """Characters at the table who have the ability and SP to use it."""
    return [
        person
        for person in state.characters(present_only=True)
        if person.stats.sp and person.status != "dead" and traits.ability(person.stats, ability_id)
    ]


def open_spends(state: State) -> list[Spend]:
    """The spends that can still be covered or cancelled."""
    return [spend for spend in state.own.spends if spend.scene == state.focus]


def lenders(state: State, spend: Spend) -> list[Person]:
    if spend.lender or state.members[spend.member].status == "dead":
        return []
    return [each for each in holders(state, "stunt-shark") if each.id != spend.member and each.stats.sp >= spend.amount]


def cancellers(state: State, spend: Spend) -> list[Person]:
    kingpins = holders(state, "stunt-cancellation")
    return [each for each in kingpins if each.id != spend.member and each.stats.sp > spend.amount]


def lend(move: Play, expert: str, borrower: str, amount: int) -> None:
    """SP handed over beforehand, for a spend the borrower could not afford."""
    members = move.state.members
    if expert == borrower or amount < 1:
        raise Refusal("An Expert lends at least 1 SP, to someone else.")
    move.say(f"{members[expert].name} lends {members[borrower].name} {amount} SP")
    pay(move, expert, amount, "The loan")
    move.update_stats(borrower, sp=members[borrower].stats.sp + amount)
    debtor = traits.real_self(move.state, borrower).id
    debts = move.state.own.debts
    owed = sum(debt.amount for debt in debts if (debt.debtor, debt.expert) == (debtor, expert))
    others = tuple(debt for debt in debts if (debt.debtor, debt.expert) != (debtor, expert))
    move.update_own(debts=(*others, Debt(debtor, expert, owed + amount)), spends=())


def cover_spend(move: Play, expert: str, spend: Spend) -> None:
    """The Expert pays for the spend just made, and its maker owes them."""
    spends = _offers(move.state, spend)
    lend(move, expert, spend.member, spend.amount)
    if spend.ended_form is not None:
        set_form(move, spend.member, spend.ended_form)
        move.say(f"{move.state.members[spend.member].name} keeps the masked form after all")
    covered = replace(spend, lender=expert, ended_form=None)
    move.update_own(spends=tuple(covered if each == spend else each for each in spends))


def call_debt(move: Play, debt: Debt, *, paid: bool) -> None:
    """The debtor pays the SP, which are gone, or hands the Expert's player one action."""
    debtor, expert = move.state.members[debt.debtor], move.state.members[debt.expert]
    move.update_own(debts=tuple(each for each in move.state.own.debts if each != debt))
    if paid:
        move.say(f"{expert.name} calls the debt: {debtor.name} pays {debt.amount} SP")
        pay(move, debt.debtor, debt.amount, "The debt")
    else:
        move.say(f"{expert.name} calls the debt and controls {debtor.name} for one action")


def cancel_spend(move: Play, kingpin: str, spend: Spend) -> None:
    """Outbid the spend by one. If its maker can raise, the bidding stays open."""
    spends = _offers(move.state, spend)
    members = move.state.members
    bid = spend.amount + 1
    move.say(f"{members[kingpin].name} pays {bid} SP to cancel {members[spend.member].name}: {spend.reason}")
    pay(move, kingpin, bid, "Stunt Cancellation")
    if members[spend.member].stats.sp:
        pending.push(move, Bidding(spend, kingpin, spend.amount, bid))
    else:
        _reverse(move, spend)
        move.update_own(spends=tuple(each for each in spends if each != spend))


def next_bid(bidding: Bidding) -> tuple[str, int]:
    """Who is behind, and what it costs them to get ahead. The Kingpin must beat the spender; a tie is not enough."""
    if bidding.kingpin_total > bidding.spender_total:
        return bidding.spend.member, bidding.kingpin_total - bidding.spender_total
    return bidding.kingpin, bidding.spender_total + 1 - bidding.kingpin_total


def raise_bid(move: Play, extra: int = 0) -> None:
    bidding = pending.expect(move.state, Bidding)
    bidder, amount = next_bid(bidding)
    amount += extra
    move.say(f"{move.state.members[bidder].name} bids {amount} SP more")
    pay(move, bidder, amount, "The bid")
    if bidder == bidding.kingpin:
        pending.change(move, replace(bidding, kingpin_total=bidding.kingpin_total + amount))
    else:
        pending.change(move, replace(bidding, spender_total=bidding.spender_total + amount))


def settle_bidding(move: Play) -> None:
    bidding = pending.expect(move.state, Bidding)
    pending.pop(move)
    if bidding.kingpin_total > bidding.spender_total:
        _reverse(move, bidding.spend)
    else:
        move.say(f"{move.state.members[bidding.spend.member].name}’s stunt stands")


def _offers(state: State, spend: Spend) -> tuple[Spend, ...]:
    if spend not in open_spends(state):
        raise Refusal("Play has moved on from that spend.")
    return state.own.spends


def _reverse(move: Play, spend: Spend) -> None:
    """Take back what the SP bought. They stay spent."""
    person = move.state.members[spend.member]
    move.say(f"Cancelled for {person.name}: {spend.reason}")
    match spend.reversal:
        case RestoreStep(step=None):
            pending.pop(move)
        case RestoreStep(step=step) if step:
            pending.change(move, step)
        case RestoreInterrupts(interrupts=interrupts):
            present = tuple(each for each in interrupts if each.owner in move.state.scene.combatants)
            move.set_order(replace(move.state.scene.order, interrupts=present))
        case LandHit(attacker=attacker, avoided=avoided, drained=drained):
            move.say(f"{person.name} takes {avoided} after all", "harm")
            land(move, attacker, person.id, avoided, drain=not drained)
        case Dismiss(combatant=combatant) if combatant in move.state.combatants:
            discard(move, combatant)
        case Reappear(escaped=escaped) if person.status == "away":
            move.update_member(person.id, status="standing")
            pending.set_stack(move, escaped)
        case Revert():
            end_form(move, person.id, "cancelled")
