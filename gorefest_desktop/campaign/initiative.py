"""Actions on the turn order of the scene in focus."""

from collections.abc import Mapping, Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.conditions import expire
from gorefest_desktop.campaign.montage import end_montage
from gorefest_desktop.campaign.move import Move, Rules
from gorefest_desktop.campaign.state import Campaign, S, Side, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.turns import order as orders
from gorefest_desktop.turns.order import Interrupt, Turn, TurnOrder
from gorefest_desktop.wording import counted

MAX_COUNT = 999


def can_act(state: Campaign[S, X, W], turn: Turn) -> bool:
    """Whether anyone is left to take a turn. Those who fell on the current count still act on it."""
    candidates = state.combatants[turn.owner].members
    if turn.member:
        candidates = (turn.member,) if turn.member in candidates else ()
    members = state.members
    for member_id in reversed(candidates):  # a mob falls from the front
        if members[member_id].status == "standing":
            return True
    scene = state.scene
    if scene.just_fallen.isdisjoint(candidates):
        return False
    now = scene.order.current_turn
    return now is not None and now.count == turn.count


def turn_name(state: Campaign[S, X, W], turn: Turn | Interrupt) -> str:
    member = state.members.get(turn.member)
    return member.name if member else state.combatants[turn.owner].name


def whose_turn(state: Campaign[S, X, W]) -> Turn | Interrupt | None:
    """The innermost interrupt, else the current turn."""
    order = state.scenes[state.focus].order
    return order.interrupts[-1] if order.interrupts else order.find(order.current)


def turns_to_come(state: Campaign[S, X, W]) -> list[Turn]:
    order = state.scene.order
    return [turn for turn in order.turns if order.is_due(turn) and can_act(state, turn)]


def corrects_the_round(state: Campaign[S, X, W]) -> bool:
    """Whether new rolls would replace this round's and start no new one, since nobody has finished a turn."""
    return not state.scene.order.taken and bool(turns_to_come(state))


def roll_initiative(move: Move[S, X, W], typed: Mapping[str, Sequence[int]] | None = None) -> None:
    """Start the fight, or the next round, with new rolls. `typed` holds real dice by combatant."""
    state = move.state
    order = state.scene.order
    if not _anyone_standing(state):
        raise Refusal("Nobody here can fight. Add a character or send in an encounter first.")
    for results in (typed or {}).values():
        _check_counts(results)
    if order.round == 0:
        move.label = "roll initiative"
        end_montage(move)
        move.rules.fight_begins(move)
    else:
        move.label = "re-roll initiative"
        if order.interrupts:
            raise Refusal("Finish the interrupt first, with Next turn.")
        _end_turn(move)
        if not _anyone_standing(move.state):  # the turn's end has felled the last of them
            if not finish_turn(move):
                finish_round(move)
            return
        if corrects_the_round(move.state):
            _roll_order(move, typed or {})
            finish_turn(move)
            return
        if to_come := turns_to_come(move.state):
            move.forbid(f"This round has {counted(len(to_come), 'turn')} to go; new rolls would start the next one.")
    _begin_round(move, typed or {})


def next_turn(move: Move[S, X, W]) -> None:
    """End the interrupt if there is one, else the turn."""
    order = move.state.scene.order
    if order.round == 0 or not (order.current or order.interrupts or _anyone_standing(move.state)):
        return
    if not order.current and awaits_rolls(move.rules, move.state):
        raise Refusal("The next round needs initiative. Type the rolls, or have the app roll them all.")
    move.label = "next turn"
    _end_turn(move)
    if order.interrupts:
        resume(move)
    elif not finish_turn(move):
        finish_round(move)


def finish_round(move: Move[S, X, W]) -> None:
    if not _anyone_standing(move.state):
        move.say("Nobody is left standing")
    elif awaits_rolls(move.rules, move.state):
        move.say(f"Round {move.state.scene.order.round} is over: roll initiative")
    else:
        _begin_round(move, {} if move.rules.rerolls_each_round(move.state) else None)


def awaits_rolls(rules: Rules[S, X, W], state: Campaign[S, X, W]) -> bool:
    """Whether a round is over, and the next waits for the table's initiative."""
    order = state.scene.order
    between_rounds = order.round > 0 and not (order.current or order.interrupts)
    return between_rounds and state.real_initiative and rules.rerolls_each_round(state) and _anyone_standing(state)


def set_real_initiative(move: Move[S, X, W], wanted: bool) -> None:
    move.label = "wait for real initiative" if wanted else "let the app roll initiative"
    move.state = replace(move.state, real_initiative=wanted)


