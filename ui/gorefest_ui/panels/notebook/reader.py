"""Shows pages as they read, with everything in them that can be clicked."""

from collections.abc import Callable, Iterator
from itertools import islice

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import (
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QMouseEvent,
    QPixmap,
    QResizeEvent,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QSizePolicy, QTextBrowser, QTextEdit, QToolTip

from gorefest_desktop.campaign.state import Page
from gorefest_desktop.notebook.cues import CUE
from gorefest_desktop.notebook.names import key_of
from gorefest_desktop.notebook.outline import find_page, notes_of
from gorefest_desktop.notebook.pages import insert_pictures
from gorefest_desktop.wording import folded
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.panels.notebook.anchors import OpenPage, describe, follow
from gorefest_ui.panels.notebook.highlighter import qt_length
from gorefest_ui.panels.notebook.typesetting import Anchor, Typesetter
from gorefest_ui.theme import colours, following, icon
from gorefest_ui.widgets.drawn.pictures import fitted, holds_pictures, keep_dropped
from gorefest_ui.widgets.kit import set_role, tooltip

_LETTERS_AT_FIRST = 40_000  # a longer page would take seconds to set
_WIDTH_STEP = 20  # pixels; pictures are scaled again only when the room changes by this much


class Reader(QTextBrowser):
    """`compose` gives the rich text, from `page_text` and its typesetter's other parts."""

    edit_wanted = Signal(str)  # with the words that were double-clicked

    def __init__(self, desk: AnyDesk, compose: Callable[[Typesetter], str], open_page: OpenPage) -> None:
        super().__init__()
        self._desk, self._compose, self._open_page = desk, compose, open_page
        self.page_id = ""  # where a dropped picture goes
        self.anchors: list[Anchor] = []
        self._pictures: list[tuple[str, int]] = []
        self._shown: object = None
        self._lit: tuple[Callable[[str], bool], int | None] | None = None
        self._whole = ""  # the long page that is shown to its end
        self.setOpenLinks(False)
        self.setAcceptDrops(True)
        self.setProperty("keeps_enter", True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.document().setDocumentMargin(2)
        set_role(self, "bare")
        self.anchorClicked.connect(self._clicked)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.redraw)
        following(self, lambda: self._soon.start() if self._shown else None)

    def page_text(self, setter: Typesetter, page: Page) -> str:
        text = notes_of(self._desk.state, page)
        if len(text) <= _LETTERS_AT_FIRST or page.id == self._whole:
            return setter.page(page, text)
        end = max(text.rfind("\n", 0, _LETTERS_AT_FIRST), _LETTERS_AT_FIRST // 2)
        return setter.page(page, text[:end]) + setter.line(setter.link(Anchor("rest", page.id), "Show the rest"))

    def redraw(self) -> None:
        """It keeps its place, and does nothing if it would look the same."""
        setter = Typesetter(self._desk.state, self.font().pointSizeF())
        text = self._compose(setter)
        self.anchors, self._pictures = setter.anchors, setter.pictures
        if (shown := (text, setter.pictures, setter.pictures and self._room())) != self._shown:
            self._shown, bar = shown, self.verticalScrollBar()
            place = bar.value()
            self.document().clear()  # with the pictures that it has kept
            self.document().setIndentWidth(self.fontMetrics().height() * 1.4)
            self.setHtml(text)
            if place:
                self.document().size()  # lays it all out, so that there is as far to scroll
                bar.setValue(place)
            if self._lit:
                self._light(*self._lit, scroll=False)

    def light_cues(self, round_number: int, *, scroll: bool = True) -> None:
        """Mark this round's cues, and bring the first into view."""
        self._light(lambda line: bool((cue := CUE.match(line)) and int(cue[1]) == round_number), scroll=scroll)

    def light_words(self, words: str) -> None:
        wanted = folded(words).split()
        self._light(lambda line: any(word in folded(line) for word in wanted), most=1)

    def light_heading(self, heading: str) -> None:
        self._light(lambda line: key_of(line) == key_of(heading), most=1)

    def light_nothing(self) -> None:
        self._lit = None
        self.setExtraSelections([])

    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap:
        """Only ever a picture of the campaign's. Anything else would make Qt look on the disk."""
        number = QUrl(name).path()
        if not (number.isdecimal() and int(number) < len(self._pictures)):
            return QPixmap(1, 1)
        (file, asked), scale, room = self._pictures[int(number)], self.devicePixelRatioF(), self._room()
        room.setWidth(min(room.width(), asked or room.width()))
        if (picture := fitted(file, room * scale)) is None:
            return icon("image-broken-variant", colours().muted).pixmap(32)
        picture = QPixmap(picture)
        picture.setDevicePixelRatio(scale)
        return picture

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._pictures:
            self._soon.start()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            number = self.anchorAt(event.pos())
            tip = describe(self._desk, self.anchors[int(number)]) if number else ""
            QToolTip.showText(event.globalPos(), tooltip(tip), self)
            return True
        return super().viewportEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self.anchorAt(at):
            self.mousePressEvent(event)  # a second roll
        else:
            self.edit_wanted.emit(self.cursorForPosition(at).block().text())

    def dragEnterEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(bool(self.page_id) and holds_pictures(event.mimeData()))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.take(event.mimeData())

    def take(self, data: QMimeData) -> None:
        """Add pictures to the end of the page."""
        desk = self._desk
        if page := find_page(desk.state, self.page_id):
            desk.attempt(lambda: desk.do(insert_pictures, page.id, keep_dropped(data), page.text))

    def _room(self) -> QSize:
        """With space for a scroll bar whether or not there is one, or it might come and go for ever."""
        width = max(2, (self.width() - 30) // _WIDTH_STEP) * _WIDTH_STEP
        return QSize(width, max(5, (self.height() - 30) // _WIDTH_STEP) * _WIDTH_STEP)

    def _clicked(self, address: QUrl) -> None:
        anchor = self.anchors[int(address.toString())]
        if anchor.kind == "rest":
            self._whole = anchor.value
            self.redraw()
        else:
            self._desk.attempt(lambda: follow(self._desk, anchor, self._open_page))

    def _lines(self, wanted: Callable[[str], bool]) -> Iterator[QTextCursor]:
        """Each selected. The lines of a paragraph are one block to Qt."""
        block = self.document().begin()
        while block.isValid():
            start = block.position()
            for line in block.text().split("\u2028"):
                end = start + qt_length(line)
                if wanted(line):
                    cursor = QTextCursor(block)
                    cursor.setPosition(start)
                    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
                    yield cursor
                start = end + 1
            block = block.next()

    def _light(self, wanted: Callable[[str], bool], most: int | None = None, *, scroll: bool = True) -> None:
        self._lit = wanted, most
        cursors = list(islice(self._lines(wanted), most))
        marks = []
        for cursor in cursors:
            marks.append(mark := QTextEdit.ExtraSelection())
            mark.cursor = cursor
            mark.format.setBackground(colours().now)
            mark.format.setForeground(colours().on_now)
        self.setExtraSelections(marks)
        if cursors and scroll:
            start = QTextCursor(cursors[0])
            start.setPosition(start.selectionStart())
            bar = self.verticalScrollBar()
            self.document().size()
            top, bottom = self.cursorRect(start).top(), self.cursorRect(cursors[0]).bottom()
            if top < 0 or bottom > self.viewport().height():
                bar.setValue(bar.value() + top - self.fontMetrics().height())
