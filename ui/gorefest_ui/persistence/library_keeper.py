"""One game's library while the app runs: loaded, locked and saved."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.backups import Backup
from gorefest_desktop.storage.disk.files import Damaged
from gorefest_desktop.storage.format.database import Database
from gorefest_desktop.storage.library import Entry, Library
from gorefest_desktop.storage.library_store import LibraryStore
from gorefest_desktop.storage.pictures import carried_by
from gorefest_desktop.storage.store import StoredGame
from gorefest_ui.notice import Notice
from gorefest_ui.persistence.lock import Lock
from gorefest_ui.persistence.recovery import conflict_notice, damage_notice


class LibraryKeeper(QObject):
    """Read through `library`; change through `editable()`."""

    changed = Signal()

    def __init__(
        self,
        data_dir: Path,
        game: StoredGame,
        save_now: Callable[[Callable[[], None]], object],
        tell: Callable[[Notice | None], None],
        parent: QObject,
    ) -> None:
        """`save_now` runs a save and waits for it; one that fails is shown and retried."""
        super().__init__(parent)
        self.store = LibraryStore(data_dir, game.id)
        self.read_only = ""  # why, if it is
        self._library = Library(game, {}, self._on_change)
        self._loaded = False
        self._lock = Lock(data_dir, f"library-{game.id}", self.store.folder)
        self._save_now = save_now
        self._tell = tell

    @property
    def library(self) -> Library:
        """Read from disk when first wanted."""
        if not self._loaded:
            self._load()
        return self._library

    @property
    def if_loaded(self) -> Library | None:
        return self._library if self._loaded else None

    def editable(self) -> Library:
        library = self.library
        if self.read_only:
            self._load()  # the other copy may have closed by now, and left changes
            self.changed.emit()
        if self.read_only:
            raise Refusal(self.read_only)
        return library

    def restore(self, backup: Backup) -> None:
        library = self.editable()
        entries = self.store.read_backup(backup)
        self._back_up("restore")
        with suppress(Refusal):  # without its portrait, an NPC has its emblem
            self.store.restore_pictures(backup)
        library.restore(entries)
        self._tell(None)

    def import_from(self, database: Database) -> list[Entry]:
        library = self.editable()
        entries = self.store.imported(database)
        self.store.pictures.add_all(carried_by(database))
        self._back_up("import")
        return library.merge(entries)

    def export(self, entries: Iterable[Entry], path: Path) -> None:
        self.store.export({entry.id: entry for entry in entries}, path)

    def look_at_disk(self) -> None:
        """Save again if something else has touched the file, which puts it back or finds a conflict."""
        if self._loaded and not self.read_only and self.store.disturbed:
            if self.store.on_disk or self._library.entries:
                self._save_now(self._save)
            else:  # a library has arrived where there was none
                self._load()
                self.changed.emit()

    def conflict(self) -> Notice | None:
        if self.read_only or not self.store.in_conflict:
            return None
        what = f"The {self._library.game.title} library"
        return conflict_notice(what, self.store, self._library.entries, self._keep_ours, self._take_theirs)

    def close(self) -> None:
        self.store.close()
        self._lock.release()

    def _keep_ours(self) -> None:
        self._save_now(self._save)
        self.store.keep_ours()
        self._tell(None)

    def _take_theirs(self) -> None:
        self._library.start_from(self.store.take_theirs(self._library.entries))
        self._tell(None)
        self.changed.emit()

    def _back_up(self, reason: str) -> None:
        if self.library.entries:
            self.store.back_up(self.library.entries, reason)

    def _load(self) -> None:
        self._loaded = True
        ours = self._lock.claim()
        self.read_only = "" if ours else "The library is open in another copy of the app. Close that to change it here."
        try:
            if not self.store.is_new:
                self._library.start_from(self.store.open() if ours else self.store.peek())
                if self.store.in_conflict:
                    self._tell(None)  # which brings the banner up to date
        except Damaged as damage:
            if ours:
                self._tell(damage_notice(f"The library could not be opened: {damage}", self.store, self.restore))
        except Refusal as refusal:
            self.read_only = str(refusal)

    def _on_change(self) -> None:
        self._save_now(self._save)  # it has no journal, and edits to it are few
        self.changed.emit()

    def _save(self) -> None:
        self._lock.require("The library")
        self.store.save_or_step_aside(lambda: self.store.save(self._library.entries))
        self._lock.claim()  # its folder may be new
