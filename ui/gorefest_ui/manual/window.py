"""The manual's window: its contents, a search, and the page."""

from PySide6.QtCore import QEvent, QRect, QSignalBlocker, Qt, QUrl, Signal
from PySide6.QtGui import (
    QDesktopServices,
    QFontDatabase,
    QImage,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QResizeEvent,
    QShortcut,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_ui.desk.desk import Stage
from gorefest_ui.desk.side_window import SideWindow
from gorefest_ui.fonts import DISPLAY_FAMILY
from gorefest_ui.keyboard import claim_plain_key
from gorefest_ui.manual.pages import ManualPage, manual_pages, rich_text
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.painting import RIGHT, draw_box, draw_text
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import MARGIN, button, column, label, row, sized
from gorefest_ui.widgets.rows import RowList
from gorefest_ui.widgets.steering import Steering

_PAGE_MARGIN = 16
_MOST_MARKS = 500


class Contents(RowList[ManualPage]):
    def describe(self, row: ManualPage) -> str:
        return f"{row.title} · {row.section}"

    def paint_row(self, painter: QPainter, rect: QRect, row: ManualPage, selected: bool) -> None:
        if selected:
            draw_box(painter, rect, self.colours.selected)
        line = rect.adjusted(MARGIN, 0, -MARGIN, 0)
        if row is next(each for each in self.rows if each.section == row.section):
            draw_text(painter, line, row.section, self.colours.muted, RIGHT)
            line.setRight(line.right() - self.fontMetrics().horizontalAdvance(row.section) - MARGIN)
        draw_text(painter, line, row.title, self.colours.text)


class PageView(QTextBrowser):
    rewrapped = Signal()

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.page = manual_pages()[0]
        self.setAccessibleName("Page")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that pictures know their room
        self.document().setDocumentMargin(_PAGE_MARGIN)
        self.horizontalScrollBar().rangeChanged.connect(self._offer_sideways)

    def _offer_sideways(self, _least: int, overhang: int) -> None:
        """Qt rounds a table's columns up, which can push a pixel of the margin out of sight."""
        policy = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAsNeeded if overhang > _PAGE_MARGIN else policy.ScrollBarAlwaysOff
        )

    def show_page(self, page: ManualPage) -> None:
        colour = {role: each.name() for role, each in colours()._asdict().items()}
        self.page = page
        self.document().clear()  # and the pictures, which were made for another width
        self.document().setDefaultStyleSheet(
            f"h1, h2, h3 {{ font-family: '{DISPLAY_FAMILY}'; margin-bottom: 4px }}"
            f"a {{ color: {colour['now_text']} }}"
            f"table {{ border-collapse: collapse; border-color: {colour['border']}; margin: 6px 0 }}"
            f"th {{ text-align: left; background: {colour['raised']} }}"
            f"code {{ font-family: '{self.font().family()}'; background: {colour['hover']} }}"
            "code { letter-spacing: 0.1px }"  # any spacing stops the font from joining two hyphens into a dash
            f"pre {{ white-space: pre-wrap; background: {colour['raised']} }}"
            f"pre code {{ font-family: '{_fixed_family()}'; font-size: small; background: transparent }}"
        )
        self.setHtml(rich_text(page))

    def mark(self, words: list[str]) -> list[QTextCursor]:
        """Highlights them, and gives their places in order."""
        marks: list[QTextEdit.ExtraSelection] = []
        for word in words:
            found = QTextCursor(self.document())
            while len(marks) < _MOST_MARKS and not (found := self.document().find(word, found)).isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = found
                mark.format.setBackground(colours().now)
                mark.format.setForeground(colours().on_now)
                marks.append(mark)
        self.setExtraSelections(marks)
        return sorted((QTextCursor(each.cursor) for each in marks), key=QTextCursor.position)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        picture, ratio = QImage(str(self.page.file.parent / QUrl(name).path())), self.devicePixelRatio()
        if not picture.isNull():
            width = min(picture.width(), max(1, self.viewport().width() - 2 * _PAGE_MARGIN))
            picture = picture.scaledToWidth(int(width * ratio), Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
        self.document().addResource(kind, name, picture)
        return picture

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width() and "![" in self.page.text:
            self.rewrapped.emit()


def _fixed_family() -> str:
    return QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()


class ManualWindow(SideWindow):
    def __init__(self, stage: Stage, name: str) -> None:
        super().__init__(stage, name)
        self.setWindowTitle("Manual")
        self._trail: list[tuple[ManualPage, int]] = []  # with how far down each was
        self._found: list[QTextCursor] = []
        self._chosen = manual_pages()[0]  # by the reader, where a search that finds nothing leaves them
        self.search = text_field("Search the manual", self._next_find)
        self.search.textChanged.connect(self._search)
        self.contents = sized(Contents(), letters=27)
        self.contents.setAccessibleName("Contents")
        self.contents.show_rows(manual_pages())
        self.contents.selectionModel().currentChanged.connect(self._picked)
        Steering(self.search, self.contents)
        self.nothing = label("No page has those words.", "muted")
        self.nothing.hide()
        self.view = PageView()
        self.view.anchorClicked.connect(self._follow)
        self.view.rewrapped.connect(self._redraw)
        self.back = button("", self._go_back, "arrow-left", "Back")
        side = column(row(self.search, self.back), self.nothing, self.contents, grow=self.contents)
        row(side, self.view, on=self, margin=MARGIN, gap=MARGIN, grow=self.view)
        keys = QKeySequence.StandardKey
        QShortcut(keys.Back, self, self._go_back)
        QShortcut(keys.Find, self, self.search.setFocus)
        QShortcut(keys.Close, self, self.close)
        room = stage.window().screen().availableSize()
        self.place(min(1100, room.width() - 80), min(860, room.height() - 80))
        following(self, self._redraw)
        self.search.setFocus()

    def event(self, event: QEvent) -> bool:
        return claim_plain_key(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def _show(self, page: ManualPage) -> None:
        self.view.show_page(page)
        words = self.search.text().split()
        self._found = self.view.mark([" ".join(words)]) or self.view.mark(words)
        self.back.setEnabled(bool(self._trail))
        listed = self.contents.rows.index(page) if page in self.contents.rows else -1
        self.contents.setCurrentIndex(self.contents.index_of(listed))

    def _redraw(self) -> None:
        bar = self.view.verticalScrollBar()
        down = bar.value()
        self._show(self.view.page)
        bar.setValue(down)

    def _go(self, page: ManualPage) -> None:
        self._trail.append((self.view.page, self.view.verticalScrollBar().value()))
        self._chosen = page
        self._show(page)

    def _go_back(self) -> None:
        if self._trail:
            self._chosen, down = self._trail.pop()
            self._show(self._chosen)
            self.view.verticalScrollBar().setValue(down)

    def _picked(self) -> None:
        if (page := self.contents.current_row()) and page is not self.view.page:
            self._go(page)
            self._next_find()

    def _follow(self, address: QUrl) -> None:
        if address.scheme() in ("http", "https"):
            QDesktopServices.openUrl(address)
            return
        name = address.fileName() or self.view.page.file.name
        if page := next((each for each in manual_pages() if each.file.name == name), None):
            self._go(page)
            self.view.scrollToAnchor(address.fragment())

    def _search(self) -> None:
        """The pages that have every word. The best is shown: by its title, then a heading, then how often.

        Another game's page comes last, unless the words begin its name.
        """
        words = self.search.text().lower().split()
        phrase = " ".join(words)
        pages = [each for each in manual_pages() if all(word in each.text.lower() for word in words)]
        other_games = set(GAME_TITLES.values()) - {self.stage.desk.game.title}

        def weight(page: ManualPage) -> tuple[bool, bool, bool, int, int]:
            text = page.text.lower()
            relevant = page.title not in other_games or page.title.lower().split()[: len(words)] == words
            titled = all(word in page.title.lower() for word in words)
            headed = any(line.startswith("#") and phrase in line for line in text.splitlines())
            return relevant, titled, headed, text.count(phrase), sum(map(text.count, words))

        with QSignalBlocker(self.contents.selectionModel()):
            self.contents.show_rows(pages)
        self.nothing.setVisible(not pages)
        if not words:
            self._chosen = self.view.page
        self._show(max(pages, key=weight) if words and pages else self._chosen)
        self._next_find()

    def _next_find(self) -> None:
        if self._found:
            self._found.append(place := self._found.pop(0))
            place.clearSelection()
            self.view.setTextCursor(place)
            bar = self.view.verticalScrollBar()
            bar.setValue(bar.value() + self.view.cursorRect().top() - self.view.height() // 3)
