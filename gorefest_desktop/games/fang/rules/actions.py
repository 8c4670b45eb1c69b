"""Rolling a check, a challenge or an attack, spending Cinema Points on it, and settling what follows."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.records.events import DROPPED
from gorefest_desktop.dice.table_dice import app_note, hand
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.fang.rules import harm, reading, rounds, wild
from gorefest_desktop.games.fang.state import (
    Challenge,
    FangMember,
    FangMove,
    Hazards,
    Outcome,
    Pace,
    Plan,
    Purpose,
    Throw,
    set_now,
)
from gorefest_desktop.games.fang.tables import pool, squares
from gorefest_desktop.structs import replace, without_keys
from gorefest_desktop.wording import listed, title_of

KITS: tuple[Purpose, ...] = ("first-aid-kit", "emergency-kit")
TENDING: tuple[Purpose, ...] = (*KITS, "treatment")  # these have a patient


def roll(move: FangMove, actor_id: str, plan: Plan, target_id: str = "") -> None:
    waiting.require_settled(move)
    acting.require_alive(move, actor_id)
    state = move.state
    actor, target = state.members[actor_id], state.members.get(target_id)
    if target is None and plan.mode != "check":
        raise Refusal("Select whom it is against.")
    rolling = reading.setup(state, actor, plan, target)
    _check_allowed(move, actor, plan, rolling.size)
    if plan.mode == "attack" and target and target.stats.now.sneaking:
        move.forbid(f"{target.name} is unseen. Search for them first.")
    if plan.purpose in KITS:
        _use_kit(move, actor, plan.purpose)
    throw = wild.throw(move.dice, actor_id, plan.skill, max(1, rolling.size))
    defence = wild.throw(move.dice, target_id, plan.against, rolling.against, against=True) if rolling.against else None
    _publish(move, Challenge(plan, throw, rolling.needed, target_id, defence, rolling.evasion, rolling.from_hiding))
    if plan.mode == "attack":
        own = move.own
        move.own = replace(move.own, habits={**own.habits, actor.group: replace(plan, bonus=0, academics=False)})
        aims = acting.aims_after(own.aims, actor, target_id, reading.opponent(state, actor, ()))
        move.own = replace(move.own, aims=aims)
        if rolling.from_hiding and plan.skill == "Firearms" and not plan.weapon.silent:
            set_sneaking(move, actor_id, False)
    if acting.has_turn(state, actor) and not (_is_reflex(plan) or is_sneak(plan)):
        acting.mark_acted(move, actor)
        if actor.stats.now.stance == "multiple-actions":
            rounds.follow_up(move, actor, pool(actor.stats, plan.skill) - rounds.dice_lost(state), throw.fumble)


def _use_kit(move: FangMove, actor: FangMember, kit: Purpose) -> None:
    stats = actor.stats
    if kit == "first-aid-kit":
        left = replace(stats, first_aid_kits=max(0, stats.first_aid_kits - 1))
    else:
        left = replace(stats, emergency_kits=max(0, stats.emergency_kits - 1))
    if left == stats:
        move.forbid(f"{actor.name} has no {title_of(kit)}.")
    move.set_stats(actor.id, left)


def _is_reflex(plan: Plan) -> bool:
    """Whether the roll takes no action."""
    return plan.purpose in ("wind", "breath")


def is_sneak(plan: Plan) -> bool:
    """It covers the round's action, and so cannot use it up."""
    return reading.is_stalking(plan) and plan.skill == "Sneak"


def _check_allowed(move: FangMove, actor: FangMember, plan: Plan, size: int) -> None:
    stance = actor.stats.now.stance
    if size < 1:
        move.forbid(f"{actor.name} has no dice left in {plan.skill}.")
    if not _is_reflex(plan) and (stance == "full-dodge" or (stance == "full-attack" and plan.mode != "attack")):
        move.forbid(f"{actor.name} spends this whole round on a {title_of(stance)}.")


def full_dodge(move: FangMove, member_id: str) -> None:
    waiting.require_settled(move)
    rounds.declare(move, member_id, "full-dodge")
    throw = wild.throw(move.dice, member_id, "Full Dodge", pool(move.stats(member_id), "Dodge") + 1)
    _publish(move, Challenge(Plan(skill="Dodge", purpose="full-dodge"), throw))


def spend_cinema_point(move: FangMove, defending: bool = False) -> None:
    challenge = reading.latest(move.state)
    throw = None if challenge is None else challenge.defence if defending else challenge.throw
    if challenge is None or throw is None or challenge.settled:
        raise Refusal("There is no open roll to add a die to.")
    if not reading.is_last_chance(challenge):
        acting.require_alive(move, throw.member)
    harm.adjust_points(move, [throw.member], -1)
    thrown = hand(move.dice, "the Cinema Point’s die")
    marks = (*throw.cinema_by_app, len(throw.cinema)) if thrown.by_app else throw.cinema_by_app
    throw = replace(throw, cinema=(*throw.cinema, thrown.roll(6)), cinema_by_app=marks)
    _publish(move, replace(challenge, defence=throw) if defending else replace(challenge, throw=throw))


