"""How the board paints a boss's card, a squad member's plate, a mook's tile and a group's heading."""

from typing import Any

from PySide6.QtCore import QMargins, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from gorefest_desktop.campaign.people.members import STATUS_TEXT
from gorefest_desktop.campaign.state import Status
from gorefest_desktop.games.game import Game
from gorefest_desktop.names import split_number
from gorefest_ui.desk.member_list import MemberRow
from gorefest_ui.fonts import display, varied
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import (
    draw_bar,
    draw_face,
    draw_glyph,
    draw_pills,
    draw_text,
    draw_words,
    meter_colour,
    meter_text,
    pill_width,
    side_colour,
)

AnyGame = Game[Any, Any, Any]

_STATUS_GLYPHS: dict[Status, str] = {
    "dead": "skull",
    "knocked-out": "sleep",
    "helpless": "human-handsdown",
    "away": "eye-off",
    "fled": "run-fast",
    "surrendered": "flag-outline",
}
_MOST_PIPS = 3
_AROUND = QMargins(1, 1, 2, 2)


def paint_cell(painter: QPainter, rect: QRect, game: AnyGame, row: MemberRow) -> None:
    if row.shape == "heading":
        _heading(painter, rect.adjusted(1, 2, -2, -1), game, row)
    elif row.shape != "gap":
        box = rect.marginsRemoved(_AROUND)
        {"card": _card, "plate": _plate, "tile": _tile}[row.shape](painter, box, game, row)


def state_words(game: AnyGame, row: MemberRow) -> str:
    """How someone is, beyond their meters."""
    member = row.member
    status = "on the plane" if row.double else "" if member.status == "standing" else STATUS_TEXT[member.status]
    marks = () if member.status == "dead" else (*game.badges(member), *(each.label for each in member.conditions))
    return ", ".join(filter(None, (status, *marks)))


def state_ink(row: MemberRow) -> QColor:
    colour = colours()
    return colour.astral if row.double else colour.muted if row.member.status == "dead" else colour.warning


def face_ink(row: MemberRow) -> QColor:
    return side_colour(row.side, astral=bool(row.double)) if _is_up(row) else colours().muted


def _is_up(row: MemberRow) -> bool:
    return row.member.status == "standing" or row.double is not None


