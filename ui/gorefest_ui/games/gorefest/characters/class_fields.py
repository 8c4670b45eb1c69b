"""The class and its options, for the editor and the creation dialog."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.gorefest.characters.tables import RULES, bonus_text, true_to_class
from gorefest_desktop.games.gorefest.model.character import Character, ClassId
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import title_of
from gorefest_ui.widgets.fields import Choice, text_field
from gorefest_ui.widgets.kit import column, label, row, sized


class ClassFields(QWidget):
    changed = Signal()

    def __init__(self, character: Character) -> None:
        super().__init__()
        self.class_id: Choice[ClassId] = Choice([(each, title_of(each)) for each in RULES.classes], self._picked)
        self.class_id.setAccessibleName("Class")
        self.style_of_art = Choice([(False, "Focused"), (True, "Versatile")], self._picked)
        self.style_of_art.setAccessibleName("Style")
        self.level: Choice[int] = Choice(on_change=self._picked)
        self.level.setAccessibleName("Power Level")
        self.level.setMinimumContentsLength(20)
        self.masked_name = text_field("Masked name")
        self.job, self.field = text_field("Contract, vendetta or case"), text_field("Field of expertise")
        self.pitch = sized(label(role="muted", wrap=True), lines=2.1, least=True)
        self.options = row(self.class_id, self.style_of_art, self.level, self.masked_name, self.job, self.field, None)
        column(self.options, self.pitch, on=self, gap=3)
        self.show_character(character)

    def show_character(self, character: Character) -> None:
        self.class_id.set_value(character.class_id)
        self._show_options()
        self.style_of_art.set_value(character.versatile)
        self.level.set_value(character.power_level)
        self.masked_name.setText(character.masked_name)
        self.job.setText(character.job)
        self.field.setText(character.field)

    def applied_to(self, character: Character) -> Character:
        picked = replace(
            character,
            class_id=self.class_id.value(),
            versatile=self.style_of_art.value(),
            power_level=self.level.value(),
            masked_name=self.masked_name.text().strip(),
            job=self.job.text().strip(),
            field=self.field.text().strip(),
        )
        return true_to_class(picked)

    def _picked(self) -> None:
        self._show_options()
        self.changed.emit()

    def _show_options(self) -> None:
        class_id = self.class_id.value()
        levels = enumerate(RULES.power_levels, 1)
        self.level.set_options(
            (number, f"Level {number}: {each.title(class_id)}, +{each.sp} SP") for number, each in levels
        )
        self.level.setVisible(RULES.classes[class_id].has_power_level)
        self.style_of_art.setVisible(class_id == "martial-artist")
        self.masked_name.setVisible(class_id == "mask")
        self.job.setVisible(bool(RULES.classes[class_id].job))
        self.field.setVisible(class_id == "expert")
        bonus = bonus_text(class_id)
        self.pitch.setText(RULES.classes[class_id].pitch + (f" Starts with {bonus}." if bonus else ""))
