"""A player character's sheet as a form. HP and SP are final totals, and the creation rules only warn."""

from functools import partial

from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from gorefest_desktop.games.gorefest.characters import creation, quirks
from gorefest_desktop.games.gorefest.characters.sheet import character_of
from gorefest_desktop.games.gorefest.characters.tables import NEVER_EASY, NEVER_EASY_TEXT
from gorefest_desktop.games.gorefest.characters.warnings import creation_warnings
from gorefest_desktop.games.gorefest.core.training_table import FIRST_DIE, NEXT_DIE
from gorefest_desktop.games.gorefest.core.vitals import astral_body
from gorefest_desktop.games.gorefest.encounters.dressing import another_weapon
from gorefest_desktop.games.gorefest.encounters.themes import GENERAL
from gorefest_desktop.games.gorefest.model.character import Quirk
from gorefest_desktop.games.gorefest.model.psyche import Psyche, Talent
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import AbilityDie, Skill, Stats
from gorefest_desktop.games.gorefest.psionics.psionic_rules import PSIONICS
from gorefest_desktop.structs import replace
from gorefest_ui.games.gorefest.attack_editor import AttackEditor
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.characters.class_fields import ClassFields
from gorefest_ui.games.gorefest.characters.sheet_lists import CyberneticLine, QuirkLine
from gorefest_ui.games.gorefest.generator.skill_editor import SkillEditor
from gorefest_ui.games.gorefest.stat_fields import StatFields
from gorefest_ui.widgets.fields import Choice, number_so_far, text_field, tick_box
from gorefest_ui.widgets.kit import button, column, label, row, scrolling
from gorefest_ui.widgets.line_list import LineList
from gorefest_ui.widgets.view import StatsEditor

_WIDTH, _HEIGHT = 95, 36  # in digits and lines of text


