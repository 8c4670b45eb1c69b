"""The Chase panel: the track, and who is where on it. The rolls are made in the Action panel."""

from functools import partial

from PySide6.QtCore import Qt

from gorefest_desktop.games.d100_horror.chases import track
from gorefest_desktop.games.d100_horror.chases.runners import drop_out, mov, place, runner_of, vehicle_of
from gorefest_desktop.games.d100_horror.state import GameState, GameStep, Stats
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.games.d100_horror.chase_dialogs import NodeDialog
from gorefest_ui.games.d100_horror.chase_token import Token
from gorefest_ui.games.d100_horror.track_view import TrackView
from gorefest_ui.widgets.kit import MARGIN, boxed, button, column, label, row, scroller
from gorefest_ui.widgets.offers import Offer, OfferStrip


def _gap_text(lead: int | None) -> str:
    if lead is None:
        return "The chase"
    return f"A lead of {counted(lead, 'node')}" if lead > 0 else "Caught up"


class ChasePanel(Panel[Stats, GameState, GameStep]):
    def __init__(self, desk: Desk[Stats, GameState, GameStep]) -> None:
        super().__init__(desk)
        self.track = view = TrackView()
        view.node_opened.connect(self._edit)
        view.token_clicked.connect(lambda member_id: desk.select([member_id]))
        view.token_dropped.connect(self._dropped)
        self.area = scroller(view)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.offers = OfferStrip()
        self.gap = label(role="title")
        self.legend = label(role="muted", wrap=True)
        self._followed: object = None
        tools = row(
            None,
            button("Edit node", self._edit, "pencil", "Its name, and a hazard or barrier after it (Space)", "flat"),
            button("", lambda: desk.do(track.insert_node, view.picked), "plus", "Add a node after this one", "flat"),
            button("", lambda: desk.do(track.remove_node, view.picked), "minus", "Remove this node", "flat"),
            gap=0,
        )
        self.corner = boxed(tools)
        heading = row(self.gap, self.legend, gap=2 * MARGIN, grow=self.legend)
        layout = column(heading, self.area, self.offers, on=self, gap=2, grow=self.area)
        layout.setContentsMargins(MARGIN, 0, MARGIN, 4)

    def refresh(self) -> None:
        state = self.desk.state
        running = state.own.chase
        tokens = self._tokens()
        self.track.show_chase(running.nodes, tokens)
        self.offers.show_offers(self._offers())
        self.gap.setText(_gap_text(track.lead(state)) if running.runners else "The track")
        if not running.runners:
            self.legend.setText("Double-click a node to name it, or to put a hazard or barrier after it.")
        elif running.scene != state.focus:
            self.legend.setText(f"This chase is paused, in {state.scenes[running.scene].title}.")
        else:
            self.legend.setText("Each › is a movement action. Enter moves; drag to place.")
        acting = next(((token.member, token.runner.node) for token in tokens if token.acting), None)
        if acting and acting != self._followed:
            self._followed = acting
            spot = self.track.boxes[acting[0]].center()
            self.area.ensureVisible(spot.x(), spot.y(), 0, self.fontMetrics().height() * 5)

    def take_focus(self) -> None:
        self.track.setFocus()

    def _tokens(self) -> list[Token]:
        desk, state = self.desk, self.desk.state
        actor = desk.game.acting_member(state)
        tokens = []
        for member_id, runner in state.own.chase.runners.items():
            person = state.members[member_id]
            vehicle = vehicle_of(person, runner)
            ride = f"{vehicle.name} {vehicle.hp}/{vehicle.max_hp} HP" if vehicle else "on foot"
            tokens.append(
                Token(
                    member_id,
                    person.name,
                    desk.game.likeness(person),
                    state.combatant_of(member_id).side,
                    runner,
                    f"{person.name} {'flees' if runner.fleeing else 'pursues'}: MOV {mov(state, member_id)}, {ride}",
                    driving=vehicle is not None,
                    acting=actor is not None and actor.id == member_id,
                    selected=member_id in desk.selection,
                    out=person.status != "standing",
                )
            )
        return tokens

    def _offers(self) -> list[Offer]:
        desk = self.desk
        runners, join = desk.state.own.chase.runners, partial(desk.run, "start-chase")
        if not runners:
            start = Offer("Start a chase…", join, desk.stage.commands.tip("start-chase"), primary=True)
            return [start, Offer("Clear the track", desk.deferred(track.clear_track))]
        offers = [Offer("Join…", join, "Add latecomers."), Offer("End the chase", partial(desk.run, "end-chase"))]
        for person in [each for each in desk.selected() if each.id in runners][:1]:
            offers.append(
                Offer("Put on this node", partial(self._place, person.id), f"Moves {person.name}, at no cost.")
            )
            offers.append(Offer("Leaves", desk.deferred(drop_out, person.id), f"{person.name} leaves the chase."))
        return offers

    def _dropped(self, member_id: str, node: int) -> None:
        if (runner := runner_of(self.desk.state, member_id)) and runner.node != node:
            self.desk.select(())  # the press selected them, which would make them every pursuer's target
            self.desk.do(place, member_id, node)

    def _place(self, member_id: str) -> None:
        self.desk.do(place, member_id, self.track.picked)

    def _edit(self) -> None:
        NodeDialog(self.desk, self.track.picked).open()
