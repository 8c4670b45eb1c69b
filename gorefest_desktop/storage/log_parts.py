"""The old parts of a log, each in a file that is written once, so that the file saved on each change stays small."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from gorefest_desktop.campaign.log import LogLine
from gorefest_desktop.storage.database import decoded
from gorefest_desktop.storage.files import Damaged, read_whole, write_atomically

PART_LINES = 1000

_NAME = re.compile(r"[0-9a-f]{24}")
_GAP = LogLine(f"{PART_LINES:,} lines of the log are missing here: their file was damaged.", "warning")


class LogParts:
    """A part is named by its checksum. When undo rewrites one, the saved campaign still finds the one it knows."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: list[tuple[str, list[LogLine]]] = []
        self._untidy = False
        self.damaged: list[Path] = []  # found by `read`

    def read(self, names: Sequence[str]) -> list[LogLine]:
        """A damaged part reads as one line that says so: it is no reason to keep the GM from the campaign."""
        self._known, self.damaged = [], []
        lines = []
        for name in names:
            if not _NAME.fullmatch(name):
                raise Damaged("The campaign’s list of log files is damaged.")
            try:
                content = read_whole(self._path(name))
                if _checksum(content) != name:
                    raise Damaged(name)
                part = decoded(content, list[LogLine], name)
            except Damaged:
                self.damaged.append(self._path(name))
                lines.append(_GAP)
            else:
                self._known.append((name, part))
                lines += part
        return lines

    def write(self, lines: list[LogLine]) -> tuple[list[str], list[LogLine]]:
        """Write the full parts that are not on disk yet. Returns the names of all, and the lines left over."""
        parts = []
        for index in range(len(lines) // PART_LINES):
            part = lines[index * PART_LINES : (index + 1) * PART_LINES]
            if (
                index < len(self._known)
                and self._known[index][1] == part
                and self._path(self._known[index][0]).exists()
            ):
                parts.append(self._known[index])
            else:
                content = msgspec.json.encode(part)
                parts.append((_checksum(content), part))
                write_atomically(self._path(parts[-1][0]), content)
                self._untidy = True
        self._known = parts
        return [name for name, _ in parts], lines[len(parts) * PART_LINES :]

    def tidy(self) -> None:
        """Once the campaign file lists the parts last written, delete the others."""
        if self._untidy:
            self._untidy = False
            for path in set(self._folder.glob("*.json")) - {self._path(name) for name, _ in self._known}:
                with suppress(OSError):
                    path.unlink()

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
