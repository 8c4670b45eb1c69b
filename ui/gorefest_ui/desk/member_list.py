"""Lists of members that share the desk's selection: a group's grid, and the party's rows."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, QRect, Qt
from PySide6.QtGui import QDropEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView

from gorefest_desktop.campaign.people.members import STATUS_TEXT
from gorefest_desktop.campaign.state import Member, Side
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.pictures import drop_on_people
from gorefest_ui.widgets.drawn.painting import Pictures
from gorefest_ui.widgets.offers import Offer, pop_up
from gorefest_ui.widgets.rows import RowList

ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


Shape = Literal["row", "card", "plate", "tile", "heading", "gap"]


class MemberRow(NamedTuple):
    member: Member[Any]  # for a heading or a gap, the first of the group
    double: Member[Any] | None = None  # theirs, on another plane
    acting: bool = False
    targeted: bool = False
    remark: str = ""
    side: Side = "party"
    shape: Shape = "row"
    traits: tuple[str, ...] = ()  # what sets them apart; in a heading, what the group shares
    title: str = ""  # of a heading


def command_offer(desk: AnyDesk, command_id: str) -> Offer:
    commands = desk.stage.commands
    command = commands.commands[command_id]
    return Offer(f"{command.title}\t{commands.key_text(command_id)}", commands.actions[command_id].trigger, command.tip)


def selection_menu(desk: AnyDesk) -> list[Offer]:
    """Everything that can be done to the selection: one member's abilities, then the Selection menu."""
    commands = desk.stage.commands
    own = list(desk.ui.offers(desk, desk.selected()[0])) if len(desk.selection) == 1 else []
    return [offer for offer in own if offer.run or offer.choices] + [
        command_offer(desk, command.id)
        for command in commands.commands.values()
        if command.menu == "Selection" and not command.id.startswith("select-") and command.id != "selection-menu"
    ]


class MemberList(RowList[MemberRow]):
    def __init__(self, desk: AnyDesk, lines: float) -> None:
        super().__init__(lines)
        self.desk = desk
        self._shown_selection: set[int] = set()
        self._pictures = Pictures(self, opaque=False)
        self._adding = False
        self._before_press: tuple[str, ...] = ()
        self._syncing = False
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.setAcceptDrops(True)
        self.doubleClicked.connect(lambda: desk.run("edit-member"))
        self.selectionModel().selectionChanged.connect(self._selection_made)

    def show_members(self, rows: Sequence[MemberRow]) -> None:
        self._syncing = True
        self.show_rows(rows)
        chosen = set(self.desk.selection)
        wanted = (
            {number for number, row in enumerate(rows) if row.member.id in chosen and self.can_pick(row)}
            if chosen
            else set()
        )
        if wanted != self._shown_selection:
            self._shown_selection = wanted
            selection = QItemSelection()
            for _, run in groupby(enumerate(sorted(wanted)), lambda each: each[1] - each[0]):
                numbers = [number for _, number in run]
                selection.select(self.index_of(numbers[0]), self.index_of(numbers[-1]))
            if wanted and self.currentIndex().row() not in wanted:
                self.setCurrentIndex(self.index_of(min(wanted)))
            self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._syncing = False

    def can_pick(self, row: MemberRow) -> bool:
        return row.shape not in ("heading", "gap")

    def paint_frame(self, painter: QPainter, rect: QRect, row: MemberRow, selected: bool) -> None:
        """Whatever shows that they act, are aimed at or are selected. It changes far more often than the rest."""
        raise NotImplementedError

    def paint_member(self, painter: QPainter, rect: QRect, row: MemberRow) -> None:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, rect: QRect, row: MemberRow, selected: bool) -> None:
        self.paint_frame(painter, rect, row, selected)
        look = (id(row.member), id(row.double), row[4:])  # members never change, and not every game's can be hashed
        self._pictures.draw(painter, rect, look, partial(self.paint_member, row=row))

    def describe(self, row: MemberRow) -> str:
        member, game = row.member, self.desk.game
        if not self.can_pick(row):
            return "\n".join(filter(None, (row.title, row.remark, ", ".join(row.traits))))
        lines = [
            " · ".join(filter(None, (member.name, game.subtitle(member), STATUS_TEXT[member.status]))),
            ", ".join(f"{meter.label} {meter.value} of {meter.maximum}" for meter in game.meters(member)),
            ", ".join(f"{fact.label} {fact.value}" for fact in game.profile(member, self.desk.state.own).facts),
            ", ".join((*game.badges(member), *(condition.label for condition in member.conditions))),
            member.notes[:300],
        ]
        return "\n".join(filter(None, lines))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._adding, self._before_press = bool(event.modifiers() & ADDING), self.desk.selection
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._selection_made()  # a click that changes nothing here still deselects the other lists

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._adding = bool(event.modifiers() & ADDING) and event.key() != Qt.Key.Key_A
        super().keyPressEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        """A picture becomes someone's portrait, or on a heading the whole group's."""
        index, member_ids = self.indexAt(event.position().toPoint()), list[str]()
        if index.isValid() and (row := self.rows[index.row()]).shape != "gap":
            member_ids += [row.member.id] if self.can_pick(row) else self.desk.state.combatant_of(row.member.id).members
        if not drop_on_people(self.desk, event, member_ids):
            event.ignore()

    dragEnterEvent = dragMoveEvent = dropEvent

    def _selection_made(self) -> None:
        if self._syncing:
            return
        self._shown_selection = {index.row() for index in self.selectedIndexes()}
        picked = [self.rows[number].member.id for number in sorted(self._shown_selection)]
        here = {row.member.id for row in self.rows}
        # Ctrl and Shift keep what is selected in other lists, and the order it was picked in.
        chosen = set(picked)
        kept = [each for each in self.desk.selection if each in chosen or (self._adding and each not in here)]
        if self.state() == QListView.State.DragSelectingState:  # a box takes them in the order shown
            kept = [each for each in self._before_press if self._adding and each in self.desk.state.members]
        self.desk.select([*kept, *picked])

    def _show_menu(self, at: QPoint) -> None:
        if self.desk.selection:
            pop_up(self, selection_menu(self.desk), self.viewport().mapToGlobal(at))
