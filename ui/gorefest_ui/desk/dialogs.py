"""Dialogs that never block the event loop, and that keep what was typed when it is refused."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLayout, QWidget

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.dice.line import read_numbers
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.common import MAX_AMOUNT, check_range
from gorefest_desktop.storage.disk.file_names import file_name
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import boxed, button, column, form, label, row
from gorefest_ui.widgets.line_field import LineField, Said
from gorefest_ui.widgets.modal import Modal


class FormDialog(Modal):
    """Give it a body with `set_body`, define `submit`, then `open` it. A refusal from `submit` shows in the dialog."""

    def __init__(self, desk: AnyDesk, title: str, verb: str = "Save") -> None:
        super().__init__(desk.stage.window())
        self.desk = desk
        self.setWindowTitle(title)
        self.problem = label(role="error", wrap=True)
        self.confirm = button(verb, self.accept, role="primary")
        self.confirm.setDefault(True)
        self.footer = row(self.problem, button("Cancel", self.reject), self.confirm, grow=self.problem)

    def set_body(self, body: QWidget | QLayout) -> None:
        heading = label(self.windowTitle(), "name", yielding=True)
        column(heading, body, self.footer, on=self, margin=12, gap=8, grow=body)

    def event(self, event: QEvent) -> bool:
        """Qt grows a window for its contents only where none of them wraps."""
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible() and (layout := self.layout()):
            needed = min(layout.totalMinimumHeightForWidth(self.width()), self.screen().availableGeometry().height())
            if needed > self.height():
                self.resize(self.width(), needed)
        return handled

    def submit(self) -> None:
        raise NotImplementedError

    def attempt(self, work: Callable[[], object]) -> bool:
        """Run something that may refuse, and show the refusal here."""
        try:
            work()
        except Refusal as refusal:
            self.problem.setText(str(refusal))
            return False
        self.problem.clear()
        return True

    def accept(self) -> None:
        if self.attempt(self.submit):
            super().accept()


class TextDialog(FormDialog):
    """Asks for one line."""

    def __init__(self, desk: AnyDesk, title: str, prompt: str, use: Callable[[str], object], text: str = "") -> None:
        super().__init__(desk, title, "OK")
        self._use = use
        self.field = text_field()
        self.field.setMinimumWidth(300)
        self.field.setText(text)
        self.field.selectAll()
        self.set_body(form((prompt, self.field)))

    def submit(self) -> None:
        self._use(self.field.text())


class NumberDialog(FormDialog):
    """Asks for one number, for an action. `read` says what that would do, or refuses it."""

    def __init__(
        self,
        desk: AnyDesk,
        title: str,
        about: str,
        action_for: Callable[[int], Callable[[Move[Any, Any, Any]], object]],
        read: Callable[[int], str],
    ) -> None:
        super().__init__(desk, title, "Change")
        self._action_for = action_for
        self.field = LineField(title, lambda _: Said(read(self._number())))
        self.field.setMinimumWidth(self.fontMetrics().averageCharWidth() * 56)
        reading = boxed(column(self.field.reading, None))
        reading.setMinimumHeight(self.fontMetrics().height() * 4)
        self.set_body(column(label(about, "muted", wrap=True), self.field, reading))

    def submit(self) -> None:
        action = self._action_for(self._number())
        try:
            self.desk.apply(action)
        except RuleRefusal as refusal:
            self.desk.offer_override(refusal, partial(self.desk.apply, action, override=True))

    def _number(self) -> int:
        numbers = read_numbers(self.field.typed)
        if len(numbers) != 1:
            raise Refusal("Type one number.")
        return check_range("The number", numbers[0], 0, MAX_AMOUNT)


def ask_for_folder(desk: AnyDesk, title: str, use: Callable[[Path], object]) -> None:
    ask_for_file(desk, title, "", use)


def ask_for_file(desk: AnyDesk, title: str, filters: str, use: Callable[[Path], object], save_as: str = "") -> None:
    """Pick a file to open, or with `save_as` (a suggested name) one to write. A refusal from `use` is shown."""
    preferences = desk.stage.preferences
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(
        QApplication.activeModalWidget() or desk.stage.window(),
        title,
        preferences.text("last_folder", documents),
        filters,
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(save_as.rpartition(".")[2])
        dialog.selectFile(file_name(save_as))
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile if filters else QFileDialog.FileMode.Directory)

    def picked() -> None:
        path = Path(dialog.selectedFiles()[0])
        preferences.store("last_folder", str(path.parent))
        desk.attempt(lambda: use(path))

    dialog.accepted.connect(picked)
    dialog.open()  # a sheet on macOS, which shows its own file dialog in no other way without blocking
