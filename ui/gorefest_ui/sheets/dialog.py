"""Choose a layout and paper, see the pages, then print them or save a PDF."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QProgressBar

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.errors import Refusal
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import ask_for_file
from gorefest_ui.sheets.digest import Subject
from gorefest_ui.sheets.job import Job
from gorefest_ui.sheets.layouts.booklet import adventures
from gorefest_ui.sheets.pages import OF_PEOPLE, OF_THE_CAMPAIGN, Layout, Page, document_title, laying_out
from gorefest_ui.sheets.paper import PAPERS, local_paper
from gorefest_ui.sheets.pdf import Steps, pdf_steps, set_paper
from gorefest_ui.sheets.preview import Preview
from gorefest_ui.sheets.printing import page_numbers, print_steps
from gorefest_ui.sheets.text import as_text
from gorefest_ui.widgets.fields import Choice, Segmented, tick_box
from gorefest_ui.widgets.kit import button, column, label, row, set_role
from gorefest_ui.widgets.modal import Modal

_FOR_THE_GM = OF_PEOPLE.keys() - {"characters"}


class SheetDialog(Modal):
    """With no encounters it offers the campaign’s own layouts. With no `layout` it opens on the one last used."""

    def __init__(self, desk: AnyDesk, encounters: Sequence[Encounter[Any]], layout: Layout | None = None) -> None:
        super().__init__(desk.stage.window())
        self._desk, self._subject = desk, Subject(desk.game, desk.state, encounters)
        self.pages: list[Page] = []
        self._laid_out = False
        self._waiting: Callable[[], object] | None = None  # asked for before the pages were ready
        self.job = Job(self)
        self.job.advanced.connect(self._show_progress)
        self.job.refused.connect(self._show_refusal)

        books = [] if encounters else adventures(desk.state)
        layouts = OF_PEOPLE if encounters else OF_THE_CAMPAIGN
        offered = [each for each in layouts.items() if books or each[0] != "booklet"]
        self.adventures: Choice[str] = Choice([(page.id, page.title) for page in books], self._chosen)
        self.adventures.setAccessibleName("Adventure")
        self.adventures.setMaximumWidth(220)
        self.layouts: Segmented[Layout] = Segmented(offered, self._chosen)
        self.papers: Segmented[str] = Segmented([(paper, paper.title()) for paper in PAPERS], self._chosen)
        preferences = desk.stage.preferences
        wanted, paper = layout or preferences.text("sheet_layout"), preferences.text("paper")
        self.layouts.set_value(next((each for each, _ in offered if each == wanted), offered[0][0]))
        self.papers.set_value(paper if paper in PAPERS else local_paper())
        self.preview = Preview()
        whole = tick_box("Whole page")
        whole.toggled.connect(self.preview.show_whole_page)
        self.status = label(wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setMaximumWidth(140)
        self.stop = button("Cancel", self._cancel)
        self._copies = (
            button("Copy text", lambda: self._copy(markdown=False), "content-copy"),
            button("Copy Markdown", lambda: self._copy(markdown=True)),
        )
        printing = button("Print…", lambda: self._when_ready(self._ask_for_printer), "printer", role="primary")
        printing.setDefault(True)
        self._outputs = (button("Save PDF…", self.ask_for_pdf, "file-pdf-box"), printing)
        choices = row(self.layouts, self.adventures, None, label("Paper", "muted"), self.papers, None, whole)
        buttons = (*self._copies, button("Close", self.close), *self._outputs)
        footer = row(self.progress, self.stop, self.status, *buttons, grow=self.status)
        column(choices, self.preview, footer, on=self, margin=12, gap=10, grow=self.preview)
        room = desk.stage.window().screen().availableGeometry()
        self.resize(min(900, room.width() - 40), min(960, room.height() - 80))
        self.preview.setFocus()
        self._lay_out()

    @property
    def title(self) -> str:
        return document_title(self._subject, self.layouts.value())

    def ask_for_pdf(self) -> None:
        def picked(path: Path) -> None:
            self._when_ready(lambda: self._save_pdf(path))

        ask_for_file(self._desk, "Save as PDF", "PDF (*.pdf)", picked, f"{self.title[:60]}.pdf")

    def print_to(self, printer: QPrinter) -> None:
        try:
            numbers = page_numbers(printer, len(self.pages))
        except Refusal as refusal:
            self._show_refusal(str(refusal))
        else:
            sent = f"Sent {counted(len(numbers), 'page')} to the printer"
            self._send(print_steps(printer, self.pages, numbers), len(numbers), sent)

    def done(self, result: int) -> None:
        self.job.cancel()
        super().done(result)

    def _chosen(self) -> None:
        preferences = self._desk.stage.preferences
        if self.layouts.value() in _FOR_THE_GM:
            preferences.store("sheet_layout", self.layouts.value())
        # Left unset while it is the locale's, so that it follows the locale.
        preferences.store("paper", "" if self.papers.value() == local_paper() else self.papers.value())
        self._lay_out()

    def _lay_out(self) -> None:
        def steps() -> Steps:
            for page in laying_out(self._subject, self.papers.value(), self.layouts.value()):
                self.pages += [page] if page else []
                yield

        booklet = self.layouts.value() == "booklet"
        self.adventures.setVisible(booklet and self.adventures.count() > 1)
        for each in self._copies:  # the text is the GM's, with every secret
            each.setVisible(self.layouts.value() in _FOR_THE_GM)
        self._subject = self._subject._replace(adventure=self.adventures.value() if booklet else "")
        self.setWindowTitle(f"Print: {self.title}")
        self.pages, self._laid_out, self._waiting = [], False, None
        self.preview.show_pages(self.pages, complete=False)
        self.progress.setRange(0, 0)
        self._rest("Laying out…")
        self.job.start(steps(), self._ready)

    def _ready(self) -> None:
        self._laid_out = True
        self.preview.show_pages(self.pages, complete=True)
        self._rest(counted(len(self.pages), "page"))
        waiting, self._waiting = self._waiting, None
        if waiting:
            waiting()

    def _when_ready(self, work: Callable[[], object]) -> None:
        if self._laid_out:
            work()
            return
        if not self.job.running:
            self._lay_out()
        self._waiting = work

    def _save_pdf(self, path: Path) -> None:
        saved = f"Saved {path.name}, {counted(len(self.pages), 'page')}"
        self._send(pdf_steps(path, self.pages, self.papers.value(), self.title), len(self.pages), saved)

    def _ask_for_printer(self) -> None:
        if not QPrinterInfo.availablePrinterNames():  # the system's dialog would not open at all
            self._rest("No printer is installed. Save a PDF, and print that elsewhere.")
            self.ask_for_pdf()
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self.title)
        set_paper(printer, self.papers.value(), self.pages[0])
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(self.pages))
        dialog.finished.connect(lambda accepted: self.print_to(printer) if accepted else None)
        QDialog.open(dialog)  # its own `open` hides this one, and wants a C++ slot

    def _send(self, steps: Steps, total: int, message: str) -> None:
        def sent() -> None:
            self._desk.notify(message)
            self.accept()

        self.progress.setRange(0, total)
        self.job.start(steps, sent)
        self._show_progress(0)

    def _show_progress(self, done: int) -> None:
        if self._laid_out:
            self.progress.setValue(done)
            self._rest(f"Page {done} of {self.progress.maximum()}…")
            for each in (self.layouts, self.adventures, self.papers, *self._outputs):
                each.setEnabled(False)
        else:
            self.preview.show_pages(self.pages, complete=False)
            self._rest(f"Laying out page {done}…")
        self.progress.show()
        self.stop.show()

    def _cancel(self) -> None:
        self.job.cancel()
        self._rest("Cancelled.")

    def _show_refusal(self, reason: str) -> None:
        self._rest(reason)
        set_role(self.status, "error")

    def _rest(self, status: str) -> None:
        self.status.setText(status)
        set_role(self.status, "muted")
        if not self.job.running:
            self.progress.hide()
            self.stop.hide()
            for each in (self.layouts, self.adventures, self.papers, *self._outputs):
                each.setEnabled(True)

    def _copy(self, *, markdown: bool) -> None:
        QGuiApplication.clipboard().setText(as_text(self._subject, markdown=markdown))
        self._rest(f"Copied as {'Markdown' if markdown else 'text'}.")
