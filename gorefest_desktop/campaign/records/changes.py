"""How a member changed, field by field, in a form that can be stored and applied again either way."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain, compress, repeat
from operator import is_not
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from gorefest_desktop.campaign.state import Member, S

T = TypeVar("T", bound=Struct)


class Change(Struct, frozen=True, array_like=True):
    member: str
    path: str  # such as "stats.hp"; empty where the whole member arrives or leaves
    before: Any  # as JSON
    after: Any


def changes_between(before: Mapping[str, Member[S]], after: Mapping[str, Member[S]]) -> list[Change]:
    # A changed table keeps its order, so members that are the same object in the same place are passed over at C speed.
    suspects = list(compress(after, map(is_not, chain(before.values(), repeat(None)), after.values())))
    found = [
        Change(key, path, as_json(old), as_json(new))
        for key in suspects
        if before.get(key) is not after[key]
        for path, old, new in differences(before.get(key), after[key])
    ]
    if suspects != [key for key in suspects if key in before] or len(before) != len(after):
        found += (Change(gone, "", as_json(before[gone]), None) for gone in sorted(before.keys() - after.keys()))
    return found


def value_at(member: Member[S], path: str) -> Any:
    """As JSON, to compare with a change's."""
    value: object = member
    for name in path.split("."):
        value = getattr(value, name, None)
    return as_json(value)


def field_name(path: str) -> str:
    """ "stats.max_hp" as "max HP"."""
    words = path.rpartition(".")[2].split("_")
    return " ".join(word.upper() if word in ("hp", "sp", "san", "mov") else word for word in words)


def change_text(change: Change) -> str:
    """With both values, where they are short enough to read. A list of named things, such as skills, tells which."""
    old, new = _by_name(change.before), _by_name(change.after)
    if old is not None and new is not None and old != new:
        return ", ".join(_item_text(*each) for each in _differing(old, new))
    values = [str(each) for each in (change.before, change.after) if isinstance(each, int | str)]
    brief = len(values) == 2 and all(0 < len(each) <= 30 for each in values)
    return f"{field_name(change.path)} {' → '.join(values) if brief else 'changed'}"


def _by_name(value: Any) -> dict[str, dict[str, Any]] | None:
    named = isinstance(value, list) and all(isinstance(each, dict) and "name" in each for each in value)
    return {each["name"]: each for each in value} if named else None


def _differing(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[tuple[str, Any, Any]]:
    return [(key, old.get(key), new.get(key)) for key in {**old, **new} if old.get(key) != new.get(key)]


def _item_text(name: str, old: Mapping[str, Any] | None, new: Mapping[str, Any] | None) -> str:
    if old is None or new is None:
        return f"{name} {'removed' if old else 'added'}"
    told = (change_text(Change("", *each)) for each in _differing(old, new))
    return f"{name} {', '.join(each.removeprefix('value ') for each in told)}"


def with_value(struct: T, path: str, value: Any) -> T:
    name, _, rest = path.partition(".")
    if rest:
        inner = getattr(struct, name)
        new = inner and with_value(inner, rest, value)
    else:
        new = msgspec.convert(value, _field_types(type(struct))[name])
    return msgspec.structs.replace(struct, **{name: new})


def differences(before: object, after: object, path: str = "") -> Iterator[tuple[str, object, object]]:
    if isinstance(after, Struct) and type(before) is type(after):
        for name in after.__struct_fields__:
            if (old := getattr(before, name)) is not (new := getattr(after, name)):
                yield from differences(old, new, f"{path}.{name}" if path else name)
    elif before != after:
        yield path, before, after


def as_json(value: object) -> Any:
    return value if isinstance(value, int | str | None) else msgspec.json.decode(msgspec.json.encode(value))


@cache
def _field_types(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}
