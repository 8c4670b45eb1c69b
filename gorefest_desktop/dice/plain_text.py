"""Tidying typed or pasted text for the grammar. One character stands for one, so positions fit the text as typed."""

import re

from gorefest_desktop.dice.expression import error_at

_PLAIN = (
    {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # full-width forms of ASCII
    | dict.fromkeys(map(ord, "−‐‑‒–—﹣➖"), ord("-"))
    | dict.fromkeys(map(ord, "×✕✖⨉⨯∗·⋅"), ord("*"))
    | dict.fromkeys(map(ord, "÷∕⁄➗"), ord("/"))
    | dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff"), ord(" "))
    | {ord("İ"): ord("i")}  # the only capital whose lower case is two characters
)
_ODD_SPACE = re.compile(r"[^\S ]")
# The slash is optional because in the window it is the key that opens the roll box, which then gets only "roll 2d6".
_COMMAND = re.compile(r" *(?:[/!]r(?:oll)?(?![a-z])|r(?:oll)?(?= +[^ =]))")
_INLINE_ROLL = re.compile(r"( *)\[\[(.*)\]\] *")
_LABEL = re.compile(r"\[([^\[\]]*)(\]?)")


def plain_text(text: str) -> str:
    """In lower case and plain characters, with spaces in place of a chat's `/roll` or `[[ ]]`."""
    plain = _simplified(without_command(text))
    if (inline := _INLINE_ROLL.fullmatch(plain)) and "[[" not in inline[2]:
        return f"{inline[1]}  {inline[2]}".ljust(len(plain))
    return plain


def without_command(text: str) -> str:
    """As typed, but with spaces in place of a leading `/roll`."""
    command = _COMMAND.match(_simplified(text))
    return text[command.end() :].rjust(len(text)) if command else text


def blank_labels(plain: str) -> str:
    """With only spaces between square brackets, so that nothing in a label is taken for notation."""

    def blank(label: re.Match[str]) -> str:
        if plain.startswith("[[", label.start()):
            raise error_at("Leave out the double brackets, as in 2d6+1", label.start())
        if not label[2]:
            raise error_at('A label ends with "]", as in 3d6 [fire]', label.end())
        if not label[1].strip():
            raise error_at("A label needs some text, as in 3d6 [fire]", label.start(1))
        for position, character in enumerate(label[1], label.start(1)):
            if not character.isprintable():
                raise error_at(f"A label cannot hold U+{ord(character):04X}", position)
        return f"[{' ' * len(label[1])}]"

    return _LABEL.sub(blank, plain)


def restore_labels(plain: str, typed: str) -> str:
    return _LABEL.sub(lambda label: f"[{typed[label.start(1) : label.end(1)]}]", plain)


def without_labels(text: str) -> str:
    """Only the dice and arithmetic of a valid expression."""
    return " ".join(re.sub(r" *\[.*?\]", "", plain_text(text)).split())


def _simplified(text: str) -> str:
    return _ODD_SPACE.sub(" ", text if text.isascii() else text.translate(_PLAIN)).lower()
