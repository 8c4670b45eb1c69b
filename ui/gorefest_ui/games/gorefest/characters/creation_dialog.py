"""Rolling up a character a step at a time. Every step can be rolled again, or typed from real dice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton

from gorefest_desktop.campaign.people.members import add_character
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.dice.table_dice import total
from gorefest_desktop.games.gorefest.characters import creation
from gorefest_desktop.games.gorefest.characters.creation import Draft
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.characters.warnings import creation_warnings
from gorefest_desktop.games.gorefest.core.validation import MAX_POINTS
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, AbilityDie
from gorefest_desktop.names import checked_name
from gorefest_desktop.wording import dice_text
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.characters.class_fields import ClassFields
from gorefest_ui.games.gorefest.characters.quirk_step import QuirkStep
from gorefest_ui.games.gorefest.stat_fields import ability_choices
from gorefest_ui.widgets.fields import Choice, NumberField, Segmented, number_so_far, text_field
from gorefest_ui.widgets.kit import button, card, column, form, label, row

_METHODS = (("quick", "Quick"), ("advanced", "Advanced"), ("typed", "From real dice"))


class CreationDialog(FormDialog):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk, "Create a character", "Add to the party")
        self.name, self.player = text_field("Name"), text_field("Player")
        self.hp, self.sp = NumberField("The HP roll", 1, MAX_POINTS), NumberField("The SP roll", 0, MAX_POINTS)
        self.method = Segmented(_METHODS, partial(self._step, self._method_picked))
        self.dice = ability_choices(RULES.quick_pool)
        self._dealt = self._abilities()
        self.quirk_step = QuirkStep(desk, self._abilities, self._step)
        self.class_fields = ClassFields(Character("veteran"))
        self.improved: Choice[AbilityDie] = Choice(
            [(each, f"d12 {each.title()}") for each in ABILITY_DICE], self._sum_up
        )
        self.improved.setAccessibleName("Improved ability")
        self.improved.setMinimumContentsLength(12)
        self.class_fields.options.insertWidget(1, self.improved)
        self.sheet, self.warnings = label(wrap=True), label(role="warning", wrap=True)
        self._lay_out()
        self.class_fields.changed.connect(self._sum_up)
        for field in (self.hp, self.sp):
            field.textEdited.connect(self._sum_up)
        for which, die in self.dice.items():
            die.currentIndexChanged.connect(partial(self._assigned, which))
        self._sum_up()
        self.name.setFocus()

    def _lay_out(self) -> None:
        def roll(text: str, step: Callable[[], object]) -> QPushButton:
            return button(text, partial(self._step, step), "dice-multiple")

        dice = [part for which, die in self.dice.items() for part in (label(which.title(), "muted"), die)]
        steps = form(
            ("Name", row(self.name, roll("Suggest", self._roll_name), self.player)),
            ("1  Hit points", row(self.hp, roll(f"Roll {RULES.hp}", self._roll_hp), None)),
            ("2  Stunt points", row(self.sp, roll(f"Roll {RULES.sp}", self._roll_sp), None)),
            (
                "3  Abilities",
                column(row(self.method, roll("Deal the dice", self._roll_abilities), None), row(*dice, None)),
            ),
            ("4  Quirks", self.quirk_step),
            ("5  Class", self.class_fields),
        )
        steps.setVerticalSpacing(10)
        self.footer.insertWidget(0, roll("Roll everything", self._roll_everything))
        self.set_body(column(steps, None, card(column(self.sheet, self.warnings)), gap=10))
        self.setMinimumSize(720, 500)
        self.setTabOrder(self.hp, self.sp)

    def accept(self) -> None:
        if self.quirk_step.real_dice.hasFocus() and self.quirk_step.real_dice.text().strip():
            self._step(self.quirk_step.look_up)
        else:
            super().accept()

    def submit(self) -> None:
        if self.quirk_step.real_dice.text().strip():
            self.quirk_step.look_up()
        member = Member("", checked_name(self.name.text()), creation.finished(self._draft()))
        self.desk.apply(lambda move: add_character(move, member))

    def _draft(self, *, so_far: bool = False) -> Draft:
        """`so_far` reads a roll that is not a number yet as 0."""
        hp, sp = ((number_so_far(each) or 0) if so_far else each.value() for each in (self.hp, self.sp))
        character = self.class_fields.applied_to(Character("veteran", self.player.text().strip()))
        return Draft(hp, sp, self._abilities(), self.quirk_step.quirks, character, self.improved.value())

    def _abilities(self) -> dict[AbilityDie, int]:
        return {which: die.value() for which, die in self.dice.items()}

    def _step(self, step: Callable[[], object]) -> None:
        self.attempt(step)
        self._sum_up()

    def _sum_up(self) -> None:
        self.improved.setVisible(bool(RULES.classes[self.class_fields.class_id.value()].any_ability))
        draft = self._draft(so_far=True)
        stats = creation.finished(draft)
        abilities = " · ".join(f"{which.title()} d{getattr(stats, which)}" for which in ABILITY_DICE)
        skills = " · ".join(f"{skill.name} {dice_text(skill.dice)}" for skill in stats.skills)
        pools = f"{stats.hp if draft.hp else '?'} HP · {stats.sp if draft.sp else '?'} SP"
        self.sheet.setText(f"{pools} · {abilities}\n{skills}")
        warnings = creation_warnings(stats) if draft.hp and draft.sp else []
        self.warnings.setText("\n".join(warnings))
        self.warnings.setVisible(bool(warnings))

    def _roll_everything(self) -> None:
        draft = creation.roll_draft(self.desk.dice, advanced=self.method.value() == "advanced")
        if not (self.name.text() and self.name.isModified()):
            self._roll_name()
        self.hp.set_value(draft.hp)
        self.sp.set_value(draft.sp)
        self._deal(draft.abilities)
        self.quirk_step.show_quirks(draft.quirks)
        self.class_fields.show_character(draft.character)
        self.improved.set_value(draft.improved)

    def _roll_name(self) -> None:
        self.name.setText(creation.roll_name(self.desk.dice))

    def _roll_hp(self) -> None:
        self.hp.set_value(total(self.desk.dice, *RULES.hp))

    def _roll_sp(self) -> None:
        self.sp.set_value(total(self.desk.dice, *RULES.sp))

    def _method_picked(self) -> None:
        if self.method.value() != "typed":
            self._roll_abilities()

    def _roll_abilities(self) -> None:
        self._deal(creation.roll_abilities(self.desk.dice, advanced=self.method.value() == "advanced"))

    def _deal(self, abilities: dict[AbilityDie, int]) -> None:
        self._dealt = abilities
        for which, die in abilities.items():
            self.dice[which].set_value(die)

    def _assigned(self, which: AbilityDie, _index: int) -> None:
        """Taking another ability's die swaps the two, so that the hand stays as dealt."""
        abilities = self._abilities()
        holder = next((each for each, die in self._dealt.items() if die == abilities[which]), None)
        if holder and self.method.value() != "typed":
            abilities[holder] = self._dealt[which]
        self._deal(abilities)
        self._sum_up()
