"""A montage: whose image it is, how much of the song is left, and the rewards."""

import math
import time
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign import montage
from gorefest_desktop.games.content import Meter
from gorefest_desktop.wording import counted, listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.night.song import LENGTHS, song_seconds, store_song_seconds
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import draw_bar
from gorefest_ui.widgets.drawn.portrait import Portrait
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import boxed, card, column, isolated, label, row, scrolling, sized
from gorefest_ui.widgets.offers import Offer, OfferStrip

_TICK_MS = 250
_ABOUT = "Put on a song and go round the table. Each player calls out one quick, wordless image of their character."


class _TimeBar(QWidget):
    left = Meter("", 0, 1)

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            draw_bar(painter, self.rect(), self.left, colours().now, colours().border)


class MontagePage(Panel[Any, Any, Any]):
    """With the keyboard here, Enter moves on, Backspace passes and a digit picks a reward."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.face, self.bar = Portrait(3.2), sized(_TimeBar(), lines=0.4)
        self.title, self.name = label(role="caption", yielding=True), label(role="now", yielding=True)
        self.after, self.clock = label(role="muted", yielding=True), label(role="figure")
        who = column(self.title, self.name, self.after, gap=0)
        self.rewards, self.moves, self.starts = OfferStrip(), OfferStrip(), OfferStrip()
        stage = card(column(row(self.face, who, self.clock, gap=10, grow=who), self.bar))
        self._running = boxed(column(stage, self.rewards, self.moves))
        self._about = label(_ABOUT, "muted", wrap=True)
        self.length = Choice([(each, montage.clock_text(each)) for each in LENGTHS], self._set_length)
        self.length.setAccessibleName("Length of the song")
        self.length.set_value(song_seconds(desk))
        length = row(label("Length of the song", "muted"), sized(self.length, letters=7), None)
        column(scrolling(column(self._running, self._about, self.starts, length, None, gap=10)), on=self)
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)

    def refresh(self) -> None:
        desk, running = self.desk, self.desk.state.sessions.montage
        self._running.setVisible(running is not None)
        self._about.setVisible(running is None)
        commands = desk.stage.commands.commands
        kinds = [] if running else [each for each in ("montage", "training") if each in commands]
        self.starts.show_offers([Offer(commands[each].title, partial(desk.run, each)) for each in kinds])
        if running is None:
            self._ticker.stop()
            return
        people, title = montage.round_the_table(desk.state), montage.montage_title(running.training)
        self.title.setText(f"{title} · {counted(running.images, 'image')}")
        self.name.setText(people[0].name if people else "Nobody is here")
        self.after.setText(f"Then {listed([isolated(each.name) for each in people[1:]])}" if people[1:] else "")
        rewards = desk.ui.night.rewards(desk, people[0]) if people and desk.ui.night.rewards else ()
        if people:
            self.face.show_face(desk.game.likeness(people[0]), "party")
        self.rewards.show_offers(
            [each._replace(tip=f"{each.tip} Key: {n}".strip()) for n, each in enumerate(rewards, 1)]
        )
        self.moves.show_offers(
            [
                Offer("Next player", desk.deferred(montage.next_image), "Key: Enter", primary=True),
                Offer("Pass", desk.deferred(montage.next_image, passing=True), "No image. Key: Backspace"),
                Offer("Restart the timer", self._restart),
                Offer(f"End the {title.lower()}", desk.deferred(montage.end_montage)),
            ]
        )
        self._ticker.start()
        self._tick()

    def take_focus(self) -> None:
        self.setFocus()

    def event(self, event: QEvent) -> bool:
        pressing = event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
        if pressing and isinstance(event, QKeyEvent) and (found := self._button_for(event)):
            if event.type() == QEvent.Type.KeyPress:
                found[0].press(found[1])
            event.accept()  # which also keeps the key from the window's commands
            return True
        return super().event(event)

    def _button_for(self, event: QKeyEvent) -> tuple[OfferStrip, int] | None:
        held = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if held or not (self.hasFocus() and self.desk.state.sessions.montage):
            return None
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Backspace):
            return self.moves, int(event.key() == Qt.Key.Key_Backspace)
        number = event.key() - Qt.Key.Key_1
        return (self.rewards, number) if 0 <= number < min(9, len(self.rewards.offers)) else None

    def _tick(self) -> None:
        running = self.desk.state.sessions.montage
        if running is None:
            self._ticker.stop()
            return
        left = math.ceil(montage.seconds_left(running, time.time()))
        self.clock.setText(montage.time_left_text(running, time.time()))
        self.bar.left = Meter("", left, running.seconds)
        self.bar.update()
        if not left:
            self._ticker.stop()

    def _set_length(self) -> None:
        store_song_seconds(self.desk, self.length.value())
        if self.desk.state.sessions.montage:
            self._restart()

    def _restart(self) -> None:
        self.desk.do(montage.set_timer, time.time(), self.length.value())
