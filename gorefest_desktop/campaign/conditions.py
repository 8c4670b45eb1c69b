"""Free-text conditions and their expiry."""

from collections.abc import Collection, Iterable, Sequence

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import Condition, Expiry, Member, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed

EXPIRY_TEXT: dict[Expiry, str] = {
    "never": "until removed",
    "turn": "until this turn ends",
    "own-turn": "until their next turn",
    "round": "until the round ends",
    "scene": "until the scene ends",
}


def has_condition(member: Member[S], tag: str) -> bool:
    return any(condition.tag == tag for condition in member.conditions)


def add_condition(move: Move[S, X, W], member_ids: Sequence[str], condition: Condition) -> None:
    if not condition.text.strip():
        raise Refusal("Type the condition first.")
    members = [move.member(member_id) for member_id in member_ids]
    for member in members:
        others = tuple(each for each in member.conditions if each.text != condition.text)
        move.put_member(replace(move.member(member.id), conditions=(*others, condition)))
    move.say(f"{listed([member.name for member in members])}: {condition.text}, {EXPIRY_TEXT[condition.expiry]}")


def remove_condition(move: Move[S, X, W], member_ids: Iterable[str], text: str) -> None:
    names = []
    for member in [move.member(member_id) for member_id in member_ids]:
        kept = tuple(condition for condition in member.conditions if condition.text != text)
        if len(kept) < len(member.conditions):
            move.put_member(replace(move.member(member.id), conditions=kept))
            names.append(member.name)
    if names:
        move.say(f"{text} ends for {listed(names)}")


def expire(move: Move[S, X, W], expiries: tuple[Expiry, ...], combatant_ids: Collection[str]) -> None:
    ending: dict[str, list[str]] = {}
    for member in move.state.members.values():
        if member.conditions and member.group in combatant_ids:
            for condition in member.conditions:
                if condition.expiry in expiries:
                    ending.setdefault(condition.text, []).append(member.id)
    for text, member_ids in ending.items():
        remove_condition(move, member_ids, text)
