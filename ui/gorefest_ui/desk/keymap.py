"""Which keys run which commands, once the GM's own choices are laid over the usual ones."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QKeySequence

Keys = Mapping[str, Sequence[str]]  # by command id, as Qt spells them

FIXED = ("accept", "back")  # every field and dialog counts on Enter and Esc too


def keys_in_effect(usual: Keys, chosen: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """A chosen key replaces its command's usual ones, and is taken from any other. An empty one is none."""
    keys = {command: tuple(own) for command, own in usual.items()}
    for command, text in chosen.items():
        key = QKeySequence(text).toString()
        if command in keys and command not in FIXED and (key or not text) and not {*holders(keys, key)} & {*FIXED}:
            for other in holders(keys, key):
                keys[other] = tuple(each for each in keys[other] if not clash(each, key))
            keys[command] = (key,) if key else ()
    return keys


def holders(keys: Keys, key: str) -> list[str]:
    """The commands that this key would get in the way of."""
    return [command for command, own in keys.items() if any(clash(each, key) for each in own)]


def clash(one: str, other: str) -> bool:
    """A key also clashes with a run of keys that it starts, as W does with "W, 1"."""
    return one == other or one.startswith(f"{other}, ") or other.startswith(f"{one}, ")
