"""The selected person's card in full, with what can be done to them."""

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QFont, QPainter, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit, QWidget

from gorefest_desktop.campaign.conditions import lasting, remove_condition
from gorefest_desktop.campaign.people.members import STATUS_TEXT
from gorefest_desktop.campaign.state import Member, Side
from gorefest_desktop.games.content import Fact, Likeness
from gorefest_desktop.wording import listed
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.fonts import display, varied
from gorefest_ui.panels.tracker.cast_offers import death_offers, friendly_fire_offers
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import (
    RIGHT,
    Pictures,
    draw_die,
    draw_face,
    draw_text,
    draw_words,
    meter_text,
    side_colour,
)
from gorefest_ui.widgets.kit import column, isolated, set_role, sized
from gorefest_ui.widgets.offers import Offer, OfferStrip

_ONE_DIE = re.compile(r"d(\d+)")
_SHARES = (0.36, 0.42)  # of the panel: beside a board that scrolls anyway, and at most
_LINES = (8.2, 15)  # its least and greatest height


class _Look(NamedTuple):
    name: str = ""
    detail: str = ""
    dice: tuple[Fact, ...] = ()
    likeness: Likeness | None = None
    side: Side = "party"


class CardHead(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.look = _Look()
        self._pictures = Pictures(self, most=80, opaque=False)
        sized(self, lines=1.6)

    def show_look(self, look: _Look) -> None:
        if look != self.look:
            self.look = look
            self.setAccessibleName(", ".join((look.name, look.detail, *(" ".join(each) for each in look.dice))))
            self.update()

    def paintEvent(self, event: object) -> None:
        colour, look, font, side = colours(), self.look, self.font(), self.height()
        with QPainter(self) as painter:
            room = self.rect().adjusted(0, 0, -len(look.dice) * side * 22 // 10, 0)
            if look.dice:
                dice = QRect(room.topRight(), self.rect().bottomRight())
                self._pictures.draw(painter, dice, look.dice, self._paint_dice)
            if look.likeness:
                draw_face(painter, QRect(0, 2, side - 4, side - 4), look.likeness, side_colour(look.side))
                room.setLeft(side + 2)
            painter.setFont(display(font, 1.35, capitals=True))
            draw_words(painter, room, look.name, colour.text, gap=8)
            painter.setFont(varied(font, 0.92))
            detail = look.detail
            while " · " in detail and painter.fontMetrics().horizontalAdvance(detail) >= room.width():
                detail = detail.rpartition(" · ")[0]
            draw_words(painter, room, detail, colour.muted)

    def _paint_dice(self, painter: QPainter, room: QRect) -> None:
        colour, side, width = colours(), room.height(), room.width() // len(self.look.dice)
        for number, (name, die) in enumerate(self.look.dice):
            painter.setFont(varied(self.font(), 0.8))
            draw_text(painter, QRect(number * width, 0, width - side - 4, side), name, colour.muted, RIGHT)
            painter.setFont(display(self.font(), 0.9))
            draw_die(painter, QRect((number + 1) * width - side, 0, side, side), int(die[1:]), die[1:], colour.text)


class WholeLines(QTextEdit):
    """Shows no line cut through its letters."""

    def write(self, paragraphs: Sequence[Sequence[tuple[str, str]]]) -> None:
        """Each is a run of terms, which are set in bold, with their text."""
        cursor, plain, bold = QTextCursor(self.document()), QTextCharFormat(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        for number, run in enumerate(paragraphs):
            for place, (term, text) in enumerate(run):
                gap = "\u2002 " if place else "\n" * bool(number)
                cursor.insertText(gap + _unbroken(term), bold)
                cursor.insertText(text, plain)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self._trim()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._trim()

    def _trim(self) -> None:
        """Lines differ in height, so the one that the edge would cut is looked for."""
        edge, spare = self.contentsRect().height(), 0
        layout, block = self.document().documentLayout(), self.document().firstBlock()
        while block.isValid() and (top := layout.blockBoundingRect(block).top()) < edge:
            for line in map(block.layout().lineAt, range(block.layout().lineCount())):
                if 0 < top + line.y() < edge < math.floor(top + line.y() + line.height()):
                    spare = edge - math.ceil(top + line.y())
            block = block.next()
        if spare != self.viewportMargins().bottom():
            self.setViewportMargins(0, 0, 0, spare)


class PersonCard(Panel[Any, Any, Any]):
    """Its height does not depend on who is shown, so that selecting someone moves nothing under the pointer."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.head = CardHead()
        self.text = WholeLines(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.text.setAccessibleName("Their card")
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.text.document().setDocumentMargin(0)
        set_role(self.text, "bare")
        self._said: list[list[tuple[str, str]]] = []
        self._room = (0, 0)
        self.offers = OfferStrip()
        self.harm = desk.ui.harm_bar(desk)
        rule = QFrame()
        set_role(rule, "rule")
        sized(self.text, lines=1.1, least=True)
        self._layout = column(rule, self.head, self.text, self.offers, self.harm, on=self, gap=3, grow=self.text)

    def fit(self, room: int, board: int) -> None:
        """`board` is the height at which everyone on it is in sight."""
        self._room, line = (room, board), self.fontMetrics().height()
        least, spare = line * _LINES[0], room - board
        share = min(spare, room * _SHARES[1]) if spare >= least else room * _SHARES[0]
        wanted = round(min(max(share, least), line * _LINES[1]))
        height = max(wanted, self._layout.totalMinimumHeightForWidth(self.width()), self._layout.minimumSize().height())
        if height != self.maximumHeight():
            self.setFixedHeight(height)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit(*self._room)
        return super().event(event)

    def refresh(self) -> None:
        desk = self.desk
        actor = desk.game.acting_member(desk.state)
        people = desk.selected() or ([actor] if actor else [])
        offers: list[Offer] = []
        if len(people) == 1:
            person = people[0]
            mourned = person.status == "dead" and person.group in desk.state.party
            told = self._show_one(person)
            offers += death_offers(desk, person) if mourned else desk.ui.offers(desk, person)
            offers = [each for each in offers if each.run or each.choices or each.text not in told]
        else:
            self.head.show_look(_Look(f"{len(people)} selected" if people else "Nobody selected"))
            names = isolated(listed([each.name for each in people], 40))
            self._show_text([("", names or _how_to_select())])
        member_ids = [each.id for each in people]
        for text, held in {each.text: each for person in people for each in person.conditions}.items():
            remove, tip = (
                desk.deferred(remove_condition, member_ids, text),
                f"{text}, {lasting(held)}. Click to end it.",
            )
            offers.append(Offer(f"{text[:40]}{held.label.removeprefix(text)}  ×", remove, tip, on=True))
        self.offers.show_offers([*offers, *friendly_fire_offers(desk)])
        self.harm.refresh()

    def _show_one(self, person: Member[Any]) -> set[str]:
        """Gives the titles of the rules that it spells out."""
        desk, game = self.desk, self.desk.game
        profile = game.profile(person, desk.state.own)
        shapes = tuple(
            each for each in profile.facts if each.label in game.ability_dice and _ONE_DIE.fullmatch(each.value)
        )
        status = STATUS_TEXT[person.status] if person.status != "standing" else "" if desk.selection else "acting"
        meters = (f"{meter_text(each)} {each.label}" for each in game.meters(person) if each.maximum or each.value)
        detail = " · ".join(
            filter(None, (*meters, "on the plane" if game.double(desk.state, person) else status, profile.subtitle))
        )
        dice = tuple(Fact(game.ability_dice[each.label], each.value) for each in shapes)
        self.head.show_look(
            _Look(person.name, detail, dice, game.likeness(person), desk.state.combatant_of(person.id).side)
        )

        def notes(*kinds: str) -> list[tuple[str, str]]:
            return [
                (each.title if each.title.endswith("!") else f"{each.title}.", each.text)
                for each in profile.rules
                if each.kind in kinds
            ]

        fate = desk.state.fates.get(person.id, "") if person.status == "dead" else ""
        facts = [(each.label, each.value.replace(" ", "\xa0")) for each in profile.facts if each not in shapes]
        self._show_text(
            [("", fate)],
            notes("role"),
            [*facts, *notes("attack")],
            notes("quirk"),
            [("Gear", person.gear)] if person.gear else [],
            [("", person.notes)],
            notes("ability"),
        )
        return {each.title for each in profile.rules}

    def _show_text(self, *paragraphs: Sequence[tuple[str, str]]) -> None:
        """Each is a run of terms with their text."""
        said = [run for each in paragraphs if (run := [(term, text) for term, text in each if term or text])]
        if said != self._said:
            self._said = said
            self.text.write(said)


def _unbroken(term: str) -> str:
    """So that it stays on one line, and with its number."""
    return term and term.replace(" ", "\xa0", 2) + (" " if term.endswith((".", "!")) else "\xa0")


def _how_to_select() -> str:
    npcs, party = key_of("select-npcs"), key_of("select-party")
    return f"Click or drag to select someone. By key, {npcs} picks an NPC and {party} a character."
