"""One game's library while the app runs: loaded, locked and saved."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.backups import Backup
from gorefest_desktop.storage.database import Database
from gorefest_desktop.storage.files import Damaged
from gorefest_desktop.storage.library import Entry, Library
from gorefest_desktop.storage.library_store import LibraryStore
from gorefest_desktop.storage.store import StoredGame
from gorefest_ui.notice import Notice
from gorefest_ui.persistence.lock import Lock
from gorefest_ui.persistence.recovery import damage_notice


class LibraryKeeper(QObject):
    """Read through `library`; change through `editable()`."""

    changed = Signal()

    def __init__(
        self,
        data_dir: Path,
        game: StoredGame,
        save_soon: Callable[[Callable[[], None]], None],
        tell: Callable[[Notice | None], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.store = LibraryStore(data_dir, game.id)
        self.read_only = ""  # why, if it is
        self._library = Library(game, {}, self._on_change)
        self._loaded = False
        self._lock = Lock(data_dir, f"library-{game.id}")
        self._save_soon = save_soon
        self._tell = tell

    @property
    def library(self) -> Library:
        """Read from disk when first wanted."""
        if not self._loaded:
            self._load()
        return self._library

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
        library.restore(entries)
        self._tell(None)

    def import_from(self, database: Database) -> list[Entry]:
        library = self.editable()
        entries = self.store.decode(database)
        self._back_up("import")
        return library.merge(entries)

    def export(self, entries: Iterable[Entry], path: Path) -> None:
        self.store.export({entry.id: entry for entry in entries}, path)

    def close(self) -> None:
        self.store.close()
        self._lock.release()

    def _back_up(self, reason: str) -> None:
        if self.library.entries:
            self.store.back_up(self.library.entries, reason)

    def _load(self) -> None:
        self._loaded = True
        ours = self._lock.claim()
        self.read_only = "" if ours else "The library is open in another copy of the app. Close that to change it here."
        if self.store.is_new:
            return
        try:
            self._library.entries = self.store.load() if ours else self.store.peek()
        except Damaged as damage:
            if ours:
                self._tell(damage_notice(f"The library could not be opened: {damage}", self.store, self.restore))
        except Refusal as refusal:
            self.read_only = str(refusal)

    def _on_change(self) -> None:
        self._save_soon(self._save)
        self.changed.emit()

    def _save(self) -> None:
        self._lock.require("The library")
        self.store.save(self.library.entries)
