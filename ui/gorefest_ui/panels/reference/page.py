"""One topic of the rules reference, with its tables."""

from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QTextCursor, QTextOption
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from gorefest_desktop.games.content import Table, Topic
from gorefest_ui.fonts import DISPLAY_FAMILY
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.kit import set_role

_LONG_CELL = 16  # a column with longer cells is prose, and is not centred
_MANY_COLUMNS = 7
_TITLE = f"font-size: x-large; font-weight: bold; font-family: '{DISPLAY_FAMILY}'; text-transform: uppercase"


def _paragraphs(text: str, style: str = "") -> str:
    lines = filter(None, text.splitlines())
    return "".join(f'<p style="margin: 4px 0; {style}">{escape(line)}</p>' for line in lines)


def _table_html(table: Table, *, titled: bool) -> str:
    colour = colours()
    fills = (colour.field.name(), colour.orange_cell.name(), colour.red_cell.name())
    marks = {(row, column): severity for row, column, severity in table.marks}
    prose = {column for row in table.rows for column, cell in enumerate(row) if len(cell) > _LONG_CELL}
    size = "small" if len(table.header) >= _MANY_COLUMNS else "medium"
    lines = []
    for row, cells in enumerate((table.header, *table.rows), -1):
        lines.append("<tr>")
        for column, cell in enumerate(cells):
            fill = colour.raised.name() if row < 0 else fills[marks.get((row, column), 0)]
            align = "left" if column in prose else "center"
            wrap = "" if column in prose or row < 0 else "white-space: pre"
            lines.append(f'<td bgcolor="{fill}" align="{align}" style="font-size: {size}; {wrap}">{escape(cell)}</td>')
        lines.append("</tr>")
    title = _paragraphs(table.title, "font-weight: bold; margin-top: 10px") if titled else ""
    note = _paragraphs(table.note, f"color: {colour.muted.name()}")
    return f'{title}<table width="99%" cellspacing="1" cellpadding="2">{"".join(lines)}</table>{note}'


class TopicPage(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.topic: Topic | None = None
        self.setAccessibleName("Rule")
        self.setOpenLinks(False)
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # or a narrow column breaks its heading mid-word
        self.setPlaceholderText("No rule matches.")
        set_role(self, "bare")
        following(self, self._restyle)

    def _restyle(self) -> None:
        topic, self.topic, place = self.topic, None, self.verticalScrollBar().value()
        self.show_topic(topic)
        self.verticalScrollBar().setValue(place)

    def show_topic(self, topic: Topic | None, words: Sequence[str] = ()) -> None:
        """`words` are highlighted, and the first is scrolled into view."""
        if topic != self.topic:
            self.topic = topic
            self.clear()
            if topic:
                tables = "".join(_table_html(table, titled=table.title != topic.title) for table in topic.tables)
                title = _paragraphs(
                    topic.title,
                    _TITLE,
                )
                self.setHtml(title + _paragraphs(topic.text) + tables)
        marks = []
        for word in words:
            found = self.document().find(word)
            while len(word) > 1 and not found.isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = found
                mark.format.setBackground(colours().now)
                mark.format.setForeground(colours().on_now)
                marks.append(mark)
                found = self.document().find(word, found)
        self.setExtraSelections(marks)
        place = QTextCursor(self.document())
        place.setPosition(marks[0].cursor.position() if marks else 0)
        self.setTextCursor(place)
