"""What can change while a roll lies open: its dice, who it hits, and whether it backfires."""

from collections.abc import Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.rolls.called_dice import calling
from gorefest_desktop.dice.line import Line
from gorefest_desktop.dice.table_dice import Hand, checked_face, hand
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.model.state import GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import DICE
from gorefest_desktop.games.gorefest.model.steps import DueDie, OpenRoll, RolledDie, Target
from gorefest_desktop.games.gorefest.model.tables import RINGS
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_pool import PoolDie, is_psionic
from gorefest_desktop.games.gorefest.resolution.plans import is_explosion
from gorefest_desktop.games.gorefest.resolution.targets import candidates, moved, placed, targets_hit
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed


def roll_pool(move: GoreMove, pool: Sequence[PoolDie], what: str) -> tuple[RolledDie, ...]:
    thrown = hand(move.dice, what)
    return tuple([RolledDie(sides, thrown.roll(sides), label, thrown.by_app) for sides, label in pool])


def faces_text(dice: Sequence[RolledDie]) -> str:
    return ", ".join([f"d{die.sides}={die.face}" for die in dice])


def add_die(
    move: GoreMove, sides: int, label: str = "Extra", *, resisting: bool = False, announced: bool = False
) -> None:
    roll = waiting.expect(move.state, OpenRoll)
    if resisting and not roll.resistance:
        raise Refusal("Nobody is resisting this action.")
    if sides not in DICE:
        raise Refusal(f"The game has no d{sides}.")
    due, thrown = DueDie(sides, label, resisting), hand(move.dice, f"{label} d{sides}")
    if thrown.by_app and (not roll.resistance[0].by_app if resisting else roll.real):
        waiting.change(move, replace(roll, due=(*roll.due, due)))
        if not announced:
            move.say(f"{label} d{sides} joins the {'resistance' if resisting else 'roll'}")
    else:
        _join(move, due, thrown)


def roll_due_dice(move: GoreMove, faces: Sequence[int] = ()) -> None:
    """The dice that wait for their faces get these, in order. With none, the app rolls them."""
    roll = waiting.expect(move.state, OpenRoll)
    if faces and len(faces) != len(roll.due):
        wanted = listed([f"{die.label} d{die.sides}" for die in roll.due], 6)
        raise Refusal(f"Type {counted(len(roll.due), 'face')}, for {wanted}.")
    spends = move.own.spends
    waiting.change(move, replace(roll, due=()))
    with calling(move, Line(tuple(faces))):
        for die in roll.due:
            _join(move, die, hand(move.dice, f"{die.label} d{die.sides}"))
    if len(roll.due) == 1 and roll.due[0].luck:  # what it bought is only now seen, so it can still be cancelled
        move.own = replace(move.own, spends=spends)


def afresh(roll: OpenRoll) -> OpenRoll:
    """With the hits to be worked out again. Those whom the GM had chosen come first."""
    chosen = (each.member for each in roll.chosen or ())
    return replace(roll, aimed=tuple(dict.fromkeys([*chosen, *roll.aimed])), chosen=None)


def shift_by_luck(move: GoreMove, direction: int, thrown: Hand) -> int:
    roll, shift = waiting.expect(move.state, OpenRoll), direction * 10 * thrown.roll(10)
    by_app = roll.luck_by_app or thrown.by_app
    waiting.change(move, replace(afresh(roll), luck=(*roll.luck, shift), luck_by_app=by_app))
    return shift


def _join(move: GoreMove, due: DueDie, thrown: Hand) -> None:
    if due.luck:
        move.say(f"Punk’s Luck: {shift_by_luck(move, due.luck, thrown):+}%", "roll")
        return
    roll = waiting.expect(move.state, OpenRoll)
    die = RolledDie(due.sides, thrown.roll(due.sides), due.label, thrown.by_app)
    side = replace(roll, resistance=(*roll.resistance, die)) if due.resisting else replace(roll, dice=(*roll.dice, die))
    waiting.change(move, side)
    move.say(f"{due.label} d{due.sides} joins the {'resistance' if due.resisting else 'roll'}: {die.face}", "roll")


def set_face(move: GoreMove, index: int, face: int, *, resisting: bool = False) -> None:
    """Correct one die to what the real one shows."""
    roll = waiting.expect(move.state, OpenRoll)
    dice = list(roll.resistance if resisting else roll.dice)
    face = checked_face(face, dice[index].sides)
    dice[index] = replace(dice[index], face=face, by_app=False)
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
    waiting.change(move, replace(roll, chosen=tuple(sorted(unique.values(), key=lambda each: each.ring))))


def place(move: GoreMove, member_ids: Sequence[str], ring: int | None) -> None:
    """Hit these instead. In an explosion they move to a ring, or with None out of it, and the others stay."""
    state = move.state
    roll = waiting.expect(state, OpenRoll)
    if not member_ids:
        raise Refusal("Select who is hit first.")
    kept = targets_hit(state, roll, outcome.read(state, roll)) if is_explosion(roll.plan) else ()
    choose_targets(move, moved(kept, member_ids, ring))


def set_hit_count(move: GoreMove, count: int) -> None:
    """Hit more or fewer than suggested, keeping those already placed."""
    state = move.state
    roll = waiting.expect(state, OpenRoll)
    current = targets_hit(state, roll, outcome.read(state, roll))
    preferred = list(dict.fromkeys([*(target.member for target in current), *roll.aimed]))
    wanted = placed(roll.plan, candidates(state, roll.actor, preferred, count))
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
