"""A row that goes on to another line rather than widen its panel."""

from collections.abc import Iterator
from functools import reduce

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from gorefest_ui.widgets.kit import GAP


class WrappingRow(QLayout):
    """Each line's spare width goes to `grow` if it is on that line."""

    def __init__(self, *parts: QWidget, grow: QWidget | None = None, gap: int = GAP) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._grow = grow
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(gap)
        for part in parts:
            self.addWidget(part)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for _, box in self._places(width)), default=0)

    def minimumSize(self) -> QSize:
        return reduce(QSize.expandedTo, (item.minimumSize() for item in self._items), QSize(0, 0))

    def sizeHint(self) -> QSize:
        width = sum(item.sizeHint().width() + self.spacing() for item in self._items if not item.isEmpty())
        return QSize(width, self.heightForWidth(width))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, box in self._places(rect.width()):
            item.setGeometry(box.translated(rect.topLeft()))

    def _places(self, width: int) -> Iterator[tuple[QLayoutItem, QRect]]:
        gap, used, y = self.spacing(), width, 0
        lines: list[dict[QLayoutItem, int]] = []
        for item in (each for each in self._items if not each.isEmpty()):
            wanted = min(width, (item.minimumSize() if item.widget() is self._grow else item.sizeHint()).width())
            if not lines or used + wanted > width:
                lines.append({})
                used = 0
            lines[-1][item] = wanted
            used += wanted + gap
        for line in lines:
            spare = width - sum(line.values()) - gap * (len(line) - 1)
            widths = {item: wanted + spare * (item.widget() is self._grow) for item, wanted in line.items()}
            x, height = (
                0,
                max(
                    max(item.sizeHint().height() * (not item.hasHeightForWidth()), item.heightForWidth(each))
                    for item, each in widths.items()
                ),
            )
            for item, each in widths.items():
                yield item, QRect(x, y, each, height)
                x += each + gap
            y += height + gap
