"""The old parts of a log, each in a file that is written once, so that the file saved on each change stays small."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.files import Damaged, checksum, read_whole, set_aside, stamp, write_atomically
from gorefest_desktop.storage.format.campaign_tables import LogRun
from gorefest_desktop.storage.format.database import decoded

PART_LINES = 1000

_MOST_LEFT_BEHIND = 1000  # files
_NAME = re.compile(r"[0-9a-f]{24}")
# A line for each that is missing, so that all later lines keep their numbers. Events refer to them.
_GAP = [LogLine("This line of the log is missing.", "warning")] * PART_LINES


class LogParts:
    """A part is named by its checksum, and never deleted: another version of the campaign may still name it."""

    def __init__(self, folder: Path, damaged_folder: Path) -> None:
        self._folder = folder
        self._damaged_folder = damaged_folder
        self._known: list[tuple[str, list[LogLine]]] = []

    @property
    def incomplete(self) -> bool:
        return any(part is _GAP for _, part in self._known)

    def read(self, runs: Sequence[LogRun]) -> list[LogLine]:
        """A part that cannot be read is no reason to keep the GM from the campaign. It keeps its place and its name."""
        self._known = []
        lines = []
        for run in runs:
            if run.file:
                if not _NAME.fullmatch(run.file):
                    raise Damaged("The campaign’s list of log files is damaged.")
                self._known.append((run.file, self._part(run.file)))
                lines += self._known[-1][1]
            lines += run.lines
        return lines

    def fill_gaps(self, lines: list[LogLine]) -> None:
        """Put in any missing part whose file has arrived since."""
        for index, (name, part) in enumerate(self._known):
            span = _span(index)
            if part is _GAP and lines[span] == _GAP and (found := self._part(name)) is not _GAP:
                self._known[index], lines[span] = (name, found), found

    def could_fill_from(self, lines: list[LogLine]) -> bool:
        """Whether another copy of the log has lines in the place of every missing part."""
        wanted = (lines[_span(index)] for index, (_, part) in enumerate(self._known) if part is _GAP)
        return all(part and part != _GAP for part in wanted)

    def give_up(self) -> None:
        """Have the next write store the gaps in place of the missing parts."""
        self._known = [("", []) if part is _GAP else (name, part) for name, part in self._known]

    def write(self, lines: list[LogLine]) -> tuple[list[str], list[LogLine]]:
        """Write the full parts that are not on disk yet. Returns the names of all, and the lines left over."""
        parts = []
        for index in range(len(lines) // PART_LINES):
            part = lines[_span(index)]
            name, known = self._known[index] if index < len(self._known) else ("", [])
            stays = name and (part == _GAP or (known == part and stamp(self._path(name))))
            parts.append((name, known) if stays else (self._write(part), part))
        self._known = parts
        return [name for name, _ in parts], lines[len(parts) * PART_LINES :]

    def _write(self, part: list[LogLine]) -> str:
        content = msgspec.json.encode(part)
        name = checksum(content)
        if self._part(name) is _GAP:
            set_aside(self._path(name), self._damaged_folder)
            write_atomically(self._path(name), content)
        return name

    def _part(self, name: str) -> list[LogLine]:
        with suppress(Refusal):
            content = read_whole(self._path(name))
            if checksum(content) == name:
                return decoded(content, list[LogLine], name)
        return _GAP

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def without_files(runs: Sequence[LogRun], name: str) -> list[LogLine]:
    """The log of an export or a backup. It has gaps only if someone copied a live file out of its folder."""
    if sum(bool(run.file) for run in runs) > _MOST_LEFT_BEHIND:
        raise Damaged(f"{name} names over {_MOST_LEFT_BEHIND:,} log files that did not come with it.")
    return [line for run in runs for line in (_GAP + run.lines if run.file else run.lines)]


def _span(index: int) -> slice:
    return slice(index * PART_LINES, (index + 1) * PART_LINES)
