"""Small dialogs used during a fight."""

from PySide6.QtWidgets import QCheckBox

from gorefest_desktop.campaign.conditions import EXPIRY_TEXT, add_condition
from gorefest_desktop.campaign.initiative import MAX_COUNT, set_count
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.people.members import edit_combatant
from gorefest_desktop.campaign.staging import casting
from gorefest_desktop.campaign.state import Combatant, Condition, Side
from gorefest_desktop.dice.line import read_numbers
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.widgets.fields import Choice, NumberField, Segmented, notes_field, text_field, tick_box
from gorefest_ui.widgets.kit import column, form, scrolling, tooltip


class CountDialog(FormDialog):
    def __init__(self, desk: AnyDesk, turn_id: str, name: str, count: int) -> None:
        super().__init__(desk, "Change a count")
        self._turn_id = turn_id
        self.count = NumberField("The count", -MAX_COUNT, MAX_COUNT)
        self.count.set_value(count)
        self.count.selectAll()
        self.set_body(form((f"{name[:40]} acts on", self.count)))

    def submit(self) -> None:
        self.desk.apply(lambda move: set_count(move, self._turn_id, self.count.value()))


class ConditionDialog(FormDialog):
    def __init__(self, desk: AnyDesk) -> None:
        self._members = desk.need_selection()
        super().__init__(desk, f"Condition for {listed([member.name for member in desk.selected()])}", "Add")
        self.text = text_field("On fire, prone, blinded…")
        self.text.setMinimumWidth(280)
        self.rounds = text_field("If it counts down", letters=16)
        self.rounds.setToolTip(tooltip("It counts down at the end of each round, beginning with this one."))
        self.expiry = Choice(EXPIRY_TEXT.items())
        self.expiry.set_value("scene")
        self.rounds.textChanged.connect(lambda text: self.expiry.setEnabled(not text.strip()))
        self.set_body(form(("Condition", self.text), ("Rounds", self.rounds), ("Lasts", self.expiry)))

    def submit(self) -> None:
        rounds = read_numbers(self.rounds.text())
        if len(rounds) > 1 or 0 in rounds:
            raise Refusal("Type one number of rounds, from 1.")
        condition = Condition(self.text.text().strip(), "round" if rounds else self.expiry.value(), rounds=sum(rounds))
        self.desk.apply(lambda move: add_condition(move, self._members, condition))


class CombatantDialog(FormDialog):
    def __init__(self, desk: AnyDesk, combatant: Combatant) -> None:
        if combatant.side == "party":
            raise Refusal(f"That is for NPCs. Press {key_of('edit-member')} to edit a character.")
        super().__init__(desk, "Edit combatant")
        self._combatant = combatant
        self.name, self.alias = text_field("Name"), text_field("Their real name, unless you give one here")
        self.name.setText(combatant.name)
        self.alias.setText(combatant.alias)
        self.alias.setMinimumWidth(320)
        self.side: Segmented[Side] = Segmented([("foe", "Foe"), ("ally", "Ally")])
        self.side.set_value(combatant.side)
        self.hidden = tick_box("Hidden: not on the player display at all", combatant.hidden)
        self.notes = notes_field(combatant.notes)
        rows = (("Name", self.name), ("Side", self.side), ("Players see", self.alias), ("", self.hidden))
        self.set_body(form(*rows, ("Notes", self.notes)))

    def submit(self) -> None:
        edited = replace(
            self._combatant,
            name=self.name.text(),
            side=self.side.value(),
            alias=self.alias.text(),
            hidden=self.hidden.isChecked(),
            notes=self.notes.toPlainText(),
        )
        self.desk.apply(lambda move: edit_combatant(move, edited))


class CastDialog(FormDialog):
    """Which characters are in the scene in focus."""

    def __init__(self, desk: AnyDesk) -> None:
        state = desk.state
        if not state.characters():
            raise Refusal("There are no characters yet.")
        super().__init__(desk, f"Who is in {state.scene.title[:40]}")
        self.boxes: dict[str, QCheckBox] = {}
        for person in state.characters():
            others = [
                each.title[:30]
                for each in state.scenes.values()
                if person.group in each.combatants and each is not state.scene
            ]
            text = person.name[:40] + (f" (also in {listed(others)})" if others else "")
            self.boxes[person.group] = tick_box(text, person.group in state.scene.combatants)
        boxes = scrolling(column(*self.boxes.values(), None))
        boxes.setMinimumSize(
            self.fontMetrics().averageCharWidth() * 60, self.fontMetrics().height() * 2 * min(len(self.boxes), 10)
        )
        self.set_body(boxes)

    def submit(self) -> None:
        self.desk.apply(Call(casting.choose_cast, [group for group, box in self.boxes.items() if box.isChecked()]))
