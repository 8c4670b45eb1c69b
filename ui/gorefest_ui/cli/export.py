"""`gorefest export`: the last campaign as one file."""

import argparse
from pathlib import Path

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.file_names import readable
from gorefest_desktop.storage.files import writing
from gorefest_ui.cli.last_campaign import read_last_campaign
from gorefest_ui.cli.report import Report, one_line
from gorefest_ui.persistence.paths import EXPORT_SUFFIX


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=f"the file to write, such as night{EXPORT_SUFFIX}")


def run(args: argparse.Namespace) -> Report:
    path: Path = args.file
    shown = readable(str(path))
    with writing(path):
        if path.is_dir():
            raise Refusal(f"{shown} is a folder. Name the file to write, such as night{EXPORT_SUFFIX}.")
        # A slip of the keys must not put a campaign in the place of a roster, or of one of the app's own files.
        if path.exists() and path.suffix.lower() != EXPORT_SUFFIX:
            raise Refusal(f"{shown} exists already, and only a {EXPORT_SUFFIX} file is written over.")
    store, saved = read_last_campaign(args)
    store.export(saved, path)
    name = saved.state.name
    return Report(one_line(f"Exported “{name}” to {shown}"), {"campaign": name, "file": shown})
