"""One campaign on disk: its database, the journal of what followed, and the old parts of its log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from textwrap import shorten
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw

from gorefest_desktop.campaign.move import Rules
from gorefest_desktop.campaign.pictures import pictures_in
from gorefest_desktop.campaign.records.log import Log, LogLine
from gorefest_desktop.campaign.state import AnyCampaign, Campaign
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.files import Damaged
from gorefest_desktop.storage.format import database as formats
from gorefest_desktop.storage.format.campaign_tables import (
    EncodedPages,
    log_runs,
    state_document,
    to_documents,
    typed_state,
    whole,
)
from gorefest_desktop.storage.format.database import AtomicStorage, Database, Documents, decoded, write_tables
from gorefest_desktop.storage.format.log_parts import LogParts, without_files
from gorefest_desktop.storage.format.places import damage, wrong_type
from gorefest_desktop.storage.journal.file import Journal
from gorefest_desktop.storage.journal.records import Contents
from gorefest_desktop.storage.journal.replay import caught_up, replay, stored_timeline
from gorefest_desktop.storage.live_file import LiveFile
from gorefest_desktop.storage.mending import keep_unmended, mended, proofread
from gorefest_desktop.storage.pictures import PictureFiles
from gorefest_desktop.storage.store import Store, StoredGame
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed

GameLookup = Callable[[str], StoredGame]
AnyHistory = History[Any, Any, Any]

_BACKUPS_TRIED = 5  # as a start for the journal


class Saved(NamedTuple):
    state: AnyCampaign
    lines: list[LogLine]


def snapshot(history: AnyHistory) -> Saved:
    """May be called from another thread than the one that applies actions."""
    with history.lock:
        return Saved(history.state, history.log.lines[: history.state.log_length])


def outline(database: Database) -> AnyCampaign:
    """A campaign with its game's own parts left undecoded, which is enough to list it. It is not checked."""
    return typed_state(database, state_document(database), Campaign[Raw, Raw, Any])


def summary(state: AnyCampaign) -> str:
    scene = state.scenes.get(state.focus)
    on_stage = {key for each in state.scenes.values() for key in each.combatants}
    npcs = [each for each in state.combatants.values() if each.id in on_stage and each.id not in state.party]
    parts = [counted(len(state.party), "character")]
    if npcs:
        names = listed([each.name for each in npcs])
        parts.append(f"{counted(sum(len(each.members) for each in npcs), 'NPC')} in play ({names})")
    if state.cast:
        parts.append(f"a cast of {len(state.cast)}")
    if state.prepared:
        parts.append(f"{len(state.prepared)} prepared ({listed([each.name for each in state.prepared])})")
    if state.pages:
        parts.append(counted(len(state.pages), "page"))
    if scene and scene.order.round:
        parts.append(f"round {scene.order.round} of {scene.title}")
    return ", ".join(parts)


