"""What a plan would roll, and what a roll comes to. Nothing here changes the campaign."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.games import acting
from gorefest_desktop.games.fang.rules.rounds import dice_lost, is_finished, side_of
from gorefest_desktop.games.fang.rules.tasks import SEARCH
from gorefest_desktop.games.fang.state import (
    MAX_POOL,
    USUAL_MULTIPLIER,
    Challenge,
    FangMember,
    Hazards,
    Outcome,
    Plan,
    State,
    Stats,
    Throw,
    Weapon,
)
from gorefest_desktop.games.fang.tables import TABLES, absorbing_dice, academics_bonus, difficulty, larger_by, pool
from gorefest_desktop.games.rating_check import Attempt

Verdict = Literal["success", "failure", "tie", "hit", "sneak-hit", "execution", "miss", "reversal"]

_CLOSE_SKILLS = ("Melee", "Brawl", "Grapple")
_WORDS: dict[Verdict, str] = {"sneak-hit": "Sneak damage", "reversal": "Reversal and execution"}


class Setup(NamedTuple):
    size: int  # under 1 when Multiple Actions have run out of dice
    needed: int = 0
    against: int = 0  # the other side's dice, if it rolls
    evasion: str = ""
    from_hiding: bool = False


def usual_plan(state: State, person: FangMember) -> Plan:
    if not state.scene.order.round:
        return Plan(difficulty=difficulty(state.own.house, "moderate"))
    if opponent(state, person, ()) is None and _opponents(state, person):
        return SEARCH  # every one of them is unseen
    habit = state.own.habits.get(person.group)
    if habit and (not habit.weapon.name or habit.weapon in person.stats.weapons):
        return habit
    return attack_plan(state, usual_weapon(person.stats))


def usual_weapon(stats: Stats) -> Weapon:
    return next(iter(stats.weapons), Weapon("", "Brawl", stats.strength, USUAL_MULTIPLIER))


def attack_plan(state: State, weapon: Weapon) -> Plan:
    return Plan("attack", weapon.skill, 0, difficulty(state.own.house, "easy"), "Dodge", weapon)


def opponent(state: State, actor: FangMember, selection: Sequence[str]) -> FangMember | None:
    """Whom to attack. Someone unseen is the target only if selected, with nobody else to be seen."""
    last = state.own.aims.get(actor.group, "")
    target = acting.likely_target(state, actor, selection, [last])
    if target is None or not target.stats.now.sneaking:
        return target
    usual = (*selection, last, *(each.id for each in _opponents(state, actor)))
    seen = [each for each in usual if each in state.members and not state.members[each].stats.now.sneaking]
    others = (each for each in acting.aimed_at(state, actor, seen) if each.status == "standing")
    return next(others, target if target.id in selection else None)


def rival(state: State, actor: FangMember, selection: Sequence[str], plan: Plan) -> FangMember | None:
    """Whom an opposed roll is against, which can be a friend. A Search looks for the unseen first."""
    chosen = acting.aimed_at(state, actor, selection, friends=True)
    if plan.against == "Sneak":
        unseen = (each for each in (*chosen, *_opponents(state, actor)) if each.stats.now.sneaking)
        chosen = [*unseen, *chosen]
    return chosen[0] if chosen else acting.likely_target(state, actor, (), [state.own.aims.get(actor.group, "")])


def _opponents(state: State, actor: FangMember) -> list[FangMember]:
    side = side_of(state.combatants[actor.group])
    return [person for each in state.in_scene() if side_of(each) != side for person in state.standing(each.id)]


def engaged(state: State) -> list[str]:
    """Whose roll is waiting to be settled."""
    return [step.challenge.throw.member for step in waiting.in_order(state) if isinstance(step, Outcome)]


def threatened(state: State, selection: Sequence[str]) -> list[str]:
    match waiting.top(state):
        case Outcome(challenge=challenge):
            return [challenge.target] if challenge.target and challenge.plan.mode != "check" else []
        case Hazards(due=due):
            return [hazard.member for hazard in due]
    return acting.next_target(state, selection, is_finished, opponent)


def setup(state: State, actor: FangMember, plan: Plan, target: FangMember | None) -> Setup:
    stats, turn = actor.stats, state.scene.order.current_turn
    lost = dice_lost(state) if turn and turn.member == actor.id else 0
    size = pool(stats, plan.skill) + plan.bonus + academics_bonus(stats, plan.skill) * plan.academics - lost
    if plan.mode == "check" or target is None:
        return Setup(min(size, MAX_POOL), plan.difficulty)
    other = target.stats
    against = pool(other, plan.against) - lost
    if plan.mode == "opposed":
        return Setup(min(size, MAX_POOL), against=max(1, against), evasion=plan.against)
    size = min(size + (stats.now.stance == "full-attack") + larger_by(other, stats), MAX_POOL)
    if stats.now.sneaking:
        return Setup(size, difficulty(state.own.house, "easy"), from_hiding=True)
    if other.now.stance == "full-dodge":
        return Setup(size, other.now.dodge + 1, evasion="Dodge")
    if not plan.against or other.now.stance == "full-attack" or target.status != "standing":
        return Setup(size, plan.difficulty)
    return Setup(size, against=max(1, against + larger_by(stats, other)), evasion=plan.against)


def attempt(actor: FangMember, plan: Plan, rolling: Setup) -> Attempt:
    options = {"against": rolling.against, "reroll-ties": int(is_stalking(plan))}
    return Attempt(max(1, rolling.size), max(1, rolling.needed), options, f"{actor.name}: {plan.skill}")


def is_stalking(plan: Plan) -> bool:
    return plan.mode == "opposed" and {plan.skill, plan.against} == {"Sneak", "Search"}


def can_execute(plan: Plan, evasion: str) -> bool:
    return plan.mode == "attack" and plan.skill in _CLOSE_SKILLS and evasion in ("Dodge", "Grapple")


def verdict(state: State, challenge: Challenge) -> Verdict:
    plan, total = challenge.plan, challenge.throw.total
    margin = total - (challenge.defence.total if challenge.defence else challenge.needed - 1)
    decisive = abs(margin) >= TABLES.execution_margin
    if plan.purpose == "wrest" and decisive:
        return "execution" if margin > 0 else "reversal"
    if plan.mode != "attack":
        return "tie" if not margin and is_stalking(plan) else "success" if margin > 0 else "failure"
    if margin <= 0:
        return "miss"
    if not challenge.from_hiding:
        return "execution" if decisive and can_execute(plan, challenge.evasion) else "hit"
    if total >= TABLES.complex:
        return "execution"
    return "sneak-hit" if plan.skill == "Melee" and total >= difficulty(state.own.house, "moderate") else "hit"


def damage_dice(state: State, challenge: Challenge) -> tuple[int, int]:
    """The attacker's damage dice, and the scale dice that the target adds to absorbing."""
    attacker, target = (state.members[each].stats for each in (challenge.throw.member, challenge.target))
    return challenge.plan.weapon.damage + larger_by(attacker, target), larger_by(target, attacker)


