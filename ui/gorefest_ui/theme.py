"""The two themes, the text size and the icons."""

from collections.abc import Callable
from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import SIGNAL, QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from gorefest_desktop.assets import load_table, resource_path
from gorefest_ui.fonts import DISPLAY_FAMILY, TEXT_FAMILY, glyph, icon_font, load_text_fonts

THEMES = ("dark", "light")
SYSTEM_THEME = "system"  # as a choice: whichever of those the system is using
TEXT_SIZES = range(10, 25)  # as stored; Barlow runs small, so it is set two pixels larger
DEFAULT_TEXT_SIZE = 12

_SCALES = {"caption": 0.96, "name": 1.3, "title": 1.7, "figure": 2.5, "grand": 4.0}
_ICON_PIXELS = 48  # drawn large and scaled down, so icons stay sharp at any screen scale


class Colours(NamedTuple):
    """Each has one meaning. Those not marked as fills can be read as text on any of the first six."""

    window: QColor
    panel: QColor
    field: QColor
    raised: QColor
    hover: QColor
    selected: QColor
    border: QColor
    text: QColor
    muted: QColor
    now: QColor  # a fill: whose turn it is, and what Enter does
    now_text: QColor
    on_now: QColor
    harm: QColor  # and foes
    harm_fill: QColor
    party: QColor
    sp: QColor  # and any game's second meter
    astral: QColor
    health: QColor  # a fill, until health is low
    third: QColor  # a game's third meter
    warning: QColor
    orange_cell: QColor  # fills, from the book's table
    red_cell: QColor


class Look(NamedTuple):
    theme: str = THEMES[0]
    text_size: int = DEFAULT_TEXT_SIZE
    tint: str = ""  # the kind of the scene in focus


class _InUse(QObject):
    changed = Signal()
    look: Look | None = None
    choice = ""


_in_use = _InUse()


@cache
def theme_colours(theme: str, tint: str = "") -> Colours:
    tables = load_table(f"themes/{theme}.toml", dict[str, dict[str, str]])
    return Colours(**{role: QColor(value) for role, value in (tables["usual"] | tables.get(tint, {})).items()})


def look() -> Look:
    return _in_use.look or Look()


def colours() -> Colours:
    """Those in use. They change under a living widget, so read them when painting or in `following`."""
    theme, _, tint = look()
    return theme_colours(theme, tint)


def following(widget: QWidget, restyle: Callable[[], object]) -> None:
    """Run `restyle` now and after each change of look: for whatever a widget works out from its font or the colours."""
    restyle()
    QObject.connect(_in_use, SIGNAL("changed()"), widget, restyle)


def theme_for(choice: str) -> str:
    """Also has the system draw its share, such as title bars and a Mac's menus, to match."""
    hints, schemes = QApplication.styleHints(), Qt.ColorScheme
    if choice != _in_use.choice:
        _in_use.choice = choice
        hints.setColorScheme({"dark": schemes.Dark, "light": schemes.Light}.get(choice, schemes.Unknown))
    if choice != SYSTEM_THEME:
        return choice
    return "light" if hints.colorScheme() == schemes.Light else "dark"


def apply_look(wanted: Look) -> None:
    """Restyles every widget where it stands, so nothing in hand is lost."""
    application, before = QApplication.instance(), _in_use.look
    assert isinstance(application, QApplication)
    if wanted == before:
        return
    if before is None:
        application.setStyle("Fusion")
        load_text_fonts()
    _in_use.look = wanted
    points = (wanted.text_size + 2) * 72 / application.primaryScreen().logicalDotsPerInch()
    font = QFont(TEXT_FAMILY)
    font.setPointSizeF(points)
    font.setWordSpacing(0.8)  # Barlow’s own spaces close up at these sizes
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)  # the same widths on every system
    application.setStyleSheet("")  # or widgets keep the font and palette that the old one gave them
    application.setFont(font)
    application.setPalette(_palette(colours()))
    values = {role: colour.name() for role, colour in colours()._asdict().items()}
    for name, image in (("up", "up"), ("down", "down"), ("tick", f"tick-{wanted.theme}")):
        values[name] = f'"{resource_path(f"themes/{image}.svg").as_posix()}"'
    sizes = {f"{name}_size": points * scale for name, scale in _SCALES.items()}
    style = Template(resource_path("themes/style.qss").read_text("utf-8"))
    application.setStyleSheet(style.substitute(values | sizes, display=DISPLAY_FAMILY))
    _overrule_system_fonts(application, font)
    if before is not None:
        for widget in application.allWidgets():
            if isinstance(widget, QAbstractButton) and (name := widget.property("icon_name")):
                set_icon(widget, name)
            widget.update()
        _in_use.changed.emit()


def _overrule_system_fonts(application: QApplication, font: QFont) -> None:
    """With each change of style, Windows and macOS bring back their own fonts for lists, menus and more."""
    if any(application.font(kind) != font for kind in ("QAbstractItemView", "QMenu")):  # type: ignore[call-overload]
        application.setFont(font)
        for widget in application.allWidgets():
            application.sendEvent(widget, QEvent(QEvent.Type.ApplicationFontChange))


def _palette(colour: Colours) -> QPalette:
    palette = QPalette(colour.raised, colour.panel)
    role = QPalette.ColorRole
    for roles, value in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText), colour.text),
        ((role.Base,), colour.field),
        ((role.AlternateBase,), colour.panel),
        ((role.Highlight,), colour.selected),
        ((role.PlaceholderText,), colour.muted),
        ((role.Link, role.Accent), colour.now_text),
    ):
        for each in roles:
            palette.setColor(each, value)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour.muted)
    return palette


@cache
def _icon(name: str, colour: str) -> QIcon:
    pixmap = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setFont(icon_font(_ICON_PIXELS))
        painter.setPen(QColor(colour))
        painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, glyph(name))
    made = QIcon(pixmap)
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 80))
    made.addPixmap(pixmap, QIcon.Mode.Disabled)
    return made


def icon(name: str, colour: QColor | None = None) -> QIcon:
    """A Material Design icon by name, such as "dice-d20"."""
    return _icon(name, (colour or colours().text).name())


def set_icon(button: QAbstractButton, name: str) -> None:
    """It follows the look."""
    button.setProperty("icon_name", name)
    inks = {"primary": colours().on_now, "strong": colours().panel}
    button.setIcon(icon(name, inks.get(button.property("role"))))
    button.setIconSize(QSize(look().text_size + 4, look().text_size + 4))
