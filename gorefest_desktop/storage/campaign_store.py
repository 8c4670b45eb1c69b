"""One campaign on disk."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from gorefest_desktop.campaign.history import History
from gorefest_desktop.campaign.log import LogLine
from gorefest_desktop.campaign.state import AnyCampaign, Campaign
from gorefest_desktop.storage.database import Database, decoded, write_database
from gorefest_desktop.storage.files import Damaged, set_aside
from gorefest_desktop.storage.log_parts import LogParts
from gorefest_desktop.storage.mending import keep_unmended, mended
from gorefest_desktop.storage.store import Store, StoredGame
from gorefest_desktop.wording import counted, listed

GameLookup = Callable[[str], StoredGame]


class Saved(NamedTuple):
    state: AnyCampaign
    lines: list[LogLine]


class _Record(Struct):
    state: Raw
    log_parts: tuple[str, ...] = ()
    log: list[LogLine] = []


class _File(Struct):
    campaign: dict[str, _Record]


def snapshot(history: History[Any, Any, Any]) -> Saved:
    """May be called from another thread than the one that applies actions."""
    while True:
        state = history.state
        lines = history.log.lines[: state.log_length]
        if history.state is state:
            return Saved(state, lines)


def outline(database: Database) -> AnyCampaign:
    """A campaign with its game's own parts left undecoded, which is enough to list it."""
    return _whole(decoded(_record(database).state, Campaign[Raw, Raw, Any], database.name), database.name)


def summary(state: AnyCampaign) -> str:
    scene = state.scene
    npcs = [each for each in state.combatants.values() if each.id not in state.party]
    parts = [counted(len(state.party), "character")]
    if npcs:
        names = listed([each.name for each in npcs])
        parts.append(f"{counted(sum(len(each.members) for each in npcs), 'NPC')} in play ({names})")
    if state.prepared:
        parts.append(f"{len(state.prepared)} prepared ({listed([each.name for each in state.prepared])})")
    if scene.order.round:
        parts.append(f"round {scene.order.round} of {scene.title}")
    return ", ".join(parts)


class CampaignStore(Store[Saved]):
    kind = "campaign"

    def __init__(self, folder: Path, find_game: GameLookup) -> None:
        super().__init__(folder)
        self._find_game = find_game
        self._parts = LogParts(folder / "log")
        self._live_was_mended = False

    @property
    def log_damaged(self) -> bool:
        return bool(self._parts.damaged)

    def load(self) -> Saved:
        try:
            saved = super().load()
        except Damaged:
            set_aside(self.folder / "log", self.damaged_folder)  # whoever mends the file by hand will want these
            raise
        for path in self._parts.damaged:
            set_aside(path, self.damaged_folder)
        if self.log_damaged:
            self._spare_newest_backup()
        if self._live_was_mended:
            keep_unmended(self.path, self.damaged_folder)
            with suppress(OSError):  # then the next save writes it
                self._write_live(saved)
        return saved

    def decode(self, database: Database, *, salvaging: bool = True) -> Saved:
        record = _record(database)
        if record.log_parts:  # someone copied a live file out of its folder
            record.log.insert(0, LogLine("The older part of the log did not come with this file.", "warning"))
        state = self._state(record.state, database.header.game, database.name)
        state, notes = mended(self._find_game(state.game), state, database.name, salvaging=salvaging)
        return Saved(state, record.log + notes)

    def describe(self, contents: Saved) -> str:
        last = f"\nLast in the log: {contents.lines[-1].text}" if contents.lines else ""
        return f"{contents.state.name}: {summary(contents.state)}{last}"

    def _decode_live(self, database: Database) -> Saved:
        record = _record(database)
        state = self._state(record.state, database.header.game, database.name)
        state, notes = mended(self._find_game(state.game), state, database.name, salvaging=True)
        self._live_was_mended = bool(notes)
        return Saved(state, self._parts.read(record.log_parts) + record.log + notes)

    def _state(self, raw: Raw, game_id: str, name: str) -> AnyCampaign:
        game = self._find_game(game_id)
        state = decoded(raw, game.campaign_type, name)
        if state.game != game_id:
            raise Damaged(f"{name} is damaged: it names two games.")
        return state

    def _write_whole(self, path: Path, contents: Saved) -> None:
        self._write(path, contents.state, (), contents.lines)

    def _write_live(self, contents: Saved) -> None:
        self._write(self.path, contents.state, *self._parts.write(contents.lines))
        self._parts.tidy()

    def _write(self, path: Path, state: AnyCampaign, parts: Sequence[str], lines: list[LogLine]) -> None:
        raw = Raw(msgspec.json.encode(state))
        # Structs do not check what they are given, so a faulty action could replace a good file with a bad one.
        _whole(self._state(raw, state.game, "The last change"), "The last change")
        write_database(path, "campaign", state.game, campaign=[{"state": raw, "log_parts": parts, "log": lines}])

    def _loses(self, before: Saved, after: Saved) -> bool:
        return not _possessions(before.state) <= _possessions(after.state)


def _possessions(state: AnyCampaign) -> set[str]:
    troops = (troop.id for each in state.prepared for troop in each.troops)
    return {*state.members, *(each.id for each in state.prepared), *troops}


def _record(database: Database) -> _Record:
    database.expect("campaign")
    record = database.decode(_File).campaign.get("1")
    if record is None:
        raise Damaged(f"{database.name} holds no campaign.")
    return record


def _whole(state: AnyCampaign, name: str) -> AnyCampaign:
    scenes = state.scenes.values()
    members = {member_id for each in state.combatants.values() for member_id in each.members}
    combatants = {
        *state.party,
        *(member.group for member in state.members.values()),
        *(each for scene in scenes for each in scene.combatants),
        *(turn.owner for scene in scenes for turn in scene.order.turns),
    }
    if not (state.focus in state.scenes and members <= state.members.keys() and combatants <= state.combatants.keys()):
        raise Damaged(f"{name} is damaged: it refers to a person or scene that the campaign does not hold.")
    return state
