"""The editor's lists of quirks and cybernetics, a line each."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter

from gorefest_desktop.games.gorefest.characters.quirks import QUIRKS
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.model.character import Cybernetic, CyberneticKind, Quirk
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import title_of
from gorefest_ui.games.gorefest.stat_fields import DieChoice
from gorefest_ui.widgets.fields import Choice, text_field
from gorefest_ui.widgets.kit import label, row
from gorefest_ui.widgets.line_list import Line


class QuirkLine(Line[Quirk]):
    def __init__(self, quirk: Quirk) -> None:
        super().__init__()
        self.name, self.detail = text_field("Quirk", letters=20), text_field("Details")
        names = QCompleter([each.name for each in QUIRKS], self)
        names.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.name.setCompleter(names)
        for field, text in ((self.name, quirk.name), (self.detail, quirk.detail)):
            field.setText(text)
            field.setCursorPosition(0)
        self.setFocusProxy(self.name)
        row(self.name, self.detail, on=self)

    def value(self) -> Quirk | None:
        name, detail = self.name.text().strip(), self.detail.text().strip()
        return Quirk(name or "Quirk", detail) if name or detail else None


class CyberneticLine(Line[Cybernetic]):
    def __init__(self, part: Cybernetic) -> None:
        super().__init__()
        self._part = part
        self.kind: Choice[CyberneticKind] = Choice(
            [(each, title_of(each)) for each in RULES.cybernetics], self._explain
        )
        self.kind.setMinimumContentsLength(14)
        self.kind.set_value(part.kind)
        self.die, self._rule = DieChoice(part.die), label(role="muted")
        self._rule.setMinimumWidth(1)
        self._explain()
        self.setFocusProxy(self.kind)
        row(self.kind, self.die, self._rule, on=self, grow=self._rule)

    def value(self) -> Cybernetic:
        kind = self.kind.value()
        return replace(self._part, kind=kind, die=self.die.value(), spent=self._part.spent and kind == self._part.kind)

    def _explain(self) -> None:
        self._rule.setText(RULES.cybernetics[self.kind.value()])
