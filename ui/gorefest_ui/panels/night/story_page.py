"""The base of the pages that read a whole game session's log."""

from typing import Any

from PySide6.QtCore import QTimer

from gorefest_desktop.campaign.session_state import Recap
from gorefest_desktop.campaign.sessions.chronicle import Chronicle, chronicle
from gorefest_desktop.campaign.sessions.running import recap_now
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel

_LULL_MS = 150


class StoryPage(Panel[Any, Any, Any]):
    """The log of a long night is too much to read on each key press, so that waits for a lull."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._read: object = None  # the state that was last told
        self._lull = QTimer(self, singleShot=True, interval=_LULL_MS)
        self._lull.timeout.connect(self._lulled)

    def recap(self) -> Recap:
        return recap_now(self.desk.game, self.desk.state)

    def story(self, recap: Recap) -> Chronicle:
        return chronicle(self.desk.game, self.desk.state, self.desk.history.log.lines, recap)

    def tell(self, recap: Recap, story: Chronicle) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if self._read is None:
            self.catch_up()
        elif self._read is not self.desk.state:
            self._lull.start()

    def catch_up(self) -> None:
        self._lull.stop()
        self._read, recap = self.desk.state, self.recap()
        self.tell(recap, self.story(recap))

    def _lulled(self) -> None:
        if self.desk.stage.in_view("night"):  # or the reading would hold up a key of the fight, for nobody to see
            self.catch_up()
