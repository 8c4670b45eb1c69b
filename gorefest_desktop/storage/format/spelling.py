"""Keys and words that a file has and its layout does not."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, ValidationError

from gorefest_desktop.campaign.integrity.audit import at, quoted


def unknown_keys(written: Any, read: Any, place: str = "") -> Iterator[str]:
    """What decoding has passed over, in words. `written` is the JSON that `read` came from."""
    if isinstance(read, Struct) and isinstance(written, dict):
        fields = dict(zip(read.__struct_encode_fields__, read.__struct_fields__, strict=True))
        for key, value in written.items():
            if key in fields:
                yield from unknown_keys(value, getattr(read, fields[key]), f"{place}.{key}".lstrip("."))
            elif key != read.__struct_config__.tag_field:
                from difflib import get_close_matches

                near = get_close_matches(key.lower(), fields, 1)
                guess = f" (did you mean {quoted(near[0])}?)" if near else ""
                yield f"{place or 'it'} has the unknown key {quoted(key)}{guess}"
    elif isinstance(read, dict) and isinstance(written, dict):
        for key in (key for key in written if key in read):
            yield from unknown_keys(written[key], read[key], at(place, key))
    elif isinstance(read, tuple) and isinstance(written, list):
        for number, pair in enumerate(zip(written, read, strict=False)):
            yield from unknown_keys(*pair, at(place, number))


def allowed_words(error: ValidationError, layout: object) -> str:
    """To follow the error, if it is about a word that is not one of a fixed few."""
    from msgspec import inspect

    def options(kind: Any) -> list[Any]:
        return list(kind.types) if isinstance(kind, inspect.UnionType) else [kind]

    def inside(kind: Any, step: str) -> list[Any]:
        if isinstance(kind, inspect.StructType):
            if step == kind.tag_field:
                return [inspect.LiteralType((kind.tag,))]
            return [each.type for n, each in enumerate(kind.fields) if step in (each.encode_name, str(n))]
        return [getattr(kind, name) for name in ("item_type", "value_type") if hasattr(kind, name)]

    problem, _, path = str(error).rpartition(" - at `")
    if not problem.startswith(("Invalid enum value", "Invalid value")):
        return ""
    kinds = options(inspect.type_info(layout))
    for step in re.findall(r"\w+|\[\.\.\.]", path.partition("$")[2]):
        kinds = [each for kind in kinds for inner in inside(kind, step) for each in options(inner)]
    if path.startswith("key"):
        kinds = [kind.key_type for kind in kinds if isinstance(kind, inspect.DictType)]
    words = dict.fromkeys(str(word) for kind in kinds if isinstance(kind, inspect.LiteralType) for word in kind.values)
    return f"; it can be {', '.join(map(quoted, words))}" if words else ""
