"""JSON that has been through a text editor."""

import json
import re
from collections import Counter
from contextlib import suppress

from gorefest_desktop.campaign.integrity.audit import quoted
from gorefest_desktop.storage.disk.files import Damaged

_GAP = rb"(?:\s|//[^\n]*|/\*.*?\*/)*+"
_OBJECT = re.compile(_GAP + rb"\{" + _GAP + rb'"', re.DOTALL)


def starts_like_json(content: bytes) -> bool:
    """Even with comments, so that they can be refused as what they are."""
    return bool(_OBJECT.match(content))


def as_utf8(content: bytes) -> bytes:
    """Notepad and PowerShell write UTF-16, or a byte order mark. What does not decode is left for the parser."""
    encoding = json.detect_encoding(content)
    with suppress(UnicodeError):
        return content if encoding == "utf-8" else content.decode(encoding).encode()
    return content


def check_as_edited(content: bytes, name: str) -> None:
    """For a file from outside. A parser keeps only the last of a repeated key, which would lose a pasted entry."""

    def check(pairs: list[tuple[str, object]]) -> None:
        if len(dict(pairs)) < len(pairs):
            key = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise Damaged(f"{name} is damaged: the key {quoted(key)} is used twice in one place.")

    try:
        json.loads(content.decode(), object_pairs_hook=check, parse_int=len, strict=False)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Damaged(
            f"{name} is cut off or not UTF-8 text, at line {line}. If you edited it, save it as UTF-8."
        ) from None
    except json.JSONDecodeError as error:
        if error.doc.startswith(("//", "/*"), error.pos):
            raise Damaged(f"{name} has a comment at line {error.lineno}, which JSON cannot hold. Delete it.") from None
        raise Damaged(f"{name} is cut off or damaged, at line {error.lineno}, column {error.colno}.") from None
    except RecursionError:
        raise Damaged(f"{name} is cut off or damaged.") from None
