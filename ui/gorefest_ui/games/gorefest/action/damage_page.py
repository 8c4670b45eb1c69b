"""Damage waiting for its answers: take, reduce or negate."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from gorefest_desktop.games.gorefest.core import pending, traits
from gorefest_desktop.games.gorefest.core.ability_text import ability_note
from gorefest_desktop.games.gorefest.core.vitals import spend_warning
from gorefest_desktop.games.gorefest.damage import (
    bounties,
    bounty_hunter,
    bounty_table,
    damage_rolls,
    expert_striking,
    weak_spot,
)
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.steps import Answer, Damage, Hit
from gorefest_desktop.games.gorefest.stunts.ghosting import ghost
from gorefest_ui.games.gorefest.action.page import Page
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.fight.priced import priced
from gorefest_ui.widgets.fields import whole_numbers
from gorefest_ui.widgets.kit import column, label, row
from gorefest_ui.widgets.offers import Offer, OfferStrip
from gorefest_ui.widgets.painting import CENTRE, RIGHT, draw_box, draw_text, varied
from gorefest_ui.widgets.rows import RowList

_KEYS: dict[Answer, str] = {"take": "T", "reduce": "R", "negate": "G"}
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
        step = pending.expect(state, Damage)
        attacker = state.members.get(step.attacker)
        source = f" from {attacker.name[:24]}" if attacker else f" from {step.cause}" if step.cause else ""
        self.title.setText(f"{step.hits[0].kind.capitalize()} damage{source}")
        self.hits.show_rows([_hit_row(state, step, hit, hit.target in self.desk.selection) for hit in step.hits])
        self.hits.setFixedHeight(self.hits.row_size.height() * min(len(step.hits), _VISIBLE_HITS))
        warnings = (
            bounties.answer_warning(state, step, hit, bounties.usual_answer(state, step, hit)) for hit in step.hits
        )
        self.confirm.setText(Offer("As listed", warning=next(filter(None, warnings), "")).caption)
        hits = self._in_hand(step)
        some = f"For the {len(hits)} selected:" if len(hits) < len(step.hits) else "One choice for all who can pay:"
        self.scope.setText(some)
        self.scope.setVisible(len(step.hits) > 1)
        self.options.show_offers(list(self._options(step, hits)))
        self.answers.show_offers([self._answer(step, hits, choice) for choice in _KEYS])

    def accept(self) -> None:
        """With real damage typed, Enter only puts it in place, so that it can still be answered."""
        amounts = whole_numbers(self.real_dice.text(), "Damage")
        if not amounts:
            super().accept()
            return
        targets = [hit.target for hit in self._in_hand(pending.expect(self.desk.state, Damage))]
        if self.desk.do(damage_rolls.set_amounts, targets, amounts):
            self.real_dice.setText("")
            self.desk.stage.stop_typing()

    def _in_hand(self, step: Damage) -> Sequence[Hit]:
        return bounties.hits_on(step, self.desk.selection)

    def _toggle_target(self) -> None:
        if hit := self.hits.current_row():
            self.desk.select(() if self.desk.selection == (hit.target,) else (hit.target,))

    def _options(self, step: Damage, hits: Sequence[Hit]) -> Iterator[Offer]:
        desk, members = self.desk, self.desk.state.members
        attacker = members.get(step.attacker)
        for ability in traits.abilities_of(attacker.stats) if attacker else ():
            assert attacker
            tip = ability_note(ability).text
            if ability.id == "expert-striking":
                strike = partial(self.with_typed, expert_striking.expert_strike, hits[0].target)
                yield priced(
                    f"Expert Striking, +d6 to {members[hits[0].target].name[:20]}",
                    attacker,
                    expert_striking.STRIKING_PRICE,
                    strike,
                    tip,
                )
            elif ability.id == "bounty-hunter":
                raised = f" (now +{step.surcharge})" if step.surcharge else ""
                yield priced(
                    f"Raise the bounty by {ability.level}{raised}",
                    attacker,
                    bounty_hunter.RAISE_PRICE,
                    partial(desk.do, bounty_hunter.raise_bounty),
                    tip,
                )
        for hit in hits[:_VISIBLE_HITS]:
            person = members[hit.target]
            if (spot := traits.ability(person.stats, "weak-spot")) and not hit.on_weak_spot:
                drain = partial(desk.do, weak_spot.hit_weak_spot, person.id)
                warning = spend_warning(person, hit.rolled)
                yield Offer(f"On {person.name[:20]}’s weak spot", drain, ability_note(spot).text, warning)
            if (ghosting := traits.ability(person.stats, "ghosting")) and person.status == "standing":
                vanish = partial(desk.do, ghost, person.id)
                price = traits.ghosting_price(person.stats)
                yield priced(f"{person.name[:20]} ghosts", person, price, vanish, ability_note(ghosting).text)

    def _answer(self, step: Damage, hits: Sequence[Hit], choice: Answer) -> Offer:
        state = self.desk.state
        payers = [hit for hit in hits if bounties.can_pay(state, step, hit, choice)]
        prices = sorted({price for hit in payers or hits if (price := bounties.price_of(state, step, hit, choice))})
        immune = choice == "negate" and all(
            bounty_table.is_immune(state.members[hit.target].stats, hit.kind) for hit in hits
        )
        text = f"{'Ignore' if immune else choice.title()} ({_KEYS[choice]})"
        if choice != "take":
            text += f" · {'/'.join(map(str, prices))} SP" if prices else " · barred"
            if len(payers) < len(hits) and prices:
                text += f", {len(payers)} can" if payers else ", too dear"
        warnings = (bounties.answer_warning(state, step, hit, choice if hit in payers else "take") for hit in hits)
        return Offer(text, partial(self.desk.run, choice), warning=next(filter(None, warnings), ""))


def _hit_row(state: State, step: Damage, hit: Hit, chosen: bool) -> HitRow:
    person = state.members[hit.target]
    stats = person.stats
    choice = bounties.usual_answer(state, step, hit)
    left = max(0, stats.hp - bounties.damage_after(person, hit, choice))
    reduce, negate = bounty_table.prices(person, hit.kind, step.surcharge)
    facts = [f"has {stats.sp} SP"]
    if reduce is not None and bounties.damage_after(person, hit, "reduce") < bounties.damage_after(person, hit, "take"):
        facts.append(f"reduce to {bounties.damage_after(person, hit, 'reduce')} for {reduce}")
    facts.append("cannot pay" if negate is None else f"negate for {negate}")
    fate = f"{choice}s: {stats.hp} → {left} HP" + (
        "" if left else f", {bounties.answer_warning(state, step, hit, choice) or 'down'}"
    )
    return HitRow(hit.target, hit.amount, person.name, fate, " · ".join(facts), not left, chosen)
