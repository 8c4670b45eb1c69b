"""The base of every dialog."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

FRAME = QSize(16, 48)  # room for a window's border and title bar


class Modal(QDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def open(self) -> None:
        """Qt's own would make a sheet on macOS, which has no title and leaves the menus' keys live behind it."""
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        room = self.screen().availableSize() - FRAME  # at Windows' usual 150%, a laptop has only 720 lines
        if self.size().boundedTo(room) != self.size():
            self.resize(self.size().boundedTo(room))
        self.show()
