"""The cast as a list, from which people can be dragged."""

from typing import Any, NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QDrag, QDropEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QListView

from gorefest_desktop.campaign.cast_records import appearance_text, scenes_with
from gorefest_desktop.campaign.people.members import STATUS_TEXT
from gorefest_desktop.campaign.state import AnyCampaign, Member, Side
from gorefest_ui.desk.cast_actions import dragged
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.pictures import drop_on_people
from gorefest_ui.fonts import display, varied
from gorefest_ui.widgets.drawn.painting import draw_box, draw_face, draw_meter, draw_text, side_colour
from gorefest_ui.widgets.rows import RowList


class CastRow(NamedTuple):
    member: Member[Any]
    side: Side
    detail: str


def cast_row(state: AnyCampaign, member_id: str) -> CastRow:
    member, side, scenes = state.members[member_id], state.combatant_of(member_id).side, scenes_with(state, member_id)
    status = "" if member.status == "standing" else STATUS_TEXT[member.status]
    place = "in this scene" if state.focus in scenes else f"in {state.scenes[scenes[0]].title}" if scenes else ""
    seen = appearance_text(state, member_id) or "not met yet"
    return CastRow(member, side, " · ".join(filter(None, (side.title(), status, place, seen))))


class CastList(RowList[CastRow]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(lines=2.5)
        self._desk = desk
        self._pressed: QPoint | None = None
        self._held: list[str] = []  # what a drag from the press would carry
        self.setAccessibleName("The cast")
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setAcceptDrops(True)

    def picked(self) -> list[str]:
        return [self.rows[number].member.id for number in sorted(index.row() for index in self.selectedIndexes())]

    def describe(self, row: CastRow) -> str:
        meters = ", ".join(
            f"{each.label} {each.value} of {each.maximum}" for each in self._desk.game.meters(row.member)
        )
        return "\n".join(filter(None, (row.member.name, row.detail, meters, row.member.notes[:300])))

    def paint_row(self, painter: QPainter, rect: QRect, row: CastRow, selected: bool) -> None:
        game, colour, font, line = self._desk.game, self.colours, self.font(), self.fontMetrics().height()
        dead = row.member.status == "dead"
        if selected:
            draw_box(painter, rect.adjusted(0, 1, 0, -1), colour.selected)
        room = rect.adjusted(6, line // 4, -8, -line // 4)
        face = QRect(room.x(), room.y(), room.height(), room.height())
        draw_face(painter, face, game.likeness(row.member), colour.muted if dead else side_colour(row.side))
        room.setLeft(face.right() + 8)
        if not dead:
            meter = QRect(0, 0, line * 4, round(line * 1.4))
            meter.moveCenter(room.center())
            meter.moveRight(room.right())
            painter.setFont(font)
            draw_meter(painter, meter, game.meters(row.member)[0], 0)
            room.setRight(meter.left() - 8)
        half = room.height() // 2
        painter.setFont(display(font, 1.2, capitals=True))
        draw_text(painter, room.adjusted(0, -2, 0, 2 - half), row.member.name, colour.muted if dead else colour.text)
        painter.setFont(varied(font, 0.9))
        draw_text(painter, room.adjusted(0, half, 0, 2), row.detail, colour.muted)

    def dropEvent(self, event: QDropEvent) -> None:
        """A picture becomes their portrait."""
        index = self.indexAt(event.position().toPoint())
        if not drop_on_people(self._desk, event, [self.rows[index.row()].member.id] if index.isValid() else []):
            event.ignore()

    dragEnterEvent = dragMoveEvent = dropEvent

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, before = event.position().toPoint(), self.picked()
        index = self.indexAt(at)
        super().mousePressEvent(event)
        self._pressed = at if index.isValid() and event.button() == Qt.MouseButton.LeftButton else None
        self._held = before if index.isValid() and self.rows[index.row()].member.id in before else self.picked()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or not event.buttons() & Qt.MouseButton.LeftButton:
            super().mouseMoveEvent(event)
        elif (event.position().toPoint() - self._pressed).manhattanLength() >= QApplication.startDragDistance():
            drag = QDrag(self)
            drag.setMimeData(dragged(self._desk, self._held))
            drag.setPixmap(self.viewport().grab(self.visualRect(self.indexAt(self._pressed))))
            self._pressed = None
            drag.exec(Qt.DropAction.CopyAction)
