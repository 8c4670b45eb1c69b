"""Free-text conditions and their expiry."""

from collections.abc import Collection, Iterable, Sequence

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import Condition, Expiry, Member, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed

MAX_ROUNDS = 999
EXPIRY_TEXT: dict[Expiry, str] = {
    "never": "until removed",
    "turn": "until this turn ends",
    "own-turn": "until their next turn",
    "round": "until the round ends",
    "scene": "until the scene ends",
}


def lasting(condition: Condition) -> str:
    return f"for {counted(condition.rounds, 'round')}" if condition.rounds else EXPIRY_TEXT[condition.expiry]


def has_condition(member: Member[S], tag: str) -> bool:
    return tag in [condition.tag for condition in member.conditions]


def add_condition(move: Move[S, X, W], member_ids: Sequence[str], condition: Condition) -> None:
    if not condition.text.strip():
        raise Refusal("Type the condition first.")
    if not 0 <= condition.rounds <= MAX_ROUNDS:
        raise Refusal(f"A condition can last from 1 to {MAX_ROUNDS} rounds.")
    members = [move.member(member_id) for member_id in member_ids]
    for member in members:
        others = tuple(each for each in member.conditions if each.text != condition.text)
        added = condition if condition.expiry == "never" else replace(condition, scene=move.state.scene_of(member.id))
        move.put_member(replace(move.member(member.id), conditions=(*others, added)))
    move.say(f"{listed([member.name for member in members])}: {condition.text}, {lasting(condition)}")


def remove_condition(move: Move[S, X, W], member_ids: Iterable[str], text: str, *, lapsed: bool = False) -> None:
    """One that has `lapsed` by itself is not worth a word on the dead."""
    names: list[str] = []
    for member in [move.member(member_id) for member_id in member_ids]:
        kept = tuple(condition for condition in member.conditions if condition.text != text)
        if len(kept) < len(member.conditions):
            move.put_member(replace(move.member(member.id), conditions=kept))
            names += [member.name] * (member.status != "dead" or not lapsed)
    if names:
        move.say(f"{text} ends for {listed(names)}")


def clear_tag(move: Move[S, X, W], member_id: str, tag: str) -> None:
    """End any condition that a rule set under this tag."""
    for condition in move.member(member_id).conditions:
        if condition.tag == tag:
            remove_condition(move, [member_id], condition.text)


def expire(
    move: Move[S, X, W], expiries: tuple[Expiry, ...], combatant_ids: Collection[str], *, counting: bool = False
) -> None:
    """Those that go by the scene in focus. With `counting`, one that has rounds to run only loses one of them."""
    state = move.state
    ending: dict[str, list[str]] = {}
    for member in [each for each in state.members.values() if each.conditions]:
        for condition in member.conditions:
            if condition.expiry not in expiries:
                continue
            # A scene's turns, rounds and end reach even someone who has walked out of it.
            by_scene = condition.scene in state.scenes and expiries != ("own-turn",)
            ours = condition.scene == state.focus if by_scene else member.group in combatant_ids
            if ours and counting and condition.rounds > 1:
                shorter = replace(condition, rounds=condition.rounds - 1)
                held = tuple(shorter if each is condition else each for each in move.member(member.id).conditions)
                move.put_member(replace(move.member(member.id), conditions=held))
            elif ours:
                ending.setdefault(condition.text, []).append(member.id)
    for text, member_ids in ending.items():
        remove_condition(move, member_ids, text, lapsed=True)
