"""What a subcommand hands back."""

import re
import sys
from typing import Any, NamedTuple

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Report(NamedTuple):
    """What a subcommand found, for people and for `--json`."""

    text: str
    data: dict[str, Any]


def one_line(text: str) -> str:
    """Text from a file, with nothing in it that a terminal would act on."""
    return " ".join(_CONTROLS.sub(" ", text).split())


def note(text: str) -> None:
    """A remark beside the report, which keeps stdout clean for JSON."""
    print(f"gorefest: note: {one_line(text)}", file=sys.stderr)
