"""Installs the built .deb in a minimal Debian, uses it as an ordinary user in a real window, and removes it."""

import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from build_scripts import system_packages
from build_scripts.installers import linux
from build_scripts.project import BUILD, MEDIA_TYPE, PACKAGE, SUFFIX, TITLE, Argument, BuildError, run, say
from build_scripts.trials import CACHE, ENCOUNTER, FORECAST, PARTY, digests, expect, is_pdf
from build_scripts.trials.debian import copy_debian, require_root
from build_scripts.trials.screen import Screen, comes_true, virtual_screen

SUITE = "bookworm"
TOOLS = {"desktop-file-validate": "desktop-file-utils"}
SCREENSHOTS = BUILD / "trial-deb"


class Chroot:
    def __init__(self, root: Path, display: str) -> None:
        self.root, self.display = root, display
        self.home = root / "home/gm"

    def command(self, *words: Argument, user: str = "gm") -> list[Argument]:
        # /proc is mounted in a namespace of its own, so no mount outlives the command.
        enter: list[Argument] = ["unshare", f"--mount-proc={self.root}/proc", "chroot", f"--userspec={user}", self.root]
        if user == "root":
            return [*enter, "env", "DEBIAN_FRONTEND=noninteractive", "LC_ALL=C", *words]
        session = ["PATH=/usr/bin", "HOME=/home/gm", "LANG=C.UTF-8", f"DISPLAY={self.display}"]
        return [*enter, "env", "--ignore-environment", "--chdir=/home/gm", *session, *words]

    def run(self, *words: Argument, user: str = "gm") -> str:
        return run(*self.command(*words, user=user), capture=True)

    def apt(self, *words: Argument) -> None:
        self.run("apt-get", "-qq", "--yes", "--no-install-recommends", "-oDpkg::Use-Pty=0", *words, user="root")


def main() -> None:
    deb, archive = linux.deb_file(), linux.archive_file()
    if not (deb.exists() and archive.exists()):
        raise BuildError("there is nothing to try yet. Run: python3 build_scripts/dev.py package")
    require_root()
    system_packages.install(system_packages.missing_programs(TOOLS))
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch, virtual_screen() as screen:
        system = Chroot(Path(scratch, "root"), screen.display)
        copy_debian(SUITE, system.root)
        system.run("useradd", "--create-home", "gm", user="root")
        for installer in (deb, archive):
            shutil.copy(installer, system.root / "tmp")
        _install(system, deb.name)
        _use(system, screen)
        system.run("tar", "--extract", "--file", f"/tmp/{archive.name}")
        portable = next(system.home.glob(f"{PACKAGE}-*/gorefest")).relative_to(system.home)
        expect(json.loads(system.run(f"./{portable}", "self-check", "--json"))["panels"], "the archive passes too")
        _upgrade_and_remove(system, deb.name)


def _install(system: Chroot, deb: str) -> None:
    say("Installing the .deb with its dependencies and nothing else")
    system.apt("update")
    system.apt("install", f"/tmp/{deb}")
    expect(not list(system.root.glob("usr/bin/python*")), "installed, and the system has no Python")
    run("desktop-file-validate", system.root / "usr/share/applications/gorefest.desktop")
    expect(list(system.root.glob("usr/share/icons/hicolor/*/apps/gorefest.*")), "it has a valid menu entry and icons")
    types = (system.root / "usr/share/mime/globs").read_text("utf-8")
    expect(f"{MEDIA_TYPE}:*{SUFFIX}" in types, f"the system knows {SUFFIX} files")


def _use(system: Chroot, screen: Screen) -> None:
    with subprocess.Popen(system.command("gorefest")) as app:
        try:
            shown = comes_true(lambda: screen.window(TITLE))
            time.sleep(3)  # for what loads after the first paint, and the first autosave
            expect(shown and app.poll() is None, "a real window opens and stays open")
            system.run("gorefest", "export", "copy.gorefest")
            before = _campaigns(system)
            system.run("timeout", "60", "gorefest", "copy.gorefest")
            expect(comes_true(lambda: _campaigns(system) > before), "a .gorefest file opens in the running window")
        finally:
            app.terminate()
    panels = json.loads(system.run("gorefest", "self-check", "--json", "--screenshots", "screenshots"))["panels"]
    expect(panels, f"self-check opens {', '.join(panels)}")
    shutil.copytree(system.home / "screenshots", SCREENSHOTS, dirs_exist_ok=True)
    say(f"Its screenshots are in {SCREENSHOTS}")
    system.run("gorefest", *ENCOUNTER, "--pdf", "mob.pdf")
    expect(is_pdf(system.home / "mob.pdf"), "it writes a PDF")
    (system.home / "party.csv").write_text(PARTY, "utf-8")
    expect(json.loads(system.run("gorefest", *FORECAST, "party.csv"))["fights"], "it imports a party and forecasts")


def _campaigns(system: Chroot) -> set[Path]:
    return set(system.home.glob(".local/share/gorefest/campaigns/*/"))


def _upgrade_and_remove(system: Chroot, deb: str) -> None:
    data = system.home / ".local/share"
    before = digests(data)
    expect(before, "the window left a campaign in the user's data folder")
    system.apt("install", "--reinstall", f"/tmp/{deb}")
    expect(digests(data) == before, "installing over it keeps the data")
    system.apt("purge", PACKAGE)
    left = [path for folder in ("opt", "usr") for path in (system.root / folder).rglob("gorefest*")]
    expect(not left, "removing it leaves no program file")
    expect(digests(data) == before, "removing it keeps the data")
