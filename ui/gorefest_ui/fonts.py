"""The typefaces and the icon font that come with the app, so that every system measures text alike."""

from collections.abc import Hashable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase

TEXT_FAMILY = "Barlow"
DISPLAY_FAMILY = "Barlow Condensed"  # for names and numbers
# By package. The installers carry only these.
TEXT_FILES = {
    "fontpkg_barlow": ("Barlow-Regular.ttf", "Barlow-Italic.ttf", "Barlow-SemiBold.ttf", "Barlow-Bold.ttf"),
    "fontpkg_barlow_condensed": ("BarlowCondensed-Bold.ttf",),
}

_UNKNOWN_ICON = "account"
_MOST_VARIANTS = 500
_variants: dict[Hashable, QFont] = {}


def _folder(package: str) -> Path:
    """Without importing it: QtAwesome would load all twelve of its fonts, and double the start-up time."""
    spec = find_spec(package)
    assert spec is not None and spec.submodule_search_locations
    return Path(spec.submodule_search_locations[0])


@cache
def load_text_fonts() -> None:
    for package, names in TEXT_FILES.items():
        for name in names:
            QFontDatabase.addApplicationFont(str(_folder(package) / "files" / name))


def varied(font: QFont, scale: float = 1, *, bold: bool = False) -> QFont:
    return _variant(font, scale, QFont.Weight.DemiBold if bold else QFont.Weight.Normal)


def display(font: QFont, scale: float = 1, *, capitals: bool = False) -> QFont:
    """The poster type, at so many times the size of `font`."""
    return _variant(font, scale, QFont.Weight.Bold, DISPLAY_FAMILY, capitals)


def _variant(base: QFont, scale: float, weight: QFont.Weight, family: str = "", capitals: bool = False) -> QFont:
    """A copy of one that is kept, since Qt then need not look for its typeface again."""
    key = (base.key(), scale, weight, family, capitals)
    if key not in _variants:
        if len(_variants) > _MOST_VARIANTS:
            _variants.clear()
        font = _variants[key] = QFont(base)
        font.setPointSizeF(base.pointSizeF() * scale)
        font.setWeight(weight)
        if family:
            font.setFamily(family)
        if capitals:
            font.setCapitalization(QFont.Capitalization.AllUppercase)
    return QFont(_variants[key])


@cache
def _icon_font() -> tuple[str, str]:
    folder = _folder("qtawesome") / "fonts"
    font = QFontDatabase.addApplicationFont(str(next(folder.glob("materialdesignicons6-webfont*.ttf"))))
    codes = next(folder.glob("materialdesignicons6-webfont-charmap*.json")).read_text("utf-8")
    return QFontDatabase.applicationFontFamilies(font)[0], codes


@cache
def icon_font(pixels: int) -> QFont:
    font = QFont(_icon_font()[0])
    font.setPixelSize(max(1, pixels))
    return font


@cache
def glyph(name: str) -> str:
    """A Material Design icon's letter in `icon_font`. A stored emblem may name one that there is not."""
    codes = _icon_font()[1]
    at = codes.find(f'"{name}":') if name.replace("-", "").isalnum() else -1  # quicker than parsing 7,000 entries
    return chr(int(codes[at : at + 100].split('"')[3], 16)) if at >= 0 else glyph(_UNKNOWN_ICON)
