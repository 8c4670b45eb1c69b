"""Things the GM could do right now, as a wrapping strip of buttons or as a menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QAction, QCursor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from gorefest_ui.keyboard import as_latin, claim_plain_key
from gorefest_ui.theme import following
from gorefest_ui.widgets.kit import button, literal, set_role, tooltip

_GAP = 4


class Offer(NamedTuple):
    """With neither `run` nor `choices` it only names something, and its tip gives the rule."""

    text: str
    run: Callable[[], object] | None = None
    tip: str = ""
    warning: str = ""  # what it would set off, said on the button
    choices: Callable[[], Sequence["Offer"]] | None = None  # opens a menu in place of running
    on: bool = False  # shown pressed
    primary: bool = False
    key: str = ""  # picks it in an open menu

    @property
    def caption(self) -> str:
        return f"{self.text} ⚠ {self.warning}" if self.warning else self.text


class _Menu(QMenu):
    """Answers to its entries' keys itself, since macOS has no mnemonics."""

    def __init__(self, offers: Callable[[], Sequence[Offer]], parent: QWidget) -> None:
        super().__init__(parent)
        self.setToolTipsVisible(True)
        self._offers = offers
        self._keyed: dict[str, QAction] = {}
        self.aboutToShow.connect(self.fill)  # an entry's preview can be costly, and most submenus are never opened

    def fill(self) -> None:
        for offer in () if self.actions() else self._offers():
            text = literal(offer.caption) + (f"\t{offer.key}" if offer.key else "")
            if offer.choices:
                action = self.addMenu(_Menu(offer.choices, self))
                action.setText(text)
            else:
                action = self.addAction(text)
                action.setToolTip(tooltip(offer.tip))
                action.setEnabled(offer.run is not None)
                action.setCheckable(offer.on)
                action.setChecked(offer.on)
                action.triggered.connect(partial(_run, offer))
            if offer.key and action.isEnabled():
                self._keyed[offer.key.lower()] = action

    def event(self, event: QEvent) -> bool:
        return claim_plain_key(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        latin = as_latin(event) or event
        if action := self._keyed.get(event.text().lower()) or self._keyed.get(latin.text().lower()):
            self.setActiveAction(action)
            if isinstance(submenu := action.menu(), QMenu) and submenu.isVisible():
                return
            event = QKeyEvent(event.type(), Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        super().keyPressEvent(event)


def numbered(offers: Sequence[Offer]) -> list[Offer]:
    """Keys 1 to 9 and 0, for those that have none."""
    digits = iter("1234567890")
    return [offer if offer.key else offer._replace(key=next(digits, "")) for offer in offers]


def pop_up(parent: QWidget, offers: Sequence[Offer], at: QPoint | None = None) -> None:
    menu = _Menu(lambda: offers, parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(QCursor.pos() if at is None else at)


def pop_up_clear_of(parent: QWidget, offers: Sequence[Offer], line: QRect) -> None:
    """Under a line on the screen, or over it where there is no room."""
    menu = _Menu(lambda: offers, parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.fill()
    height = menu.sizeHint().height()
    fits = line.bottom() + height < parent.screen().availableGeometry().bottom()
    menu.popup(QPoint(line.left(), line.bottom() + 1 if fits else line.top() - height))


def pop_up_over(window: QWidget, offers: Sequence[Offer]) -> None:
    """For a menu opened by key, when the pointer could be anywhere."""
    pop_up(window, offers, window.mapToGlobal(window.rect().center() / 2))


def below(widget: QWidget) -> QPoint:
    """Where a button's menu opens."""
    return widget.mapToGlobal(widget.rect().bottomLeft())


def take(offer: Offer, parent: QWidget, at: QPoint | None = None) -> None:
    if offer.choices:
        pop_up(parent, offer.choices(), at)
    else:
        _run(offer)


def _run(offer: Offer, _checked: bool = False) -> None:
    if offer.run:
        offer.run()


class OfferStrip(QWidget):
    """Reuses its buttons and places them itself, so that showing new offers on every key press is cheap."""

    def __init__(self, *, steady: bool = False) -> None:
        """A `steady` strip keeps the greatest height it has needed at this width, so its neighbours stay put."""
        super().__init__()
        self._steady = steady
        self._tallest = (0, 0, 0)  # width, a line's height, its own height
        self.offers: Sequence[Offer] = ()
        self._buttons: list[QPushButton] = []
        self._looks: list[tuple[object, ...]] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.hide()
        following(self, self._arrange)

    def show_offers(self, offers: Sequence[Offer]) -> None:
        self.offers = offers
        looks: list[tuple[object, ...]] = [(o.caption, o.tip, _role(o), o.on, not o.choices) for o in offers]
        if looks == self._looks:
            return
        while len(self._buttons) < len(offers):
            self._buttons.append(button("", partial(self.press, len(self._buttons))))
            self._buttons[-1].setParent(self)
        for index, each in enumerate(self._buttons):
            if index < len(offers) and looks[index : index + 1] != self._looks[index : index + 1]:
                offer = offers[index]
                each.setText(literal(offer.caption) + (" ▾" if offer.choices else ""))
                each.setAccessibleName(offer.caption)
                each.setToolTip(tooltip(offer.tip))
                each.setCheckable(offer.on)
                each.setChecked(offer.on)
                each.update()  # ceasing to be checkable releases a button without repainting it
                set_role(each, _role(offer))
            if each.isHidden() == (index < len(offers)):
                each.setVisible(index < len(offers))
        self._looks = looks
        self._arrange()
        self.setVisible(bool(offers))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _arrange(self) -> None:
        x = y = 0
        sizes = [each.sizeHint() for each in self._buttons[: len(self.offers)]]
        height = max((size.height() for size in sizes), default=0)  # a sign from another font makes one taller
        for each, size in zip(self._buttons, sizes, strict=False):
            if x and x + size.width() > self.width():
                x, y = 0, y + height + _GAP
            each.setGeometry(x, y, min(size.width(), self.width()), height)
            x += size.width() + _GAP
        size_now = (self.width(), self.fontMetrics().height())
        kept = self._tallest[2] if self._steady and self._tallest[:2] == size_now else 0
        self._tallest = (*size_now, max(kept, y + height))
        self.setFixedHeight(self._tallest[2])

    def press(self, index: int) -> None:
        clicked = self._buttons[index]
        clicked.setChecked(self.offers[index].on)  # the state decides, not the click
        take(self.offers[index], self, below(clicked))


def _role(offer: Offer) -> str:
    if not (offer.run or offer.choices):
        return "passive"
    return "warning" if offer.warning else "strong" if offer.primary else "plain"
