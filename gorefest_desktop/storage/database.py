"""The file format: TinyDB tables in JSON, one of which names the kind of file and the format's version."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from tinydb import TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.storages import MemoryStorage, Storage

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.edited_files import as_utf8, check_as_edited
from gorefest_desktop.storage.file_names import readable
from gorefest_desktop.storage.files import Damaged, read_whole, write_atomically
from gorefest_desktop.storage.format_1 import upgrade_format_1

T = TypeVar("T")
Kind = Literal["campaign", "library"]
Tables = dict[str, dict[str, Any]]

FORMAT = 2
# By the version each one upgrades from. It edits a file's tables in memory, and is given the file's game.
MIGRATIONS: dict[int, Callable[[TinyDB, str], None]] = {1: upgrade_format_1}

_HEADER_TABLE = "gorefest"


class Header(Struct, frozen=True):
    format: int
    kind: str = ""
    game: str = ""


class _Headed(Struct):
    gorefest: dict[str, Header] = {}


class AtomicStorage(Storage):
    """Unlike TinyDB's own storage, never writes in place and never takes an empty file for an empty database."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> Tables | None:
        return read_database(self._path).decode(Tables) if self._path.exists() else None

    def write(self, data: Tables) -> None:
        write_atomically(self._path, msgspec.json.encode(data))


def write_database(path: Path, kind: Kind, game: str, **tables: Iterable[Mapping[str, Any]]) -> None:
    """Replace a file's tables in one write."""
    database = TinyDB(path, storage=CachingMiddleware(AtomicStorage))  # type: ignore[no-untyped-call]
    database.drop_tables()
    database.table(_HEADER_TABLE).insert(msgspec.structs.asdict(Header(FORMAT, kind, game)))
    for name, documents in tables.items():
        database.table(name).insert_multiple(documents)
    database.close()


class Database(NamedTuple):
    """A file as read, brought up to the current format. The header is the one on disk."""

    name: str
    header: Header
    content: bytes

    def decode(self, layout: type[T]) -> T:
        return decoded(self.content, layout, self.name)

    def expect(self, kind: Kind) -> None:
        if self.header.kind != kind:
            raise Damaged(f"{self.name} holds no {kind}.")


def decoded(content: bytes | msgspec.Raw, layout: type[T], name: str) -> T:
    try:
        return msgspec.json.decode(content, type=layout)
    except msgspec.ValidationError as error:
        raise Damaged(f"{name} is damaged ({error}).") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damaged(f"{name} is cut off or damaged.") from error


def read_database(path: Path, *, limited: bool = False) -> Database:
    name = readable(path.name)
    content = as_utf8(read_whole(path, limited=limited)).lstrip()
    if not content:
        raise Damaged(f"{name} is empty.")
    if content.startswith(b"PK"):
        raise Damaged(f"{name} is a ZIP archive, not a campaign or a library.")
    if limited and content.startswith(b"{"):
        check_as_edited(content, name)
    header = decoded(content, _Headed, name).gorefest.get("1") if content.startswith(b"{") else None
    if header is None or header.format < 1:
        raise Damaged(f"{name} is neither a campaign nor a library.")
    if header.format > FORMAT:
        raise Refusal(f"{name} comes from a newer version of the app. It is untouched: update the app to open it.")
    if header.format < FORMAT:
        content = _migrated(decoded(content, Tables, name), header, name)
    return Database(name, header, content)


def _migrated(tables: Tables, header: Header, name: str) -> bytes:
    database = TinyDB(storage=MemoryStorage)
    database.storage.write(tables)
    for version in range(header.format, FORMAT):
        try:
            MIGRATIONS[version](database, header.game)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Damaged(f"{name} is damaged: it is not laid out as format {version} is.") from error
    return msgspec.json.encode(database.storage.read())
