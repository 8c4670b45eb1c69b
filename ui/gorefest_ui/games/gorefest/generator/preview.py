"""What the encounter table gives for the generator's present settings."""

from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.gorefest.encounters.table import ROWS, Party, band, row_for, twin
from gorefest_desktop.games.gorefest.model.recipe import TroopKind
from gorefest_desktop.games.gorefest.model.tables import group_row
from gorefest_desktop.wording import counted, dice_text
from gorefest_ui.widgets.kit import boxed, card, column, form, label, set_role
from gorefest_ui.widgets.wrapping import WrappingRow

_FACTS = ("Points", "Dice", "Special", "Acts with")
_SHARING = {"mob": ", shared", "squad": " each", "boss": ""}


class CellPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = label(role="title", yielding=True)
        self.bands = [label(band(each), "muted") for each in ROWS]
        self.facts = {name: label(wrap=True) for name in _FACTS}
        self.remark = label(role="muted", wrap=True)
        self._figures = boxed(
            column(WrappingRow(label("SP row", "muted"), *self.bands, gap=8), form(*self.facts.items()), gap=6)
        )
        column(card(column(self.title, self._figures, self.remark, gap=4)), on=self)

    def show_cell(self, kind: TroopKind, party: Party | None, count: int | None) -> None:
        self._figures.setVisible(party is not None)
        if party is None:
            self.title.setText("No party")
            self._remark("Add characters, or type the party’s size and SP above.")
            return
        table_row = row_for(party.sp)
        cell = table_row.cell(kind)
        count = count or cell.head_count(party.size)
        group = group_row(count)
        bosses = f"{count:,} bosses" if count > 1 else "A boss"
        self.title.setText(bosses if kind == "boss" else f"A {kind} of {count:,}")
        for each, text in zip(ROWS, self.bands, strict=True):
            set_role(text, "heading" if each is table_row else "muted")
            text.setText(f"▸ {band(each)}" if each is table_row else band(each))
        texts = (
            f"{cell.hp} HP, {cell.sp} SP" + (" each" if count > 1 else ""),
            f"Skill {dice_text(cell.skill)}, abilities d{cell.ability_die}",
            counted(cell.slots, "ability slot") + _SHARING[kind] if cell.slots else "No abilities",
            f"{counted(group.action_dice, 'action die', 'action dice')}, {counted(group.initiative_rolls, 'turn')}",
        )
        for name, value in zip(_FACTS, texts, strict=True):
            self.facts[name].setText(value)
        same = twin(table_row)
        self._remark(f"The book’s row for {band(same)} is the same." if same else "")

    def _remark(self, text: str) -> None:
        self.remark.setText(text)
        self.remark.setVisible(bool(text))
