"""A roll as its card shows it."""

from typing import Literal

from msgspec import Struct


class Face(Struct, frozen=True, omit_defaults=True):
    sides: int
    face: int = 0  # 0 until rolled
    label: str = ""
    mark: Literal["", "best", "bad"] = ""
    by_app: bool = False


class Result(Struct, frozen=True, omit_defaults=True):
    title: str
    dice: tuple[Face, ...] = ()
    figure: str = ""  # in large type: a total, or a word
    verdict: str = ""
    grave: bool = False
