"""Freezes the app with PyInstaller and wraps the folder in each system's installer."""

import platform
from pathlib import Path

from build_scripts.project import BUILD, TITLE

HERE = Path(__file__).resolve().parent


class Workshop:
    """Where one system's build keeps its parts; with Wine, one checkout builds for two."""

    def __init__(self, system: str) -> None:
        self.root = BUILD / system.lower()
        self.icons = self.root / "icons"
        self.bundle = self.root / "gorefest"
        self.mac_app = self.root / f"{TITLE}.app"
        self.notices = self.root / "THIRD-PARTY-NOTICES.txt"


WORK = Workshop(platform.system())
