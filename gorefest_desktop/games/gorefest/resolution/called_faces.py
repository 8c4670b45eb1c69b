"""Faces called at the table, matched to the dice of a pool."""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.model.stats import DICE
from gorefest_desktop.games.gorefest.model.steps import RolledDie
from gorefest_desktop.games.gorefest.resolution.action_pool import PoolDie
from gorefest_desktop.wording import dice_text


class Matched(NamedTuple):
    rolled: tuple[RolledDie, ...]
    unrolled: tuple[RolledDie, ...]


def matched(pool: Sequence[PoolDie], faces: Sequence[int]) -> Matched:
    """Any or all of the faces, in any order. Each takes a die that can show it, and the rest are not rolled."""
    sides = [die.sides for die in pool]
    if len(faces) > len(pool):
        raise Refusal(f"That is {len(faces)} faces, but the pool is {dice_text(sides)}.")
    faces = [10 if face == 0 and 10 in sides else face for face in faces]
    shown = dict(enumerate(faces))
    if len(faces) < len(pool) or not all(1 <= face <= die for face, die in zip(faces, sides, strict=True)):
        shown = {}
        for face in sorted(faces, reverse=True):
            able = [index for index, die in enumerate(sides) if index not in shown and 1 <= face <= die]
            if not able:
                together = " and ".join(map(str, [*shown.values(), face])) if 1 <= face <= max(sides) else face
                raise Refusal(f"{dice_text(sides)} cannot show {together}.")
            shown[min(able, key=sides.__getitem__)] = face
    dice = [RolledDie(die.sides, shown.get(index, 0), die.label) for index, die in enumerate(pool)]
    return Matched(tuple(die for die in dice if die.face), tuple(die for die in dice if not die.face))


def resisting_dice(pool: Sequence[PoolDie], faces: Sequence[int]) -> tuple[RolledDie, ...]:
    """A lone result may be beyond the defender's usual dice, since the GM can give them others."""
    if len(faces) == 1 and faces[0] > max((die.sides for die in pool), default=0):
        pool = [PoolDie(next((die for die in DICE if die >= faces[0]), DICE[-1]), "Resistance")]
    return matched(pool, faces).rolled
