"""Everyone whom the waiting damage hits, ring by ring, and what Enter would do to each."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QListView, QSizePolicy

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.actions import hit_preview
from gorefest_desktop.games.gorefest.actions.hit_preview import Fate
from gorefest_desktop.games.gorefest.damage import bounties
from gorefest_desktop.games.gorefest.damage.bounty_table import prices
from gorefest_desktop.games.gorefest.damage.damage_rolls import awaited, damage_dice
from gorefest_desktop.games.gorefest.damage.life_draining import drain_dice
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.steps import Damage, Hit
from gorefest_desktop.games.gorefest.model.tables import RINGS, TABLES
from gorefest_ui.fonts import display, varied
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.theme import following
from gorefest_ui.widgets.drawn.painting import CENTRE, RIGHT, draw_box, draw_text
from gorefest_ui.widgets.kit import column, label
from gorefest_ui.widgets.rows import RowList

_MOST_IN_FULL = 3  # more than this get one line each
_MOST_IN_A_COLUMN = 8


class HitRow(NamedTuple):
    target: str
    amount: str
    name: str
    fate: str
    prices: str
    by_app: bool = False
    fatal: bool = False
    chosen: bool = False


class HitList(RowList[HitRow]):
    def __init__(self) -> None:
        super().__init__()
        self._in_full, self._across = True, 1
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Who is hit")
        following(self, self._fit)

    def show_hits(self, rows: Sequence[HitRow], crowd: int) -> None:
        """`crowd` is how many are hit in all. It is always tall enough for every row."""
        self._in_full, self._across = crowd <= _MOST_IN_FULL, min(4, 1 + max(0, crowd - 1) // _MOST_IN_A_COLUMN)
        self.show_rows(rows)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def describe(self, row: HitRow) -> str:
        return f"{row.amount}{' (the app’s roll)' * row.by_app} to {row.name}: {row.fate}\n{row.prices}"

    def paint_row(self, painter: QPainter, rect: QRect, row: HitRow, selected: bool) -> None:
        colour, line, small = self.colours, self.fontMetrics().height(), varied(self.font(), 0.85)
        rect = rect.adjusted(0, 1, -2 * (self._across > 1), -1)
        draw_box(
            painter,
            rect,
            colour.selected if row.chosen else colour.raised,
            colour.text if row.chosen or (selected and self.hasFocus()) else None,
        )
        if self._across > 2 and not row.amount.isdecimal():
            row = row._replace(amount="")  # the heading has the dice
        figure = QRect(
            rect.x() + 2,
            rect.y(),
            round(line * (2.6 if self._across < 3 or row.by_app else 1.4 * bool(row.amount))),
            rect.height(),
        )
        words = QRect(figure.right() + 4, rect.y(), rect.right() - figure.right() - 10, rect.height())
        if self._in_full:
            words.setRect(words.x(), rect.y() + 2, words.width(), rect.height() // 2 - 1)
            painter.setFont(small)
            draw_text(painter, words.translated(0, words.height()), row.prices, colour.muted)
        if row.by_app:
            painter.setFont(small)
            mark = QRect(figure.x(), words.bottom(), figure.width(), line) if self._in_full else figure
            draw_text(painter, mark, "app", colour.muted, CENTRE if self._in_full else RIGHT)
            figure = figure.adjusted(0, 0, 0, 4 - line) if self._in_full else figure.adjusted(0, 0, -line - 2, 0)
        painter.setFont(display(self.font(), 1.5 if self._in_full and row.amount.isdecimal() else 1.05))
        draw_text(painter, figure, row.amount, colour.harm if row.amount.isdecimal() else colour.muted, CENTRE)
        painter.setFont(self.font())
        fate = row.fate if self._across == 1 else row.fate.rpartition("→ ")[2].rpartition(", ")[2]
        fate = fate.removesuffix(" HP") if self._across > 3 else fate
        draw_text(painter, words, fate, colour.harm if row.fatal else colour.text, RIGHT)
        name = words.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(fate) - 6, 0)
        # A mook's number is the end of its name, and is what tells it from the next.
        draw_text(
            painter,
            name,
            painter.fontMetrics().elidedText(row.name, Qt.TextElideMode.ElideMiddle, name.width()),
            colour.text,
        )

    def _fit(self) -> None:
        height = round(self.fontMetrics().height() * (2.35 if self._in_full else 1.15))
        size = QSize(max(1, (self.viewport().width() - 1) // self._across), height)
        if size != self.row_size:
            self.row_size = size
            self.setGridSize(size)
            self.doItemsLayout()
        self.setFixedHeight(height * -(-len(self.rows) // self._across))


class Victims(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.headings = [label(role="muted") for _ in RINGS]
        self.lists = [HitList() for _ in RINGS]
        for hits in self.lists:
            hits.clicked.connect(partial(self._toggle, hits))
            QShortcut(
                Qt.Key.Key_Space, hits, partial(self._toggle_current, hits), context=Qt.ShortcutContext.WidgetShortcut
            )
        column(*chain.from_iterable(zip(self.headings, self.lists, strict=True)), on=self, gap=2)

    @property
    def rows(self) -> list[HitRow]:
        return [row for hits in self.lists for row in hits.rows]

    def show_damage(self, state: State, step: Damage, app_rolls: str = "") -> None:
        """With `app_rolls`, the app's amounts that are new in `state` are only stand-ins."""
        fates = {} if step.is_due else hit_preview.fates(self.desk.game, state)
        now = waiting.top(self.desk.state)
        settled = set(now.hits) - set(awaited(now)) if isinstance(now, Damage) else set()
        unknown = {hit for hit in step.hits if app_rolls and hit.source == "app"} - settled
        for ring, (heading, hits) in enumerate(zip(self.headings, self.lists, strict=True)):
            throw = damage_dice(state.own.house, step.hits[0].kind, step.blast or "small", ring)
            rows = [
                _row(
                    state,
                    step,
                    hit,
                    fates.get(hit.target),
                    str(throw) if hit.source == "due" else "?" * (hit in unknown),
                )._replace(chosen=hit.target in self.desk.selection)
                for hit in step.hits
                if hit.ring == ring
            ]
            hits.show_hits(rows, len(step.hits))
            hits.setVisible(bool(rows))
            heading.setVisible(bool(rows and step.blast))
            if step.blast:
                heading.setText(f"{RINGS[ring]}, to {TABLES.explosions[step.blast][ring].feet} ft · {throw}")

    def _toggle_current(self, hits: HitList) -> None:
        if hits.currentIndex().isValid():
            self._toggle(hits, hits.currentIndex())

    def _toggle(self, hits: HitList, index: QModelIndex) -> None:
        target, selection = hits.rows[index.row()].target, self.desk.selection
        adding = QApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier
        others = [each for each in selection if each != target] if adding else []
        self.desk.select(others if target in selection and (adding or len(selection) == 1) else [*others, target])


