"""One game's library on disk."""

import re
from pathlib import Path

from msgspec.structs import asdict

from gorefest_desktop.storage.disk.files import Damaged
from gorefest_desktop.storage.format.database import AtomicStorage, Database, Documents, write_tables
from gorefest_desktop.storage.format.spelling import unknown_keys
from gorefest_desktop.storage.library import Entries, Entry
from gorefest_desktop.storage.mending import distinct_ids
from gorefest_desktop.storage.pictures import pictures_of
from gorefest_desktop.storage.store import Store
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed

_PORTRAIT = re.compile(rb'"portrait": ?"([\w.]+)"')  # found without decoding the troops


class LibraryStore(Store[Entries]):
    kind = "library"

    def __init__(self, data_dir: Path, game_id: str) -> None:
        super().__init__(data_dir / "library" / game_id, pictures_of(data_dir))
        self._data_dir = data_dir
        self._game_id = game_id

    def decode(self, database: Database) -> Entries:
        database.expect("library")
        if database.header.game != self._game_id:
            raise Damaged(f"{database.name} holds another game’s library.")
        if "entries" not in database.tables.tables():
            raise Damaged(f"{database.name} is damaged: it has no table of entries.")
        entries = database.each("entries", Entry)
        keyed = zip(distinct_ids(each.id for each in entries), entries, strict=True)
        return {key: entry if key == entry.id else replace(entry, id=key) for key, entry in keyed}

    def imported(self, database: Database) -> Entries:
        """`decode`, for a file from outside. `Library.merge` checks the troops."""
        entries = self.decode(database)
        for document, entry in zip(database.documents("entries"), entries.values(), strict=True):
            for slip in unknown_keys(document, entry):
                raise Damaged(f"Nothing was imported, because of “{entry.name}”: {slip}.")
        return entries

    def describe(self, contents: Entries) -> str:
        kept = [entry.name for entry in contents.values() if not entry.trashed]
        latest = f"\nLatest: {listed(kept[:-4:-1])}" if kept else ""
        return f"{counted(len(kept), 'entry', 'entries')}, and {len(contents) - len(kept)} in the trash{latest}"

    def in_brief(self, contents: Entries) -> str:
        return self.describe(contents).replace("\nLatest:", "; the latest:")

    def _twin(self) -> "LibraryStore":
        return LibraryStore(self._data_dir, self._game_id)

    def _write_whole(self, storage: AtomicStorage, contents: Entries, carried: Documents) -> None:
        write_tables(storage, "library", self._game_id, {**carried, "entries": map(asdict, contents.values())})

    def _pictures_in(self, contents: Entries) -> set[str]:
        return {file.decode() for entry in contents.values() for file in _PORTRAIT.findall(bytes(entry.troops))}

    def _loses(self, before: Entries, after: Entries) -> bool:
        # The library's undo ends with the app, so an edit to someone's stats counts as much as a deletion.
        changed = ((entry, after.get(key)) for key, entry in before.items() if after.get(key) is not entry)
        return any(new is None or new.troops != old.troops for old, new in changed)
