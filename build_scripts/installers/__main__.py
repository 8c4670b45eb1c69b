"""The part of `dev.py package` that runs inside the project's environment."""

import argparse
import os
import platform
import sys

from build_scripts.installers import HERE, WORK, icons, linux, macos, verify, windows
from build_scripts.project import DIST, BuildError, exit_status, run, say

PROGRAMS = {
    "Linux": WORK.bundle / "gorefest",
    "Windows": WORK.bundle / "gorefest.exe",
    "Darwin": WORK.mac_app / "Contents" / "MacOS" / "gorefest",
}
INSTALLERS = {"Linux": linux.build, "Windows": windows.build, "Darwin": macos.build}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundle-only", action="store_true", help="freeze and check, but make no installer")
    bundle_only = parser.parse_args().bundle_only
    system = platform.system()
    if system not in PROGRAMS:
        raise BuildError(f"there is no installer for {system}.")

    say("Freezing the app")
    icons.write_all(WORK.icons)
    # Uncompressed modules load sooner, and the installers pack them better than PyInstaller would.
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    folders = ("--distpath", WORK.root, "--workpath", WORK.root / "pyinstaller")
    run(
        sys.executable,
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--clean",
        "--log-level=WARN",
        *folders,
        HERE / "gorefest.spec",
    )
    # Checked before it is wrapped, so that a broken program never reaches dist/.
    verify.self_check(PROGRAMS[system])
    figures = [verify.start_up_figure(PROGRAMS[system])]
    if not bundle_only:
        DIST.mkdir(exist_ok=True)
        figures += map(verify.size_figure, INSTALLERS[system]())
    print(*figures, sep="\n")


if __name__ == "__main__":
    sys.exit(exit_status(main))
