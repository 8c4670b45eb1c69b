"""Shows a prepared encounter's rows, and takes the keys and clicks on them."""

from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from gorefest_desktop.campaign.state import Encounter
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.fonts import display, varied
from gorefest_ui.keyboard import DELETE_KEYS, ENTER_KEYS
from gorefest_ui.panels.encounter.model import EncounterModel, Line
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.painting import draw_face, draw_meter, draw_text, draw_words, side_colour
from gorefest_ui.widgets.kit import set_role, sized
from gorefest_ui.widgets.rows import Index

_ROWS_MEASURED = 60
_PADDING = 16


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: EncounterModel, parent: QTableView) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, colour = self._model, colours()
        line = model.lines[index.row()]
        inner = option.rect.adjusted(6, 0, -4, 0)
        painter.save()
        if QStyle.StateFlag.State_Selected in option.state:
            painter.fillRect(option.rect, colour.selected)
        elif line.member is None or len(line.troop.members) == 1:
            painter.fillRect(option.rect, colour.raised)
        if not index.column():
            side = inner.height() - 6
            everyone = line.troop.members
            if line.member is None or len(everyone) == 1 or everyone[0].emblem != everyone[1].emblem:
                face = QRect(inner.x() - 2, inner.y() + 3, side, side)
                draw_face(painter, face, model.likeness(line.members[0]), side_colour(model.side(line.troop)))
            inner.setLeft(inner.x() + side + 4)
        if line.member is None:
            painter.setFont(display(option.font, 1.15, capitals=True))
            draw_words(painter, inner, line.troop.name, colour.text, gap=10)
            painter.setFont(option.font)
            draw_words(painter, inner, model.troop_remark(line.troop), colour.muted, gap=10)
            draw_words(painter, inner, ", ".join(model.shared_rules(line.troop)), colour.muted)
        elif meter := model.meter(index):
            draw_meter(painter, option.rect.adjusted(2, 1, -6, -2), meter._replace(label=""), index.column() - 1)
        else:
            painter.setFont(varied(option.font, bold=len(line.troop.members) == 1 and not index.column()))
            is_notes = index.column() == len(model.headings) - 1
            text = model.notes(index.row()) if is_notes else model.text(index)
            draw_text(painter, inner, text, colour.muted if is_notes else colour.text)
        painter.restore()


class EncounterTable(QTableView):
    """Double-clicking a cell types into it. Where nothing can be typed, and on Enter, it asks for the full editor."""

    edit_wanted = Signal()
    removal_wanted = Signal()

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self.contents = EncounterModel(desk, self)
        self.setModel(self.contents)
        self.setItemDelegate(_Delegate(self.contents, self))
        self.setAccessibleName("The encounter’s troops and members")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        self.setProperty("keeps_enter", True)
        self.setShowGrid(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sized(self, lines=5, least=True)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_role(self, "bare")
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setStretchLastSection(True)
        self.doubleClicked.connect(self._double_clicked)
        following(self, self._measure)

    def _measure(self) -> None:
        letter, line_height = self.fontMetrics().horizontalAdvance("0"), self.fontMetrics().height()
        self.verticalHeader().setMinimumSectionSize(line_height)
        self.verticalHeader().setDefaultSectionSize(round(line_height * 1.35))
        for column, letters in enumerate([21, *(7 for _ in self.contents.meter_labels)]):
            self.horizontalHeader().resizeSection(column, letters * letter)
        self._share_the_width()

    def _share_the_width(self) -> None:
        """Abilities and Notes each get what their text needs, or half if both need more."""
        model, header = self.contents, self.horizontalHeader()
        column, rows = len(model.headings) - 2, range(min(_ROWS_MEASURED, len(model.lines)))
        abilities, notes = (
            _PADDING + max(self.fontMetrics().horizontalAdvance(each[:200]) for each in texts)
            for texts in (
                (model.headings[-2], *(model.text(model.index(each, column)) for each in rows)),
                (model.headings[-1], *map(model.notes, rows)),
            )
        )
        room = self.viewport().width() - header.sectionPosition(column)
        header.resizeSection(column + 1, 0)  # it stretches from there
        header.resizeSection(column, min(max(abilities, (room - notes) // 2), max(room // 2, room - notes)))

    def rows_height(self) -> int:
        """At which every row is in sight."""
        return self.horizontalHeader().sizeHint().height() + self.verticalHeader().length() + 2 * self.frameWidth()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._share_the_width()

    def show_encounter(self, encounter: Encounter[Any] | None) -> None:
        lines = []
        for troop in encounter.troops if encounter else ():
            heading = [Line(troop, None)] if len(troop.members) > 1 else []
            lines += heading + [Line(troop, member) for member in troop.members]
        known = {line.troop.id for line in self.contents.lines}
        was_at = max(0, self.currentIndex().row())
        self.contents.show_lines(lines)
        if lines and not self.currentIndex().isValid():
            self.clearSpans()
            for number, line in enumerate(lines):
                if line.member is None:
                    self.setSpan(number, 0, 1, len(self.contents.headings))
            newcomer = next((number for number, line in enumerate(lines) if line.troop.id not in known), None)
            self.selectRow(min(was_at, len(lines) - 1) if newcomer is None else newcomer)
            self.scrollTo(self.currentIndex())
        self._share_the_width()
        self.viewport().update()

    def current_line(self) -> Line | None:
        index = self.currentIndex()
        return self.contents.lines[index.row()] if index.isValid() else None

    def selected_lines(self) -> list[Line]:
        return [self.contents.lines[number] for number in sorted({index.row() for index in self.selectedIndexes()})]

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and event.key() in DELETE_KEYS:
            event.accept()  # Backspace is also a command
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() == QTableView.State.EditingState:
            super().keyPressEvent(event)
        elif event.key() in ENTER_KEYS:
            self.edit_wanted.emit()
        elif event.key() in DELETE_KEYS:
            self.removal_wanted.emit()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Letters are commands."""

    def _double_clicked(self, index: QModelIndex) -> None:
        if Qt.ItemFlag.ItemIsEditable not in self.contents.flags(index):
            self.edit_wanted.emit()
