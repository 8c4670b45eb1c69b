"""Damage, absorbing, hazards, healing and Cinema Points."""

from collections.abc import Collection, Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.dice.line import Called
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import amount_each, check_range, stepped_points
from gorefest_desktop.games.fang.rules.wild import plain_total
from gorefest_desktop.games.fang.state import MAX_POOL, FangMember, FangMove, GameStep, Hazard, Hazards, Moment, set_now
from gorefest_desktop.games.fang.tables import TABLES, absorbing_dice
from gorefest_desktop.structs import replace


def lose_hp(move: FangMove, member_id: str, amount: int, how: str = "") -> str:
    """Returns what it logged."""
    with move.happening("hit", member_id, amount):
        person = move.member(member_id)
        hp = max(0, person.stats.hp - amount)
        move.set_stats(member_id, replace(move.stats(member_id), hp=hp))
        if amount and person.stats.now.stable:
            set_now(move, member_id, replace(person.stats.now, stable=False))
        dies = not hp and (amount or person.status != "knocked-out")  # a stable patient can have none to lose
        told = f"{person.name} loses {amount} HP{f' ({how})' if how else ''}: {'dead' if dies else f'{hp} left'}"
        move.say(told, "harm")
        if dies:
            move.set_stats(member_id, replace(move.stats(member_id), now=Moment()))
            move.fell(member_id)
        return told


def strike(move: FangMove, member_id: str, damage: int, cause: str = "damage", scale_dice: int = 0) -> str:
    """Damage that the victim rolls to absorb."""
    dice = absorbing_dice(move.stats(member_id)) + scale_dice
    absorbed = plain_total(move.dice, dice, absorbing=True)
    return lose_hp(move, member_id, max(0, damage - absorbed), f"{damage} {cause}, {dice}d absorb {absorbed}")


def deal(move: FangMove, member_ids: Sequence[str], amounts: Sequence[Called], absorb: bool = True) -> None:
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        (strike if absorb else lose_hp)(move, member_id, amount)


def deal_dice(move: FangMove, member_ids: Sequence[str], counts: Sequence[Called], cause: str = "damage") -> None:
    for member_id, count in amount_each(move.dice, member_ids, counts):
        strike(move, member_id, plain_total(move.dice, check_range("The number of dice", count, 0, MAX_POOL)), cause)


def fall(move: FangMove, member_ids: Sequence[str], metres: Sequence[Called]) -> None:
    for member_id, height in amount_each(move.dice, member_ids, metres):
        strike(move, member_id, plain_total(move.dice, height // TABLES.metres_per_die), f"from a {height} m fall")


def burn(move: FangMove, member_ids: Sequence[str]) -> None:
    """Catch fire, or burn for one more round."""
    for member_id in member_ids:
        _suffer(move, _flames(move, member_id))


def drown(move: FangMove, member_ids: Sequence[str]) -> None:
    for member_id in member_ids:
        set_now(move, member_id, replace(move.stats(member_id).now, drowning=True))
        _suffer(move, Hazard(member_id, "drowning", TABLES.drowning_dice))


def rescue(move: FangMove, member_ids: Sequence[str]) -> None:
    """Put out the fire, or bring them to air."""
    people = [move.member(each) for each in member_ids]
    people = [each for each in people if each.stats.now.rounds_burnt or each.stats.now.drowning]
    if not people:
        raise Refusal("Nobody selected is on fire or drowning.")
    for person in people:
        move.say(f"{person.name} is no longer {'drowning' if person.stats.now.drowning else 'on fire'}")
        set_now(move, person.id, replace(move.stats(person.id).now, rounds_burnt=0, drowning=False))
    spare(move, member_ids)


def stabilise(move: FangMove, member_id: str) -> None:
    """They stop losing Hit Points. One who has none left lives, but stays out until healed."""
    person = move.member(member_id)
    set_now(move, member_id, replace(person.stats.now, rounds_burnt=0, drowning=False, stable=True))
    spare(move, [member_id])
    if not person.stats.hp:
        move.set_status(member_id, "knocked-out")
    move.say(f"{person.name} is stable{'' if person.stats.hp else ': alive, but out until healed'}")


def spare(move: FangMove, member_ids: Collection[str]) -> None:
    """Call off the hazards that these are waiting for."""

    def without(step: GameStep) -> GameStep | None:
        if not isinstance(step, Hazards):
            return step
        due = tuple(each for each in step.due if each.member not in member_ids)
        return replace(step, due=due) if due else None

    waiting.revise(move, without)


def line_up_hazards(move: FangMove, people: Sequence[FangMember]) -> None:
    """A new round's, after any left over from the last."""
    steps = move.state.scene.waiting
    due = [hazard for step in steps if isinstance(step, Hazards) for hazard in step.due]
    for person in people:
        if person.stats.now.rounds_burnt:
            due.append(_flames(move, person.id))
        if person.stats.now.drowning:
            due.append(Hazard(person.id, "drowning", TABLES.drowning_dice))
    if due:
        waiting.set_steps(move, tuple(step for step in steps if not isinstance(step, Hazards)))
        waiting.queue(move, Hazards(tuple(due)))


def roll_hazards(move: FangMove) -> None:
    for hazard in waiting.take(move, Hazards).due:
        if move.member(hazard.member).status != "dead":
            _suffer(move, hazard)


def _flames(move: FangMove, member_id: str) -> Hazard:
    rounds = move.stats(member_id).now.rounds_burnt + 1
    set_now(move, member_id, replace(move.stats(member_id).now, rounds_burnt=rounds))
    return Hazard(member_id, "fire", TABLES.fire_dice * rounds)


def _suffer(move: FangMove, hazard: Hazard) -> None:
    strike(move, hazard.member, plain_total(move.dice, hazard.dice), f"from {hazard.dice}d of {hazard.cause}")


def gain_hp(move: FangMove, member_id: str, amount: int) -> str:
    with move.happening("heal", member_id, amount):
        person = move.member(member_id)
        hp = min(person.stats.max_hp, person.stats.hp + amount)
        move.set_stats(member_id, replace(move.stats(member_id), hp=hp))
        if hp and not person.stats.hp:
            move.set_status(member_id, "standing")
        told = f"{person.name} regains {hp - person.stats.hp} HP: {hp} of {person.stats.max_hp}"
        move.say(told)
        return told


def heal(move: FangMove, member_ids: Sequence[str], amounts: Sequence[Called]) -> None:
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        gain_hp(move, member_id, amount)


def adjust_points(move: FangMove, member_ids: Sequence[str], change: int) -> None:
    for member_id in member_ids:
        with move.happening("award" if change > 0 else "spend", member_id, abs(change), "Cinema Point"):
            stats = move.stats(member_id)
            left = stepped_points(move, member_id, stats.cinema_points, change, "Cinema Point")
            move.set_stats(member_id, replace(stats, cinema_points=left))
