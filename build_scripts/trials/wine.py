"""Builds the Windows setup under Wine, then installs, uses, upgrades and uninstalls it in a fresh prefix."""

import json
import struct
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build_scripts import system_packages
from build_scripts.installers import verify, windows
from build_scripts.project import DIST, PACKAGE, SUFFIX, TITLE, VERSION, run, say
from build_scripts.trials import CACHE, ENCOUNTER, FORECAST, PARTY, digests, expect, is_pdf
from build_scripts.trials.debian import require_root
from build_scripts.trials.screen import virtual_screen
from build_scripts.trials.wine_system import TOOLS, Prefix, pristine_prefix, windows_path, windows_python
from build_scripts.trials.wine_window import Sitting

UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{PACKAGE}"
FILE_TYPE_KEY = rf"HKCU\Software\Classes\{SUFFIX}"
WINDOWED_SUBSYSTEM = 2


def main() -> None:
    require_root()
    system_packages.install(system_packages.missing_programs(TOOLS))
    setup = _build()
    with _fresh_prefix() as prefix:
        installed = _install(prefix, setup)
        _use(prefix, installed, setup)
        with virtual_screen() as screen:
            Sitting(prefix, installed, screen).play()
            _upgrade_and_uninstall(prefix, installed, setup)
    print(verify.size_figure(setup))


@contextmanager
def _fresh_prefix() -> Iterator[Prefix]:
    pristine = pristine_prefix()
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        prefix = Prefix(Path(scratch, "prefix"))
        run("cp", "--archive", pristine, prefix.folder)
        try:
            yield prefix
        finally:
            prefix.shut_down()


def _build() -> Path:
    python = windows_python()
    say("Freezing, checking and timing the app under Wine")
    with _fresh_prefix() as prefix:
        prefix.env["WINEPATH"] = windows_path(python / "Library/bin")
        print(prefix.run(python / "python.exe", "-m", "build_scripts.installers", "--bundle-only"), end="")
    # Linux's NSIS can make a 64-bit setup, which spares installing 32-bit Wine.
    DIST.mkdir(exist_ok=True)
    return windows.build(target="amd64-unicode")[0]


def _install(prefix: Prefix, setup: Path) -> Path:
    say("Installing in a fresh prefix")
    prefix.run(setup, "/S")
    installed = next(prefix.folder.glob(f"drive_c/users/*/AppData/Local/Programs/{TITLE}"))
    expect(_shortcuts(prefix), "it installs in the user's own folders, with a Start menu entry")
    expect(VERSION in prefix.run("reg", "query", UNINSTALL_KEY), "it is listed among the user's installed programs")
    notices = (installed / windows.WORK.notices.name).read_text("utf-8")
    expect("valid commercial Qt licenses" not in notices and "\nPCRE2\n=" in notices, "its notices are the right ones")
    expect(not list(installed.rglob("icu*.dll")), "the stand-in for Windows' ICU did not ship")
    windowed, console = ((installed / f"{name}.exe").read_bytes() for name in (TITLE, "gorefest"))
    expect(_subsystem(windowed) == WINDOWED_SUBSYSTEM != _subsystem(console), "only gorefest.exe has a console")
    expect(f"ProductVersion\0{VERSION}".encode("utf-16-le") in windowed, "it carries version information")
    return installed


def _use(prefix: Prefix, installed: Path, setup: Path) -> None:
    console, windowed = installed / "gorefest.exe", installed / f"{TITLE}.exe"
    panels = json.loads(prefix.run(console, "self-check", "--json"))["panels"]
    expect(panels, f"self-check opens {', '.join(panels)}")
    prefix.run(windowed, "self-check")
    pdf = prefix.folder / "drive_c/mob.pdf"
    printed = prefix.run(console, *ENCOUNTER, "--pdf", windows_path(pdf))
    expect(printed and is_pdf(pdf), "a subcommand prints, and writes a PDF")
    party = prefix.folder / "drive_c/party.csv"
    party.write_text(PARTY, "utf-8")
    expect(
        json.loads(prefix.run(console, *FORECAST, windows_path(party)))["fights"], "it imports a party and forecasts"
    )

    app = prefix.start(windowed)
    deadline = time.monotonic() + 60
    while not _user_data(installed) and time.monotonic() < deadline:
        time.sleep(1)
    time.sleep(3)
    expect(app.poll() is None and _user_data(installed), "the windowed program runs, and saves a campaign")
    expect(prefix.start(setup, "/S").wait(), "the setup refuses to replace a running program")
    prefix.shut_down()


def _upgrade_and_uninstall(prefix: Prefix, installed: Path, setup: Path) -> None:
    before = _user_data(installed)
    stale = installed / "_internal" / "from-an-older-version.dll"
    stale.touch()
    prefix.run(setup, "/S")
    expect(not stale.exists() and _user_data(installed) == before, "an upgrade drops old files and keeps the data")
    prefix.run(installed / "Uninstall.exe", "/S")
    prefix.wait()  # the uninstaller hands over to a copy of itself
    gone = not installed.exists() and not _shortcuts(prefix) and prefix.start("reg", "query", UNINSTALL_KEY).wait()
    expect(gone, "uninstalling removes the program, its menu entry and its listing")
    expect(prefix.start("reg", "query", FILE_TYPE_KEY).wait(), f"and its claim on {SUFFIX} files")
    expect(_user_data(installed) == before, "uninstalling keeps the data")
    expect(not list(installed.parents[1].rglob("*.ttf")), "no font was left in the user's folders")


def _user_data(installed: Path) -> dict[Path, str]:
    folders = [folder for folder in installed.parents[2].glob("*/*") if "gore" in folder.name.lower()]
    return {file: digest for folder in folders for file, digest in digests(folder).items()}


def _shortcuts(prefix: Prefix) -> list[Path]:
    return list(prefix.folder.glob(f"drive_c/users/*/AppData/Roaming/**/Start Menu/Programs/{TITLE}.lnk"))


def _subsystem(executable: bytes) -> int:
    (header,) = struct.unpack_from("<I", executable, 0x3C)
    return int(struct.unpack_from("<H", executable, header + 92)[0])
