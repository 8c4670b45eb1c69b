"""Checks a frozen program and measures it against its targets."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from build_scripts.project import Argument, BuildError, run, say

SIZE_TARGETS_MB = {".deb": 70, ".exe": 45}
START_UP_TARGET = 1.2
STARTS = 7
PATIENCE_SECONDS = 120
# Qt reports painting when asked to, so the first paint is timed without a hook in the app.
REPORT_PAINTING = {
    "QT_QPA_PLATFORM": "offscreen",
    "QT_LOGGING_RULES": "qt.widgets.painting.info=true",
    "QT_FORCE_STDERR_LOGGING": "1",
}


def self_check(program: Path) -> None:
    """Run the frozen program as a machine without Python would."""
    say(f"Self-check of {program.name}, with no Python on the path")
    with tempfile.TemporaryDirectory() as scratch:
        env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))}
        env |= {"PATH": scratch, "GOREFEST_DATA_DIR": scratch}
        report = run(program, "self-check", "--json", cwd=Path(scratch), env=env, capture=True)
    say(f"Passed, with the panels {', '.join(json.loads(report)['panels'])}")


def size_figure(installer: Path) -> str:
    size = installer.stat().st_size / 1e6
    target = SIZE_TARGETS_MB.get(installer.suffix)
    return f"{installer.name}: {size:.1f} MB" + (_verdict(size, target, " MB") if target else "")


def start_up_figure(program: Path) -> str:
    say("Timing the start, frozen and from source")
    commands: tuple[list[Argument], ...] = ([program], [sys.executable, "-m", "gorefest_ui"])
    # Taken in turns so that both meet the same load; the first round only warms the caches.
    rounds = [[_seconds_to_first_paint(command) for command in commands] for _ in range(1 + STARTS)]
    frozen, source = map(statistics.median, zip(*rounds[1:], strict=True))
    ratio = frozen / source
    return (
        f"Start to first paint, median of {STARTS}: {frozen:.2f} s frozen, {source:.2f} s from source, {ratio:.2f}x"
        + _verdict(ratio, START_UP_TARGET, "x")
    )


def _seconds_to_first_paint(command: list[Argument]) -> float:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        env = os.environ | REPORT_PAINTING | {"GOREFEST_DATA_DIR": scratch}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # it would make every start from source compile afresh
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=scratch, env=env, stderr=subprocess.PIPE) as app:
            assert app.stderr
            watchdog = threading.Timer(PATIENCE_SECONDS, app.kill)
            watchdog.start()
            try:
                said = b""
                for line in app.stderr:
                    if b"qt.widgets.painting: Flushing" in line:
                        return time.perf_counter() - start
                    said += line
            finally:
                watchdog.cancel()
                app.kill()
    raise BuildError(f"{command[0]} never painted a window.\n{said.decode(errors='replace')[-2000:]}")


def _verdict(value: float, target: float, unit: str) -> str:
    return f" (target: at most {target}{unit}, {'met' if value <= target else 'MISSED'})"
