"""Other people's hands on a spend: an Expert's loans and debts, and a Kingpin's Stunt Cancellation."""

from msgspec.structs import replace

from gorefest_desktop.campaign.roster import discard
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest import pending, traits
from gorefest_desktop.games.gorefest.bounties import land
from gorefest_desktop.games.gorefest.forms import end_form, set_form
from gorefest_desktop.games.gorefest.state import Debt, Person, Play, State
from gorefest_desktop.games.gorefest.stats import AbilityId
from gorefest_desktop.games.gorefest.steps import (
    Bidding,
    Dismiss,
    LandHit,
    Revert,
    Rewind,
    Spend,
)
from gorefest_desktop.games.gorefest.vitals import pay


def holders(state: State, ability_id: AbilityId) -> list[Person]:
    """Living characters at the table who have the ability."""
    present = state.characters(present_only=True)
    return [person for person in present if person.status != "dead" and traits.ability(person.stats, ability_id)]


def _meddlers(state: State, ability_id: AbilityId, spend: Spend, price: int) -> list[Person]:
    spender = traits.real_self(state, spend.member).id
    return [person for person in holders(state, ability_id) if person.id != spender and person.stats.sp >= price]


def open_spends(state: State) -> list[Spend]:
    """The spends that can still be covered or cancelled."""
    return [spend for spend in state.own.spends if spend.scene == state.focus]


def lenders(state: State, spend: Spend) -> list[Person]:
    if spend.lender or state.members[spend.member].status == "dead":
        return []
    return _meddlers(state, "stunt-shark", spend, spend.amount)


def cancel_price(spend: Spend) -> int:
    return spend.amount + 1


def cancellers(state: State, spend: Spend) -> list[Person]:
    """Nobody while bidding is on: a bid is answered by raising."""
    if isinstance(pending.top(state), Bidding):
        return []
    return _meddlers(state, "stunt-cancellation", spend, cancel_price(spend))


def lend(move: Play, expert: str, borrower: str, amount: int) -> None:
    """SP handed over beforehand, for a spend the borrower could not afford."""
    members = move.state.members
    debtor = traits.real_self(move.state, borrower).id
    if expert == debtor or amount < 1:
        raise Refusal("An Expert lends at least 1 SP, to someone else.")
    move.say(f"{members[expert].name} lends {members[borrower].name} {amount} SP")
    pay(move, expert, amount, "The loan")
    move.update_stats(borrower, sp=members[borrower].stats.sp + amount)
    debts = move.state.own.debts
    owed = sum(debt.amount for debt in debts if (debt.debtor, debt.expert) == (debtor, expert))
    others = tuple(debt for debt in debts if (debt.debtor, debt.expert) != (debtor, expert))
    move.update_own(debts=(*others, Debt(debtor, expert, owed + amount)), spends=())


def cover_spend(move: Play, expert: str, spend: Spend) -> None:
    """The Expert pays for the spend just made, and its maker owes them."""
    spends = _offers(move.state, spend)
    lend(move, expert, spend.member, spend.amount)
    if ended := spend.ended_form:
        lost_since = ended.unmasked_hp - move.state.members[spend.member].stats.hp
        set_form(move, spend.member, ended.powers)
        move.update_stats(spend.member, hp=ended.masked_hp - lost_since)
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
    others = tuple(each for each in _offers(move.state, spend) if each != spend)
    members = move.state.members
    bid = cancel_price(spend)
    move.say(f"{members[kingpin].name} pays {bid} SP to cancel {members[spend.member].name}: {spend.reason}")
    pending.push(move, Bidding(spend, kingpin, spend.amount, bid, others))
    pay(move, kingpin, bid, "Stunt Cancellation")
    if not members[spend.member].stats.sp:
        settle_bidding(move)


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
    if bidder == bidding.kingpin:
        pending.change(move, replace(bidding, kingpin_total=bidding.kingpin_total + amount))
    else:
        pending.change(move, replace(bidding, spender_total=bidding.spender_total + amount))
    pay(move, bidder, amount, "The bid")


def settle_bidding(move: Play) -> None:
    bidding = pending.expect(move.state, Bidding)
    pending.pop(move)
    if bidding.kingpin_total > bidding.spender_total:
        _reverse(move, bidding.spend)
    else:
        move.say(f"{move.state.members[bidding.spend.member].name}’s stunt stands")
    move.update_own(spends=bidding.others)


def _offers(state: State, spend: Spend) -> tuple[Spend, ...]:
    if spend not in open_spends(state):
        raise Refusal("Play has moved on from that spend.")
    return state.own.spends


def _reverse(move: Play, spend: Spend) -> None:
    """Take back what the SP bought. They stay spent."""
    person = move.state.members[spend.member]
    move.say(f"Cancelled for {person.name}: {spend.reason}")
    match spend.reversal:
        case Rewind(steps=steps, interrupts=interrupts, reappear=reappear):
            present = tuple(each for each in interrupts if each.owner in move.state.scene.combatants)
            move.set_order(replace(move.state.scene.order, interrupts=present))
            pending.set_stack(move, steps)
            if reappear and person.status == "away":
                move.update_member(person.id, status="standing")
        case LandHit(attacker=attacker, avoided=avoided, drained=drained):
            move.say(f"{person.name} takes {avoided} after all", "harm")
            land(move, attacker, person.id, avoided, drain=not drained)
        case Dismiss(combatant=combatant) if combatant in move.state.combatants:
            discard(move, combatant)
        case Revert():
            end_form(move, person.id, "cancelled")
