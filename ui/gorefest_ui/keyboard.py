"""Where keyboards differ, by system and by layout."""

import sys
import unicodedata

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

SYSTEM: str = sys.platform

_Held = Qt.KeyboardModifier
COMMAND_KEYS = _Held.ControlModifier | _Held.AltModifier | _Held.MetaModifier
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # the one that a Mac calls delete is Backspace

# To Qt on a Mac, Ctrl is Command and Meta is Control. Command+Tab is the system's, and Option with a digit types.
_ON_A_MAC = {"Ctrl+Tab": "Meta+Tab", **{f"Alt+{digit}": f"Ctrl+Alt+{digit}" for digit in range(1, 10)}}

# What a US keyboard has at each place: by scan code on a PC, and by key code on a Mac.
_PC_ROWS = {16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT", 30: "]OU[IP", 37: "LJ'K;\\,/NM."}
_X11_OFFSET = 8
_SHIFTED = dict(zip("[];',./", '{}:"<>?', strict=True))
_LAST_LATIN = 0x24F


def for_system(key: str) -> str:
    """A command's usual key, or the one that stands in for it here."""
    return _ON_A_MAC.get(key, key) if SYSTEM == "darwin" else key


def types_with_modifier(event: QKeyEvent) -> bool:
    """Whether it is a character made with AltGr, which Windows reports as Ctrl and Alt, or with a Mac's Option."""
    making = {"win32": _Held.ControlModifier | _Held.AltModifier, "darwin": _Held.AltModifier}.get(SYSTEM)
    return event.modifiers() & COMMAND_KEYS == making and bool(event.text()) and event.text().isprintable()


def claim_plain_key(event: QEvent) -> bool:
    """For the `event` of another window or a pop-up. A Mac's menu bar stays live there, and would take N or Enter."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    event.setAccepted(not event.modifiers() & COMMAND_KEYS)
    return event.isAccepted()


def as_latin(event: QKeyEvent) -> QKeyEvent | None:
    """For a letter of another script, the key in the same place on a US keyboard."""
    if not _LAST_LATIN < event.key() <= sys.maxunicode or unicodedata.category(chr(event.key()))[0] not in "LM":
        return None
    if SYSTEM == "darwin":
        rows, place = _MAC_ROWS, event.nativeVirtualKey()
    else:
        rows, place = _PC_ROWS, event.nativeScanCode() - _X11_OFFSET * (SYSTEM != "win32")
    for first, row in rows.items():
        if 0 <= place - first < len(row):
            key, held = row[place - first], event.modifiers()
            text = _SHIFTED.get(key, key) if held & _Held.ShiftModifier else key.lower()
            if not key.isalpha():
                key, held = text, held & ~_Held.ShiftModifier
            return QKeyEvent(event.type(), ord(key), held, text, event.isAutoRepeat())
    return None
