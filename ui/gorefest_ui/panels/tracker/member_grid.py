"""One combatant's card: its name, and a grid with a cell per member."""

from collections.abc import Collection

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QSizePolicy, QWidget

from gorefest_desktop.campaign.members import STATUS_TEXT, remove_from_fight
from gorefest_desktop.campaign.state import Combatant
from gorefest_desktop.names import split_number
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.member_list import MemberList, MemberRow
from gorefest_ui.fonts import varied
from gorefest_ui.widgets.kit import button, column, label, row
from gorefest_ui.widgets.painting import CENTRE, RIGHT, draw_bar, draw_box, draw_text, meter_text


class MemberGrid(MemberList):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk, 2.55)
        self._line = self.fontMetrics().height()
        self._bold, self._small = varied(self.font(), 1.05, bold=True), varied(self.font(), 0.85)
        self.compact = False
        self._shape: object = None
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def fit(self) -> None:
        """Share the width among as many columns as fit, in fives where it can, and grow to hold every row."""
        count, width = len(self.rows), self.width() - 2
        if (count, width, self.compact) != self._shape:
            self._shape = (count, width, self.compact)
            columns = max(1, width // round(self._line * (3.9 if self.compact else 10.5)))
            columns = columns // 5 * 5 if self.compact and columns >= 5 else min(columns, max(2, count))
            self.row_size = QSize(max(1, width // columns), self.row_size.height())
            self.setFixedHeight(-(-count // columns) * self.row_size.height())
            self.setGridSize(self.row_size)

    def covered(self, box: QRect) -> list[str]:
        """The members whose cells the box touches, in the order shown."""
        if not box.intersects(self.viewport().rect()):
            return []
        cells = enumerate(self.rows)
        return [row.member.id for number, row in cells if box.intersects(self.visualRect(self.index_of(number)))]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def paint_member(self, painter: QPainter, rect: QRect, row: MemberRow, selected: bool) -> None:
        colour, member = self.colours, row.member
        standing = member.status == "standing"
        cell = rect.adjusted(1, 1, -2, -2)
        fill = colour.selected if selected else colour.raised if standing else colour.panel
        outline = colour.text if selected else colour.now if row.acting else None if standing else colour.raised
        draw_box(painter, cell, fill, colour.warning if row.targeted else outline)
        wide = not self.compact
        top = QRect(cell.x() + 4, cell.y() + 2, cell.width() - 8, self._line)
        foot = QRect(top.x(), top.bottom() + 1, top.width(), cell.bottom() - top.bottom() - 1)
        name = member.name if wide else str(split_number(member.name)[1] or member.name[:3])
        painter.setFont(self.font() if wide else self._small)
        marked = bool(member.conditions) and standing
        ink = colour.warning if marked else colour.text if wide and standing else colour.muted
        draw_text(
            painter,
            top.adjusted(0, 0, -self._line * (5 if len(self.rows) == 1 else 2 * wide), 0),
            f"{name}•" if marked else name,
            ink,
        )
        painter.setFont(self._small)
        if not standing:
            draw_text(painter, foot.adjusted(-3, -2, 3, 0), STATUS_TEXT[member.status], colour.muted, CENTRE)
            return
        health, *others = self.desk.game.meters(member)
        bar = QRect(foot.x(), foot.center().y() - 3, foot.width(), 5)
        badges = ", ".join(self.desk.game.badges(member))
        second = next((f"{each.value} {each.label}" for each in others[:1] if each.maximum or each.value), "")
        # A small cell has no room for both, and a badge such as bleeding is the news.
        for text, ink in ((second if wide or not badges else "", colour.muted), (badges, colour.warning)):
            if text:
                draw_text(painter, QRect(foot.x(), foot.y() - 1, bar.width(), foot.height()), text, ink, RIGHT)
                bar.setWidth(bar.width() - painter.fontMetrics().horizontalAdvance(text) - 3 - 3 * bool(badges))
        if not badges or bar.width() >= self._line:
            draw_bar(painter, bar, health, colour.party if row.friendly else colour.now, colour.field)
        painter.setFont(self._bold)
        figure = meter_text(health) if len(self.rows) == 1 else str(health.value)
        draw_text(painter, top, figure, colour.text, RIGHT)


class CombatantCard(QWidget):
    def __init__(self, desk: AnyDesk, combatant_id: str) -> None:
        super().__init__()
        self._desk, self._id = desk, combatant_id
        self.name = label(role="heading")
        self.name.setMinimumWidth(1)
        self.summary = label(role="muted", yielding=True)
        self.grid = MemberGrid(desk)
        heading = row(
            self.name,
            self.summary,
            button("", self._select_standing, "select-all", "Select everyone standing", "flat"),
            button("", self._edit, "pencil-outline", "Name, side, notes and secrecy", "flat"),
            button("", lambda: desk.do(remove_from_fight, combatant_id), "close", "Remove from the scene", "flat"),
            gap=2,
            grow=self.summary,
        )
        column(heading, self.grid, on=self, gap=0)

    def show_combatant(self, combatant: Combatant, acting: str, targets: Collection[str]) -> None:
        members = self._desk.state.members_of(combatant.id)
        standing = sum(member.status == "standing" for member in members)
        facts = (
            f"{standing} of {len(members)} standing" if len(members) > 1 else "",
            "ally" if combatant.side == "ally" else "",
            "hidden" if combatant.hidden else f"known as {combatant.alias}" if combatant.alias else "",
            combatant.notes.partition("\n")[0][:120],
        )
        self.name.setText(combatant.name[:60])
        self.summary.setText("  " + " · ".join(filter(None, facts)))
        friendly = combatant.side != "foe"
        self.grid.show_members(
            [MemberRow(member, member.id == acting, member.id in targets, friendly=friendly) for member in members]
        )
        self.grid.fit()

    def _select_standing(self) -> None:
        self._desk.select(member.id for member in self._desk.state.standing(self._id))

    def _edit(self) -> None:
        from gorefest_ui.panels.tracker.fight_dialogs import CombatantDialog

        self._desk.attempt(lambda: CombatantDialog(self._desk, self._desk.state.combatants[self._id]).open())
