"""An action from declaration to damage: open the roll, add to it, close it."""

from collections.abc import Sequence

from msgspec.structs import replace

from gorefest_desktop.campaign.conditions import add_condition, has_condition, remove_condition
from gorefest_desktop.campaign.names import checked_name
from gorefest_desktop.campaign.state import Condition
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest import damage, outcome, pending, psionic_actions, traits
from gorefest_desktop.games.gorefest.groups import habit_of, mark_acted, remember, usual_targets
from gorefest_desktop.games.gorefest.plans import damage_of
from gorefest_desktop.games.gorefest.pools import PoolDie, action_pool, is_psionic, resistance_pool
from gorefest_desktop.games.gorefest.resolution import is_simple
from gorefest_desktop.games.gorefest.state import Person, Play, State
from gorefest_desktop.games.gorefest.stats import DamageKind, Plan
from gorefest_desktop.games.gorefest.steps import OpenRoll, RolledDie, Target
from gorefest_desktop.games.gorefest.tables import TABLES
from gorefest_desktop.games.gorefest.vitals import lose_award, pay

REROLL_PRICE = 1
LUCK_PRICE = 1
RELOAD = Condition("Reload!", "scene", traits.RELOAD)


def usual_plan(state: State, person: Person) -> Plan:
    """What this combatant did last, less whatever it can no longer do."""
    habit = state.own.habits.get(person.group)
    plan = habit.plan if habit else Plan()
    if plan == Plan() and person.stats.attacks:
        plan = person.stats.attacks[0]
    powers = traits.powers_of(person.stats)
    if (plan.force == "energy" and not powers.energy) or (plan.force == "strength" and not powers.strength):
        return Plan(difficulty=plan.difficulty)
    return plan


def open_roll(move: Play, actor: str, plan: Plan, aimed: Sequence[str] = (), *, at_all: bool = False) -> None:
    """Roll the pool, then any resistance.

    `aimed` defaults to the combatant's last targets. With `at_all`, this once, all of them are declared as targets.
    """
    pending.require_settled(move)
    state = move.state
    person = state.members[actor]
    if person.status != "standing" and actor not in state.scene.just_fallen:
        move.forbid(f"{person.name} is in no state to act.")
    if state.scene.kind and person.group not in state.scene.combatants and not plan.purpose:
        move.forbid(f"{person.name} is not on {state.scene.title}.")
    plan = _with_powers(person, plan)
    if plan.kind == "attack" and plan.force == "body" and person.conditions and has_condition(person, traits.RELOAD):
        move.warn(f"{person.name} has not reloaded: that weapon is still out of action.")
    pool = action_pool(state, person, plan)
    if not pool:
        raise Refusal(f"{person.name} has no dice for that. Pick a skill or an ability.")
    declared = replace(plan, targets=len(aimed)) if at_all and len(aimed) > plan.targets else plan
    aimed = tuple(aimed) or usual_targets(state, person.group)
    dice = _rolled(move, pool)
    resistance: tuple[RolledDie, ...] = ()
    if plan.resistance and not is_simple(plan):
        first = outcome.candidates(state, actor, aimed, 1)
        if not first:
            raise Refusal("A resistance roll needs a target. Select who resists.")
        aimed = tuple(dict.fromkeys([*first, *aimed]))
        resistance = _rolled(move, resistance_pool(state, state.members[first[0]], plan))
    backfire = state.own.house.attacks_backfire and plan.kind == "attack"
    roll = OpenRoll(actor, declared, dice, aimed, resistance, backfire=backfire)
    if psionic := is_psionic(person, plan):
        roll = psionic_actions.prepare(move, roll)
    pending.push(move, roll)
    if not plan.purpose:
        remember(move, person.group, plan=plan)
    against = f", resisted with {_faces(roll.resistance)}" if roll.resistance else ""
    move.say(f"{person.name} rolls{f' {plan.name}:' if plan.name else ''} {_faces(dice)}{against}", "roll")
    if psionic:
        psionic_actions.charge(move, roll)


