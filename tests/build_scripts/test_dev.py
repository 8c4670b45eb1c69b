import os
import platform
import subprocess
import sys

import pytest

from build_scripts import commands, environment
from build_scripts.project import ROOT, BuildError, run


@pytest.fixture
def headless_linux(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


def test_the_script_needs_only_the_standard_library_and_runs_from_anywhere(tmp_path):
    script = ROOT / "build_scripts" / "dev.py"
    done = subprocess.run([sys.executable, "-S", script, "launch"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith("usage:")


@pytest.mark.parametrize("arguments", [[], ["--data-dir", "roll"], ["--data-dir=games"]])
def test_run_without_a_display_says_so_and_points_to_the_subcommands(headless_linux, capsys, arguments):
    assert commands.main(["run", *arguments]) == 2
    message = capsys.readouterr().err
    assert "no display" in message
    assert "run encounter" in message


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["roll", "2d6"], ["--data-dir", "x", "self-check"]])
def test_subcommands_and_help_open_no_window(arguments):
    assert not commands.opens_window(arguments)


def test_wayland_alone_is_a_display(headless_linux, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert commands.has_display()


def test_benchmarks_are_chosen_by_name_or_file(tmp_path):
    for name in ("bench_odds.py", "bench_start.py", "timing.py"):
        (tmp_path / name).touch()
    assert list(commands.choose_benchmarks([], tmp_path)) == ["odds", "start"]
    assert list(commands.choose_benchmarks(["start", "tests/bench_odds.py"], tmp_path)) == ["start", "odds"]
    with pytest.raises(BuildError, match=r"timing.*odds, start"):
        commands.choose_benchmarks(["timing"], tmp_path)


def test_a_failed_check_fails_the_run_but_not_the_checks_after_it(capfd):
    steps = {"first": [sys.executable, "-c", "exit(3)"], "second": [sys.executable, "-c", "print('ran')"]}
    assert commands.run_all(steps) == 1
    output = capfd.readouterr()
    assert "ran" in output.out
    assert "Failed: first" in output.err


def test_a_missing_program_is_named():
    with pytest.raises(BuildError, match="no-such-tool is needed"):
        run("no-such-tool")


def test_the_environment_is_reused_until_a_pin_changes(tmp_path, monkeypatch):
    steps = []
    python = tmp_path / "python"
    pins = tmp_path / "constraints.txt"
    pins.write_text("lark==1")
    monkeypatch.setattr(environment, "FOLDER", tmp_path)
    monkeypatch.setattr(environment, "CONSTRAINTS", pins)
    monkeypatch.setattr(environment, "program", lambda name: python)
    monkeypatch.setattr(environment, "_create", lambda: (python.touch(), steps.append("create")))
    monkeypatch.setattr(environment, "run", lambda *command: steps.append(os.fspath(command[-1])))

    for extra in ("dev", "dev", ""):
        environment.prepare(extra)
    assert steps == ["create", "editables", ".[dev]"]
    pins.write_text("lark==2")
    environment.prepare()
    assert steps[3:] == ["create", "editables", "."]
