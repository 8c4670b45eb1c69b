import subprocess
import sys

import pytest

from tests.ui.persistence.kill_trial import ROOT, trial


def test_a_kill_a_hang_up_and_a_polite_kill_lose_nothing_that_the_window_had_drawn():
    faults, counts = trial(3)
    assert faults == [] and counts["steps drawn"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no polite kill")
def test_a_polite_kill_ends_a_window_that_cannot_save(tmp_path):
    (tmp_path / "file").touch()
    command = [sys.executable, "-m", "tests.ui.persistence.kill_trial", "--victim", tmp_path / "file" / "data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT) as victim:
        try:
            next(line for line in victim.stdout if line.startswith("drawn"))  # by then signals are caught
            victim.terminate()
            assert victim.wait(60) == 1
        finally:
            victim.kill()
