"""A list view over plain Python rows, painted by hand, that redraws only the rows that changed."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gorefest_ui.theme import Colours, colours, following
from gorefest_ui.widgets.kit import set_role, tooltip

R = TypeVar("R")
Index = QModelIndex | QPersistentModelIndex

_NO_PARENT = QModelIndex()
_SELECTED = QStyle.StateFlag.State_Selected
_PICKABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_TOOLTIP = int(Qt.ItemDataRole.ToolTipRole)
_SPOKEN = int(Qt.ItemDataRole.AccessibleTextRole)


class RowList(QListView, Generic[R]):
    """Subclasses give `paint_row`, and `describe` for the tooltip and screen readers."""

    def __init__(self, lines: float = 1.6) -> None:
        """`lines` is a row's height in lines of text."""
        super().__init__()
        self.rows: Sequence[R] = ()
        self.row_size = QSize()
        self._lines = lines
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        set_role(self, "bare")
        following(self, self._measure)

    @property
    def colours(self) -> Colours:
        return colours()

    def _measure(self) -> None:
        self.row_size = QSize(1, round(self.fontMetrics().height() * self._lines))
        self.scheduleDelayedItemsLayout()

    def paint_row(self, painter: QPainter, rect: QRect, row: R, selected: bool) -> None:
        raise NotImplementedError

    def describe(self, row: R) -> str:
        return ""

    def size_of(self, row: R) -> QSize:
        return self.row_size

    def can_pick(self, row: R) -> bool:
        return True

    def show_rows(self, rows: Sequence[R]) -> None:
        """Selection and scroll position stay where they are, by row number."""
        old, model = self.rows, self._model
        if len(rows) > len(old):
            model.beginInsertRows(_NO_PARENT, len(old), len(rows) - 1)
            self.rows = rows
            model.endInsertRows()
        elif len(rows) < len(old):
            model.beginRemoveRows(_NO_PARENT, len(rows), len(old) - 1)
            self.rows = rows
            model.endRemoveRows()
        self.rows = rows
        for number, (before, after) in enumerate(zip(old, rows, strict=False)):
            if before is not after and before != after:
                self.update(self.index_of(number))

    def index_of(self, number: int) -> QModelIndex:
        return self._model.index(number)

    def keep_in_sight(self, number: int) -> None:
        """Qt's `scrollTo` paints the row again, even with no scrolling to do."""
        index = self.index_of(number)
        if not self.viewport().rect().contains(self.visualRect(index)):
            self.scrollTo(index)

    def current_row(self) -> R | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would paint every row between two that have changed."""
        region = event.region()
        boxes = cast("Iterable[QRect]", region)
        for each in (event,) if region.rectCount() == 1 else map(QPaintEvent, boxes):
            super().paintEvent(each)

    def keyboardSearch(self, search: str) -> None:
        """Letters are commands."""


class _Model(QAbstractListModel):
    def __init__(self, view: RowList[Any]) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self._view.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        picked = index.isValid() and self._view.can_pick(self._view.rows[index.row()])
        return _PICKABLE if picked else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = 0) -> str | None:
        if role not in (_TOOLTIP, _SPOKEN):
            return None
        text = self._view.describe(self._view.rows[index.row()])
        return tooltip(text) if role == _TOOLTIP else text


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: RowList[Any]) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        self._view.paint_row(painter, option.rect, self._view.rows[index.row()], _SELECTED in option.state)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.size_of(self._view.rows[index.row()])
