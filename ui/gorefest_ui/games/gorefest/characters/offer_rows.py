"""Captioned lines of offers."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel, QWidget

from gorefest_ui.widgets.kit import form, label
from gorefest_ui.widgets.offers import Offer, OfferStrip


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
