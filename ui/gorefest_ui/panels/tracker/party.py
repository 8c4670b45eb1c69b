"""The player characters, a row each."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QToolTip

from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.member_list import MemberList, MemberRow
from gorefest_ui.desk.panel import Panel
from gorefest_ui.fonts import display, varied
from gorefest_ui.panels.tracker.cells import face_ink, state_ink, state_words
from gorefest_ui.widgets.drawn.painting import (
    CENTRE,
    draw_box,
    draw_die,
    draw_face,
    draw_meter,
    draw_text,
    draw_words,
    meter_text,
)
from gorefest_ui.widgets.kit import MARGIN, boxed, column, hint, label, row, tooltip
from gorefest_ui.widgets.offers import Offer, take

_ROW_LINES = (1.5, 2.5)  # a row’s height in a list that scrolls, and its greatest
_NARROWEST_WITH_CHIPS = 26  # lines


class PartyList(MemberList):
    """Name and remark, then the meters, then the game's chips."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk, _ROW_LINES[0])
        self.setAccessibleName("The party")

    def fit(self) -> None:
        """Rows grow into the room there is."""
        line, (least, most) = self.fontMetrics().height(), _ROW_LINES
        share = self.height() // max(1, len(self.rows))
        height = min(share, round(line * most)) if share >= line else round(line * least)
        if height != self.row_size.height():
            self.row_size = QSize(1, height)
            self.scheduleDelayedItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def chips(self, rect: QRect, row: MemberRow) -> Iterator[tuple[QRect, Offer]]:
        """One width for all, so that they stay put under the pointer as their counts change. A blank is a gap."""
        left = self._edges(rect)[1] + 2
        offers = self.desk.ui.chips(self.desk, row.member) if self.desk.ui.chips and left < rect.right() else ()
        shares = [1 if offer.choices else 2 for offer in offers]
        room = rect.right() - left
        for offer, share in zip(offers, shares, strict=True):
            width = room * share // sum(shares)
            if offer.text:
                yield QRect(left, rect.y() + 1, width, rect.height() - 2), offer
            left += width

    def paint_frame(self, painter: QPainter, rect: QRect, row: MemberRow, selected: bool) -> None:
        colour = self.colours
        if selected or row.targeted:
            draw_box(
                painter, rect, colour.selected if selected else colour.panel, colour.now_text if row.targeted else None
            )
        if row.acting:
            painter.fillRect(rect.x(), rect.y() + 2, 3, rect.height() - 4, colour.now_text)

    def paint_member(self, painter: QPainter, rect: QRect, row: MemberRow) -> None:
        colour, member, game, font = self.colours, row.member, self.desk.game, self.font()
        meters_from, meters_to = self._edges(rect)
        side = rect.height() * 3 // 4
        draw_face(painter, QRect(6, (rect.height() - side) // 2, side, side), game.likeness(member), face_ink(row))
        text = QRect(side + 13, 0, meters_from - side - 17, rect.height())
        painter.setFont(varied(font, bold=True))
        draw_words(
            painter, text, member.name, colour.text if member.status == "standing" or row.double else colour.muted
        )
        painter.setFont(varied(font, 0.92))
        state = ", ".join(filter(None, (row.remark, state_words(game, row))))
        if row.double:
            state = " · ".join(f"{meter_text(each)} {each.label}" for each in game.meters(row.double))
            state = (
                f"astral {state}"
                if painter.fontMetrics().horizontalAdvance(f"astral {state}") < text.width()
                else state
            )
        state = ", ".join((state, *(each.label for each in member.conditions if row.double)))
        draw_words(painter, text, state or game.subtitle(member), state_ink(row) if state else colour.muted)
        meters, tall = game.meters(member), min(rect.height() - 1, self.fontMetrics().height() * 8 // 5)
        shares, left = [5 if each.maximum else 3 for each in meters], meters_from
        painter.setFont(font)
        for index, meter in enumerate(meters):
            width = (meters_to - meters_from) * shares[index] // sum(shares)
            draw_meter(painter, QRect(left, (rect.height() - tall) // 2, width - 8, tall), meter, index)
            left += width
        for box, offer in self.chips(rect, row):
            self._paint_chip(painter, box, offer)

    def _paint_chip(self, painter: QPainter, box: QRect, offer: Offer) -> None:
        """ "2d10" is a die's shape and a count."""
        colour, (count, _, sides) = self.colours, offer.text.partition("d")
        if not (count.isdecimal() and sides.isdecimal()):
            painter.setFont(varied(self.font(), 1.2 if offer.choices else 0.92))
            if offer.on:
                draw_box(painter, box.adjusted(2, 1, -2, -1), colour.raised, colour.border)
            draw_text(painter, box, offer.text, colour.text if offer.on else colour.muted, CENTRE)
            return
        side = min(box.height(), self.fontMetrics().height() * 3 // 2)
        ink = colour.warning if offer.warning else colour.text
        painter.setFont(display(self.font(), 0.85))
        draw_die(painter, QRect(box.x(), box.center().y() - side // 2 + 1, side, side), int(sides), sides, ink)
        painter.setFont(display(self.font()))
        draw_text(painter, box.adjusted(side, 0, 4, 0), f"×{count}" * (count != "1"), ink)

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
        line = self.fontMetrics().height()
        chips = line * 21 // 2 if self.desk.ui.chips and rect.width() >= _NARROWEST_WITH_CHIPS * line else 0
        return rect.right() - chips - rect.width() * (26 if chips else 44) // 100, rect.right() - chips


class PartyPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.summary = label(role="caption", yielding=True)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.list = PartyList(desk)
        self.empty = hint("No characters yet. Add one here, or see the Party menu for other ways.")
        buttons = (commands.button(each, "", "flat") for each in ("choose-cast", "add-character"))
        self.corner = boxed(row(self.summary, *buttons, gap=4, grow=self.summary))
        column(self.list, self.empty, on=self, gap=0, grow=self.list).setContentsMargins(MARGIN - 4, 0, MARGIN - 4, 2)
        desk.aim_changed.connect(self.refresh)

    def refresh(self) -> None:
        state = self.desk.state
        actor = self.desk.game.acting_member(state)
        targets = self.desk.targets()
        rows = []
        for member in state.characters():
            elsewhere = not state.scene.kind and member.group not in state.scene.combatants
            remark = "absent" if state.combatants[member.group].absent else "not in scene" if elsewhere else ""
            double = self.desk.game.double(state, member)
            theirs = {member.id, (double or member).id}
            acting = actor is not None and actor.id in theirs
            rows.append(MemberRow(member, double, acting, not theirs.isdisjoint(targets), remark))
        self.list.show_members(rows)
        self.list.fit()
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
