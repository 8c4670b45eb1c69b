import os
import platform
import subprocess
import sys
import tomllib

import pytest

from build_scripts import commands, environment, pythons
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


@pytest.mark.parametrize("arguments", [[], ["--data-dir", "roll"], ["--data-dir=games"], ["a.gorefest"]])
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


def as_python(version, path):
    """Runs `dev.py --help` as a Python that says it has this version."""
    pretend = f"import sys, runpy; sys.version_info = {version}; sys.version = '{version[0]}.{version[1]}.0 ()'"
    start = "del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"
    command = [sys.executable, "-c", f"{pretend}; {start}", ROOT / "build_scripts" / "dev.py", "--help"]
    return subprocess.run(command, env=os.environ | {"PATH": str(path)}, capture_output=True, text=True)


@pytest.mark.parametrize("version", [(3, 10), (3, 15)])
def test_an_unsuitable_python_is_told_which_ones_work(tmp_path, version):
    done = as_python(version, tmp_path)
    assert done.returncode == 1
    assert f"Python 3.11 to 3.14 is needed; this is 3.{version[1]}.0" in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")
def test_an_unsuitable_python_hands_over_to_one_that_works(tmp_path):
    for name, script in (("python3.14", "exit 127"), ("python3.12", f'exec "{sys.executable}" "$@"')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    done = as_python((3, 15), tmp_path)
    assert (done.returncode, done.stdout) == (0, commands.USAGE)
    assert f"Using {tmp_path / 'python3.12'}" in done.stderr


def test_pip_is_told_of_the_same_pythons():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == f">=3.{pythons.MINOR_VERSIONS.start},<3.{pythons.MINOR_VERSIONS.stop}"
