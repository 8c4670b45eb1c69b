"""One of the cast's record: what they carry, where they have been, and the GM's notes."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from gorefest_desktop.campaign.cast_records import encounters_with, scene_titles
from gorefest_desktop.campaign.people.members import edit_member
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.wording import listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.mentions import offer_mentions
from gorefest_ui.desk.shared_dialogs.face_button import FaceButton
from gorefest_ui.widgets.drawn.painting import meter_text
from gorefest_ui.widgets.kit import button, column, isolated, label, row, set_role, sized, tooltip
from gorefest_ui.widgets.live_notes import LiveNotes
from gorefest_ui.widgets.offers import below
from gorefest_ui.widgets.view import View


class Record(View):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk = desk
        self.member_id = ""
        self.face = FaceButton(desk, desk.game.blank(character=False), 2.4)
        self.face.changed.connect(lambda member: desk.do(edit_member, member))
        self.pages = button("", self._offer_pages, "link-variant", "Pages that link to them", "flat")
        self.name, self.facts = label(role="name", yielding=True), label(yielding=True)
        who = column(self.name, self.facts, gap=0)
        rule = QFrame()
        set_role(rule, "rule")
        self.scenes, self.due = label(role="muted", yielding=True), label(role="muted", yielding=True)
        self.notes = LiveNotes("Notes, for your eyes only", lambda text: desk.do(cast.set_notes, self.member_id, text))
        self.notes.setAccessibleName("Notes")
        sized(self.notes, lines=2.6, least=True)
        self.notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        heading = row(self.face, who, self.pages, grow=who)
        column(rule, heading, self.scenes, self.due, self.notes, on=self, gap=3, grow=self.notes)

    def show_member(self, member_id: str) -> None:
        """Anything half typed goes to the person it was about."""
        if member_id != self.member_id:
            self.notes.keep()
            self.member_id = member_id
        self.refresh()

    def refresh(self) -> None:
        state, game = self._desk.state, self._desk.game
        if self.member_id not in state.cast:
            return
        person = state.members[self.member_id]
        meters = [f"{meter_text(each)} {each.label}" for each in game.meters(person) if each.maximum or each.value]
        facts = [*meters, *(each.label for each in person.conditions), " ".join(person.gear.split())]
        scenes = [isolated(each) for each in scene_titles(state, person.id)]
        due = [isolated(each.name) for each in encounters_with(state, person.id)]
        self.face.show_member(person)
        for view, text in (
            (self.name, person.name),
            (self.facts, " · ".join(filter(None, facts))),
            (self.scenes, f"Seen in {'; '.join(reversed(scenes))}" if scenes else "In no scene yet"),
            (self.due, f"Prepared in {listed(due, len(due))}" if due else "In no prepared encounter"),
        ):
            if text != view.text():
                view.setText(text)
                view.setToolTip(tooltip(text))
        self.notes.show_notes(person.notes)

    def _offer_pages(self) -> None:
        offer_mentions(self._desk, self.member_id, below(self.pages))
