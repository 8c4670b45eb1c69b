"""Checking pictures as they come in, and decoding the stored ones once for each size that they are drawn at."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QMimeData, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QPixmap, QPixmapCache

from gorefest_desktop.campaign.pictures import MAX_PICTURE_PIXELS, SUFFIXES, file_for
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.file_names import readable
from gorefest_desktop.storage.pictures import PictureFiles, read_picture

PICTURE_FILES = f"Pictures ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
PASTED = "Pasted picture.png"

_FACE_PIXELS = 512  # every face is scaled from one of this size, so that a photograph is decoded once
_CACHE_KB = 48_000
_DECODING_MB = 400  # the largest picture, at 16 bits a colour


class _InUse:
    files: PictureFiles | None = None


def use_pictures(files: PictureFiles) -> None:
    """Where stored pictures are read from, by everything that paints."""
    _InUse.files = files
    QPixmapCache.setCacheLimit(_CACHE_KB)
    forget_pictures()


def forget_pictures() -> None:
    """For when one that was missing may have arrived."""
    _lost.clear()


_lost: set[str] = set()


def check_picture(content: bytes, name: str) -> None:
    """Refuses one that could not be shown whole."""
    kind = file_for(content, name).rpartition(".")[2]
    if kind == "jpg" and b"\xff\xd9" not in content[content.rfind(b"\xff\xda") :]:  # Qt would paint the rest grey
        raise Refusal(f"{name} is cut off or damaged.")
    _decoded(content, name, QSize(_FACE_PIXELS, _FACE_PIXELS))


def keep_picture(content: bytes, name: str) -> str:
    """Check and store one, and return its file."""
    assert _InUse.files is not None
    check_picture(content, name)
    file = _InUse.files.add(content, name)
    _lost.discard(file)
    return file


def keep_file(path: Path) -> str:
    return keep_picture(read_picture(path), readable(path.name))


def holds_pictures(data: QMimeData) -> bool:
    """Any file counts, so that one which is no picture is refused in words."""
    return data.hasImage() or bool(_paths(data))


def keep_dropped(data: QMimeData) -> dict[str, str]:
    """Store what was pasted or dropped: each picture's file, by its name. A web address is never fetched."""
    if paths := _paths(data):
        return {readable(path.name): keep_file(path) for path in paths}
    image = data.imageData()
    if not isinstance(image, QImage | QPixmap) or image.isNull():
        raise Refusal("There is no picture to paste. Copy one first.")
    _check_size(image.size(), "The pasted picture")
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return {PASTED: keep_picture(bytes(buffer.data().data()), "The pasted picture")}


def fitted(file: str, room: QSize, *, enlarge: bool = False) -> QPixmap | None:
    """The whole picture within so many pixels. None if it is lost."""
    key = f"{file} {room.width()} {room.height()} {enlarge}"
    if not QPixmapCache.find(key, picture := QPixmap()):
        if (image := _stored(file, room)) is None:
            return None
        if enlarge:
            image = image.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
        QPixmapCache.insert(key, picture := QPixmap.fromImage(image))
    return picture


def face(file: str, pixels: int) -> QPixmap | None:
    """A rounded square from the picture's upper middle, where a head usually is. None if it is lost."""
    key = f"{file} face {pixels}"
    if not QPixmapCache.find(key, picture := QPixmap()):
        if pixels < 1 or (whole := fitted(file, QSize(1, 1) * max(_FACE_PIXELS, 2 * pixels))) is None:
            return None
        side = min(whole.width(), whole.height())
        square = whole.copy((whole.width() - side) // 2, (whole.height() - side) // 4, side, side)
        picture = QPixmap(pixels, pixels)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(square.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation))
            painter.drawRoundedRect(picture.rect(), pixels / 6, pixels / 6)
        QPixmapCache.insert(key, picture)
    return picture


def _paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _stored(file: str, room: QSize) -> QImage | None:
    if _InUse.files and file not in _lost:
        try:
            return _decoded(_InUse.files.read(file), file, room)
        except Refusal:
            _lost.add(file)
    return None


def _decoded(content: bytes, name: str, room: QSize) -> QImage:
    buffer = QBuffer()
    buffer.setData(QByteArray(content))
    QImageReader.setAllocationLimit(_DECODING_MB)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)  # a phone stores its pictures on their side
    size, longest = reader.size(), max(room.width(), room.height())
    _check_size(size, name)
    if min(size.width(), size.height()) > longest:
        reader.setScaledSize(size.scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    image = reader.read()
    if image.isNull():
        raise Refusal(f"{name} is cut off or damaged.")
    if image.width() <= room.width() and image.height() <= room.height():
        return image
    return image.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)


def _check_size(size: QSize, name: str) -> None:
    if size.width() * size.height() > MAX_PICTURE_PIXELS:
        most = MAX_PICTURE_PIXELS // 1_000_000
        raise Refusal(f"{name} is {size.width():,} × {size.height():,}, which is over the limit of {most} megapixels.")
