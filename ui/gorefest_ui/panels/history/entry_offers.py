"""What can be done about a line of the history. Each entry says what it would change before it is chosen."""

import string
import time
from functools import partial
from typing import Any

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.records.events import Event
from gorefest_desktop.campaign.records.history_text import stamp_at, threads_meant
from gorefest_desktop.campaign.undo.corrections import Correction, amount_means, correct, foresee, thread_now
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import NumberDialog
from gorefest_ui.widgets.offers import Offer, numbered

_MOST_CANDIDATES = 20
_MOST_EVENTS = 6
_LONGEST = 150  # letters of a preview
_PATIENCE = 0.5  # seconds


def entry_offers(desk: AnyDesk, number: int) -> list[Offer]:
    threads = threads_meant(desk.history.log.lines[: desk.history.log.length], number)[:_MOST_EVENTS]
    menus = [(fixes.title, fixes.offers) for each in threads if (fixes := _Fixes(desk, each)).lead]
    offers = menus[0][1]() if len(menus) == 1 else [Offer(title, choices=listing) for title, listing in menus]
    if stamp_at(desk.history.log.lines, number) is None:
        offers = [Offer("Written by version 1.0, which kept nothing to correct it by")]
    return [*offers, _rewind_offer(desk, number)]


def _rewind_offer(desk: AnyDesk, number: int) -> Offer:
    lengths = desk.history.undo_lengths()
    steps = sum(length > number for length in lengths)
    if steps == 0 and (lengths or number == desk.history.log.length - 1):
        return Offer("Rewind to here: this is the latest step")
    if steps == len(lengths) and (not lengths or lengths[0] > number + 1):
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
        verb, member = ("Put back", lead.member) if self._taken_back else ("Take back", "")
        offers = [self._offer(f"{verb} the {lead.kind}", Correction(self._thread, member), "T")]
        if meaning := amount_means(self._corrector, lead):
            offers.append(Offer("Change the amount…", partial(self._ask_amount, lead, meaning), key="C"))
        if self._corrector.answers(lead):
            offers.append(Offer("Answer it otherwise", choices=partial(self._answers, lead), key="A"))
        return [*offers, Offer("Move to", choices=partial(self._candidates, lead), key="M")]

    def _answers(self, lead: Event) -> list[Offer]:
        answers = self._corrector.answers(lead).items()
        return numbered([self._offer(label, Correction(self._thread, answer=each)) for each, label in answers])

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

    def _confirming(self, correction: Correction) -> list[Offer]:
        return [self._offer("Move", correction)]

    def _foresee(self, correction: Correction) -> str:
        desk, lead = self._desk, self.lead
        moved_to = correction.member if lead and correction.member != lead.member else ""
        return foresee(desk.game, desk.state, self._corrector, desk.history.log.lines, correction, moved_to)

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
        offers, patience = [], time.monotonic() + _PATIENCE
        for person in people:
            name, move = person.name[:30], Correction(self._thread, person.id)
            if time.monotonic() < patience:
                offers.append(self._offer(name, move))
            else:  # far back in a long history each preview is slow, so the rest wait to be pointed at
                offers.append(Offer(name, choices=partial(self._confirming, move)))
        # Letters, since a digit would pass for a mook's number.
        keyed = (each._replace(key=letter) for each, letter in zip(offers, string.ascii_uppercase, strict=False))
        meaning = amount_means(self._corrector, lead) if lead.kind == "hit" else ""
        what_moves = [Offer(f"What moves is {meaning}")] if meaning else []
        return [*keyed, *what_moves, Offer("For anyone else, select them first")]

    def _ask_amount(self, lead: Event, meaning: str) -> None:
        def change(amount: int) -> Call[Move[Any, Any, Any]]:
            return Call(correct, self._corrector, self._desk.history.log.lines, Correction(self._thread, amount=amount))

        def read(amount: int) -> str:
            return self._foresee(Correction(self._thread, amount=amount))

        NumberDialog(self._desk, "Change the amount", f"{self.title}. Type {meaning}.", change, read).open()


def _brief(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"
