"""A roster's file as sheets."""

from pathlib import Path

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.files.encodings import decode_text
from gorefest_desktop.rosters.files.sheet import Sheet
from gorefest_desktop.rosters.files.survey import OLD_OFFICE, ZIP
from gorefest_desktop.rosters.files.text import read_text
from gorefest_desktop.rosters.files.workbooks import read_workbook
from gorefest_desktop.storage.disk.files import read_whole


def read_pasted(text: str) -> list[Sheet]:
    if not text.strip():
        raise Refusal("There is no text to paste. Copy some cells or a message first.")
    return [read_text(text)]


def read_file(path: Path, encoding: str = "") -> list[Sheet]:
    """The kind of file is told from its contents, whatever its name."""
    content = read_whole(path, limited=True)
    if content.startswith((ZIP, OLD_OFFICE)):
        return read_workbook(content, path.name)
    text, guess = decode_text(content, path.name, encoding)
    if not text.strip():
        raise Refusal(f"{path.name} is empty.")
    return [read_text(text)._replace(guessed_encoding=guess)]
