"""Every stored number within its bounds, wherever its struct turns up."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct, structs

from gorefest_desktop.campaign.integrity.audit import Findings, at

T = TypeVar("T")

# By struct and field: what a number, or each of a field's numbers, may be. These are the bounds of what play can
# come to, which are often wider than what an editor takes.
Bounds = Mapping[type, Mapping[str, Sequence[int]]]

_MOST = 1_000_000_000  # Qt counts in 32 bits


def between(least: int, most: int = _MOST) -> range:
    return range(least, most + 1)


ANY_NUMBER = between(-_MOST)  # for a field with no bounds of its own
COUNT = between(0)

_NO_BOUNDS: Mapping[str, Sequence[int]] = {}
_NO_NUMBERS = frozenset((str, bool, type(None), frozenset))


def bounded(findings: Findings, place: str, value: T, bounds: Bounds) -> T:
    """The value itself if all is well, or a copy with each stray number at the nearest that it may be."""
    # Places are put into words only when one is needed, since this visits everything at each start.
    path: list[str | tuple[str | int]] = []

    def visit(step: str | tuple[str | int], item: Any, allowed: Sequence[int]) -> Any:
        path.append(step)
        result = stray(item, allowed) if type(item) is int else inside(item, allowed)
        path.pop()
        return result

    def stray(number: int, allowed: Sequence[int]) -> int:
        if number in allowed:
            return number
        where = place
        for step in path:
            where = f"{where}.{step}" if isinstance(step, str) else at(where, step[0])
        nearest = _nearest(number, allowed)
        findings.mend(where.lstrip("."), _problem(number, allowed), f"it is now {nearest:,}")
        return nearest

    def inside(item: Any, allowed: Sequence[int]) -> Any:
        if isinstance(item, Struct):
            own, changes = bounds.get(type(item), _NO_BOUNDS), {}
            for name, old in zip(item.__struct_fields__, structs.astuple(item), strict=True):
                kind = type(old)
                if kind in _NO_NUMBERS or (kind is tuple and not old):
                    continue
                allowed = own.get(name, ANY_NUMBER)
                if not (kind is int and old in allowed) and (new := visit(name, old, allowed)) is not old:
                    changes[name] = new
            return structs.replace(item, **changes) if changes else item
        if not isinstance(item, tuple | dict):
            return item
        pairs = item.items() if isinstance(item, dict) else enumerate(item)
        changed = {
            key: new
            for key, old in pairs
            if type(old) not in _NO_NUMBERS and (new := visit((key,), old, allowed)) is not old
        }
        if not changed:
            return item
        return item | changed if isinstance(item, dict) else tuple(changed.get(*each) for each in enumerate(item))

    mended: T = inside(value, ANY_NUMBER)
    return mended


def capped(findings: Findings, place: str, number: int, most: int) -> int:
    """For a number whose bound is another field."""
    if number > most:
        findings.mend(place, f"is {number:,}, and can be at most {most:,}", f"it is now {most:,}")
    return min(number, most)


def _nearest(number: int, allowed: Sequence[int]) -> int:
    ends = (allowed[0], allowed[-1]) if isinstance(allowed, range) else allowed
    return min(ends, key=lambda each: abs(each - number))


def _problem(number: int, allowed: Sequence[int]) -> str:
    shown = f"{number:,}" if abs(number) < 10**15 else "a huge number"
    if isinstance(allowed, range):
        return f"is {shown}, and must be from {allowed[0]:,} to {allowed[-1]:,}"
    return f"is {shown}, and must be one of {', '.join(map(str, allowed))}"
