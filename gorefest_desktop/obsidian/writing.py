"""Writing the notebook as a folder: a file for each page, and beside it a folder for the pages inside it."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from gorefest_desktop.campaign.state import AnyCampaign, Page
from gorefest_desktop.errors import Refusal
from gorefest_desktop.notebook.outline import outline_of
from gorefest_desktop.obsidian.arrangement import ARRANGEMENT_FILE, Placed, usual_order
from gorefest_desktop.obsidian.reading import Place
from gorefest_desktop.storage.disk.file_names import readable
from gorefest_desktop.storage.disk.files import writing
from gorefest_desktop.storage.pictures import PictureFiles
from gorefest_desktop.wording import counted

_LONGEST_NAME = 250  # bytes
# A name that this system can hold is kept, so that a folder goes out as it came in.
_UNFIT = re.compile(
    r'[<>:"/\\|?*\x00-\x1f]|^\.|[. ]$|(?i:(?<=^con|^prn|^aux|^nul)$|(?<=^com\d|^lpt\d)$)'
    if sys.platform == "win32"
    else r"[/\x00-\x1f]|^\."
)


class Written(NamedTuple):
    pages: int
    pictures: int
    remarks: list[str]

    @property
    def summary(self) -> str:
        return f"{counted(self.pages, 'page')} and {counted(self.pictures, 'picture')}"


def places(state: AnyCampaign) -> Iterator[tuple[Page, Place]]:
    """Each page in order, with a place that no other has, even where case and accents do not count."""
    by_id: dict[str, Place] = {"": ()}
    taken: set[tuple[str, str]] = set()
    for page, _ in outline_of(state).walk():
        if page.id in state.pages:
            names = (f"{_fit(page.title)}{f' {number}' * (number > 1)}" for number in count(1))
            name = next(each for each in names if (page.parent, _folded(each)) not in taken)
            taken.add((page.parent, _folded(name)))
            by_id[page.id] = (*by_id[page.parent], name)
            yield page, by_id[page.id]


def unused_folder(inside: Path, name: str) -> Path:
    """The folder itself if it is empty, and otherwise a new one in it."""
    with writing(inside):
        if not any(inside.iterdir()):
            return inside
        return next(path for n in count(1) if not (path := inside / f"{_fit(name)}{f' {n}' * (n > 1)}").exists())


def write_vault(state: AnyCampaign, pictures: PictureFiles, folder: Path) -> Written:
    """Into a new or empty folder, so that it never writes over the GM's own files."""
    if not state.pages:
        raise Refusal(f"The notebook of “{state.name}” has no pages yet.")
    outline, placed = outline_of(state), list(places(state))
    files = {
        (*place[:-1], f"{place[-1]}.md"): page.text.encode("utf-8-sig" if page.marked else "utf-8")
        for page, place in placed
        if not (page.folder and outline.children(page.id))
    }
    pages, remarks, written = len(files), [], 0
    if arrangement := _arrangement(placed):
        files[(ARRANGEMENT_FILE,)] = msgspec.json.format(msgspec.json.encode(arrangement))
    with writing(folder):
        if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            raise Refusal(f"{readable(str(folder))} is not an empty folder. Name a new one, so that nothing is lost.")
    for place, content in files.items():
        _write(folder.joinpath(*place), content)
    for path, file in state.pictures.items():
        try:
            _write(folder.joinpath(*map(_fit, path.split("/"))), pictures.read(file))
            written += 1
        except Refusal as refusal:
            remarks.append(f"{path} is left out. {refusal}")
    return Written(pages, written, remarks)


def _write(path: Path, content: bytes) -> None:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)


def _arrangement(placed: list[tuple[Page, Place]]) -> list[Placed]:
    """Empty if reading the folder would give all this anyway."""
    entries = [
        Placed("/".join(place), page.title * (page.title != place[-1]), page.adventure, page.played, page.session)
        for page, place in placed
    ]
    order = [tuple(map(usual_order, place)) for _, place in placed]
    return [] if order == sorted(order) and all(each == Placed(each.path) for each in entries) else entries


def _fit(name: str) -> str:
    return _UNFIT.sub("_", name.encode()[:_LONGEST_NAME].decode(errors="ignore")) or "_"


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
