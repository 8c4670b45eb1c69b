"""The plot with its controls: exactly, at least or at most, the read-out under the pointer, and export."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QWidget

from gorefest_desktop.dice.figures import chance_text, csv_rows, number_text
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.csv_export import csv_bytes
from gorefest_desktop.storage.disk.files import write_or_refuse
from gorefest_ui.background import Background
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import ask_for_file
from gorefest_ui.notice import Notice
from gorefest_ui.panels.odds.curves import MODES, Curve, Mode
from gorefest_ui.panels.odds.plot import Axis, OddsPlot
from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.kit import button, column, label, row

PICTURE_SIZE = (800, 450)  # saved at twice this


class OddsChart(QWidget):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk = desk
        self._curves: Sequence[Curve] = ()
        self._axis = Axis()
        self._caption = ""
        self.mode: Segmented[Mode] = Segmented(list(MODES.items()), self._draw)
        self.plot = OddsPlot()
        self.plot.hovered.connect(self._read_out)
        self.readout = label(role="muted", yielding=True)
        self._exports = (
            button("PNG", self._ask_for_png, "image-outline", "Save the plot as a picture", "flat"),
            button("CSV", self._ask_for_csv, "table", "Save every outcome's chance for a spreadsheet", "flat"),
        )
        column(row(self.mode, None, *self._exports), self.plot, self.readout, on=self, gap=3, grow=self.plot)
        self._draw()

    def show_curves(self, curves: Sequence[Curve], axis: Axis | None = None, caption: str = "") -> None:
        self._curves, self._axis, self._caption = curves, axis or Axis(), caption
        self._draw()

    def _draw(self) -> None:
        self.plot.show_series(self._curves, self.mode.value(), self._axis)
        self._read_out(None)
        for each in self._exports:
            each.setEnabled(bool(self._curves))

    def _read_out(self, outcome: int | None) -> None:
        if outcome is None:
            self.readout.setText(self._caption)
            return
        name = self._axis.names.get(outcome) or number_text(outcome)
        if len(self._curves) == 1:
            odds = self._curves[0].series.outcomes
            parts = [f"{text.lower()} {chance_text(getattr(odds, mode)(outcome))}" for mode, text in MODES.items()]
        else:
            name = f"{MODES[self.mode.value()]} {name}"
            parts = [chance_text(getattr(each.series.outcomes, self.mode.value())(outcome)) for each in self._curves]
        self.readout.setText(f"{name}:  {' · '.join(parts)}")

    def _ask_for_png(self) -> None:
        ask_for_file(self._desk, "Save the plot", "Pictures (*.png)", self._save_png, "odds.png")

    def _ask_for_csv(self) -> None:
        ask_for_file(self._desk, "Save the odds", "Spreadsheets (*.csv)", self._save_csv, "odds.csv")

    def _save_png(self, path: Path) -> None:
        plot = OddsPlot(legend=True)
        plot.resize(*PICTURE_SIZE)
        plot.show_series(self._curves, self.mode.value(), self._axis)
        picture = QImage(plot.size() * 2, QImage.Format.Format_RGB32)
        picture.setDevicePixelRatio(2)
        plot.render(picture)
        plot.deleteLater()
        encoded = QBuffer()
        QImageWriter(encoded, b"png").write(picture)
        self._desk.notify(_saved(path, bytes(encoded.data().data())))

    def _save_csv(self, path: Path) -> None:
        """Reducing a big expression's fractions can take seconds. Each export has its own job, so none is dropped."""
        desk, series = self._desk, [curve.series for curve in self._curves]
        Background(desk).run(
            lambda: _saved(path, csv_bytes(csv_rows(series))), desk.notify, partial(_show_refusal, desk)
        )


def _show_refusal(desk: AnyDesk, refusal: Refusal) -> None:
    desk.notify(Notice(str(refusal), "error"))


def _saved(path: Path, content: bytes) -> str:
    write_or_refuse(path, content)
    return f"Saved {path.name}"
