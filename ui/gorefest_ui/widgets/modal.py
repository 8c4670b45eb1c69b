"""The base of every dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget


class Modal(QDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def open(self) -> None:
        """Qt's own would make a sheet on macOS, which has no title and leaves the menus' keys live behind it."""
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.show()