class CampaignStore(Store[Saved]):
    """To play: `open`, `history`, then `record` after each step and `checkpoint` soon after.

    `save` stores a campaign without its history, and so ends its undo.
    """

    kind = "campaign"

    def __init__(self, folder: Path, find_game: GameLookup, pictures: PictureFiles | None = None) -> None:
        super().__init__(folder, pictures)
        self.steps_lost = False  # whether the journal, as read, may have held play that could not be brought back
        self._find_game = find_game
        self._parts = LogParts(folder / "log", self.damaged_folder)
        self._journal = Journal(folder / "journal.jsonl", self.damaged_folder)
        self._pages = EncodedPages()
        self._loaded: Saved | None = None  # what the journal leads to
        self._stray: Contents | None = None  # a journal that belongs with another file than the one read
        self._displaced: Saved | None = None  # what that journal leads to, if the file lacks it
        self._live_was_mended = False
        self._position: int | None = None  # of the checkpoint being written

    @property
    def log_damaged(self) -> bool:
        return self._parts.incomplete

    @property
    def disturbed(self) -> bool:
        return super().disturbed or self._journal.disturbed

    @property
    def replaced(self) -> bool:
        """Whether `load` found another program's file in the place of play that `open` can bring back."""
        return self._displaced is not None

    def load(self) -> Saved:
        with self._busy:
            found = super().load()
            self._displaced = None
            if self._stray and not self.in_conflict:
                backups = list(self._recent_backups())
                ours = self._caught_up(self._stray, [*backups, found])
                carried_on = ours in backups and found.lines[: len(ours.lines)] == ours.lines if ours else False
                self._displaced = None if carried_on or ours == found else ours
                self.steps_lost = self._stray.ends_garbled or ours is None
                if not (self.steps_lost or self._displaced):
                    self._journal.read()  # it holds nothing more, so it need not be set aside
                    self._journal.start_afresh()
            return found

    def open(self) -> Saved:
        """If the file was replaced while the app was not running, ours is rebuilt beside it, as in any conflict."""
        saved = super().open()
        if self._displaced:
            garbled = self.steps_lost
            self._journal.read()
            self._file, self._position = LiveFile(self._apart), self._journal.contents.position
            with suppress(OSError):
                self._write_live(self._displaced)
            self._position = None
            saved = super().open()
            self.steps_lost |= garbled or self.replaced
        if self.log_damaged:
            self._spare_newest_backup()
        return saved

    def brought_forward(self, backup: Saved) -> Saved:
        """To take a damaged file's place: a backup, with the journal's later steps if they lead on from it."""
        with self._busy:
            self._journal.read()
            contents = self._journal.contents
            self._loaded = self._caught_up(contents, chain([backup], self._recent_backups()))
            self.steps_lost = contents.ends_garbled or (bool(contents.steps) and self._loaded is None)
            if self._loaded is None:
                self._journal.start_afresh(keep_file=True)
            return self._loaded or backup

    def _recent_backups(self) -> Iterator[Saved]:
        for backup in [each for each in self.backups() if each.reason != "outside"][:_BACKUPS_TRIED]:
            with suppress(Refusal):
                yield self.read_backup(backup)

    def _caught_up(self, journal: Contents, starts: Iterable[Saved]) -> Saved | None:
        for state, lines in starts:
            layout = self._find_game(state.game).campaign_type
            if found := caught_up(journal, state, lines, layout, lambda each: whole(each, "The journal")):
                return Saved(found.state, found.lines)
        return None

    def _leave_ours(self) -> None:
        self._journal.remove()
        super()._leave_ours()

    def history(self, rules: Rules[Any, Any, Any], saved: Saved) -> AnyHistory:
        """With its undo and redo if `saved` has just been loaded, and otherwise with a new journal."""
        loaded, self._loaded = self._loaded, None
        log = Log(saved.lines)
        if saved is not loaded:
            self._journal.start_afresh()
            return History(rules, saved.state, log)
        contents = self._journal.contents
        timeline, undone = stored_timeline(contents, self._find_game(saved.state.game).campaign_type)
        log.lines += undone
        return History(rules, saved.state, log, timeline, contents.position)

    def record(self, history: AnyHistory) -> bool:
        """Journal the latest steps. False if only a checkpoint can keep them."""
        return self._journal.record(history) and not self._file.disturbed  # steps are no use without their start

    def checkpoint(self, history: AnyHistory) -> None:
        with self._busy:
            with history.lock:
                self._journal.record(history)
                saved, self._position = snapshot(history), history.position
            try:
                self.save(saved)
            finally:
                self._position = None

    def fill_log_gaps(self, history: AnyHistory) -> None:
        with self._busy, history.lock:
            self._parts.fill_gaps(history.log.lines)

    def give_up_log_gaps(self) -> None:
        with self._busy:
            self._parts.give_up()

    def decode(self, database: Database, *, salvaging: bool = True) -> Saved:
        state = self._state(database)
        lines = without_files(log_runs(database), database.name)
        game = self._find_game(state.game)
        sound, notes = mended(game, state, database, salvaging=salvaging)
        return Saved(sound, (lines if salvaging else proofread(game, state, lines, database)) + notes)

    def describe(self, contents: Saved) -> str:
        last = f"\nLast in the log: {contents.lines[-1].text}" if contents.lines else ""
        return f"{contents.state.name}: {summary(contents.state)}{last}"

    def in_brief(self, contents: Saved) -> str:
        number = contents.state.scene.order.round
        last = f"last “{shorten(contents.lines[-1].text, 70, placeholder='…')}”" if contents.lines else "an empty log"
        return f"{f'round {number}' if number else 'no fight'}, {last}"

    def _twin(self) -> "CampaignStore":
        return CampaignStore(self.folder, self._find_game, self.pictures)

    def _bring_up_to_date(self, contents: Saved) -> None:
        if self._live_was_mended:
            keep_unmended(self._file.path, self.damaged_folder)
        if self._outdated:
            super()._bring_up_to_date(contents)
        elif self._live_was_mended:
            with suppress(OSError):  # then the next save writes it
                self._write_live(contents)

    def _decode_live(self, database: Database) -> Saved:
        self._journal.read()
        contents = self._journal.contents
        state, lines = self._state(database), self._parts.read(log_runs(database))
        start = contents.position_of(self._file.checksum) if database.header.format == formats.FORMAT else None
        fits = start is not None
        self._stray = contents if contents.steps and contents.position_of(self._file.checksum) is None else None
        if start is not None:
            layout = self._find_game(state.game).campaign_type
            state, lines, fits = replay(contents, start, state, lines, layout, lambda each: whole(each, database.name))
        self.behind = start not in (None, contents.position)
        self.steps_lost = contents.ends_garbled or (not fits and (self.behind or contents.is_ahead))
        state, notes = mended(self._find_game(state.game), state, database, salvaging=True)
        self._live_was_mended = bool(notes)
        if notes or not fits:
            self._journal.start_afresh(keep_file=self.steps_lost or self.behind or bool(self._stray))
        self._loaded = Saved(state, lines + notes)
        return self._loaded

    def _state(self, database: Database) -> AnyCampaign:
        document = state_document(database)
        game = self._find_game(database.header.game)
        try:
            state = typed_state(database, document, game.campaign_type)
        except Damaged as error:
            if not isinstance(invalid := error.__cause__, msgspec.ValidationError):
                raise
            raise damage(database.name, wrong_type(invalid, document, game.campaign_type), document) from invalid
        if state.game != game.id:
            raise Damaged(f"{database.name} is damaged: it names two games.")
        return state

    def _write_whole(self, storage: AtomicStorage, contents: Saved, carried: Documents) -> None:
        self._write(storage, contents.state, (), contents.lines, carried)

    def _pictures_in(self, contents: Saved) -> set[str]:
        return pictures_in(contents.state)

    def _write_live(self, contents: Saved) -> None:
        position, journal = self._position, self._journal
        self._file.before_write = lambda checksum: None if position is None else journal.announce(checksum, position)
        self._write(self._file, contents.state, *self._parts.write(contents.lines), {})
        if position is None:
            journal.remove()
        else:
            journal.confirm(self._file.checksum, position)

    def _write(
        self, storage: AtomicStorage, state: AnyCampaign, parts: Sequence[str], lines: list[LogLine], carried: Documents
    ) -> None:
        # Structs do not check what they are given, so a faulty action could replace a good file with a bad one.
        name = "The last change"
        layout = self._find_game(state.game).campaign_type
        whole(decoded(msgspec.json.encode(replace(state, pages={})), layout, name), name)
        documents = {**carried, **to_documents(state, parts, lines)}
        write_tables(storage, "campaign", state.game, documents, self._pages.tables(state, name))

    def _makes_good(self, backup: Saved) -> bool:
        return not self.on_disk or self._parts.could_fill_from(backup.lines)

    def _loses(self, before: Saved, after: Saved) -> bool:
        old, new = before.state.pages, after.state.pages
        if old is not new and not old.keys() <= new.keys():
            return True
        return not _possessions(before.state) <= _possessions(after.state)


def _possessions(state: AnyCampaign) -> set[str]:
    troops = (troop.id for each in state.prepared for troop in each.troops)
    return {*state.members, *(each.id for each in state.prepared), *troops}
