"""Enough of a Windows under Wine to run Python 3.11 and Qt."""

import re
import shutil
import subprocess
from pathlib import Path

from build_scripts import environment
from build_scripts.project import CONSTRAINTS, ROOT, Argument, BuildError, run
from build_scripts.trials import CACHE, cached
from build_scripts.trials.debian import copy_debian

TOOLS = {"makensis": "nsis", "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64"}
SUITE = "trixie"  # for Wine 10: Debian 12's Wine 8 cannot show a Qt 6 window
PYTHON = "3.11"
ICU = 78
# pip reads a requirement's conditions for the system it runs on, so those meant for Windows must be named.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
# Run with a chroot, the checkout and the cache, then a command. Both folders keep their paths inside.
_ENTER = """
root=$1 checkout=$2 cache=$3 && shift 3
for each in "$checkout" "$cache" /proc /dev; do
    mkdir -p "$root$each" && mount --rbind "$each" "$root$each" || exit
done
exec chroot "$root" env --chdir="$checkout" "$@"
"""


class Prefix:
    """One Wine installation."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.env = {
            "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
            "HOME": "/root",
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            # Microsoft's C runtime, as on Windows. The rest stops Wine offering downloads and writing menus.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            # Wine drops variables that start with QT_, and renames these.
            "WINEQT_QPA_PLATFORM": "offscreen",
            "WINEQT_QPA_FONTDIR": windows_path(Path("/usr/share/fonts/truetype/dejavu")),
        }
        self._system = cached(f"{SUITE}-wine", _install_wine)

    def show_on(self, display: str) -> None:
        """From now on Qt uses its Windows plugin, and Wine draws on this X display."""
        self.shut_down()
        del self.env["WINEQT_QPA_PLATFORM"], self.env["WINEQT_QPA_FONTDIR"]
        self.env["DISPLAY"] = display

    def start(self, *command: Argument) -> subprocess.Popen[str]:
        # Always through pipes: Wine hangs when its output is a file.
        return subprocess.Popen(
            _inside(self._system, "wine", *command),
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
        run(*_inside(self._system, "wineserver", "--wait"), env=self.env)

    def shut_down(self) -> None:
        """End every program of this prefix, and of no other."""
        subprocess.call(_inside(self._system, "wineserver", "--kill"), env=self.env)
        self.wait()


def _inside(system: Path, *command: Argument) -> list[Argument]:
    """The mounts are in a namespace of their own, so none outlives the command."""
    return ["unshare", "--mount", "sh", "-c", _ENTER, "sh", system, ROOT, CACHE, *command]


def _install_wine(system: Path) -> None:
    copy_debian(SUITE, system)
    apt = _inside(system, "DEBIAN_FRONTEND=noninteractive", "LC_ALL=C", "apt-get", "-qq", "--yes")
    run(*apt, "update")
    # Wine loads the X libraries only if it finds them, so its package does not demand them.
    for_windows = ("libxcursor1", "libxfixes3", "libxi6", "libxinerama1", "libxrandr2", "libxrender1")
    run(*apt, "install", "--no-install-recommends", "wine", "wine64", "fonts-dejavu-core", *for_windows, capture=True)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def pristine_prefix() -> Path:
    """A Windows 10 with nothing installed, to be copied."""
    return cached(f"{SUITE}-wine-prefix", _make_prefix)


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
