"""The macOS installer: a disk image holding the app beside a link to Applications."""

import platform
import shutil
from pathlib import Path

from build_scripts.installers import WORK
from build_scripts.project import DIST, PACKAGE, TITLE, VERSION, run, say


def build() -> list[Path]:
    image = DIST / f"{PACKAGE}-{VERSION}-macos-{platform.machine()}.dmg"
    say(f"Writing {image.name}")
    volume = WORK.root / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    run(
        "ditto", WORK.mac_app, volume / WORK.mac_app.name
    )  # keeps the links and attributes that the ad-hoc signature covers
    shutil.copy(WORK.notices, volume)
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-fs", "HFS+", "-format", "ULMO", "-volname", TITLE, "-srcfolder", volume, image)
    return [image]
