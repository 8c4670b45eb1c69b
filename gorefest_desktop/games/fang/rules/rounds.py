"""Initiative, leveraging, held actions and Multiple Actions."""

from collections.abc import Mapping, Sequence

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.state import Combatant
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.common import check_range
from gorefest_desktop.games.fang.rules import wild
from gorefest_desktop.games.fang.state import Contest, FangMember, FangMove, Lead, Stance, State, set_now
from gorefest_desktop.games.fang.tables import TABLES
from gorefest_desktop.structs import replace
from gorefest_desktop.turns import order as orders
from gorefest_desktop.turns.order import Turn
from gorefest_desktop.wording import title_of

_SIDES = {"party": "The party", "foe": "The foes"}


def side_of(combatant: Combatant) -> str:
    return "foe" if combatant.side == "foe" else "party"


def initiative_dice(state: State, combatant: Combatant) -> int:
    return max((each.stats.dexterity + each.stats.initiative for each in state.standing(combatant.id)), default=0)


def _holder(state: State, combatant: Combatant) -> str:
    return side_of(combatant) if state.own.house.by_side else combatant.id


def rolls_for(state: State, combatant: Combatant) -> Combatant:
    """Who rolls this combatant's initiative: itself, or the best pool on its side."""
    if not state.own.house.by_side:
        return combatant
    side = (each for each in state.in_scene() if side_of(each) == side_of(combatant))
    return max(side, key=lambda each: initiative_dice(state, each), default=combatant)


def _total(move: FangMove, combatant: Combatant, typed: Sequence[int]) -> int:
    if len(typed) > 1:
        raise Refusal(f"Type one number for {combatant.name}: the total.")
    if typed:
        return check_range(f"{combatant.name}’s initiative", typed[0], 1, initiative.MAX_COUNT)
    if not move.state.standing(combatant.id):
        return 1  # the fallen roll nothing, and go last if they get up
    return wild.throw(move.dice, "", combatant.name, max(1, initiative_dice(move.state, combatant))).total


def late_turns(move: FangMove, combatant: Combatant, typed: Sequence[int]) -> list[Turn]:
    """A latecomer joins its side's count, or rolls its own."""
    state = move.state
    holder = _holder(state, combatant)
    firsts = (turn for turn in state.scene.order.turns if not turn.tag and state.standing(turn.owner))
    count = next((turn.count for turn in firsts if _holder(state, state.combatants[turn.owner]) == holder), 0)
    return [move.new_turn(combatant.id, count or _with_tactics(move, holder, _total(move, combatant, typed)))]


def gain_edge(move: FangMove, member_id: str, margin: int) -> None:
    """A won Tactics challenge counts in the next initiative."""
    person, number = move.member(member_id), move.state.scene.order.round + 1
    set_now(move, member_id, replace(person.stats.now, tactics=margin, tactics_round=number))
    move.say(f"{person.name}’s tactics add {margin} to the initiative of round {number}")


def _with_tactics(move: FangMove, holder: str, total: int) -> int:
    state = move.state
    groups = (each.id for each in state.in_scene() if _holder(state, each) == holder)
    moments = (person.stats.now for group in groups for person in state.standing(group))
    edge = max((now.tactics for now in moments if now.tactics_round == state.scene.order.round), default=0)
    if edge:
        move.say(f"{holder_name(state, holder)}: initiative {total} + Tactics {edge}")
    return min(initiative.MAX_COUNT, total + edge)


