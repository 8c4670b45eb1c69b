"""A folder of backups, named by time, reason and number, and thinned by age."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from gorefest_desktop.storage.disk.files import TIME_STAMP

REASONS = {
    "routine": "Routine",
    "request": "Made on request",
    "closing": "On closing",
    "deletion": "Before a deletion or edit",
    "import": "Before an import",
    "restore": "Before a restore",
    "migration": "Before a format upgrade",
    "damage": "The last before damage",
    "outside": "Another program’s version",
    "conflict": "Before taking another program’s version",
}
ALWAYS_KEPT = 20

_SUFFIX = ".json.gz"
_KEPT_FOR = {
    "deletion": timedelta(days=1),
    "request": timedelta(days=30),
    "import": timedelta(days=30),
    "restore": timedelta(days=30),
    "migration": timedelta.max,
    "damage": timedelta.max,
    "outside": timedelta.max,
    "conflict": timedelta.max,
}
# Up to each age, one backup is kept for each period, which the pattern names.
_PERIODS = ((timedelta(days=1), "%Y%m%d%H"), (timedelta(days=30), "%Y%m%d"), (timedelta.max, "%Y%m"))


class Backup(NamedTuple):
    time: datetime
    reason: str
    path: Path
    number: int = 0  # in the order they were made, which a wrong clock cannot upset; format 1 gave none


def backup_path(folder: Path, time: datetime, reason: str, number: int) -> Path:
    return folder / f"{time:{TIME_STAMP}}-{reason}-{number}{_SUFFIX}"


def list_backups(folder: Path) -> list[Backup]:
    """Newest first. Of those without a number, any dated in the future come last."""
    found = []
    with suppress(OSError):
        for path in folder.glob(f"*{_SUFFIX}"):
            with suppress(ValueError):
                stamp, reason, number = [*path.name.removesuffix(_SUFFIX).split("-"), "0"][:3]
                if reason in REASONS:
                    found.append(Backup(datetime.fromisoformat(stamp).replace(tzinfo=UTC), reason, path, int(number)))
    now = datetime.now(UTC)
    return sorted(found, key=lambda each: (each.number, each.time <= now, each.time), reverse=True)


def surplus(backups: Sequence[Backup], now: datetime) -> list[Backup]:
    """Which of `backups`, newest first, thinning removes."""
    periods = set()
    extra = []
    for backup in backups[ALWAYS_KEPT:]:
        age = now - backup.time
        if age < _KEPT_FOR.get(backup.reason, timedelta.min):
            continue
        period = next(f"{backup.time:{pattern}}" for limit, pattern in _PERIODS if age < limit)
        if period in periods:
            extra.append(backup)
        periods.add(period)
    return extra
