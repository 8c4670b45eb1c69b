"""How a psyche grows: its wild talent, its die, and the powers its points buy."""

from gorefest_desktop.dice.source import DiceSource, pick
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.training_table import improved_die
from gorefest_desktop.games.gorefest.core.vitals import astral_body
from gorefest_desktop.games.gorefest.model.psyche import (
    PSIONIC_POWERS,
    TALENTS,
    TOP_LEVEL,
    PsionicPower,
    Psyche,
    top_level,
)
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.games.gorefest.model.stats import AbilityDie, Stats
from gorefest_desktop.games.gorefest.psionics.psionic_rules import (
    PSIONICS,
    awareness_allowance,
    points_earned,
    points_left,
)
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted

TOP_DIE = max(PSIONICS.points)


def roll_talent(dice: DiceSource) -> Psyche:
    return Psyche(talent=pick(dice, TALENTS))


def roll_psionic_powers(dice: DiceSource, die: int) -> Psyche:
    """For an NPC: a wild talent, and the die's power points spent at random."""
    psyche = replace(roll_talent(dice), die=die)
    for _ in range(points_left(psyche)):
        # Body Development is only HP and dice, which an NPC is simply given.
        open_powers = [each for each in PSIONIC_POWERS if each != "body_development" and psyche.level(each) < TOP_LEVEL]
        power = pick(dice, open_powers)
        psyche = psyche.with_level(power, psyche.level(power) + 1)
    return psyche


def awaken(move: GoreMove, member_id: str) -> None:
    """A wild talent by the GM's choice, not from the quirk table."""
    person = move.member(member_id)
    if person.stats.psyche:
        raise Refusal(f"{person.name} already has a psionic die.")
    psyche = roll_talent(move.dice)
    assert psyche.talent
    move.set_stats(member_id, replace(move.stats(member_id), psyche=psyche))
    move.say(f"{person.name} awakens to a wild talent, with a d4: {PSIONICS.talents[psyche.talent].title}", "roll")


def set_psyche(move: GoreMove, member_id: str, psyche: Psyche | None) -> None:
    """The GM's last word. Unlike growth in play, it leaves HP, SP and ability dice alone."""
    person = move.member(member_id)
    if psyche is None and (person.stats.astral or astral_body(move.state, member_id)):
        raise Refusal(f"{person.name} is on the Astral Plane, and needs a psionic die there.")
    if psyche != person.stats.psyche:
        move.set_stats(member_id, replace(move.stats(member_id), psyche=psyche))
        move.say(f"{person.name}’s psionics are {'edited' if psyche else 'gone'}")


def begin_night(move: GoreMove, member_id: str) -> None:
    """A new game session: fresh Awareness dice, and a new improvement roll to earn."""
    if psyche := move.stats(member_id).psyche:
        fresh = replace(psyche, awareness_dice=awareness_allowance(psyche), succeeded=False, improvement_rolled=False)
        _put_psyche(move, member_id, fresh)


def can_improve(stats: Stats) -> bool:
    return stats.psyche is not None and not improvement_obstacle(stats.psyche)


def improvement_obstacle(psyche: Psyche) -> str:
    """Why there is no improvement roll now, if there is not."""
    if psyche.die >= TOP_DIE:
        return f"A psionic die stops at d{TOP_DIE}."
    if psyche.improvement_rolled:
        return "This game session’s improvement roll has been made."
    return "" if psyche.succeeded else "An improvement roll needs a psionic success in this game session."


def improve(move: GoreMove, member_id: str) -> None:
    person = move.member(member_id)
    psyche = _psyche_of(person)
    if psyche.die >= TOP_DIE:
        raise Refusal(improvement_obstacle(psyche))
    if obstacle := improvement_obstacle(psyche):
        move.forbid(obstacle)
    face = hand(move.dice, f"{move.member(member_id).name}’s psionic die").roll(psyche.die)
    die = improved_die(psyche.die, face)
    gained = points_earned(die) - points_earned(psyche.die)
    _put_psyche(move, member_id, replace(psyche, die=die, improvement_rolled=True))
    move.set_stats(member_id, replace(move.stats(member_id), max_sp=person.stats.max_sp + gained))
    result = f"now a d{die}, with {counted(gained, 'power point')} and +{gained} maximum SP"
    rolled = f"{person.name} rolls {face} to improve the psionic d{psyche.die}"
    move.say(f"{rolled}: {result if die > psyche.die else 'no change'}", "roll")


def raised_ability(die: int) -> int:
    """What Body Development makes of an ability die."""
    return 12 if die < 12 else max(die, 20)


def buy_level(move: GoreMove, member_id: str, power: PsionicPower, ability: AbilityDie | None = None) -> None:
    """Spend a power point. `ability` is the die that Body Development raises, if any."""
    person = move.member(member_id)
    stats, psyche = person.stats, _psyche_of(person)
    title, level = PSIONICS.powers[power].title, psyche.level(power) + 1
    if power != "body_development" and level > top_level(power):
        raise Refusal(f"{title} stops at level {top_level(power)}.")
    if points_left(psyche) < 1:
        move.forbid(f"{person.name} has no power point left. They come as the psionic die improves.")
    grown = psyche.with_level(power, level)
    gains = []
    if new_dice := awareness_allowance(grown) - awareness_allowance(psyche):
        grown = replace(grown, awareness_dice=grown.awareness_dice + new_dice)
        gains.append(f"{new_dice}d20 for psionic actions")
    if power == "training" and level > 1:
        bonus = move.dice.roll(6)
        move.set_stats(member_id, replace(move.stats(member_id), max_sp=stats.max_sp + bonus))
        gains.append(f"+{bonus} maximum SP")
    if power == "body_development":
        bonus = move.dice.roll(6) * stats.hp_factor
        move.set_stats(
            member_id, replace(move.stats(member_id), hp=stats.hp and stats.hp + bonus, max_hp=stats.max_hp + bonus)
        )
        gains.append(f"+{bonus} HP")
        if ability:
            die = raised_ability(getattr(stats, ability))
            move.set_stats(member_id, move.stats(member_id).with_dice({ability: die}))
            gains.append(f"{ability.title()} d{die}")
    move.set_stats(member_id, replace(move.stats(member_id), psyche=grown))
    move.say(", ".join([f"{person.name} gains {title} {level}", *gains]))


def _psyche_of(person: GoreMember) -> Psyche:
    if person.stats.psyche is None:
        raise Refusal(f"{person.name} has no psionic die.")
    return person.stats.psyche


def _put_psyche(move: GoreMove, member_id: str, psyche: Psyche) -> None:
    move.set_stats(member_id, replace(move.stats(member_id), psyche=psyche))
