"""Where data and settings live, and what an export is called."""

import os
from pathlib import Path

EXPORT_SUFFIX = ".gorefest"
EXPORT_FILES = f"Campaigns and libraries (*{EXPORT_SUFFIX})"


def default_data_dir() -> Path:
    if chosen := os.environ.get("GOREFEST_DATA_DIR"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("gorefest", appauthor=False)
