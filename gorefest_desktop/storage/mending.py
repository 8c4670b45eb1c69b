"""The integrity check, applied to what is read from a file. Its notes go into the log, where they are kept."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from typing import Any

from gorefest_desktop.campaign.integrity import Unsound, check_campaign
from gorefest_desktop.campaign.integrity.game_parts import CheckedGame
from gorefest_desktop.campaign.log import LogLine
from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.campaign_tables import state_document
from gorefest_desktop.storage.database import Database
from gorefest_desktop.storage.files import TIME_STAMP, cause, write_atomically
from gorefest_desktop.storage.places import damage

MOST_NOTES = 20

_MENDED = "Mended: "


def mended(
    game: CheckedGame[Any, Any, Any], state: AnyCampaign, database: Database, *, salvaging: bool
) -> tuple[AnyCampaign, list[LogLine]]:
    """The campaign from `database`, and the lines to add to its log. None are added if it is sound."""
    try:
        state, notes = check_campaign(game, state, salvaging=salvaging)
    except Unsound as flaw:
        raise damage(database.name, flaw, state_document(database)) from flaw
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"and {len(notes) - MOST_NOTES:,} more."]
    return state, [LogLine(_MENDED + note, "warning") for note in notes]


def fresh_mends(lines: Sequence[LogLine]) -> list[str]:
    """The notes on whatever was mended since play last added to the log."""
    last = takewhile(lambda line: line.kind == "warning" and line.text.startswith(_MENDED), reversed(lines))
    return [line.text.removeprefix(_MENDED) for line in last][::-1]


def mends_in_brief(notes: Sequence[str]) -> str:
    return f"This campaign’s file needed mending: {notes[0]}{' The log has the rest.' * (len(notes) > 1)}"


def keep_unmended(path: Path, folder: Path) -> None:
    """A copy of the file as it was found, in case a mend guessed wrong."""
    try:
        write_atomically(folder / f"{datetime.now(UTC):{TIME_STAMP}}-{path.name}", path.read_bytes())
    except OSError as error:
        raise Refusal(f"{path.name} needs mending, and no copy of it could be kept first: {cause(error)}.") from error


def distinct_ids(ids: Iterable[str]) -> list[str]:
    """The ids, with repeats numbered. They come out the same each time, so importing a file twice adds nothing."""
    wanted = list(ids)
    taken = set(wanted)
    if len(taken) == len(wanted):
        return wanted
    last_number: dict[str, int] = {}
    distinct = []
    for old in wanted:
        new = old
        if old in last_number:
            while new in taken:
                last_number[old] += 1
                new = f"{old}-{last_number[old]}"
            taken.add(new)
        last_number.setdefault(old, 1)
        distinct.append(new)
    return distinct
