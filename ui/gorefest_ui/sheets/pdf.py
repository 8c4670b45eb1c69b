"""Pages into a PDF file or onto a printer."""

from collections.abc import Generator, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.files import write_atomically, writing
from gorefest_ui.sheets.digest import Subject
from gorefest_ui.sheets.pages import Layout, Page, document_title, draw_page, lay_out
from gorefest_ui.sheets.paper import PAPERS, local_paper
from gorefest_ui.sheets.pdf_finishing import bookmarked, searchable

Steps = Generator[None, None, None]  # one for each page; closing it cancels the rest

_PICTURE_DPI = 300


def write_pdf(path: Path, subject: Subject, paper: str | None = None, layout: Layout = "encounter") -> int:
    """Needs a QApplication. `paper` is "a4", "letter" or None for the locale's. Returns the number of pages."""
    paper = paper or local_paper()
    pages = lay_out(subject, paper, layout)
    return sum(1 for _ in pdf_steps(path, pages, paper, document_title(subject, layout)))


def pdf_steps(path: Path, pages: Sequence[Page], paper: str, title: str) -> Steps:
    """The file is touched only once the last page is drawn, and then replaced whole."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Gore Fest Desktop")
    writer.setResolution(_PICTURE_DPI)
    set_paper(writer, paper, pages[0])
    writer.setPageMargins(QMarginsF())
    yield from draw_steps(writer, pages, range(1, len(pages) + 1))
    with writing(path):
        if path.is_dir():
            raise Refusal(f"{path} is a folder. Name a file to write.")
        if not path.parent.is_dir():
            raise Refusal(f"{path.name} cannot be written: there is no folder {path.parent}.")
        write_atomically(path, bookmarked(searchable(bytes(buffer.data().data())), pages))


def set_paper(device: QPagedPaintDevice, paper: str, page: Page) -> None:
    orientation = QPageLayout.Orientation
    device.setPageSize(QPageSize(PAPERS[paper]))
    device.setPageOrientation(orientation.Landscape if page.width > page.height else orientation.Portrait)


def draw_steps(device: QPagedPaintDevice, pages: Sequence[Page], numbers: Sequence[int]) -> Steps:
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal("The printer did not take the job.")
    try:
        for done, number in enumerate(numbers):
            if done and not device.newPage():
                raise Refusal("The printer stopped taking pages.")
            draw_page(painter, QRectF(0, 0, device.width(), device.height()), pages[number - 1], number, len(pages))
            yield
    finally:
        painter.end()
