"""Turning the bytes of a text file from outside into text."""

import codecs
import re
from contextlib import suppress

from gorefest_desktop.errors import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins like UTF-16's, so it comes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Excel's CSV on Windows, on old Macs, "for MS-DOS" and in Central Europe. A tie goes to the first.
_LATIN = ("cp1252", "mac-roman", "cp850", "cp1250")
_SAMPLE_BYTES = 100_000
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_OUT_OF_PLACE = re.compile(
    r"[^\x00-\x7fÀ-ÖØ-öø-ž‘’“”–—…€£°«»¡¿×\xa0]"  # a rare symbol
    r"|(?<=[a-z])[À-ÖØ-ÞŠŽŒ]"  # a capital inside a word
    r"|(?<=[a-zA-Z])(?:[‘“£¡¿«]|[”»](?=[a-z]))"  # punctuation inside a word
)


def decode_text(content: bytes, name: str, encoding: str = "") -> tuple[str, str]:
    """The text, and the name of its encoding if that had to be guessed."""
    guess = ""
    encoding = encoding or _evident(content)
    if not encoding:
        encoding = guess = _guessed(content[:_SAMPLE_BYTES])
    try:
        text = content.decode(encoding).rstrip("\0")
    except LookupError:
        raise Refusal(f"There is no text encoding called “{encoding}”.") from None
    except UnicodeError:
        raise Refusal(f"{name} is not readable as {encoding} text. Save it as CSV (UTF-8) or .xlsx.") from None
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Refusal(f"{name} is not plain text: line {line} holds a control character. Use CSV, TSV or .xlsx.")
    return text, guess


def _evident(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:200]
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    with suppress(UnicodeError):
        content.decode()
        return "utf-8"
    return ""


def _guessed(sample: bytes) -> str:
    """Detectors need more than the few accents of a short Latin file, so they get only other alphabets."""
    in_long_runs = sum(map(len, re.findall(rb"[\x80-\xff]{5,}", sample)))
    if 3 * in_long_runs > len(re.findall(rb"[\x80-\xff]", sample)):
        from charset_normalizer import from_bytes

        if best := from_bytes(sample).best():
            return best.encoding
    return min(_LATIN, key=lambda each: len(_OUT_OF_PLACE.findall(sample.decode(each, "replace"))))
