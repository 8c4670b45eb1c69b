"""The integrity check, applied to what is read from a file. Its notes go into the log, where they are kept."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from typing import Any

from gorefest_desktop.campaign.integrity import Unsound, check_campaign
from gorefest_desktop.campaign.integrity.doubts import doubts
from gorefest_desktop.campaign.integrity.game_parts import CheckedGame
from gorefest_desktop.campaign.integrity.threads import check_threads
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.files import TIME_STAMP, cause, write_atomically
from gorefest_desktop.storage.format.campaign_tables import state_document
from gorefest_desktop.storage.format.database import Database
from gorefest_desktop.storage.format.places import damage
from gorefest_desktop.storage.format.spelling import unknown_keys
from gorefest_desktop.storage.store import StoredGame

MOST_NOTES = 20

_MENDED, _DOUBTED = "Mended: ", "To check: "


def mended(
    game: CheckedGame[Any, Any, Any], state: AnyCampaign, database: Database, *, salvaging: bool
) -> tuple[AnyCampaign, list[LogLine]]:
    """The campaign from `database`, and the lines to add to its log. None are added if it is sound."""
    try:
        state, notes = check_campaign(game, state, salvaging=salvaging)
    except Unsound as flaw:
        raise damage(database.name, flaw, state_document(database)) from flaw
    return state, _as_lines(_MENDED, notes)


def proofread(game: StoredGame, state: AnyCampaign, lines: Sequence[LogLine], database: Database) -> list[LogLine]:
    """An import's log as mended, with notes on the slips of someone who has edited the file."""
    lines, notes = check_threads(lines)
    notes += (f"{slip}; it is left out." for slip in unknown_keys(state_document(database), state))
    return lines + _as_lines(_MENDED, notes) + _as_lines(_DOUBTED, list(doubts(game.meters, state)))


def _as_lines(prefix: str, notes: list[str]) -> list[LogLine]:
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"and {len(notes) - MOST_NOTES:,} more."]
    return [LogLine(prefix + note, "warning") for note in notes]


def fresh_mends(lines: Sequence[LogLine]) -> list[str]:
    """The notes on whatever was mended since play last added to the log."""
    return _fresh(lines, _MENDED)


def fresh_doubts(lines: Sequence[LogLine]) -> list[str]:
    """The same, of what an import found odd and left as it was."""
    return _fresh(lines, _DOUBTED)


def _fresh(lines: Sequence[LogLine], prefix: str) -> list[str]:
    last = takewhile(lambda line: line.kind == "warning" and line.text.startswith((_MENDED, _DOUBTED)), reversed(lines))
    return [line.text.removeprefix(prefix) for line in last if line.text.startswith(prefix)][::-1]


def notes_in_brief(lines: Sequence[LogLine]) -> str:
    """Empty if there are no fresh ones."""
    notes = [f"This campaign’s file needed mending: {each}" for each in fresh_mends(lines)]
    notes += (_DOUBTED + each for each in fresh_doubts(lines))
    return f"{notes[0]}{' The History has the rest.' * (len(notes) > 1)}" if notes else ""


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
