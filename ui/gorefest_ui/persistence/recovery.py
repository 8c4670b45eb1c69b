"""What the GM is told and offered when a file is damaged, changed or gone."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QDateTime, QLocale

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.backups import Backup
from gorefest_desktop.storage.disk.files import stamp
from gorefest_desktop.storage.store import Store
from gorefest_ui.notice import Notice

T = TypeVar("T")


def time_text(time: datetime) -> str:
    local = QDateTime.fromSecsSinceEpoch(int(time.timestamp()))
    return f"{QLocale().toString(local, 'd MMM yyyy')}, {local.toString('HH:mm:ss')}"


def conflict_notice(what: str, store: Store[T], ours: T, keep: Callable[[], None], take: Callable[[], None]) -> Notice:
    found, theirs = stamp(store.path), store.theirs_in_brief()
    changed = f"{what} was changed by another program, such as a sync client."
    if isinstance(theirs, Refusal):
        text = f"{changed} That version cannot be read: {theirs} Keeping this one sets it aside."
        return Notice(text, "error", (("Keep this version", keep),))
    when = f", of {time_text(datetime.fromtimestamp(found.changed_ns / 1e9, UTC))}" if found else ""
    text = f"{changed} The version you leave becomes a backup.\nThis one: {store.in_brief(ours)}.\nThe other: {theirs}."
    return Notice(text, "error", (("Keep this version", keep), (f"Use the other{when}", take)))


def vanished_notice(data_dir: Path) -> Notice:
    return Notice(
        f"Files went missing from {data_dir}. What was open has been written there again, "
        "but check on your other campaigns, the library and the backups."
    )


def damage_notice(text: str, store: Store[Any], restore: Callable[[Backup], object]) -> Notice:
    if stamp(store.damaged_folder) and not stamp(store.path):
        text += " The file is set aside in the data folder."
    backup = store.newest_good_backup()
    if backup is None:
        return Notice(f"{text} There is no backup.", "error")
    return Notice(text, "error", ((f"Restore the backup of {time_text(backup.time)}", lambda: restore(backup)),))
