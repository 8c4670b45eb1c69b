"""The odds of a pool, the one about to be rolled or one that the GM types, and of up to three beside it."""

from functools import lru_cache, partial

from PySide6.QtWidgets import QLineEdit

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions import action_preview
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import Column
from gorefest_desktop.games.gorefest.reference.chance_tables import SUCCESS, against_text, columns_for, headline
from gorefest_desktop.games.gorefest.resolution.action_table import simple_column
from gorefest_desktop.games.gorefest.resolution.chances import Check, read_pool
from gorefest_desktop.wording import dice_text, percent, title_of
from gorefest_ui.desk.commands import key_of
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.games.gorefest.odds.figures import PoolFigures
from gorefest_ui.panels.odds.answer import Answer, AnswerCard
from gorefest_ui.panels.odds.drawing import MOST_SERIES, mark_field
from gorefest_ui.widgets.fields import Choice, text_field
from gorefest_ui.widgets.kit import button, column, hint, label, row, tooltip

_DIFFICULTIES = [
    ((each, simple), f"Simple: {title_of(each)}" if simple else title_of(each))
    for simple in (False, True)
    for each in columns_for(simple=simple)
]
_read_pool = lru_cache(maxsize=16)(read_pool)  # the fields are read after every key press


class PoolOdds(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self._drafted_on = self._occasion()
        self._drawn: object = None
        self.title = label(role="name", yielding=True)
        self.follow = button("Follow", self.refresh, "link-variant", "Show the pool that is about to be rolled")
        self.follow.setAccessibleName("Follow the action")
        self.follow.setCheckable(True)
        self.follow.setChecked(True)
        self.pools = [self._pool_field(slot) for slot in range(MOST_SERIES)]
        self.difficulty: Choice[tuple[Column, bool]] = Choice(_DIFFICULTIES, self._edited)
        self.difficulty.setAccessibleName("Difficulty")
        self.difficulty.setMinimumContentsLength(13)
        self.difficulty.set_value(("challenging", False))
        self.resistance = text_field("Resisted by")
        self.resistance.setToolTip(
            tooltip("The defender’s pool, such as d8. The harder column counts, so at Easy their roll alone decides.")
        )
        self.resistance.textEdited.connect(self._edited)
        self.answer, self.figures = AnswerCard(), PoolFigures(desk)
        self.figures.table.picked.connect(self._pick)
        self.problem = label(role="error", wrap=True)
        self.empty = hint(
            f"Type a pool such as “d8, 2d10”, roll initiative ({key_of('roll-initiative')}), or select someone."
        )
        column(
            row(self.title, self.follow, grow=self.title),
            row(*self.pools, gap=4),
            row(self.difficulty, self.resistance, self.figures.view, gap=4),
            self.problem,
            self.answer,
            self.figures,
            self.empty,
            on=self,
            gap=4,
            grow=self.figures,
        ).setStretchFactor(self.empty, 1)
        desk.check_changed.connect(self._drafted)

    def refresh(self) -> None:
        desk, house = self.desk, self.desk.state.own.house
        # The Action panel publishes only while it is in view, so its plan may be that of an earlier turn.
        draft = desk.check if isinstance(desk.check, Check) and self._drafted_on == self._occasion() else None
        ahead = action_preview.prospect(desk.state, desk.selection, draft)
        problems: list[str] = []
        first = self._follow(ahead) if self.follow.isChecked() else self._typed(problems)
        checks = {0: first} if first.sides else {}
        for slot, field in enumerate(self.pools[1:], 1):
            if sides := _dice_in(field, problems):
                checks[slot] = first._replace(sides=sides, faces=())
        if (house, checks, problems) != self._drawn:
            self._drawn = (house, checks, problems)
            self._show(house, checks, problems)
        self.figures.show_pools(checks, ahead)

    def _pool_field(self, slot: int) -> QLineEdit:
        field = text_field("Compare" if slot else "Pool")
        field.setAccessibleName(f"Pool {slot + 1}")
        mark_field(field, slot)
        if slot:
            field.setText(self.desk.stage.preferences.text(f"odds/pool-{slot}"))
        field.textEdited.connect(partial(self._compared, slot) if slot else self._edited)
        return field

    def _occasion(self) -> object:
        return action_preview.occasion(self.desk.state, self.desk.selection)

    def _drafted(self) -> None:
        self._drafted_on = self._occasion()
        if not self.visibleRegion().isEmpty():
            self.refresh()

    def _edited(self) -> None:
        self.follow.setChecked(False)
        self.refresh()

    def _compared(self, slot: int, text: str) -> None:
        self.desk.stage.preferences.store(f"odds/pool-{slot}", text)
        self.refresh()

    def _pick(self, difficulty: Column) -> None:
        self.difficulty.set_value((difficulty, self.difficulty.value()[1]))
        self._edited()

    def _follow(self, ahead: action_preview.Prospect | None) -> Check:
        check = ahead.check if ahead else Check((), *self.difficulty.value())
        if ahead:
            rolled = f", rolled {' '.join(map(str, check.faces))}" if check.faces else ""
            self.title.setText(f"{ahead.actor.name[:28]}: {ahead.plan.name[:20] or ahead.plan.kind}{rolled}")
        else:
            self.title.setText("Nobody is acting")
        for field, sides in ((self.pools[0], check.sides), (self.resistance, check.resistance)):
            if field.text() != (text := dice_text(sides).replace(" +", ",")):
                field.setText(text)
                field.setCursorPosition(0)
        self.difficulty.set_value((simple_column(check.column) if check.simple else check.column, check.simple))
        self.resistance.setEnabled(not check.simple)
        return check._replace(actor="", plan=None)  # the same pool in other hands needs no redraw

    def _typed(self, problems: list[str]) -> Check:
        self.title.setText("Any pool")
        difficulty, simple = self.difficulty.value()
        self.resistance.setEnabled(not simple)
        sides = _dice_in(self.pools[0], problems)
        return Check(sides, difficulty, simple, () if simple else _dice_in(self.resistance, problems))

    def _show(self, house: HouseRules, checks: dict[int, Check], problems: list[str]) -> None:
        self.problem.setText(problems[0] if problems else "")
        self.problem.setVisible(bool(problems))
        self.empty.setVisible(not checks)
        for part in (self.answer, self.figures):
            part.setVisible(bool(checks))
        self.answer.show_answers([_answer(house, check, slot) for slot, check in checks.items()])
        self.answer.setToolTip(tooltip(f"A hit is {house.hit_threshold}% or better on the table, and in full is 100%."))


def _dice_in(field: QLineEdit, problems: list[str]) -> tuple[int, ...]:
    try:
        return _read_pool(field.text()) if field.text().strip() else ()
    except Refusal as refusal:
        problems.append(f"{field.accessibleName()}: {refusal}")
        return ()


@lru_cache(maxsize=64)
def _answer(house: HouseRules, check: Check, slot: int) -> Answer:
    chances = {name: percent(float(chance)) for name, chance in headline(house, check).items()}
    figure = chances.pop(SUCCESS)
    meaning = f"to {'succeed' if check.simple else 'hit'}{',' * bool(check.resistance)} {against_text(check)}"
    return Answer(figure, meaning, tuple(f"{name} {chance}" for name, chance in chances.items()), slot)
