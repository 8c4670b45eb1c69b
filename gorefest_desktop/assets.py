"""Finds the files under `resources` and loads rule tables from them."""

import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parent
# Wheels and frozen builds carry the folder inside the package; a checkout keeps it at the top.
_ROOT = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def resource_path(name: str) -> Path:
    return _ROOT / name


def manual_root() -> Path:
    """The folder that holds README.md and `docs`."""
    return _ROOT / "manual" if _ROOT.parent == _PACKAGE else _ROOT.parent


def load_table(name: str, shape: type[T]) -> T:
    """Read a TOML resource and validate it into `shape`."""
    return msgspec.convert(tomllib.loads(resource_path(name).read_text("utf-8")), shape, str_keys=True)
