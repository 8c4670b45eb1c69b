"""Mending what Qt's PDFs lack: text that a search finds, and bookmarks."""

import re
import unicodedata
from collections.abc import Sequence
from io import BytesIO

from gorefest_ui.sheets.pages import Page

_LETTERS_OF_GLYPHS = re.compile(rb"(?<=> )\[(<[0-9A-F]{4}> \n?)+\]")  # in a font's ToUnicode map
_LOOK_ALIKES = re.compile("[\t\u2e80-\u2fdf\ufb50-\ufeff]")


def searchable(content: bytes) -> bytes:
    """Qt may tell readers that a glyph is a look-alike: a tab for a space, a radical or a joined form for a letter."""

    def as_typed(code: re.Match[bytes]) -> bytes:
        letter = chr(int(code[0], 16))
        typed = unicodedata.normalize("NFKC", letter.replace("\t", " "))
        return b"%04X" % ord(typed) if _LOOK_ALIKES.match(letter) and len(typed) == 1 else code[0]

    return _LETTERS_OF_GLYPHS.sub(lambda letters: re.sub(rb"[0-9A-F]{4}", as_typed, letters[0]), content)


def bookmarked(content: bytes, pages: Sequence[Page]) -> bytes:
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
