"""The dialog that edits one member of any game, around that game's own stats editor."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from gorefest_desktop.campaign.state import MAX_GROUP, Member
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.desk.shared_dialogs.face_button import FaceButton
from gorefest_ui.widgets.fields import NumberField, notes_field, text_field
from gorefest_ui.widgets.kit import column, label, row, sized

_TALLEST = 690  # fits a laptop; the notes take what the stats leave


class MemberDialog(FormDialog):
    """`save` gets the edited member and a head count, which is 1 unless `ask_count`. It may refuse."""

    def __init__(
        self,
        desk: AnyDesk,
        title: str,
        member: Member[Any],
        save: Callable[[Member[Any], int], object],
        *,
        verb: str = "Save",
        ask_count: bool = False,
    ) -> None:
        super().__init__(desk, title, verb)
        self._save = save
        self.face = FaceButton(desk, member, 3, self.attempt)
        self.setAcceptDrops(True)
        self.name = text_field("Name")
        self.name.setText(member.name)
        self.name.selectAll()
        self.count = NumberField("The head count", 1, MAX_GROUP)
        self.count.set_value(1)
        self.editor = desk.ui.editor(desk, member)
        self.notes = notes_field(member.notes, "Notes, for your eyes only")
        self.gear = notes_field(member.gear, "Gear")
        texts = row(self.face, sized(self.notes, lines=3, least=True), sized(self.gear, lines=3, least=True))
        texts.setStretch(1, 2)
        texts.setAlignment(self.face, Qt.AlignmentFlag.AlignTop)
        texts.setStretch(2, 1)
        heading = row(
            label("Name", "muted"),
            self.name,
            *((label("How many", "muted"), self.count) if ask_count else ()),
        )
        self.set_body(column(heading, self.editor, texts, gap=10, grow=texts))
        self.resize(self.sizeHint().width(), min(self.sizeHint().height(), _TALLEST))
        self.name.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.face.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.face.dropEvent(event)

    def submit(self) -> None:
        name = checked_name(self.name.text())
        edited = replace(self.face.member, name=name, stats=self.editor.stats(), notes=self.notes.toPlainText())
        edited = replace(edited, gear=self.gear.toPlainText())
        self.desk.game.check_member(edited)
        self._save(edited, self.count.value())
