"""The process's one Qt application, on a real display where there is one."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self.files_to_open: list[Path] = []
        self._arguments = set(sys.argv)

    def event(self, event: QEvent) -> bool:
        """macOS hands over a file by an event. At the start it does so with the command line's words too."""
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if event.file() in self._arguments:
            self._arguments.remove(event.file())
        elif event.file():
            self.files_to_open.append(Path(event.file()))
        return True


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def application() -> QApplication:
    running = QApplication.instance()
    if isinstance(running, QApplication):
        return running
    if not has_display():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    started = Application([Path(sys.argv[0]).name])
    started.setApplicationName("Gore Fest Desktop")
    started.setDesktopFileName("gorefest")
    return started
