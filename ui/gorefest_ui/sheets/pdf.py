"""Pages into a PDF file or onto a printer."""

import re
import unicodedata
from collections.abc import Generator, Sequence
from io import BytesIO
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.files import write_atomically, writing
from gorefest_ui.sheets.digest import Subject
from gorefest_ui.sheets.pages import Layout, Page, document_title, draw_page, lay_out
from gorefest_ui.sheets.paper import PAPERS, local_paper

Steps = Generator[None, None, None]  # one for each page; closing it cancels the rest

_PICTURE_DPI = 300
_LETTERS_OF_GLYPHS = re.compile(rb"(?<=> )\[(<[0-9A-F]{4}> \n?)+\]")  # in a font's ToUnicode map
_LOOK_ALIKES = re.compile("[\t\u2e80-\u2fdf\ufb50-\ufeff]")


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
        write_atomically(path, _bookmarked(_searchable(bytes(buffer.data().data())), pages))


def _searchable(content: bytes) -> bytes:
    """Qt may tell readers that a glyph is a look-alike: a tab for a space, a radical or a joined form for a letter."""

    def as_typed(code: re.Match[bytes]) -> bytes:
        letter = chr(int(code[0], 16))
        typed = unicodedata.normalize("NFKC", letter.replace("\t", " "))
        return b"%04X" % ord(typed) if _LOOK_ALIKES.match(letter) and len(typed) == 1 else code[0]

    return _LETTERS_OF_GLYPHS.sub(lambda letters: re.sub(rb"[0-9A-F]{4}", as_typed, letters[0]), content)


def _bookmarked(content: bytes, pages: Sequence[Page]) -> bytes:
    """Qt writes no bookmarks."""
    if len(pages) < 2 or not any(page.bookmarks for page in pages):
        return content
    from pypdf import PdfWriter
    from pypdf.generic import IndirectObject

    writer = PdfWriter(clone_from=BytesIO(content))
    parents: list[tuple[int, IndirectObject]] = []
    for number, page in enumerate(pages):
        for depth, title in page.bookmarks:
            while parents and parents[-1][0] >= depth:
                parents.pop()
            parent = parents[-1][1] if parents else None
            parents.append((depth, writer.add_outline_item(title=title, page_number=number, parent=parent)))
    writer.page_mode = "/UseOutlines"
    writer.write(result := BytesIO())
    return result.getvalue()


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
