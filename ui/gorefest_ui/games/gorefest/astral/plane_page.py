"""Both planes side by side: the travellers, and who is against them on each. Then who could go, and what to find."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QWidget

from gorefest_desktop.campaign.state import Scene
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.steps import GameStep
from gorefest_desktop.games.gorefest.psionics import astral_plane, both_planes
from gorefest_ui.games.gorefest.astral.cards import CORD, PsychicCard, TravellerCard
from gorefest_ui.games.gorefest.astral.foes import foe_offers
from gorefest_ui.games.gorefest.astral.psionic_offers import Roller
from gorefest_ui.games.gorefest.astral.scenery import Scenery
from gorefest_ui.games.gorefest.astral.sides import SceneTile, Threat, ThreatList
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.kit import boxed, column, key_text, label, row
from gorefest_ui.widgets.offers import Offer, OfferStrip

W = TypeVar("W", bound=QWidget)

_MOST_THREATS = 4
_PRIMER = (
    "An astral body has twice the maximum HP and full SP, and rolls the psionic die for everything, free. "
    "The real one lies helpless, and can still be hit. If it is killed, or astral HP or SP reach 0, both die."
)


class PlanePage(GorePanel):
    def __init__(self, desk: GoreDesk, roll: Roller) -> None:
        super().__init__(desk)
        self._roll = roll
        self.above, self.below = (SceneTile(partial(self._cut, astral=each), astral=each) for each in (True, False))
        self.natives, self.earthly = ThreatList("No foes up here"), ThreatList("No foes below")
        self.controls = OfferStrip()
        self.travellers: list[TravellerCard] = []
        self.candidates: list[PsychicCard] = []
        self._travellers, self._candidates = column(), column(gap=4)
        self.both = boxed(
            column(
                row(self.above, self.below, gap=CORD),
                self._travellers,
                row(self.natives, self.earthly, gap=CORD),
                self.controls,
            )
        )
        self.who_can_go = label("Who can go", "caption")
        self.nobody = label("Nobody has a psionic die. Awaken one under Psionics.", "muted", wrap=True)
        self.primer = label(_PRIMER, "muted", wrap=True)
        self.foes = OfferStrip()
        self.foes.show_offers(foe_offers(desk))
        self.scenery = Scenery(desk)
        parts = (self.who_can_go, self._candidates, self.nobody, self.primer, label("Astral foes", "caption"))
        column(self.both, *parts, self.foes, self.scenery, on=self, grow=self.scenery)

    def refresh(self) -> None:
        state = self.desk.state
        plane = astral_plane.plane(state)
        doubles = [each for each in astral_plane.minds(state) if each.stats.body]
        cards = _fitted(self.travellers, len(doubles), partial(TravellerCard, self.desk), self._travellers)
        for each, double in zip(cards, doubles, strict=True):
            each.show_traveller(double)
        if plane:
            self._show_side(plane, self.above, self.natives)
            self._show_side(astral_plane.scene_below(state), self.below, self.earthly)
            self.controls.show_offers(self._controls(plane) if state.focus == plane.id else [])
        self.both.setVisible(plane is not None)
        self.primer.setVisible(not doubles)
        self._show_candidates(state)
        self.scenery.refresh()

    def _show_side(self, scene: Scene[GameStep], tile: SceneTile, threats: ThreatList) -> None:
        state, likeness = self.desk.state, self.desk.game.likeness
        key = key_text(self.desk.stage.commands.actions["cut-across"].shortcut())
        tile.show_scene(scene.title, both_planes.progress(state, scene), key, in_play=state.focus == scene.id)
        found = both_planes.presences(state, scene)
        shown = [Threat(e.name, likeness(e.first), e.side, e.strength, e.prey) for e in found[:_MOST_THREATS]]
        threats.show_threats(shown, len(found) - len(shown))

    def _cut(self, *, astral: bool) -> None:
        if not (self.above if astral else self.below).in_play:
            self.desk.run("cut-across")

    def _controls(self, plane: Scene[GameStep]) -> list[Offer]:
        run, turns = self.desk.run, "Optional: without it, select whoever acts and roll in the Action panel."
        return [
            *([] if plane.order.round else [Offer("Roll initiative", partial(run, "roll-initiative"), turns)]),
            Offer("Close the plane", partial(run, "end-scene"), "Ends this scene. Every traveller returns."),
        ]

    def _show_candidates(self, state: State) -> None:
        psychics = astral_plane.psychics(state)
        waiting = [
            each for each in psychics if each.status != "dead" and not astral_plane.is_travelling(state, each.id)
        ]
        # A mob of psychics gets one card, for its next member.
        firsts = list({each.group: each for each in reversed(waiting)}.values())[::-1]
        cards = _fitted(self.candidates, len(firsts), partial(PsychicCard, self.desk, self._roll), self._candidates)
        for each, person in zip(cards, firsts, strict=True):
            each.show_psychic(person)
        self.who_can_go.setVisible(bool(firsts) or not psychics)
        self.nobody.setVisible(not psychics)


def _fitted(pool: list[W], count: int, make: Callable[[], W], layout: QBoxLayout) -> list[W]:
    """The first `count` of a pool of widgets, made as needed; the rest are hidden."""
    while len(pool) < count:
        pool.append(make())
        layout.addWidget(pool[-1])
    for index, each in enumerate(pool):
        each.setVisible(index < count)
    return pool[:count]
