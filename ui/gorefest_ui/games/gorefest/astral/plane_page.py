"""Who is on the Astral Plane, who could go, and what waits for them there."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from gorefest_desktop.campaign import members
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.games.gorefest.psionics.psionic_rules import DREAM
from gorefest_desktop.wording import counted, listed
from gorefest_ui.games.gorefest.astral import psionic_offers
from gorefest_ui.games.gorefest.astral.foes import foe_offers
from gorefest_ui.games.gorefest.astral.sky import Sky
from gorefest_ui.games.gorefest.astral.tether import Tether
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.kit import button, card, column, label, row
from gorefest_ui.widgets.offers import Offer, OfferStrip

W = TypeVar("W", bound=QWidget)

_PRIMER = (
    "An astral body has twice the maximum HP and full SP. The real one lies helpless, and can still be hit.",
    "Up there every action rolls the psionic die and is free. Bounties and immediate actions cost astral SP.",
    "At 0 astral HP or SP the real body dies. If the real body dies, so does the astral one.",
)


class TravellerCard(QWidget):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__()
        self._desk = desk
        self.name = label(role="heading", yielding=True)
        self.leave = button("", self._leave, tip="Returning takes an action. The body’s HP and SP resume as they are.")
        self.tether = Tether()
        self.tether.picked.connect(lambda member_id: desk.select([member_id]))
        self.warning = label(role="warning", wrap=True)
        column(card(column(row(self.name, self.leave, grow=self.name), self.tether, self.warning, gap=2)), on=self)

    def show_traveller(self, double: GoreMember) -> None:
        body = self._desk.state.members[double.stats.body]
        self.name.setText(body.name)
        self.leave.setText("Clear" if double.status == "dead" else "Return")
        self.leave.setAccessibleName(f"{self.leave.text()}: {body.name}")
        self.tether.show_pair(double, body, self._desk.selection)
        danger = astral_plane.danger(double, body)
        self.warning.setText(f"⚠ {danger}")
        self.warning.setVisible(bool(danger))

    def _leave(self) -> None:
        double = self.tether.pair[0]
        if double.status == "dead":
            self._desk.do(members.remove_from_fight, double.group)
        else:
            self._desk.do(astral_plane.return_to_body, double.id)


class CandidateRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = label(wrap=True)
        self.name.setFixedWidth(self.fontMetrics().horizontalAdvance("n" * 18))
        self.name.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.name.setContentsMargins(0, 4, 0, 0)
        self.ways = OfferStrip()
        row(self.name, self.ways, on=self, grow=self.ways)


class PlanePage(GorePanel):
    def __init__(self, desk: GoreDesk, roll: psionic_offers.Roller) -> None:
        super().__init__(desk)
        self._roll = roll
        self.sky = Sky()
        self.controls = OfferStrip()
        self.travellers: list[TravellerCard] = []
        self.candidates: list[CandidateRow] = []
        self._travellers, self._candidates = column(gap=4), column(gap=8)
        self.nobody = label(role="muted", wrap=True)
        self.natives = label(role="muted", wrap=True)
        self.foes = OfferStrip()
        self.foes.show_offers(foe_offers(desk))
        self.primer = card(column(*(label(line, "muted", wrap=True) for line in _PRIMER)))
        column(
            self.sky,
            self.controls,
            self._travellers,
            label("Who can go", "heading"),
            self._candidates,
            self.nobody,
            label("Astral foes", "heading"),
            self.natives,
            self.foes,
            None,
            self.primer,
            on=self,
        )

    def refresh(self) -> None:
        state = self.desk.state
        minds = astral_plane.minds(state)
        doubles = [each for each in minds if each.stats.body]
        self.sky.show_words(astral_plane.TITLE, _summary(state, doubles))
        self.controls.show_offers(self._controls(state))
        cards = _fitted(self.travellers, len(doubles), partial(TravellerCard, self.desk), self._travellers)
        for each, double in zip(cards, doubles, strict=True):
            each.show_traveller(double)
        self._show_candidates(state)
        self.primer.setVisible(not doubles)
        groups = dict.fromkeys(each.group for each in minds if not each.stats.body)
        natives = [f"{state.combatants[each].name[:30]} ({len(state.standing(each))} standing)" for each in groups]
        self.natives.setText(listed(natives, 4) or "No natives yet. They have no bodies below.")

    def _controls(self, state: State) -> list[Offer]:
        scene, desk = astral_plane.plane(state), self.desk
        if scene is None:
            return []
        cut, tip = partial(desk.run, "cut-across"), desk.stage.commands.tip("cut-across")
        if state.focus != scene.id:
            return [Offer("Cut to the plane (Y)", cut, tip, primary=True)]
        turns = "Optional: without it, select whoever acts and roll in the Action panel."
        return [
            Offer("Cut to the scene below (Y)", cut, tip, primary=True),
            *([] if scene.order.round else [Offer("Roll initiative", partial(desk.run, "roll-initiative"), turns)]),
            Offer("Close the plane", partial(desk.run, "end-scene"), "Ends this scene. Every traveller returns."),
        ]

    def _show_candidates(self, state: State) -> None:
        psychics = astral_plane.psychics(state)
        waiting = [
            each for each in psychics if each.status != "dead" and not astral_plane.is_travelling(state, each.id)
        ]
        # A mob of psychics gets one row, for its next member.
        firsts = list({each.group: each for each in reversed(waiting)}.values())[::-1]
        for each, person in zip(
            _fitted(self.candidates, len(firsts), CandidateRow, self._candidates), firsts, strict=True
        ):
            psyche = person.stats.psyche
            assert psyche
            each.name.setText(f"{person.name[:30]}, d{psyche.die}")
            ways = [psionic_offers.ascent_offer(self.desk, person, psyche, self._roll)]
            if obstacle := astral_plane.entry_obstacle(state, person):
                ways = [Offer("No SP: cannot ascend", tip=obstacle)]
            if psyche.talent == DREAM:
                ways.append(psionic_offers.talent_offer(self.desk, person, psyche, self._roll))
            each.ways.show_offers(ways)
        self.nobody.setText("Nobody else." if psychics else "Nobody has a psionic die. Awaken one under Psionics.")
        self.nobody.setVisible(not firsts)


def _summary(state: State, doubles: Sequence[GoreMember]) -> str:
    scene = astral_plane.plane(state)
    if scene is None:
        return "Silent. An hour’s meditation and a psionic roll lead here."
    living = sum(each.status != "dead" for each in doubles)
    turns = f"round {scene.order.round}" if scene.order.round else "no turn order"
    return f"{counted(living, 'traveller')} · {turns} · play is {'here' if state.focus == scene.id else 'below'}"


def _fitted(pool: list[W], count: int, make: Callable[[], W], layout: QBoxLayout) -> list[W]:
    """The first `count` of a pool of widgets, made as needed; the rest are hidden."""
    while len(pool) < count:
        pool.append(make())
        layout.addWidget(pool[-1])
    for index, each in enumerate(pool):
        each.setVisible(index < count)
    return pool[:count]
