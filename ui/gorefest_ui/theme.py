"""The two themes, the text size and the icons."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from gorefest_desktop.assets import load_table, resource_path

THEMES = ("dark", "light")
TEXT_SIZES = range(10, 25)  # pixels
DEFAULT_TEXT_SIZE = 12

_ICON_PIXELS = 48  # drawn large and scaled down, so icons stay sharp at any screen scale


class Colours(NamedTuple):
    window: QColor
    panel: QColor
    field: QColor
    raised: QColor
    hover: QColor
    border: QColor
    text: QColor
    muted: QColor
    accent: QColor
    accent_text: QColor
    on_accent: QColor
    selected: QColor
    health: QColor  # the three meters
    energy: QColor
    third: QColor
    good: QColor
    warning: QColor
    orange_cell: QColor
    red_cell: QColor


@cache
def _colours(theme: str) -> Colours:
    table = load_table(f"themes/{theme}.toml", dict[str, str])
    return Colours(**{role: QColor(value) for role, value in table.items()})


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


def colours() -> Colours:
    """The colours of the theme in use."""
    return _colours(_application().property("theme") or THEMES[0])


def apply_theme(theme: str, text_size: int) -> None:
    application = _application()
    if (application.property("theme"), application.property("text_size")) == (theme, text_size):
        return
    if not application.property("theme"):
        application.setStyle("Fusion")
    application.setProperty("theme", theme)
    application.setProperty("text_size", text_size)
    font = application.font()
    points = text_size * 72 / application.primaryScreen().logicalDotsPerInch()
    font.setPointSizeF(points)
    application.setFont(font)
    application.setPalette(_palette(colours()))
    values = {role: colour.name() for role, colour in colours()._asdict().items()}
    for image in ("up", "down", "close", "float", "tick"):
        values[image] = f'"{resource_path(f"themes/{image}.svg").as_posix()}"'
    style = Template(resource_path("themes/style.qss").read_text("utf-8"))
    application.setStyleSheet(style.substitute(values, title_size=points * 1.25, figure_size=points * 1.9))


def _palette(colour: Colours) -> QPalette:
    palette = QPalette(colour.raised, colour.panel)
    role = QPalette.ColorRole
    for roles, value in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText), colour.text),
        ((role.Base,), colour.field),
        ((role.AlternateBase,), colour.panel),
        ((role.Highlight,), colour.selected),
        ((role.PlaceholderText,), colour.muted),
        ((role.Link, role.Accent), colour.accent_text),
    ):
        for each in roles:
            palette.setColor(each, value)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour.muted)
    return palette


@cache
def _icon_font() -> tuple[str, str]:
    """One of QtAwesome's fonts. Importing the package would load all twelve, and double the start-up time."""
    spec = find_spec("qtawesome")
    assert spec is not None and spec.submodule_search_locations
    folder = Path(spec.submodule_search_locations[0]) / "fonts"
    font = QFontDatabase.addApplicationFont(str(next(folder.glob("materialdesignicons6-webfont*.ttf"))))
    codes = next(folder.glob("materialdesignicons6-webfont-charmap*.json")).read_text("utf-8")
    return QFontDatabase.applicationFontFamilies(font)[0], codes


@cache
def _icon(name: str, colour: str) -> QIcon:
    family, codes = _icon_font()
    code = codes[codes.index(f'"{name}"') :][:100].split('"')[3]  # quicker than parsing 7,000 entries
    font = QFont(family)
    font.setPixelSize(_ICON_PIXELS)
    pixmap = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, chr(int(code, 16)))
    made = QIcon(pixmap)
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 80))
    made.addPixmap(pixmap, QIcon.Mode.Disabled)
    return made


def icon(name: str, colour: QColor | None = None) -> QIcon:
    """A Material Design icon by name, such as "dice-d20"."""
    return _icon(name, (colour or colours().text).name())
