"""Files that the system asks the running window to open."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gorefest_ui.desk.desk import Stage
from gorefest_ui.persistence.handover import Handover
from gorefest_ui.shell.campaign_commands import import_path

_LOOK_MILLISECONDS = 500


class Arrivals(QObject):
    def __init__(self, stage: Stage, handover: Handover, waiting: list[Path]) -> None:
        """Others may go on adding to `waiting`."""
        super().__init__(stage.window())
        self._stage, self._handover, self._waiting = stage, handover, waiting
        self._timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    def look(self) -> None:
        received = self._handover.receive()
        self._waiting += received
        # Opening a campaign closes every dialog, and would lose what is typed in one.
        ready = bool(self._waiting) and not QApplication.activeModalWidget()
        if received or ready:
            window = self._stage.window()
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            window.activateWindow()
        if ready:
            if focus := window.focusWidget():
                focus.clearFocus()  # a field being edited saves itself
            desk, file = self._stage.desk, self._waiting.pop(0)
            desk.attempt(lambda: import_path(desk, file))

    def close(self) -> None:
        self._timer.stop()
        self._handover.close()
