"""The list of turns, with counts that can be typed over."""

from collections import Counter
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.members import remove_from_fight
from gorefest_desktop.campaign.state import Side
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.fonts import varied
from gorefest_ui.widgets.offers import Offer, pop_up
from gorefest_ui.widgets.painting import CENTRE, RIGHT, draw_box, draw_text
from gorefest_ui.widgets.rows import RowList


class TurnRow(NamedTuple):
    owner: str
    name: str
    side: Side
    stage: Literal["now", "due", "over", "paused"] = "due"
    turn: str = ""  # empty before the fight, and for an interrupt
    number: str = ""
    detail: str = ""
    tied: bool = False  # acts at the same moment as the row above


def turn_rows(desk: AnyDesk) -> list[TurnRow]:
    state = desk.state
    order = state.scene.order
    if not order.round:
        return [
            TurnRow(each.id, each.name, each.side, detail=desk.game.initiative_hint(state, each))
            for each in state.in_scene()
            if any(person.status != "dead" for person in state.members_of(each.id))
        ]
    turns = [turn for turn in order.turns if turn.id == order.current or initiative.can_act(state, turn)]
    totals = Counter((turn.owner, turn.member) for turn in turns)
    seen: Counter[tuple[str, str]] = Counter()
    rows: list[TurnRow] = []
    for before, turn in zip([None, *turns], turns, strict=False):
        key = (turn.owner, turn.member)
        seen[key] += 1
        place = f"{seen[key]}/{totals[key]}" if totals[key] > 1 else ""
        now = turn.id == order.current
        rows.append(
            TurnRow(
                turn.owner,
                initiative.turn_name(state, turn),
                state.combatants[turn.owner].side,
                ("paused" if order.interrupts else "now" if initiative.can_act(state, turn) else "over")
                if now
                else "due"
                if order.is_due(turn)
                else "over",
                turn.id,
                "" if order.direction == "manual" else str(turn.count),
                "next round"
                if turn.first_round > order.round
                else "held"
                if turn.id in order.held
                else turn.note or place,
                desk.game.simultaneous and before is not None and before.count == turn.count,
            )
        )
        for each in order.interrupts if now else ():
            stage: Literal["now", "paused"] = "now" if each is order.interrupts[-1] else "paused"
            side = state.combatants[each.owner].side
            rows.append(
                TurnRow(each.owner, initiative.turn_name(state, each), side, stage, number="↳", detail="cuts in")
            )
    return rows


class TurnList(RowList[TurnRow]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(1.6)
        self._desk = desk
        self._bold, self._small = varied(self.font(), bold=True), varied(self.font(), 0.85)
        self.setAccessibleName("Turn order")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.clicked.connect(self._select_members)
        self.doubleClicked.connect(lambda: self.edit_count())

    def describe(self, row: TurnRow) -> str:
        tie = "\nActs at the same moment as the turn above." if row.tied else ""
        return f"{row.number} {row.name} ({row.side}) {row.detail}{tie}".strip()

    def paint_row(self, painter: QPainter, rect: QRect, row: TurnRow, selected: bool) -> None:
        colour = self.colours
        now = row.stage == "now"
        if now or row.stage == "paused" or (selected and self.hasFocus()):
            fill = colour.now if now else colour.selected if row.stage == "paused" else colour.raised
            draw_box(painter, rect.adjusted(0, 1, 0, -1), fill)
        ink = colour.on_now if now else colour.muted if row.stage == "over" else colour.text
        line = rect.height()
        painter.setFont(self._bold)
        draw_text(painter, QRect(rect.x() + 2, rect.y(), line + 4, line), "=" if row.tied else row.number, ink, CENTRE)
        # The side is a shape as well as a colour.
        mark = "✓" if row.stage == "over" else "◆" if row.side == "foe" else "●" if row.side == "party" else "○"
        painter.setFont(self._small)
        side = ink if row.stage != "due" else colour.harm if row.side == "foe" else colour.party
        draw_text(painter, QRect(rect.x() + line + 4, rect.y(), line * 2 // 3, line), mark, side, CENTRE)
        text = rect.adjusted(line * 5 // 3 + 7, 0, -5, 0)
        draw_text(painter, text, row.detail, ink if now else colour.muted, RIGHT)
        text.setRight(text.right() - painter.fontMetrics().horizontalAdvance(row.detail) - 4)
        painter.setFont(self._bold if now else self.font())
        draw_text(painter, text, row.name, ink)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.current_row()
        steps = {int(Qt.Key.Key_Up): -1, int(Qt.Key.Key_Down): 1}.get(event.key())
        if row and steps and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._shift(row, steps)
        elif event.key() == Qt.Key.Key_Space:
            self.edit_count()
        else:
            super().keyPressEvent(event)

    def edit_count(self) -> None:
        from gorefest_ui.panels.tracker.fight_dialogs import CountDialog

        row = self.current_row()
        if row and row.turn and row.number:
            CountDialog(self._desk, row.turn, row.name, int(row.number)).open()

    def _shift(self, row: TurnRow, steps: int) -> None:
        rows = [each for each in self.rows if each.turn]
        if row.turn and 0 <= rows.index(row) + steps < len(rows):
            # Count the steps in the whole order, which also holds the turns of the fallen.
            turns = [turn.id for turn in self._desk.state.scene.order.turns]
            distance = turns.index(rows[rows.index(row) + steps].turn) - turns.index(row.turn)
            self._desk.do(initiative.shift_turn, row.turn, distance)
            self.setCurrentIndex(self.index_of([each.turn for each in self.rows].index(row.turn)))

    def _select_members(self) -> None:
        if row := self.current_row():
            state = self._desk.state
            self._desk.select([(state.standing(row.owner) or state.members_of(row.owner))[0].id])

    def _show_menu(self, at: QPoint) -> None:
        if row := self.current_row():
            offers = [Offer("Change the count…\tSpace", self.edit_count)] if row.turn and row.number else []
            if row.turn in self._desk.state.scene.order.held:
                offers.insert(
                    0, Offer("Take the held turn\t.", self._desk.deferred(initiative.take_held_turn, row.turn))
                )
            elif row.turn and row.stage == "now":
                offers.insert(0, Offer("Hold the turn\t,", partial(self._desk.run, "hold-turn")))
            if row.turn:
                offers.append(Offer("Move up\tCtrl+Up", partial(self._shift, row, -1)))
                offers.append(Offer("Move down\tCtrl+Down", partial(self._shift, row, 1)))
            offers.append(Offer("Remove from the scene", self._desk.deferred(remove_from_fight, row.owner)))
            pop_up(self, offers, self.viewport().mapToGlobal(at))
