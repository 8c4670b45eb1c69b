"""Someone's face, as a button that changes it: to an emblem, or to a picture that is chosen, pasted or dropped."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QRect, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFrame, QGridLayout, QSizePolicy, QWidget

from gorefest_desktop.campaign.state import Handout, Member
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import title_of
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import ask_for_file
from gorefest_ui.desk.pictures import show_players
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.painting import draw_box, draw_face, draw_glyph
from gorefest_ui.widgets.drawn.pictures import PICTURE_FILES, holds_pictures, keep_dropped, keep_file
from gorefest_ui.widgets.kit import GAP, button, set_role, tooltip
from gorefest_ui.widgets.offers import Offer, below, pop_up

EMBLEMS = (
    *("account", "face-man", "face-woman", "account-tie", "account-cowboy-hat", "account-hard-hat", "incognito"),
    *("ninja", "karate", "pirate", "wizard-hat", "crown", "police-badge", "doctor", "chef-hat", "sunglasses"),
    *("pistol", "knife-military", "sword", "axe", "bow-arrow", "bomb", "shield", "boxing-glove"),
    *("skull", "ghost", "alien", "robot", "emoticon-devil", "drama-masks", "eye", "biohazard"),
    *("pig-variant", "dog", "cat", "bat", "snake", "spider", "shark", "bird"),
    *("fire", "flash", "clover", "cards-spade", "guitar-electric", "motorbike", "car", "helicopter"),
)
_ACROSS = 8


class FaceButton(QAbstractButton):
    """Give it someone with `show_member`. It changes no campaign: `changed` hands over the member with the new face."""

    changed = Signal(object)

    def __init__(
        self,
        desk: AnyDesk,
        member: Member[Any],
        lines: float = 2.6,
        attempt: Callable[[Callable[[], object]], bool] | None = None,
    ) -> None:
        """`lines` is its size in lines of text. `attempt` shows a refusal somewhere else than in the window."""
        super().__init__()
        self._desk, self._attempt = desk, attempt or desk.attempt
        self.member = member
        self.setAccessibleName("Face")
        self.setToolTip(tooltip("Click for an emblem or a picture, or drop a picture here."))
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._offer)
        following(self, lambda: self.setFixedSize(QSize(1, 1) * round(self.fontMetrics().height() * lines)))

    def show_member(self, member: Member[Any]) -> None:
        if member is not self.member:
            self.member = member
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, inset = colours(), 2 if self.member.portrait else self.width() // 8
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), colour.raised, colour.now_text if self.hasFocus() else colour.border)
            room = self.rect().adjusted(inset, inset, -inset, -inset)
            draw_face(painter, room, self._desk.game.likeness(self.member), colour.text)
            if not self.member.portrait:
                corner = QRect(
                    self.width() * 3 // 4 - 2, self.height() * 3 // 4 - 2, self.width() // 4, self.height() // 4
                )
                draw_glyph(painter, corner, "camera-plus-outline", colour.muted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(holds_pictures(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.take(event.mimeData())

    def take(self, data: QMimeData) -> None:
        self._attempt(lambda: self._change(portrait=next(iter(keep_dropped(data).values()))))

    def _offer(self) -> None:
        offers = [
            Offer("Pick an emblem…", lambda: _Emblems(self, self._change).show()),
            Offer("Choose a picture…", lambda: ask_for_file(self._desk, "Choose a picture", PICTURE_FILES, self._use)),
            Offer("Paste a picture", self._paste),
        ]
        if self.member.portrait:
            show = partial(show_players, self._desk, Handout(picture=self.member.portrait))
            offers.append(Offer("Show the players", show))
            offers.append(Offer("Remove the picture", partial(self._change, self.member.emblem)))
        elif self.member.emblem:
            offers.append(Offer("Back to the usual emblem", self._change))
        pop_up(self, offers, below(self))

    def _use(self, path: Path) -> None:
        self._attempt(lambda: self._change(portrait=keep_file(path)))

    def _paste(self) -> None:
        self.take(QApplication.clipboard().mimeData() or QMimeData())

    def _change(self, emblem: str = "", portrait: str = "") -> None:
        """The emblem stays under a picture, for when that is removed."""
        self.show_member(replace(self.member, emblem=self.member.emblem if portrait else emblem, portrait=portrait))
        self.changed.emit(self.member)


class _Emblems(QFrame):
    def __init__(self, under: QWidget, pick: Callable[[str], None]) -> None:
        super().__init__(under, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        set_role(self, "drop-down")
        self._pick = pick
        grid = QGridLayout(self)
        grid.setSpacing(2)
        grid.setContentsMargins(GAP, GAP, GAP, GAP)
        for number, emblem in enumerate(EMBLEMS):
            choice = button("", partial(self._choose, emblem), emblem, title_of(emblem), "flat")
            choice.setObjectName(emblem)
            choice.setAutoDefault(True)  # so that Enter presses it
            choice.setIconSize(choice.iconSize() * 1.7)
            grid.addWidget(choice, *divmod(number, _ACROSS))
        self.adjustSize()
        room, at = under.screen().availableGeometry(), below(under)
        self.move(min(at.x(), room.right() - self.width()), min(at.y(), room.bottom() - self.height()))
        self.focusNextChild()

    def _choose(self, emblem: str) -> None:
        self.close()
        self._pick(emblem)
