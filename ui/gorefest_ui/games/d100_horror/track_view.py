"""The chase drawn as a winding road of nodes, with its obstacles between them and its runners under them."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPen, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from gorefest_desktop.games.d100_horror.rules.check import DIFFICULTIES
from gorefest_desktop.games.d100_horror.state import Node, Obstacle
from gorefest_ui.fonts import display, varied
from gorefest_ui.games.d100_horror.chase_token import Token, draw_token
from gorefest_ui.theme import Colours, colours, following
from gorefest_ui.widgets.drawn.painting import CENTRE, draw_box, draw_glyph, draw_text
from gorefest_ui.widgets.kit import tooltip

_SHORTEST_NAME = 5  # letters
_SCALES = (1.7, 1.45, 1.2, 1)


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
        self._line, self._scale = 0, 1.0
        self._roads: list[int] = []  # how far down each row’s lies
        self._cells: list[QRect] = []
        self._across = 1
        self.boxes: dict[str, QRect] = {}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Chase track")
        following(self, self._lay_out)

    def show_chase(self, nodes: Sequence[Node], tokens: Sequence[Token]) -> None:
        if (nodes, tokens) != (self.nodes, self.tokens):
            self.nodes, self.tokens = nodes, tokens
            self._lay_out()
            self.setAccessibleDescription("; ".join(f"{t.name} at node {t.runner.node + 1}" for t in tokens))
            self.pick(self.picked)

    def pick(self, index: int) -> None:
        self.picked = max(0, min(index, len(self.nodes) - 1))
        self.update()

    def centre(self, index: int) -> QPoint:
        return QPoint(self._cells[index].center().x(), self._roads[index // self._across])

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
                draw_token(painter, self.boxes[token.member], token, varied(self.font(), self._scale))

    def _lay_out(self) -> None:
        """As large as will fit without scrolling."""
        viewport = self.parentWidget()
        for scale in _SCALES:
            height = self._arrange(scale)
            if viewport and height <= viewport.height():
                break
        self.setMinimumHeight(height)

    def _arrange(self, scale: float) -> int:
        """Rows run left to right and back again, each as tall as its most crowded node. Gives the whole height."""
        self._scale = scale
        self._line = line = round((self.fontMetrics().height() + 2) * scale)
        margin, step = line * 3 // 2, line * 4 // 3
        self._across = across = max(1, (self.width() - 2 * margin) // (line * 8))
        width = (self.width() - 2 * margin) // across
        self._cells, self._roads, self.boxes, top = [], [], {}, 0
        for first in range(0, len(self.nodes), across):
            places = range(first, min(first + across, len(self.nodes)))
            crowds = [[token for token in self.tokens if token.runner.node == n] for n in places]
            road = top + line * 7 // 4 + line * any(self.nodes[n].obstacle for n in places)
            bottom = road + line + step * max(map(len, crowds))
            self._roads.append(road)
            for place, crowd in enumerate(crowds):
                along = across - 1 - place if first // across % 2 else place
                cell = QRect(margin + along * width, top, width, bottom - top)
                self._cells.append(cell)
                for down, token in enumerate(crowd):
                    self.boxes[token.member] = QRect(cell.x() + 3, road + line - 2 + down * step, width - 6, step - 2)
            top = bottom
        return top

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
                bend = start.x() + self._line * (1.4 if start.x() > end.x() else -1.4)
                road.lineTo(start)
                road.cubicTo(bend, start.y(), bend, end.y(), start.x(), end.y())
            road.lineTo(self.centre(index))
        painter.strokePath(road, QPen(colour.hover, self._line * 0.8))
        painter.strokePath(road, QPen(colour.muted, 1, Qt.PenStyle.DashLine))

    def _draw_node(self, painter: QPainter, index: int, node: Node, colour: Colours) -> None:
        line, centre, cell = self._line, self.centre(index), self._cells[index]
        radius, picked = line * 2 // 3, index == self.picked
        painter.setBrush(colour.text if picked else colour.panel)
        painter.setPen(QPen(colour.now_text if picked and self.hasFocus() else colour.muted, 2))
        painter.drawEllipse(centre, radius, radius)
        painter.setFont(display(self.font(), 1.15 * self._scale, capitals=True))
        spot = QRect(cell.x(), centre.y() - radius, cell.width(), 2 * radius)
        draw_text(painter, spot, str(index + 1), colour.panel if picked else colour.text, CENTRE)
        name = QRect(cell.x() + 8, centre.y() - line * 7 // 4, cell.width() - 16, line)
        draw_text(painter, name, node.name, colour.text, CENTRE)

    def _draw_obstacle(self, painter: QPainter, index: int, obstacle: Obstacle, colour: Colours) -> None:
        """A sign on the road, with a caption on a stalk."""
        line, spot, width = self._line, self._exit(index), self._cells[index].width()
        ink = colour.muted if obstacle.broken else colour.warning if obstacle.kind == "hazard" else colour.harm
        caption = QRect(0, self._cells[index].y(), 0, line)
        painter.setPen(QPen(ink, 1, Qt.PenStyle.DotLine))
        painter.drawLine(spot, QPoint(spot.x(), caption.bottom()))
        sign = QRect(spot.x() - line * 2 // 3, spot.y() - line * 2 // 3, line * 4 // 3, line * 4 // 3)
        draw_box(painter, sign, ink)
        mark = "check" if obstacle.broken else "alert" if obstacle.kind == "hazard" else "wall"
        draw_glyph(painter, sign.adjusted(2, 2, -2, -2), mark, colour.panel)
        painter.setFont(varied(self.font(), 0.92 * self._scale, bold=True))
        row = range(index - index % self._across, min(len(self.nodes), index - index % self._across + self._across))
        crowded = any(self.nodes[n].obstacle for n in (index - 1, index + 1) if n in row)
        metrics, room, roll = painter.fontMetrics(), width * (2 - crowded) - 8, obstacle_text(obstacle)
        spare = room - line - metrics.horizontalAdvance(f": {roll}")
        name = metrics.elidedText(obstacle.name, Qt.TextElideMode.ElideRight, spare)
        text = f"{name}: {roll}" if name == obstacle.name or len(name) > _SHORTEST_NAME else roll  # the tooltip has all
        caption.setWidth(min(metrics.horizontalAdvance(text) + 4, room))
        caption.moveLeft(max(0, min(spot.x() - caption.width() // 2, self.width() - caption.width())))
        draw_text(painter, caption, text, ink, CENTRE)
