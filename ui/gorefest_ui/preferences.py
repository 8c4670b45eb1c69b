"""Settings that belong to this computer rather than to a campaign."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from gorefest_ui.theme import DEFAULT_TEXT_SIZE, SYSTEM_THEME, TEXT_SIZES, THEMES


class Preferences:
    """Anything unreadable falls back to its default."""

    def __init__(self, data_dir: Path) -> None:
        self._settings = QSettings(str(data_dir / "settings.ini"), QSettings.Format.IniFormat)

    def text(self, key: str, default: str = "") -> str:
        value = self._settings.value(key, default)
        return str(value) if isinstance(value, str | int) else default

    def blob(self, key: str) -> QByteArray:
        value = self._settings.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def store(self, key: str, value: str | int | QByteArray) -> None:
        if self._settings.value(key) != value:
            self._settings.setValue(key, value)

    def place_in(self, campaign_id: str, key: str) -> str:
        """An id that means something only in the campaign where it was kept."""
        campaign, _, thing_id = self.text(key).partition(" ")
        return thing_id if campaign == campaign_id else ""

    def keep_place(self, campaign_id: str, key: str, thing_id: str) -> None:
        self.store(key, f"{campaign_id} {thing_id}")

    def sync(self) -> None:
        self._settings.sync()

    def chosen_keys(self, game_id: str) -> dict[str, str]:
        """By command id. An empty one means no key."""
        self._settings.beginGroup(f"keys/{game_id}")
        chosen = {command: self.text(command) for command in self._settings.childKeys()}
        self._settings.endGroup()
        return chosen

    def choose_keys(self, game_id: str, chosen: Mapping[str, str]) -> None:
        self._settings.remove(f"keys/{game_id}")
        for command, key in chosen.items():
            self.store(f"keys/{game_id}/{command}", key)
        self.sync()

    @property
    def stay_awake(self) -> bool:
        return self.text("stay_awake") != "0"

    @property
    def theme(self) -> str:
        theme = self.text("theme")
        return theme if theme in (*THEMES, SYSTEM_THEME) else THEMES[0]

    @property
    def text_size(self) -> int:
        return next((size for size in TEXT_SIZES if str(size) == self.text("text_size")), DEFAULT_TEXT_SIZE)
