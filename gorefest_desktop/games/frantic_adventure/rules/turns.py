"""The Director's order: action counts, extra turns, the Interrupt and the Cut."""

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.frantic_adventure.rules.retakes import begin_take, change, restore
from gorefest_desktop.games.frantic_adventure.state import FranticMember, FranticMove, State
from gorefest_desktop.structs import replace
from gorefest_desktop.turns import order as orders
from gorefest_desktop.turns.order import Turn
from gorefest_desktop.wording import counted, listed

_EXTRA = "extra"


def allowance(state: State, person: FranticMember) -> int:
    return 1 if state.own.house.one_action else 3 if person.stats.hero else 2


def actions_left(state: State, person: FranticMember) -> int | None:
    """An interrupt is one action. None outside that and their own turn, where nothing is counted."""
    if not acting.has_turn(state, person):
        return None
    return max(0, 1 - person.stats.spent) if state.scene.order.interrupts else _left_of_turn(state, person)


def _left_of_turn(state: State, person: FranticMember) -> int:
    """One who has ducked since it began, as in an interrupt, owes an action."""
    return max(0, allowance(state, person) - person.stats.spent - person.stats.ducking)


def recover(move: FranticMove, member_id: str) -> None:
    """Pay for such a duck out of their own turn, if it has an action left."""
    state, person = move.state, move.member(member_id)
    if person.stats.ducking and not state.scene.order.interrupts and person.stats.spent < allowance(state, person):
        change(move, member_id, stats=replace(person.stats, spent=person.stats.spent + 1, ducking=False))


def end_turn(move: FranticMove) -> None:
    turn = move.state.scene.order.current_turn
    for person in move.state.standing(turn.owner) if turn else ():
        recover(move, person.id)


def is_finished(state: State, person: FranticMember) -> bool:
    return actions_left(state, person) == 0


def spend(move: FranticMove, member_id: str, actions: int = 1) -> None:
    person = move.member(member_id)
    left = actions_left(move.state, person)
    if left is not None:
        if left < actions:
            move.forbid(f"{person.name} has {counted(left, 'action')} left, and this takes {actions}.")
        recover(move, member_id)
        stats = move.stats(member_id)
        change(move, member_id, stats=replace(stats, spent=stats.spent + actions))


def other_action(move: FranticMove, member_id: str) -> None:
    acting.require_alive(move, member_id)
    move.own = replace(move.own, latest=None)
    move.say(f"{move.member(member_id).name} spends an action")
    spend(move, member_id)
    note_actions(move)


def get_up(move: FranticMove, member_id: str) -> None:
    """To move before their next turn begins, as after a blow in return."""
    person = move.member(member_id)
    if move.state.scene.order.round and not acting.has_turn(move.state, person):
        move.forbid(f"{person.name} is knocked down until their turn.")
    if move.own.house.rising_costs:
        spend(move, member_id)
    change(move, member_id, stats=replace(move.stats(member_id), floored=False))
    move.say(f"{person.name} gets up")


def allowance_note(state: State, combatant_id: str) -> str:
    members = state.combatants[combatant_id].members
    actions = allowance(state, state.members[members[0]])
    return f"{actions} each" if len(members) > 1 else counted(actions, "action")


def note_actions(move: FranticMove) -> None:
    """Show each turn's actions in the tracker."""
    state = move.state
    order = state.scene.order

    def noted(turn: Turn) -> Turn:
        if turn.id != order.current and turn.id in order.taken:
            return replace(turn, note=turn.tag or "done")
        if turn.id != order.current:
            return replace(turn, note=turn.tag or allowance_note(state, turn.owner))
        left = sum(_left_of_turn(state, person) for person in state.standing(turn.owner))
        return replace(turn, note=f"{left} left")

    move.set_order(replace(order, turns=tuple(map(noted, order.turns))))


def begin_round(move: FranticMove) -> None:
    """Extra turns lapse, and groups that have merged keep one turn."""
    order = move.state.scene.order
    first = {turn.owner: turn.id for turn in reversed(order.turns) if not turn.tag}
    move.set_order(orders.without(order, lambda turn: first.get(turn.owner) != turn.id))


def begin_turn(move: FranticMove) -> None:
    state = move.state
    turn = state.scene.order.current_turn
    standing = state.standing(turn.owner) if turn else []
    rising = state.own.house.rising_costs
    for person in state.members_of(turn.owner) if turn else ():
        stats = person.stats
        spent = allowance(state, person) if stats.mesmerised else int(stats.ducking or (stats.floored and rising))
        if stats.put_off:
            spent, stats = min(allowance(state, person), spent + stats.spent), replace(stats, put_off=False)
        if person.stats.put_off or stats.spent or spent or stats.floored or stats.changed_speed:
            # Noted in the turn just ended, so that cutting that one takes this back too.
            stats = replace(stats, spent=spent, ducking=False, mesmerised=False, floored=False, changed_speed=False)
            change(move, person.id, stats=stats)
    if names := [person.name for person in standing if person.stats.mesmerised]:
        move.say(f"Mesmerised, with no actions: {listed(names)}")
    if names := [person.name for person in standing if person.stats.ducking]:
        move.say(f"An action goes on getting up from cover: {listed(names)}")
    if names := [person.name for person in standing if person.stats.floored]:
        move.say(f"{'An action goes on getting up' if rising else 'Up again'}: {listed(names)}")
    begin_take(move)
    note_actions(move)


