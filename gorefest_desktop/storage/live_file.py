"""The storage of a file that is in use, which never writes over what it did not itself read or write."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.files import Missing, Stamp, checksum, read_whole, stamp, write_atomically
from gorefest_desktop.storage.format.database import AtomicStorage


class ChangedOutside(Refusal):
    """A sync client or another program has changed the file, which is left as it is."""


class LiveFile(AtomicStorage):
    def __init__(self, path: Path, *, shallow: bool = False) -> None:
        super().__init__(path, shallow=shallow)
        self.checksum = ""  # of what was last read or written
        self.before_write: Callable[[str], None] = lambda _: None  # is given the new checksum
        self.vanished = False  # set when a write finds the file gone
        self._stamps: tuple[Stamp | None, ...] = (None,)  # two while a write is replacing the file

    @property
    def disturbed(self) -> bool:
        """A quick look, which a mere touch also trips. It needs no lock, and a write of ours does not trip it."""
        before, found, after = self._stamps, stamp(self.path), self._stamps
        return found not in before + after

    def move_to(self, path: Path) -> None:
        self.path = self.path.rename(path)

    def _read_bytes(self) -> bytes:
        self.checksum, self._stamps = "", (stamp(self.path),)
        content = super()._read_bytes()
        self.checksum = checksum(content)
        return content

    def _write_bytes(self, content: bytes) -> None:
        new = checksum(content)

        def last_look(draft: Path) -> None:
            self.before_write(new)
            self._require_ours()
            # A rename usually keeps the stamp. One taken afterwards might be of another program's file.
            self._stamps = (self._stamps[0], stamp(draft))

        write_atomically(self.path, content, last_look)
        self.checksum, self._stamps = new, self._stamps[1:]
        if (found := stamp(self.path)) not in self._stamps:  # a drive that does not keep it, or that other program
            with suppress(Refusal):
                self._require_ours()
                self._stamps = (found,) if found else self._stamps

    def _require_ours(self) -> None:
        try:
            found = checksum(read_whole(self.path))
        except Missing:
            self.vanished |= bool(self.checksum)
            return
        if found != self.checksum:
            raise ChangedOutside(f"{self.path.name} has been changed by another program, and is left as it is.")