def patient_of(challenge: Challenge) -> str:
    return challenge.target or challenge.throw.member


def is_last_chance(challenge: Challenge) -> bool:
    """A patient's own roll, which even one with no Hit Points makes."""
    return challenge.plan.purpose == "recovery"


def latest(state: State) -> Challenge | None:
    """The latest roll in the scene in focus."""
    step = waiting.top(state)
    return step.challenge if isinstance(step, Outcome) else state.own.latest.get(state.focus)


def follow_up(state: State, challenge: Challenge) -> tuple[str, str] | None:
    """What settling a roll would do, and the dice it takes. None if nothing hangs on it."""
    plan, result = challenge.plan, verdict(state, challenge)
    if result in ("hit", "sneak-hit"):
        dice, scale = damage_dice(state, challenge)
        absorbing = absorbing_dice(state.members[challenge.target].stats) + scale
        times = f" ×{plan.weapon.multiplier}" if result == "sneak-hit" else ""
        return f"Roll damage{times}", f"{dice}d damage vs {absorbing}d to absorb"
    if result in ("execution", "reversal"):
        return "Execute", ""
    if result == "tie":
        return "Roll the tie again", "both pools"
    if result == "success" and plan.purpose == "treatment":
        return "Roll Stamina", f"The patient’s Stamina {pool(state.members[patient_of(challenge)].stats, 'Stamina')}d"
    if result == "success" and plan.purpose == "recovery":
        return "Stabilise", ""
    if plan.purpose in ("wind", "breath"):
        drowning = f"{TABLES.drowning_dice}d damage vs absorbing" if plan.purpose == "breath" else ""
        return ("Confirm", drowning) if result == "failure" else None
    if is_stalking(plan) or (result == "success" and plan.purpose not in ("", "full-dodge", "wrest")):
        return "Confirm", "1d healed" if plan.purpose == "emergency-kit" else ""
    return None


def summary(state: State, challenge: Challenge) -> str:
    """The outcome in words that name nobody."""
    if challenge.plan.purpose == "full-dodge":
        return "the number to beat this round"
    result = verdict(state, challenge)
    if challenge.defence:
        against = f"against {challenge.defence.total}"
    else:
        against = (
            f"against a Full Dodge of {challenge.needed - 1}" if challenge.evasion else f"needs {challenge.needed}"
        )
    return f"{_WORDS.get(result, result.capitalize())}, {against}"


def results(state: State) -> list[Result]:
    challenge = latest(state)
    if challenge is None:
        return []
    outcome, _, against = summary(state, challenge).rpartition(", ")
    words = "\n".join(filter(None, (against[:1].upper() + against[1:], challenge.aftermath)))
    cards = [_card(state, challenge.throw, words, outcome)]
    return [*cards, _card(state, challenge.defence, "")] if challenge.defence else cards


def _card(state: State, throw: Throw, words: str, outcome: str = "") -> Result:
    wild = [Face(6, face, "Wild die", "bad" if throw.wild[0] == 1 else "best", throw.by_app) for face in throw.wild]
    if throw.wild[:1] == (1,) and not throw.fumble:
        del wild[1:]  # the second roll adds nothing
    plain = (Face(6, face, by_app=throw.by_app) for face in throw.plain)
    bought = (Face(6, face, "Cinema Point", by_app=n in throw.cinema_by_app) for n, face in enumerate(throw.cinema))
    dice = (*wild, *plain, *bought)
    title = f"{state.members[throw.member].name}: {throw.skill} {throw.size}d"
    figure = f"{throw.total} · {outcome}" if outcome else str(throw.total)
    return Result(title, dice, figure, f"CRITICAL FUMBLE. {words}" if throw.fumble else words, throw.fumble)
