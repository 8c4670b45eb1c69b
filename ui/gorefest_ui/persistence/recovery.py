"""What the GM is told and offered when a file is damaged."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from PySide6.QtCore import QDateTime, QLocale

from gorefest_desktop.storage.backups import Backup
from gorefest_desktop.storage.store import Store
from gorefest_ui.notice import Notice


def time_text(time: datetime) -> str:
    local = QDateTime.fromSecsSinceEpoch(int(time.timestamp()))
    return f"{QLocale().toString(local, 'd MMM yyyy')}, {local.toString('HH:mm:ss')}"


def damage_notice(text: str, store: Store[Any], restore: Callable[[Backup], object]) -> Notice:
    if store.damaged_folder.exists():
        text += " The file is set aside in the data folder."
    backup = store.newest_good_backup()
    if backup is None:
        return Notice(f"{text} There is no backup.", "error")
    return Notice(text, "error", ((f"Restore the backup of {time_text(backup.time)}", lambda: restore(backup)),))
