"""The prepared encounters, one at a time: look it over, edit it, send it in."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from gorefest_desktop.campaign.encounters import troops
from gorefest_desktop.campaign.state import Encounter
from gorefest_ui.desk.cast_actions import troop_offers
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.encounter import dialogs as dialogs
from gorefest_ui.panels.encounter.commands import send
from gorefest_ui.panels.encounter.model import Line, rule_text
from gorefest_ui.panels.encounter.place import EncounterPlace
from gorefest_ui.panels.encounter.table import EncounterTable
from gorefest_ui.widgets.kit import MARGIN, button, card, column, hint, label, row, tooltip
from gorefest_ui.widgets.offers import Offer, OfferStrip, pop_up
from gorefest_ui.widgets.wrapping import WrappingRow

_TOOLS = ("rename-encounter", "new-encounter", "duplicate-encounter", "delete-encounter")
_OUTLETS = ("library-save-encounter", "export-encounter-pdf", "print-encounter")
_NOTES_SHOWN = 170  # letters; the tooltip has the rest
_ROOMY_LINES = 20  # besides the rows, at which abilities are spelled out
_MOST_SPELLED_OUT = 4
_ANY_HEIGHT = 100_000


def _show_notes(view: QLabel, notes: str) -> None:
    text = " ".join(notes.split())
    view.setText(text if len(text) <= _NOTES_SHOWN else f"{text[:_NOTES_SHOWN]}…")
    view.setToolTip(tooltip(notes))
    view.setVisible(bool(text))


class EncounterPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self._shown: Encounter[Any] | None = None
        self.place = EncounterPlace(desk)
        self._told_in = 0  # the spare lines that the card was written for
        self.notes = label(role="muted", yielding=True)
        self.empty = hint(
            "Nobody here yet. Add an NPC or group below, or bring some from the Library or the Prep menu."
        )
        self.table = EncounterTable(desk)
        self.table.edit_wanted.connect(self._edit)
        self.table.removal_wanted.connect(self._remove)
        self.table.selectionModel().currentChanged.connect(self._show_details)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)

        self.name, self.facts, self.colour = (
            label(role="name", yielding=True),
            label(wrap=True),
            label(role="muted", wrap=True),
        )
        self.rules = OfferStrip()
        self.role = label(wrap=True)
        for text in (self.name, self.role, self.facts, self.colour, self.notes):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, text.sizePolicy().verticalPolicy())
        self.edit = button("Edit", self._edit, "pencil-outline", "Every number, die and ability (Enter)", "flat")
        edits = (
            self.edit,
            button("Troop", self._edit_troop, "account-group", "Name, head count, notes, what players see", "flat"),
            button("Remove", self._remove, "close", "Remove the selected rows (Delete)", "flat"),
        )
        self.details = card(
            column(row(self.name, *edits, gap=2, grow=self.name), self.facts, self.rules, self.role, self.colour, gap=3)
        )

        self.send = commands.button("send-encounter", role="strong")
        ways = (commands.button("send-allies", "As allies"), commands.button("send-new-fight", "As a new fight"))
        self._sending = (self.send, *ways)
        tools = [commands.button(each, "", "flat") for each in _TOOLS + _OUTLETS]
        layout = column(
            row(self.place, *tools, gap=2, grow=self.place),
            self.notes,
            self.table,
            self.empty,
            self.details,
            None,
            WrappingRow(*self._sending, commands.button("add-npc", "Add NPC"), gap=4),
            on=self,
        )
        layout.setContentsMargins(MARGIN, 2, MARGIN, MARGIN)
        for part in (self.table, self.empty):
            layout.setStretchFactor(part, 1000)  # the gap gets only what they leave
        self._show(None)

    def refresh(self) -> None:
        state, encounter = self.desk.state, self.desk.encounter
        self.place.refresh()
        if encounter is not self._shown:
            self._show(encounter)
        opposed = any(each.side == "foe" for each in state.in_scene())
        self.send.setText("Send as a second wave" if opposed else "Send to the fight")

    def take_focus(self) -> None:
        self.table.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_the_room()
        if self._told_in != self._spare_lines():
            self._show_details()

    def heightForWidth(self, width: int) -> int:
        """Qt's own counts the table as nothing, and so a dock that scrolls would squeeze the card."""
        layout = self.layout()
        return layout.totalMinimumHeightForWidth(width) if layout else 0

    def _spare_lines(self) -> int:
        """Besides the rows. Measured on what holds the panel, whose own height grows with what it says."""
        return ((self.parentWidget() or self).height() - self.table.rows_height()) // self.fontMetrics().height()

    def _share_the_room(self) -> None:
        """Under a short list the card comes up to meet it."""
        snug = max(self.table.rows_height(), self.table.minimumHeight())
        self.table.setMaximumHeight(snug if self._spare_lines() >= _ROOMY_LINES else _ANY_HEIGHT)

    def _show(self, encounter: Encounter[Any] | None) -> None:
        self._shown = encounter
        self.table.show_encounter(encounter)
        peopled = bool(encounter and encounter.troops)
        for part in (self.table, self.details, *self._sending):
            part.setVisible(peopled)
        self.empty.setVisible(not peopled)
        _show_notes(self.notes, encounter.notes if encounter else "")
        self._share_the_room()
        self._show_details()

    def _show_details(self) -> None:
        """For a troop's heading, what all its members have in common."""
        line = self.table.current_line()
        if line is None:
            return
        first = self.table.contents.profile(line.members[0])
        facts, rules = first.facts, first.rules
        for member in line.members[1:]:
            if facts or rules:
                other = self.table.contents.profile(member)
                facts = tuple(fact for fact in facts if fact in other.facts)
                rules = tuple(rule for rule in rules if rule in other.rules)
        several = len(line.members) > 1
        self.name.setText(f"{line.troop.name}: all have" if several else line.members[0].name)
        self.edit.setText(f"Edit all {len(line.members):,}" if several else "Edit")
        self.facts.setText("   ".join(f"{fact.label} {fact.value}".replace(" ", "\xa0") for fact in facts))
        others = [rule for rule in rules if rule.kind != "role"]
        brief = [rule for rule in others if rule.text and len(rule_text(rule)) <= _NOTES_SHOWN]
        part = [rule for rule in rules if rule.kind == "role"]
        self._told_in = self._spare_lines()
        spare = self._told_in - _ROOMY_LINES - 2 * len(part)
        told = [*part, *brief[: _MOST_SPELLED_OUT * (spare >= 0)]]
        self.facts.setVisible(bool(facts))
        self.rules.show_offers([Offer(rule.title, tip=rule_text(rule)) for rule in others if rule not in told])
        self.role.setText("\n".join(rule_text(each)[:_NOTES_SHOWN] for each in told))
        self.role.setVisible(bool(told))
        _show_notes(self.colour, line.troop.notes if several else line.members[0].notes)

    def _edit(self) -> None:
        if line := self.table.current_line():
            self._edit_members(line)

    def _edit_members(self, line: Line) -> None:
        encounter = self.desk.need_encounter()
        if len(line.members) > 1:
            dialogs.all_members_dialog(self.desk, encounter, line.troop).open()
        else:
            dialogs.member_dialog(self.desk, encounter, line.troop, line.members[0]).open()

    def _edit_troop(self) -> None:
        if line := self.table.current_line():
            dialogs.TroopDialog(self.desk, self.desk.need_encounter(), line.troop).open()

    def _remove(self) -> None:
        leaving = {member.id for line in self.table.selected_lines() for member in line.members}
        if leaving:
            self.desk.do(troops.remove_members, self.desk.need_encounter(), leaving)

    def _show_menu(self, at: QPoint) -> None:
        line = self.table.current_line()
        if line is None:
            return
        troop, desk = line.troop, self.desk
        offers = [Offer(f"Edit {line.member.name}…", self._edit)] if line.member else []
        if len(troop.members) > 1 or not line.member:
            offers.append(Offer(f"Edit all of {troop.name}…", partial(self._edit_members, Line(troop, None))))
        offers += [
            Offer("Name, head count and secrecy…", self._edit_troop),
            Offer(f"Send only {troop.name} to the fight", partial(send, desk, "foe", [troop])),
            Offer(f"Send only {troop.name} as allies", partial(send, desk, "ally", [troop])),
            *troop_offers(desk, desk.need_encounter(), troop, line.members),
            Offer("Remove the selected rows", self._remove),
        ]
        pop_up(self, offers, self.table.viewport().mapToGlobal(at))
