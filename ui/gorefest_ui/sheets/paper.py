"""Paper sizes, and which one this computer's locale uses."""

import os

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

_LETTER_LANDS = {"BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def local_paper() -> str:
    # Qt reads the language from the environment, but not the separate setting for paper.
    named = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    locale = QLocale(named) if named else QLocale.system()
    return "letter" if QLocale.territoryToCode(locale.territory()) in _LETTER_LANDS else "a4"


def paper_size(paper: str, *, landscape: bool = False) -> tuple[float, float]:
    """Width and height in points."""
    size = QPageSize.sizePoints(PAPERS[paper])
    return (size.height(), size.width()) if landscape else (size.width(), size.height())