def _publish(move: FangMove, challenge: Challenge) -> None:
    state, throw = move.state, challenge.throw
    if isinstance(waiting.top(state), Outcome):
        waiting.pop(move)
    if reading.follow_up(state, challenge):
        set_latest(move, None)
        waiting.push(move, Outcome(challenge))
    else:
        set_latest(move, challenge)
    if challenge.plan.purpose == "full-dodge":
        set_now(move, throw.member, replace(move.stats(throw.member).now, dodge=throw.total))
    outcome = reading.summary(state, challenge)
    at = f" at {state.members[challenge.target].name}" if challenge.plan.mode == "attack" else ""
    told = f"{state.members[throw.member].name}{at}: {_account(throw)}. {outcome}"
    move.say_roll(throw.member, throw.total, _words(throw), told, _app_dice(throw))
    if defence := challenge.defence:
        told = f"{state.members[defence.member].name}: {_account(defence)}"
        move.say_roll(defence.member, defence.total, _words(defence), told, _app_dice(defence))
    # A skill of the GM's own naming could give away a secret, so the players see only the dice.
    move.show_roll(throw.member, f"{throw.size}d = {throw.total}{', critical fumble' * throw.fumble}. {outcome}")


def set_latest(move: FangMove, challenge: Challenge | None) -> None:
    others = without_keys(move.own.latest, [move.state.focus])
    move.own = replace(move.own, latest={**others, move.state.focus: challenge} if challenge else others)


def _words(throw: Throw) -> str:
    return f"rolled {throw.total} on {throw.skill}{': a critical fumble' * throw.fumble}"


def _account(throw: Throw) -> str:
    wild_die = f"wild {', '.join(map(str, throw.wild))}" if throw.wild else "as called"
    if throw.wild[:1] == (1,) and len(throw.wild) > 1:  # the second roll adds nothing
        wild_die = f"wild 1 (fumble check {throw.wild[1]})"
    parts = [wild_die, ", ".join(map(str, throw.plain))]
    parts += [f"Cinema Point {face}" for face in throw.cinema]
    fumble = ", CRITICAL FUMBLE" * throw.fumble
    return f"{throw.skill} {throw.size}d [{'; '.join(filter(None, parts))}] = {throw.total}{fumble}"


def _app_dice(throw: Throw) -> str:
    return listed(
        [f"{throw.skill} {throw.size}d"] * throw.by_app + ["a Cinema Point’s die"] * bool(throw.cinema_by_app)
    )


def settle(move: FangMove) -> None:
    state = move.state
    challenge = waiting.take(move, Outcome).challenge
    if reading.verdict(state, challenge) == "tie" and (defence := challenge.defence):
        first, second = (
            wild.throw(move.dice, t.member, t.skill, t.size, against=t is defence) for t in (challenge.throw, defence)
        )
        _publish(move, replace(challenge, throw=first, defence=second))
    elif challenge.plan.purpose == "treatment":
        patient, needed = move.member(reading.patient_of(challenge)), challenge.needed
        throw = wild.throw(move.dice, patient.id, "Stamina", pool(patient.stats, "Stamina"))
        _publish(move, Challenge(Plan(skill="Stamina", difficulty=needed, purpose="recovery"), throw, needed))
    else:
        aftermath = _carry_out(move, challenge) + app_note(move.dice)
        set_latest(move, replace(challenge, settled=True, aftermath=aftermath))


def _carry_out(move: FangMove, challenge: Challenge) -> str:
    state, plan = move.state, challenge.plan
    actor, result = state.members[challenge.throw.member], reading.verdict(state, challenge)
    if result in ("execution", "reversal"):
        victim = actor if result == "reversal" else state.members[challenge.target]
        with move.happening("hit", victim.id, how=DROPPED, by=challenge.target if victim is actor else actor.id):
            return harm.lose_hp(move, victim.id, victim.stats.hp or 1, "executed")
    if plan.mode == "attack":
        dice, scale = reading.damage_dice(state, challenge)
        damage = wild.plain_total(move.dice, dice) * (plan.weapon.multiplier if result == "sneak-hit" else 1)
        with move.crediting(actor.id):
            return harm.strike(move, challenge.target, damage, scale_dice=scale)
    match plan.purpose:
        case "first-aid-kit" | "emergency-kit":
            healed = move.dice.roll(6) if plan.purpose == "emergency-kit" else 1
            return harm.gain_hp(move, reading.patient_of(challenge), healed)
        case "breath":
            harm.drown(move, [actor.id])
        case "recovery":
            harm.stabilise(move, actor.id)
        case "tactics":
            rounds.gain_edge(move, actor.id, challenge.throw.total - (challenge.defence or challenge.throw).total)
        case "jog" | "sprint" | "climb" | "swim":
            set_pace(move, actor.id, plan.purpose)
        case "wind":
            set_pace(move, actor.id, "walk")
        case _:
            sneaks = plan.skill == "Sneak"
            set_sneaking(move, actor.id if sneaks else challenge.target, sneaks == (result == "success"))
    return move.lines[-1].text


def set_sneaking(move: FangMove, member_id: str, sneaking: bool) -> None:
    set_now(move, member_id, replace(move.stats(member_id).now, sneaking=sneaking))
    move.say(f"{move.member(member_id).name} is {'sneaking unseen' if sneaking else 'noticed'}")


def set_pace(move: FangMove, member_id: str, pace: Pace) -> None:
    person = move.member(member_id)
    now = person.stats.now
    set_now(
        move,
        member_id,
        replace(move.stats(member_id).now, pace=pace, rounds_run=now.rounds_run if pace == now.pace else 0),
    )
    move.say(f"{person.name} {pace}s {squares(person.stats, pace)} squares a round")


def close_turn(move: FangMove) -> None:
    """Hazards nobody rolled for strike now, and the latest roll can no longer change."""
    if isinstance(waiting.top(move.state), Hazards):
        harm.roll_hazards(move)
    set_latest(move, None)
