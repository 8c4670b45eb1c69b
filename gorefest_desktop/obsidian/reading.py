"""Reading a folder's pages and pictures. Nothing outside it is read, whatever its links and shortcuts say."""

import codecs
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from gorefest_desktop.campaign.pictures import SUFFIXES
from gorefest_desktop.campaign.state import MAX_PAGE_BYTES, MAX_PAGES
from gorefest_desktop.errors import Refusal
from gorefest_desktop.obsidian.arrangement import ARRANGEMENT_FILE, Placed
from gorefest_desktop.rosters.files.encodings import decode_text
from gorefest_desktop.storage.disk.file_names import readable
from gorefest_desktop.storage.disk.files import cause, read_whole
from gorefest_desktop.storage.pictures import read_picture
from gorefest_desktop.wording import counted, listed

Place = tuple[str, ...]  # the names of its folders, then its own

_PAGE_SUFFIXES = (".md", ".markdown")
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_NO_FILE = "is left out: it is a shortcut, or not an ordinary file."


class Note(NamedTuple):
    text: str
    marked: bool  # whether the file began with UTF-8's byte order mark


class Vault(NamedTuple):
    name: str
    notes: dict[Place, Note]
    pictures: dict[str, str]  # each one's stored file, by its path
    arrangement: list[Placed]
    remarks: list[str]  # on what was left out or guessed


def read_vault(folder: Path, keep_picture: Callable[[bytes, str], str]) -> Vault:
    """A page that cannot be read refuses the whole. A picture that `keep_picture` refuses is left out, by name."""
    root = folder.resolve()
    vault = Vault(readable(root.name), {}, {}, [], [])
    pages, pictures, others = [], [], []
    for path in _files(folder):
        name = readable(path.relative_to(folder).as_posix())
        if not _is_file_in(root, path):
            vault.remarks.append(f"{name} {_NO_FILE}")
        elif path.suffix.lower() in _PAGE_SUFFIXES:
            pages.append((path, name))
        elif path.suffix.lower() in SUFFIXES:
            pictures.append((path, name))
        else:
            others.append(name)
        if len(pages) > MAX_PAGES:
            raise Refusal(f"{vault.name} has more than {MAX_PAGES:,} pages, which is the limit for a notebook.")
    if not pages:
        raise Refusal(f"There are no Markdown (.md) files in {vault.name}.")
    for path, name in pages:
        place = tuple(name.rpartition(".")[0].split("/"))
        vault.notes[tuple(name.split("/")) if place in vault.notes else place] = _note(path, name, vault.remarks)
    for path, name in pictures:
        try:
            vault.pictures[name] = keep_picture(read_picture(path), name)
        except Refusal as refusal:
            vault.remarks.append(f"{refusal} It is left out.")
    if others:
        vault.remarks.append(
            f"Left out, as neither pages nor pictures: {counted(len(others), 'file')} ({listed(others)})."
        )
    return vault._replace(arrangement=_arrangement(root / ARRANGEMENT_FILE, vault.remarks))


def _is_file_in(root: Path, path: Path) -> bool:
    """Any folder on the way may lead outside: a walk follows Windows's junctions."""
    return path.is_file() and path.resolve().is_relative_to(root)


def _files(folder: Path) -> Iterator[Path]:
    """Hidden ones, such as Obsidian's settings and its trash, are passed over."""

    def refuse(error: OSError) -> None:
        raise Refusal(f"{readable(str(error.filename))} cannot be read: {cause(error)}.") from error

    def wanted(names: list[str]) -> list[str]:
        return sorted(name for name in names if not name.startswith(".") and name.lower() not in _LITTER)

    for inside, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = wanted(folders)
        yield from (Path(inside, name) for name in wanted(files))
        yield from (path for name in folders if (path := Path(inside, name)).is_symlink())


def _note(path: Path, name: str, remarks: list[str]) -> Note:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_PAGE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{name} cannot be read: {cause(error)}.") from error
    if len(content) > MAX_PAGE_BYTES:
        raise Refusal(f"{name} is over the limit of {MAX_PAGE_BYTES // 1_000_000} MB for a page.")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        try:
            text, guess = decode_text(content, name)
        except Refusal:
            raise Refusal(f"{name} is not plain text. Save it as UTF-8, or move it out of the folder.") from None
        if guess:
            remarks.append(f"{name} is not UTF-8, and was read as {guess}.")
    return Note(text, content.startswith(codecs.BOM_UTF8))


def _arrangement(path: Path, remarks: list[str]) -> list[Placed]:
    if not _is_file_in(path.parent, path):
        remarks += [f"{path.name} {_NO_FILE}"] * path.exists()
        return []
    try:
        return msgspec.json.decode(read_whole(path, limited=True), type=list[Placed])
    except (Refusal, msgspec.DecodeError, UnicodeError):
        remarks.append(f"{path.name} is damaged, so the pages are in order of name.")
        return []
