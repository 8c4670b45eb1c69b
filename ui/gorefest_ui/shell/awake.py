"""Keeps the computer and its screens awake during play."""

import threading

from PySide6.QtCore import QObject, QTimer

from gorefest_ui.desk.desk import Stage
from gorefest_ui.player_display.commands import open_display

_LOOK_MILLISECONDS = 2000
LOOKS_AT_AN_IDLE_FIGHT = 3_600_000 // _LOOK_MILLISECONDS  # an hour: by then it has been left for the night


class Vigil(QObject):
    """Call `rest` before the process ends."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.window())
        self._stage = stage
        self._release: threading.Event | None = None
        self._state: object = None
        self._idle_looks = 0
        self._timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    def look(self) -> None:
        desk = self._stage.desk
        self._idle_looks = self._idle_looks + 1 if desk.state is self._state else 0
        self._state = desk.state
        fighting = desk.state.scene.order.round and self._idle_looks < LOOKS_AT_AN_IDLE_FIGHT
        if not (self._stage.preferences.stay_awake and (fighting or open_display(desk))):
            self._let_go()
        elif self._release is None:
            self._release = threading.Event()
            threading.Thread(target=self._hold, args=(self._release,), name="awake").start()

    def rest(self) -> None:
        self._timer.stop()
        self._let_go()

    def _let_go(self) -> None:
        if self._release:
            self._release.set()
            self._release = None

    def _hold(self, release: threading.Event) -> None:
        """On a thread, since the system may be slow to answer."""
        from wakepy import keep

        with keep.presenting(on_fail="pass") as mode:
            self._stage.awake_refused = not mode.active
            release.wait()
