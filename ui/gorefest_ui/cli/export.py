"""`gorefest export`: the last campaign as one file, or its notebook as a folder."""

import argparse
from pathlib import Path

from gorefest_desktop.errors import Refusal
from gorefest_desktop.obsidian.writing import write_vault
from gorefest_desktop.storage.disk.file_names import readable
from gorefest_desktop.storage.disk.files import writing
from gorefest_ui.cli.last_campaign import read_last_campaign
from gorefest_ui.cli.report import Report, note, one_line
from gorefest_ui.persistence.paths import EXPORT_SUFFIX


def configure(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--notes", type=Path, metavar="DIR", help="write the notebook as Markdown, into a new folder")
    what.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help=f"the file to write, such as night{EXPORT_SUFFIX}"
    )


def run(args: argparse.Namespace) -> Report:
    if args.notes:
        return _export_notes(args)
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


def _export_notes(args: argparse.Namespace) -> Report:
    store, saved = read_last_campaign(args)
    written, shown = write_vault(saved.state, store.pictures, args.notes), readable(str(args.notes))
    for remark in written.remarks:
        note(remark)
    data = {"campaign": saved.state.name, "folder": shown, "pages": written.pages, "pictures": written.pictures}
    return Report(one_line(f"Exported {written.summary} to {shown}"), data)
