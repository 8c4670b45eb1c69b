"""File names: fit to write, and fit to read."""

import re

_MAX_NAME_BYTES = 200  # most file systems take 255, and an encrypted folder fewer
_UNFIT = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?= *\.)", re.IGNORECASE)  # to Windows, whatever the suffix
_SURROGATES = re.compile(r"[\ud800-\udfff]")


def file_name(wanted: str) -> str:
    """A name with a suffix, made fit for any system."""
    stem, dot, suffix = _DEVICE.sub(r"\g<0>_", _UNFIT.sub("_", wanted)).rpartition(".")
    return stem.encode(errors="replace")[:_MAX_NAME_BYTES].decode(errors="ignore") + dot + suffix


def readable(text: str) -> str:
    """A name that is not UTF-8, as from an old archive, comes with stand-ins for its bytes that no file can hold.

    Such a name is nearly always Latin-1.
    """
    return _SURROGATES.sub(lambda stray: bytes([ord(stray[0]) & 0xFF]).decode("cp1252", "replace"), text)
