"""The tree of pages, which is put in order by dragging or with Alt and the arrow keys."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.campaign.state import AnyCampaign, Page
from gorefest_desktop.notebook.adventures import next_scene
from gorefest_desktop.notebook.outline import LOOSE, ancestors, find_page, outline_of
from gorefest_desktop.notebook.pages import hold_encounter, move_page
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.fonts import varied
from gorefest_ui.keyboard import DELETE_KEYS
from gorefest_ui.widgets.drawn.painting import RIGHT, draw_box, draw_glyph, draw_text
from gorefest_ui.widgets.kit import key_text
from gorefest_ui.widgets.rows import RowList

Key = Qt.Key

_DRAG_PIXELS = 8
_DEEPEST_INDENT = 6
_ASKS = {Key.Key_Return: "edit", Key.Key_Enter: "edit", Key.Key_F2: "rename"} | dict.fromkeys(DELETE_KEYS, "delete")


class Row(NamedTuple):
    page: Page
    depth: int
    opened: bool | None  # None if there is nothing inside it
    npcs: int | None  # None if it holds no encounter
    next: bool
    now: bool  # it is the scene in focus


class Landing(NamedTuple):
    """Where a dragged page would go."""

    parent: str
    before: str
    mark: QRect
    inside: bool = False


class OutlineView(RowList[Row]):
    picked = Signal(str)  # a page's id
    asked = Signal(str)  # "edit", "rename" or "delete", of the current page

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(1.5)
        self._desk = desk
        self.outline = outline_of(desk.state)
        self.opened = {LOOSE.id, *(page.id for page in desk.state.pages.values() if page.adventure)}
        self._state: AnyCampaign | None = None
        self._current = ""
        self._pressed: tuple[QPoint, Page] | None = None
        self._landing: Landing | None = None
        self._listing = False
        self.setAccessibleName("Outline")
        self.selectionModel().currentChanged.connect(self._moved)

    def show_outline(self, current: str) -> None:
        state, old = self._desk.state, self._state
        changed = not old or old.pages is not state.pages or old.prepared is not state.prepared
        self._state = state
        if changed:
            self.outline = outline_of(state)
        if changed or (old and old.scene.page != state.scene.page) or current != self._current:
            moved = old and (was := old.pages.get(current)) and was.parent != state.pages.get(current, was).parent
            if (moved or current != self._current) and (page := find_page(state, current)):
                self.opened.update((page.parent, *(each.id for each in ancestors(state, page))))
            self._current = current
            self._list()

    def describe(self, row: Row) -> str:
        facts = (
            "adventure" * row.page.adventure,
            "" if row.npcs is None else counted(row.npcs, "NPC"),
            "being played" if row.now else "played" * row.page.played,
            "next to play" * row.next,
            {True: "open", False: "closed", None: ""}[row.opened],
        )
        return " · ".join(filter(None, (row.page.title, *facts)))

    def paint_row(self, painter: QPainter, rect: QRect, row: Row, selected: bool) -> None:
        colour, page, side = self.colours, row.page, self.fontMetrics().height() - 1
        if selected:
            draw_box(painter, rect, colour.selected, colour.muted if self.hasFocus() else None)
        cell = QRect(self._indent(row.depth), rect.center().y() - side // 2 + 1, side, side)
        if row.opened is not None:
            draw_glyph(painter, cell, "chevron-down" if row.opened else "chevron-right", colour.muted)
        elif row.next or page.played or row.npcs is not None or page.adventure:
            name = "check" if page.played else "map" if page.adventure else "sword-cross"
            name = "play" if row.now else "skip-next" if row.next else name
            draw_glyph(painter, cell.adjusted(1, 1, -1, -1), name, colour.now_text if row.now else colour.muted)
        else:
            draw_glyph(painter, cell.adjusted(2, 2, -2, -2), "file-outline", colour.muted)
        line = QRect(cell.right() + 4, rect.y(), rect.right() - cell.right() - 8, rect.height())
        if row.npcs:
            draw_text(painter, line, str(row.npcs), colour.harm, RIGHT)
            line.setRight(line.right() - self.fontMetrics().horizontalAdvance(str(row.npcs)) - 4)
        painter.setFont(varied(self.font(), bold=page.adventure or page is LOOSE))
        ink = colour.now_text if row.now else colour.muted if page.played or page is LOOSE else colour.text
        draw_text(painter, line, page.title, ink)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and event.key() in _ASKS:
            event.setAccepted(not event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key = self.current_row(), Key(event.key())
        if row and key in _ASKS:
            self.asked.emit(_ASKS[key])
        elif row and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.shift(row.page, key)
        elif row and key == Key.Key_Left and not row.opened:
            self.picked.emit(row.page.parent or row.page.id)
        elif row and key in (Key.Key_Left, Key.Key_Right):
            self._open(row.page, key == Key.Key_Right)
        else:
            super().keyPressEvent(event)

    def shift(self, page: Page, way: Qt.Key) -> None:
        """Up or down among its neighbours, right into the one above it, or left out of its parent."""
        if page is LOOSE:
            return
        state = self._desk.state
        parent = state.pages.get(page.parent)
        ids = [each.id for each in self.outline.children(page.parent) if each is not LOOSE]
        at = ids.index(page.id)
        if way == Key.Key_Left and page.parent:
            self._move(page, parent.parent if parent else "", self._after(parent) if parent else "")
        elif page.parent == LOOSE.id:
            self._desk.notify(f"Drag it onto a page, or give it a page of its own with {key_text('Alt+Left')}.")
        elif way == Key.Key_Up and at:
            self._move(page, page.parent, ids[at - 1])
        elif way == Key.Key_Down and at + 1 < len(ids):
            self._move(page, page.parent, self._after(state.pages[ids[at + 1]]))
        elif way == Key.Key_Right and at:
            self._move(page, ids[at - 1], "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        row = self._row_at(at)
        if row and row.opened is not None and at.x() < self._indent(row.depth) + self.fontMetrics().height():
            self._open(row.page, not row.opened)
        elif row:
            super().mousePressEvent(event)
            if event.button() == Qt.MouseButton.LeftButton and row.page is not LOOSE:
                self._pressed = at, row.page

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (row := self._row_at(event.position().toPoint())) and row.opened is not None:
            self._open(row.page, not row.opened)
        elif row:
            self.asked.emit("edit")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._pressed and (self._landing or (at - self._pressed[0]).manhattanLength() > _DRAG_PIXELS):
            edge, bar = self.row_size.height(), self.verticalScrollBar()
            bar.setValue(bar.value() + min(0, at.y() - edge) + max(0, at.y() - self.viewport().height() + edge))
            self._landing = self._landing_at(at)
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, landing, self._pressed, self._landing = self._pressed, self._landing, None, None
        self.viewport().update()
        if not (pressed and landing) or landing.parent == pressed[1].id:
            super().mouseReleaseEvent(event)
            return
        page, host = pressed[1], self._desk.state.pages.get(landing.parent)
        held = host and find_encounter(self._desk.state, host.encounter)
        if landing.parent == LOOSE.id and page.encounter:
            if page.parent != LOOSE.id:
                self._desk.do(hold_encounter, page.id, "")
        elif page.parent == LOOSE.id and landing.inside and host and not ((held and held.troops) or host.adventure):
            self._desk.do(hold_encounter, host.id, page.id)
        else:
            self._move(page, landing.parent, landing.before)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._landing:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.colours.now_text)
                painter.drawRoundedRect(self._landing.mark.adjusted(0, 0, -1, -1), 2, 2)

    def _landing_at(self, at: QPoint) -> Landing | None:
        """The middle of a row is inside that page, and its edges are beside it."""
        if not 0 <= at.x() < self.viewport().width():
            return None
        if (row := self._row_at(at)) is None:
            bottom = self.visualRect(self.index_of(len(self.rows) - 1)).bottom()
            return Landing("", "", QRect(0, bottom, self.viewport().width(), 2)) if at.y() > 0 else None
        rect, page = self.visualRect(self.indexAt(at)), row.page
        share, left = (at.y() - rect.y()) / rect.height(), self._indent(row.depth)
        if share < 0.28:
            return Landing(page.parent, page.id, QRect(left, rect.y(), rect.width() - left, 2))
        if share > 0.72 and not row.opened:
            return Landing(page.parent, self._after(page), QRect(left, rect.bottom() - 1, rect.width() - left, 2))
        return Landing(page.id, "", rect, inside=True)

    def _after(self, page: Page) -> str:
        ids = [each.id for each in self.outline.children(page.parent)]
        return next(iter(ids[ids.index(page.id) + 1 :]), "")

    def _move(self, page: Page, parent: str, before: str) -> None:
        self._desk.do(move_page, page.id, parent, before)

    def _indent(self, depth: int) -> int:
        return 2 + min(depth, _DEEPEST_INDENT) * self.fontMetrics().height() * 2 // 3

    def _row_at(self, at: QPoint) -> Row | None:
        index = self.indexAt(at)
        return self.rows[index.row()] if index.isValid() else None

    def _open(self, page: Page, opened: bool) -> None:
        (self.opened.add if opened else self.opened.discard)(page.id)
        self._list(scroll=False)

    def _list(self, *, scroll: bool = True) -> None:
        state, outline = self._desk.state, self.outline
        sizes = {each.id: sum(len(troop.members) for troop in each.troops) for each in state.prepared}
        coming, now = next_scene(state), state.scene.page
        rows = [
            Row(
                page,
                depth,
                page.id in self.opened if outline.children(page.id) else None,
                sizes.get(page.encounter),
                page is coming,
                page.id == now,
            )
            for page, depth in outline.walk(opened=self.opened)
        ]
        self._listing = True
        self.setAutoScroll(scroll)
        self.show_rows(rows)
        self.setCurrentIndex(self.index_of(next((n for n, row in enumerate(rows) if row.page.id == self._current), -1)))
        self.setAutoScroll(True)
        self._listing = False

    def _moved(self) -> None:
        if not self._listing and (row := self.current_row()):
            self._current = row.page.id
            self.picked.emit(row.page.id)
