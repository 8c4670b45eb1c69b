"""Losing HP, SP and award dice in play, and all that an empty pool sets off."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.conditions import add_condition
from gorefest_desktop.campaign.state import Condition, Status
from gorefest_desktop.dice.source import pick
from gorefest_desktop.errors import Refusal, Shortfall
from gorefest_desktop.games.gorefest.core.forms import NO_DICE_LEFT, end_form
from gorefest_desktop.games.gorefest.core.traits import ability
from gorefest_desktop.games.gorefest.model.resets import COMING_ROUND
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import EndedForm, OpenRoll, Reversal, Rewind, Spend
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.structs import replace

A_DIE = "die"  # the `how` of an event whose amount is the sides of an award die


def lose_hp(move: GoreMove, member_id: str, amount: int) -> None:
    person = move.state.members[member_id]
    stats = person.stats
    move.put_member(replace(person, stats=replace(stats, hp=max(0, stats.hp - amount))))
    if stats.character and amount and not stats.astral and member_id not in (night := move.own.night).hurt:
        move.own = replace(move.own, night=replace(night, hurt=night.hurt | {member_id}))
    check_vitals(move, member_id)


def lose_sp(move: GoreMove, member_id: str, amount: int) -> None:
    stats = move.stats(member_id)
    move.set_stats(member_id, replace(stats, sp=max(0, stats.sp - amount)))
    check_vitals(move, member_id)


def drain_sp(move: GoreMove, member_id: str, amount: int, what: str) -> None:
    with move.happening("drain", member_id, amount, what, says=False):
        lose_sp(move, member_id, amount)


def gain_sp(move: GoreMove, member_id: str, amount: int, lender: str = "") -> None:
    with move.happening("gain", member_id, amount, by=lender, says=False):
        move.set_stats(member_id, replace(move.stats(member_id), sp=move.stats(member_id).sp + amount))


def pay(
    move: GoreMove,
    member_id: str,
    amount: int,
    reason: str,
    reversal: Reversal | None = None,
    *,
    adding_to: Spend | None = None,
    final: bool = False,
) -> Spend:
    """Spend SP by choice. Call it after changing the waiting steps, so that the offers on it stay open.

    With `adding_to`, the two are one spend, which is lent or cancelled whole.
    """
    person = move.member(member_id)
    if person.stats.sp < amount:
        reason_against = f"{reason} costs {amount} SP, and {person.name} has {person.stats.sp}."
        if not move.override:
            raise Shortfall(reason_against, member_id, amount - person.stats.sp)
        move.forbid(reason_against)
    paid = min(amount, person.stats.sp)
    with move.happening("spend", member_id, paid, reason, says=False) as thread:
        lose_sp(move, member_id, paid)
    before, after = person.stats, move.stats(member_id)
    ended_form = EndedForm(before.form, before.hp, after.hp) if before.form and not after.form else None
    if adding_to:
        paid, reversal = paid + adding_to.amount, adding_to.reversal
    spend = Spend(member_id, paid, reason, reversal, move.state.focus, "", ended_form, thread, final)
    move.own = replace(move.own, spends=(spend,) if paid else ())
    return spend


def same_use(state: State, member_id: str, reason: str) -> Spend | None:
    """The spend just made, if more SP would only add to it. Ask before changing the waiting steps."""
    same = (
        each for each in state.own.spends if (each.member, each.reason, each.scene) == (member_id, reason, state.focus)
    )
    return next((each for each in same if not each.lender), None)


def checkpoint(state: State) -> Rewind:
    """Taken before a spend changes the steps or interrupts, in case it is cancelled."""
    return Rewind(state.scene.waiting, state.scene.order.interrupts)


def lives_on(person: GoreMember, amount: int) -> bool:
    """Whether a form or an astral life hangs on this many SP."""
    stats = person.stats
    return amount > 0 and amount >= stats.sp and (stats.astral or stats.form is not None)


def lose_award(move: GoreMove, member_id: str, sides: int, why: str = "") -> None:
    person = move.member(member_id)
    character = person.stats.character
    if character is None or sides not in character.awards:
        raise Refusal(f"{person.name} has no d{sides} award die.")
    with move.happening("spend", member_id, sides, why, A_DIE, says=False):
        awards = list(character.awards)
        awards.remove(sides)
        move.set_stats(member_id, replace(move.stats(member_id), character=replace(character, awards=tuple(awards))))
        if not awards:
            end_form(move, member_id, NO_DICE_LEFT)


def astral_body(state: State, member_id: str) -> GoreMember | None:
    return next((each for each in state.members.values() if each.stats.body == member_id), None)


def waking_status(state: State, member_id: str) -> Status:
    """A body that comes round is still helpless while its mind is away."""
    double = astral_body(state, member_id)
    return "helpless" if double and double.status != "dead" else "standing"


def check_vitals(move: GoreMove, member_id: str) -> None:
    """Apply whatever an empty pool means for this member."""
    person = move.state.members[member_id]
    stats = person.stats
    if stats.sp == 0 and stats.form is not None:
        end_form(move, member_id, "no SP left")
    if person.status in ("dead", "knocked-out") or (stats.hp and (stats.sp or not stats.astral)):
        return
    if stats.class_id and stats.on_job and not stats.astral and ability(stats, "persistence"):
        move.fell(member_id, "knocked-out")
        note_absence(move, member_id)
        cut_short(move)
        move.say(f"{person.name} is knocked out until the scene or phase changes", "harm")
    else:
        _die(move, member_id)


def _die(move: GoreMove, member_id: str) -> None:
    person = move.member(member_id)
    if person.status == "dead":
        return
    move.fell(member_id)
    if not (move.recorder and person.group in move.state.party):  # a recorder announces a character's, with its cause
        move.say(f"{person.name} is dead", "harm")
    cut_short(move)
    if ability(person.stats, "command-underlings"):
        for band in [each for each in move.state.combatants.values() if each.leader == member_id]:
            if scattering := move.state.standing(band.id):
                move.put_members(replace(each, status="fled") for each in scattering)
                move.say(f"{band.name} scatter")
    # A body and its astral double live and die together.
    if person.stats.body in move.state.members:
        if (body := move.member(person.stats.body)).status != "dead":
            move.warn(f"{body.name} has no astral {'SP' if person.stats.hp else 'HP'} left, and the body dies too.")
        move.set_stats(person.stats.body, replace(move.stats(person.stats.body), hp=0))
        _die(move, person.stats.body)
    elif person.stats.psyche and (double := astral_body(move.state, member_id)):
        if double.status != "dead":
            move.warn(f"{person.name}’s body is killed, and the mind on the Astral Plane dies with it.")
        move.set_stats(double.id, replace(move.stats(double.id), hp=0))
        _die(move, double.id)


def cut_short(move: GoreMove) -> None:
    """The fallen do not finish a roll that they had open, in any scene, unless they fell there on a tie."""
    members = move.state.members
    for scene in move.state.scenes.values():
        if scene.waiting:
            rolls = (
                step for step in scene.waiting if isinstance(step, OpenRoll) and step.actor not in scene.just_fallen
            )
            if lost := [roll for roll in rolls if members[roll.actor].status in ("dead", "knocked-out")]:
                waiting.set_steps(move, tuple(step for step in scene.waiting if step not in lost), scene.id)


def note_absence(move: GoreMove, member_id: str) -> None:
    move.own = replace(move.own, absence_scenes={**move.own.absence_scenes, member_id: move.state.scene_of(member_id)})


def come_round(move: GoreMove, member_id: str) -> None:
    """A knocked-out Investigator wakes."""
    with move.happening("reset", member_id, what=COMING_ROUND):
        move.set_status(member_id, waking_status(move.state, member_id))
        move.set_stats(member_id, replace(move.stats(member_id), hp=1))
        move.say(f"{move.member(member_id).name} comes round with 1 HP")
        add_condition(move, [member_id], Condition(pick(move.dice, TABLES.injuries)))


CAN_BE_HURT = ("standing", "helpless", "knocked-out", "surrendered")
