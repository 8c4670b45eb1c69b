"""A window that stands beside the main one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from gorefest_ui.desk.desk import Stage


class SideWindow(QWidget):
    """It has no parent, or Windows would keep it above the main window and minimise it with that."""

    def __init__(self, stage: Stage, name: str) -> None:
        super().__init__()
        self.stage = stage
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._geometry = f"{name.replace('-', '_')}_geometry"
        stage.side_windows[name] = self

    def place(self, width: int, height: int) -> None:
        """Where it last was. The size is for the first time."""
        if not self.restoreGeometry(self.stage.preferences.blob(self._geometry)):
            self.resize(width, height)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stage.preferences.store(self._geometry, self.saveGeometry())
        self.stage.side_windows.pop(self.objectName(), None)
