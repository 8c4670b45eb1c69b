"""Freezes the app with PyInstaller and wraps the folder in each system's installer."""

from pathlib import Path

from build_scripts.project import BUILD, TITLE

HERE = Path(__file__).resolve().parent
WORK = BUILD / "installers"
ICONS = WORK / "icons"
FOLDER = WORK / "gorefest"
MAC_APP = WORK / f"{TITLE}.app"
NOTICES = WORK / "THIRD-PARTY-NOTICES.txt"
