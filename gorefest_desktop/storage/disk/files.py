"""Reading and writing whole files so that a crash leaves the old one or the new one, never a part."""

import gzip
import hashlib
import os
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from gorefest_desktop.errors import Refusal

MAX_FILE_BYTES = 50_000_000
MAX_BYTES_WITH_PICTURES = 500_000_000
TIME_STAMP = "%Y%m%dT%H%M%S.%fZ"
_HELD_FILE_WAITS = (0.01, 0.05, 0.2)  # seconds; on Windows a virus scanner holds new files briefly


class Damaged(Refusal):
    """A file that no version could read."""


class Missing(Damaged):
    """A file that is not there."""


class Stamp(NamedTuple):
    size: int
    changed_ns: int


def stamp(path: Path) -> Stamp | None:
    """None if it is missing or out of reach. `Path.exists` raises an error in a folder that cannot be entered."""
    try:
        found = path.stat()
    except OSError:
        return None
    return Stamp(found.st_size, found.st_mtime_ns)


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def cause(error: Exception) -> str:
    """An error as the middle of a sentence."""
    text = (isinstance(error, OSError) and error.strerror) or str(error) or type(error).__name__
    return text[0].lower() + text[1:].rstrip(".")


def sync(descriptor: int) -> None:
    """Wait until a file would survive a power cut."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # not every file system can
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def write_atomically(path: Path, content: bytes, last_look: Callable[[Path], None] = lambda _: None) -> None:
    """A name ending in .gz is compressed. `last_look` is given the draft just before the rename, and may refuse."""
    if path.suffix == ".gz":
        content = gzip.compress(content, compresslevel=3)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{checksum(os.fsencode(path.name))}.tmp")  # short, however long the name is
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            sync(file.fileno())
        last_look(draft)
        _replace(draft, path)
    except (OSError, Refusal):
        with suppress(OSError):
            draft.unlink()
        raise
    # The new name survives a power cut only once its folder is synced. Windows cannot, and has no need.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Around the writing of a file that the GM asked for: a failure becomes a refusal that names it."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"{path.name} cannot be written: {cause(error)}.") from error


def write_or_refuse(path: Path, content: bytes) -> None:
    with writing(path):
        write_atomically(path, content)


def _replace(draft: Path, path: Path) -> None:
    for wait in _HELD_FILE_WAITS:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(wait)
        else:
            return
    draft.replace(path)


def read_whole(path: Path, *, limited: bool = False) -> bytes:
    """`limited` is for files from outside. The app's own open at any size."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1 if limited else -1)
            if limited and MAX_FILE_BYTES < len(content) < _limit(content):
                content += file.read(_limit(content) + 1 - len(content))
    except (FileNotFoundError, NotADirectoryError):
        raise Missing(f"{path.name} is missing.") from None
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise Damaged(f"{path.name} is cut off or damaged.") from None
    except OSError as error:
        raise Refusal(f"{path.name} cannot be read: {cause(error)}.") from error
    if limited and len(content) > _limit(content):
        raise Refusal(f"{path.name} is over the limit of {_limit(content) // 1_000_000} MB.")
    return content


def require_importable(content: bytes) -> None:
    if len(content) > _limit(content):
        raise Refusal(f"The export would be over the limit of {_limit(content) // 1_000_000} MB.")


def _limit(content: bytes) -> int:
    """An export's pictures follow straight on its header."""
    start = content[:300]
    return MAX_BYTES_WITH_PICTURES if b'"gorefest"' in start and b'"pictures"' in start else MAX_FILE_BYTES


def set_aside(path: Path, folder: Path) -> None:
    """Move a damaged file to where nothing will ever write over it."""
    if stamp(path):
        try:
            folder.mkdir(exist_ok=True)
            path.rename(folder / f"{datetime.now(UTC):{TIME_STAMP}}-{path.name}")
        except OSError as error:
            raise Refusal(f"{path.name} is damaged, and cannot be set aside: {cause(error)}.") from error
