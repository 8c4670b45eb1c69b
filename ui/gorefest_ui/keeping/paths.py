"""Where data and settings live."""

import os
from pathlib import Path


def default_data_dir() -> Path:
    if chosen := os.environ.get("GOREFEST_DATA_DIR"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("gorefest", appauthor=False)
