"""Doing Gore Fest's events again, when an earlier one is corrected."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from gorefest_desktop.campaign.corrections import Corrector, lead_of
from gorefest_desktop.campaign.events import DROPPED, Event
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters import award_dice
from gorefest_desktop.games.gorefest.characters.sheet import set_night
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.forms import set_form
from gorefest_desktop.games.gorefest.core.vitals import A_DIE, CAN_BE_HURT, gain_sp, lose_award, lose_sp, pay
from gorefest_desktop.games.gorefest.damage import bounties, healing
from gorefest_desktop.games.gorefest.damage.life_draining import LIFE_DRAINING
from gorefest_desktop.games.gorefest.damage.weak_spot import WEAK_SPOT
from gorefest_desktop.games.gorefest.model.night import Award
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMove
from gorefest_desktop.games.gorefest.model.stats import DamageKind, Powers, Stats
from gorefest_desktop.games.gorefest.model.steps import Answer, Damage, GameStep, Hit
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.stunts import spends
from gorefest_desktop.games.gorefest.stunts.stunt_cancellation import AFTER_ALL
from gorefest_desktop.games.gorefest.stunts.stunt_shark import THE_LOAN, change_debt
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed


class GoreCorrector(Corrector[Stats, GameState, GameStep]):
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
                pay(move, member, amount, event.what)
            case "drain":
                lose_sp(move, member, amount)
            case "gain":
                gain_sp(move, member, amount)
            case "award":
                award_dice.receive(move, member, amount, event.how)
            case "form":
                set_form(move, member, msgspec.convert(event.detail, Powers | None))

    def resized(self, events: Sequence[Event], amount: int) -> Sequence[Event]:
        lead = lead_of(events)
        if (lead.kind == "award" or lead.how == A_DIE) and amount not in award_dice.LIMITS:
            raise Refusal(f"Type the sides of an award die: {listed([str(die) for die in award_dice.LIMITS], 4)}.")
        if lead.kind != "hit":
            return [replace(each, amount=amount) for each in events]  # a loan for it changes with it
        if any(each.how == AFTER_ALL for each in events):
            raise Refusal("Its bounty was cancelled by a Kingpin. Take the hit back, and deal it again.")
        change = amount - lead.amount
        return [
            replace(each, amount=max(0, each.amount + change)) if each.leads or each.what == WEAK_SPOT else each
            for each in events
            if amount or each.what != LIFE_DRAINING
        ]

    def redirected(self, move: GoreMove, events: Sequence[Event], member_id: str) -> Sequence[Event]:
        """Someone else gives a hit their own usual answer."""
        lead, person = replace(lead_of(events), member=member_id), move.member(member_id)
        if lead.what == THE_LOAN:
            raise Refusal("Take the loan back, and have the other lend.")
        if lead.how == award_dice.PASSED:
            return [lead if each.leads else each for each in events]
        if lead.kind != "hit" or lead.how == DROPPED:
            return [lead]
        if person.status not in CAN_BE_HURT:
            raise Refusal(f"{person.name} could not be hurt at the time.")
        hit = _hit(lead)
        step = Damage(lead.by, (hit,), lead.detail or 0)
        answer = bounties.usual_answer(move.state, step, hit)
        new = [replace(lead, how=answer)]
        if price := bounties.price_of(move.state, step, hit, answer):
            new.append(Event("spend", member_id, price, f"{answer.title()} damage"))
        draining = traits.level(move.stats(lead.by), "life-draining") if lead.by in move.state.members else 0
        if draining and bounties.damage_after(person, hit, answer) and person.stats.sp > (price or 0):
            rolled = next((each.amount for each in events if each.what == LIFE_DRAINING), None)
            rolled = rolled or TABLES.life_draining[draining - 1].rolled(move.dice, LIFE_DRAINING)
            new.append(Event("drain", member_id, rolled, LIFE_DRAINING))
        return new

    def corrected(self, move: GoreMove, old: Sequence[Event], new: Sequence[Event]) -> None:
        spends.close_spends(move)
        members, awards = move.state.members, list(move.own.night.awards)
        loans: Counter[tuple[str, str]] = Counter()
        for sign, event in (*((-1, each) for each in old), *((1, each) for each in new)):
            if event.kind == "gain" and event.by in members and event.member in members:
                loans[traits.real_self(move.state, event.member).id, event.by] += sign * event.amount
            elif event.how == award_dice.TALLIED and sign > 0:
                awards.append(Award(event.member, event.amount))
            elif event.how == award_dice.TALLIED and Award(event.member, event.amount) in awards:
                awards.remove(Award(event.member, event.amount))
        for (debtor, expert), change in loans.items():
            if change:
                change_debt(move, debtor, expert, change)
        set_night(move, replace(move.own.night, awards=tuple(awards)))


def _hit(event: Event) -> Hit:
    return Hit(event.member, msgspec.convert(event.what, DamageKind), event.amount)
