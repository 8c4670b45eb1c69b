"""Short ways to build the everyday widgets. Any text passed here is shown as it is, never as markup."""

import html
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gorefest_ui import theme

LabelRole = Literal["plain", "title", "now", "figure", "name", "caption", "heading", "muted", "warning", "error"]
# Only what Enter does is primary. The main button of a panel where Enter does something else is strong.
ButtonRole = Literal["plain", "primary", "strong", "flat", "warning", "passive"]
Part = QWidget | QLayout | None  # None is stretchy space

T = TypeVar("T", bound=QWidget)

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_LETTERS}](?:[{_LETTERS} \u200c]*[{_LETTERS}])?")

GAP = 6
MARGIN = 8
_LAYOUT_PASSES = 4  # each nested layout asks its parent


def literal(text: str) -> str:
    """For buttons, menus and tabs, where an ampersand would mark a shortcut."""
    return isolated(text).replace("&", "&&")


def tooltip(text: str) -> str:
    return f'<p style="white-space: pre-wrap">{html.escape(isolated(text))}</p>' if text else ""


def key_text(key: str | QKeySequence) -> str:
    """As this system writes it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText).replace("Return", "Enter")


def set_role(widget: QWidget, role: str) -> None:
    """Pick a widget's look from the style sheet."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
        if isinstance(widget, QPushButton) and (name := widget.property("icon_name")):
            theme.set_icon(widget, name)


def sized(widget: T, *, letters: int = 0, lines: float = 0, least: bool = False) -> T:
    """Give it a width or a height, or with `least` a minimum, that follows the size of the text."""

    def measure() -> None:
        metrics = QFontMetrics(QApplication.font())
        if letters:
            (widget.setMinimumWidth if least else widget.setFixedWidth)(metrics.horizontalAdvance("0" * letters) + 16)
        if lines:
            (widget.setMinimumHeight if least else widget.setFixedHeight)(round(metrics.height() * lines))

    theme.following(widget, measure)
    return widget


def isolated(line: str) -> str:
    """So that a name written right to left does not swap places with the numbers after it."""
    if line.isascii() or "\u2067" in line or not any(map(str.isdigit, line)):
        return line
    return _RIGHT_TO_LEFT.sub("\u200e\u2067\\g<0>\u2069\u200e", line)


class _Label(QLabel):
    def setText(self, text: str) -> None:
        super().setText(isolated(text))


class _ShortenedLabel(_Label):
    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        if "\n" in self.text() or self.fontMetrics().horizontalAdvance(self.text()) <= room.width():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room, int(self.alignment()), text)


class _FlowingLabel(_Label):
    """Qt would set its text half a dozen times over to find a width, which this one is given."""

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def heightForWidth(self, width: int) -> int:
        return _wrapped_height(self.font(), self.text(), width)


@lru_cache(maxsize=256)
def _wrapped_height(font: QFont, text: str, width: int) -> int:
    return QFontMetrics(font).boundingRect(0, 0, max(0, width), 2000, Qt.TextFlag.TextWordWrap, text).height()


def label(text: str = "", role: LabelRole = "plain", *, wrap: bool = False, yielding: bool = False) -> QLabel:
    """A `yielding` one takes the width it is given, so that long text never widens its panel."""
    made = _Label() if not yielding else _FlowingLabel() if wrap else _ShortenedLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    if yielding:
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    made.setWordWrap(wrap)
    set_role(made, role)
    return made


def hint(text: str = "") -> QLabel:
    """What an empty panel says."""
    made = label(text, "muted", wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def button(
    text: str, on_click: Callable[[], object] | None = None, icon: str = "", tip: str = "", role: ButtonRole = "plain"
) -> QPushButton:
    """Clicking it leaves the keyboard where it was."""
    made = QPushButton(literal(text))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(False)
    made.setToolTip(tooltip(tip))
    if not text:
        made.setAccessibleName(tip)
    set_role(made, role)
    if icon:
        theme.set_icon(made, icon)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def row(*parts: Part, on: QWidget | None = None, margin: int = 0, gap: int = GAP, grow: Part = None) -> QBoxLayout:
    """`on` is the widget to lay out, and `grow` the part that takes the spare room."""
    return _filled(QHBoxLayout(on) if on else QHBoxLayout(), parts, margin, gap, grow)


def column(*parts: Part, on: QWidget | None = None, margin: int = 0, gap: int = GAP, grow: Part = None) -> QBoxLayout:
    return _filled(QVBoxLayout(on) if on else QVBoxLayout(), parts, margin, gap, grow)


def form(*rows: tuple[str, QWidget | QLayout], on: QWidget | None = None) -> QFormLayout:
    layout = QFormLayout(on) if on else QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GAP)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for text, field in rows:
        layout.addRow(label(text, "muted"), field)
        if isinstance(field, QWidget) and not field.accessibleName():
            field.setAccessibleName(text)
    return layout


def boxed(layout: QLayout) -> QWidget:
    """A layout as a widget, so that it can be hidden as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scroller(content: QWidget | None = None) -> QScrollArea:
    """Scrolls only what does not fit, and never takes the keyboard itself."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    if content:
        area.setWidget(content)
    return area


def scrolling(layout: QLayout) -> QScrollArea:
    """For a list that fits as a rule, but has no upper bound."""
    area = scroller()
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(boxed(layout))
    return area


def card(layout: QLayout) -> QFrame:
    frame = QFrame()
    set_role(frame, "card")
    layout.setContentsMargins(MARGIN, GAP, MARGIN, GAP)
    frame.setLayout(layout)
    return frame


@contextmanager
def laid_out_once(*nested: QWidget) -> Iterator[None]:
    """For many changes inside these, innermost first. Qt would lay out all of them for each part that is shown."""
    layouts = [layout for each in nested if (layout := each.layout()) and layout.isEnabled()]
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)
            layout.activate()


def settle_layouts() -> None:
    """Done now, they cost one paint and not several."""
    for _ in range(_LAYOUT_PASSES):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], margin: int, gap: int, grow: Part) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))
    return layout
