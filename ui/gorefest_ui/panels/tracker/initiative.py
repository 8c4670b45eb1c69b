"""The turn order of the scene in focus."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.staging.scenes import focus_scene
from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.dice.line import read_numbers
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dice_line import rehearsed
from gorefest_ui.desk.panel import Panel
from gorefest_ui.notice import Notice
from gorefest_ui.panels.tracker.turn_list import TurnList, turn_rows
from gorefest_ui.widgets.fields import Choice, tick_box
from gorefest_ui.widgets.kit import MARGIN, boxed, button, card, column, hint, label, row, scroller, sized
from gorefest_ui.widgets.line_field import LineField, Said
from gorefest_ui.widgets.wrapping import WrappingRow


class InitiativePanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.scenes: Choice[str] = Choice(on_change=lambda: desk.do(focus_scene, self.scenes.value()))
        self.scenes.setToolTip("The scene in focus. A paused fight waits here.")
        self.scenes.setAccessibleName("The scene in focus")
        self.turns = sized(TurnList(desk), lines=3.4, least=True)
        # In a short dock the list alone scrolls, and what is under it stays in sight.
        self.turns.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.empty = hint(
            "Nobody is in this scene. Add characters in the Party panel, and send in an encounter from Prep."
        )
        self.roll = commands.button("roll-initiative", "Roll" if desk.game.rolls_initiative else "Start")
        typed = commands.button("type-initiative", "Type")
        self._buttons = boxed(
            WrappingRow(
                self.roll,
                typed,
                commands.button("quick-npc", ""),
                gap=4,
                grow=self.roll,
            )
        )
        # Once a fight is on, the turns need the buttons' room.
        tools = ("roll-initiative", *["type-initiative"] * desk.game.rolls_initiative, "quick-npc")
        self._tools = boxed(row(*(commands.button(each, "", "flat") for each in tools), gap=0))
        self.corner = boxed(row(None, self._tools))
        self.entry = sized(scroller(), lines=3.4, least=True)
        self.entry.setSizePolicy(self.turns.sizePolicy())
        self.fields: dict[str, LineField] = {}
        self.reading = label(wrap=True)
        self.each_round = tick_box("Ask every round", tip=commands.tip("real-initiative"))
        self.each_round.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.each_round.clicked.connect(lambda: desk.run("real-initiative"))
        self._entry_buttons = boxed(
            column(
                self.reading,
                self.each_round,
                row(button("Go", self.submit, role="primary"), button("Cancel", self._close_entry)),
            )
        )
        self.verdict = label(role="heading", wrap=True)
        self._beaten = card(column(self.verdict, commands.button("end-scene", "End the scene", "strong")))
        self._take_held = commands.button("take-held-turn")
        parts = (
            self.scenes,
            self.turns,
            self.empty,
            self.entry,
            self._beaten,
            self._take_held,
            self._buttons,
            self._entry_buttons,
        )
        layout = column(*parts, on=self, gap=4, grow=self.turns)
        layout.setStretchFactor(self.entry, 1)
        layout.setContentsMargins(MARGIN, 2, MARGIN, MARGIN)
        typed.setVisible(desk.game.rolls_initiative)
        self._shown_for: object = None
        self._listed: tuple[str, ...] = ()

    def refresh(self) -> None:
        state = self.desk.state
        if self.fields and self._shown_for != _occasion(state):
            if any(field.typed for field in self.fields.values()):
                self.desk.notify(Notice("The typed initiative was not used: play has moved on."))
            self.fields = {}
        elif self.fields and self._listed != state.scene.combatants:
            self._list_fields()
        self.scenes.set_options((scene.id, scene.title) for scene in state.scenes.values())
        self.scenes.set_value(state.focus)
        self.scenes.setVisible(len(state.scenes) > 1)
        rows = turn_rows(self.desk)
        self.turns.show_rows(rows)
        self.turns.fit()
        typing = bool(self.fields)
        self.turns.setVisible(bool(rows) and not typing)
        self.empty.setVisible(not rows and not typing)
        self._buttons.setVisible(not (typing or state.scene.order.round))
        self._tools.setVisible(bool(state.scene.order.round))
        beaten = initiative.beaten_side(state)
        self._beaten.setVisible(beaten is not None)
        self.verdict.setText("The party is beaten." if beaten == "party" else "No foe is left standing.")
        self._take_held.setVisible(bool(state.scene.order.held) and not typing)
        self.entry.setVisible(typing)
        self._entry_buttons.setVisible(typing)
        if typing:
            for key, field in self.fields.items():
                field.setPlaceholderText(self.desk.game.initiative_hint(state, state.combatants[key]))
            self.each_round.setVisible(self.desk.game.rerolls_each_round(state))
            self.each_round.setChecked(state.real_initiative)
        if (now := self._now()) is not None:
            self.turns.keep_in_sight(min(now + 1, len(rows) - 1))
            self.turns.keep_in_sight(now)

    def take_focus(self) -> None:
        self.turns.setFocus()
        self.turns.setCurrentIndex(self.turns.index_of(self._now() or 0))

    def ask_for_rolls(self) -> None:
        """A field per combatant, players first. Tab moves on, Enter starts, and blanks are rolled."""
        if not self.fields:
            self._list_fields()
            if not self.fields:
                raise Refusal("Nobody here has an initiative roll to type.")
            self._shown_for = _occasion(self.desk.state)
            self.refresh()
        next((field for field in self.fields.values() if not field.typed), next(iter(self.fields.values()))).setFocus()

    def _list_fields(self) -> None:
        """What is typed stays, when someone comes or goes."""
        state, typed = self.desk.state, {key: field.text() for key, field in self.fields.items()}
        self.fields, self._listed, lines = {}, state.scene.combatants, []
        for combatant in sorted(state.in_scene(), key=lambda each: each.side != "party"):
            if self.desk.game.initiative_hint(state, combatant):
                self.fields[combatant.id] = field = LineField(
                    combatant.name, partial(self._read, combatant.id), self.reading
                )
                field.option_keys = self.desk.stage.commands.letters("roll-initiative")
                field.setText(typed.get(combatant.id, ""))
                sized(field, letters=7)
                field.returnPressed.connect(self.submit)
                name = label(combatant.name, yielding=True)
                lines.append(row(name, field, grow=name))
        advice = label("Tab moves on, Enter starts. Blanks are rolled.", "muted", wrap=True)
        self.entry.setWidget(boxed(column(advice, *lines, None, gap=3)))

    def _now(self) -> int | None:
        return next((number for number, each in enumerate(self.turns.rows) if each.stage == "now"), None)

    def _read(self, combatant_id: str, text: str) -> Said:
        return rehearsed(self.desk, Call(initiative.read_counts, combatant_id, read_numbers(text)))

    def submit(self) -> None:
        if bad := next((field for field in self.fields.values() if field.said.tone == "error"), None):
            bad.setFocus()
            return
        typed = {each: read_numbers(field.typed) for each, field in self.fields.items()}

        def start(*, override: bool = False) -> None:
            fields, self.fields = self.fields, {}  # first, or the redraw would take them for unused
            try:
                self.desk.apply(Call(initiative.roll_initiative, typed), override)
            except Refusal as refusal:
                self.fields = fields
                if not isinstance(refusal, RuleRefusal):
                    raise
                self.desk.offer_override(refusal, partial(start, override=True))
            else:
                self.desk.select(())
                if self.desk.state.scene.order.round == 1:
                    self.desk.stage.reveal("combatants")
                self._close_entry()

        self.desk.attempt(start)

    def _close_entry(self) -> None:
        for field in self.fields.values():
            field.clearFocus()
        self.fields = {}
        self.refresh()
        self.turns.setFocus()


def _occasion(state: AnyCampaign) -> object:
    """Typed rolls are for the round that would begin now."""
    return state.focus, state.scene.order.round, state.scene.order.current
