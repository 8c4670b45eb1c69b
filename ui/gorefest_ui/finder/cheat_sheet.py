"""Every key on one page, from the command registry."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from gorefest_ui.desk.commands import MENUS, CommandRegistry
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.widgets.kit import column, label, row, scroller
from gorefest_ui.widgets.modal import FRAME, Modal

_MARGIN = 12
_FOOTNOTE = (
    "Single keys never fire while you type; Esc leaves a field. Every command is also in the menus and the palette. "
    "Help > Change keys gives it another key."
)

Line = tuple[str, str]  # keys and title; a heading has no keys


def sheet_lines(registry: CommandRegistry[Any]) -> list[Line]:
    lines = []
    for menu in MENUS:
        keyed = [each for each in registry.commands.values() if each.menu == menu and registry.keys[each.id]]
        if keyed:
            lines.append(("", menu))
            lines += [(registry.key_text(each.id), each.title.rstrip("…")) for each in keyed]
    return lines


def _split(lines: Sequence[Line], columns: int) -> list[Sequence[Line]]:
    """Even columns, none of which ends on a heading."""
    parts = []
    for left in range(columns, 0, -1):
        size = -(-len(lines) // left)
        size += bool(lines) and not lines[size - 1][0]
        parts.append(lines[:size])
        lines = lines[size:]
    return parts


def _page(lines: Sequence[Line], columns: int) -> QWidget:
    grids = []
    for part in _split(lines, columns):
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(0)
        for number, (keys, title) in enumerate(part):
            if keys:
                grid.addWidget(label(keys, "error"), number, 0, Qt.AlignmentFlag.AlignRight)
                grid.addWidget(label(title), number, 1)
            else:
                heading = label(title, "heading")
                heading.setContentsMargins(0, 8 if number else 0, 0, 1)
                grid.addWidget(heading, number, 1)
        grid.setRowStretch(len(part), 1)
        grids.append(grid)
    page = QWidget()
    column(row(*grids, gap=20), label(_FOOTNOTE, "muted", wrap=True), on=page, margin=_MARGIN)
    return page


class CheatSheet(Modal):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk.stage.window())
        self.setWindowTitle(f"Keys: {desk.game.title}")
        registry = desk.stage.commands
        self.lines = sheet_lines(registry)
        room = self.screen().availableSize() - FRAME
        # As many columns as the screen has room for. With very large text the page scrolls.
        for columns in (4, 3, 2, 1):
            page = _page(self.lines, columns)
            if page.sizeHint().width() <= room.width():
                break
        self.area = scroller(page)
        column(self.area, on=self)
        self.resize((page.sizeHint() + QSize(_MARGIN, 0)).boundedTo(room))
        for key in registry.keys["cheat-sheet"]:
            QShortcut(QKeySequence(key), self).activated.connect(self.close)
