"""The file format: TinyDB tables in JSON, one of which names the kind of file and the format's version."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct
from tinydb import TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.storages import MemoryStorage, Storage

from gorefest_desktop.campaign.integrity.audit import quoted
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.edited_files import as_utf8, check_as_edited, starts_like_json
from gorefest_desktop.storage.disk.file_names import readable
from gorefest_desktop.storage.disk.files import Damaged, Missing, read_whole, require_importable, write_atomically
from gorefest_desktop.storage.format.format_1 import upgrade_format_1
from gorefest_desktop.storage.format.spelling import allowed_words

T = TypeVar("T")
Kind = Literal["campaign", "library"]
_Key = Annotated[str, Meta(min_length=1, max_length=18)]  # of a document
Tables = dict[str, dict[_Key, dict[str, Any]]]
Documents = Mapping[str, Iterable[Mapping[str, Any]]]  # by table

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

    def __init__(self, path: Path, *, limited: bool = False, shallow: bool = False) -> None:
        """`limited` is for imports and exports, since the app's own files may be of any size.

        With `shallow`, the values in each document stay encoded, which makes a big library far quicker to open.
        """
        self.path = path
        self._limited = limited
        self._shallow = shallow

    def read(self) -> Tables | None:
        name = readable(self.path.name)
        try:
            content = as_utf8(self._read_bytes())
        except Missing:
            return None
        first = content.lstrip()[:2]
        if not first:
            raise Damaged(f"{name} is empty.")
        if first == b"PK":
            raise Damaged(f"{name} is a ZIP archive, not a campaign or a library.")
        if self._limited and (first.startswith(b"{") or starts_like_json(content)):
            check_as_edited(content, name)
        # The header comes first, since the rest of a newer file may be laid out in any way.
        header = decoded(content, _Headed, name).gorefest.get("1") if first.startswith(b"{") else None
        if header is None or header.format < 1:
            raise Damaged(f"{name} is neither a campaign nor a library.")
        if header.format > FORMAT:
            raise Refusal(f"{name} comes from a newer version of the app. It is untouched: update the app to open it.")
        if self._shallow and header.format == FORMAT:
            tables: Tables = decoded(content, dict[str, dict[_Key, dict[str, Raw]]], name)
            tables[_HEADER_TABLE] = {"1": msgspec.structs.asdict(header)}
        else:
            tables = decoded(content, Tables, name)
        for table, documents in tables.items():
            if documents and not "".join(documents).isdecimal():  # far quicker than a pattern for each key
                raise Damaged(f"{name} is damaged: its table {quoted(table)} has a key that is not a number.")
        return tables

    def write(self, data: Tables) -> None:
        content = msgspec.json.encode(data)
        if self._limited:
            require_importable(content)
        self._write_bytes(content)

    def _read_bytes(self) -> bytes:
        return read_whole(self.path, limited=self._limited)

    def _write_bytes(self, content: bytes) -> None:
        write_atomically(self.path, content)


class Database(NamedTuple):
    """A file as read, brought up to the current format. The header is the one on disk."""

    name: str
    header: Header
    tables: TinyDB

    def documents(self, table: str) -> list[dict[str, Any]]:
        return [*self.tables.table(table)]

    def typed(self, documents: object, layout: type[T]) -> T:
        """By way of JSON, so that a part which is to stay encoded can."""
        return decoded(msgspec.json.encode(documents), layout, self.name)

    def each(self, table: str, layout: type[T]) -> list[T]:
        """One document at a time, which is far quicker for a big table than holding them all."""
        return [
            decoded(msgspec.json.encode(document), layout, f"Number {document.doc_id} of the {table} in {self.name}")
            for document in self.tables.table(table)
        ]

    def expect(self, kind: Kind) -> None:
        if self.header.kind != kind:
            raise Damaged(f"{self.name} holds no {kind}.")


def decoded(content: bytes | Raw, layout: type[T], name: str) -> T:
    try:
        return msgspec.json.decode(content, type=layout)
    except msgspec.ValidationError as error:
        raise Damaged(f"{name} is damaged ({error}{allowed_words(error, layout)}).") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damaged(f"{name} is cut off or damaged.") from error


def write_tables(
    storage: AtomicStorage, kind: Kind, game: str, documents: Documents, encoded: Mapping[str, Raw] = {}
) -> None:
    """Replace a file's tables in one write. Those that are `encoded` already go in as they are."""
    tables = _over(storage)
    tables.drop_tables()
    tables.table(_HEADER_TABLE).insert(msgspec.structs.asdict(Header(FORMAT, kind, game)))
    for name, each in documents.items():
        tables.table(name).insert_multiple(each)
    tables.storage.write({**(tables.storage.read() or {}), **encoded})  # type: ignore[dict-item]
    tables.close()


def read_tables(storage: AtomicStorage) -> Database:
    name, tables = readable(storage.path.name), _over(storage)
    document = tables.table(_HEADER_TABLE).get(doc_id=1)
    if document is None:
        raise Missing(f"{name} is missing.")
    header = msgspec.convert(document, Header)
    return Database(name, header, _migrated(tables, header, name) if header.format < FORMAT else tables)


def read_database(path: Path, *, limited: bool = False) -> Database:
    return read_tables(AtomicStorage(path, limited=limited))


def _over(storage: AtomicStorage) -> TinyDB:
    """Without the cache, TinyDB would read and write the whole file for each table."""
    return TinyDB(storage=CachingMiddleware(lambda: storage))  # type: ignore[no-untyped-call]


def _migrated(old: TinyDB, header: Header, name: str) -> TinyDB:
    tables = TinyDB(storage=MemoryStorage)  # so that nothing a migration does can reach the file
    tables.storage.write(old.storage.read() or {})
    for version in range(header.format, FORMAT):
        try:
            MIGRATIONS[version](tables, header.game)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Damaged(f"{name} is damaged: it is not laid out as format {version} is.") from error
    return tables
