"""A scrolling view of pages that draws only those in sight, so a thousand cost no more than one."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from gorefest_ui.sheets.pages import Page, draw_page
from gorefest_ui.theme import colours

_BORDER = 12


class Preview(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        self._complete = False
        self._whole_page = False
        self.setAccessibleName("Preview")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)

    def show_pages(self, pages: list[Page], *, complete: bool) -> None:
        self.pages, self._complete = pages, complete
        self._fit()

    def show_whole_page(self, whole: bool) -> None:
        self._whole_page = whole
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.viewport()
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), colours().border)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            width, height = self._page_size()
            scrolled, pitch = self.verticalScrollBar().value(), height + _BORDER
            for index in range(scrolled // pitch, min(len(self.pages), (scrolled + view.height()) // pitch + 1)):
                sheet = QRectF((view.width() - width) // 2, _BORDER + index * pitch - scrolled, width, height)
                painter.fillRect(sheet, Qt.GlobalColor.white)
                draw_page(painter, sheet, self.pages[index], index + 1, len(self.pages) if self._complete else 0)

    def _page_size(self) -> tuple[int, int]:
        if not self.pages:
            return 1, 1
        page, view = self.pages[0], self.viewport()
        scale = (view.width() - 2 * _BORDER) / page.width
        if self._whole_page:
            scale = min(scale, (view.height() - 2 * _BORDER) / page.height)
        return max(1, round(page.width * scale)), max(1, round(page.height * scale))

    def _fit(self) -> None:
        pitch, bar, room = self._page_size()[1] + _BORDER, self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(0, len(self.pages) * pitch + _BORDER - room))
        bar.setPageStep(pitch if self._whole_page else room)
        self.viewport().update()
