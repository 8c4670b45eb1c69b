"""What keeps a campaign or a library safe: its folder, with the live file, backups and damaged files."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import RLock
from typing import Any, Generic, Protocol, TypeVar

from gorefest_desktop.campaign.integrity.game_parts import CheckedGame
from gorefest_desktop.campaign.state import AnyCampaign, Member
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import MAX_NAME
from gorefest_desktop.storage.disk.backups import Backup, backup_path, list_backups, surplus
from gorefest_desktop.storage.disk.files import Damaged, Stamp, cause, set_aside, stamp, write_atomically, writing
from gorefest_desktop.storage.format import database as formats
from gorefest_desktop.storage.format.database import (
    AtomicStorage,
    Database,
    Documents,
    Kind,
    read_database,
    read_tables,
)
from gorefest_desktop.storage.live_file import ChangedOutside, LiveFile
from gorefest_desktop.storage.pictures import PictureFiles, carried_by

T = TypeVar("T")

BACKUP_INTERVAL = 300.0  # seconds
_READ_TRIES = 5
_PICTURE_BYTES_IN_A_BACKUP = 10_000_000  # past this, dozens of backups would fill a disk with the same pictures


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

    def __init__(self, folder: Path, pictures: PictureFiles | None = None) -> None:
        self.folder = folder
        self.pictures = pictures or PictureFiles(folder / "pictures")
        self.path = folder / f"{self.kind}.json"
        self.damaged_folder = folder / "damaged"
        self.behind = False  # whether the file lacks some of what was loaded
        self.upgraded = False  # whether `open` found an older format
        self._apart = folder / f"{self.kind}.apart.json"  # where ours goes while `path` holds another program's
        self._file = LiveFile(self.path)
        self._backup_folder = folder / "backups"
        self._spare_pictures = PictureFiles(self._backup_folder / "pictures")
        self._saved: T | None = None
        self._outdated = False  # whether the file is in an older format
        self._backed_up = False  # whether a backup holds `_saved`
        self._next_backup = time.monotonic()
        self._theirs: tuple[Stamp | None, str | Refusal] | None = None  # in brief, as last read
        self._busy = RLock()

    @abstractmethod
    def decode(self, database: Database) -> T:
        """The contents of a backup or an export."""

    @abstractmethod
    def describe(self, contents: T) -> str: ...

    @abstractmethod
    def in_brief(self, contents: T) -> str:
        """Enough to tell two versions apart."""

    @abstractmethod
    def _twin(self) -> "Store[T]":
        """Another store on the same folder."""

    @abstractmethod
    def _write_whole(self, storage: AtomicStorage, contents: T, carried: Documents) -> None:
        """The `carried` tables go first."""

    @abstractmethod
    def _pictures_in(self, contents: T) -> set[str]: ...

    @abstractmethod
    def _loses(self, before: T, after: T) -> bool:
        """Whether something was deleted."""

    def _decode_live(self, database: Database) -> T:
        return self.decode(database)

    def _write_live(self, contents: T) -> None:
        self._write_whole(self._file, contents, {})

    def _makes_good(self, backup: T) -> bool:
        """Whether restoring it would bring back what is damaged."""
        return True

    @property
    def is_new(self) -> bool:
        """False for a folder that cannot be entered, so that opening it says why."""
        try:
            return not (self.path.exists() or self._apart.exists() or self.backups())
        except OSError:
            return False

    @property
    def on_disk(self) -> bool:
        """Whether this store has loaded or saved anything."""
        return self._saved is not None

    @property
    def disturbed(self) -> bool:
        """Whether something else has touched or removed the file. Quick enough to ask every second."""
        return self._file.disturbed

    @property
    def in_conflict(self) -> bool:
        """Whether there are two versions, until `keep_ours` or `take_theirs`."""
        return self._file.path == self._apart

    def had_vanished(self) -> bool:
        """True once, after a save has found the file gone."""
        vanished, self._file.vanished = self._file.vanished, False
        return vanished

    def peek(self) -> T:
        """Read what is on disk now, and leave this store as it is."""
        return self._twin().load()

    def load(self) -> T:
        """Read, so that `save` may follow. It writes nothing, and is safe while another process is saving."""
        with self._busy:
            for _ in range(_READ_TRIES):
                contents = self._read(self._apart if stamp(self._apart) else self.path)
                if not self._file.disturbed:  # or the files beside it may belong to a later save
                    break
            self._saved = contents
            made = [stamp(each) for each in (self._file.path, *(backup.path for backup in self.backups()[:1]))]
            times = [each.changed_ns for each in made if each]
            self._backed_up = not self.behind and len(times) == 2 and times[0] <= times[1] <= time.time_ns()
            return contents

    def open(self) -> T:
        """`load`, for the holder of the lock: an old format is upgraded, and a damaged file is set aside."""
        with self._busy:
            try:
                contents = self.load()
            except Damaged:
                set_aside(self._file.path, self.damaged_folder)
                self._spare_newest_backup()
                self._file = LiveFile(self.path)
                raise
            self._bring_up_to_date(contents)
            return contents

    def _bring_up_to_date(self, contents: T) -> None:
        """Have the file say what was made of it on loading."""
        if self._outdated:
            try:
                self._keep_old_format(contents)
                self._write_live(contents)
                self.upgraded = True
            except OSError as error:
                raise Refusal(f"{self.path.name} cannot be upgraded to this version: {cause(error)}.") from error

    def _read(self, path: Path) -> T:
        self._file = LiveFile(path, shallow=self.kind == "library")
        database = read_tables(self._file)
        contents = self._decode_live(database)
        self._outdated = database.header.format < formats.FORMAT
        return contents

    def _spare_newest_backup(self) -> None:
        """Mark the last good backup, so that thinning never takes it."""
        if good := self.newest_good_backup():
            with suppress(OSError):
                good.path.rename(backup_path(self._backup_folder, good.time, "damage", good.number))

    def _keep_old_format(self, contents: T) -> None:
        """Keep a backup, and the file byte for byte in case the migration itself is at fault."""
        original = self._back_up(contents, "migration").with_suffix(".original")
        write_atomically(original, self._file.path.read_bytes())
        self._outdated = False

    def save(self, contents: T) -> None:
        """Raises `ChangedOutside` rather than replace a file that this store did not load or save."""
        with self._busy:
            before = self._saved
            if before is not None and self._outdated:
                self._keep_old_format(before)
            elif before is not None and not self._backed_up:
                with suppress(OSError):  # a disk with room for only one of them should get the save
                    if self._loses(before, contents):
                        self._back_up(before, "deletion")
                        self._backed_up = True
                    elif time.monotonic() >= self._next_backup:
                        self._back_up(before, "routine")
                        self._backed_up = True
            self._write_live(contents)
            self._saved, self._backed_up, self.behind = contents, False, False

    def save_or_step_aside(self, save: Callable[[], None]) -> None:
        """Run a save. If another program has changed the file, ours is saved beside it from now on."""
        with self._busy:
            try:
                save()
            except ChangedOutside:
                set_aside(self._apart, self.damaged_folder)  # any that is there is not ours either
                self._file = LiveFile(self._apart)
                save()

    def theirs_in_brief(self) -> str | Refusal:
        """In a conflict: the other version, or why it cannot be read. It is read only when it has changed."""
        found = stamp(self.path)
        if self._theirs is None or self._theirs[0] != found:
            try:
                self._theirs = found, self.in_brief(self._twin()._read(self.path))
            except Refusal as refusal:
                self._theirs = found, refusal
        return self._theirs[1]

    def keep_ours(self) -> None:
        """End a conflict. The other version is kept byte for byte, and as a backup too if it can be read."""
        with self._busy, writing(self.path):
            if stamp(self.path):
                try:
                    backup = self._back_up(self._twin()._read(self.path), "outside")
                except Refusal:
                    set_aside(self.path, self.damaged_folder)
                else:
                    self.path.rename(backup.with_suffix(".original"))
            self._file.move_to(self.path)
            if self._saved is not None:  # the newest backup is the one offered after damage, so it must be ours
                self._back_up(self._saved, "routine")

    def take_theirs(self, ours: T) -> T:
        """End a conflict and `open` the other version, if it can be read. Ours becomes a backup."""
        with self._busy:
            self._twin()._read(self.path)
            self.back_up(ours, "conflict")
            with writing(self._apart):
                self._leave_ours()
            return self.open()

    def _leave_ours(self) -> None:
        self._apart.unlink(missing_ok=True)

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
        number = max((each.number for each in self.backups()), default=0) + 1
        path = backup_path(self._backup_folder, now, reason, number)
        files = self._pictures_in(contents)
        if self.pictures.size(files) > _PICTURE_BYTES_IN_A_BACKUP:
            with suppress(Refusal):  # the text matters more
                self._spare_pictures.fill_from(self.pictures, files)
            files = set()
        self._write_whole(AtomicStorage(path), contents, self._carried(files))
        self._next_backup = time.monotonic() + BACKUP_INTERVAL
        for leftover in [*(each.path for each in surplus(self.backups(), now)), *self._backup_folder.glob(".*.tmp")]:
            with suppress(OSError):
                leftover.unlink()
        return path

    def backups(self) -> list[Backup]:
        return list_backups(self._backup_folder)

    def read_backup(self, backup: Backup) -> T:
        return self.decode(read_database(backup.path))

    def restore_pictures(self, backup: Backup) -> None:
        """Put back any of a backup's pictures that have been lost."""
        database = read_database(backup.path)
        self.pictures.add_all(carried_by(database))
        self.pictures.fill_from(self._spare_pictures, self._pictures_in(self.decode(database)))

    def _carried(self, files: set[str]) -> Documents:
        return {"pictures": self.pictures.documents(files)} if files else {}

    def newest_good_backup(self) -> Backup | None:
        for backup in self.backups():
            with suppress(Refusal):
                if self._makes_good(self.read_backup(backup)):
                    return backup
        return None

    def export(self, contents: T, path: Path) -> None:
        """One file that holds everything. It is refused if it would be too big to import."""
        with writing(path):
            self._write_whole(AtomicStorage(path, limited=True), contents, self._carried(self._pictures_in(contents)))
