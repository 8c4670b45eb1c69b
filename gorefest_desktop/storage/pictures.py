"""Pictures on disk, and in the `pictures` table of an export or a backup."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from gorefest_desktop.campaign.integrity.audit import quoted
from gorefest_desktop.campaign.pictures import FILE_NAME, MAX_PICTURE_BYTES, bundled_paths, file_for
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.file_names import readable
from gorefest_desktop.storage.disk.files import Damaged, Missing, cause, stamp, write_atomically
from gorefest_desktop.storage.format.database import Database


class _Carried(Struct):
    file: str
    content: bytes  # Base64 in JSON


class PictureFiles:
    """A file is never changed or deleted, since undo, a backup, the library or another campaign may still name it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, content: bytes, name: str) -> str:
        file = file_for(content, name)
        try:
            self.read(file)
        except Refusal:
            try:
                write_atomically(self._folder / file, content)
            except OSError as error:
                raise Refusal(f"{name} cannot be stored: {cause(error)}.") from error
        return file

    def add_all(self, pictures: Mapping[str, bytes]) -> None:
        for name, content in pictures.items():
            self.add(content, name)

    def read(self, file: str) -> bytes:
        path = self._path(file)
        if path is None:
            raise Missing("The picture’s file is missing from the data folder.")
        content = read_picture(path)
        if file_for(content, file) != file:
            raise Damaged("The picture’s file is damaged.")
        return content

    def size(self, files: Iterable[str]) -> int:
        return sum(found.size for file in files if (path := self._path(file)) and (found := stamp(path)))

    def documents(self, files: Iterable[str]) -> list[dict[str, Any]]:
        """One that is lost is left out: it must not keep the rest of a campaign from being saved."""
        documents = []
        for file in sorted(files):
            with suppress(Refusal):
                documents.append({"file": file, "content": self.read(file)})
        return documents

    def fill_from(self, other: "PictureFiles", files: Iterable[str]) -> None:
        for file in files:
            if self._path(file) is None:
                with suppress(Damaged):
                    self.add(other.read(file), "A picture")

    def _path(self, file: str) -> Path | None:
        if not FILE_NAME.fullmatch(file):
            return None
        return self._folder / file if stamp(self._folder / file) else bundled_paths().get(file)


def pictures_of(data_dir: Path) -> PictureFiles:
    return PictureFiles(data_dir / "pictures")


def read_picture(path: Path) -> bytes:
    """Of an oversized one, only enough to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_PICTURE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{readable(path.name)} cannot be read: {cause(error)}.") from error


def carried_by(database: Database) -> dict[str, bytes]:
    """The pictures in an export or a backup, each checked against its name."""
    pictures = {each.file: each.content for each in database.each("pictures", _Carried)}
    for file, content in pictures.items():
        if file_for(content, f"The picture {quoted(file)} in {database.name}") != file:
            raise Damaged(f"{database.name} is damaged: the picture {quoted(file)} is cut off or altered.")
    return pictures