def interrupt(move: Move[S, X, W], member_id: str) -> None:
    """Let someone act now; the next `next_turn` returns to whoever was interrupted."""
    member = move.member(member_id)
    if member.group not in move.state.scene.combatants:
        raise Refusal(f"{member.name} is not in this scene.")
    move.set_order(orders.interrupted(move.state.scene.order, Interrupt(member.group, member_id)))


def resume(move: Move[S, X, W]) -> None:
    move.set_order(orders.resumed(move.state.scene.order))
    if turn := whose_turn(move.state):
        move.say(f"Back to {turn_name(move.state, turn)}")


def join_order(move: Move[S, X, W], *combatant_ids: str, first_round: int = 0) -> None:
    """Give latecomers turns, if a fight is on."""
    if move.state.scene.order.round:
        turns = [
            turn for each in combatant_ids for turn in move.rules.roll_turns(move, move.state.combatants[each], ())
        ]
        order = orders.add(move.state.scene.order, [replace(turn, first_round=first_round) for turn in turns])
        for turn in turns if any(map(move.rules.lateness, order.turns)) else ():
            order = orders.ahead_of_the_slower(order, turn.id, move.rules.lateness)
        move.set_order(order)
        _tell_counts(move, turns)


def read_counts(move: Move[S, X, W], combatant_id: str, typed: Sequence[int]) -> None:
    """Say what one combatant's typed initiative would come to. For trying on a copy."""
    _check_counts(typed)
    order = move.state.scene.order
    if not turns_to_come(move.state) or order.taken:
        order = orders.next_round(order)
    move.set_order(orders.without(order, lambda _: True))
    _tell_counts(move, move.rules.roll_turns(move, move.state.combatants[combatant_id], typed))


def rejoin_order(move: Move[S, X, W], combatant_id: str) -> None:
    """Someone who was in no state to roll is back on their feet: a latecomer, in any fight they are part of."""
    for scene in list(move.state.scenes.values()):
        if combatant_id in scene.combatants and all(turn.owner != combatant_id for turn in scene.order.turns):
            with move.within(scene.id):
                join_order(move, combatant_id)


def set_count(move: Move[S, X, W], turn_id: str, count: int) -> None:
    _check_counts([count])
    order = move.state.scene.order
    turn = order.find(turn_id)
    if turn and turn.count != count:
        move.set_order(orders.with_count(order, turn_id, count))
        move.say(f"{turn_name(move.state, turn)} moves from count {turn.count} to {count}")
        scene = move.state.scene
        order = scene.order
        if turn_id == order.current:  # it is no longer tied with those who fell on the old count
            move.put_scene(replace(scene, just_fallen=scene.just_fallen & {*move.state.combatants[turn.owner].members}))
        place = [each.id for each in order.turns].index(turn_id)
        overtaken = any(each in order.turns[:place] and each.id not in order.held for each in turns_to_come(move.state))
        if turn_id == order.current and overtaken and _is_untouched(move):
            _put_off(move)


def hold_turn(move: Move[S, X, W]) -> None:
    """Put the current turn off. It comes when it is asked for, or else last in the round."""
    order = move.state.scene.order
    if not move.rules.holds_turns or order.current_turn is None:
        raise Refusal("There is no turn to hold in this way.")
    name = turn_name(move.state, order.current_turn)
    if not _is_untouched(move):
        raise Refusal(f"{name} has begun this turn, so it cannot be held.")
    if all(turn.id in order.held for turn in turns_to_come(move.state)):
        raise Refusal(f"Nobody is left for {name} to wait for in this round.")
    move.rules.turn_ending(move)
    move.say(f"{name} holds the turn")
    _put_off(move, hold=True)


def _put_off(move: Move[S, X, W], *, hold: bool = False) -> None:
    move.rules.turn_put_off(move)
    _begin_next(move, orders.put_back(move.state.scene.order, hold=hold))


def take_held_turn(move: Move[S, X, W], turn_id: str) -> None:
    """It goes before the current turn, or after it if that has been used."""
    order = move.state.scene.order
    turn = order.find(turn_id)
    if turn is None or turn_id not in order.held or not can_act(move.state, turn):
        raise Refusal("Nobody who can act is holding that turn.")
    if order.interrupts:
        raise Refusal("Finish the interrupt first, with Next turn.")
    untouched = _is_untouched(move)
    for due in filter(None, (order.current_turn if untouched else None, *turns_to_come(move.state))):
        if can_act(move.state, due) and not _stands(move.state, due):
            move.forbid(f"{turn_name(move.state, due)} fell on this count, and still has a turn to take first.")
    _end_turn(move)
    if untouched:
        move.rules.turn_put_off(move)
    else:
        expire(move, ("turn",), move.state.scene.combatants)
    scene = move.state.scene
    order = orders.released(orders.put_back(scene.order) if untouched else scene.order, turn_id)
    move.put_scene(replace(scene, order=order, just_fallen=frozenset(), acted=frozenset()))
    move.say(f"Turn: {turn_name(move.state, turn)} (held)", "turn")
    expire(move, ("own-turn",), (turn.owner,))
    move.rules.turn_begins(move)


