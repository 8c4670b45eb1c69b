import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt

from gorefest_ui.persistence import handover
from gorefest_ui.persistence.handover import Handover
from gorefest_ui.shell.arrivals import Arrivals


@pytest.fixture
def export(gm, tmp_path):
    """Of the sample, which is then left for a campaign of another game."""
    path = tmp_path / "Zoë’s game.gorefest"
    gm.window.open_campaign.export(path)
    gm.new_campaign("fang")
    return path


@pytest.fixture
def waiting():
    return []


@pytest.fixture
def arrivals(gm, waiting):
    made = Arrivals(gm.window, Handover(gm.data_dir), waiting)
    made.look()
    yield made
    made.close()


def test_a_second_start_hands_its_file_to_the_open_window_and_ends(gm, export, arrivals):
    gm.window.setWindowState(Qt.WindowState.WindowMinimized)
    command = [sys.executable, "-m", "gorefest_ui", "--data-dir", gm.data_dir, export.name]
    with subprocess.Popen(command, cwd=export.parent) as second:
        try:
            gm.qtbot.waitUntil(lambda: second.poll() is not None and gm.state.game == "gorefest", timeout=60_000)
        finally:
            second.kill()
    assert second.returncode == 0
    assert not gm.window.isMinimized()


def test_a_file_waits_for_an_open_dialog(gm, export, arrivals, waiting):
    gm.command("rename-campaign")
    waiting.append(export)
    arrivals.look()
    assert gm.state.game == "fang" and gm.dialog.isVisible()
    gm.press("Esc")
    arrivals.look()
    assert gm.state.game == "gorefest"


def test_a_bad_file_is_refused_by_name(gm, arrivals, waiting, tmp_path):
    waiting.append(tmp_path / "gone.gorefest")
    arrivals.look()
    assert gm.notice == "gone.gorefest is missing."


def test_with_no_window_or_a_frozen_one_the_file_stays_with_its_sender(tmp_path, monkeypatch):
    monkeypatch.setattr(handover, "_PATIENCE_SECONDS", 0)
    first, second = Handover(tmp_path), Handover(tmp_path)
    assert not first.send(tmp_path / "a.gorefest")
    assert not second.send(tmp_path / "b.gorefest")
    assert first.receive() == []
    first.close()


def test_only_one_window_takes_a_note_and_none_takes_an_old_one(tmp_path):
    first, second = Handover(tmp_path), Handover(tmp_path)
    first.receive()
    for name in ("old", "new"):
        (tmp_path / "locks" / f"{name}.open").write_text(f"{name}.gorefest")
    os.utime(tmp_path / "locks" / "old.open", (0, 0))
    assert second.receive() == []
    first.close()
    assert [file.name for file in second.receive()] == ["new.gorefest"]
    second.close()


def test_a_note_that_cannot_be_read_holds_up_no_other(tmp_path):
    (tmp_path / "locks" / "1.open").mkdir(parents=True)
    (tmp_path / "locks" / "2.open").write_text("new.gorefest")
    window = Handover(tmp_path)
    assert [file.name for file in window.receive()] == ["new.gorefest"]
    window.close()


MACOS = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from gorefest_ui import app

qt = app.application()
data, export = sys.argv[1:3]
for name in (data, export + ".gorefest"):
    qt.postEvent(qt, QFileOpenEvent(name))

def look():
    window = next(each for each in qt.topLevelWidgets() if isinstance(each, app.MainWindow))
    if window.desk.state.game == "gorefest" or window.notices.notice:
        timer.stop()
        print(window.desk.state.game, window.notices.notice.level)
        window.close()

timer = QTimer(interval=50, timeout=look)
timer.start()
sys.exit(app.run_window(Path(data)))
"""


def test_a_macs_event_opens_the_file_but_not_a_word_of_the_command_line(gm, export):
    gm.close()
    command = [sys.executable, "-c", MACOS, gm.data_dir, export.with_suffix("")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    gm.open()
    assert (done.returncode, done.stdout) == (0, "gorefest info\n"), done.stderr
