"""A turn order and the pure functions that change it.

Progress is a set of taken turn ids, never a position, so no edit can skip or repeat a turn.
"""

from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct

from gorefest_desktop.structs import replace

Direction = Literal["descending", "ascending", "manual"]


class Turn(Struct, frozen=True, omit_defaults=True):
    id: str
    owner: str
    count: int
    member: str = ""  # set when the turn belongs to one member of a group
    tag: str = ""  # the game's own marker, such as the die it was rolled with
    note: str = ""  # shown beside the name
    first_round: int = 0  # a late joiner's turn can wait for the next round


class Interrupt(Struct, frozen=True):
    owner: str
    member: str


class TurnOrder(Struct, frozen=True, omit_defaults=True):
    direction: Direction = "descending"
    turns: tuple[Turn, ...] = ()  # in playing order
    round: int = 0  # 0 until the fight starts
    current: str = ""
    taken: frozenset[str] = frozenset()
    interrupts: tuple[Interrupt, ...] = ()  # innermost last
    last_interrupter: str = ""  # a member; forgotten when the turn passes
    held: frozenset[str] = frozenset()  # turns put off until they are asked for, or the round has no other

    def find(self, turn_id: str) -> Turn | None:
        for turn in self.turns:
            if turn.id == turn_id:
                return turn
        return None

    @property
    def current_turn(self) -> Turn | None:
        return self.find(self.current)

    def is_due(self, turn: Turn) -> bool:
        """Whether the turn is still to come in this round."""
        return turn.id not in self.taken and turn.id != self.current and turn.first_round <= self.round


def _arranged(order: TurnOrder, turns: Iterable[Turn]) -> TurnOrder:
    if order.direction != "manual":
        turns = sorted(turns, key=lambda turn: turn.count, reverse=order.direction == "descending")
    return replace(order, turns=tuple(turns))


def _timed(order: TurnOrder, turn: Turn) -> Turn:
    """A new turn whose count has already gone by waits for the next round."""
    now = order.current_turn
    if now is None:
        return replace(turn, first_round=order.round + 1) if order.taken else turn  # between rounds
    if order.direction == "manual":
        return turn
    missed = turn.count > now.count if order.direction == "descending" else turn.count < now.count
    return replace(turn, first_round=order.round + 1) if missed else turn


def add(order: TurnOrder, turns: Iterable[Turn]) -> TurnOrder:
    return _arranged(order, [*order.turns, *(_timed(order, turn) for turn in turns)])


def ahead_of_the_slower(order: TurnOrder, turn_id: str, lateness: Callable[[Turn], int]) -> TurnOrder:
    """Move a turn before those on its count that a game's rule makes later."""
    place = [turn.id for turn in order.turns].index(turn_id)
    turn = order.turns[place]
    slower = (n for n, e in enumerate(order.turns[:place]) if e.count == turn.count and lateness(e) > lateness(turn))
    return moved(order, turn_id, next(slower, place) - place)


def without(order: TurnOrder, unwanted: Callable[[Turn], bool]) -> TurnOrder:
    """Drop turns. If the current one goes there is none, and the caller should `advance`."""
    turns = tuple(turn for turn in order.turns if not unwanted(turn))
    ids = {turn.id for turn in turns}
    current = order.current if order.current in ids else ""
    return replace(order, turns=turns, taken=order.taken & ids, current=current, held=order.held & ids)


def with_count(order: TurnOrder, turn_id: str, count: int) -> TurnOrder:
    def recounted(turn: Turn) -> Turn:
        edited = replace(turn, count=count)
        return _timed(order, replace(edited, first_round=0)) if turn.first_round > order.round else edited

    return _arranged(order, [recounted(turn) if turn.id == turn_id else turn for turn in order.turns])


def moved(order: TurnOrder, turn_id: str, steps: int) -> TurnOrder:
    """Shift a turn by hand. In a counted order this only reorders ties."""
    turns = list(order.turns)
    index = [turn.id for turn in turns].index(turn_id)
    turns.insert(max(0, index + steps), turns.pop(index))
    return _arranged(order, turns)


def reassigned(order: TurnOrder, old_owner: str, new_owner: str) -> TurnOrder:
    return replace(
        order,
        turns=tuple(replace(turn, owner=new_owner) if turn.owner == old_owner else turn for turn in order.turns),
        interrupts=tuple(replace(i, owner=new_owner) if i.owner == old_owner else i for i in order.interrupts),
    )


def advance(order: TurnOrder, can_act: Callable[[Turn], bool]) -> TurnOrder:
    """Finish the current turn and begin the next. With none left, there is no current turn.

    Turns passed over count as taken, so someone revived later in the round does not jump the queue.
    """
    taken = set(order.taken)
    if order.current:
        taken.add(order.current)
    upcoming = ""
    for turn in sorted(order.turns, key=lambda each: each.id in order.held) if order.held else order.turns:
        if turn.id not in taken and turn.first_round <= order.round:
            if can_act(turn):
                upcoming = turn.id
                break
            taken.add(turn.id)
    held = order.held and order.held - taken - {upcoming}
    return replace(order, current=upcoming, taken=frozenset(taken), interrupts=(), last_interrupter="", held=held)


def put_back(order: TurnOrder, *, hold: bool = False) -> TurnOrder:
    """The current turn is still to come. There is then none, and the caller should `advance`."""
    return replace(order, current="", held=order.held | {order.current} if hold else order.held)


def released(order: TurnOrder, turn_id: str) -> TurnOrder:
    """Begin a held turn. A current one counts as taken."""
    taken = order.taken | {order.current} - {""}
    return replace(order, current=turn_id, taken=taken, held=order.held - {turn_id}, last_interrupter="")


def next_round(order: TurnOrder) -> TurnOrder:
    return TurnOrder(order.direction, order.turns, order.round + 1)


def interrupted(order: TurnOrder, interrupt: Interrupt) -> TurnOrder:
    return replace(order, interrupts=(*order.interrupts, interrupt), last_interrupter=interrupt.member)


def resumed(order: TurnOrder) -> TurnOrder:
    return replace(order, interrupts=order.interrupts[:-1])