def has_acted(state: State) -> bool:
    """Actions lost as the turn began, to ducking or a stare, are no use of it."""
    turn = state.scene.order.current_turn
    people = state.members_of(turn.owner) if turn else []
    take = next((each for each in state.own.takes[-1:] if turn and each.turn == turn.id), None)
    if take is None:
        return any(each.stats.spent for each in people)
    return any(each.stats.spent > take.before.get(each.id, each).stats.spent for each in people)


def put_off(move: FranticMove) -> None:
    turn = move.state.scene.order.current_turn
    for person in move.state.members_of(turn.owner) if turn else ():
        if person.stats.spent:
            change(move, person.id, stats=replace(person.stats, put_off=True))


def go_next(move: FranticMove, member_id: str) -> None:
    """Put someone's turn next. If they have had it, it is an extra one. An untouched turn gives way at once."""
    person = _in_the_fight(move.state, member_id)
    order = move.state.scene.order
    due = next((turn for turn in order.turns if turn.owner == person.group and order.is_due(turn)), None)
    turn = due or move.new_turn(person.group, 0, tag=_EXTRA)
    takes = move.own.takes
    untouched = due and takes and takes[-1].turn == order.current and not (takes[-1].before or order.interrupts)
    untouched = untouched and not move.state.scene.waiting
    untouched = untouched and not any(each.stats.spent for each in move.state.members_of(_current(move.state).owner))
    turns = [each for each in order.turns if each is not turn]
    turns.insert(turns.index(_current(move.state)) + (not untouched), turn)
    move.set_order(replace(order, turns=tuple(turns), current="" if untouched else order.current))
    name = move.state.combatants[person.group].name
    move.say(f"{name} {'goes now' if untouched else 'goes next' if due else 'gets an extra turn'}")
    if untouched:
        move.own = replace(move.own, takes=takes[:-1])
        initiative.finish_turn(move)
    note_actions(move)


def interrupt(move: FranticMove, member_id: str) -> None:
    person = _in_the_fight(move.state, member_id)
    if person.status != "standing":
        raise Refusal(f"{person.name} is in no state to interrupt.")
    if person.group == _current(move.state).owner:
        raise Refusal(f"It is {person.name}’s own turn.")
    move.say(f"{person.name} interrupts")
    _once_a_scene(move, person, "interrupt")
    change(move, member_id, stats=replace(move.stats(member_id), spent=0, put_off=False))
    move.set_results(())
    initiative.interrupt(move, member_id)


def cut(move: FranticMove, member_id: str) -> None:
    """Play the turn over: this one if anything has happened in it, else the one before."""
    person = _in_the_fight(move.state, member_id)
    state = move.state
    order = state.scene.order
    takes = [take for take in state.own.takes if take.scene == state.focus and order.find(take.turn)]
    if takes and (takes[-1].before or state.scene.waiting):
        takes = takes[-1:]
    elif len(takes) < 2:
        raise Refusal("There is no turn to play over yet.")
    take = takes[0]
    for each in reversed(takes):
        restore(move, each.before, kept={"cut"})
    turn = order.find(take.turn)
    if turn and all(each.status == "dead" for each in move.state.members_of(turn.owner)):
        raise Refusal(f"{initiative.turn_name(state, turn)} would still be dead, with no turn to play over.")
    taken = take.taken & {turn.id for turn in order.turns}
    move.set_order(replace(order, round=take.round, current=take.turn, taken=taken, interrupts=()))
    waiting.set_steps(move, ())
    move.set_results(())
    move.own = replace(move.own, takes=())
    move.say(f"{person.name} calls Cut! {initiative.turn_name(state, _current(move.state))}: the turn is played over")
    _once_a_scene(move, move.member(member_id), "cut")
    begin_take(move)
    note_actions(move)


def _once_a_scene(move: FranticMove, person: FranticMember, use: str) -> None:
    if not person.stats.hero:
        move.forbid(f"Only heroes have the {use.title()}.")
    elif use in person.stats.used:
        move.forbid(f"{person.name} has had this scene’s {use.title()}; another is up to the Director.")
    move.own = replace(move.own, latest=None)
    change(move, person.id, stats=replace(move.stats(person.id), used=(*person.stats.used, use)))


def _current(state: State) -> Turn:
    turn = state.scene.order.current_turn
    if turn is None:
        raise Refusal("No fight is on. Start one first.")
    return turn


def _in_the_fight(state: State, member_id: str) -> FranticMember:
    _current(state)
    person = state.members[member_id]
    if person.group not in state.scene.combatants:
        raise Refusal(f"{person.name} is not in this scene.")
    return person
