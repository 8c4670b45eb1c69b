"""What can change while a roll lies open: its dice, who it hits, and whether it backfires."""

from collections.abc import Sequence

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import pending
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, RolledDie, Target
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_pool import PoolDie
from gorefest_desktop.games.gorefest.resolution.targets import candidates, placed, targets_hit
from gorefest_desktop.structs import replace


def roll_pool(move: GoreMove, pool: Sequence[PoolDie]) -> tuple[RolledDie, ...]:
    return tuple([RolledDie(sides, move.dice.roll(sides), label) for sides, label in pool])


def faces_text(dice: Sequence[RolledDie]) -> str:
    return ", ".join([f"d{die.sides}={die.face}" for die in dice])


def add_die(move: GoreMove, sides: int, label: str = "Extra", *, resisting: bool = False) -> None:
    roll = pending.expect(move.state, OpenRoll)
    if resisting and not roll.resistance:
        raise Refusal("Nobody is resisting this action.")
    die = RolledDie(sides, move.dice.roll(sides), label)
    grown = replace(roll, resistance=(*roll.resistance, die)) if resisting else replace(roll, dice=(*roll.dice, die))
    pending.change(move, grown)
    move.say(f"{label} d{sides} joins the {'resistance' if resisting else 'roll'}: {die.face}", "roll")


def set_face(move: GoreMove, index: int, face: int, *, resisting: bool = False) -> None:
    """Correct one die to what the real one shows."""
    roll = pending.expect(move.state, OpenRoll)
    dice = list(roll.resistance if resisting else roll.dice)
    if not 1 <= face <= dice[index].sides:
        raise Refusal(f"A d{dice[index].sides} cannot show {face}.")
    dice[index] = replace(dice[index], face=face)
    pending.change(move, replace(roll, resistance=tuple(dice)) if resisting else replace(roll, dice=tuple(dice)))
    move.say(f"The d{dice[index].sides} shows {face}", "roll")


def retake_first_die(move: GoreMove) -> None:
    """Replace the first die's face with the next one from the dice source, which is a real die's."""
    set_face(move, 0, move.dice.roll(pending.expect(move.state, OpenRoll).dice[0].sides))


def choose_targets(move: GoreMove, targets: Sequence[Target]) -> None:
    move.label = "choose who is hit"
    unique = {target.member: target for target in targets}
    pending.change(move, replace(pending.expect(move.state, OpenRoll), chosen=tuple(unique.values())))


def set_hit_count(move: GoreMove, count: int) -> None:
    """Hit more or fewer than suggested, keeping those already placed."""
    state = move.state
    roll = pending.expect(state, OpenRoll)
    current = targets_hit(state, roll, outcome.read(state, roll))
    preferred = list(dict.fromkeys([*(target.member for target in current), *roll.aimed]))
    wanted = placed(candidates(state, roll.actor, preferred, count))
    choose_targets(move, [*current[:count], *wanted[len(current) :]])


def set_backfire(move: GoreMove, backfire: bool) -> None:
    move.label = "backfire"
    pending.change(move, replace(pending.expect(move.state, OpenRoll), backfire=backfire))
