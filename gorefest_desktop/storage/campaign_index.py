"""The campaigns in a data folder: which there are, which were open lately, and which were deleted."""

import re
import uuid
from contextlib import suppress
from datetime import UTC, datetime
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.campaign_store import CampaignStore, GameLookup, Saved, outline, summary
from gorefest_desktop.storage.disk.backups import list_backups
from gorefest_desktop.storage.disk.files import cause, stamp, write_atomically
from gorefest_desktop.storage.format.database import Database, read_database
from gorefest_desktop.storage.pictures import pictures_of
from gorefest_desktop.storage.store import remarked
from gorefest_desktop.structs import replace

_LIVE_FILES = ("campaign.apart.json", "campaign.json")  # the first that is there is the one that opens
_SOURCE = "imported-from.sha256"
_OUR_ID = re.compile(r"[0-9a-f]{32}")


class Listing(NamedTuple):
    id: str  # its folder's name
    name: str
    game: str
    changed: datetime
    summary: str  # or why it cannot be read


def copy_of(saved: Saved, remark: str) -> Saved:
    """The same contents as a campaign of its own."""
    return Saved(replace(saved.state, id=uuid.uuid4().hex, name=remarked(saved.state.name, remark)), saved.lines)


class CampaignIndex:
    def __init__(self, data_dir: Path, find_game: GameLookup) -> None:
        self._find_game = find_game
        self.pictures = pictures_of(data_dir)
        self._live = data_dir / "campaigns"
        self._deleted = data_dir / "deleted"
        self._recent = data_dir / "recent.txt"

    def store(self, campaign_id: str) -> CampaignStore:
        return CampaignStore(self._live / campaign_id, self._find_game, self.pictures)

    def ids(self, *, deleted: bool = False) -> list[str]:
        """The most recently opened first."""
        rank = {campaign_id: place for place, campaign_id in enumerate(self._recent_ids())}
        root = self._deleted if deleted else self._live
        try:
            found = [folder.name for folder in root.iterdir() if _holds_a_campaign(folder)]
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise Refusal(f"The data folder, {root.parent}, cannot be opened: {cause(error)}.") from error
        return sorted(found, key=lambda each: (rank.get(each, len(rank)), -_changed(root / each)))

    def listing(self, campaign_id: str, *, deleted: bool = False) -> Listing:
        folder = (self._deleted if deleted else self._live) / campaign_id
        changed = datetime.fromtimestamp(_changed(folder), UTC)
        trouble = ""
        live = next(filter(stamp, (folder / name for name in _LIVE_FILES)), folder / _LIVE_FILES[-1])
        for path in [live, *(each.path for each in list_backups(folder / "backups"))]:
            try:
                state = outline(read_database(path))
            except Refusal as refusal:
                trouble = trouble or str(refusal)
            else:
                return Listing(campaign_id, state.name, state.game, changed, trouble or summary(state))
        return Listing(campaign_id, "Unreadable campaign", "", changed, trouble)

    def note_opened(self, campaign_id: str) -> None:
        recent = self._recent_ids()
        if recent[:1] != [campaign_id]:
            with suppress(OSError):  # then the next start opens another campaign, which loses nothing
                write_atomically(self._recent, "\n".join(dict.fromkeys([campaign_id, *recent])).encode())

    def _recent_ids(self) -> list[str]:
        try:
            return self._recent.read_text("utf-8", "replace").splitlines()
        except OSError:
            return []

    def imported(self, database: Database) -> Saved:
        """An exported campaign, ready to be saved. It never takes the place of one that is here."""
        saved = CampaignStore(self._live, self._find_game).decode(database, salvaging=False)
        wanted = saved.state.id
        if _OUR_ID.fullmatch(wanted) and not (stamp(self._live / wanted) or stamp(self._deleted / wanted)):
            return saved
        taken = {self.listing(each).name for each in self.ids()}
        remarks = chain(["imported"], (f"imported {number}" for number in count(2)))
        return copy_of(saved, next(each for each in remarks if remarked(saved.state.name, each) not in taken))

    def note_source(self, campaign_id: str, digest: str) -> None:
        with suppress(OSError):  # then the same file makes another copy, which loses nothing
            write_atomically(self._live / campaign_id / _SOURCE, digest.encode())

    def made_from(self, digest: str) -> str:
        """The campaign last opened of those imported from a file with this digest, if any."""
        for campaign_id in self.ids():
            with suppress(OSError):
                if (self._live / campaign_id / _SOURCE).read_bytes() == digest.encode():
                    return campaign_id
        return ""

    def delete(self, campaign_id: str) -> None:
        _move(self._live / campaign_id, self._deleted)

    def recover(self, campaign_id: str) -> None:
        _move(self._deleted / campaign_id, self._live)


def _holds_a_campaign(folder: Path) -> bool:
    try:
        return any(each.name in (*_LIVE_FILES, "backups", "damaged") for each in folder.iterdir())
    except OSError as error:
        return isinstance(error, PermissionError)  # listed, so that opening it says what is wrong


def _changed(folder: Path) -> float:
    return found.changed_ns / 1e9 if (found := stamp(folder)) else 0


def _move(folder: Path, destination: Path) -> None:
    try:
        destination.mkdir(exist_ok=True)
        folder.rename(destination / folder.name)
    except OSError as error:
        raise Refusal(f"The campaign’s folder could not be moved: {cause(error)}.") from error
