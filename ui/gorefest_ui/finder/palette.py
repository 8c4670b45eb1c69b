"""The command palette: any command, NPC or rule by name, and any dice."""

from functools import cached_property

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog

from gorefest_desktop.dice import DiceError
from gorefest_desktop.storage.library import Entry
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.finder import finds
from gorefest_ui.finder.finds import Find
from gorefest_ui.fonts import varied
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import MARGIN, column, label, set_role
from gorefest_ui.widgets.matching import Matcher
from gorefest_ui.widgets.painting import RIGHT, draw_box, draw_text
from gorefest_ui.widgets.rows import RowList
from gorefest_ui.widgets.steering import Steering

MOST_SHOWN = 50
_ROWS_IN_VIEW = 12
_HELP = "↑ ↓ to move · Enter to choose · Esc to close"


class FindList(RowList[Find]):
    def describe(self, row: Find) -> str:
        return " · ".join(filter(None, (row.name, row.kind, row.key)))

    def paint_row(self, painter: QPainter, rect: QRect, row: Find, selected: bool) -> None:
        if selected:
            draw_box(painter, rect, self.colours.selected)
        line, measure = rect.adjusted(MARGIN, 0, -MARGIN, 0), self.fontMetrics().horizontalAdvance
        draw_text(painter, line, row.key, self.colours.muted, RIGHT)
        line.setRight(line.right() - measure(row.key) - MARGIN)
        draw_text(painter, line, row.name, self.colours.text)
        draw_text(painter, line.adjusted(measure(row.name) + 2 * MARGIN, 0, 0, 0), row.kind, self.colours.muted)


class Palette(QDialog):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk.stage.window())
        self._desk = desk
        self.setWindowTitle("Command palette")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._commands = list(finds.commands(desk))
        self.field = text_field("A command, an NPC, a rule, or dice such as 3d6+2", self._choose)
        self.field.setFont(varied(self.font(), 1.2))
        self.field.textChanged.connect(self._search)
        self.results = FindList()
        self.results.setAccessibleName("Matches")
        self.results.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.results.setFocusProxy(self.field)
        self.results.clicked.connect(self._choose)
        Steering(self.field, self.results)
        self.status = label(role="muted", wrap=True)
        column(self.field, self.results, self.status, on=self, margin=MARGIN, grow=self.results)
        self.resize(self.fontMetrics().averageCharWidth() * 84, self.results.row_size.height() * (_ROWS_IN_VIEW + 3))
        self._search("")

    @cached_property
    def _catalogue(self) -> tuple[list[Find], list[Entry], Matcher]:
        """Gathered at the first letter. The library may be huge, so its entries become finds only when they match."""
        desk = self._desk
        known = [*self._commands, *finds.people(desk), *finds.rules(desk)]
        entries = [entry for entry in desk.open_campaign.library().library.entries.values() if not entry.trashed]
        items = [(each.name, each.more) for each in known]
        items += [(entry.name, " #".join((entry.summary, *entry.tags))) for entry in entries]
        return known, entries, Matcher(items)

    def _search(self, query: str) -> None:
        found, problem = self._commands, "Nothing matches."
        if query.strip():
            try:
                found = finds.dice(self._desk, query)
            except DiceError as error:
                found, problem = [], str(error)
            found += self._by_name(query)
        self.results.show_rows(found)
        self.results.setCurrentIndex(self.results.index_of(0))
        self.results.scrollToTop()
        self.status.setText(_HELP if found else problem)
        set_role(self.status, "muted" if found else "error")

    def _by_name(self, query: str) -> list[Find]:
        known, entries, matcher = self._catalogue
        return [
            known[index] if index < len(known) else finds.in_library(self._desk, entries[index - len(known)])
            for index in matcher.find(query, MOST_SHOWN)
        ]

    def _choose(self) -> None:
        if chosen := self.results.current_row():
            self.accept()
            self._desk.attempt(chosen.choose)
