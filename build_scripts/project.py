"""Where things are, what they are called, and how other programs are run."""

import os
import runpy
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
CONSTRAINTS = ROOT / "constraints.txt"

TITLE = "Gore Fest Desktop"
PACKAGE = "gorefest-desktop"
SUFFIX = ".gorefest"  # of the files that the installers register
MEDIA_TYPE = "application/x-gorefest"
FILE_KIND = "Gore Fest campaign or library"
VERSION: str = runpy.run_path(str(ROOT / "gorefest_desktop" / "__init__.py"))["__version__"]

Argument = str | Path


class BuildError(Exception):
    """A step that cannot go on, worded for the person at the terminal."""


def say(message: str) -> None:
    """Report progress on stderr, which leaves stdout to the program being run."""
    print(f"==> {message}", file=sys.stderr, flush=True)


def run(*command: Argument, cwd: Path = ROOT, env: Mapping[str, str] | None = None, capture: bool = False) -> str:
    """Run a step that must succeed. Its output is returned if captured, else shown on stderr."""
    words = [os.fspath(word) for word in command]
    try:
        done = subprocess.run(
            words, cwd=cwd, env=env, stdout=subprocess.PIPE if capture else 2, text=True, errors="replace"
        )
    except FileNotFoundError:
        raise BuildError(f"{words[0]} is needed but was not found.") from None
    if done.returncode:
        raise BuildError(f"`{' '.join(words)}` failed with status {done.returncode}.\n{done.stdout or ''}".strip())
    return done.stdout or ""


def exit_status(action: Callable[[], int | None]) -> int:
    """Run a whole command, turning an expected failure into a message instead of a traceback."""
    try:
        return action() or 0
    except BuildError as error:
        print(f"dev.py: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