def paint_frame(painter: QPainter, rect: QRect, row: MemberRow, selected: bool) -> None:
    """Yellow round whoever is about to be hit, and along the edge of whoever acts. The fallen are dashed."""
    colour, box = colours(), rect.marginsRemoved(_AROUND)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(colour.selected if selected else colour.raised if _is_up(row) else colour.panel)
    if row.targeted or selected:
        painter.setPen(QPen(colour.now_text if row.targeted else colour.text, 2))
    else:
        painter.setPen(Qt.PenStyle.NoPen if _is_up(row) else QPen(colour.border, 1, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
    if row.acting:
        painter.fillRect(box.x(), box.y() + 3, 3, box.height() - 6, colour.now_text)


def _heading(painter: QPainter, room: QRect, game: AnyGame, row: MemberRow) -> None:
    colour, font, side = colours(), painter.font(), room.height()
    draw_face(
        painter, QRect(room.x(), room.y() + 2, side - 4, side - 4), game.likeness(row.member), side_colour(row.side)
    )
    draw_glyph(painter, QRect(room.right() - side + 8, room.y() + 4, side - 8, side - 8), "dots-vertical", colour.muted)
    room.adjust(side + 2, 0, -side, 0)
    painter.setFont(display(font, 1.35, capitals=True))
    draw_words(painter, room, row.title, colour.text, gap=8)
    painter.setFont(varied(font, 0.92))
    metrics = painter.fontMetrics()
    spare = room.width() - min(metrics.horizontalAdvance(row.remark) + 8, room.width() // 2)
    pills = min(spare, sum(pill_width(metrics, each) + 4 for each in row.traits))
    draw_pills(painter, room.adjusted(room.width() - pills, 0, 0, 0), row.traits)
    draw_words(painter, room.adjusted(0, 0, -pills - 4, 0), row.remark, colour.muted)


def _card(painter: QPainter, box: QRect, game: AnyGame, row: MemberRow) -> None:
    colour, font, member = colours(), painter.font(), row.member
    edge = box.height() // 10
    face = QRect(box.x() + edge + 2, box.y() + edge, box.height() - 2 * edge, box.height() - 2 * edge)
    draw_face(painter, face, game.likeness(member), face_ink(row))
    room = QRect(QPoint(face.right() + edge + 4, box.y() + edge // 2), box.bottomRight() - QPoint(edge + 4, edge // 2))
    top = QRect(room.x(), room.y(), room.width(), room.height() * 9 // 20)
    bar = QRect(room.x(), top.bottom() + 2, room.width(), max(4, box.height() // 16))
    foot = QRect(QPoint(room.x(), bar.bottom() + 3), room.bottomRight())
    health, *others = game.meters(row.double or member)
    painter.setFont(display(font, 1.3))
    for index, meter in reversed([*enumerate((health, *others[:1]))]):
        if meter.maximum or meter.value:
            ink = colour.astral if row.double else colour.sp if index else colour.text
            draw_words(painter, top, f"{meter_text(meter)} {meter.label}", ink, right=True, gap=10)
    scale = min(2.3, top.height() / QFontMetrics(font).height())
    wanted = QFontMetrics(display(font, scale, capitals=True)).horizontalAdvance(member.name) * 1.06
    painter.setFont(display(font, max(min(scale, 1.2), scale * min(1, top.width() / max(1, wanted))), capitals=True))
    draw_words(painter, top, member.name, colour.text if _is_up(row) else colour.muted, gap=10)
    painter.setFont(varied(font, 0.92))
    about = " · ".join(filter(None, (game.subtitle(member), row.remark)))
    beside = painter.fontMetrics().horizontalAdvance(about) < top.width()
    draw_words(painter, top if beside else foot, about, colour.muted, gap=14)
    draw_bar(painter, bar, health, meter_colour(health, 0), colour.border)
    draw_words(painter, foot, state_words(game, row), state_ink(row))
    if row.traits:
        draw_pills(painter, foot, row.traits)
    if not row.traits or foot.width() > 8 * painter.fontMetrics().height():
        draw_words(painter, foot, member.notes.partition("\n")[0][:200], colour.muted)


def _plate(painter: QPainter, box: QRect, game: AnyGame, row: MemberRow) -> None:
    colour, font, member = colours(), painter.font(), row.member
    room = box.adjusted(7, 2, -6, -1)
    line = (room.height() - 5) // 2
    top, foot = QRect(room.x(), room.y(), room.width(), line), QRect(room.x(), room.bottom() - line, room.width(), line)
    health, *others = game.meters(row.double or member)
    points = [meter for meter in others[: _is_up(row)] if meter.maximum or meter.value]
    about = ", ".join(filter(None, (*row.traits, row.remark))) if _is_up(row) else ""
    bare = not (points or about or state_words(game, row))
    if bare:  # the name and the bar take the foot's room
        top.translate(0, line // 4)
    bar = QRect(room.x(), top.bottom() + 1 + bare * line // 8, room.width(), max(4, bare * line // 4))
    draw_face(painter, QRect(top.x(), top.y() + 2, line - 4, line - 4), game.likeness(member), face_ink(row))
    top.setLeft(top.x() + line)
    painter.setFont(display(font, 1.15))
    if member.status != "dead":
        draw_words(painter, top, meter_text(health), colour.text, right=True)
        draw_bar(painter, bar, health, meter_colour(health, 0), colour.border)
    draw_words(painter, top, member.name, colour.text if _is_up(row) else colour.muted)
    painter.setFont(varied(font, 0.85))
    for meter in points:
        draw_words(painter, foot, f"{meter.value} {meter.label}", colour.sp, right=True)
    draw_words(painter, foot, state_words(game, row), state_ink(row))
    draw_words(painter, foot, about, colour.muted)


def _tile(painter: QPainter, box: QRect, game: AnyGame, row: MemberRow) -> None:
    colour, font, member = colours(), painter.font(), row.member
    pad = max(4, box.width() // 15)
    room = box.adjusted(pad, 1, -pad, -3)
    top = QRect(room.x(), room.y(), room.width(), room.height() * 2 // 3)
    words = state_words(game, row) if member.status == "standing" else ""
    if words:  # three lines share the tile
        top.setHeight(room.height() * 11 // 20)
    foot = QRect(QPoint(room.x(), top.bottom() + 1), room.bottomRight())
    number = str(split_number(member.name)[1] or member.name[:3])
    painter.setFont(varied(font, 0.8))
    draw_words(painter, top, number, colour.muted, gap=2)
    if member.status != "standing":
        side = room.height() * 2 // 3
        glyph = QRect(room.right() - side - room.width() // 8, room.center().y() - side // 2 + 2, side, side)
        name = "creation" if row.double else _STATUS_GLYPHS[member.status]
        draw_glyph(painter, glyph, name, state_ink(row))
        return
    health, *others = game.meters(member)
    painter.setFont(display(font, 1.1 if words else 1.25))
    draw_words(painter, top, str(health.value), colour.text, right=True, gap=3)
    painter.setFont(varied(font, 0.8))
    for points in (meter.value for meter in others[:1] if meter.value > 0):
        draw_words(painter, top, "•" * points if points <= _MOST_PIPS else str(points), colour.sp, right=True)
    if words:
        bar = QRect(foot.x(), foot.y(), foot.width(), max(3, foot.height() // 6))
        painter.setFont(display(font, 0.78))
        draw_text(painter, foot.adjusted(0, bar.height(), 3, 2), words, colour.warning)
    else:
        thick = max(4, foot.height() * 2 // 5)
        bar = QRect(foot.x(), foot.center().y() - thick // 2, foot.width(), thick)
    draw_bar(painter, bar, health, meter_colour(health, 0), colour.border)
