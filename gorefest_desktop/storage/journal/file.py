"""The journal on disk. It is also kept in memory, so it can be written afresh whenever the file cannot be added to."""

import os
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from threading import Lock
from typing import Any

import msgspec
from msgspec import Raw

from gorefest_desktop.campaign.undo.history import FreshChange, History
from gorefest_desktop.storage.disk.files import Missing, read_whole, set_aside, stamp, sync, write_atomically
from gorefest_desktop.storage.journal.patches import diff
from gorefest_desktop.storage.journal.records import Contents, Record, SaveDone, Saving, StepRecord, Went, encoded

MOST_RECORDS = 2500  # past this the file is compacted, which leaves little more than a record for each step of undo

_APPEND = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)


class Journal:
    """The main thread adds steps, and the saving thread checkpoints."""

    def __init__(self, path: Path, damaged_folder: Path) -> None:
        self.path = path
        self.contents = Contents()
        self._damaged_folder = damaged_folder
        self._size: int | None = None  # of the file as we know it; a file of any other size is kept before writing
        self._in_step = False  # whether the file holds `contents`, and so can be added to
        self._lock = Lock()

    def read(self) -> None:
        self.contents, self._size, self._in_step = Contents(), None, False
        with suppress(Missing):
            content = read_whole(self.path)
            self.contents.read(content)
            if not self.contents.ends_garbled:  # which is kept, like any file that we do not know
                self._size, self._in_step = len(content), content.endswith(b"\n")

    def start_afresh(self, *, keep_file: bool = False) -> None:
        """Nothing is written until the next checkpoint."""
        with self._lock:
            self.contents, self._in_step = Contents(), False
            if keep_file:
                self._size = None

    @property
    def disturbed(self) -> bool:
        return self._in_step and self._size_on_disk() != self._size

    def record(self, history: History[Any, Any, Any]) -> bool:
        """Append what has happened since the last call. False if it is not on disk, and so needs a checkpoint.

        The system has it on return, which is enough to outlive the process. It is synced with the next checkpoint.
        """
        with history.lock, self._lock:
            contents = self.contents
            changes = history.timeline.changes
            unseen = [*takewhile(lambda each: each.number > contents.newest, reversed(changes))][::-1]
            numbered = enumerate(unseen, len(changes) - len(unseen) + 1)
            steps = [step for depth, each in numbered if isinstance(each, FreshChange) and (step := _step(each, depth))]
            records: list[Record] = [*steps]
            if history.position != (steps[-1].number if steps else contents.position):
                records.append(Went(history.position))
            return self._append(records) and len(steps) == len(unseen)

    def announce(self, checksum: str, position: int) -> None:
        """Before the database is replaced, so that the journal fits the old file and the new one alike."""
        with self._lock:
            record = Saving(checksum, position)
            repeated = self.contents.checkpoints[-1:] == [record]
            if not self._append([] if repeated else [record]):
                self._rewrite()
                return
        with self.path.open("r+b") as file:
            sync(file.fileno())

    def confirm(self, checksum: str, position: int) -> None:
        with self._lock:
            if not self._append([SaveDone(checksum, position)]) or self.contents.count > MOST_RECORDS:
                with suppress(OSError):  # the save itself has worked
                    self._rewrite()

    def remove(self) -> None:
        with self._lock:
            self._keep_if_foreign()
            self.path.unlink(missing_ok=True)
            self.contents, self._size, self._in_step = Contents(), None, False

    def _append(self, records: list[Record]) -> bool:
        for record in records:
            self.contents.add(record)
        if self._in_step and records:
            self._in_step = False
            with suppress(OSError):
                self._in_step = self._write_at_end(encoded(records))
        return self._in_step

    def _write_at_end(self, content: bytes) -> bool:
        # Opened each time: a handle would go on writing to a file that has been deleted or replaced.
        descriptor = os.open(self.path, _APPEND)
        try:
            size = os.fstat(descriptor).st_size
            if size != self._size:
                return False
            self._size = size + os.write(descriptor, content)
            return self._size == size + len(content)
        finally:
            os.close(descriptor)

    def _rewrite(self) -> None:
        records = self.contents.compacted()
        content = encoded(records)
        write_atomically(self.path, content, lambda _: self._keep_if_foreign())
        self.contents, self._size, self._in_step = Contents(), len(content), True
        for record in records:
            self.contents.add(record)

    def _keep_if_foreign(self) -> None:
        if self._size_on_disk() != self._size:
            set_aside(self.path, self._damaged_folder)

    def _size_on_disk(self) -> int | None:
        return found.size if (found := stamp(self.path)) else None


def _step(change: FreshChange, depth: int) -> StepRecord | None:
    """None for a faulty step that JSON cannot hold. The checkpoint then fails too, and tells the GM."""
    try:
        msgspec.json.encode(change.label)
        patch, lines = diff(change.before, change.after), msgspec.json.encode(change.lines)
    except (TypeError, ValueError, msgspec.EncodeError):
        return None
    return StepRecord(change.number, change.parent, depth, change.label, change.log_start, Raw(patch), Raw(lines))