def roll_order(move: FangMove, typed: Mapping[str, Sequence[int]]) -> list[Turn]:
    state = move.state
    number = state.scene.order.round
    contest = state.own.contests.get(state.focus)
    # Rolling a round again must not forget what the round before it left to leverage.
    before = None if contest is None else contest.before if contest.round == number else contest.lead
    everyone = sorted(state.in_scene(), key=lambda each: each.side == "foe")  # the party goes first on a tie
    totals: dict[str, int] = {}
    for combatant in everyone:
        holder = _holder(state, combatant)
        if holder in totals:
            continue
        roller = rolls_for(state, combatant)
        if before and before.leveraged and before.holder == holder and not typed.get(roller.id):
            totals[holder] = before.total
            move.say(f"{holder_name(state, holder)}: last round’s {before.total} is leveraged")
        else:
            if before and before.leveraged and before.holder == holder:
                move.warn(f"{holder_name(state, holder)}: the typed roll replaces the leveraged {before.total}.")
            totals[holder] = _total(move, roller, typed.get(roller.id, ()))
        totals[holder] = _with_tactics(move, holder, totals[holder])
    winner = max((_holder(state, each) for each in everyone if state.standing(each.id)), key=totals.__getitem__)
    lead = Lead(winner, totals[winner], bool(before and before.leveraged and before.holder == winner))
    move.own = replace(move.own, contests={**state.own.contests, state.focus: Contest(number, lead, before)})
    turns = [move.new_turn(each.id, totals[_holder(state, each)]) for each in everyone]
    if contest and contest.round == number:
        people = state.standing_in_scene()
        turns += [_further_turn(move, each, 1) for each in people if each.stats.now.stance == "multiple-actions"]
    return turns


def holder_name(state: State, holder: str) -> str:
    return _SIDES.get(holder) or state.combatants[holder].name


def lead(state: State) -> Lead | None:
    """The winner of this round's initiative, if still there."""
    contest = state.own.contests.get(state.focus)
    if contest and (contest.lead.holder in _SIDES or contest.lead.holder in state.scene.combatants):
        return contest.lead
    return None


def can_roll_again(state: State, holder: str) -> bool:
    return any(state.standing(each.id) for each in state.in_scene() if holder in (each.id, side_of(each)))


def initiative_hint(state: State, combatant: Combatant) -> str:
    dice, order = initiative_dice(state, combatant), state.scene.order
    if not dice or rolls_for(state, combatant) != combatant:
        return ""
    if contest := state.own.contests.get(state.focus) if order.round else None:
        won = contest.before if initiative.corrects_the_round(state) else contest.lead
        if won and won.leveraged and won.holder == _holder(state, combatant):
            return f"keeps {won.total}"
    return f"{dice}d total"


def toggle_leverage(move: FangMove) -> None:
    state = move.state
    winner = lead(state)
    if winner is None:
        raise Refusal("Nobody here has won an initiative roll to leverage.")
    if not (winner.leveraged or can_roll_again(state, winner.holder)):
        move.forbid(f"{holder_name(state, winner.holder)} will roll no more initiative.")
    contest = replace(state.own.contests[state.focus], lead=replace(winner, leveraged=not winner.leveraged))
    move.own = replace(move.own, contests={**state.own.contests, state.focus: contest})
    what = "will roll again next round" if winner.leveraged else f"will leverage {winner.total} next round"
    move.say(f"{holder_name(state, winner.holder)} {what}")


def won_initiative(state: State, person: FangMember) -> bool:
    winner = lead(state)
    if winner is None:
        return False
    side = winner.holder if winner.holder in _SIDES else side_of(state.combatants[winner.holder])
    return side == side_of(state.combatants[person.group])


def is_finished(state: State, person: FangMember) -> bool:
    """Whether they have nothing left to do on this turn."""
    return person.id in state.scene.acted or person.stats.now.stance == "full-dodge"


def hold(move: FangMove, member_id: str) -> None:
    state = move.state
    person, turn = state.members[member_id], state.scene.order.current_turn
    if turn is None or turn.owner != person.group or state.scene.order.interrupts:
        raise Refusal(f"{person.name} can hold an action only on their own turn.")
    acting.require_alive(move, member_id)
    if not won_initiative(state, person):
        move.forbid("Only the side that won the initiative can hold its actions.")
    if lost := dice_lost(state):
        move.forbid(f"A Multiple Action cannot be held: it would come back without its −{lost}d.")
    move.say(f"{person.name} holds an action")
    set_now(move, member_id, replace(move.stats(member_id).now, held=True))
    acting.mark_acted(move, person)
    if initiative.turns_to_come(move.state) and all(
        is_finished(move.state, each) for each in move.state.able(person.group)
    ):
        initiative.next_turn(move)
    move.label = f"hold {person.name}’s action"


