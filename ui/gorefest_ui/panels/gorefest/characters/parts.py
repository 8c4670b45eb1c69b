"""Pieces that the character forms and the Night panel share."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLabel, QLayout, QLineEdit, QScrollArea, QWidget

from gorefest_ui.widgets.kit import boxed, form, label, literal, scroller, tooltip
from gorefest_ui.widgets.offers import Offer, OfferStrip


def tick_box(text: str, on: bool = False, tip: str = "") -> QCheckBox:
    box = QCheckBox(literal(text))
    box.setChecked(on)
    box.setToolTip(tooltip(tip))
    return box


def number_so_far(field: QLineEdit) -> int | None:
    """For previews: unlike reading a `NumberField`, this never refuses or moves the keyboard."""
    text = field.text().strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None


def scrolling(layout: QLayout) -> QScrollArea:
    """For a list that fits as a rule, but has no upper bound."""
    area = scroller()
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(boxed(layout))
    return area


class OfferRows(QWidget):
    """Lines of a caption and its buttons, reused from one refresh to the next."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[QLabel, OfferStrip]] = []
        self._form = form(on=self)
        self._form.setVerticalSpacing(3)

    def show_rows(self, rows: Sequence[tuple[str, Sequence[Offer]]]) -> None:
        while len(self.lines) < len(rows):
            self.lines.append((label(), OfferStrip()))
            self._form.addRow(*self.lines[-1])
        while len(self.lines) > len(rows):
            self._form.removeRow(self.lines.pop()[1])
        for (caption, strip), (text, offers) in zip(self.lines, rows, strict=True):
            caption.setText(text)
            strip.show_offers(offers)
