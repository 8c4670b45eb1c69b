"""The storage of a file that is in use, which never writes over what it did not itself read or write."""

from collections.abc import Callable
from pathlib import Path

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.database import AtomicStorage
from gorefest_desktop.storage.files import Missing, Stamp, checksum, read_whole, stamp, write_atomically


class ChangedOutside(Refusal):
    """A sync client or another program has changed the file, which is left as it is."""


class LiveFile(AtomicStorage):
    def __init__(self, path: Path, *, shallow: bool = False) -> None:
        super().__init__(path, shallow=shallow)
        self.checksum = ""  # of what was last read or written
        self.before_write: Callable[[str], None] = lambda _: None  # is given the new checksum
        self.vanished = False  # set when a write finds the file gone
        self._stamp: Stamp | None = None

    @property
    def disturbed(self) -> bool:
        """A quick look, which a mere touch also trips."""
        return stamp(self.path) != self._stamp

    def move_to(self, path: Path) -> None:
        self.path = self.path.rename(path)

    def _read_bytes(self) -> bytes:
        self.checksum, self._stamp = "", stamp(self.path)
        content = super()._read_bytes()
        self.checksum = checksum(content)
        return content

    def _write_bytes(self, content: bytes) -> None:
        new = checksum(content)

        def last_look() -> None:
            self.before_write(new)
            self._require_ours()

        write_atomically(self.path, content, last_look)
        self.checksum, self._stamp = new, stamp(self.path)

    def _require_ours(self) -> None:
        try:
            found = checksum(read_whole(self.path))
        except Missing:
            self.vanished |= bool(self.checksum)
            return
        if found != self.checksum:
            raise ChangedOutside(f"{self.path.name} has been changed by another program, and is left as it is.")
