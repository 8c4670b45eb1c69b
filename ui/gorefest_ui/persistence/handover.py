"""Passing a file to the window that is already open on this data folder, by a note left there."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from gorefest_desktop.storage.disk.files import write_atomically
from gorefest_ui.persistence.lock import Lock

_SUFFIX = ".open"
_PATIENCE_SECONDS = 10.0
_STALE_SECONDS = 60  # its sender must have died, and the GM has long stopped expecting it


class Handover:
    """Of several windows, the one that holds the lock takes the notes. Whoever deletes a note has its file."""

    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "locks"
        self._lock = Lock(data_dir, "window", self._folder)

    def send(self, file: Path) -> bool:
        """False if no other window took it, and this process should open it."""
        if self._lock.claim():
            return False
        _let_another_window_come_forward()
        note = self._folder / f"{time.time_ns()}-{os.getpid()}{_SUFFIX}"
        try:
            write_atomically(note, os.fsencode(file.absolute()))
        except OSError:
            return False
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while note.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        try:
            note.unlink()
        except OSError:
            return True
        return False

    def receive(self) -> list[Path]:
        files = []
        for note in self._notes():
            with suppress(OSError):
                age, name = time.time() - note.stat().st_mtime, note.read_bytes()
                note.unlink()
                if age < _STALE_SECONDS:
                    files.append(Path(os.fsdecode(name)))
        return files

    def close(self) -> None:
        self._lock.release()

    def _notes(self) -> list[Path]:
        try:
            return sorted(self._folder.glob(f"*{_SUFFIX}")) if self._lock.claim() else []
        except OSError:
            return []


def _let_another_window_come_forward() -> None:
    if sys.platform == "win32":  # where only the program that the GM has just started may
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(-1)
