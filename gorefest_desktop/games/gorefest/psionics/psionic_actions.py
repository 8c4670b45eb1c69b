"""What an action roll does differently when it is psionic."""

from collections.abc import Sequence

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.traits import real_self
from gorefest_desktop.games.gorefest.core.vitals import pay
from gorefest_desktop.games.gorefest.model.psyche import TALENTS, Psyche
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Column, Plan
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, Rewind
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.psionics import astral_plane, psionic_rules
from gorefest_desktop.games.gorefest.psionics.psionic_rules import DREAM, PSIONICS, PULL, PULL_RESISTANCE, ROLLED_POWERS
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_pool import PoolDie, is_psionic
from gorefest_desktop.games.gorefest.resolution.called_faces import matched
from gorefest_desktop.games.gorefest.resolution.open_rolls import roll_pool
from gorefest_desktop.games.gorefest.resolution.outcome import Reading
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, title_of


def price(person: GoreMember, plan: Plan, column: Column) -> int:
    """SP for the action. Wild talents are free, and so is everything on the Astral Plane."""
    return TABLES.psionic_costs[column] if plan.force == "psionic" and not person.stats.astral else 0


def prepare(move: GoreMove, roll: OpenRoll, resisted: Sequence[int] = ()) -> OpenRoll:
    """Check and adjust a psionic roll before it opens. On the plane, anything may be tried."""
    person, plan = move.member(roll.actor), roll.plan
    psyche = person.stats.psyche
    if psyche and not person.stats.astral:
        _check_gift(move, person, psyche, plan)
    if plan.purpose in (astral_plane.ASCENT, DREAM):
        _set_out(move, person, shade=plan.purpose == DREAM)
    elif psyche is None or person.stats.astral:
        return roll
    elif plan.purpose == PULL:
        pull = [PoolDie(PULL_RESISTANCE, "The pull")]
        return replace(
            roll, resistance=matched(pull, resisted).rolled if resisted else roll_pool(move, pull, "the pull")
        )
    elif plan.purpose == "telepathy" and psyche.telepathy == 1:
        move.say(f"{person.name} concentrates for {counted(move.dice.roll(6), 'minute')}", "roll")
    if psyche and plan.kind == "attack":
        _check_damage(move, person, psyche, plan)
    return roll


def charge(move: GoreMove, roll: OpenRoll) -> None:
    person = move.member(roll.actor)
    if cost := price(person, roll.plan, outcome.read(move.state, roll).column):
        move.say(f"{person.name} pays {cost} SP for the psionic action")
        pay(
            move,
            roll.actor,
            cost,
            "That psionic action",
            Rewind(move.state.scene.waiting[:-1], move.state.scene.order.interrupts),
        )


def award_obstacle(state: State, roll: OpenRoll, *, resisting: bool) -> str:
    """Award dice join a psionic action only with Psychic Training. On the plane, resisting is one too."""
    helped = psionic_roller(state, roll, resisting=resisting)
    if helped and not (helped.stats.psyche and helped.stats.psyche.training):
        return f"{helped.name} needs Psychic Training to use award dice on a psionic action."
    return ""


def psionic_roller(state: State, roll: OpenRoll, *, resisting: bool) -> GoreMember | None:
    """Whose psionic die is on this side of the roll, if anyone's."""
    if not resisting:
        return real_self(state, roll.actor) if is_psionic(state.members[roll.actor], roll.plan) else None
    if roll.resistance and roll.aimed and state.members[roll.aimed[0]].stats.astral:
        return real_self(state, roll.aimed[0])
    return None


def conclude(move: GoreMove, roll: OpenRoll, reading: Reading) -> None:
    """A success earns the improvement roll, and does whatever the roll was for."""
    person, purpose = real_self(move.state, roll.actor), roll.plan.purpose
    if not (reading.success and person.stats.psyche):
        return
    move.set_stats(person.id, replace(move.stats(person.id), psyche=replace(person.stats.psyche, succeeded=True)))
    if purpose in TALENTS:
        move.say(f"{person.name} {PSIONICS.talents[purpose].success}")
    if purpose in (astral_plane.ASCENT, DREAM):
        # The body can be killed, or sent up by the GM, while the roll lies open.
        if obstacle := astral_plane.entry_obstacle(move.state, person, shade=purpose == DREAM):
            move.warn(obstacle)
        else:
            astral_plane.arrive(move, person.id, shade=purpose == DREAM)


def _set_out(move: GoreMove, person: GoreMember, *, shade: bool) -> None:
    if obstacle := astral_plane.entry_obstacle(move.state, person, shade=shade):
        raise Refusal(obstacle)
    move.label = f"{person.name}’s {'dream' if shade else 'ascent'} roll"
    if not shade:
        move.say(f"{person.name} meditates for an hour")
        if move.state.scene.order.round and person.group in move.state.scene.combatants:
            move.warn("Ascending takes an hour of quiet, and a fight is on.")


def _check_gift(move: GoreMove, person: GoreMember, psyche: Psyche, plan: Plan) -> None:
    if plan.purpose in TALENTS and plan.purpose != psyche.talent:
        move.forbid(f"{plan.name or title_of(plan.purpose)} is not {person.name}’s wild talent.")
    for power in ROLLED_POWERS:
        if power == plan.purpose and not psyche.level(power):
            move.forbid(f"{person.name} has no {PSIONICS.powers[power].title}.")


def _check_damage(move: GoreMove, person: GoreMember, psyche: Psyche, plan: Plan) -> None:
    if plan.force == "talent":
        move.forbid("A wild talent deals no damage.")
        return
    powers = [power for power in ROLLED_POWERS if power == plan.purpose] or ROLLED_POWERS
    if not any(plan.damage in psionic_rules.damage_kinds(psyche, power) for power in powers):
        move.forbid(f"{person.name} has no psionic power at a level that deals {plan.damage} damage.")
    elif plan.damage == "explosive" and plan.blast != "small":
        move.forbid("Pyrokinesis makes a Small explosion at most.")
