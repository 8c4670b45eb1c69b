"""Stunt Shark: an Expert’s loans, and the debts they leave."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import require_alive
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.forms import resume_form
from gorefest_desktop.games.gorefest.core.vitals import gain_sp, pay
from gorefest_desktop.games.gorefest.damage import bounties
from gorefest_desktop.games.gorefest.damage.hits import change_hit, hit_on
from gorefest_desktop.games.gorefest.model.resets import DEBT_PAID
from gorefest_desktop.games.gorefest.model.state import Debt, GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import Answer, Spend
from gorefest_desktop.games.gorefest.stunts.spends import able_to_answer, are_friends, holders, spends_with
from gorefest_desktop.structs import replace

THE_LOAN = "The loan"


def lenders(state: State, spend: Spend) -> list[GoreMember]:
    if spend.lender or not _can_borrow(state, state.members[spend.member]):
        return []
    able = able_to_answer(state, "stunt-shark", spend, spend.amount)
    return [expert for expert in able if are_friends(state, expert.id, spend.member)]


def able_to_lend(state: State, borrower: str, amount: int) -> list[GoreMember]:
    """To someone who is that many SP short."""
    debtor = traits.real_self(state, borrower).id
    experts = (each for each in holders(state, "stunt-shark") if each.id != debtor and 0 < amount <= each.stats.sp)
    return [expert for expert in experts if are_friends(state, expert.id, borrower)]


def lend(move: GoreMove, expert: str, borrower: str, amount: int) -> None:
    """SP handed over beforehand, for a spend the borrower could not afford."""
    members = move.state.members
    debtor = traits.real_self(move.state, borrower).id
    traits.user(move, expert, "stunt-shark")
    if expert == debtor or amount < 1:
        raise Refusal("An Expert lends at least 1 SP, to someone else.")
    if not _can_borrow(move.state, members[borrower]):
        move.forbid(f"{members[borrower].name} is past borrowing.")
    if not are_friends(move.state, expert, borrower):
        move.forbid(f"{members[borrower].name} is on the other side.")
    move.say(f"{members[expert].name} lends {members[borrower].name} {amount} SP")
    with move.following(leading=True):
        pay(move, expert, amount, THE_LOAN, final=True)
        gain_sp(move, borrower, amount, expert)
    change_debt(move, debtor, expert, amount)
    move.own = replace(move.own, spends=())


def change_debt(move: GoreMove, debtor: str, expert: str, change: int) -> None:
    debts = move.own.debts
    owed = change + sum(debt.amount for debt in debts if (debt.debtor, debt.expert) == (debtor, expert))
    if owed < 0:
        move.forbid(f"{move.member(debtor).name}’s debt to {move.member(expert).name} has been settled since.")
    others = tuple(debt for debt in debts if (debt.debtor, debt.expert) != (debtor, expert))
    move.own = replace(move.own, debts=(*others, Debt(debtor, expert, owed)) if owed > 0 else others)


def lend_for_bounty(move: GoreMove, expert: str, borrower: str, choice: Answer) -> None:
    """The Expert makes up what the borrower lacks, and the bounty is paid."""
    step, hit = hit_on(move.state, borrower)
    with move.following(hit.thread) as thread:
        change_hit(move, step, replace(hit, thread=thread))
        lend(move, expert, borrower, bounties.shortfall(move.state, step, hit, choice))
    bounties.answer(move, choice, (borrower,))
    spends = (replace(each, lender=expert) if each.member == borrower else each for each in move.own.spends)
    move.own = replace(move.own, spends=tuple(spends))


def cover_spend(move: GoreMove, expert: str, spend: Spend) -> None:
    """The Expert pays for the spend just made, and its maker owes them."""
    spends = spends_with(move.state, spend)
    if spend.lender:
        raise Refusal("An Expert has already paid for that spend.")
    with move.following(spend.thread):
        lend(move, expert, spend.member, spend.amount)
        if ended := spend.ended_form:
            resume_form(move, spend.member, ended)
            move.say(f"{move.member(spend.member).name} keeps the masked form after all")
    covered = replace(spend, lender=expert, ended_form=None)
    move.own = replace(move.own, spends=tuple(covered if each == spend else each for each in spends))


def call_debt(move: GoreMove, debt: Debt, *, paid: bool) -> None:
    """The debtor pays the SP, which are gone, or hands the Expert's player one action."""
    _strike_out(move, debt)
    debtor, expert = move.member(debt.debtor), move.member(debt.expert)
    if not traits.is_in_play(move.state, expert):
        move.forbid(f"{expert.name} is not here to call the debt.")
    require_alive(move, debtor.id)
    if paid:
        move.say(f"{expert.name} calls the debt: {debtor.name} pays {debt.amount} SP")
        with move.following(leading=True):
            pay(move, debt.debtor, debt.amount, "The debt", final=True)
            with move.happening("reset", debt.debtor, debt.amount, DEBT_PAID, by=debt.expert, says=False):
                pass
    else:
        move.say(f"{expert.name} calls the debt and controls {debtor.name} for one action")


def debt_text(state: State, debt: Debt) -> str:
    return f"{state.members[debt.debtor].name} owes {state.members[debt.expert].name} {debt.amount} SP"


def forgive_debt(move: GoreMove, debt: Debt) -> None:
    move.say(f"Written off: {debt_text(move.state, debt)}")
    _strike_out(move, debt)


def _strike_out(move: GoreMove, debt: Debt) -> None:
    if debt not in move.own.debts:
        raise Refusal("No such debt is owed.")
    move.own = replace(move.own, debts=tuple(each for each in move.own.debts if each != debt))


def _can_borrow(state: State, person: GoreMember) -> bool:
    return person.status != "dead" and traits.is_in_play(state, person)