def beaten_side(state: Campaign[S, X, W]) -> Side | None:
    """In a fight that had two sides, the one with nobody left who can act."""
    if state.scene.order.round:
        foes, others = (
            [each for each in state.in_scene() if (each.side == "foe") == wanted] for wanted in (True, False)
        )
        for groups in (others, foes) if foes and others else ():
            if not any(state.standing(each.id) for each in groups):
                return "foe" if groups is foes else "party"
    return None


def _stands(state: Campaign[S, X, W], turn: Turn) -> bool:
    return any(turn.member in ("", each.id) for each in state.standing(turn.owner))


def _is_untouched(move: Move[S, X, W]) -> bool:
    scene = move.state.scene
    return not (scene.order.interrupts or scene.waiting or move.rules.has_acted(move.state))


def shift_turn(move: Move[S, X, W], turn_id: str, steps: int) -> None:
    move.label = "reorder turns"
    before = move.state.scene.order
    move.set_order(orders.moved(before, turn_id, steps))
    turns = move.state.scene.order.turns
    if turns != before.turns:
        place = [turn.id for turn in turns].index(turn_id)
        passed = turn_name(move.state, turns[place + 1 if steps < 0 else place - 1])
        move.say(f"{turn_name(move.state, turns[place])} now goes {'before' if steps < 0 else 'after'} {passed}")


def _end_turn(move: Move[S, X, W]) -> None:
    waiting.require_settled(move)
    move.rules.turn_ending(move)


def _check_counts(counts: Sequence[int]) -> None:
    if any(abs(count) > MAX_COUNT for count in counts):
        raise Refusal(f"An initiative count can be at most {MAX_COUNT}.")


def _anyone_standing(state: Campaign[S, X, W]) -> bool:
    return any(state.standing(combatant_id) for combatant_id in state.scene.combatants)


def _tell_counts(move: Move[S, X, W], turns: Sequence[Turn]) -> None:
    turns = [turn for turn in turns if move.is_heard and can_act(move.state, turn)]
    if turns and move.state.scene.order.direction != "manual":
        move.say("Initiative: " + ", ".join(f"{turn_name(move.state, t)} ({t.count})" for t in turns), "roll")


def _roll_order(move: Move[S, X, W], typed: Mapping[str, Sequence[int]]) -> None:
    turns = move.rules.roll_order(move, typed)
    move.set_order(orders.add(orders.without(move.state.scene.order, lambda _: True), turns))
    _tell_counts(move, move.state.scene.order.turns)


def _begin_round(move: Move[S, X, W], typed: Mapping[str, Sequence[int]] | None) -> None:
    """`typed` is None when the order stands."""
    scene = move.state.scene
    if scene.order.round:
        expire(move, ("turn", "round"), scene.combatants, counting=True)
    move.put_scene(replace(move.state.scene, order=orders.next_round(scene.order), just_fallen=frozenset()))
    move.say(f"Round {scene.order.round + 1}", "heading")
    if typed is not None:
        _roll_order(move, typed)
    move.rules.round_begins(move)
    finish_turn(move)


def finish_turn(move: Move[S, X, W]) -> bool:
    """Begin the round's next turn. False if it has none left."""
    return _begin_next(move, move.state.scene.order)


def _begin_next(move: Move[S, X, W], order: TurnOrder) -> bool:
    """In `order`, the current turn may have been put back. Who fell on its count still acts on it."""
    state = move.state
    scene = state.scene
    ended = order.current
    order = orders.advance(order, lambda turn: can_act(state, turn))
    turn = order.current_turn
    left = scene.order.current_turn if scene.just_fallen else None
    same_count = left is not None and turn is not None and left.count == turn.count
    just_fallen = scene.just_fallen if same_count else frozenset()
    move.put_scene(replace(scene, order=order, just_fallen=just_fallen, acted=frozenset()))
    # One look through a crowd, which mostly finds nothing to end.
    marks = [(each.expiry, one.group) for one in state.members.values() if one.conditions for each in one.conditions]
    if ended and "turn" in dict(marks):
        expire(move, ("turn",), scene.combatants)
    if turn is None:
        return False
    if move.is_heard:
        count = "" if order.direction == "manual" else f" ({turn.count})"
        move.say(f"Turn: {turn_name(state, turn)}{count}", "turn")
    if ("own-turn", turn.owner) in marks:
        expire(move, ("own-turn",), (turn.owner,))
    move.rules.turn_begins(move)
    return True
