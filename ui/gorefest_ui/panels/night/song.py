"""How long the GM's montages last, which is remembered between them."""

from gorefest_desktop.campaign.montage import USUAL_SECONDS
from gorefest_ui.desk.desk import AnyDesk

LENGTHS = (60, 90, 120, 150, 180, 210, 240, 300, 420)
_KEY = "song_seconds"


def song_seconds(desk: AnyDesk) -> int:
    stored = desk.stage.preferences.text(_KEY)
    return next((each for each in LENGTHS if str(each) == stored), USUAL_SECONDS)


def store_song_seconds(desk: AnyDesk, seconds: int) -> None:
    desk.stage.preferences.store(_KEY, str(seconds))
