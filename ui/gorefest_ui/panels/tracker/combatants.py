"""The NPCs in the scene, with the abilities, conditions, damage and healing of whoever is selected."""

from typing import Any

from PySide6.QtGui import QResizeEvent

from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.tracker.board import Board
from gorefest_ui.panels.tracker.board_rows import BoardRows
from gorefest_ui.panels.tracker.person_card import PersonCard
from gorefest_ui.widgets.kit import GAP, MARGIN, boxed, column, hint, row


class CombatantsPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self._followed: tuple[str, ...] = ()
        self._focal: int | None = None  # the row of whoever acts, or else is aimed at
        self._rows = BoardRows(desk)
        ways = row(None, commands.button("workspace-prep", "Prepare an encounter"), commands.button("quick-npc"), None)
        self.empty = boxed(column(None, hint("No NPCs in this scene."), ways, None))
        self.board = Board(desk)
        self.person = PersonCard(desk)
        marks = ("check", "condition", "drop", "flee", "surrender", "edit-member")
        self.corner = boxed(row(None, *(commands.button(each, "", "flat") for each in marks), gap=2))
        self.harm = self.person.harm
        layout = column(self.empty, self.board, self.person, on=self, gap=2, grow=self.board)
        layout.setContentsMargins(MARGIN, 0, MARGIN, GAP)
        layout.setStretch(0, 1)
        desk.aim_changed.connect(self.refresh)

    def refresh(self) -> None:
        rows = self._rows.rows()
        self.board.show_members(rows)
        self.board.setVisible(bool(rows))
        self.empty.setVisible(not rows)
        self.person.refresh()
        self._share_the_room()
        focal = next((n for n, each in enumerate(rows) if each.acting), None)
        focal = next((n for n, each in enumerate(rows) if each.targeted), None) if focal is None else focal
        if focal != self._focal:
            self._focal = focal
            if focal is not None and not self.desk.selection:
                self.board.scrollTo(self.board.index_of(focal))
        if self.desk.selection != self._followed:
            self._followed = self.desk.selection
            if self.board.selectionModel().hasSelection() and self.board.state() == Board.State.NoState:
                self.board.scrollTo(self.board.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_the_room()

    def _share_the_room(self) -> None:
        self.person.fit(self.height() - GAP - 2, self.board.least_height)

    def take_focus(self) -> None:
        """Select the first NPC standing; asked again, the first of the next group."""
        state = self.desk.state
        shown = list(dict.fromkeys(row.member.group for row in self.board.rows))
        groups = [each for each in shown if state.standing(each)] or shown
        here = next((member.group for member in self.desk.selected() if member.group in groups), None)
        if groups:
            group = groups[(groups.index(here) + 1) % len(groups)] if here else groups[0]
            self.desk.select([(state.standing(group) or state.members_of(group))[0].id])
            self.board.setFocus()
