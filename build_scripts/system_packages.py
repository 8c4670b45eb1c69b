"""Finds what Qt needs from a Linux system and, on Debian or Ubuntu, installs it."""

import ctypes
import os
import platform
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from build_scripts.project import BuildError, run, say

# Each library that Qt's widgets, its X11 and Wayland plugins and printing link against, with its Debian package.
QT_LIBRARIES = {
    "libcups.so.2": "libcups2",
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libwayland-egl.so.1": "libwayland-egl1",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
FONT_PACKAGE = "fonts-dejavu-core"
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def missing_for_qt() -> dict[str, str]:
    """What Qt would not find here, each with the Debian package that holds it."""
    if platform.system() != "Linux":
        return {}
    missing = {library: package for library, package in QT_LIBRARIES.items() if not _loads(library)}
    if not any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS):
        missing["a font"] = FONT_PACKAGE
    return missing


def missing_for_packaging() -> dict[str, str]:
    if platform.system() != "Linux":
        return {}
    missing = missing_programs({"objdump": "binutils"})
    if is_debian_like():
        missing |= missing_programs({"dpkg-shlibdeps": "dpkg-dev"})
        # Debian's own Python is linked statically, and PyInstaller needs the shared library.
        python = f"libpython3.{sys.version_info.minor}"
        if sys.base_prefix == "/usr" and not _loads(f"{python}.so.1.0"):
            missing[python] = python
    return missing


def missing_programs(packages: Mapping[str, str]) -> dict[str, str]:
    return {name: package for name, package in packages.items() if not shutil.which(name)}


def install(missing: Mapping[str, str]) -> None:
    """Install the packages as root, or through sudo after asking; otherwise fail, naming what is missing."""
    if not missing:
        return
    lack = f"This system lacks {', '.join(missing)}."
    if not is_debian_like():
        raise BuildError(f"{lack} Install them with its package manager.")
    packages = sorted(set(missing.values()))
    if is_root():
        elevate = []
    elif shutil.which("sudo") and _agrees(f"{lack}\nInstall {' '.join(packages)} with sudo?"):
        elevate = ["sudo"]
    else:
        raise BuildError(f"{lack} As root, run: apt-get install {' '.join(packages)}")
    say(f"Installing {' '.join(packages)}")
    apt = [*elevate, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    try:
        run(*apt, "update")
    except BuildError as error:  # one broken third-party source need not stop the install
        say(str(error))
    run(*apt, "install", "--yes", "--no-install-recommends", *packages)


def is_debian_like() -> bool:
    return Path("/etc/debian_version").exists()


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _agrees(question: str) -> bool:
    if not sys.stdin.isatty():
        return False
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
