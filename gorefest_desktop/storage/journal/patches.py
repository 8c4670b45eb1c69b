"""What changed between two frozen values, as data that leads from either one to the other."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from operator import ne
from types import UnionType
from typing import Annotated, Any, Generic, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Raw, Struct

from gorefest_desktop.wording import differing_letters

T = TypeVar("T")
Place = tuple[str | int, ...]  # field names, keys and indices, from the top

_MOST_EDITED_IN_PLACE = 4  # more items of a tuple than this have usually been shifted or sorted
_LONGEST_REPLACED_WHOLE = 200  # letters
_MOST_TEXT_EDITS = 200


class Edit(Struct, Generic[T], array_like=True):
    place: Place
    before: T
    after: T
    at: int | None = None  # if set, those two are only the items or letters that leave and join, from this index


class Misfit(ValueError):
    """A patch was not made from the value that it is applied to."""


def diff(before: object, after: object) -> bytes:
    """States share whatever an action left alone, so identical objects are skipped unread."""
    edits: list[Edit[Any]] = []
    _compare(before, after, (), edits)
    return msgspec.json.encode(edits)


def patched(value: T, layout: object, patch: bytes | Raw, *, backwards: bool = False) -> T:
    """`layout` is the type of `value`. What the patch leaves alone is shared with it."""
    try:
        edits = msgspec.json.decode(patch, type=list[Edit[Raw]])
        if backwards:
            edits = [Edit(each.place, each.after, each.before, each.at) for each in reversed(edits)]
        for edit in edits:
            value = _edited(value, layout, edit.place, edit)
    except (ValueError, LookupError, TypeError, AttributeError, msgspec.DecodeError) as error:
        raise Misfit(str(error)) from error
    return value


def _compare(before: Any, after: Any, place: Place, edits: list[Edit[Any]]) -> None:
    kind = type(before)
    if kind is not type(after):
        edits.append(Edit(place, before, after))
    elif isinstance(before, Struct):
        for name in before.__struct_fields__:
            if (old := getattr(before, name)) is not (new := getattr(after, name)):
                _compare(old, new, (*place, name), edits)
    elif kind is dict:
        _compare_tables(before, after, place, edits)
    elif kind is tuple:
        _compare_tuples(before, after, place, edits)
    elif kind is str and len(before) > _LONGEST_REPLACED_WHOLE:
        _compare_texts(before, after, place, edits)
    elif before != after:
        sets = kind is frozenset
        edits.append(Edit(place, before - after, after - before, 0) if sets else Edit(place, before, after))


def _compare_tables(before: dict[str, Any], after: dict[str, Any], place: Place, edits: list[Edit[Any]]) -> None:
    """The order of the keys is kept, since it is the order that people and scenes are listed in."""
    old, new = list(before), list(after)
    if len(new) < len(old) and [key for key in old if key in after] == new:
        _note_removals(before, after, place, edits)
    elif old != new:
        start, leaving, joining = _differing_run(old, new)
        edits.append(Edit(place, {key: before[key] for key in leaving}, {key: after[key] for key in joining}, start))
        del new[start : start + len(joining)]
    for key in [key for key in new if before[key] is not after[key]]:
        _compare(before[key], after[key], (*place, key), edits)


def _note_removals(before: dict[str, Any], after: dict[str, Any], place: Place, edits: list[Edit[Any]]) -> None:
    """Run by run, so that what lies between two of them is not written."""
    at = 0
    for stays, run in groupby(before, after.__contains__):
        if stays:
            at += len(list(run))
        else:
            edits.append(Edit(place, {key: before[key] for key in run}, {}, at))


def _compare_texts(before: str, after: str, place: Place, edits: list[Edit[Any]]) -> None:
    """Only the letters that differ. Where no line has come or gone, as when links are renamed, line by line."""
    start, leaving, joining = differing_letters(before, after)
    old, new = leaving.split("\n"), joining.split("\n")
    if len(old) != len(new) or sum(map(ne, old, new)) > _MOST_TEXT_EDITS:
        old, new = [leaving], [joining]
    for was, now in zip(old, new, strict=True):
        if was != now:
            offset, leaving, joining = differing_letters(was, now)
            edits.append(Edit(place, leaving, joining, start + offset))
        start += len(now) + 1


def _compare_tuples(before: tuple[Any, ...], after: tuple[Any, ...], place: Place, edits: list[Edit[Any]]) -> None:
    if len(before) == len(after):
        changed = [index for index, old in enumerate(before) if old is not after[index]]
        if len(changed) <= _MOST_EDITED_IN_PLACE:
            for index in changed:
                _compare(before[index], after[index], (*place, index), edits)
            return
    start, leaving, joining = _differing_run(before, after)
    if leaving or joining:
        edits.append(Edit(place, leaving, joining, start))


def _differing_run(old: Sequence[T], new: Sequence[T]) -> tuple[int, Sequence[T], Sequence[T]]:
    """Where the two first differ, and what is left of each without the beginning and end that they share."""
    start = _shared(old, new)
    end = _shared(reversed(old[start:]), reversed(new[start:]))
    return start, old[start : len(old) - end], new[start : len(new) - end]


def _shared(old: Iterable[object], new: Iterable[object]) -> int:
    count = 0
    for one, other in zip(old, new, strict=False):
        if one is not other and one != other:
            break
        count += 1
    return count


def _edited(value: Any, layout: Any, place: Place, edit: Edit[Raw]) -> Any:
    if not place:
        return _swapped(value, layout, edit)
    key: Any = place[0]
    kind: type = type(value)
    layout = _narrowed(layout, kind)
    if isinstance(value, Struct):
        inner = _edited(getattr(value, key), _field_layouts(layout)[key], place[1:], edit)
        return msgspec.structs.replace(value, **{key: inner})
    inner = _edited(value[key], _item_layout(layout, key), place[1:], edit)
    return {**value, key: inner} if isinstance(value, dict) else (*value[:key], inner, *value[key + 1 :])


def _swapped(value: Any, layout: Any, edit: Edit[Raw]) -> Any:
    if edit.at is None:
        old, new = (_decoder(layout).decode(each) for each in (edit.before, edit.after))
        _require(value == old)
        return new
    kind: type = type(value)
    layout = _narrowed(layout, kind)
    if isinstance(value, tuple) and Ellipsis not in get_args(layout):
        return _swapped_in_fixed_tuple(value, layout, edit, edit.at)
    old, new = (_decoder(layout).decode(each) for each in (edit.before, edit.after))
    start, end = edit.at, edit.at + len(old)
    if isinstance(value, frozenset):
        _require(old <= value)
        return value - old | new
    if isinstance(value, dict):
        items = list(value.items())
        _require(dict(items[start:end]) == old)
        return dict([*items[:start], *new.items(), *items[end:]])
    _require(value[start:end] == old)
    if isinstance(value, str):
        return value[:start] + new + value[end:]
    return (*value[:start], *new, *value[end:])


def _swapped_in_fixed_tuple(value: tuple[Any, ...], layout: Any, edit: Edit[Raw], start: int) -> Any:
    """Each place in it has a type of its own, so a run cannot be decoded as the whole is."""
    olds, news = (msgspec.json.decode(each, type=list[Raw]) for each in (edit.before, edit.after))
    for index, (old, new) in enumerate(zip(olds, news, strict=True), start):
        value = _edited(value, layout, (index,), Edit((), old, new))
    return value


def _require(fits: bool) -> None:
    if not fits:
        raise Misfit("it starts from another value")


@cache
def _narrowed(layout: Any, kind: type) -> Any:
    """Of a union, the member that holds a value of this kind."""
    if get_origin(layout) is Annotated:
        return _narrowed(get_args(layout)[0], kind)
    if get_origin(layout) not in (Union, UnionType):
        return layout
    for each in get_args(layout):
        each = _narrowed(each, kind)
        origin = get_origin(each) or each
        if origin is kind or (kind is dict and isinstance(origin, type) and issubclass(dict, origin)):
            return each
    raise Misfit(f"{kind.__name__} has no place here")


@cache
def _field_layouts(layout: Any) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(layout)}


def _item_layout(layout: Any, key: Any) -> Any:
    inner = get_args(layout)
    if get_origin(layout) is tuple:
        return inner[0] if inner[-1] is Ellipsis else inner[key]
    return inner[-1] if inner else Any


@cache
def _decoder(layout: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(layout)
