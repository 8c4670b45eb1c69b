"""The `gorefest` command: the window by default, or a subcommand that needs no display."""

import argparse
import builtins
import gc
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn, Protocol

from gorefest_desktop import __version__
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.file_names import readable
from gorefest_ui.cli.report import Report
from gorefest_ui.persistence.paths import EXPORT_SUFFIX, is_export_name

SUBCOMMANDS = {
    "encounter": "generate an encounter from the encounter table",
    "roll": "roll a dice expression",
    "odds": "give the exact odds of an expression, pool or check",
    "show": "show the last campaign's turn, people and log",
    "export": "write the last campaign to one file, or its notebook to a folder",
    "import": "import a spreadsheet of characters, an exported campaign or library, or a folder of Markdown",
    "print": "write sheets, cards, a booklet or a GM screen from the last campaign as a PDF",
    "forecast": "estimate how a party fares against an encounter",
    "self-check": "open every panel, save, reopen and print, on scratch data",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(message)


class _Subcommand(Protocol):
    """A module."""

    def configure(self, parser: argparse.ArgumentParser, /) -> None: ...

    def run(self, args: argparse.Namespace, /) -> Report: ...


def _subcommand(name: str) -> _Subcommand:
    """Each is imported only when it is used."""
    match name:
        case "encounter":
            from gorefest_ui.cli import encounter

            return encounter
        case "roll":
            from gorefest_ui.cli import roll

            return roll
        case "odds":
            from gorefest_ui.cli import odds

            return odds
        case "import":
            from gorefest_ui.cli.importing import import_file

            return import_file
        case "show":
            from gorefest_ui.cli import show

            return show
        case "export":
            from gorefest_ui.cli import export

            return export
        case "print":
            from gorefest_ui.cli import print_sheets

            return print_sheets
        case "forecast":
            from gorefest_ui.cli import forecast

            return forecast
        case "self-check":
            from gorefest_ui.cli import self_check

            return self_check
    raise LookupError(name)


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    about = f"A Game Master's desk. With no command, opens the window; given FILE{EXPORT_SUFFIX}, imports it there."
    parser = _Parser(prog="gorefest", description=about)
    parser.add_argument("--version", action="version", version=f"Gore Fest Desktop {__version__}")
    data_help = "folder for all data and settings (or set GOREFEST_DATA_DIR)"
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help=data_help)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in SUBCOMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument("--data-dir", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=data_help)
        command.add_argument("--json", action="store_true", help="print JSON instead of text")
        command.add_argument("--seed", type=int, help="make the dice repeatable")
        if name in arguments:
            module = _subcommand(name)
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def _file_to_open(arguments: Sequence[str]) -> tuple[Path | None, list[str]]:
    """An export that stands where a command would, which argparse cannot express, and the other arguments."""
    parser = _Parser(add_help=False)
    parser.add_argument("--data-dir")
    words = [each for each in parser.parse_known_args(arguments)[1] if not each.startswith("-")]
    if not (words and is_export_name(words[0])):
        return None, list(arguments)
    if len(words) > 1:
        raise Refusal("the window opens one file at a time, and with no command.")
    return Path(words[0]), [each for each in arguments if each != words[0]]


def _import_qt() -> None:
    """PySide hooks `import` to read the source of every later module for a `__feature__` switch, which none has."""
    usual_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = usual_import


def _open_window(data_dir: Path | None, file: Path | None) -> int:
    gc.disable()  # starting makes many objects and no garbage; `run_window` turns it back on
    _import_qt()
    from gorefest_ui.app import run_window

    return run_window(data_dir, file)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a legacy console must not choke on a name
    try:
        file, arguments = _file_to_open(arguments)
        args = _parser(arguments).parse_args(arguments)
        if args.command is None:
            return _open_window(args.data_dir, file)
        report: Report = args.run(args)
        print(json.dumps(report.data) if args.json else report.text, flush=True)
    except Refusal as refusal:
        print(f"gorefest: {readable(' '.join(str(refusal).splitlines()))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader (`| head`) left early; stop Python complaining again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
