"""Where notices appear: a strip with the text and its choices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QWidget

from gorefest_ui.notice import Notice
from gorefest_ui.theme import following
from gorefest_ui.widgets.kit import MARGIN, button, label, row, set_role

Attempt = Callable[[Callable[[], object]], object]

_INFO_MILLISECONDS = 4000
_MOST_LINES = 6


class NoticeBar(QFrame):
    """`attempt` runs a choice, which may refuse."""

    def __init__(self, attempt: Attempt, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._attempt = attempt
        self.notice: Notice | None = None
        self.text = label(wrap=True, yielding=True)
        self._buttons: list[QPushButton] = []
        self._row = row(self.text, on=self, grow=self.text)
        self._row.setContentsMargins(10, 0, 0, 0)

    def add_button(self, last: QPushButton) -> None:
        self._row.addWidget(last)

    def height_at(self, width: int) -> int:
        return max(self._row.totalHeightForWidth(width), self._row.totalMinimumSize().height())

    def show_notice(self, notice: Notice | None, first_key: str = "") -> None:
        self.notice = notice
        for each in self._buttons:
            each.hide()
            each.deleteLater()
        self._buttons = [button(text, partial(self.choose, each)) for text, each in notice.choices] if notice else []
        for first in self._buttons[: bool(first_key)]:
            first.setText(f"{first.text()} ({first_key})")
        for index, each in enumerate(self._buttons, 1):
            self._row.insertWidget(index, each)
            each.show()
        if notice:
            self.text.setText(notice.text)
            set_role(self, notice.level)

    def choose(self, choice: Callable[[], object]) -> None:
        self._attempt(choice)


class Banner(NoticeBar):
    """A standing notice under the toolbar, as tall as its text needs at its present width."""

    def show_notice(self, notice: Notice | None, first_key: str = "") -> None:
        super().show_notice(notice, first_key)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(self.height_at(self.width()) + 8)


class NoticeLine(QWidget):
    """The foot of the window, kept free so that a notice covers nothing. Good news fades; the rest stays a step."""

    def __init__(self, attempt: Attempt) -> None:
        super().__init__()
        self._attempt = attempt
        self.first_key = ""  # takes a notice's first choice
        # Placed by hand: through a layout, each notice would make the window lay out every dock.
        self.idle = label(role="muted", yielding=True)
        self.idle.setParent(self)
        self.bar = NoticeBar(self._choose, self)
        self.bar.add_button(button("", lambda: self.show_notice(None), "close", "Dismiss (Esc)", "flat"))
        self.bar.hide()
        self._timer = QTimer(self, singleShot=True, interval=_INFO_MILLISECONDS)
        self._timer.timeout.connect(lambda: self.show_notice(None))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        following(self, self._place)

    @property
    def notice(self) -> Notice | None:
        return self.bar.notice

    def show_notice(self, notice: Notice | None) -> None:
        if notice is None and self.notice is None:
            return
        self._timer.stop()
        self.bar.show_notice(notice, self.first_key)
        if notice and notice.level == "info" and not notice.choices:
            self._timer.start()
        self.bar.setVisible(notice is not None)
        self.idle.setVisible(notice is None)
        self._place()

    def take_first_choice(self) -> None:
        if self.notice and self.notice.choices:
            self._choose(self.notice.choices[0][1])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _choose(self, choice: Callable[[], object]) -> None:
        self.show_notice(None)
        self._attempt(choice)

    def _place(self) -> None:
        """It grows only for a notice that needs a second line."""
        line = self.fontMetrics().height()
        height = max(line + 8, min(self.bar.height_at(self.width()), _MOST_LINES * line) if self.notice else 0)
        if height != self.maximumHeight():
            self.setFixedHeight(height)
        self.bar.setGeometry(0, 0, self.width(), height)
        self.idle.setGeometry(MARGIN, 0, self.width() - MARGIN, height)
