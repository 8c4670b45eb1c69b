"""The process's one Qt application, on a real display where there is one."""

import os
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def application() -> QApplication:
    running = QApplication.instance()
    if isinstance(running, QApplication):
        return running
    if not has_display():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    started = QApplication([Path(sys.argv[0]).name])
    started.setApplicationName("Gore Fest Desktop")
    started.setDesktopFileName("gorefest")
    return started
