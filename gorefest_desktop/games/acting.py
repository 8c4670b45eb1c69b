"""Who acts next, and at whom."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import takewhile

from gorefest_desktop.campaign.initiative import turns_to_come, whose_turn
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.rolls.called_dice import rehearse
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.structs import replace

_OUT_OF_REACH = ("dead", "away", "fled")


def set_acted(move: Move[S, X, W], member_ids: Collection[str]) -> None:
    move.put_scene(replace(move.state.scene, acted=frozenset(member_ids)))


def has_turn(state: Campaign[S, X, W], person: Member[S]) -> bool:
    turn = whose_turn(state)
    return turn is not None and turn.owner == person.group


def mark_acted(move: Move[S, X, W], person: Member[S]) -> None:
    """A roll made out of turn costs nothing."""
    if has_turn(move.state, person):
        set_acted(move, move.state.scene.acted | {person.id})


def once_more(move: Move[S, X, W], member_id: str, action: Callable[[Move[S, X, W]], object]) -> None:
    """An action by one who has nothing left to do on this turn. Where a rule of the game bars it, that is enough."""
    name = move.member(member_id).name
    if not _is_barred(move, action):
        if _goes_next(move.state, member_id):
            raise Refusal(f"{name} has the next turn too. Pass this one first, so that the roll counts there.")
        move.forbid(f"{name} has used this turn.")
    action(move)


def _goes_next(state: Campaign[S, X, W], member_id: str) -> bool:
    coming = () if state.scene.order.interrupts else turns_to_come(state)[:1]
    return any(turn.member == member_id or state.combatants[turn.owner].members == (member_id,) for turn in coming)


def _is_barred(move: Move[S, X, W], action: Callable[[Move[S, X, W]], object]) -> bool:
    try:
        rehearse(move.rules, move.state, action, override=False)
    except Refusal as refusal:
        return isinstance(refusal, RuleRefusal)
    return False


def put_cards_away(move: Move[S, X, W]) -> None:
    """After a correction, what they tell may no longer be so. They stay for a roll that waits on them."""
    if not move.state.scene.waiting:
        move.set_results(())


def next_to_act(
    state: Campaign[S, X, W], is_finished: Callable[[Campaign[S, X, W], Member[S]], bool]
) -> Member[S] | None:
    """Who acts now, where a group's members go one after another on its turn."""
    turn = whose_turn(state)
    if turn is None:
        return None
    able = state.able(turn.owner)
    waiting = (member for member in able if not is_finished(state, member))
    return state.members.get(turn.member) or next(waiting, None) or next(iter(able), None)


def acting_now(
    state: Campaign[S, X, W], is_finished: Callable[[Campaign[S, X, W], Member[S]], bool], engaged: Sequence[str]
) -> Member[S] | None:
    """As `next_to_act`, but nobody steps up until the exchange that waits is over. `engaged` are those in it."""
    turn = whose_turn(state)
    able = {each.id: each for each in state.able(turn.owner)} if engaged and turn and not turn.member else {}
    return next((able[each] for each in engaged if each in able), None) or next_to_act(state, is_finished)


def _opponents(state: Campaign[S, X, W], actor: Member[S]) -> list[str]:
    hostile = state.combatants[actor.group].side == "foe"
    return [each.id for each in state.in_scene() if (each.side == "foe") != hostile]


def is_embattled(state: Campaign[S, X, W], actor: Member[S]) -> bool:
    """Whether an attack is the likely thing for them to do."""
    return (
        state.scene.order.round > 0
        or state.scene.free_for_all
        or any(state.standing(each) for each in _opponents(state, actor))
    )


def aimed_at(
    state: Campaign[S, X, W], actor: Member[S], selection: Sequence[str], *, friends: bool = False
) -> list[Member[S]]:
    """Those of the selection who count as targets. Unasked, friends do only in a free-for-all or with no other side."""
    groups = (not (friends or state.scene.free_for_all) and _opponents(state, actor)) or state.scene.combatants
    chosen = (state.members[each] for each in selection if each != actor.id)
    return [each for each in chosen if each.group in groups and each.status not in _OUT_OF_REACH]


def likely_target(
    state: Campaign[S, X, W], actor: Member[S], selection: Sequence[str], usual: Iterable[str] = ()
) -> Member[S] | None:
    """The first selected who counts, else the first of `usual` still standing, else an opponent who is.

    Foes spread out over the party, and each moves on by one every round.
    """
    if chosen := aimed_at(state, actor, selection):
        return chosen[0]
    habitual = aimed_at(state, actor, [each for each in usual if each in state.members])
    if last := next((each for each in habitual if each.status == "standing"), None):
        return last
    others = [member for group in _opponents(state, actor) for member in state.standing(group)]
    own = state.combatants[actor.group]
    if own.side != "foe" or not others:
        return next(iter(others), None)
    earlier = takewhile(lambda each: each is not own, state.in_scene())
    place = sum(len(each.members) for each in earlier if each.side == "foe") + own.members.index(actor.id)
    return others[(place + max(0, state.scene.order.round - 1)) % len(others)]


def aims_after(aims: Mapping[str, str], actor: Member[S], target_id: str, offered: Member[S] | None) -> dict[str, str]:
    """By combatant, whom the GM last picked for it. Accepting the one `offered` is no pick."""
    return dict(aims) if offered and offered.id == target_id else {**aims, actor.group: target_id}


def next_target(
    state: Campaign[S, X, W],
    selection: Sequence[str],
    is_finished: Callable[[Campaign[S, X, W], Member[S]], bool],
    opponent: Callable[[Campaign[S, X, W], Member[S], Sequence[str]], Member[S] | None],
) -> list[str]:
    """Whom the acting member would attack, while they still can."""
    actor = next_to_act(state, is_finished)
    target = opponent(state, actor, selection) if actor and not is_finished(state, actor) else None
    return [target.id] if target else []


def is_dead(state: Campaign[S, X, W], person: Member[S]) -> bool:
    """And past acting, which one who fell on a tied count is not yet."""
    return person.status == "dead" and person.id not in state.scene.just_fallen


def require_alive(move: Move[S, X, W], member_id: str) -> None:
    if is_dead(move.state, person := move.member(member_id)):
        move.forbid(f"{person.name} is in no state to act.")
