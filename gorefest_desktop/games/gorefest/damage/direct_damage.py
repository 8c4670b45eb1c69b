"""Damage with no action roll: by fiat, or from an attack resolved at the table."""

from collections.abc import Collection, Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.initiative import whose_turn
from gorefest_desktop.dice.line import Called, Formula
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import acting_member
from gorefest_desktop.games.gorefest.core.vitals import CAN_BE_HURT
from gorefest_desktop.games.gorefest.damage.bounties import leaves_a_choice, settle
from gorefest_desktop.games.gorefest.damage.damage_rolls import (
    called_hits,
    damage_dice,
    strike,
    tell,
)
from gorefest_desktop.games.gorefest.model.state import GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import BlastSize, DamageKind
from gorefest_desktop.games.gorefest.model.steps import Damage, Hit, Target
from gorefest_desktop.structs import replace

FIAT_LIMIT = 12


def likely_attacker(state: State, targets: Collection[str]) -> str:
    """Whoever has the turn, unless the damage falls on their own side; then it is by fiat."""
    turn = whose_turn(state)
    actor = acting_member(state) if turn else None
    if actor is None:
        return ""
    foe = state.combatant_of(actor.id).side == "foe"
    return "" if any((state.combatant_of(each).side == "foe") == foe for each in targets) else actor.id


def deal_damage(
    move: GoreMove,
    member_ids: Sequence[str],
    kind: DamageKind,
    amounts: Sequence[Called] = (),
    blast: BlastSize = "small",
    ring: int = 0,
    attacker: str = "",
) -> None:
    """Damage with no action roll. `amounts` are typed: one for all, or one each. Without them it is rolled."""
    state = move.state
    targets = [each for each in member_ids if state.members[each].status in CAN_BE_HURT]
    if not targets:
        raise Refusal("Nobody selected can be hurt." if member_ids else "Select who is hit first.")
    if not (amounts or attacker) and kind == "lethal":
        amounts = [Formula(f"d{FIAT_LIMIT}")]
    if amounts:
        hits = called_hits(move, [Hit(target, kind, 0) for target in targets], amounts)
        tell(move, hits)
        waiting.push(move, Damage(attacker, hits))
        most = max(hit.rolled for hit in hits)
    else:
        strike(move, attacker, [Target(each, ring) for each in targets], kind, blast)
        throw = damage_dice(state.own.house, kind, blast, ring)
        most = throw.number * throw.sides
    waiting.change(move, replace(waiting.expect(move.state, Damage), direct=True))
    if not attacker and most > FIAT_LIMIT:
        move.warn(f"Damage by fiat should not go above a d{FIAT_LIMIT}.")
    if not leaves_a_choice(move.state, waiting.expect(move.state, Damage)):
        settle(move, dict.fromkeys(targets, "take"))


def can_disown(step: Damage) -> bool:
    """Not once the attacker has paid to make it worse."""
    return step.direct and bool(step.attacker) and not (step.surcharge or any(hit.striking for hit in step.hits))


def disown(move: GoreMove) -> None:
    """The waiting damage is a hazard's, and not the doing of whoever has the turn."""
    step = waiting.expect(move.state, Damage)
    if not can_disown(step):
        raise Refusal("That damage comes of an attack, or is nobody’s already.")
    attacker = move.member(step.attacker)
    move.say(f"That damage is not {attacker.name}’s doing")
    brutal = traits.ability(attacker.stats, "brutal-damage")  # so the app's rolls were the higher of two
    hits = (replace(hit, rolled=0, source="due") if brutal and hit.source == "app" else hit for hit in step.hits)
    waiting.change(move, replace(step, attacker="", hits=tuple(hits)))
