"""What can be done about a line of the history. Each entry says what it would change before it is chosen."""

from functools import partial
from typing import Any

from gorefest_desktop.campaign.corrections import Correction, correct, foresee, thread_now
from gorefest_desktop.campaign.events import Event
from gorefest_desktop.campaign.history_text import threads_meant
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import NumberDialog
from gorefest_ui.widgets.offers import Offer, numbered

_MOST_CANDIDATES = 20
_MOST_EVENTS = 6


def entry_offers(desk: AnyDesk, number: int) -> list[Offer]:
    threads = threads_meant(desk.history.log.lines[: desk.history.log.length], number)[:_MOST_EVENTS]
    menus = [(fixes.title, fixes.offers) for each in threads if (fixes := _Fixes(desk, each)).lead]
    offers = menus[0][1]() if len(menus) == 1 else [Offer(title, choices=listing) for title, listing in menus]
    return [*offers, _rewind_offer(desk, number)]


def _rewind_offer(desk: AnyDesk, number: int) -> Offer:
    lengths = desk.history.undo_lengths()
    steps = sum(length > number for length in lengths)
    if steps == 0:
        return Offer("Rewind to here: this is the latest step")
    if steps == len(lengths) and lengths[0] > number + 1:
        return Offer("Rewind to here: it is further back than undo reaches")
    return Offer(f"Rewind to here, undoing {counted(steps, 'step')}", partial(desk.rewind, steps), key="R")


class _Fixes:
    """The corrections of one event."""

    def __init__(self, desk: AnyDesk, thread: str) -> None:
        self._desk, self._thread, self._corrector = desk, thread, desk.game.corrector()
        events, self._taken_back = thread_now(desk.history.log.lines[: desk.history.log.length], thread)
        self.lead = next((event for event in events if event.leads), None)
        person = desk.state.members.get(self.lead.member) if self.lead else None
        self.title = (
            f"{person.name if person else 'Someone gone'}: {self.lead.kind} {self.lead.amount}" if self.lead else ""
        )

    def offers(self) -> list[Offer]:
        lead = self.lead
        if lead is None or lead.member not in self._desk.state.members:
            return [Offer("They are no longer in the campaign, so this cannot be corrected")]
        if self._taken_back:
            first = self._offer("Put back", Correction(self._thread, lead.member), "T")
        else:
            first = self._offer("Take back", Correction(self._thread), "T")
        return [
            first,
            Offer("Change the amount…", partial(self._ask_amount, lead), key="C"),
            Offer("Move to", choices=partial(self._candidates, lead), key="M"),
        ]

    def _offer(self, verb: str, correction: Correction, key: str = "") -> Offer:
        """One that later play stands in the way of can still be chosen, for the override."""
        run = self._desk.deferred(correct, self._corrector, self._desk.history.log.lines, correction)
        try:
            told = self._foresee(correction)
        except RuleRefusal as refusal:
            return Offer(verb, run, str(refusal), _brief(str(refusal)), key=key)
        except Refusal as refusal:
            return Offer(f"{verb} — {_brief(str(refusal))}", tip=str(refusal))
        return Offer(f"{verb} — {_brief(told)}", run, told, key=key)

    def _foresee(self, correction: Correction) -> str:
        desk = self._desk
        return foresee(desk.game, desk.state, self._corrector, desk.history.log.lines, correction)

    def _candidates(self, lead: Event) -> list[Offer]:
        """The selection, then the nearest in their group, then the rest of their side."""
        state = self._desk.state
        group = state.combatant_of(lead.member)
        place = group.members.index(lead.member)
        neighbours = sorted(group.members, key=lambda each: abs(group.members.index(each) - place))[
            : _MOST_CANDIDATES // 2 + 3
        ]
        side = (
            each
            for other in state.in_scene()
            if (other.side == "foe") == (group.side == "foe") and other != group
            for each in other.members
        )
        near = [*self._desk.selection, *(each for each in group.members if each in neighbours), *side]
        people = [state.members[each] for each in dict.fromkeys(near) if each != lead.member][:_MOST_CANDIDATES]
        offers = [self._offer(person.name[:30], Correction(self._thread, person.id)) for person in people]
        return [*numbered(offers), Offer("For anyone else, select them first")]

    def _ask_amount(self, lead: Event) -> None:
        def change(amount: int) -> Call[Move[Any, Any, Any]]:
            return Call(correct, self._corrector, self._desk.history.log.lines, Correction(self._thread, amount=amount))

        def read(amount: int) -> str:
            return self._foresee(Correction(self._thread, amount=amount))

        NumberDialog(self._desk, "Change the amount", lead.amount, change, read).open()


def _brief(text: str) -> str:
    return text if len(text) <= 100 else f"{text[:99]}…"
