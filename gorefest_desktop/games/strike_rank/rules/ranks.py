"""Initiative: the ranks on which each combatant acts, and the attacks that a round allows."""

from collections.abc import Sequence

from gorefest_desktop.campaign.initiative import turns_to_come
from gorefest_desktop.campaign.rolls.called_dice import calling
from gorefest_desktop.campaign.state import Combatant
from gorefest_desktop.dice.line import Line
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import has_turn
from gorefest_desktop.games.common import rating_of
from gorefest_desktop.games.strike_rank.rules import successes
from gorefest_desktop.games.strike_rank.state import RankMember, RankMove, State, Stats, Tally, Test, set_now, set_tally
from gorefest_desktop.games.strike_rank.tables import TABLES
from gorefest_desktop.structs import replace
from gorefest_desktop.turns import order as orders
from gorefest_desktop.turns.order import Turn
from gorefest_desktop.wording import counted

_ROLLED_ONE, _BOTCHED = "one", "botch"  # the tags of turns


def initiative_rating(stats: Stats) -> int:
    return stats.dexterity + rating_of(stats.skills, "Alertness") + 2 * stats.reflexes


def ranks(levels: int, actions: int) -> list[int]:
    return [TABLES.slowest_rank - levels + TABLES.ranks_between_actions * each for each in range(actions)]


def roll_turns(move: RankMove, combatant: Combatant, typed: Sequence[int]) -> list[Turn]:
    """A group rolls once, as its first member standing."""
    people = move.state.members_of(combatant.id)
    roller = next(iter(move.state.standing(combatant.id)), people[0])
    if roller.status != "standing":  # the fallen roll nothing, and go last if they get up
        _start_afresh(move, people, Tally())
        return [move.new_turn(combatant.id, rank) for rank in ranks(0, roller.stats.actions)]
    now, number = roller.stats.now, move.state.scene.order.round
    kept = now.round.lucky_round == number > 0
    lucky = kept or now.lucky_roll
    rating = initiative_rating(roller.stats) + TABLES.luck_bonus * lucky
    try:
        with calling(move, Line(tuple(typed))):
            test = successes.roll_test(move.dice, roller.id, "Initiative", rating)
    except Refusal as refusal:
        raise Refusal(
            f"{combatant.name}: {refusal} Type the die, not the total, and a second die after a 1 or a 10."
        ) from None
    if lucky and not kept:
        set_now(move, roller.id, replace(now, lucky_roll=False))
    _start_afresh(move, people, Tally(botched=test.botch, lucky_round=number if lucky else 0))
    levels = 0 if test.first == 1 else successes.successes(test)
    first, *later = ranks(levels, roller.stats.actions)
    move.say(f"{combatant.name}, for initiative, {_initiative_told(test, first)}", "roll")
    if test.botch:
        return [move.new_turn(combatant.id, first, tag=_BOTCHED, note="botch")]
    opening = move.new_turn(combatant.id, first, tag=_ROLLED_ONE * (test.first == 1))
    return [opening, *(move.new_turn(combatant.id, rank) for rank in later)]


def _start_afresh(move: RankMove, people: Sequence[RankMember], tally: Tally) -> None:
    for person in people:
        if person.stats.now.round != tally:
            set_now(move, person.id, replace(move.stats(person.id).now, round=tally))


def _initiative_told(test: Test, rank: int) -> str:
    if test.botch:
        return f"rolled 1 twice, a BOTCH. Goes last on rank {rank}, and cannot attack"
    if test.first == 1:
        return f"rolled 1, then {test.second}: no botch, but starts late, on rank {rank}"
    return f"{successes.account(test)}, {successes.grade(test)}. Starts on rank {rank}"


def lateness(turn: Turn) -> int:
    """On the same rank, a 1 goes after everyone else, and a botch after that."""
    return {_ROLLED_ONE: 1, _BOTCHED: 2}.get(turn.tag, 0)


def move_barred(state: State, person: RankMember) -> str:
    """Why they cannot take the round's free move now, if they cannot."""
    order = state.scene.order
    if person.stats.now.round.moved:
        return f"{person.name} has moved this round."
    if not has_turn(state, person) or any(t.owner == person.group and t.id in order.taken for t in order.turns):
        return f"{person.name} can move only on their first rank of the round."
    return ""


def take_move(move: RankMove, member_id: str) -> None:
    """It costs no action."""
    state, person = move.state, move.member(member_id)
    if not state.scene.order.round or person.group not in state.scene.combatants:
        raise Refusal("Movement is counted only in a fight.")
    if person.status != "standing":
        move.forbid(f"{person.name} is in no state to move.")
    if reason := move_barred(state, person):
        move.forbid(reason)
    set_tally(move, member_id, replace(person.stats.now.round, moved=True))
    move.say(f"{person.name} takes the free move{f', up to {person.stats.move}' * bool(person.stats.move)}")


def attack_barred(state: State, person: RankMember) -> str:
    """Why they cannot attack now, if they cannot."""
    tally = person.stats.now.round
    allowed = person.stats.actions if tally.aim is None else 1
    if tally.botched:
        return f"{person.name} botched the initiative, and can only defend this round."
    if tally.attacks >= allowed:
        return f"{person.name} has made this round’s {counted(allowed, 'attack')}."
    if tally.aim is not None and any(turn.member == person.id for turn in turns_to_come(state)):
        return f"{person.name} is aiming, and attacks last."
    return ""


def is_finished(state: State, person: RankMember) -> bool:
    """Whether they have nothing left to do on this turn."""
    return person.id in state.scene.acted or bool(attack_barred(state, person))


def go_last(move: RankMove, person: RankMember) -> None:
    """Aiming trades the round's remaining actions for one after everyone else's."""
    order = move.state.scene.order
    last = max((turn.count for turn in order.turns), default=TABLES.slowest_rank) + 1
    if len(move.state.standing(person.group)) == 1:
        order = orders.without(order, lambda turn: turn.owner == person.group and order.is_due(turn))
    move.set_order(orders.add(order, [move.new_turn(person.group, last, member=person.id, note="aimed")]))
