"""A prepared encounter as rows: a heading for each group, then one for each member."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QTableView

from gorefest_desktop.campaign.cast_records import side_of
from gorefest_desktop.campaign.encounters import troops
from gorefest_desktop.campaign.state import Member, Side, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.content import Likeness, Meter, Profile, RuleNote
from gorefest_desktop.structs import replace
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.widgets.fields import whole_numbers
from gorefest_ui.widgets.kit import tooltip
from gorefest_ui.widgets.rows import Index

_NO_PARENT = QModelIndex()
_ROLE = Qt.ItemDataRole
_TEXT_ROLES = {int(_ROLE.DisplayRole), int(_ROLE.AccessibleTextRole)}
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class Line(NamedTuple):
    troop: Troop[Any]
    member: Member[Any] | None  # None on the troop's heading

    @property
    def members(self) -> tuple[Member[Any], ...]:
        return (self.member,) if self.member else self.troop.members


def rule_text(rule: RuleNote) -> str:
    return f"{rule.title} ({rule.price}): {rule.text}" if rule.price else f"{rule.title}: {rule.text}"


class EncounterModel(QAbstractTableModel):
    """Columns: the name, each of the game's meters, abilities, notes."""

    def __init__(self, desk: AnyDesk, parent: QTableView) -> None:
        super().__init__(parent)
        self._desk = desk
        self.lines: list[Line] = []
        self.meter_labels = [meter.label for meter in desk.game.meters(desk.game.blank(character=False))]
        self.headings = ["Name", *self.meter_labels, "Abilities", "Notes"]
        self._profiles: dict[str, Profile] = {}
        self._shared: dict[str, list[str]] = {}

    def show_lines(self, lines: list[Line]) -> None:
        """The selection survives unless the rows are different people."""
        self._profiles.clear()
        self._shared.clear()
        if list(map(_identity, lines)) != list(map(_identity, self.lines)):
            self.beginResetModel()
            self.lines = lines
            self.endResetModel()
        else:
            self.lines = lines

    def profile(self, member: Member[Any]) -> Profile:
        if member.id not in self._profiles:
            self._profiles[member.id] = self._desk.game.profile(member, self._desk.state.own)
        return self._profiles[member.id]

    def likeness(self, member: Member[Any]) -> Likeness:
        return self._desk.game.likeness(member)

    def side(self, troop: Troop[Any]) -> Side:
        return side_of(self._desk.state, troop)

    def shared_rules(self, troop: Troop[Any]) -> list[str]:
        """What a whole group has, which its heading says once."""
        if troop.id not in self._shared:
            first, *rest = (self._titles(member) for member in troop.members)
            self._shared[troop.id] = [each for each in first if rest and all(each in theirs for theirs in rest)]
        return self._shared[troop.id]

    def meter(self, index: Index) -> Meter | None:
        member = self.lines[index.row()].member
        if member is None or not 0 < index.column() <= len(self.meter_labels):
            return None
        return next(iter(self._desk.game.meters(member)[index.column() - 1 :]), None)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.lines)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | Qt.AlignmentFlag | None:
        if role == _ROLE.TextAlignmentRole and 0 < section <= len(self.meter_labels):
            return Qt.AlignmentFlag.AlignRight  # over its numbers
        return self.headings[section] if role == 0 and orientation == Qt.Orientation.Horizontal else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _READ_ONLY | Qt.ItemFlag.ItemIsEditable if index.isValid() and self._typable(index) else _READ_ONLY

    def data(self, index: Index, role: int = 0) -> str | None:
        if role in _TEXT_ROLES:
            return self.text(index)
        if role == _ROLE.EditRole:
            meter = self.meter(index)
            return str(meter.maximum) if meter else self.text(index)
        if role == _ROLE.ToolTipRole:
            troop, member = self.lines[index.row()]
            if member is None:
                return tooltip(f"{troop.name}\n{self.troop_remark(troop)}")
            if index.column() == len(self.headings) - 2:
                return tooltip("\n".join(map(rule_text, self.profile(member).rules)))
            if index.column() == len(self.headings) - 1:
                return tooltip(self.notes(index.row()))
            return tooltip(self.text(index))
        return None

    def setData(self, index: Index, value: object, role: int = 0) -> bool:
        unchanged = value == self.data(index, _ROLE.EditRole)
        return unchanged or self._desk.attempt(lambda: self._write(index, str(value)))

    def text(self, index: Index) -> str:
        troop, member = self.lines[index.row()]
        if member is None:
            return "" if index.column() else troop.name
        if meter := self.meter(index):
            return f"{meter.label} {meter.value} of {meter.maximum}"
        if index.column() == len(self.headings) - 2:
            return ", ".join(each for each in self._titles(member) if each not in self.shared_rules(troop))
        return {0: member.name, len(self.headings) - 1: member.notes}.get(index.column(), "")

    def notes(self, number: int) -> str:
        """Someone alone has no heading, so their row says what it would."""
        troop, member = self.lines[number]
        remark = self.troop_remark(troop) if len(troop.members) == 1 else ""
        return "  ·  ".join(filter(None, (remark, member.notes if member else "")))

    def troop_remark(self, troop: Troop[Any]) -> str:
        size = f"×{len(troop.members):,}" if len(troop.members) > 1 else ""
        secrets = ("hidden" if troop.hidden else "", f"known as “{troop.alias}”" if troop.alias else "")
        cast = "one of the cast" if self.side(troop) == "foe" else "an ally, of the cast"
        return "  ·  ".join(filter(None, (size, troop.cast and cast, *secrets, troop.notes)))

    def _titles(self, member: Member[Any]) -> list[str]:
        return [rule.title for rule in self.profile(member).rules if rule.kind != "role"]

    def _typable(self, index: Index) -> bool:
        member = self.lines[index.row()].member
        if member is None:
            return False
        if meter := self.meter(index):
            return self._desk.game.with_maximum(member, index.column() - 1, meter.maximum) is not None
        return index.column() == 0 or (index.column() == len(self.headings) - 1 and "\n" not in member.notes)

    def _write(self, index: Index, text: str) -> None:
        troop, member = self.lines[index.row()]
        encounter = self._desk.encounter
        assert member is not None and encounter is not None
        if meter := self.meter(index):
            numbers = whole_numbers(text, meter.label)
            if len(numbers) != 1:
                raise Refusal(f"{meter.label} must be one whole number.")
            edited = self._desk.game.with_maximum(member, index.column() - 1, numbers[0]) or member
        else:
            edited = replace(member, notes=text) if index.column() else replace(member, name=text)
        self._desk.apply(lambda move: troops.replace_troop(move, encounter, troops.with_member(troop, edited)))


def _identity(line: Line) -> str:
    return (line.member or line.troop).id
