"""The player characters, a row each."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QRect
from PySide6.QtGui import QFontMetrics, QHelpEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from gorefest_desktop.campaign.members import STATUS_TEXT
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.member_list import MemberList, MemberRow
from gorefest_ui.desk.panel import Panel
from gorefest_ui.fonts import varied
from gorefest_ui.widgets.kit import MARGIN, column, hint, label, row, tooltip
from gorefest_ui.widgets.offers import Offer, take
from gorefest_ui.widgets.painting import CENTRE, draw_box, draw_meter, draw_text


class PartyList(MemberList):
    """Name and remark, then the meters, then the game's chips."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk, 1.45)
        self._small = varied(self.font(), 0.88)
        self._chip_metrics = QFontMetrics(self._small)

    def chips(self, rect: QRect, row: MemberRow) -> Iterator[tuple[QRect, Offer]]:
        offers = self.desk.ui.chips(self.desk, row.member) if self.desk.ui.chips else ()
        x = self._edges(rect)[1] + 2
        room = rect.right() - x
        # One width for all, so that chips stay put under the pointer as their counts change. A blank is a gap.
        widths = [
            self._chip_metrics.horizontalAdvance(offer.text if offer.choices else offer.text.ljust(4, "0")) + 8
            for offer in offers
        ]
        for offer, width in zip(offers, widths, strict=True):
            width = min(width, width * room // sum(widths))
            if offer.text:
                yield QRect(x, rect.y() + 2, width - 2, rect.height() - 4), offer
            x += width

    def paint_member(self, painter: QPainter, rect: QRect, row: MemberRow, selected: bool) -> None:
        colour, member, game = self.colours, row.member, self.desk.game
        if selected or row.targeted:
            draw_box(
                painter, rect, colour.selected if selected else colour.panel, colour.warning if row.targeted else None
            )
        if row.acting:
            painter.fillRect(rect.x(), rect.y() + 2, 3, rect.height() - 4, colour.now)
        meters_from, meters_to = self._edges(rect)
        text = QRect(rect.x() + 7, rect.y(), meters_from - rect.x() - 11, rect.height())
        draw_text(painter, text, member.name, colour.text if member.status == "standing" else colour.muted)
        text.setLeft(text.left() + painter.fontMetrics().horizontalAdvance(member.name) + 6)
        painter.setFont(self._small)
        status = STATUS_TEXT[member.status] if member.status != "standing" else ""
        state = ", ".join(
            filter(None, (row.remark, status, *game.badges(member), *(c.label for c in member.conditions)))
        )
        if text.width() > rect.height():
            draw_text(painter, text, state or game.subtitle(member), colour.warning if state else colour.muted)
        meters = game.meters(member)
        width = (meters_to - meters_from) // len(meters)
        for index, meter in enumerate(meters):
            draw_meter(
                painter,
                QRect(meters_from + index * width, rect.y() + 2, width - 3, rect.height() - 4),
                meter,
                index,
            )
        for box, offer in self.chips(rect, row):
            outline = colour.warning if offer.warning else colour.muted if offer.on else colour.raised
            draw_box(painter, box, colour.hover if offer.on else colour.panel, outline)
            draw_text(painter, box, offer.text, colour.text if offer.on else colour.muted, CENTRE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if offer := self._chip_at(event.position().toPoint()):
            take(offer, self, event.globalPosition().toPoint())
        else:
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._chip_at(event.position().toPoint()):
            super().mouseReleaseEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._chip_at(event.position().toPoint()):
            self.mousePressEvent(event)
        else:
            super().mouseDoubleClickEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (offer := self._chip_at(event.pos())):
            QToolTip.showText(event.globalPos(), tooltip(f"{offer.caption}\n{offer.tip}"), self)
            return True
        return super().viewportEvent(event)

    def _chip_at(self, point: QPoint) -> Offer | None:
        index = self.indexAt(point)
        chips = self.chips(self.visualRect(index), self.rows[index.row()]) if index.isValid() else ()
        return next((offer for box, offer in chips if box.contains(point)), None)

    def _edges(self, rect: QRect) -> tuple[int, int]:
        """Where the meters begin and end."""
        end = rect.right() - (self._chip_metrics.horizontalAdvance("0d00") + 8) * 9 // 2 * bool(self.desk.ui.chips)
        return end - rect.width() * (27 if self.desk.ui.chips else 50) // 100, end


class PartyPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.summary = label(role="heading", yielding=True)
        self.list = PartyList(desk)
        self.empty = hint("No characters yet. Add one here, or see the Party menu for other ways.")
        buttons = (
            commands.button("choose-cast", "Who’s here", "flat"),
            commands.button("add-character", "Add", "flat"),
            commands.button("edit-member", "", "flat"),
        )
        layout = column(
            row(self.summary, *buttons, gap=2, grow=self.summary), self.list, self.empty, on=self, gap=0, grow=self.list
        )
        layout.setContentsMargins(MARGIN, 0, MARGIN, 2)
        desk.aim_changed.connect(self.refresh)

    def refresh(self) -> None:
        state = self.desk.state
        actor = self.desk.game.acting_member(state)
        targets = self.desk.targets()
        rows = []
        for member in state.characters():
            elsewhere = not state.scene.kind and member.group not in state.scene.combatants
            remark = "absent" if state.combatants[member.group].absent else "not in scene" if elsewhere else ""
            rows.append(MemberRow(member, actor is not None and actor.id == member.id, member.id in targets, remark))
        self.list.show_members(rows)
        self.list.setVisible(bool(rows))
        self.empty.setVisible(not rows)
        self.summary.setText(self.desk.game.party_summary(state))

    def take_focus(self) -> None:
        """Select the first character; asked again, the next. A special scene has its own cast."""
        state = self.desk.state
        cast = [each for each in state.standing_in_scene() if state.combatants[each.group].side != "foe"]
        party = [member.id for member in (cast if state.scene.kind else state.characters())]
        here = next((party.index(each) for each in self.desk.selection if each in party), -1)
        if party:
            self.desk.select([party[(here + 1) % len(party)]])
            self.list.setFocus()
