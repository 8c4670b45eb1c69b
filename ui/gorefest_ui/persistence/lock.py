"""The guard against two copies of the app writing one file."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from gorefest_desktop.errors import Refusal

# Qt clears a dead process's lock at once. This age covers one left empty by a crash or made under another host
# name; a live holder's is never cleared, because the system's own lock on the file stops that.
_STALE_AFTER_MS = 2000


class Lock:
    def __init__(self, data_dir: Path, name: str) -> None:
        self._folder = data_dir / "locks"
        self._file = QLockFile(str(self._folder / f"{name}.lock"))
        self._file.setStaleLockTime(_STALE_AFTER_MS)

    def claim(self) -> bool:
        """False only if another copy has it. A full or read-only disk takes no lock, and play must go on there."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        file = self._file
        return file.isLocked() or file.tryLock(0) or file.error() != QLockFile.LockError.LockFailedError

    def require(self, what: str) -> None:
        if not self.claim():
            raise Refusal(f"{what} is open in another copy of the app.")

    def release(self) -> None:
        self._file.unlock()
