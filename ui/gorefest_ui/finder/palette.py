"""The command palette: any command or rule, anything that the GM has written, and any dice."""

from functools import cached_property

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter

from gorefest_desktop.campaign.state import Page
from gorefest_desktop.dice import DiceError
from gorefest_desktop.notebook.search import excerpt
from gorefest_desktop.storage.library import Entry
from gorefest_desktop.storage.search import entry_text
from gorefest_desktop.wording import folded
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.finder import finds
from gorefest_ui.finder.finds import Find
from gorefest_ui.fonts import varied
from gorefest_ui.widgets.drawn.painting import RIGHT, draw_box, draw_text
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import MARGIN, column, label, set_role
from gorefest_ui.widgets.matching import Matcher
from gorefest_ui.widgets.modal import Modal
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


class Palette(Modal):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk.stage.window())
        self._desk = desk
        self.setWindowTitle("Command palette")
        self._commands = list(finds.commands(desk))
        self.field = text_field("A command, a rule, any words of yours, or dice such as 3d6+2", self._choose)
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
    def _catalogue(self) -> tuple[list[Find | Page | Entry], Matcher]:
        """Gathered at the first letter. Pages and entries may be thousands, and become finds only when they match."""
        desk = self._desk
        known, rules = [*self._commands, *finds.people(desk), *finds.recaps(desk)], list(finds.rules(desk))
        pages = list(desk.state.pages.values())
        entries = [entry for entry in desk.open_campaign.library().library.entries.values() if not entry.trashed]
        items = [(each.name, f"{each.more} {each.text}") for each in known]
        items += [(page.title, page.text) for page in pages]
        items += [(each.name, each.more) for each in rules]
        items += [(entry.name, " #".join((entry.summary, *entry.tags, entry_text(entry)))) for entry in entries]
        return [*known, *pages, *rules, *entries], Matcher(items)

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
        things, matcher = self._catalogue
        holding, near = (
            [self._find(things[each], query) for each in some] for some in matcher.find_apart(query, MOST_SHOWN)
        )
        return [*holding, *finds.history(self._desk, query), *near]

    def _find(self, thing: Find | Page | Entry, query: str) -> Find:
        """With the words around what was found, unless that is in its name."""
        if isinstance(thing, Page):
            thing = finds.page(self._desk, thing, query)
        elif isinstance(thing, Entry):
            thing = finds.in_library(self._desk, thing)
        quoted = excerpt(thing.text, [word for word in folded(query).split() if word not in folded(thing.name)])
        return thing._replace(kind=f"{thing.kind}: {quoted}") if quoted else thing

    def _choose(self) -> None:
        if chosen := self.results.current_row():
            self.accept()
            self._desk.attempt(chosen.choose)
