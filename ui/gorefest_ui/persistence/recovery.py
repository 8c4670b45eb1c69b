"""What the GM is told and offered when a file is damaged, changed or gone."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from PySide6.QtCore import QDateTime, QLocale

from gorefest_desktop.storage.backups import Backup
from gorefest_desktop.storage.files import stamp
from gorefest_desktop.storage.store import Store
from gorefest_ui.notice import Notice


def time_text(time: datetime) -> str:
    local = QDateTime.fromSecsSinceEpoch(int(time.timestamp()))
    return f"{QLocale().toString(local, 'd MMM yyyy')}, {local.toString('HH:mm:ss')}"


def conflict_notice(what: str, store: Store[Any], ours: Callable[[], None], theirs: Callable[[], None]) -> Notice:
    found = stamp(store.path)
    when = f", of {time_text(datetime.fromtimestamp(found.changed_ns / 1e9, UTC))}" if found else ""
    text = (
        f"{what} was changed by another program, such as a sync client. "
        "Choose the version to go on with. The one you leave becomes a backup."
    )
    return Notice(text, "error", (("Keep this version", ours), (f"Use the other{when}", theirs)))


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