def release(move: FangMove, member_id: str) -> None:
    person = move.member(member_id)
    if not person.stats.now.held:
        raise Refusal(f"{person.name} is not holding an action.")
    if not move.state.scene.order.round:
        raise Refusal(f"{person.name} is holding that action in another scene’s fight.")
    acting.require_alive(move, member_id)
    move.say(f"{person.name} takes the held action")
    set_now(move, member_id, replace(move.stats(member_id).now, held=False))
    acting.set_acted(move, move.state.scene.acted - {member_id})
    initiative.interrupt(move, member_id)


def declare(move: FangMove, member_id: str, stance: Stance) -> None:
    """Take up one of the round's stances in place of any other, or with "" give it up."""
    state = move.state
    person, order = state.members[member_id], state.scene.order
    if not order.round or person.group not in state.scene.combatants:
        raise Refusal("That is declared for a round of a fight. Roll initiative first.")
    acting.require_alive(move, member_id)
    gone = member_id in state.scene.acted or any(t.owner == person.group and t.id in order.taken for t in order.turns)
    if stance and gone and not person.stats.now.held:
        move.forbid(f"{title_of(stance)} must be declared before {person.name} acts in the round.")
    move.say(f"{person.name}: {title_of(stance) or f'no more {title_of(person.stats.now.stance)}'}")
    set_now(move, member_id, replace(move.stats(member_id).now, stance=stance, dodge=0))
    _drop_further_turns(move, member_id)
    if stance == "multiple-actions":
        move.set_order(orders.add(move.state.scene.order, [_further_turn(move, person, 1)]))


def dice_lost(state: State) -> int:
    """On a further action, the dice that it and the defence against it lose."""
    order = state.scene.order
    turn = order.current_turn
    return int(turn.tag) if turn and turn.tag and not order.interrupts else 0


def follow_up(move: FangMove, person: FangMember, size: int, fumble: bool) -> None:
    """After one of Multiple Actions: line up the next, or end the run."""
    if fumble or size <= 1:
        move.say(f"{person.name}’s Multiple Actions end{' in a critical fumble' if fumble else ' at 1d'}")
        _drop_further_turns(move, person.id)
        return
    order, lost = move.state.scene.order, dice_lost(move.state) + 1
    if not any(turn.member == person.id and turn.tag == str(lost) for turn in order.turns):
        move.set_order(orders.add(order, [_further_turn(move, person, lost)]))


def _further_turn(move: FangMove, person: FangMember, lost: int) -> Turn:
    # No initiative total is under 1, so a negative count falls after everyone's first action.
    return move.new_turn(person.group, -lost, member=person.id, tag=str(lost), note=f"−{lost}d")


def _drop_further_turns(move: FangMove, member_id: str) -> None:
    order = move.state.scene.order
    move.set_order(orders.without(order, lambda turn: turn.member == member_id and order.is_due(turn)))


def turn_over(move: FangMove, person: FangMember) -> None:
    """A new round: stances, held actions and sneaking lapse, and a runner may be due a Stamina check."""
    now = person.stats.now
    if now.held:
        move.warn(f"{person.name}’s held action has lapsed.")
    every = TABLES.paces[now.pace].every
    run = now.rounds_run + 1 if every and person.status == "standing" else 0
    if run and run % every == 0:
        move.warn(f"{person.name} needs a Stamina check to keep up the {now.pace}.")
    number = move.state.scene.order.round
    if now.sneaking and number > 1:  # one who crept up before the fight has its first round
        move.say(f"{person.name}’s Sneak has run out")
        now = replace(now, sneaking=False)
    if now.tactics_round < number:
        now = replace(now, tactics=0, tactics_round=0)
    set_now(move, person.id, replace(now, stance="", dodge=0, held=False, rounds_run=run))
