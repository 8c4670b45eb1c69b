"""The commands of `dev.py`."""

import os
import platform
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from build_scripts import environment, system_packages
from build_scripts.project import ROOT, SUFFIX, Argument, BuildError, exit_status, say

USAGE = """\
usage: python3 build_scripts/dev.py COMMAND

  run [ARGUMENT...]    start the app; arguments go to gorefest (try: run --help)
  test [ARGUMENT...]   lint, types, layering and tests; with arguments, only pytest with those
  bench [NAME...]      run the benchmarks, or only the named ones
  package              build this system's installers into dist/
  trial rules [STEPS]  play the five games at random, a million steps unless told, and check the rules at each
  trial deb|wine       install, check and remove the .deb in a chroot, or the Windows setup under Wine

It needs a 64-bit Python 3.11 to 3.14. Started with another, it looks for one of those.
"""
BENCHMARKS = ROOT / "tests" / "benchmarks"


def run_app(arguments: Sequence[str]) -> int:
    window = opens_window(arguments)
    if window and not has_display():
        raise BuildError(
            "there is no display to open the window on. The subcommands need none, for example\n"
            "  python3 build_scripts/dev.py run encounter --type mob --party-size 4 --party-stunts 40\n"
            "  python3 build_scripts/dev.py run --help"
        )
    _install_qt_libraries(required=window)
    environment.prepare()
    command = [os.fspath(environment.program("gorefest")), *arguments]
    if os.name == "posix":
        os.execv(command[0], command)  # so that signals reach the app, which saves before it exits
    return subprocess.call(command)


def opens_window(arguments: Sequence[str]) -> bool:
    """Whether `gorefest` is given nothing but its data folder and a file to open."""
    match [each for each in arguments if not each.lower().endswith(SUFFIX)]:
        case [] | ["--data-dir"] | ["--data-dir", _]:
            return True
        case [option]:
            return option.startswith("--data-dir=")
        case _:
            return False


def has_display() -> bool:
    return platform.system() != "Linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def check(arguments: Sequence[str]) -> int:
    _install_qt_libraries(required=False)
    python = environment.prepare("dev")
    if arguments:
        return subprocess.call([python, "-m", "pytest", *arguments])
    return run_all(
        {
            "lint": [python, "-m", "ruff", "check", "."],
            "format": [python, "-m", "ruff", "format", "--check", "."],
            "types": [python, "-m", "mypy"],
            "layering": [environment.program("lint-imports")],
            "tests": [python, "-m", "pytest", "-n", "auto"],
        }
    )


def bench(names: Sequence[str]) -> int:
    scripts = choose_benchmarks(names, BENCHMARKS)
    _install_qt_libraries(required=False)
    python = environment.prepare("dev")
    return run_all({name: [python, script] for name, script in scripts.items()}, PYTHONPATH=str(ROOT))


def choose_benchmarks(names: Sequence[str], folder: Path) -> dict[str, Path]:
    scripts = {script.stem.removeprefix("bench_"): script for script in sorted(folder.glob("bench_*.py"))}
    wanted = [Path(name).stem.removeprefix("bench_") for name in names]
    if unknown := [name for name in wanted if name not in scripts]:
        raise BuildError(f"no benchmark is called {', '.join(unknown)}. Choose from: {', '.join(scripts)}.")
    return {name: scripts[name] for name in wanted or scripts}


def package(arguments: Sequence[str]) -> int:
    if arguments:
        raise BuildError("package takes no arguments.")
    system_packages.install(system_packages.missing_for_qt() | system_packages.missing_for_packaging())
    return subprocess.call([environment.prepare("package"), "-m", "build_scripts.installers"], cwd=ROOT)


def trial(arguments: Sequence[str]) -> int:
    if arguments and arguments[0] == "rules":
        command: list[Argument] = [environment.prepare(), "-m", "tests.support.random_play", *arguments[1:]]
        return subprocess.call(command, cwd=ROOT, env=os.environ | {"PYTHONUTF8": "1"})
    if list(arguments) not in (["deb"], ["wine"]):
        raise BuildError("trial takes rules, deb or wine.")
    if not system_packages.is_debian_like():
        raise BuildError("the trials run on Debian or Ubuntu only.")
    from build_scripts.trials import deb, wine

    (deb.main if arguments[0] == "deb" else wine.main)()
    return 0


def run_all(steps: dict[str, list[Argument]], **variables: str) -> int:
    """Run every step even after one fails, so that one run shows everything there is to fix."""
    failed = []
    for name, command in steps.items():
        say(name)
        if subprocess.call(command, cwd=ROOT, env=os.environ | {"PYTHONUTF8": "1"} | variables):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}" if failed else f"Passed: {', '.join(steps)}")
    return 1 if failed else 0


def _install_qt_libraries(*, required: bool) -> None:
    """Work without a window needs only some of the libraries, so there a lack is named but does not stop it."""
    try:
        system_packages.install(system_packages.missing_for_qt())
    except BuildError as error:
        if required:
            raise
        say(str(error))


COMMANDS: dict[str, Callable[[Sequence[str]], int]] = {
    "run": run_app,
    "test": check,
    "bench": bench,
    "package": package,
    "trial": trial,
}


def main(arguments: Sequence[str]) -> int:
    # Not argparse: everything after the command belongs to the command, `--help` included.
    name, *rest = arguments or [""]
    if name in COMMANDS:
        return exit_status(lambda: COMMANDS[name](rest))
    asked = name in ("-h", "--help")
    print(USAGE, end="", file=sys.stdout if asked else sys.stderr)
    return 0 if asked else 2