def add_die(move: Play, sides: int, label: str = "Extra", *, resisting: bool = False) -> None:
    roll = pending.expect(move.state, OpenRoll)
    if resisting and not roll.resistance:
        raise Refusal("Nobody is resisting this action.")
    die = RolledDie(sides, move.dice.roll(sides), label)
    grown = replace(roll, resistance=(*roll.resistance, die)) if resisting else replace(roll, dice=(*roll.dice, die))
    pending.change(move, grown)
    move.say(f"{label} d{sides} joins the {'resistance' if resisting else 'roll'}: {die.face}", "roll")


def spend_award(move: Play, holder: str, sides: int, *, resisting: bool = False) -> None:
    """Anyone's award die may join an open roll, on either side."""
    roll = pending.expect(move.state, OpenRoll)
    psionic_actions.check_award(move, roll, resisting=resisting)
    add_die(move, sides, f"{move.state.members[holder].name}’s", resisting=resisting)
    lose_award(move, holder, sides)


def helps_defence(state: State, roll: OpenRoll) -> bool:
    """Whether the players' award dice belong on the resisting side of this roll."""
    return bool(roll.resistance) and state.combatant_of(roll.actor).side == "foe"


def set_face(move: Play, index: int, face: int, *, resisting: bool = False) -> None:
    """Correct one die to what the real one shows."""
    roll = pending.expect(move.state, OpenRoll)
    dice = list(roll.resistance if resisting else roll.dice)
    if not 1 <= face <= dice[index].sides:
        raise Refusal(f"A d{dice[index].sides} cannot show {face}.")
    dice[index] = replace(dice[index], face=face)
    pending.change(move, replace(roll, resistance=tuple(dice)) if resisting else replace(roll, dice=tuple(dice)))
    move.say(f"The d{dice[index].sides} shows {face}", "roll")


def retake_first_die(move: Play) -> None:
    """Replace the first die's face with the next one from the dice source, which is a real die's."""
    set_face(move, 0, move.dice.roll(pending.expect(move.state, OpenRoll).dice[0].sides))


def reroll(move: Play) -> None:
    roll = pending.expect(move.state, OpenRoll)
    before = pending.checkpoint(move.state)
    if not move.state.own.house.rerolls:
        move.forbid("Re-rolls are off in this campaign’s house rules.")
    dice = _rolled(move, [PoolDie(die.sides, die.label) for die in roll.dice])
    pending.change(move, replace(roll, dice=dice, luck=()))
    move.say(f"{move.state.members[roll.actor].name} pays {REROLL_PRICE} SP to roll again: {_faces(dice)}", "roll")
    pay(move, roll.actor, REROLL_PRICE, "A re-roll", before)


def luck_holders(state: State, preferred: Sequence[str]) -> list[Person]:
    """One member of each combatant who could pay for Punk's Luck: one of `preferred`, if they can."""
    found: dict[str, Person] = {}
    for person in (*(state.members[each] for each in preferred), *state.standing_in_scene()):
        if person.stats.sp >= LUCK_PRICE and traits.ability(person.stats, "punks-luck"):
            found.setdefault(person.group, person)
    return list(found.values())


def use_luck(move: Play, member_id: str, direction: int) -> None:
    """Punk's Luck: shift the percentage up (1) or down (-1), or flip a simple action."""
    roll = pending.expect(move.state, OpenRoll)
    before = pending.checkpoint(move.state)
    person = traits.holder(move.state, member_id, "punks-luck")
    shift = 0 if is_simple(roll.plan) else direction * 10 * move.dice.roll(10)
    pending.change(move, replace(roll, luck=(*roll.luck, shift)))
    effect = f"{shift:+}%" if shift else "the result flips"
    move.say(f"{person.name} pays {LUCK_PRICE} SP for Punk’s Luck: {effect}", "roll")
    pay(move, member_id, LUCK_PRICE, "Punk’s Luck", before)


def choose_targets(move: Play, targets: Sequence[Target]) -> None:
    move.label = "choose who is hit"
    unique = {target.member: target for target in targets}
    pending.change(move, replace(pending.expect(move.state, OpenRoll), chosen=tuple(unique.values())))


