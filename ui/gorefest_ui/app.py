"""Starting Qt and opening the window."""

import gc
import os
import signal
import sys
import traceback
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from gorefest_desktop import __version__
from gorefest_desktop.assets import resource_path
from gorefest_desktop.errors import Refusal
from gorefest_ui.notice import Notice
from gorefest_ui.persistence.open_campaign import OpenCampaign
from gorefest_ui.persistence.paths import default_data_dir
from gorefest_ui.player_display.commands import reopen_after_a_crash
from gorefest_ui.qt_application import Application, application, has_display
from gorefest_ui.shell.window import FIRST_SIZE, MainWindow

if TYPE_CHECKING:
    from gorefest_ui.persistence.handover import Handover

ERROR_LOG = "errors.log"
_KEEPING_MILLISECONDS = 10_000
_SETTLED_MILLISECONDS = 300


def open_window(data_dir: Path) -> MainWindow:
    open_campaign = OpenCampaign(data_dir)
    open_campaign.open_last()
    window = MainWindow(open_campaign)
    open_campaign.setParent(window)
    window.show()
    return window


def run_window(data_dir: Path | None, file: Path | None = None) -> int:
    if not has_display() and "QT_QPA_PLATFORM" not in os.environ:
        raise Refusal("there is no display for the window. The subcommands need none: see `gorefest --help`.")
    data_dir = data_dir or default_data_dir()
    handover = _handover(data_dir) if file else None
    if file and handover and handover.send(file):
        return 0
    qt = application()
    qt.setWindowIcon(QIcon(str(resource_path("icons/gorefest.svg"))))
    window = open_window(data_dir)
    room = window.screen().availableGeometry()
    if window.preferences.blob("geometry").isEmpty() and room.width() <= FIRST_SIZE[0]:
        window.showMaximized()
    sys.excepthook = partial(report_fault, window)
    waiting = qt.files_to_open if isinstance(qt, Application) else []
    waiting += [file] if file else []
    on_exit = ExitStack()
    on_exit.callback(window.open_campaign.close)
    QTimer.singleShot(0 if file else _SETTLED_MILLISECONDS, lambda: _attend(window, handover, waiting, on_exit))
    _quit_on_signals(qt, window)
    qt.commitDataRequest.connect(lambda _: save_for_logout(window))
    gc.freeze()  # no later collection need walk what is here to stay
    gc.enable()
    with on_exit:
        return qt.exec()


def _handover(data_dir: Path) -> "Handover":
    from gorefest_ui.persistence.handover import Handover

    return Handover(data_dir)


def _attend(window: MainWindow, handover: "Handover | None", waiting: list[Path], on_exit: ExitStack) -> None:
    """Start what answers to the system, which the first paint need not wait for."""
    from gorefest_ui.shell.arrivals import Arrivals
    from gorefest_ui.shell.awake import Vigil

    arrivals = Arrivals(window, handover or _handover(window.open_campaign.data_dir), waiting)
    on_exit.callback(arrivals.close)
    on_exit.callback(Vigil(window).rest)
    arrivals.look()
    reopen_after_a_crash(window.desk)
    keeper = QTimer(window, interval=_KEEPING_MILLISECONDS)
    keeper.timeout.connect(lambda: window.keep_arrangement() if window.isVisible() else None)
    keeper.start()


def report_fault(
    window: MainWindow, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Show and log an exception that nothing caught. Actions work on a copy, so the campaign is as it was."""
    if isinstance(error, Refusal):
        window.notices.show_notice(Notice(str(error), "error"))
        return
    report = "".join(traceback.format_exception(kind, error, trace))
    if sys.stderr:
        sys.stderr.write(report)
    path = window.open_campaign.data_dir / ERROR_LOG
    try:
        with path.open("a", encoding="utf-8") as log:
            log.write(f"--- {datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__}\n{report}")
        details = f"The details are in {path}."
    except OSError:
        details = "The details could not be written to disk."
    text = f"Something went wrong ({kind.__name__}: {str(error)[:200]}). Your campaign is unharmed. {details}"
    window.notices.show_notice(Notice(text, "error"))


def save_for_logout(window: MainWindow) -> None:
    """The system may end the process without closing the window, or may yet call the logout off."""
    if focus := QApplication.focusWidget():
        focus.clearFocus()  # a field being edited saves itself
    window.keep_arrangement()
    window.open_campaign.flush()


def _quit_on_signals(qt: QApplication, window: MainWindow) -> None:
    """Ctrl+C, a polite kill and a closed terminal close the window, and so save."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        numbers.append(signal.SIGHUP)

    def close(number: int) -> None:
        if not window.close() and number == signal.SIGTERM:  # it cannot save, and nobody is there to be asked
            qt.exit(1)

    for number in numbers:
        signal.signal(number, lambda caught, _: QTimer.singleShot(0, partial(close, caught)))
    # Python sees a signal only when it next runs, and an idle Qt loop never lets it.
    heartbeat = QTimer(qt, interval=500)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
