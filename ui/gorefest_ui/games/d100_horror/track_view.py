"""The chase drawn as a winding road of nodes, with its obstacles between them and its runners under them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPen, QPolygon, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from gorefest_desktop.games.d100_horror.check import DIFFICULTIES
from gorefest_desktop.games.d100_horror.state import Node, Obstacle
from gorefest_ui.fonts import varied
from gorefest_ui.theme import Colours, colours
from gorefest_ui.widgets.kit import tooltip
from gorefest_ui.widgets.painting import CENTRE, RIGHT, draw_box, draw_text


class Token(NamedTuple):
    member: str
    name: str
    node: int
    fleeing: bool
    actions: str
    tip: str
    acting: bool
    selected: bool
    out: bool


def obstacle_text(obstacle: Obstacle) -> str:
    if obstacle.broken:
        return "broken"
    roll = f"{DIFFICULTIES[obstacle.difficulty]} {obstacle.skill}" if obstacle.difficulty else obstacle.skill
    return " · ".join(filter(None, (roll, obstacle.damage, f"{obstacle.hp} HP" if obstacle.hp else "")))


class TrackView(QWidget):
    node_opened = Signal()
    token_clicked = Signal(str)
    token_dropped = Signal(str, int)

    def __init__(self) -> None:
        super().__init__()
        self.nodes: Sequence[Node] = ()
        self.tokens: Sequence[Token] = ()
        self.picked = 0
        self._dragged = ""
        self._line = self.fontMetrics().height() + 2
        self._cells: list[QRect] = []
        self._across = 1
        self.boxes: dict[str, QRect] = {}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Chase track")

    def show_chase(self, nodes: Sequence[Node], tokens: Sequence[Token]) -> None:
        if (nodes, tokens) != (self.nodes, self.tokens):
            self.nodes, self.tokens = nodes, tokens
            self._lay_out()
            self.pick(self.picked)

    def pick(self, index: int) -> None:
        self.picked = max(0, min(index, len(self.nodes) - 1))
        self.update()

    def centre(self, index: int) -> QPoint:
        cell = self._cells[index]
        return QPoint(cell.center().x(), cell.y() + self._line * 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        self._dragged = next((key for key, box in self.boxes.items() if box.contains(point)), "")
        self.pick(self._node_at(point))
        if self._dragged:
            self.token_clicked.emit(self._dragged)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.pick(self._node_at(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.unsetCursor()
        dragged, self._dragged = self._dragged, ""
        if dragged in self.boxes and not self.boxes[dragged].contains(event.position().toPoint()):
            self.token_dropped.emit(dragged, self._node_at(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.pick(self._node_at(event.position().toPoint()))
        self.node_opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {int(Qt.Key.Key_Left): -1, int(Qt.Key.Key_Right): 1}.get(event.key()):
            self.pick(self.picked + step)
        elif event.key() == Qt.Key.Key_Space:
            self.node_opened.emit()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.nodes:
            node = self.nodes[self._node_at(event.pos())]
            ahead = f"{node.obstacle.name}: {obstacle_text(node.obstacle)}" if node.obstacle else ""
            tips = (token.tip for token in self.tokens if self.boxes[token.member].contains(event.pos()))
            about = "\n".join(filter(None, (node.name, ahead, "Double-click to edit.")))
            QToolTip.showText(event.globalPos(), tooltip(next(tips, about)), self)
            return True
        return super().event(event)

    def paintEvent(self, event: object) -> None:
        colour = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_road(painter, colour)
            for index, node in enumerate(self.nodes):
                self._draw_node(painter, index, node, colour)
                if node.obstacle:
                    self._draw_obstacle(painter, index, node.obstacle, colour)
            for token in self.tokens:
                self._draw_token(painter, token, colour)

    def _lay_out(self) -> None:
        """Rows run left to right and back again, each as tall as its most crowded node."""
        line = self._line
        margin = line * 2
        self._across = across = max(1, (self.width() - 2 * margin) // (line * 8))
        width = (self.width() - 2 * margin) // across
        self._cells, self.boxes, top = [], {}, 0
        for first in range(0, len(self.nodes), across):
            crowds = [
                [t for t in self.tokens if t.node == n] for n in range(first, min(first + across, len(self.nodes)))
            ]
            height = line * 4 + (line + 3) * max(1, *map(len, crowds)) + 4
            for place, crowd in enumerate(crowds):
                along = across - 1 - place if first // across % 2 else place
                cell = QRect(margin + along * width, top, width, height)
                self._cells.append(cell)
                for down, token in enumerate(crowd):
                    self.boxes[token.member] = QRect(
                        cell.x() + 6, top + line * 4 + down * (line + 3), width - 12, line + 1
                    )
            top += height
        self.setMinimumHeight(top)

    def _node_at(self, point: QPoint) -> int:
        return next((index for index, cell in enumerate(self._cells) if cell.contains(point)), self.picked)

    def _exit(self, index: int) -> QPoint:
        """Where the road leaves a node's cell."""
        cell = self._cells[index]
        return QPoint(cell.left() if index // self._across % 2 else cell.right(), self.centre(index).y())

    def _draw_road(self, painter: QPainter, colour: Colours) -> None:
        road = QPainterPath(self.centre(0).toPointF())
        for index in range(1, len(self.nodes)):
            if index % self._across == 0:
                start, end = self._exit(index - 1), self.centre(index)
                bend = start.x() + self._line * (2 if start.x() > end.x() else -2)
                road.lineTo(start)
                road.cubicTo(bend, start.y(), bend, end.y(), start.x(), end.y())
            road.lineTo(self.centre(index))
        painter.strokePath(road, QPen(colour.border, 5))

    def _draw_node(self, painter: QPainter, index: int, node: Node, colour: Colours) -> None:
        line, centre, cell = self._line, self.centre(index), self._cells[index]
        radius = line * 2 // 3
        painter.setBrush(colour.raised)
        painter.setPen(QPen(colour.text, 2) if index == self.picked else QPen(colour.muted, 1))
        painter.drawEllipse(centre, radius, radius)
        painter.setFont(varied(self.font(), bold=True))
        draw_text(
            painter, QRect(cell.x(), centre.y() - radius, cell.width(), 2 * radius), str(index + 1), colour.text, CENTRE
        )
        painter.setFont(self.font())
        draw_text(
            painter,
            QRect(cell.x() + 10, cell.y() + line * 4 // 3, cell.width() - 20, line),
            node.name,
            colour.text,
            CENTRE,
        )

    def _draw_obstacle(self, painter: QPainter, index: int, obstacle: Obstacle, colour: Colours) -> None:
        """A hazard is a warning triangle and a barrier a wall, with a caption on a stalk."""
        line, spot, width = self._line, self._exit(index), self._cells[index].width()
        half = line * 3 // 5
        ink = colour.muted if obstacle.broken else colour.warning if obstacle.kind == "hazard" else colour.harm
        caption = QRect(spot.x() - width, spot.y() - line * 3 + 2, 2 * width, line)
        painter.setPen(QPen(ink, 1, Qt.PenStyle.DotLine))
        painter.drawLine(spot, QPoint(spot.x(), caption.bottom()))
        painter.setPen(ink)
        painter.setBrush(ink)
        if obstacle.kind == "hazard":
            painter.drawPolygon(QPolygon([spot + QPoint(x, y) for x, y in ((0, -half), (half, half), (-half, half))]))
            painter.setFont(varied(self.font(), bold=True))
            draw_text(
                painter, QRect(spot.x() - half, spot.y() - half + 3, 2 * half + 1, 2 * half), "!", colour.panel, CENTRE
            )
        else:
            for brick in (-1, 1) if obstacle.broken else (-1, 0, 1):
                painter.drawRect(spot.x() - 4, spot.y() - half // 3 + brick * (half * 2 // 3 + 2), 8, half * 2 // 3)
        painter.setFont(varied(self.font(), 0.85))
        text = f"{obstacle.name}: {obstacle_text(obstacle)}"
        crowded = any(self.nodes[n].obstacle for n in (index - 1, index + 1) if 0 <= n < len(self.nodes))
        caption.setWidth(min(painter.fontMetrics().horizontalAdvance(text) + 4, width * (2 - crowded) - 8))
        caption.moveLeft(max(0, min(spot.x() - caption.width() // 2, self.width() - caption.width())))
        draw_text(painter, caption, text, ink, CENTRE)

    def _draw_token(self, painter: QPainter, token: Token, colour: Colours) -> None:
        box = self.boxes[token.member]
        side = colour.party if token.fleeing else colour.harm
        fill = colour.now if token.acting else colour.selected if token.selected else colour.raised
        ink = colour.on_now if token.acting else colour.muted if token.out else colour.text
        draw_box(painter, box, fill, colour.text if token.selected else colour.border if token.out else side)
        painter.setFont(varied(self.font(), 0.9, bold=token.acting))
        inner = box.adjusted(4, 0, -4, 0)
        draw_text(painter, inner, token.actions, ink, RIGHT)
        inner.setRight(inner.right() - painter.fontMetrics().horizontalAdvance(token.actions) - 3)
        draw_text(painter, inner, f"{'○' if token.fleeing else '◆'} {token.name}", ink)
