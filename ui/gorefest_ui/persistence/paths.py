"""Where data and settings live, and what an export is called."""

import os
from pathlib import Path

EXPORT_SUFFIX = ".gorefest"
EXPORT_FILES = f"Campaigns and libraries (*{EXPORT_SUFFIX})"


def is_export_name(name: str) -> bool:
    """A backup can be imported like an export."""
    return name.lower().endswith((EXPORT_SUFFIX, ".json.gz"))


def default_data_dir() -> Path:
    if chosen := os.environ.get("GOREFEST_DATA_DIR"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("gorefest", appauthor=False)
