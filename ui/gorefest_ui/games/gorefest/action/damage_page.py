"""Damage waiting for its answers: take, reduce or negate."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.actions import hit_preview
from gorefest_desktop.games.gorefest.actions.hit_preview import Fate
from gorefest_desktop.games.gorefest.actions.option_ids import ANSWERS
from gorefest_desktop.games.gorefest.damage import (
    bounties,
    damage_rolls,
)
from gorefest_desktop.games.gorefest.damage.bounty_table import prices
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.steps import Damage, Hit
from gorefest_ui.games.common.option_offers import option_offer
from gorefest_ui.games.gorefest.action.page import Page
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.fields import whole_numbers
from gorefest_ui.widgets.kit import column, label, row
from gorefest_ui.widgets.offers import OfferStrip
from gorefest_ui.widgets.painting import CENTRE, RIGHT, draw_box, draw_text, varied
from gorefest_ui.widgets.rows import RowList

_VISIBLE_HITS = 6


class HitRow(NamedTuple):
    target: str
    amount: int
    name: str
    fate: str  # what Enter would do
    prices: str
    fatal: bool
    chosen: bool


class HitList(RowList[HitRow]):
    def __init__(self) -> None:
        super().__init__(2.7)
        self._figure, self._small = varied(self.font(), 1.5, bold=True), varied(self.font(), 0.9)

    def describe(self, row: HitRow) -> str:
        return f"{row.amount} to {row.name}: {row.fate}\n{row.prices}"

    def paint_row(self, painter: QPainter, rect: QRect, row: HitRow, selected: bool) -> None:
        colour = self.colours
        rect = rect.adjusted(0, 1, 0, -2)
        draw_box(painter, rect, colour.selected if row.chosen else colour.field, colour.border)
        top = QRect(
            rect.x() + rect.height() + 14, rect.y() + 2, rect.width() - rect.height() - 22, rect.height() // 2 - 1
        )
        draw_text(painter, top, row.fate, colour.accent_text if row.fatal else colour.text, RIGHT)
        draw_text(
            painter,
            top.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(row.fate) - 8, 0),
            row.name,
            colour.text,
        )
        painter.setFont(self._small)
        draw_text(painter, top.translated(0, top.height()), row.prices, colour.muted)
        painter.setFont(self._figure)
        draw_text(
            painter,
            QRect(rect.x(), rect.y(), rect.height() + 12, rect.height()),
            str(row.amount),
            colour.accent_text,
            CENTRE,
        )


class DamagePage(Page):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.hits = HitList()
        self.hits.clicked.connect(self._toggle_target)
        self.options = OfferStrip()
        self.scope = label(role="muted", wrap=True)
        self.answers = OfferStrip()
        self.real_dice.setPlaceholderText("Type real damage: one number, or one each")
        self.confirm = commands.button("accept", "As listed", "primary")
        footer = row(self.real_dice, commands.button("abandon", ""), self.confirm, grow=self.real_dice)
        column(self.title, self.hits, self.options, self.scope, self.answers, footer, None, on=self)

    def refresh(self) -> None:
        state = self.desk.state
        step = waiting.expect(state, Damage)
        attacker = state.members.get(step.attacker)
        source = f" from {attacker.name[:24]}" if attacker else f" from {step.cause}" if step.cause else ""
        self.title.setText(f"{step.hits[0].kind.capitalize()} damage{source}")
        foreseen = hit_preview.fates(self.desk.game, state, self.default)
        selection = self.desk.selection
        self.hits.show_rows(
            [_hit_row(state, step, hit, foreseen[hit.target], hit.target in selection) for hit in step.hits]
        )
        self.hits.setFixedHeight(self.hits.row_size.height() * min(len(step.hits), _VISIBLE_HITS))
        self.show_default(self.confirm)
        hits = self._in_hand(step)
        some = f"For the {len(hits)} selected:" if len(hits) < len(step.hits) else "One choice for all who can pay:"
        self.scope.setText(some)
        self.scope.setVisible(len(step.hits) > 1)
        self.options.show_offers(self.offers(apart_from=ANSWERS.values()))
        answers = (each for each in self.desk.options() if each.id in ANSWERS.values())
        self.answers.show_offers([option_offer(self.desk, each, self.real_dice.choose, keyed=True) for each in answers])

    def accept(self) -> None:
        """With real damage typed, Enter only puts it in place, so that it can still be answered."""
        amounts = whole_numbers(self.real_dice.text(), "Damage")
        if not amounts:
            super().accept()
            return
        targets = [hit.target for hit in self._in_hand(waiting.expect(self.desk.state, Damage))]
        if self.desk.do(damage_rolls.set_amounts, targets, amounts):
            self.real_dice.setText("")
            self.desk.stage.stop_typing()

    def _in_hand(self, step: Damage) -> Sequence[Hit]:
        return bounties.hits_on(step, self.desk.selection)

    def _toggle_target(self) -> None:
        if hit := self.hits.current_row():
            self.desk.select(() if self.desk.selection == (hit.target,) else (hit.target,))


def _hit_row(state: State, step: Damage, hit: Hit, fate: Fate, chosen: bool) -> HitRow:
    person = state.members[hit.target]
    reduce, negate = prices(person, hit.kind, step.surcharge)
    facts = [f"has {person.stats.sp} SP"]
    if reduce is not None and bounties.helps(person, hit, "reduce"):
        facts.append(f"reduce to {bounties.damage_after(person, hit, 'reduce')} for {reduce}")
    facts.append("cannot pay" if negate is None else f"negate for {negate}")
    left = fate.after.stats.hp
    falls = not left or fate.after.status != person.status
    told = (f"{fate.answer}s: {person.stats.hp} → {left} HP", fate.warning or ("down" if falls else ""))
    return HitRow(hit.target, hit.amount, person.name, ", ".join(filter(None, told)), " · ".join(facts), falls, chosen)
