"""Changed copies of frozen structs and their tables. mypy checks the fields given to this `replace`."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, TypeVar

# mypy checks the arguments of this one function against any dataclass-like class, and msgspec's does the same job.
if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["replace", "without_keys"]

T = TypeVar("T")


def without_keys(mapping: Mapping[str, T], keys: Collection[str]) -> dict[str, T]:
    return {key: value for key, value in mapping.items() if key not in keys}
