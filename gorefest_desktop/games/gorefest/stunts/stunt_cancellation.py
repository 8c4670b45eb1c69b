"""Stunt Cancellation: a Kingpin outbids a spend, and takes back what it bought."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people.members import discard
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import require_alive
from gorefest_desktop.games.common import check_range
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.forms import end_form, resume_form
from gorefest_desktop.games.gorefest.core.validation import MAX_POINTS
from gorefest_desktop.games.gorefest.core.vitals import cut_short, pay
from gorefest_desktop.games.gorefest.damage.bounties import land
from gorefest_desktop.games.gorefest.damage.life_draining import drain_life
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import Bidding, Dismiss, LandHit, Revert, Rewind, Spend
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.games.gorefest.stunts.spends import able_to_answer, are_friends, spends_with
from gorefest_desktop.structs import replace

AFTER_ALL = "after all"  # the `how` of damage that a cancelled bounty lets through


def cancel_price(spend: Spend) -> int:
    return spend.amount + PRICES.outbid_by


def cancellers(state: State, spend: Spend) -> list[GoreMember]:
    """Nobody while bidding is on: a bid is answered by raising."""
    if spend.final or isinstance(waiting.top(state), Bidding):
        return []
    able = able_to_answer(state, "stunt-cancellation", spend, cancel_price(spend))
    return [each for each in able if each.stats.character or not are_friends(state, each.id, spend.member)]


def cancel_spend(move: GoreMove, kingpin: str, spend: Spend) -> None:
    """Outbid the spend by one. If its maker can raise, the bidding stays open."""
    others = tuple(each for each in spends_with(move.state, spend) if each != spend)
    traits.user(move, kingpin, "stunt-cancellation")
    if traits.real_self(move.state, spend.member).id == kingpin:
        raise Refusal("A Kingpin cancels other people’s stunts only.")
    if spend.final:
        move.forbid(f"{spend.reason} cannot be cancelled.")
    if isinstance(waiting.top(move.state), Bidding):
        raise Refusal("A bid is answered by raising, not by cancelling it.")
    members = move.state.members
    bid = cancel_price(spend)
    move.say(f"{members[kingpin].name} pays {bid} SP to cancel {members[spend.member].name}: {spend.reason}")
    waiting.push(move, Bidding(spend, kingpin, spend.amount, bid, others))
    with move.following(spend.thread):
        pay(move, kingpin, bid, "Stunt Cancellation")
    if not move.stats(spend.member).sp:
        settle_bidding(move)


def next_bid(bidding: Bidding) -> tuple[str, int]:
    """Who is behind, and what it costs them to get ahead. The Kingpin must beat the spender; a tie is not enough."""
    if bidding.kingpin_total > bidding.spender_total:
        return bidding.spend.member, bidding.kingpin_total - bidding.spender_total
    return bidding.kingpin, bidding.spender_total + PRICES.outbid_by - bidding.kingpin_total


def raise_bid(move: GoreMove, extra: int = 0) -> None:
    bidding = waiting.expect(move.state, Bidding)
    bidder, amount = next_bid(bidding)
    require_alive(move, bidder)
    amount += check_range("What is bid on top", extra, 0, MAX_POINTS)
    move.say(f"{move.member(bidder).name} bids {amount} SP more")
    if bidder == bidding.kingpin:
        waiting.change(move, replace(bidding, kingpin_total=bidding.kingpin_total + amount))
    else:
        waiting.change(move, replace(bidding, spender_total=bidding.spender_total + amount))
    with move.following(bidding.spend.thread):
        pay(move, bidder, amount, "The bid")


def settle_bidding(move: GoreMove) -> None:
    bidding = waiting.expect(move.state, Bidding)
    waiting.pop(move)
    if bidding.kingpin_total > bidding.spender_total:
        _reverse(move, bidding.spend)
    else:
        move.say(f"{move.member(bidding.spend.member).name}’s stunt stands")
    move.own = replace(move.own, spends=bidding.others)


def _reverse(move: GoreMove, spend: Spend) -> None:
    """Take back what the SP bought. They stay spent."""
    person = move.member(spend.member)
    move.say(f"Cancelled for {person.name}: {spend.reason}")
    match spend.reversal:
        case Rewind(steps=steps, interrupts=interrupts, reappear=reappear):
            present = tuple(each for each in interrupts if each.owner in move.state.scene.combatants)
            move.set_order(replace(move.state.scene.order, interrupts=present))
            waiting.set_steps(move, steps)
            cut_short(move)
            if reappear and person.status == "away":
                move.set_status(person.id, "standing")
        case LandHit(attacker=attacker, avoided=avoided, drained=drained):
            with move.following(spend.thread):
                move.say(f"{person.name} takes {avoided} after all", "harm")
                if spend.ended_form and avoided:
                    resume_form(move, person.id, spend.ended_form)  # it lasts until the hit has landed, and ends there
                with move.happening("hit", person.id, avoided, how=AFTER_ALL, by=attacker, says=False):
                    hurt = land(move, person.id, avoided)
                if hurt and not drained:
                    drain_life(move, attacker, person.id)
        case Dismiss(combatant=combatant) if combatant in move.state.combatants:
            discard(move, combatant)
        case Revert():
            end_form(move, person.id, "cancelled")
