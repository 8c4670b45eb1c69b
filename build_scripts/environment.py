"""The checkout's own virtual environment, made on first use and remade when the pins change."""

import hashlib
import importlib.util
import os
import sys
import tomllib
import venv
from pathlib import Path

from build_scripts import system_packages
from build_scripts.project import CONSTRAINTS, ROOT, BuildError, run, say

FOLDER = ROOT / ".venv"


def program(name: str, folder: Path = FOLDER) -> Path:
    return folder / "Scripts" / f"{name}.exe" if os.name == "nt" else folder / "bin" / name


def prepare(extra: str = "") -> Path:
    """Install the project, editable, with one optional group of dependencies; return the environment's Python."""
    python = program("python")
    recipe = fingerprint(str(ROOT), sys.version)  # an environment holds absolute paths to both
    made, installed = (FOLDER / f"{recipe}.{step}" for step in ("made", extra or "run"))
    if not (made.exists() and python.exists()):
        say(f"Creating the environment in {FOLDER}")
        _create()
        made.touch()
    if not installed.exists():
        say("Installing pinned dependencies (only needed once)")
        install = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", CONSTRAINTS)
        # Constraints do not reach pip's isolated builds, so the build backend is installed like everything else.
        run(*install, "hatchling", "editables")
        run(*install, "--no-build-isolation", "--editable", f".[{extra}]" if extra else ".")
        installed.touch()
        (FOLDER / f"{recipe}.run").touch()  # every group includes what running needs
    return python


def fingerprint(*more: object) -> str:
    """A short name that changes with the dependencies, their pins, or anything in `more`."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return hashlib.sha256(repr((project, CONSTRAINTS.read_text("utf-8"), more)).encode()).hexdigest()[:16]


def _create() -> None:
    if sys.prefix != sys.base_prefix and Path(sys.prefix).resolve() == FOLDER.resolve():
        raise BuildError(f"{FOLDER} must be remade, but this Python runs from it. Deactivate it and try again.")
    if importlib.util.find_spec("ensurepip") is None:  # Debian and Ubuntu package it apart from Python
        system_packages.install({"Python's venv module": f"python3.{sys.version_info.minor}-venv"})
    venv.create(FOLDER, clear=True, symlinks=os.name != "nt", with_pip=True)
