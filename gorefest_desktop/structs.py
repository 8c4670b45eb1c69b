"""Changed copies of frozen structs and their tables. mypy checks the fields given to this `replace`."""

from collections.abc import Callable, Collection, Mapping
from operator import is_
from typing import TYPE_CHECKING, Generic, TypeVar

# mypy checks the arguments of this one function against any dataclass-like class, and msgspec's does the same job.
if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Latest", "replace", "without_keys"]

T = TypeVar("T")


class Latest(Generic[T]):
    """Keeps what was last worked out from some frozen values, for as long as they are the same objects."""

    def __init__(self) -> None:
        self._kept: tuple[tuple[object, ...], T] | None = None

    def of(self, sources: tuple[object, ...], work: Callable[[], T]) -> T:
        if (kept := self._kept) is None or not all(map(is_, sources, kept[0])):
            self._kept = kept = sources, work()
        return kept[1]


def without_keys(mapping: Mapping[str, T], keys: Collection[str]) -> dict[str, T]:
    return {key: value for key, value in mapping.items() if key not in keys}
