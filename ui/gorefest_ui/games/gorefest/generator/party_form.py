"""Who an encounter is for: chosen characters, or typed numbers."""

from functools import partial
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.sessions.running import is_between_sessions
from gorefest_desktop.campaign.state import MAX_PARTY
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.validation import MAX_POINTS
from gorefest_desktop.games.gorefest.encounters.table import Party, party_of, usual_party
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.fields import NumberField, Segmented, number_so_far
from gorefest_ui.widgets.kit import button, column, label, tooltip
from gorefest_ui.widgets.offers import Offer, below, pop_up
from gorefest_ui.widgets.wrapping import WrappingRow

Basis = Literal["current", "climax", "typed"]

_BASES: dict[Basis, tuple[str, str]] = {
    "current": ("SP now", "The SP that the chosen characters have left."),
    "climax": ("Climax", "The chosen characters’ maximum SP, for the night’s big fight."),
    "typed": ("Typed", "Whatever numbers you type below."),
}


class PartyForm(QWidget):
    changed = Signal()

    def __init__(self, desk: GoreDesk) -> None:
        super().__init__()
        self._desk = desk
        self._choices: dict[str, bool] = {}  # where the GM has said who is in or out
        self.basis: Segmented[Basis] = Segmented([(basis, text) for basis, (text, _) in _BASES.items()])
        self.basis.changed.connect(self.changed)
        for basis, (_, tip) in _BASES.items():
            self.basis.buttons[basis].setToolTip(tooltip(tip))
        self.head_count = NumberField("The party’s size", 1, MAX_PARTY)
        self.sp = NumberField("The party’s SP", 0, MAX_PARTY * MAX_POINTS)
        for field in (self.head_count, self.sp):
            field.textEdited.connect(self._typed)
        self.who = button("Who ▾", self._ask_who, tip="Choose which characters count")
        numbers = WrappingRow(
            label("Party of", "muted"), self.head_count, label("SP", "muted"), self.sp, self.who, gap=4
        )
        column(self.basis, numbers, on=self)

    def refresh(self) -> None:
        if self.basis.value() != "typed":
            full = self.basis.value() == "climax" or is_between_sessions(self._desk.state)
            party = party_of(self._chosen(), climax=full)
            for field, value in zip((self.head_count, self.sp), party, strict=True):
                if field.text() != str(value):
                    field.set_value(value)

    def party(self) -> Party:
        self.refresh()
        if self.basis.value() != "typed" and not self._chosen():
            raise Refusal("The party has nobody in it. Add or choose characters, or type its size and SP.")
        return Party(self.head_count.value(), self.sp.value())

    def party_so_far(self) -> Party | None:
        """Unlike `party`, this leaves the keyboard alone while a number is half typed."""
        size, sp = number_so_far(self.head_count), number_so_far(self.sp)
        return Party(size, sp) if size and size <= MAX_PARTY and sp is not None else None

    def who_counts(self) -> list[str]:
        """Nobody in particular, where the numbers are typed."""
        return [] if self.basis.value() == "typed" else [each.id for each in self._chosen()]

    def _chosen(self) -> list[GoreMember]:
        usual = {person.id for person in usual_party(self._desk.state)}
        return [each for each in self._desk.state.characters() if self._choices.get(each.id, each.id in usual)]

    def _typed(self) -> None:
        self.basis.set_value("typed")
        self.changed.emit()

    def _ask_who(self) -> None:
        chosen = {person.id for person in self._chosen()}
        offers = [
            Offer(
                f"{each.name}  ({each.stats.sp} of {each.stats.max_sp} SP)",
                partial(self._choose, each.id, each.id not in chosen),
                on=each.id in chosen,
            )
            for each in self._desk.state.characters()
        ]
        pop_up(self, offers or [Offer("No characters yet")], below(self.who))

    def _choose(self, member_id: str, counts: bool) -> None:
        self._choices[member_id] = counts
        if self.basis.value() == "typed":
            self.basis.set_value("current")
        self.changed.emit()
