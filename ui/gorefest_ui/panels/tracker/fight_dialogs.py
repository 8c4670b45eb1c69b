"""Small dialogs used during a fight."""

from gorefest_desktop.campaign.conditions import EXPIRY_TEXT, add_condition
from gorefest_desktop.campaign.initiative import MAX_COUNT, set_count
from gorefest_desktop.campaign.members import edit_combatant
from gorefest_desktop.campaign.state import Combatant, Condition, Side
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.widgets.fields import Choice, NumberField, Segmented, notes_field, text_field, tick_box
from gorefest_ui.widgets.kit import form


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
        self.expiry = Choice(EXPIRY_TEXT.items())
        self.expiry.set_value("scene")
        self.set_body(form(("Condition", self.text), ("Lasts", self.expiry)))

    def submit(self) -> None:
        condition = Condition(self.text.text().strip(), self.expiry.value())
        self.desk.apply(lambda move: add_condition(move, self._members, condition))


class CombatantDialog(FormDialog):
    def __init__(self, desk: AnyDesk, combatant: Combatant) -> None:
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
