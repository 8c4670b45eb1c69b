"""Regaining HP, by the healing table or by the GM’s word."""

from collections.abc import Sequence

from gorefest_desktop.dice.line import Called
from gorefest_desktop.dice.table_dice import total
from gorefest_desktop.games.common import amount_each
from gorefest_desktop.games.gorefest.core.vitals import come_round, waking_status
from gorefest_desktop.games.gorefest.model.state import GoreMove, State
from gorefest_desktop.games.gorefest.model.tables import Remedy
from gorefest_desktop.structs import replace


def gain_hp(move: GoreMove, member_id: str, amount: int, how: str) -> None:
    with move.happening("heal", member_id, amount, how):
        person = move.member(member_id)
        if person.status == "dead":
            move.forbid(f"{person.name} is dead, and past healing.")
        elif person.status == "knocked-out":
            move.forbid(f"{person.name} is out until the scene or phase changes.")
            come_round(move, member_id)
        hp = max(person.stats.hp, min(person.stats.max_hp, person.stats.hp + amount))
        move.set_stats(member_id, replace(move.stats(member_id), hp=hp))
        if hp and person.status == "dead" and (person.stats.sp or not person.stats.astral):
            move.set_status(member_id, waking_status(move.state, member_id))
        move.say(f"{person.name} regains {hp - person.stats.hp} HP ({how}): {hp} of {person.stats.max_hp}")


def heal(move: GoreMove, member_ids: Sequence[str], remedy: Remedy | None) -> None:
    """By the healing table, or (None) to full."""
    for member_id in _patients(move.state, member_ids):
        if remedy is None:
            gain_hp(move, member_id, move.stats(member_id).max_hp, "to full")
        else:
            gain_hp(move, member_id, total(move.dice, *remedy.roll), f"{remedy.name.lower()}, {remedy.roll}")


def heal_by(move: GoreMove, member_ids: Sequence[str], amounts: Sequence[Called]) -> None:
    """One amount for all, or one each."""
    named = len(amounts) == len(member_ids)
    for member_id, amount in amount_each(
        move.dice, member_ids if named else _patients(move.state, member_ids), amounts
    ):
        gain_hp(move, member_id, amount, "healed")


def _patients(state: State, member_ids: Sequence[str]) -> Sequence[str]:
    """In a mixed selection the fallen are left out."""
    return [each for each in member_ids if state.members[each].stats.hp] or member_ids
