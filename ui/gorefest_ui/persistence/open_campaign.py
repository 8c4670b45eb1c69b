"""The open campaign, and everything that keeps it on disk."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import DEFAULT_GAME, find_game
from gorefest_desktop.names import checked_name
from gorefest_desktop.storage.autosave import Autosaver
from gorefest_desktop.storage.campaign_index import CampaignIndex, copy_of
from gorefest_desktop.storage.campaign_store import CampaignStore, Saved, snapshot
from gorefest_desktop.storage.disk.backups import Backup
from gorefest_desktop.storage.disk.files import Damaged, cause
from gorefest_desktop.storage.format.database import Database
from gorefest_desktop.storage.mending import notes_in_brief
from gorefest_desktop.storage.pictures import carried_by
from gorefest_desktop.storage.store import Store
from gorefest_desktop.structs import replace
from gorefest_ui.notice import Notice
from gorefest_ui.persistence.lock import Lock
from gorefest_ui.persistence.recovery import conflict_notice, damage_notice, vanished_notice

if TYPE_CHECKING:
    from gorefest_desktop.storage.library import Library
    from gorefest_ui.persistence.library_keeper import LibraryKeeper

_WATCH_MILLISECONDS = 1000  # between looks at what other programs have done to the files


class _Open(NamedTuple):
    store: CampaignStore
    lock: Lock


def _gravity(notice: Notice) -> int:
    return ("info", "warning", "error").index(notice.level)


class OpenCampaign(QObject):
    opened = Signal()  # `history` is now a different campaign
    status_changed = Signal()  # `status` or `trouble`
    export_wanted = Signal()  # the GM asks, from the banner, for a copy of what cannot be saved
    library_changed = Signal()
    _saves_tried = Signal()

    history: History[Any, Any, Any]

    def __init__(self, data_dir: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.data_dir = data_dir
        self.index = CampaignIndex(data_dir, find_game)
        self.status = "Saved"
        self.trouble: Notice | None = None
        self._open: _Open | None = None
        self._closed = True
        self._libraries: dict[str, LibraryKeeper] = {}
        self._notices: dict[str, Notice] = {}  # by subject
        self._second_copy = ""  # its id; the next start should open the original instead
        self._saver = Autosaver(self._report_from_thread)
        self._saves_tried.connect(self._update_status, Qt.ConnectionType.QueuedConnection)
        self._watch = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch.timeout.connect(self._look_at_disk)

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
                self.data_dir, game, self._save_now, lambda notice: self._tell(game.id, notice), self
            )
            self._libraries[game.id].changed.connect(self.library_changed)
        return self._libraries[game.id]

    @property
    def library_in_use(self) -> "Library | None":
        """The open campaign's game's, if it has been read."""
        keeper = self._libraries.get(self.history.state.game)
        return keeper.if_loaded if keeper else None

    def other_campaigns(self) -> list[str]:
        """Their ids, the most recently opened first. None, in a data folder that cannot be entered."""
        with suppress(Refusal):
            return [each for each in self.index.ids() if each != self.campaign_id]
        return []

    def open_last(self) -> None:
        """Always leaves some campaign open, and `trouble` says if it is not the one expected."""
        try:
            ids = self.index.ids()
        except Refusal as refusal:
            self._notices["campaign"] = Notice(f"{refusal} Nothing can be saved until it can.", "error")
            self._open_stand_in()
            return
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
        self._adopt(Saved(state, []), save=True)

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
            saved = store.open()
        except Refusal as refusal:
            lock.release()
            text = f"“{self.index.listing(campaign_id).name}” could not be opened: {refusal}"
            damaged = isinstance(refusal, Damaged)
            self._tell("campaign", self._damage(text, store) if damaged else Notice(text, "error"))
            return False
        self._switch(_Open(store, lock), saved)
        self.index.note_opened(campaign_id)
        self._report_on_opening()
        return True

    def restore(self, backup: Backup, campaign_id: str) -> None:
        """Open a campaign as a backup has it. The open one is backed up first, so a restore can be taken back.

        In the place of a damaged file, the backup is brought forward by the journal.
        """
        self._require_saved()
        with suppress(Refusal):  # a lost picture is marked where it is used
            self.index.store(campaign_id).restore_pictures(backup)
        if self._open and campaign_id == self.campaign_id:
            target = self._open
            saved = target.store.read_backup(backup)
            self.back_up("restore")
            self._switch(target, saved, save=True)
            return
        store, lock = target = _Open(self.index.store(campaign_id), Lock(self.data_dir, campaign_id))
        saved = as_backed_up = store.read_backup(backup)
        lock.require("That campaign")
        try:
            try:
                store.back_up(store.open(), "restore")
            except Damaged:
                saved = store.brought_forward(saved)
        except Refusal:
            lock.release()
            raise
        self._switch(target, saved, save=True)
        if store.steps_lost:
            text = "Play since that backup may be missing. Its journal is set aside in the data folder."
            self._tell("campaign", Notice(text))
        elif saved != as_backed_up:
            self._tell("campaign", Notice("Restored, with all the play since that backup, from the journal.", "info"))

    def back_up(self, reason: str) -> None:
        """`reason` is one of `backups.REASONS`."""
        if self.flush() and not self.store.on_disk:
            return  # a stand-in that nobody has touched
        self.store.back_up(snapshot(self.history), reason)

    def export(self, path: Path) -> None:
        self.store.export(snapshot(self.history), path)

    def import_campaign(self, database: Database) -> None:
        self._require_saved()
        saved = self.index.imported(database)
        self.index.pictures.add_all(carried_by(database))
        self.back_up("import")
        self._adopt(saved, save=True)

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
        """Call it after any number of steps, and before they are drawn. On return they would outlive a kill."""
        if self.store.record(self.history):
            self._saver.request(self._save)
            self._update_status()
        else:
            self._save_now(self._save)

    def flush(self) -> bool:
        """Write what is waiting, now. False if it could not be."""
        self._saver.flush()
        self._look_at_disk()
        saved = self._saver.flush()
        self._update_status()
        return saved

    def close(self) -> None:
        self.flush()
        self._closed = True
        self._watch.stop()
        self._saver.abandon()
        self._release()
        for library in self._libraries.values():
            library.close()

    def _save(self) -> None:
        """Runs on the saving thread. Campaigns are switched only while it has nothing to do."""
        if self._open:
            store, lock = self._open
            lock.require("The campaign")
            store.save_or_step_aside(lambda: store.checkpoint(self.history))
            lock.claim()  # its folder may be new
            if store.folder.name != self._second_copy:
                self.index.note_opened(self.campaign_id)

    def _save_now(self, save: Callable[[], None]) -> None:
        self._saver.request(save)
        if not self._saver.error:  # a failing disk must not hold up every key
            self._saver.flush()
        self._update_status()

    def _look_at_disk(self) -> None:
        """A save puts back a file that has gone, and finds one that has been changed."""
        if self._saver.busy or self._closed:
            return
        if self.store.on_disk and self.store.disturbed:
            self._save_now(self._save)
        for library in self._libraries.values():
            library.look_at_disk()
        if self.store.log_damaged:
            self.store.fill_log_gaps(self.history)
            if not self.store.log_damaged:
                self._tell("log", None)
        if self.status == "Conflict":
            self._update_status()  # the other version may have changed again

    def _report_on_opening(self) -> None:
        store = self.store
        if store.upgraded:
            text = "This campaign is upgraded from version 1.0, and undo starts afresh. A backup holds it as it was."
            self._tell("upgrade", Notice(text, "info"))
        if store.log_damaged:
            text = "An old part of the log is damaged or has not arrived yet; all else is whole."
            notice = self._damage(text, store)
            self._tell("log", notice._replace(choices=(*notice.choices, ("Do without it", self._give_up_log))))
        if store.steps_lost:
            text = (
                "The last steps before the app stopped may be missing: their journal is damaged, or the "
                "campaign’s file has been changed since. The journal is set aside in the data folder."
            )
            self._tell("campaign", Notice(text))
        if store.behind or store.steps_lost:
            self.save_soon()

    def _give_up_log(self) -> None:
        self.store.give_up_log_gaps()
        self._tell("log", None)
        self.save_soon()

    def _keep_ours(self) -> None:
        self._require_saved()
        self.store.keep_ours()
        self._update_status()

    def _take_theirs(self) -> None:
        assert self._open is not None
        self._require_saved()
        self._switch(self._open, self.store.take_theirs(snapshot(self.history)))
        self._report_on_opening()

    def _require_saved(self) -> None:
        if not self.flush():
            raise Refusal(f"“{self.history.state.name}” has changes that could not be saved, so it stays open.")

    def _adopt(self, saved: Saved, *, save: bool = False) -> None:
        """Open a campaign that is not on disk. It gets there now, or else with its first change."""
        self._require_saved()
        self._switch(_Open(self.index.store(saved.state.id), Lock(self.data_dir, saved.state.id)), saved, save=save)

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

    def _switch(self, target: _Open, saved: Saved, *, save: bool = False) -> None:
        if target is not self._open:
            self._release()
        self._open = target
        self.history = target.store.history(find_game(saved.state.game), saved)
        self._closed = False
        if QCoreApplication.instance():  # a timer needs one
            self._watch.start()
        if save:
            self.save_soon()
        self._notices.pop("log", None)
        self._notices.pop("upgrade", None)
        notes = notes_in_brief(saved.lines)
        self._tell("campaign", Notice(notes, "warning") if notes else None)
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
        stores: list[Store[Any]] = [self.store] if self._open else []
        stores += [each.store for each in self._libraries.values()]
        if not error and sum(store.had_vanished() for store in stores):
            self._tell("folder", vanished_notice(self.data_dir))
        trouble: Notice | None
        if error:
            status, trouble = "Not saved", self._failure_notice(error)
        elif conflict := self._conflict():
            status, trouble = "Conflict", conflict
        else:
            status = "Saving…" if self._saver.busy else "Saved" if self._open and self.store.on_disk else ""
            trouble = max(self._notices.values(), key=_gravity, default=None)
        if (status, trouble) != (self.status, self.trouble):
            self.status, self.trouble = status, trouble
            self.status_changed.emit()

    def _conflict(self) -> Notice | None:
        """Unlike other notices it cannot be dismissed, and comes back at each start until it is answered."""
        if self._open and self.store.in_conflict:
            length = self.history.log.length
            ours = Saved(self.history.state, self.history.log.lines[max(0, length - 1) : length])
            return conflict_notice("This campaign’s file", self.store, ours, self._keep_ours, self._take_theirs)
        return next(filter(None, (each.conflict() for each in self._libraries.values())), None)

    def _failure_notice(self, error: Exception) -> Notice:
        if isinstance(error, Damaged):
            return Notice(f"{error} Undo it, and saving resumes.", "error")
        text = f"Changes are not being saved to {self.data_dir}: {cause(error)}. Play on; saving resumes when it can."
        return Notice(text, "error", (("Try now", self.flush), ("Export a copy…", self._ask_for_export)))

    def _ask_for_export(self) -> None:
        self.export_wanted.emit()
