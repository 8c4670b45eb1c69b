"""Renders the one SVG icon into the formats that each system wants."""

import struct
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from build_scripts.project import ROOT

SOURCE = ROOT / "resources" / "icons" / "gorefest.svg"
ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write_all(folder: Path) -> None:
    """Write SIZE.png for every size, then gorefest.ico and gorefest.icns."""
    folder.mkdir(parents=True, exist_ok=True)
    pngs = {size: _render(size, folder / f"{size}.png") for size in {*ICO_SIZES, *ICNS_SIZES.values()}}
    # Qt writes only one size into either format; both are a short header in front of the PNG files.
    (folder / "gorefest.ico").write_bytes(_ico(pngs))
    (folder / "gorefest.icns").write_bytes(_icns(pngs))


def _render(size: int, file: Path) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    image.save(str(file))
    return file.read_bytes()


def _ico(pngs: Mapping[int, bytes]) -> bytes:
    header, images = struct.pack("<HHH", 0, 1, len(ICO_SIZES)), b""
    start = len(header) + 16 * len(ICO_SIZES)
    for size in ICO_SIZES:
        header += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(pngs[size]), start + len(images))
        images += pngs[size]
    return header + images


def _icns(pngs: Mapping[int, bytes]) -> bytes:
    def block(tag: bytes, body: bytes) -> bytes:
        return tag + struct.pack(">I", 8 + len(body)) + body

    return block(b"icns", b"".join(block(tag, pngs[size]) for tag, size in ICNS_SIZES.items()))
