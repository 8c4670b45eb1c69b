"""What can change while a roll lies open: its dice, who it hits, and whether it backfires."""

from collections.abc import Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.model.state import GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import DICE
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, RolledDie, Target
from gorefest_desktop.games.gorefest.model.tables import RINGS
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_pool import PoolDie, is_psionic
from gorefest_desktop.games.gorefest.resolution.targets import candidates, placed, targets_hit
from gorefest_desktop.structs import replace


def roll_pool(move: GoreMove, pool: Sequence[PoolDie]) -> tuple[RolledDie, ...]:
    return tuple([RolledDie(sides, move.dice.roll(sides), label) for sides, label in pool])


def faces_text(dice: Sequence[RolledDie]) -> str:
    return ", ".join([f"d{die.sides}={die.face}" for die in dice])


def add_die(move: GoreMove, sides: int, label: str = "Extra", *, resisting: bool = False) -> None:
    roll = waiting.expect(move.state, OpenRoll)
    if resisting and not roll.resistance:
        raise Refusal("Nobody is resisting this action.")
    if sides not in DICE:
        raise Refusal(f"The game has no d{sides}.")
    die = RolledDie(sides, move.dice.roll(sides), label)
    grown = replace(roll, resistance=(*roll.resistance, die)) if resisting else replace(roll, dice=(*roll.dice, die))
    waiting.change(move, grown)
    move.say(f"{label} d{sides} joins the {'resistance' if resisting else 'roll'}: {die.face}", "roll")


def set_face(move: GoreMove, index: int, face: int, *, resisting: bool = False) -> None:
    """Correct one die to what the real one shows."""
    roll = waiting.expect(move.state, OpenRoll)
    dice = list(roll.resistance if resisting else roll.dice)
    if not 1 <= face <= dice[index].sides:
        raise Refusal(f"A d{dice[index].sides} cannot show {face}.")
    dice[index] = replace(dice[index], face=face)
    waiting.change(move, replace(roll, resistance=tuple(dice)) if resisting else replace(roll, dice=tuple(dice)))
    move.say(f"The d{dice[index].sides} shows {face}", "roll")


def retake_first_die(move: GoreMove) -> None:
    """Replace the first die's face with the next one from the dice source, which is a real die's."""
    set_face(move, 0, move.dice.roll(waiting.expect(move.state, OpenRoll).dice[0].sides))


def choose_targets(move: GoreMove, targets: Sequence[Target]) -> None:
    roll = waiting.expect(move.state, OpenRoll)
    if roll.plan.kind != "attack":
        raise Refusal("Only an attack hits anyone.")
    if any(target.ring not in range(len(RINGS)) for target in targets):
        raise Refusal(f"An explosion has {len(RINGS)} rings.")
    move.label = "choose who is hit"
    unique = {target.member: target for target in targets}
    waiting.change(move, replace(roll, chosen=tuple(unique.values())))


def place(move: GoreMove, member_ids: Sequence[str], ring: int) -> None:
    """Hit these instead. In an explosion only the first placing replaces the suggestion; later ones add to it."""
    state = move.state
    roll = waiting.expect(state, OpenRoll)
    if not member_ids:
        raise Refusal("Select who is hit first.")
    adding = roll.plan.damage == "explosive" and roll.chosen is not None
    kept = targets_hit(state, roll, outcome.read(state, roll)) if adding else ()
    choose_targets(move, [*kept, *(Target(each, ring) for each in member_ids)])


def set_hit_count(move: GoreMove, count: int) -> None:
    """Hit more or fewer than suggested, keeping those already placed."""
    state = move.state
    roll = waiting.expect(state, OpenRoll)
    current = targets_hit(state, roll, outcome.read(state, roll))
    preferred = list(dict.fromkeys([*(target.member for target in current), *roll.aimed]))
    wanted = placed(candidates(state, roll.actor, preferred, count))
    choose_targets(move, [*current[:count], *wanted[len(current) :]])


def can_backfire(state: State, roll: OpenRoll) -> bool:
    """Whether it is up to the GM if the actor takes a coloured cell's damage."""
    if roll.plan.kind not in ("attack", "complex") or is_psionic(state.members[roll.actor], roll.plan):
        return False
    return outcome.read(state, roll).colour is not None


def set_backfire(move: GoreMove, backfire: bool) -> None:
    roll = waiting.expect(move.state, OpenRoll)
    if not can_backfire(move.state, roll):
        raise Refusal("Only a coloured cell on an attack or a complex action is the GM’s to apply.")
    move.label = "backfire"
    waiting.change(move, replace(roll, backfire=backfire))
