"""`gorefest import`: tells an export from a roster and from a folder of notes."""

import argparse
import os
from pathlib import Path

from gorefest_desktop.storage.disk.edited_files import as_utf8, starts_like_json
from gorefest_ui.cli.importing import import_export, import_roster
from gorefest_ui.cli.report import Report
from gorefest_ui.persistence.paths import EXPORT_SUFFIX, is_export_name


def configure(parser: argparse.ArgumentParser) -> None:
    what = f"a roster (CSV, xlsx, ods, xls), an exported campaign or library ({EXPORT_SUFFIX}), or a Markdown folder"
    parser.add_argument("file", type=Path, metavar="FILE", help=what)
    parser.add_argument("--dry-run", action="store_true", help="show what would be imported and change nothing")
    import_roster.configure(parser)


def run(args: argparse.Namespace) -> Report:
    if os.path.isdir(args.file):  # noqa: PTH112 (it never raises an error)
        from gorefest_ui.cli.importing import import_notes

        import_roster.refuse_its_options(args, "this is a folder")
        return import_notes.run(args)
    if not (is_export_name(args.file.name) or _starts_like_an_export(args.file)):
        return import_roster.run(args)
    import_roster.refuse_its_options(args, "this file is an export")
    return import_export.run(args)


def _starts_like_an_export(path: Path) -> bool:
    """Mail and browsers rename files. A pipe is left alone, since it can be read only once."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return starts_like_json(as_utf8(file.read(8192)))
    except OSError:
        return False  # whoever reads it next says why
