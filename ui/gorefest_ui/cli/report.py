"""What a subcommand hands back."""

from typing import Any, NamedTuple


class Report(NamedTuple):
    """What a subcommand found, for people and for `--json`."""

    text: str
    data: dict[str, Any]
