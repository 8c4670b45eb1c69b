"""The open campaign, and everything that keeps it on disk."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from gorefest_desktop.campaign.history import History
from gorefest_desktop.campaign.log import Log
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import DEFAULT_GAME, find_game
from gorefest_desktop.names import checked_name
from gorefest_desktop.storage.autosave import Autosaver
from gorefest_desktop.storage.backups import Backup
from gorefest_desktop.storage.campaign_index import CampaignIndex, copy_of
from gorefest_desktop.storage.campaign_store import CampaignStore, Saved, snapshot
from gorefest_desktop.storage.database import Database
from gorefest_desktop.storage.files import Damaged, cause
from gorefest_desktop.storage.mending import fresh_mends, mends_in_brief
from gorefest_desktop.structs import replace
from gorefest_ui.notice import Notice
from gorefest_ui.persistence.lock import Lock
from gorefest_ui.persistence.recovery import damage_notice

if TYPE_CHECKING:
    from gorefest_ui.persistence.library_keeper import LibraryKeeper


class _Open(NamedTuple):
    store: CampaignStore
    lock: Lock


def _gravity(notice: Notice) -> int:
    return ("info", "warning", "error").index(notice.level)


class OpenCampaign(QObject):
    opened = Signal()  # `history` is now a different campaign
    status_changed = Signal()  # `status` or `trouble`
    export_wanted = Signal()  # the GM asks, from the banner, for a copy of what cannot be saved
    _saves_tried = Signal()

    history: History[Any, Any, Any]

    def __init__(self, data_dir: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.data_dir = data_dir
        self.index = CampaignIndex(data_dir, find_game)
        self.status = "Saved"
        self.trouble: Notice | None = None
        self._open: _Open | None = None
        self._libraries: dict[str, LibraryKeeper] = {}
        self._notices: dict[str, Notice] = {}  # by subject
        self._second_copy = ""  # its id; the next start should open the original instead
        self._saver = Autosaver(self._report_from_thread)
        self._saves_tried.connect(self._update_status, Qt.ConnectionType.QueuedConnection)

    @property
    def store(self) -> CampaignStore:
        assert self._open is not None
        return self._open.store

    @property
    def campaign_id(self) -> str:
        return self._open.store.folder.name if self._open else ""

    def library(self, game_id: str = "") -> "LibraryKeeper":
        """The open campaign's game's, unless another is named."""
        from gorefest_ui.persistence.library_keeper import LibraryKeeper

        game = find_game(game_id or self.history.state.game)
        if game.id not in self._libraries:
            self._libraries[game.id] = LibraryKeeper(
                self.data_dir, game, self._request, lambda notice: self._tell(game.id, notice), self
            )
        return self._libraries[game.id]

    def other_campaigns(self) -> list[str]:
        """Their ids, the most recently opened first."""
        return [each for each in self.index.ids() if each != self.campaign_id]

    def open_last(self) -> None:
        """Always leaves some campaign open, and `trouble` says if it is not the one expected."""
        ids = self.index.ids()
        if not ids:
            self.create("", DEFAULT_GAME, sample=True)
        elif not self.open(ids[0]):
            self._open_stand_in()

    def create(self, name: str, game_id: str, *, sample: bool = False) -> None:
        """The sample keeps its own name if `name` is empty."""
        game = find_game(game_id)
        state = game.sample_campaign() if sample else game.new_campaign(name)
        if sample and name.strip():
            state = replace(state, name=checked_name(name))
        self._adopt(Saved(state, []))
        self.save_soon()

    def open(self, campaign_id: str) -> bool:
        """Switch campaigns. If that one cannot be read, this one stays open and `trouble` says why."""
        if campaign_id == self.campaign_id:
            return True
        self._require_saved()
        store, lock = self.index.store(campaign_id), Lock(self.data_dir, campaign_id)
        try:
            if not lock.claim():
                self._open_copy(campaign_id, store.peek())
                return True
            saved = store.load()
        except Refusal as refusal:
            lock.release()
            text = f"“{self.index.listing(campaign_id).name}” could not be opened: {refusal}"
            damaged = isinstance(refusal, Damaged)
            self._tell("campaign", self._damage(text, store) if damaged else Notice(text, "error"))
            return False
        self._switch(_Open(store, lock), saved)
        self.index.note_opened(campaign_id)
        if store.log_damaged:
            self._tell("campaign", self._damage("An old part of the log is damaged; all else is whole.", store))
        return True

    def restore(self, backup: Backup, campaign_id: str) -> None:
        """Open a campaign as a backup has it. The open one is backed up first, so a restore can be taken back."""
        self._require_saved()
        if self._open and campaign_id == self.campaign_id:
            target = self._open
            saved = target.store.read_backup(backup)
            self.back_up("restore")
        else:
            target = _Open(self.index.store(campaign_id), Lock(self.data_dir, campaign_id))
            saved = target.store.read_backup(backup)
            target.lock.require("That campaign")
            with suppress(Damaged):
                target.store.back_up(target.store.load(), "restore")
        self._switch(target, saved)
        self.save_soon()

    def back_up(self, reason: str) -> None:
        """`reason` is one of `backups.REASONS`."""
        if self.flush() and not self.store.path.exists():
            return  # a stand-in that nobody has touched
        self.store.back_up(snapshot(self.history), reason)

    def export(self, path: Path) -> None:
        self.store.export(snapshot(self.history), path)

    def import_campaign(self, database: Database) -> None:
        self._require_saved()
        saved = self.index.imported(database)
        self.back_up("import")
        self._adopt(saved)
        self.save_soon()

    def delete(self, campaign_id: str) -> None:
        """Move a campaign among the deleted, from where `recover` brings it back."""
        if campaign_id == self.campaign_id:
            self._require_saved()
            others = self.other_campaigns()
            if not (others and self.open(others[0])):
                self._open_stand_in()
        if campaign_id in self.index.ids():
            lock = Lock(self.data_dir, campaign_id)
            lock.require("That campaign")
            try:
                self.index.delete(campaign_id)
            finally:
                lock.release()
            text = f"“{self.index.listing(campaign_id, deleted=True).name}” is deleted."
            self._tell("deletion", Notice(text, "info", (("Recover it", lambda: self.recover(campaign_id)),)))

    def recover(self, campaign_id: str) -> None:
        """Bring a deleted campaign back, and open it."""
        self._require_saved()
        self.index.recover(campaign_id)
        self._tell("deletion", None)
        self.open(campaign_id)

    def save_soon(self) -> None:
        self._request(self._save)

    def flush(self) -> bool:
        """Write what is waiting, now. False if it could not be."""
        saved = self._saver.flush()
        self._update_status()
        return saved

    def close(self) -> None:
        self.flush()
        self._saver.abandon()
        self._release()
        for library in self._libraries.values():
            library.close()

    def _save(self) -> None:
        """Runs on the saving thread. Campaigns are switched only while it has nothing to do."""
        if self._open:
            self._open.lock.require("The campaign")
            self._open.store.save(snapshot(self.history))
            if self._open.store.folder.name != self._second_copy:
                self.index.note_opened(self.campaign_id)

    def _request(self, save: Callable[[], None]) -> None:
        self._saver.request(save)
        self._update_status()

    def _require_saved(self) -> None:
        if not self.flush():
            raise Refusal(f"“{self.history.state.name}” has changes that could not be saved, so it stays open.")

    def _adopt(self, saved: Saved) -> None:
        """Open a campaign that is not on disk. It gets there with its first save."""
        self._require_saved()
        self._switch(_Open(self.index.store(saved.state.id), Lock(self.data_dir, saved.state.id)), saved)

    def _open_stand_in(self) -> None:
        notice = self._notices.get("campaign")
        self._adopt(Saved(find_game(DEFAULT_GAME).new_campaign("New campaign"), []))
        self._tell("campaign", notice)

    def _open_copy(self, campaign_id: str, saved: Saved) -> None:
        copy = copy_of(saved, "second copy")
        self._second_copy = copy.state.id
        self._adopt(copy)
        text = (
            f"“{saved.state.name}” is open in another copy of the app. "
            f"Anything you change here is saved apart from it, as “{copy.state.name}”."
        )
        self._tell("campaign", Notice(text, "warning", (("Open the original", lambda: self.open(campaign_id)),)))

    def _switch(self, target: _Open, saved: Saved) -> None:
        if target is not self._open:
            self._release()
        self._open = target
        self.history = History(find_game(saved.state.game), saved.state, Log(saved.lines))
        mends = fresh_mends(saved.lines)
        self._tell("campaign", Notice(mends_in_brief(mends), "warning") if mends else None)
        self.opened.emit()

    def _release(self) -> None:
        if self._open:
            self._open.store.close()
            self._open.lock.release()

    def _damage(self, text: str, store: CampaignStore) -> Notice:
        return damage_notice(text, store, lambda backup: self.restore(backup, store.folder.name))

    def _tell(self, subject: str, notice: Notice | None) -> None:
        if notice:
            dismiss = ("Dismiss", lambda: self._tell(subject, None))
            choices = tuple(choice for choice in notice.choices if choice[0] != "Dismiss")
            self._notices[subject] = notice._replace(choices=(*choices, dismiss))
        else:
            self._notices.pop(subject, None)
        self._update_status()

    def _report_from_thread(self) -> None:
        with suppress(RuntimeError):  # Qt has deleted this object while the app exits
            self._saves_tried.emit()

    def _update_status(self) -> None:
        error = self._saver.error
        status = "Not saved" if error else "Saving…" if self._saver.busy else "Saved"
        trouble = self._failure_notice(error) if error else max(self._notices.values(), key=_gravity, default=None)
        if (status, trouble) != (self.status, self.trouble):
            self.status, self.trouble = status, trouble
            self.status_changed.emit()

    def _failure_notice(self, error: Exception) -> Notice:
        if isinstance(error, Damaged):
            return Notice(f"{error} Undo it, and saving resumes.", "error")
        text = f"Changes are not being saved: {cause(error)}. Play on; saving resumes by itself when it can."
        return Notice(text, "error", (("Try now", self.flush), ("Export a copy…", self._ask_for_export)))

    def _ask_for_export(self) -> None:
        self.export_wanted.emit()
