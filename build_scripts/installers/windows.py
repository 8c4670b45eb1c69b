"""The Windows installer: an NSIS setup for one user."""

import os
import re
import shutil
from pathlib import Path

from build_scripts.installers import HERE, Workshop
from build_scripts.project import DIST, FILE_KIND, PACKAGE, SUFFIX, TITLE, VERSION, BuildError, run, say

WORK = Workshop("Windows")  # named, because under Wine the setup itself is made from Linux
# Windows wants exactly four numbers.
VERSION_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]


def build(target: str = "x86-unicode") -> list[Path]:
    """`target` is the kind of program the setup itself is; NSIS for Windows only makes 32-bit ones."""
    setup = DIST / f"{PACKAGE}-{VERSION}-windows-setup.exe"
    say(f"Writing {setup.name}")
    shutil.copy(WORK.notices, WORK.bundle)
    values = {
        "TARGET": target,
        "TITLE": TITLE,
        "PACKAGE": PACKAGE,
        "SUFFIX": SUFFIX,
        "FILE_KIND": FILE_KIND,
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(map(str, VERSION_NUMBERS)),
        "FILES": WORK.bundle / "*",
        "KIBIBYTES": sum(file.stat().st_size for file in WORK.bundle.rglob("*")) // 1024,
        "ICON": WORK.icons / "gorefest.ico",
        "NOTICES": WORK.notices.name,
        "SETUP": setup,
    }
    run(_makensis(), "-V2", "-WX", *(f"-D{name}={value}" for name, value in values.items()), HERE / "setup.nsi")
    return [setup]


def version_resource(file_name: str) -> object:
    """What Explorer shows under Properties, and the Task Manager as the program's name."""
    from PyInstaller.utils.win32 import versioninfo as info  # importable on Windows only

    strings = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "OriginalFilename": file_name,
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    english_unicode = info.StringTable("040904B0", [info.StringStruct(*item) for item in strings.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=VERSION_NUMBERS, prodvers=VERSION_NUMBERS),
        kids=[
            info.StringFileInfo([english_unicode]),
            info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])]),
        ],
    )


def _makensis() -> str:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")  # its setup does not add it to the path
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual_place):
        return found
    raise BuildError("NSIS is needed to make the setup. Install it with: winget install NSIS.NSIS")
