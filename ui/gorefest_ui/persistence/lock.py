"""The guard against two copies of the app writing one file."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.files import stamp

# Qt clears a dead process's lock at once. This age covers one left empty by a crash or made under another host
# name; a live holder's is never cleared, because the system's own lock on the file stops that.
_STALE_AFTER_MS = 2000


class Lock:
    def __init__(self, data_dir: Path, name: str, folder: Path | None = None) -> None:
        """`folder` is the one it guards, by default that of the campaign called `name`."""
        self._path = data_dir / "locks" / f"{name}.lock"
        self._file = QLockFile(str(self._path))
        self._file.setStaleLockTime(_STALE_AFTER_MS)
        self._guarded = _FolderLock(folder or data_dir / "campaigns" / name)

    def claim(self) -> bool:
        """False only if another copy has it. A full or read-only disk takes no lock, and play must go on there."""
        if not self._guarded.claim():
            return False
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        file = self._file
        if not stamp(self._path):
            file.unlock()  # it has been deleted, and must be made again
        if file.isLocked() or file.tryLock(0) or file.error() != QLockFile.LockError.LockFailedError:
            return True
        self._guarded.release()
        return False

    def require(self, what: str) -> None:
        if not self.claim():
            raise Refusal(f"{what} is open in another copy of the app.")

    def release(self) -> None:
        self._file.unlock()
        self._guarded.release()


class _FolderLock:
    """A sync client can replace a lock file, and the system's lock goes with the old one. It leaves folders be.

    Windows has no such lock and needs none: there a file that is held open cannot be replaced.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._descriptor: int | None = None

    def claim(self) -> bool:
        if sys.platform != "win32":
            import fcntl

            try:
                if self._descriptor is None or not os.path.samestat(os.fstat(self._descriptor), self._folder.stat()):
                    self.release()
                    self._descriptor = os.open(self._folder, os.O_RDONLY)
                    fcntl.flock(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:  # other than that one: no folder yet, or a file system that cannot
                self.release()
                return not isinstance(error, BlockingIOError)
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
