"""Enough of a Windows under Wine to run Python 3.11 and Qt."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from build_scripts import environment
from build_scripts.project import CONSTRAINTS, ROOT, Argument, BuildError, run
from build_scripts.trials import cached

TOOLS = {
    "fc-match": "fontconfig",
    "makensis": "nsis",
    "wine": "wine",
    "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64",
}
PYTHON = "3.11"  # 3.12 crashes PyInstaller under Wine 8
ICU = 78
# pip reads a requirement's conditions for the system it runs on, so those meant for Windows must be named.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")


class Prefix:
    """One Wine installation."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.env = os.environ | {
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            # Microsoft's C runtime, as on Windows. The rest stops Wine offering downloads and editing the host's menus.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            # Wine 8 cannot show Qt 6 windows. It drops variables that start with QT_ and renames these.
            "WINEQT_QPA_PLATFORM": "offscreen",
            "WINEQT_QPA_FONTDIR": windows_path(Path(run("fc-match", "--format=%{file}", capture=True)).parent),
        }
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "PYTHONPATH", "GOREFEST_DATA_DIR"):
            self.env.pop(name, None)

    def start(self, *command: Argument) -> subprocess.Popen[str]:
        # Always through pipes: Wine hangs when its output is a file.
        return subprocess.Popen(
            ["wine", *command],
            cwd=ROOT,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
        )

    def run(self, *command: Argument) -> str:
        program = self.start(*command)
        output, errors = program.communicate()
        if program.returncode:
            words = " ".join(map(str, command))
            raise BuildError(f"`wine {words}` failed with status {program.returncode}.\n{output}{errors}")
        return output

    def wait(self) -> None:
        run("wineserver", "--wait", env=self.env)

    def shut_down(self) -> None:
        """End every program of this prefix, and of no other."""
        subprocess.call(["wineserver", "--kill"], env=self.env)
        self.wait()


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def pristine_prefix() -> Path:
    """A Windows 10 with nothing installed, to be copied."""
    return cached("wine-prefix", _make_prefix)


def windows_python() -> Path:
    """A Windows Python that holds the pinned dependencies and the project as it is now."""
    home = cached(f"windows-python-{environment.fingerprint()}", _make_python)
    _pip_install(home, "--upgrade", "--no-deps", ROOT)
    return home


def _make_python(folder: Path) -> None:
    _conda(folder, f"python={PYTHON}")
    shutil.rmtree(folder / "lib", ignore_errors=True)  # made for Linux, and to Wine the same name as Lib
    _pip_install(folder, f"{ROOT}[package]", *WINDOWS_ONLY)


def _pip_install(home: Path, *arguments: Argument) -> None:
    for_windows = ("--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:", "--no-compile")
    pip = (environment.prepare(), "-m", "pip", "install", "--quiet", "--no-build-isolation", "-c", CONSTRAINTS)
    run(*pip, *for_windows, "--target", home / "Lib/site-packages", *arguments)


def _conda(folder: Path, package: str) -> None:
    run("micromamba", "create", "-y", "-q", "--platform=win-64", "-c", "conda-forge", "-p", folder, package)


def _make_prefix(folder: Path) -> None:
    prefix = Prefix(folder)
    prefix.run("wineboot", "--init")
    prefix.run("winecfg", "-v", "win10")
    prefix.wait()
    libraries = cached(f"windows-icu-{ICU}", lambda place: _conda(place, f"icu={ICU}")) / "Library/bin"
    system = folder / "drive_c/windows/system32"
    for name in (f"icuuc{ICU}.dll", f"icudt{ICU}.dll", "ucrtbase.dll"):
        (system / name).unlink(missing_ok=True)
        shutil.copy(libraries / name, system)
    _link_icu_stand_in(system)


def _link_icu_stand_in(system: Path) -> None:
    """Windows has an icuuc.dll and Wine has none: make one that forwards Qt's calls to a numbered ICU."""
    exports = run("x86_64-w64-mingw32-objdump", "-p", system / f"icuuc{ICU}.dll", capture=True)
    names = sorted(set(re.findall(rf"\b((?:ucnv|UCNV)_\w+)_{ICU}\b", exports)))
    definition = system / "icuuc.def"
    definition.write_text("LIBRARY icuuc.dll\nEXPORTS\n" + "".join(f"{n} = icuuc{ICU}.{n}_{ICU}\n" for n in names))
    run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", system / "icuuc.dll", definition)
