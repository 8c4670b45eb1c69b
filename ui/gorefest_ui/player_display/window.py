"""The players' window. It outlives the desk, which is replaced with every campaign."""

import time

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QScreen

from gorefest_desktop.campaign.montage import time_left_text
from gorefest_desktop.campaign.sessions.running import just_ended
from gorefest_desktop.games.public.closing import Closing, closing
from gorefest_desktop.games.public.moments import Moment, Reel
from gorefest_desktop.games.public.view import PublicView, public_view
from gorefest_desktop.structs import Latest
from gorefest_ui.desk.desk import Stage
from gorefest_ui.desk.side_window import SideWindow
from gorefest_ui.player_display.board import Board
from gorefest_ui.player_display.closing_card import ClosingCard
from gorefest_ui.player_display.freeze_frame import FreezeFrame
from gorefest_ui.player_display.handout import HandoutSheet
from gorefest_ui.player_display.poster import Poster, Showing

_FIRST_SIZE = (800, 450)
_SETTLE_MS = 20  # the GM's own window is repainted first, and a burst of keys costs one frame here
_OPENING_SECONDS = 2  # a desktop may hand a new window the keyboard this late, though it was asked not to
_OWN_COMMANDS = ("player-display", "player-display-full-screen")
_TICK_MS = 250  # while a montage’s clock runs


class PlayerDisplay(SideWindow):
    _opening_until = 0.0

    def __init__(self, stage: Stage, name: str) -> None:
        super().__init__(stage, name)
        self.view = PublicView()
        self.moment: Moment | None = None
        self._layers: list[Showing] = []
        self._closing: Latest[Closing] = Latest()
        self.setWindowTitle("Player display")
        self.setMinimumSize(320, 180)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._refresh)
        self._moving_on = QTimer(self, singleShot=True, interval=0)
        self._moving_on.timeout.connect(self._follow_desk)
        self.moment_ends = QTimer(self, singleShot=True)
        self.moment_ends.timeout.connect(self._next_moment)
        self._ticking = QTimer(self, singleShot=True, interval=_TICK_MS)
        self._ticking.timeout.connect(self._refresh)
        self._screen_in_use: QScreen | None = None
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self._screen_lost)
        self._follow_desk()

    def present(self, *, full_screen: bool = False) -> None:
        """On a screen other than the GM's if there is one, else in a window."""
        others = [screen for screen in QGuiApplication.screens() if screen is not self.stage.window().screen()]
        self.place(*_FIRST_SIZE)
        if others:
            remembered = QGuiApplication.screenAt(self.geometry().center())
            self._screen_in_use = remembered if remembered and remembered in others else others[0]
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.setScreen(self._screen_in_use)
            self.move(self._screen_in_use.availableGeometry().topLeft())
        if others or full_screen:
            self.showFullScreen()
        else:
            self.showNormal()
        if not full_screen or others:
            self._opening_until = time.monotonic() + _OPENING_SECONDS
            self._give_back_the_keys()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and not event.spontaneous():
            self._opening_until = 0.0  # the GM wants it in front
        opening = time.monotonic() < self._opening_until
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and opening:
            self._opening_until = 0.0
            QTimer.singleShot(0, self, self._give_back_the_keys)

    def _give_back_the_keys(self) -> None:
        self.stage.window().raise_()
        self.stage.window().activateWindow()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            poster = Poster(painter, self.size())
            covered = max((depth for depth, layer in enumerate(self._layers) if layer.fills_screen), default=0)
            for layer in self._layers[covered:]:
                layer.draw(poster)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.stage.commands.run("player-display-full-screen")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.stage.commands.run("player-display-full-screen")

    def _screen_lost(self, screen: QScreen) -> None:
        """An unplugged TV must not leave the display covering the GM's own screen."""
        if self.isFullScreen() and (screen is self._screen_in_use or len(QGuiApplication.screens()) == 1):
            self.close()

    def _follow_desk(self) -> None:
        desk = self.stage.desk
        self.addActions([self.stage.commands.actions[each] for each in _OWN_COMMANDS])
        desk.changed.connect(self._settling.start)
        desk.destroyed.connect(self._desk_gone)
        self._reel = Reel(desk.game, desk.history)
        self._refresh()

    def _desk_gone(self) -> None:
        if self.isVisible():
            self._moving_on.start()

    def _next_moment(self) -> None:
        self._reel.advance()
        self.moment = None
        self._refresh()

    def _refresh(self) -> None:
        desk = self.stage.desk
        self._reel.catch_up()
        self.view, moment = public_view(desk.game, desk.state), self._reel.current()
        if moment is None:
            self.moment_ends.stop()
        elif moment != self.moment or not self.moment_ends.isActive():
            self.moment_ends.start(FreezeFrame(moment).milliseconds)
        self.moment = moment
        if self.view.montage:
            self._ticking.start()
        if (layers := self._showing()) != self._layers:
            self._layers = layers
            self.setAccessibleDescription(". ".join(filter(None, (layer.spoken for layer in reversed(layers)))))
            self.update()

    def _closing_card(self) -> ClosingCard | None:
        game, state, log = self.stage.desk.game, self.stage.desk.state, self.stage.desk.history.log.lines
        if not just_ended(state, log):
            return None
        read = (state.sessions, state.members, state.combatants)
        return ClosingCard(self._closing.of(read, lambda: closing(game, state, log)))

    def _showing(self) -> list[Showing]:
        """From the back to the front."""
        montage = self.view.montage
        layers: list[Showing] = [Board(self.view, time_left_text(montage, time.time()) if montage else "")]
        if card := self._closing_card():
            layers.append(card)
        if self.view.handout:
            layers.append(HandoutSheet(self.view.handout))
        if self.moment:
            layers.append(FreezeFrame(self.moment))
        return layers
