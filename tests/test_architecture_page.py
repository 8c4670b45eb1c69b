import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
HOMES = (".", "gorefest_desktop", "gorefest_desktop/games/gorefest", "ui/gorefest_ui")


def test_every_file_and_folder_that_the_page_names_exists():
    named = set(re.findall(r"`([\w/]+(?:\.py|\.toml|/))`", (ROOT / "docs" / "architecture.md").read_text("utf-8")))
    assert len(named) > 50
    assert [name for name in named if not any((ROOT / home / name).exists() for home in HOMES)] == []
