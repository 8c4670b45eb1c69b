"""`gorefest self-check`: proves that an installation works, and takes the manual's screenshots."""

import argparse
from pathlib import Path

from gorefest_ui.cli.report import Report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="save a picture of every panel here")


def run(args: argparse.Namespace) -> Report:
    from gorefest_ui.self_check import check_installation

    findings = check_installation(args.screenshots, args.seed or 0)
    text = (
        f"Opened {len(findings.panels)} panels: {', '.join(findings.panels)}.\n"
        f"Played, saved, reopened and printed the sample of {', '.join(findings.games)}.\nAll is well."
    )
    return Report(text, findings._asdict())
