"""Doing Gore Fest's events again, when an earlier one is corrected."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import get_args

import msgspec

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.records.events import DROPPED, Event, began_at
from gorefest_desktop.campaign.undo.corrections import Corrector, lead_of
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters import award_dice
from gorefest_desktop.games.gorefest.characters.sheet import set_night
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.forms import NO_DICE_LEFT, end_form, resume_form, set_form
from gorefest_desktop.games.gorefest.core.vitals import (
    A_DIE,
    CAN_BE_HURT,
    astral_body,
    check_vitals,
    come_round,
    cut_short,
    gain_sp,
    lose_award,
    lose_sp,
    pay,
)
from gorefest_desktop.games.gorefest.damage import bounties, healing
from gorefest_desktop.games.gorefest.damage.life_draining import LIFE_DRAINING
from gorefest_desktop.games.gorefest.damage.weak_spot import WEAK_SPOT
from gorefest_desktop.games.gorefest.model.night import Award
from gorefest_desktop.games.gorefest.model.resets import COMING_ROUND, DEBT_PAID, LAPSE, REFILL, RESUMING
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMove
from gorefest_desktop.games.gorefest.model.stats import DamageKind, Powers, Stats
from gorefest_desktop.games.gorefest.model.steps import (
    Answer,
    Bidding,
    Damage,
    EndedForm,
    Evasion,
    GameStep,
    Hit,
    OpenRoll,
)
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.stunts import spends
from gorefest_desktop.games.gorefest.stunts.stunt_cancellation import AFTER_ALL
from gorefest_desktop.games.gorefest.stunts.stunt_shark import THE_LOAN, change_debt
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed


class GoreCorrector(Corrector[Stats, GameState, GameStep]):
    def __init__(self) -> None:
        self._ended: dict[str, EndedForm | None] = {}  # by member, the form that their latest spend ended

    def replay(self, move: GoreMove, event: Event) -> None:
        member, amount = event.member, event.amount
        match event.kind:
            case "hit" if event.how == AFTER_ALL:
                bounties.land(move, member, amount)
            case "hit":
                answer = msgspec.convert(event.how, Answer)
                bounties.land(move, member, bounties.damage_after(move.member(member), _hit(event), answer))
            case "heal":
                healing.gain_hp(move, member, amount, event.what)
            case "spend" if event.how == A_DIE:
                lose_award(move, member, amount)
            case "spend":
                self._ended[member] = pay(move, member, amount, event.what).ended_form
            case "drain":
                lose_sp(move, member, amount)
            case "gain":
                gain_sp(move, member, amount)
            case "award":
                award_dice.receive(move, member, amount, event.how)
            case "form":
                set_form(move, member, msgspec.convert(event.detail, Powers | None))
            case "reset":
                self._reset(move, member, event)

    def _reset(self, move: GoreMove, member: str, event: Event) -> None:
        stats = move.stats(member)
        if event.what == COMING_ROUND and move.member(member).status == "knocked-out":
            come_round(move, member)
        elif event.what == REFILL:
            move.set_stats(member, replace(stats, sp=stats.max_sp))
        elif event.what == LAPSE:
            award_dice.lapse(move, member)
        elif event.what == RESUMING and stats.form is None:
            resume_form(move, member, self._ended.get(member) or msgspec.convert(event.detail, EndedForm))

    def maker(self, step: GameStep) -> str:
        if isinstance(step, Damage):
            return step.attacker
        return step.actor if isinstance(step, OpenRoll) else step.member if isinstance(step, Evasion) else ""

    def reconcile(self, move: GoreMove, member_id: str) -> None:
        stats = move.stats(member_id)
        move.set_stats(member_id, replace(stats, hp=min(stats.hp, stats.max_hp)))
        if stats.form is not None and stats.character and not stats.character.awards:
            end_form(move, member_id, NO_DICE_LEFT)
        check_vitals(move, member_id)

    def amount_means(self, lead: Event) -> str:
        if lead.kind == "award" or lead.how == A_DIE:
            return "the sides of the die"
        return {"hit": "the damage, before any bounty or cap", "heal": "the HP"}.get(lead.kind, "the SP")

    def answers(self, lead: Event) -> Mapping[str, str]:
        every = get_args(Answer)
        return {each: each.title() for each in every if each != lead.how} if lead.how in every else {}

    def resized(self, move: GoreMove, events: Sequence[Event], amount: int) -> Sequence[Event]:
        lead = lead_of(events)
        if (lead.kind == "award" or lead.how == A_DIE) and amount not in award_dice.LIMITS:
            raise Refusal(f"Type the sides of an award die: {listed([str(die) for die in award_dice.LIMITS], 4)}.")
        if any(each.what == DEBT_PAID for each in events):
            raise Refusal("A debt is paid in full. Take the payment back instead.")
        if lead.kind != "hit":
            alike = (each.leads or each.what == THE_LOAN or each.kind == "gain" or each.how == A_DIE for each in events)
            return [replace(each, amount=amount) if same else each for each, same in zip(events, alike, strict=True)]
        _refuse_if_cancelled(events)
        events = [_with_the_hit(each, lead.amount, amount) for each in events]
        person, hit, answer = move.member(lead.member), _hit(lead_of(events)), msgspec.convert(lead.how, Answer)
        # Their answer stands, unless it would now save nothing or let them fall.
        pointless = answer != "take" and not bounties.helps(person, hit, answer)
        if pointless or bounties.damage_after(person, hit, answer) >= person.stats.hp > 0:
            return _answering(move, events, None)
        return events

    def answered(self, move: GoreMove, events: Sequence[Event], answer: str) -> Sequence[Event]:
        _refuse_if_cancelled(events)
        return _answering(move, events, msgspec.convert(answer, Answer))

    def redirected(self, move: GoreMove, events: Sequence[Event], member_id: str) -> Sequence[Event]:
        lead, person = replace(lead_of(events), member=member_id), move.member(member_id)
        if lead.what == THE_LOAN or any(each.kind == "form" or each.what == DEBT_PAID for each in events):
            raise Refusal("Nobody else could have paid for that. Take it back instead.")
        if lead.how == award_dice.PASSED:
            return [lead if each.leads else each for each in events]
        if lead.kind != "hit" or lead.how == DROPPED:
            return [lead]
        if person.status not in CAN_BE_HURT:
            raise Refusal(f"{person.name} could not be hurt at the time.")
        return _answering(move, [lead, *(each for each in events if each.what == LIFE_DRAINING)], None)

    def corrected(self, move: GoreMove, old: Sequence[Event], new: Sequence[Event]) -> None:
        threads = {each.thread for each in (*old, *new)}
        steps = (step for scene in move.state.scenes.values() for step in scene.waiting)
        if any(isinstance(step, Bidding) and step.spend.thread in threads for step in steps):
            raise Refusal("A Kingpin is bidding against that. Settle the bidding first.")
        for scene in list(move.state.scenes.values()):
            rest = tuple(step for step in scene.waiting if not isinstance(step, Evasion))
            if rest != scene.waiting and not any(isinstance(step, Damage) for step in rest):
                waiting.set_steps(move, rest, scene.id)  # what was being dodged has gone with its attacker
        spends.close_spends(move)
        cut_short(move)
        for person in list(move.state.members.values()):
            if person.status == "helpless" and person.stats.psyche and not astral_body(move.state, person.id):
                move.set_status(person.id, "standing")  # their double has left the plane since
        tonight = all(began_at(each) >= move.state.sessions.log_from for each in threads)
        members, awards = move.state.members, list(move.own.night.awards)
        loans: Counter[tuple[str, str]] = Counter()
        for sign, event in (*((-1, each) for each in old), *((1, each) for each in new)):
            if event.kind == "gain" and event.by in members and event.member in members:
                loans[traits.real_self(move.state, event.member).id, event.by] += sign * event.amount
            elif event.what == DEBT_PAID and event.by in members and event.member in members:
                loans[event.member, event.by] -= sign * event.amount
            elif not tonight:
                continue
            elif event.how == award_dice.TALLIED and sign > 0:
                awards.append(Award(event.member, event.amount))
            elif event.how == award_dice.TALLIED and Award(event.member, event.amount) in awards:
                awards.remove(Award(event.member, event.amount))
        for (debtor, expert), change in loans.items():
            if change:
                change_debt(move, debtor, expert, change)
        changed = {each.member for each in (*old, *new) if tonight and each.kind == "hit" and each.member in members}
        wounded = {
            each
            for each in changed
            if members[each].stats.character and members[each].stats.hp < members[each].stats.max_hp
        }
        set_night(move, replace(move.own.night, awards=tuple(awards), hurt=move.own.night.hurt - changed | wounded))


def _hit(event: Event) -> Hit:
    return Hit(event.member, msgspec.convert(event.what, DamageKind), event.amount)


def _with_the_hit(event: Event, was: int, amount: int) -> Event:
    """An event of a hit's thread, when the hit's amount changes."""
    if event.leads or event.what == WEAK_SPOT:
        return replace(event, amount=max(0, event.amount + amount - was))
    if event.what == LIFE_DRAINING:  # it needs HP lost, and its roll is kept in case they are lost after all
        rolled = event.amount or event.detail
        return replace(event, amount=rolled, detail=None) if amount else replace(event, amount=0, detail=rolled)
    return event


def _refuse_if_cancelled(events: Sequence[Event]) -> None:
    if any(each.how == AFTER_ALL for each in events):
        raise Refusal("Its bounty was cancelled by a Kingpin. Take the hit back, and deal it again.")


def _answering(move: GoreMove, events: Sequence[Event], answer: Answer | None) -> list[Event]:
    """A hit's thread with another answer, or with None their usual one. Life Draining keeps its roll."""
    lead = lead_of(events)
    person, hit = move.member(lead.member), _hit(lead)
    step = Damage(lead.by, (hit,), lead.detail or 0)
    answer = answer or bounties.usual_answer(move.state, step, hit)
    price = bounties.price_of(move.state, step, hit, answer)
    if price is None or (answer != "take" and not bounties.helps(person, hit, answer)):
        raise Refusal(f"It would have been no use to {person.name} to {answer} that.")
    new = [*(each for each in events if each.what == WEAK_SPOT), replace(lead, how=answer)]
    if price:
        new.append(Event("spend", person.id, price, f"{answer.title()} damage"))
    draining = traits.level(move.stats(lead.by), "life-draining") if lead.by in move.state.members else 0
    if draining and bounties.damage_after(person, hit, answer) and person.stats.sp > price:
        rolled = next((each.amount or each.detail for each in events if each.what == LIFE_DRAINING), None)
        rolled = rolled or TABLES.life_draining[draining - 1].rolled(move.dice, LIFE_DRAINING)
        new.append(Event("drain", person.id, rolled, LIFE_DRAINING))
    return new
