"""An NPC on the spot: everything is filled in, so Enter is enough."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.state import MAX_GROUP, Member, Side, Troop
from gorefest_desktop.games.passers_by import suggest_name, suggest_quirk
from gorefest_desktop.names import checked_name
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.desk.shared_dialogs.member_dialog import MemberDialog
from gorefest_ui.widgets.fields import NumberField, Segmented, number_so_far, text_field
from gorefest_ui.widgets.kit import button, card, column, form, key_text, label, row, sized

_VERB = "Join the scene"
_EVERYDAY = 1  # among a game's presets


class QuickNpcDialog(FormDialog):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk, "Quick NPC", _VERB)
        self._presets = desk.game.presets(desk.state, desk.dice)
        self._suggested = ""
        self.name, self.quirk = text_field("Name"), text_field("Quirk")
        self.count = NumberField("The head count", 1, MAX_GROUP)
        self.count.set_value(1)
        self.count.textEdited.connect(self._show)
        self.side: Segmented[Side] = Segmented([("foe", "Foe"), ("ally", "Ally")], name="Side")
        self.preset = Segmented([(n, each.title) for n, each in enumerate(self._presets)], self._show, name="Preset")
        self.preset.set_value(_EVERYDAY)
        self.summary, self.source = sized(label(wrap=True), lines=3.2, least=True), label(role="muted")
        new_name = self._keyed("Another", "Ctrl+R", self._another_name)
        new_quirk = self._keyed("Another", "Ctrl+T", self._another_quirk)
        fields = form(
            ("Name", row(self.name, label("How many", "muted"), self.count, new_name, grow=self.name)),
            ("Quirk", row(sized(self.quirk, letters=46, least=True), new_quirk, grow=self.quirk)),
            ("Side", row(self.side, None, self._keyed("Switch", "Ctrl+S", self._switch_side))),
            ("Preset", row(self.preset, None, label("Up and Down", "muted"))),
        )
        self.footer.insertWidget(0, self._keyed("Full editor…", "Ctrl+F", lambda: self.attempt(self._edit_in_full)))
        self.set_body(column(fields, card(column(self.summary, self.source, gap=2)), gap=8))
        QShortcut(QKeySequence("Up"), self, lambda: self._step(-1))
        QShortcut(QKeySequence("Down"), self, lambda: self._step(1))
        self._another_quirk()
        self._another_name()

    def submit(self) -> None:
        _enlist(self.desk, self._member(checked_name(self.name.text())), self.count.value(), self.side.value())

    def _keyed(self, text: str, key: str, run: Callable[[], object]) -> QWidget:
        QShortcut(QKeySequence(key), self, run)
        return button(f"{text}  {key_text(key)}", run, role="flat")

    def _member(self, name: str) -> Member[Any]:
        preset = self._presets[self.preset.value()]
        return Member("", name, preset.stats, notes=self.quirk.text().strip(), emblem=preset.emblem)

    def _show(self) -> None:
        """Until a name is typed, several go by their preset's."""
        game, preset = self.desk.game, self._presets[self.preset.value()]
        if not self.name.isModified():
            self.name.setText(preset.title if (number_so_far(self.count) or 1) > 1 else self._suggested)
            if self.focusWidget() is self.name:
                self.name.selectAll()
        member = game.readied(self._member(preset.title))
        profile = game.profile(member, self.desk.state.own)
        parts = [f"{each.value} {each.label}" for each in game.meters(member) if each.value]
        parts += [f"{each.label} {each.value}" for each in profile.facts]
        parts += [each.title for each in profile.rules if each.kind != "role"]
        self.summary.setText(" · ".join(each.replace(" ", "\xa0") for each in parts))
        self.source.setText(preset.source)

    def _another_name(self) -> None:
        self._suggested = suggest_name(self.desk.dice, self.desk.state, self._suggested)
        self.name.setModified(False)
        self.name.setFocus()
        self._show()

    def _another_quirk(self) -> None:
        self.quirk.setText(suggest_quirk(self.desk.dice, self.desk.state, self.quirk.text()))
        self.quirk.setCursorPosition(0)

    def _switch_side(self) -> None:
        self.side.set_value("ally" if self.side.value() == "foe" else "foe")

    def _step(self, by: int) -> None:
        self.preset.set_value((self.preset.value() + by) % len(self._presets))
        self._show()

    def _edit_in_full(self) -> None:
        desk, side, count = self.desk, self.side.value(), self.count.value()
        editor = MemberDialog(
            desk,
            f"Quick NPC: {side}",
            self._member(self.name.text()),
            lambda member, count: _enlist(desk, member, count, side),
            verb=_VERB,
            ask_count=True,
        )
        editor.count.set_value(count)
        self.reject()
        editor.open()


def _enlist(desk: AnyDesk, member: Member[Any], count: int, side: Side) -> None:
    troop = Troop(member.name, members.numbered(member, count))
    desk.apply(lambda move: members.enlist(move, troop, side))
