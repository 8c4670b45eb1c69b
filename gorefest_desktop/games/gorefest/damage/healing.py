"""Regaining HP, by the healing table or by the GM’s word."""

from collections.abc import Sequence

from gorefest_desktop.dice.source import total
from gorefest_desktop.games.gorefest.core.vitals import come_round, waking_status
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.tables import Remedy
from gorefest_desktop.structs import replace


def gain_hp(move: GoreMove, member_id: str, amount: int, how: str) -> None:
    person = move.member(member_id)
    if person.status == "dead":
        move.forbid(f"{person.name} is dead, and past healing.")
    elif person.status == "knocked-out":
        move.forbid(f"{person.name} is out until the scene or phase changes.")
        come_round(move, member_id)
    hp = max(person.stats.hp, min(person.stats.max_hp, person.stats.hp + amount))
    move.set_stats(member_id, replace(move.stats(member_id), hp=hp))
    if hp and person.status == "dead":
        move.set_status(member_id, waking_status(move.state, member_id))
    move.say(f"{person.name} regains {hp - person.stats.hp} HP ({how}): {hp} of {person.stats.max_hp}")


def heal(move: GoreMove, member_ids: Sequence[str], remedy: Remedy | int | None) -> None:
    """By the healing table, by a typed amount, or (None) to full. In a mixed selection the fallen are left out."""
    members = move.state.members
    for member_id in [each for each in member_ids if members[each].stats.hp] or member_ids:
        if remedy is None:
            gain_hp(move, member_id, members[member_id].stats.max_hp, "to full")
        elif isinstance(remedy, int):
            gain_hp(move, member_id, remedy, "healed")
        else:
            gain_hp(move, member_id, total(move.dice, *remedy.roll), f"{remedy.name.lower()}, {remedy.roll}")
