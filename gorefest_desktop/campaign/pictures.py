"""How a campaign refers to a picture: by a file name made from its contents."""

import hashlib
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from gorefest_desktop.assets import resource_path
from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.errors import Refusal

MAX_PICTURE_BYTES = 25_000_000
MAX_PICTURE_PIXELS = 50_000_000
SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
FILE_NAME = re.compile(r"[0-9a-f]{32}\.(?:png|jpg|gif|webp|bmp)")

# No SVG, which can name files outside itself.
_SIGNATURE = re.compile(
    rb"(?P<png>\x89PNG)|(?P<jpg>\xff\xd8\xff)|(?P<gif>GIF8)|(?P<webp>RIFF....WEBP)|(?P<bmp>BM....\0\0\0\0)", re.DOTALL
)


def file_for(content: bytes, name: str) -> str:
    """What a picture is stored as. `name` is what the GM knows it by."""
    if len(content) > MAX_PICTURE_BYTES:
        raise Refusal(f"{name} is over the limit of {MAX_PICTURE_BYTES // 1_000_000} MB for a picture.")
    if not content:
        raise Refusal(f"{name} is empty.")
    if not (signature := _SIGNATURE.match(content)):
        raise Refusal(f"{name} is not a PNG, JPEG, GIF, WebP or BMP picture.")
    return f"{hashlib.sha256(content).hexdigest()[:32]}.{signature.lastgroup}"


def bundled(name: str) -> str:
    """The file for a picture in `resources/pictures`, which any campaign can use as it would one of its own."""
    return file_for(resource_path(f"pictures/{name}").read_bytes(), name)


@cache
def bundled_paths() -> dict[str, Path]:
    paths = resource_path("pictures").glob("*")
    return {bundled(path.name): path for path in paths if path.suffix in SUFFIXES}


def pictures_in(state: AnyCampaign) -> set[str]:
    return set(filter(None, _files(state)))


def _files(state: AnyCampaign) -> Iterator[str]:
    yield from state.pictures.values()
    yield state.handout.picture if state.handout else ""
    yield from (member.portrait for member in state.members.values())
    encounters = filter(None, (*state.prepared, state.leftovers))
    yield from (member.portrait for each in encounters for troop in each.troops for member in troop.members)