def set_hit_count(move: Play, count: int) -> None:
    """Hit more or fewer than suggested, keeping those already placed."""
    state = move.state
    roll = pending.expect(state, OpenRoll)
    current = outcome.targets_hit(state, roll, outcome.read(state, roll))
    preferred = list(dict.fromkeys([*(target.member for target in current), *roll.aimed]))
    wanted = outcome.placed(outcome.candidates(state, roll.actor, preferred, count))
    choose_targets(move, [*current[:count], *wanted[len(current) :]])


def set_backfire(move: Play, backfire: bool) -> None:
    move.label = "backfire"
    pending.change(move, replace(pending.expect(move.state, OpenRoll), backfire=backfire))


def close_roll(move: Play) -> None:
    """The result stands: roll any fumble, then the targets' damage, then the actor's own."""
    state = move.state
    roll = pending.expect(state, OpenRoll)
    person = state.members[roll.actor]
    reading = outcome.read(state, roll)
    targets = outcome.targets_hit(state, roll, reading)
    kind = outcome.self_damage(state, roll, reading)
    own_harm = {f"the {reading.colour} cell": kind} if kind else {}
    pending.pop(move)
    missed = ", nobody is hit" if roll.plan.kind == "attack" and not targets else ""
    move.say(f"{person.name}: {reading}{missed}", "roll")
    move.show_roll(roll.actor, reading.headline)
    mark_acted(move, person, targets=tuple([target.member for target in targets]) or roll.aimed[: roll.plan.targets])
    if reading.fumble:
        own_harm |= _fumble(move, person)
    hits = damage.roll_hits(move, roll.actor, targets, roll.plan.damage, roll.plan.blast)
    damage.hurt_self(move, roll.actor, own_harm)
    damage.announce(move, roll.actor, hits)
    if is_psionic(person, roll.plan):
        psionic_actions.conclude(move, roll, reading)


def reload(move: Play, member_id: str) -> None:
    """The action that clears Reload!"""
    remove_condition(move, [member_id], RELOAD.text)
    mark_acted(move, move.state.members[member_id])


def keep_attack(move: Play, combatant_id: str, plan: Plan) -> None:
    """Keep a named attack for every member, in place of one of that name."""
    plan = replace(plan, name=checked_name(plan.name))
    forget_attack(move, combatant_id, plan.name)
    for person in move.state.members_of(combatant_id):
        move.update_stats(person.id, attacks=(*person.stats.attacks, plan))
    remember(move, combatant_id, plan=plan)
    move.label = f"keep the attack {plan.name}"


def forget_attack(move: Play, combatant_id: str, name: str) -> None:
    move.label = f"forget the attack {name}"
    for person in move.state.members_of(combatant_id):
        move.update_stats(person.id, attacks=tuple(each for each in person.stats.attacks if each.name != name))
    if (plan := habit_of(move.state, combatant_id).plan).name == name:
        remember(move, combatant_id, plan=replace(plan, name=""))


def _with_powers(person: Person, plan: Plan) -> Plan:
    if plan.force != "energy":
        return plan
    if not traits.powers_of(person.stats).energy:
        raise Refusal(f"{person.name} has no Energy Projection.")
    kind, blast = damage_of(person.stats, plan)
    return replace(plan, damage=kind, blast=blast)


def _rolled(move: Play, pool: Sequence[PoolDie]) -> tuple[RolledDie, ...]:
    return tuple([RolledDie(sides, move.dice.roll(sides), label) for sides, label in pool])


def _faces(dice: Sequence[RolledDie]) -> str:
    return ", ".join([f"d{die.sides}={die.face}" for die in dice])


def _fumble(move: Play, person: Person) -> dict[str, DamageKind]:
    """Roll on the fumble table and apply it. Returns any damage it adds, by cause."""
    face = move.dice.roll(len(TABLES.fumbles))
    fumble = TABLES.fumbles[face - 1]
    if fumble in ("minor", "major"):
        move.say(f"Fumble ({face}): {fumble.title()} Catastrophe", "harm")
        return {f"a {fumble.title()} Catastrophe": "lethal" if fumble == "major" else "non-lethal"}
    move.say(f"Fumble ({face})", "harm")
    footing = Condition("Loss of Footing", move.state.own.house.footing_until, traits.FOOTING)
    add_condition(move, [person.id], RELOAD if fumble == "reload" else footing)
    return {}
