"""A psychic on the plane, and one who could go there."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.people.members import STATUS_TEXT
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.psionics import astral_plane, both_planes
from gorefest_ui.games.gorefest.astral import psionic_offers
from gorefest_ui.games.gorefest.astral.marks import PsionicDie
from gorefest_ui.games.gorefest.astral.psionic_offers import come_back
from gorefest_ui.games.gorefest.astral.sides import Pools, PoolsTile
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.portrait import Portrait
from gorefest_ui.widgets.kit import button, card, column, label, row, set_role
from gorefest_ui.widgets.offers import Offer, OfferStrip

CORD = 18  # the gap between the two planes


class Cord(QWidget):
    """It joins a traveller's halves, frays as either is in danger, and is cut by death."""

    def __init__(self) -> None:
        super().__init__()
        self._cut = self._frayed = False
        self.setFixedWidth(CORD)

    def show_state(self, *, cut: bool, frayed: bool) -> None:
        if (cut, frayed) != (self._cut, self._frayed):
            self._cut, self._frayed = cut, frayed
            self.update()

    def paintEvent(self, event: object) -> None:
        colour = colours()
        points = [QPointF(x, self.height() / 2 + 4 * math.sin(x / CORD * math.tau)) for x in range(CORD + 1)]
        ink = colour.harm if self._cut else colour.warning if self._frayed else colour.astral
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(ink, 2, Qt.PenStyle.DotLine if self._frayed else Qt.PenStyle.SolidLine))
            for strand in (points[: CORD // 3], points[-CORD // 3 :]) if self._cut else (points,):
                painter.drawPolyline(QPolygonF(strand))


class TravellerCard(QWidget):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__()
        self._desk, self._double = desk, ""
        self.face, self.name, self.die = Portrait(1.5), label(role="name", yielding=True), PsionicDie(1.8)
        self.leave = button("", self._leave, tip="Returning takes an action. The body’s HP and SP resume as they are.")
        self.mind, self.body = (PoolsTile(lambda key: desk.select([key]), astral=each) for each in (True, False))
        self.cord, self.warning = Cord(), label(role="warning", wrap=True)
        heading = row(self.face, self.name, self.die, self.leave, grow=self.name)
        column(heading, row(self.mind, self.cord, self.body, gap=0), self.warning, on=self, gap=2)

    def show_traveller(self, double: GoreMember) -> None:
        desk, state, dead = self._desk, self._desk.state, double.status == "dead"
        body, self._double = state.members[double.stats.body], double.id
        self.face.show_face(desk.game.likeness(body), state.combatant_of(body.id).side)
        self.name.setText(body.name)
        self.die.setVisible(body.stats.psyche is not None)
        if body.stats.psyche:
            self.die.show_die(body.stats.psyche.die)
        self.leave.setText("Clear" if dead else "Return")
        self.leave.setAccessibleName(f"{self.leave.text()}: {body.name}")
        mind = (
            "Astral body: dead" if dead else "Shade: only watches" if astral_plane.is_shade(double) else "Astral body"
        )
        for tile, half, title in ((self.mind, double, mind), (self.body, body, f"Body: {STATUS_TEXT[body.status]}")):
            tile.show_pools(body.name, Pools(half.id, title, desk.game.meters(half), half.id in desk.selection))
        dangers = (both_planes.under_attack(state, double), astral_plane.danger(double, body))
        warning = "\n".join(f"⚠ {each}" for each in dangers if each)
        self.cord.show_state(cut=dead, frayed=bool(warning))
        if dead and body.status == "dead":
            warning = f"Dead on both planes. {state.fates.get(body.id, '')}".strip()
        set_role(self.warning, "error" if dead else "warning")
        self.warning.setText(warning)
        self.warning.setVisible(bool(warning))

    def _leave(self) -> None:
        double = self._desk.state.members[self._double]
        if double.status == "dead":
            self._desk.do(members.remove_from_fight, double.group)
        else:
            come_back(self._desk, double.id)


class PsychicCard(QWidget):
    """The ascent with its chance and price, then their talent and powers."""

    def __init__(self, desk: GoreDesk, roll: psionic_offers.Roller) -> None:
        super().__init__()
        self._desk, self._roll = desk, roll
        self.face, self.name, self.die = Portrait(1.7), label(role="name", yielding=True), PsionicDie(1.8)
        self.purse, self.ways = label(role="muted"), OfferStrip()
        column(card(column(row(self.face, self.name, self.purse, self.die, grow=self.name), self.ways, gap=4)), on=self)

    def show_psychic(self, person: GoreMember) -> None:
        desk, psyche = self._desk, person.stats.psyche
        assert psyche
        self.face.show_face(desk.game.likeness(person), desk.state.combatant_of(person.id).side)
        self.name.setText(person.name)
        self.purse.setText(f"has {person.stats.sp} SP")
        self.die.show_die(psyche.die)
        *gifts, ascent = psionic_offers.member_offers(desk, person, self._roll)
        if obstacle := astral_plane.entry_obstacle(desk.state, person):
            ascent = Offer("No SP: cannot ascend", tip=obstacle)
        self.ways.show_offers([ascent, *gifts])
