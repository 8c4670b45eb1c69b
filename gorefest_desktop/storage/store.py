"""What keeps a campaign or a library safe: its folder, with the live file, backups and damaged files."""

from abc import ABC, abstractmethod
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import RLock
from typing import Any, Generic, Protocol, TypeVar

from gorefest_desktop.campaign.integrity.game_parts import CheckedGame
from gorefest_desktop.campaign.state import AnyCampaign, Member
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import MAX_NAME
from gorefest_desktop.storage import database as formats
from gorefest_desktop.storage.backups import Backup, backup_path, list_backups, surplus
from gorefest_desktop.storage.database import Database, Kind, read_database
from gorefest_desktop.storage.files import MAX_FILE_BYTES, Damaged, cause, set_aside, write_atomically, writing

T = TypeVar("T")

BACKUP_INTERVAL = timedelta(minutes=5)


class StoredGame(CheckedGame[Any, Any, Any], Protocol):
    """What storage needs to know of a game."""

    id: str
    title: str
    stats_type: type[Any]
    campaign_type: type[AnyCampaign]

    def meters(self, member: Member[Any]) -> tuple[tuple[str, int, int], ...]: ...

    def subtitle(self, member: Member[Any]) -> str: ...


def remarked(name: str, remark: str) -> str:
    """A copy's name, such as "Goons (copy)"."""
    return f"{name[: MAX_NAME - len(remark) - 3]} ({remark})"


class Store(ABC, Generic[T]):
    """`T` is an immutable snapshot of the contents. Safe to use from the saving thread and one other."""

    kind: Kind

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / f"{self.kind}.json"
        self.damaged_folder = folder / "damaged"
        self._backup_folder = folder / "backups"
        self._saved: T | None = None
        self._backed_up = False  # whether a backup holds `_saved`
        self._next_backup = datetime.now(UTC)
        self._busy = RLock()

    @abstractmethod
    def decode(self, database: Database) -> T:
        """The contents of a backup or an export."""

    @abstractmethod
    def describe(self, contents: T) -> str: ...

    @abstractmethod
    def _write_whole(self, path: Path, contents: T) -> None: ...

    @abstractmethod
    def _loses(self, before: T, after: T) -> bool:
        """Whether something was deleted."""

    def _decode_live(self, database: Database) -> T:
        return self.decode(database)

    def _write_live(self, contents: T) -> None:
        self._write_whole(self.path, contents)

    def peek(self) -> T:
        """Read without touching anything, as is right while another process has the lock."""
        return self._decode_live(read_database(self.path))

    def load(self) -> T:
        """Read in order to save later. A damaged file is set aside before `Damaged` is raised."""
        with self._busy:
            try:
                database = read_database(self.path)
                contents = self._decode_live(database)
            except Damaged:
                set_aside(self.path, self.damaged_folder)
                self._spare_newest_backup()
                raise
            if database.header.format < formats.FORMAT:
                self._keep_old_format(contents)
            newest = self.backups()[:1]
            self._saved = contents
            self._backed_up = any(each.path.stat().st_mtime >= self.path.stat().st_mtime for each in newest)
            return contents

    def _spare_newest_backup(self) -> None:
        """Mark the last good backup, so that thinning never takes it."""
        if good := self.newest_good_backup():
            with suppress(OSError):
                good.path.rename(backup_path(self._backup_folder, good.time, "damage"))

    def _keep_old_format(self, contents: T) -> None:
        """Keep a backup, and the file byte for byte in case the migration itself is at fault."""
        try:
            original = self._back_up(contents, "migration").with_suffix(".original")
            write_atomically(original, self.path.read_bytes())
            self._write_live(contents)
        except OSError as error:
            raise Refusal(f"{self.path.name} cannot be upgraded to this version: {cause(error)}.") from error

    def save(self, contents: T) -> None:
        with self._busy:
            before = self._saved
            if before is not None and not self._backed_up:
                with suppress(OSError):  # a disk with room for only one of them should get the save
                    if self._loses(before, contents):
                        self._back_up(before, "deletion")
                    elif datetime.now(UTC) >= self._next_backup:
                        self._back_up(before, "routine")
            self._write_live(contents)
            self._saved, self._backed_up = contents, False

    def close(self) -> None:
        with self._busy, suppress(OSError):
            if self._saved is not None and not self._backed_up:
                self._back_up(self._saved, "closing")
                self._backed_up = True

    def back_up(self, contents: T, reason: str) -> None:
        """Before a step that must not go ahead without one."""
        with self._busy:
            try:
                self._back_up(contents, reason)
            except OSError as error:
                raise Refusal(f"A backup comes first, and it could not be written: {cause(error)}.") from error

    def _back_up(self, contents: T, reason: str) -> Path:
        now = datetime.now(UTC)
        path = backup_path(self._backup_folder, now, reason)
        self._write_whole(path, contents)
        self._next_backup = now + BACKUP_INTERVAL
        for leftover in [*(each.path for each in surplus(self.backups(), now)), *self._backup_folder.glob(".*.tmp")]:
            with suppress(OSError):
                leftover.unlink()
        return path

    def backups(self) -> list[Backup]:
        return list_backups(self._backup_folder)

    def read_backup(self, backup: Backup) -> T:
        return self.decode(read_database(backup.path))

    def newest_good_backup(self) -> Backup | None:
        for backup in self.backups():
            with suppress(Refusal):
                self.read_backup(backup)
                return backup
        return None

    def export(self, contents: T, path: Path) -> None:
        """One file that holds everything. It is refused if it would be too big to import."""
        draft = path.with_name(f".{path.name}")
        try:
            with writing(path):
                self._write_whole(draft, contents)
                if draft.stat().st_size > MAX_FILE_BYTES:
                    raise Refusal(f"The export would be over the limit of {MAX_FILE_BYTES // 1_000_000} MB.")
                draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()
