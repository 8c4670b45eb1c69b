"""Tries the installers the way a GM would, in throwaway systems. Too slow and too heavy for CI."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from build_scripts.project import PACKAGE, BuildError, say

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", f"{PACKAGE}-trials")
ENCOUNTER = ("encounter", "--type", "mob", "--party-size", "4", "--party-stunts", "40", "--seed", "1")
FORECAST = ("forecast", "--type", "squad", "--fights", "20", "--seed", "1", "--json", "--party")
PARTY = """\
Name,Class,HP,SP,Agility,Speed,Perception,Cool
Rex,Veteran,30,8,d6,d8,d10,d4
Nyx,Mask,14,12,d8,d10,d4,d6
"""


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder that is made once. One that was interrupted is made again."""
    folder, finished = CACHE / name, CACHE / f"{name}.finished"
    if not (finished.exists() and folder.is_dir()):
        say(f"Setting up {folder} (only needed once)")
        finished.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        make(folder)
        finished.touch()
    return folder


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise BuildError(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def is_pdf(file: Path) -> bool:
    """Whether it is a PDF with text in it: without a font, Qt writes one with empty pages."""
    content = file.read_bytes() if file.is_file() else b""
    return content.startswith(b"%PDF") and b"/FontDescriptor" in content


def digests(folder: Path) -> dict[Path, str]:
    return {file: hashlib.sha256(file.read_bytes()).hexdigest() for file in folder.rglob("*") if file.is_file()}
