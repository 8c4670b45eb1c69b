"""Turning the bytes of a text file from outside into text."""

import codecs
import locale
import re
from contextlib import suppress

from gorefest_desktop.errors import Refusal

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western, Windows",
    "mac-roman": "Western, Mac",
    "cp850": "Western, DOS",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic, Windows",
    "cp866": "Cyrillic, DOS",
    "koi8-r": "Cyrillic, KOI8",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp1258": "Vietnamese",
    "cp932": "Japanese",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
}
# Where the system itself uses UTF-8, its language tells which code page its user's old files are in.
_LANGUAGES = {
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg kk mk ru sr uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
}
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins like UTF-16's, so it comes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Excel's CSV on Windows, on old Macs, "for MS-DOS" and in Central Europe. A tie goes to the first.
_LATIN = ("cp1252", "mac-roman", "cp850", "cp1250")
_OTHER_LATIN = ("cp1254", "cp1257", "cp1258")
_ENOUGH_TO_DETECT = 60  # letters outside ASCII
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
        raise Refusal(f"{name} is not plain text: line {line} holds a control character. Use CSV or a workbook.")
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


def system_code_page() -> str:
    if (own := locale.getencoding().lower()).startswith("cp") and own != "cp65001":
        return own
    with suppress(ValueError):  # a locale that Python does not know
        language = (locale.getlocale()[0] or "").partition("_")[0]
        return next((page for page, languages in _LANGUAGES.items() if language in languages.split()), "")
    return ""


def _guessed(sample: bytes) -> str:
    """The system's code page if the text makes sense in it. A detector needs more than a few names to go on."""
    system = system_code_page()
    foreign = len(re.findall(rb"[\x80-\xff]", sample))
    latin = (system, *_LATIN) if system in (*_LATIN, *_OTHER_LATIN) else _LATIN
    for page in (system, "cp1251" if foreign < _ENOUGH_TO_DETECT else ""):
        if page and page not in latin and _spells_words(sample, page):
            return page
    if 3 * sum(map(len, re.findall(rb"[\x80-\xff]{5,}", sample))) > foreign:
        from charset_normalizer import from_bytes

        if best := from_bytes(sample).best():
            return best.encoding
    return min(latin, key=lambda each: len(_OUT_OF_PLACE.findall(sample.decode(each, "replace"))))


def _spells_words(sample: bytes, page: str) -> bool:
    """Whether it gives whole words of another alphabet, and no stray letters inside Latin ones."""
    text = sample.decode(page, "replace")
    words = [word for word in re.findall(r"[^\W\d_]+", text) if not word.isascii()]
    if re.search(r"[^\w\x00-\x7f\xa0‘’“”«»–—…№€、。・「」]", text) or not any(
        len(word.encode(page, "replace")) > 2 for word in words
    ):
        return False
    return all(not re.search("[A-Za-z]", word) and (word.isupper() or word[1:] == word[1:].lower()) for word in words)
