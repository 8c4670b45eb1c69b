"""Small real pictures, and dropping things on widgets."""

from PySide6.QtCore import QBuffer, QIODevice, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication


def image(colour="#ff00ff", width=60, height=40):
    made = QImage(width, height, QImage.Format.Format_RGB32)
    made.fill(QColor(colour))
    return made


def picture(colour="#ff00ff", kind="PNG", width=60, height=40):
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    assert image(colour, width, height).save(buffer, kind)
    return bytes(buffer.data().data())


def shows(widget, colour="#ff00ff"):
    """Whether any pixel has this colour."""
    grabbed = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    return bytes.fromhex(colour[1:]) * 4 in bytes(grabbed.constBits())


def drop(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    drop_data(widget, data)


def drop_data(widget, data):
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(widget, QDragEnterEvent(QPoint(5, 5), *how))
    QApplication.sendEvent(widget, QDropEvent(QPoint(5, 5), *how))
