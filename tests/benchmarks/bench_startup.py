"""From launch to a painted, usable window, beside a bare PySide6 main window. Median of alternating runs."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 15
TARGET = 2.5

# Both stop the moment the event loop, having painted the window, is free for a key press.
_EXIT_WHEN_IDLE = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QMainWindow

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, lambda: os._exit(0))
        return False

def show(window, usual=QMainWindow.show):
    window.installEventFilter(Watcher(window))
    usual(window)

QMainWindow.show = show
"""
BARE = f"""{_EXIT_WHEN_IDLE}
from PySide6.QtWidgets import QApplication
application = QApplication([])
window = QMainWindow()
window.resize(1366, 728)
window.show()
application.exec()
"""
APP = f"""
import sys

class WhenQtIsWanted:  # importing Qt any sooner would change the app's own order of imports
    def find_spec(self, name, *_):
        if name == "gorefest_ui.app":
            exec({_EXIT_WHEN_IDLE!r}, {{}})

sys.meta_path.insert(0, WhenQtIsWanted())
from gorefest_ui.cli import main
main([])
"""


def seconds(script, environment):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", script], env=environment, check=True, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def main():
    from gorefest_ui.qt_application import has_display

    bare, app = [], []
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "GOREFEST_DATA_DIR": folder}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        if not has_display():
            environment["QT_QPA_PLATFORM"] = "offscreen"
        seconds(APP.replace("os._exit(0)", "watched.close()"), environment)  # compiles, and saves the sample
        for _ in range(RUNS):
            bare.append(seconds(BARE, environment))
            app.append(seconds(APP, environment))
    bare_time, app_time = statistics.median(bare), statistics.median(app)
    print(f"Start-up: {app_time:.3f} s, bare PySide6 window {bare_time:.3f} s")
    print(f"  {app_time / bare_time:.2f}x (target: at most {TARGET}x)")


if __name__ == "__main__":
    main()