def _row(state: State, step: Damage, hit: Hit, fate: Fate | None, unrolled: str) -> HitRow:
    """`unrolled` stands in for an amount that is not known yet."""
    person = state.members[hit.target]
    reduce, negate = prices(person, hit.kind, step.surcharge)
    known = not unrolled
    facts = [f"has {person.stats.sp} SP"]
    if fate and known and fate.after.stats.hp < person.stats.hp and drain_dice(state, step.attacker):
        least, most = fate.sp_left
        facts[0] += f", drained to {least}{f'–{most}' if most > least else ''}" * bool(person.stats.sp)
    if reduce is not None and (not known or bounties.helps(person, hit, "reduce")):
        facts.append(
            f"reduce to {bounties.damage_after(person, hit, 'reduce')} for {reduce}"
            if known
            else f"reduce for {reduce}"
        )
    facts.append(f"cannot pay: {bounties.why_barred(person, hit)}" if negate is None else f"negate for {negate}")
    if fate is None or unrolled:
        by_app = known and hit.source == "app"
        return HitRow(
            hit.target, unrolled or str(hit.amount), person.name, f"{person.stats.hp} HP", " · ".join(facts), by_app
        )
    after = fate.after
    falls = not after.stats.hp or after.status != person.status
    answer = "" if fate.answer == "take" else f"{fate.answer}s: "
    ending = fate.warning or (("dead" if after.status == "dead" else "out") if falls else "")
    told = ", ".join(filter(None, (f"{answer}{person.stats.hp} → {after.stats.hp} HP", ending)))
    return HitRow(hit.target, str(hit.amount), person.name, told, " · ".join(facts), hit.source == "app", falls)
