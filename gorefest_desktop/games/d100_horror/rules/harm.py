"""Damage, healing, poison and drowning."""

from collections.abc import Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.dice.line import Called
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import amount_each
from gorefest_desktop.games.d100_horror.rules import symptoms
from gorefest_desktop.games.d100_horror.rules.chase_ending import end_if_decided
from gorefest_desktop.games.d100_horror.rules.check import EXTREME, Check
from gorefest_desktop.games.d100_horror.rules.people import check_dice, score
from gorefest_desktop.games.d100_horror.rules.rolls import clear_cards, conclude, make_check, roll_amount
from gorefest_desktop.games.d100_horror.state import Choking, DueRoll, HorrorMember, HorrorMove, Vehicle
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed


def lose_hp(move: HorrorMove, member_id: str, amount: int, *, deadly: bool = False) -> None:
    """At 0 a character is out and the GM decides their fate, unless it is `deadly` or a house rule says so."""
    with move.happening("hit", member_id, amount, "HP", "deadly" * deadly):
        state = move.state
        person = state.members[member_id]
        hp = max(0, person.stats.hp - amount)
        move.set_stats(member_id, replace(move.stats(member_id), hp=hp))
        fate = f"{hp} left"
        if not hp:
            dies = deadly or state.own.house.zero_kills or person.group not in state.party or person.status == "dead"
            move.fell(member_id, "dead" if dies else "knocked-out")
            fate = "dead" if dies else "out, and perhaps dying"
            if dies:
                move.set_stats(member_id, replace(move.stats(member_id), choking=None))
                # A speed roll stays, since the chase waits for every one.
                waiting.revise(move, lambda step: step if step.member != member_id or step.kind == "speed" else None)
        conclude(move, member_id, f"loses {amount} HP: {fate}", grave=True)


def dent(move: HorrorMove, member_id: str, amount: int) -> None:
    with move.happening("hit", member_id, amount, "vehicle"):
        vehicle = _vehicle(move.member(member_id))
        hp = max(0, vehicle.hp - amount)
        move.set_stats(member_id, replace(move.stats(member_id), vehicle=replace(vehicle, hp=hp)))
        conclude(
            move,
            member_id,
            f"does {amount} damage to the {vehicle.name}: {f'{hp} left' if hp else 'wrecked'}",
            grave=True,
        )


def damage(move: HorrorMove, member_ids: Sequence[str], amounts: Sequence[Called], *, on_vehicle: bool = False) -> None:
    clear_cards(move)
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        (dent if on_vehicle else lose_hp)(move, member_id, amount)
    end_if_decided(move)


def heal(move: HorrorMove, member_ids: Sequence[str], amounts: Sequence[Called]) -> None:
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        with move.happening("heal", member_id, amount, "HP"):
            person = move.member(member_id)
            if person.status == "dead":
                move.forbid(f"{person.name} is dead.")
            hp = min(person.stats.max_hp, person.stats.hp + amount)
            move.set_stats(member_id, replace(move.stats(member_id), hp=hp))
            if hp and person.status in ("dead", "knocked-out"):
                move.set_status(member_id, symptoms.status_with(person.stats.symptoms))
            move.say(f"{person.name} regains {hp - person.stats.hp} HP: {hp} of {person.stats.max_hp}")


def repair(move: HorrorMove, member_ids: Sequence[str]) -> None:
    for person in [move.member(each) for each in member_ids]:
        vehicle = _vehicle(person)
        move.set_stats(person.id, replace(move.stats(person.id), vehicle=replace(vehicle, hp=vehicle.max_hp)))
        move.say(f"{person.name}’s {vehicle.name} is repaired")


def threaten(move: HorrorMove, member_ids: Sequence[str], dice: str, *, poison: bool = False) -> None:
    dice = check_dice("Damage", dice)
    clear_cards(move)
    move.say(f"{'Poison' if poison else 'Damage'} ({dice}) for {_names(move, member_ids)}")
    waiting.queue(move, *(DueRoll("poison" if poison else "damage", each, dice) for each in member_ids))


def roll_damage(move: HorrorMove, step: DueRoll) -> None:
    amount = roll_amount(move, step.member, "damage to be halved" if step.halved else "damage", step.dice)
    if step.on_vehicle and move.stats(step.member).vehicle:
        dent(move, step.member, amount)
    else:
        with move.crediting(step.by):
            lose_hp(move, step.member, amount // (1 + step.halved), deadly=step.suffocating)


def con_check(person: HorrorMember, step: DueRoll) -> Check:
    choking = person.stats.choking
    return Check("CON", score(person.stats, "CON"), int(step.kind == "breath" and bool(choking and choking.exerting)))


def resist_poison(move: HorrorMove, step: DueRoll) -> None:
    halved = make_check(move, step.member, con_check(move.member(step.member), step), "CON").grade >= EXTREME
    conclude(move, step.member, f"takes {'half' if halved else 'all'} of the poison’s damage")
    waiting.push(move, replace(step, kind="damage", halved=halved))


def choke(move: HorrorMove, member_ids: Sequence[str], dice: str, *, exerting: bool) -> None:
    dice = check_dice("Damage", dice)
    clear_cards(move)
    move.say(f"Without air ({dice} a round once CON fails): {_names(move, member_ids)}")
    for member_id in member_ids:
        before = move.stats(member_id).choking
        move.set_stats(
            member_id, replace(move.stats(member_id), choking=Choking(dice, exerting, bool(before and before.failed)))
        )
        if not before:
            gasp(move, member_id)


def gasp(move: HorrorMove, member_id: str) -> None:
    """Another round without air."""
    person = move.member(member_id)
    if (choking := person.stats.choking) and person.status != "dead":
        move.label = move.label or f"{person.name}’s round without air"
        waiting.queue(
            move, DueRoll("damage" if choking.failed else "breath", member_id, choking.damage, suffocating=True)
        )


def hold_breath(move: HorrorMove, step: DueRoll) -> None:
    person = move.member(step.member)
    if make_check(move, person.id, con_check(person, step), "CON").passed:
        conclude(move, person.id, "holds on for another round")
    elif choking := person.stats.choking:
        move.set_stats(person.id, replace(move.stats(person.id), choking=replace(choking, failed=True)))
        conclude(move, person.id, f"is suffocating: {choking.damage} each round from the next", grave=True)


def breathe(move: HorrorMove, member_ids: Sequence[str]) -> None:
    for member_id in member_ids:
        move.set_stats(member_id, replace(move.stats(member_id), choking=None))
    waiting.revise(move, lambda step: None if step.suffocating and step.member in member_ids else step)
    move.say(f"Breathing again: {_names(move, member_ids)}")


def _vehicle(person: HorrorMember) -> Vehicle:
    if person.stats.vehicle is None:
        raise Refusal(f"{person.name} has no vehicle. Add one in the editor.")
    return person.stats.vehicle


def _names(move: HorrorMove, member_ids: Sequence[str]) -> str:
    return listed([move.member(each).name for each in member_ids])
