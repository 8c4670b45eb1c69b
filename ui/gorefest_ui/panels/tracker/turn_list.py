"""The list of turns, with counts that can be typed over."""

from collections import Counter
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.people.members import remove_from_fight
from gorefest_desktop.campaign.state import Side
from gorefest_desktop.games.content import Likeness
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.fonts import display, varied
from gorefest_ui.widgets.drawn.painting import (
    RIGHT,
    Pictures,
    draw_box,
    draw_face,
    draw_text,
    draw_words,
    side_colour,
)
from gorefest_ui.widgets.kit import key_text
from gorefest_ui.widgets.offers import Offer, pop_up
from gorefest_ui.widgets.rows import RowList

_ROW_LINES = (1.3, 1.65)  # a row’s least and greatest height


class TurnRow(NamedTuple):
    owner: str
    name: str
    side: Side
    likeness: Likeness
    stage: Literal["now", "due", "over", "paused"] = "due"
    turn: str = ""  # empty before the fight, and for an interrupt
    number: str = ""
    detail: str = ""
    tied: bool = False  # acts at the same moment as the row above
    away_in: str = ""  # the special scene that they are in, while their body lies in this one


def turn_rows(desk: AnyDesk) -> list[TurnRow]:
    state = desk.state
    order = state.scene.order
    away = travellers(desk)

    def face(combatant_id: str) -> Likeness:
        return desk.game.likeness(state.members[state.combatants[combatant_id].members[0]])

    if not order.round:
        return [
            TurnRow(
                each.id,
                each.name,
                each.side,
                face(each.id),
                detail=desk.game.initiative_hint(state, each),
                away_in=away.get(each.id, ""),
            )
            for each in state.in_scene()
            if any(person.status != "dead" for person in state.members_of(each.id))
        ]
    turns = [t for t in order.turns if t.id == order.current or t.owner in away or initiative.can_act(state, t)]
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
                face(turn.owner),
                (
                    "paused"
                    if order.interrupts
                    else "now"
                    if turn.owner in away or initiative.can_act(state, turn)
                    else "over"
                )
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
                away.get(turn.owner, ""),
            )
        )
        for each in order.interrupts if now else ():
            stage: Literal["now", "paused"] = "now" if each is order.interrupts[-1] else "paused"
            name, side = initiative.turn_name(state, each), state.combatants[each.owner].side
            rows.append(TurnRow(each.owner, name, side, face(each.owner), stage, number="↳", detail="cuts in"))
    uncounted = (state.combatants[each] for each in away if all(turn.owner != each for turn in turns))
    return rows + [TurnRow(each.id, each.name, each.side, face(each.id), away_in=away[each.id]) for each in uncounted]


def travellers(desk: AnyDesk) -> dict[str, str]:
    """By combatant in this scene, the special scene where its mind is."""
    state = desk.state
    special = {each: scene.id for scene in state.scenes.values() if scene.kind for each in scene.combatants}
    lone = (state.members[each.members[0]] for each in (state.in_scene() if special else ()) if len(each.members) == 1)
    doubles = ((person, desk.game.double(state, person)) for person in lone)
    return {person.group: special[double.group] for person, double in doubles if double and double.group in special}


class TurnList(RowList[TurnRow]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(_ROW_LINES[1])
        self._desk = desk
        self._pictures = Pictures(self)
        self.setAccessibleName("Turn order")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.clicked.connect(self._select_members)
        self.doubleClicked.connect(lambda: self.edit_count())

    def fit(self) -> None:
        """Rows close up before the list scrolls."""
        least, most = (round(self.fontMetrics().height() * each) for each in _ROW_LINES)
        height = max(least, min(most, self.viewport().height() // max(1, len(self.rows))))
        if height != self.row_size.height():
            self.row_size = QSize(1, height)
            self.scheduleDelayedItemsLayout()

    def _measure(self) -> None:
        self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def describe(self, row: TurnRow) -> str:
        tie = "\nActs at the same moment as the turn above." if row.tied else ""
        if row.away_in:
            return f"{row.name} is in {self._desk.state.scenes[row.away_in].title}. Click to cut there."
        return f"{row.number} {row.name} ({row.side}) {row.detail}{tie}".strip()

    def paint_row(self, painter: QPainter, rect: QRect, row: TurnRow, selected: bool) -> None:
        look = (row, selected and self.hasFocus())
        self._pictures.draw(painter, rect, look, lambda fresh, box: self._paint(fresh, box, *look))

    def _paint(self, painter: QPainter, rect: QRect, row: TurnRow, picked: bool) -> None:
        colour, font, line = self.colours, self.font(), rect.height()
        now, over = row.stage == "now", row.stage == "over"
        if now or row.stage == "paused" or picked:
            draw_box(painter, rect.adjusted(0, 1, 0, -1), colour.now if now else colour.selected)
        ink = colour.on_now if now else colour.muted if over else colour.astral if row.away_in else colour.text
        counted = row.number or self._desk.game.direction != "manual"
        count = round(self.fontMetrics().height() * 1.65) if counted else 0
        painter.setFont(display(font, 1.15))
        draw_text(painter, QRect(0, 0, count, line), "=" if row.tied else row.number, ink, RIGHT)
        side = ink if now or over or row.away_in else side_colour(row.side)
        face = QRect(count + 7, line // 6, line * 2 // 3, line * 2 // 3)
        draw_face(painter, face, row.likeness, side)
        if row.side == "foe":  # so that the side is not told by colour alone
            painter.fillRect(face.x() + 2, face.bottom() + 2, face.width() - 4, 1, side)
        text = rect.adjusted(face.right() + 7, 0, -5, 0)
        painter.setFont(varied(font, 0.82))
        detail = f"cut: {self._desk.stage.commands.key_text('cut-across')}" if row.away_in else row.detail
        draw_words(painter, text, detail, ink if now or row.away_in else colour.muted, right=True, gap=4)
        painter.setFont(varied(font, bold=not over))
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
            if row.away_in:
                self._desk.run("cut-across")
            else:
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
                offers.append(Offer(f"Move up\t{key_text('Ctrl+Up')}", partial(self._shift, row, -1)))
                offers.append(Offer(f"Move down\t{key_text('Ctrl+Down')}", partial(self._shift, row, 1)))
            offers.append(Offer("Remove from the scene", self._desk.deferred(remove_from_fight, row.owner)))
            pop_up(self, offers, self.viewport().mapToGlobal(at))
