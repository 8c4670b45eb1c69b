"""What is wrong with how a widget and its children look, or can be reached."""

from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QScrollBar,
    QSizePolicy,
    QTabBar,
    QTextEdit,
    QWidget,
)

from gorefest_ui import theme

CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit)
EDITORS = (QPlainTextEdit, QTextEdit)


def shown(root):
    return [each for each in (root, *root.findChildren(QWidget)) if each.isVisible() and each.window() is root.window()]


def called(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {(text or widget.accessibleName())[:40]!r}"


def clipped(root):
    """Text that is cut off, and anything that scrolls sideways. A name that ends in "…" is not cut off."""
    faults = [f"{called(each)} {fault}" for each in shown(root) for fault in _faults(each)]
    theme._in_use.changed.emit()  # or what was drawn before would only be copied
    with _painted_text() as cut:
        root.grab()
    return faults + sorted(set(cut))


def _faults(widget):
    parent = widget.parentWidget()
    if isinstance(widget, QAbstractScrollArea) and not isinstance(widget, QHeaderView):
        inner = widget.widget() if isinstance(widget, QScrollArea) else None
        if widget.horizontalScrollBar().isVisible() or (inner and inner.width() > widget.viewport().width()):
            yield "scrolls sideways"
    if isinstance(widget, QLabel) and widget.text():
        yielding = widget.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Ignored
        needed = widget.heightForWidth(widget.width()) if widget.wordWrap() else widget.sizeHint().height()
        if needed > widget.height() + 2:
            yield "is too low"
        if not (widget.wordWrap() or yielding) and widget.sizeHint().width() > widget.width() + 1:
            yield "is too narrow"
    if isinstance(widget, QPushButton) and widget.text():
        room = widget.sizeHint() - widget.size()
        if room.width() > 8 or room.height() > 6:  # its padding can give
            yield "is too small"
    if isinstance(widget, (QLabel, *CONTROLS)) and parent and not (widget.isWindow() or _is_part(widget)):
        scrolled = isinstance(parent.parentWidget(), QAbstractScrollArea)
        if not (scrolled or parent.rect().adjusted(-1, -1, 1, 1).contains(widget.geometry())):
            yield "sticks out"


@contextmanager
def _painted_text():
    """Hand-painted lines that do not fit the box they are drawn in, or whose numbers were shortened."""
    cut, draw = [], QPainter.drawText

    def checked(painter, *arguments):
        if isinstance(box := arguments[0], QRect) and isinstance(text := arguments[-1], str) and text:
            needed = painter.fontMetrics().boundingRect(box, int(arguments[1]), text)
            ink = painter.fontMetrics().capHeight()
            wrapped = needed.height() > 1.5 * painter.fontMetrics().height()
            if needed.width() > box.width() + 2 or (needed.height() - 2 if wrapped else ink) > box.height():
                cut.append(f"painted {text[:40]!r} does not fit")
            if text.endswith("…") and not any(map(str.isalpha, text)):
                cut.append(f"painted {text!r} is unreadable")
        return draw(painter, *arguments)

    with patch.object(QPainter, "drawText", checked):
        yield cut


def _is_part(widget):
    """Of a control that Qt builds, and that speaks for it."""
    inside = isinstance(widget.parentWidget(), (*CONTROLS, QTabBar))
    return inside or isinstance(widget, QScrollBar | QHeaderView) or widget.objectName().startswith("qt_")


def unreachable(root):
    """Controls that a screen reader could not name, or that Tab never comes to."""
    controls = [each for each in shown(root) if isinstance(each, (*CONTROLS, *EDITORS)) and not _is_part(each)]
    nameless = [
        each
        for each in controls
        if not (each.accessibleName() or (isinstance(each, QAbstractButton) and any(map(str.isalnum, each.text()))))
    ]
    skipped = [each for each in controls if not each.focusPolicy().value & Qt.FocusPolicy.TabFocus.value]
    return [f"{called(each)} in {type(each.parentWidget()).__name__} has no name" for each in nameless] + [
        f"{called(each)} is skipped by Tab" for each in skipped
    ]
