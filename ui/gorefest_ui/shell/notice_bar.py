"""Where notices appear: a strip with the text and its choices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from gorefest_ui.notice import Notice
from gorefest_ui.widgets.kit import button, label, row, set_role

Attempt = Callable[[Callable[[], object]], object]

_INFO_MILLISECONDS = 4000


class NoticeBar(QFrame):
    """`attempt` runs a choice, which may refuse."""

    def __init__(self, attempt: Attempt, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._attempt = attempt
        self.notice: Notice | None = None
        self.text = label(wrap=True)
        self._buttons: list[QPushButton] = []
        self._row = row(self.text, on=self, grow=self.text)
        self._row.setContentsMargins(10, 5, 5, 5)

    def show_notice(self, notice: Notice | None) -> None:
        self.notice = notice
        for each in self._buttons:
            each.hide()
            each.deleteLater()
        self._buttons = [button(text, partial(self.choose, each)) for text, each in notice.choices] if notice else []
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

    def show_notice(self, notice: Notice | None) -> None:
        super().show_notice(notice)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(max(self._row.totalHeightForWidth(self.width()), self._row.totalMinimumSize().height()))


class Toast(NoticeBar):
    """Floats over the foot of the window, so nothing moves. Good news fades; the rest stays until the next step."""

    def __init__(self, attempt: Attempt, window: QWidget) -> None:
        # It sits in a holder that shrinks to nothing: showing or hiding a child makes the window lay out every dock.
        self._holder = QWidget(window)
        self._holder.resize(0, 0)
        super().__init__(attempt, self._holder)
        self._window = window
        self._row.addWidget(button("", lambda: self.show_notice(None), "close", "Dismiss (Esc)", "flat"))
        self._timer = QTimer(self, singleShot=True, interval=_INFO_MILLISECONDS)
        self._timer.timeout.connect(lambda: self.show_notice(None))
        self.hide()

    def show_notice(self, notice: Notice | None) -> None:
        if notice is None and self.notice is None:
            return
        self._timer.stop()
        super().show_notice(notice)
        if notice:
            for first in self._buttons[:1]:
                first.setText(f"{first.text()} (Ctrl+Enter)")
            if notice.level == "info" and not notice.choices:
                self._timer.start()
        self.setVisible(notice is not None)
        self.place()

    def place(self) -> None:
        if self.notice is None:
            self._holder.resize(0, 0)
            return
        area = self._window.rect()
        beside = sum(each.sizeHint().width() + 6 for each in self._buttons) + 80
        width = min(area.width() * 3 // 5, self.text.fontMetrics().horizontalAdvance(self.text.text()) + beside)
        height = max(self._row.totalHeightForWidth(width), self._row.totalMinimumSize().height())
        self.resize(width, height)
        self._holder.setGeometry(area.width() - width - 12, area.height() - height - 34, width, height)
        self._holder.raise_()

    def take_first_choice(self) -> None:
        if self.notice and self.notice.choices:
            self.choose(self.notice.choices[0][1])

    def choose(self, choice: Callable[[], object]) -> None:
        self.show_notice(None)
        super().choose(choice)
