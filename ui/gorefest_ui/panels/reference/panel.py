"""The Rules panel: the game's topics, searched by title, text and table."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.content import Topic
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.reference.page import TopicPage
from gorefest_ui.widgets.drawn.painting import draw_box, draw_text
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import MARGIN, column, label, row
from gorefest_ui.widgets.matching import Matcher
from gorefest_ui.widgets.rows import RowList
from gorefest_ui.widgets.steering import Steering

_ROWS_IN_VIEW = 5


def _searched_text(topic: Topic) -> str:
    parts = [topic.text]
    for table in topic.tables:
        parts += [table.title, table.note, *table.header, *(cell for cells in table.rows for cell in cells)]
    return " ".join(parts)


class TopicList(RowList[Topic]):
    def describe(self, row: Topic) -> str:
        return row.title

    def paint_row(self, painter: QPainter, rect: QRect, row: Topic, selected: bool) -> None:
        draw_box(painter, rect, self.colours.selected if selected else self.colours.field)
        draw_text(painter, rect.adjusted(MARGIN, 0, -MARGIN, 0), row.title, self.colours.text)


class ReferencePanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._house: object = None
        self._topics: Sequence[Topic] = ()
        self._matcher = Matcher(())
        self.search = text_field("Search the rules", desk.stage.stop_typing)
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(lambda: self._list())
        self.count = label(role="muted")
        self.topics = TopicList(lines=1.3)
        self.topics.setAccessibleName("Topics")
        self.topics.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.topics.selectionModel().currentChanged.connect(self._show_current)
        Steering(self.search, self.topics)
        self.page = TopicPage()
        layout = column(row(self.search, self.count, grow=self.search), self.topics, self.page, on=self, grow=self.page)
        layout.setContentsMargins(MARGIN, 2, MARGIN, 4)

    def refresh(self) -> None:
        """Only a house rule can change what the topics say."""
        own = self.desk.state.own
        house = getattr(own, "house", None)
        if house != self._house or not self._topics:
            self._house, self._topics = house, self.desk.game.topics(own)
            self._matcher = Matcher((topic.title, _searched_text(topic)) for topic in self._topics)
            self._list(self.page.topic.title if self.page.topic else "")

    def take_focus(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def show_topic(self, title: str) -> None:
        self.refresh()
        if all(topic.title != title for topic in self._topics):
            raise Refusal(f"The rules have no topic called “{title}”.")
        self.search.clear()
        self._list(title)

    def _list(self, title: str = "") -> None:
        """List the matches, and open the one with this title, or else the best."""
        found = [self._topics[index] for index in self._matcher.find(self.search.text(), len(self._topics))]
        self.topics.show_rows(found)
        self.topics.setFixedHeight(self.topics.row_size.height() * min(len(found), _ROWS_IN_VIEW))
        self.count.setText(counted(len(found), "topic"))
        index = self.topics.index_of(next((number for number, each in enumerate(found) if each.title == title), 0))
        self.topics.setCurrentIndex(index)
        self.topics.scrollTo(index)
        self._show_current()

    def _show_current(self) -> None:
        self.page.show_topic(self.topics.current_row(), self.search.text().split())
