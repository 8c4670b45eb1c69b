"""The forecast's worker as Qt sees it."""

from PySide6.QtCore import QObject, QTimer, Signal

from gorefest_desktop.games.gorefest.forecast.worker import Job, News, Worker

_POLL_MS = 100


class Runner(QObject):
    """Runs one job at a time. Its processes end when it is deleted."""

    heard = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = worker = Worker()
        self.news = News(done=True)
        self.stopped = False  # the latest job was cut short
        self._waiting: Job | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._poll)
        self.destroyed.connect(lambda: worker.close())

    @property
    def busy(self) -> bool:
        return not self.news.done

    def start(self, job: Job, delay_ms: int = 0) -> None:
        """A delay lets a burst of edits come to one job."""
        self.worker.cancel()
        self._waiting, self.news, self.stopped = job, News(), False
        self._timer.start(delay_ms)
        self.heard.emit()

    def stop(self) -> None:
        """Keeps the progress made."""
        self.stopped = True
        self._settle(self.news._replace(done=True))

    def clear(self) -> None:
        self._settle(News(done=True))

    def _settle(self, news: News) -> None:
        self.worker.cancel()
        self._timer.stop()
        self._waiting, self.news = None, news
        self.heard.emit()

    def _poll(self) -> None:
        if self._waiting is not None:
            self.worker.start(self._waiting)
            self._waiting = None
            self._timer.start(_POLL_MS)
        elif (news := self.worker.news) is not self.news:
            self.news = news
            if news.done:
                self._timer.stop()
            self.heard.emit()