class CharacterEditor(StatsEditor[Stats]):
    def __init__(self, desk: GoreDesk, person: GoreMember) -> None:
        super().__init__()
        self._desk, self._stats = desk, person.stats
        self._classed = character = character_of(person)
        # Someone in play has outgrown the creation rules, so only new departures are pointed out.
        self._known = creation_warnings(person.stats) if person.id else []
        self.player = text_field("Player", letters=16)
        self.player.setText(character.player)
        self.class_fields = ClassFields(character)
        self.class_fields.options.addWidget(self.player)
        self.fields = StatFields(person.stats)
        self._skill_place = column()
        self._show_skills(person.stats.skills)
        self.attacks = AttackEditor(person.stats, partial(another_weapon, desk.dice, GENERAL))
        self.quirks = LineList(
            map(QuirkLine, character.quirks),
            label("Quirks", "heading"),
            button("Roll a quirk", self._roll_quirk, "dice-multiple", "Its effect goes on the sheet too.", "flat"),
            button("Type a quirk", lambda: self.quirks.add(QuirkLine(Quirk(""))), "plus", role="flat"),
        )
        self.cybernetics = LineList(
            map(CyberneticLine, character.cybernetics),
            label("Cybernetics", "heading"),
            button("Add a part", self._roll_cybernetic, "plus", "It is rolled, and can then be changed.", "flat"),
        )
        self._build_psionics(person)
        self.never_easy = tick_box(NEVER_EASY, character.never_easy, NEVER_EASY_TEXT)
        self.warnings = label(role="warning", wrap=True)
        self._lay_out()
        self.class_fields.changed.connect(self._class_changed)
        self._watch_for_warnings()

    def _build_psionics(self, person: GoreMember) -> None:
        psyche = person.stats.psyche
        dice = sorted({FIRST_DIE, *NEXT_DIE.values(), psyche.die if psyche else FIRST_DIE})
        ascended = bool(person.id) and (person.stats.astral or astral_body(self._desk.state, person.id) is not None)
        self.psionic_die: Choice[int] = Choice([*[(0, "None")] * (not ascended), *((die, f"d{die}") for die in dice)])
        self.psionic_die.setAccessibleName("Psionic die")
        talents = ((talent, rules.title) for talent, rules in PSIONICS.talents.items())
        self.talent: Choice[Talent | None] = Choice([(None, "No wild talent"), *talents], self._talent_picked)
        self.talent.setAccessibleName("Wild talent")
        self.talent.setMinimumContentsLength(18)
        if psyche:
            self.psionic_die.set_value(psyche.die)
            self.talent.set_value(psyche.talent)

    def _lay_out(self) -> None:
        psionics = row(label("Psionics", "heading"), self.psionic_die, self.talent, None, self.never_easy)
        parts = (
            self.class_fields,
            self.fields,
            self._skill_place,
            self.attacks,
            self.quirks,
            self.cybernetics,
            psionics,
        )
        sheet = scrolling(column(*parts, None, gap=10))
        column(sheet, self.warnings, on=self, grow=sheet)
        metrics = self.fontMetrics()
        self.setMinimumSize(metrics.horizontalAdvance("0") * _WIDTH, min(metrics.height() * _HEIGHT, 400))

    def _watch_for_warnings(self) -> None:
        for field in self.fields.findChildren(QLineEdit):
            field.textChanged.connect(self._warn)
        for choice in self.fields.findChildren(QComboBox):
            choice.currentIndexChanged.connect(self._warn)
        self.quirks.changed.connect(self._warn)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._warn)  # covers the lines that come and go
        self._warn()

    def stats(self) -> Stats:
        return replace(self.fields.applied_to(self._all_but_the_fields()), attacks=self.attacks.attacks())

    def _all_but_the_fields(self) -> Stats:
        character = replace(
            self.class_fields.applied_to(self._classed),
            player=self.player.text().strip(),
            never_easy=self.never_easy.isChecked(),
            quirks=self.quirks.values(),
            cybernetics=self.cybernetics.values(),
        )
        die = self.psionic_die.value()
        psyche = replace(self._stats.psyche or Psyche(), die=die, talent=self.talent.value()) if die else None
        return replace(self._stats, character=character, skills=self._skills(), psyche=psyche)

    def _abilities(self) -> dict[AbilityDie, int]:
        return {which: die.value() for which, die in self.fields.dice.items()}

    def _warn(self, *_changed: object) -> None:
        if None not in (number_so_far(self.fields.max_hp), number_so_far(self.fields.max_sp)):
            self.warnings.setText(
                " ".join(each for each in creation_warnings(self._so_far()) if each not in self._known)
            )

    def _skills(self) -> tuple[Skill, ...]:
        """A skill added here was picked up along the way, so it can be improved."""
        return tuple(
            each.skill() if each in self._first_rows else replace(each.skill(), learned=True)
            for each in self.skills.rows
        )

    def _show_skills(self, skills: tuple[Skill, ...]) -> None:
        self.skills = SkillEditor(skills)
        self._first_rows = list(self.skills.rows)
        self._skill_place.addWidget(self.skills)

    def _class_changed(self) -> None:
        before = replace(self._so_far(), character=self._classed)
        self._classed = self.class_fields.applied_to(self._classed)
        after = creation.reclassed(before, self._classed)
        if after.skills != before.skills:
            old = self.skills
            self._show_skills(after.skills)
            old.hide()
            old.deleteLater()
        self._show_maximums(before, after)
        self._warn()

    def _so_far(self) -> Stats:
        """The sheet as it stands, with no maximum that is half typed."""
        hp, sp = number_so_far(self.fields.max_hp), number_so_far(self.fields.max_sp)
        return replace(self._all_but_the_fields(), max_hp=hp or 0, max_sp=sp or 0).with_dice(self._abilities())

    def _show_maximums(self, before: Stats, after: Stats) -> None:
        for field, old, new in (
            (self.fields.max_hp, before.max_hp, after.max_hp),
            (self.fields.max_sp, before.max_sp, after.max_sp),
        ):
            if new != old and number_so_far(field) is not None:
                field.set_value(new)

    def _talent_picked(self) -> None:
        if self.talent.value() and not self.psionic_die.value():
            self.psionic_die.set_value(FIRST_DIE)

    def _roll_quirk(self) -> None:
        before = self._so_far()
        after = quirks.roll_another(self._desk.dice, before)
        self._show_maximums(before, after)
        assert before.character and after.character
        for part in after.character.cybernetics[len(before.character.cybernetics) :]:
            self.cybernetics.add(CyberneticLine(part))
        if after.psyche:
            self.psionic_die.set_value(after.psyche.die)
            self.talent.set_value(after.psyche.talent)
        self.quirks.add(QuirkLine(after.character.quirks[-1]))

    def _roll_cybernetic(self) -> None:
        self.cybernetics.add(CyberneticLine(quirks.roll_cybernetic(self._desk.dice)))
