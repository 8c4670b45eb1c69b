"""File names as text."""

import re

_SURROGATES = re.compile(r"[\ud800-\udfff]")


def readable(text: str) -> str:
    """A name that is not UTF-8, as from an old archive, comes with stand-ins for its bytes that no file can hold.

    Such a name is nearly always Latin-1.
    """
    return _SURROGATES.sub(lambda stray: bytes([ord(stray[0]) & 0xFF]).decode("cp1252", "replace"), text)
