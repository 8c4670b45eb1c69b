"""What Gore Fest does at the start and end of a game session."""

from collections.abc import Collection, Mapping

from gorefest_desktop.campaign.session_state import MVP, Section
from gorefest_desktop.campaign.sessions.running import end_session, seat, start_session
from gorefest_desktop.campaign.staging.casting import dismiss_followers
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.games.gorefest.characters import award_dice
from gorefest_desktop.games.gorefest.characters.sheet import character_of, recharge_nanobots, record_gain, set_night
from gorefest_desktop.games.gorefest.characters.tables import RULES, ProvisionId
from gorefest_desktop.games.gorefest.core.forms import NO_DICE_LEFT, end_form
from gorefest_desktop.games.gorefest.core.vitals import astral_body, gain_sp
from gorefest_desktop.games.gorefest.model.night import Night
from gorefest_desktop.games.gorefest.model.resets import REFILL
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.psionics import development
from gorefest_desktop.structs import replace


def living_characters(state: State, *, present_only: bool = False) -> list[GoreMember]:
    return [p for p in state.characters(present_only=present_only) if p.status != "dead" and p.stats.character]


def start_night(move: GoreMove, present: Mapping[str, dict[ProvisionId, int]]) -> None:
    """`present` holds the provisioning awards of each character at the table; the rest are absent."""
    move.label = "start the game session"
    if move.state.sessions.running:
        _close(move, "")
    last = move.own.night
    # What was gained between two sessions belongs to the second.
    paid = last.mvp in present or any(earned.get("mvp") for earned in present.values())
    night = Night(tuple(present), gains=last.gains, mvp="" if paid else last.mvp)
    move.own = replace(move.own, night=night, spends=())
    start_session(move)
    for person in living_characters(move.state):
        seat(move, person.id, absent=person.id not in present)
        _refill(move, person.id, present=person.id in present)
        earned = present.get(person.id, {})
        had_theirs = person.id in last.attended  # the sample's characters come with them
        award_dice.provide(move, person.id, {**earned, "showing-up": 0} if had_theirs else earned)


def usual_provisions(night: Night, member_id: str) -> dict[ProvisionId, int]:
    return {"showing-up": 1, "mvp": int(night.mvp == member_id)}


def welcome(move: GoreMove, member_id: str) -> None:
    """To the game session under way, if they are new to it. The MVP's die follows a player to their new character."""
    night = move.own.night
    if move.stats(member_id).character is None:
        return
    if _succeeds(move.member(member_id), move.state.members.get(night.mvp)):
        night = replace(night, mvp=member_id)
        set_night(move, night)
    if move.state.sessions.running and member_id not in night.attended:
        _cybernetic_sp(move, member_id)
        award_dice.provide(move, member_id, usual_provisions(night, member_id))
        mvp = "" if night.mvp == member_id else night.mvp
        set_night(move, replace(move.own.night, attended=(*night.attended, member_id), mvp=mvp))


def _succeeds(person: GoreMember, other: GoreMember | None) -> bool:
    player = character_of(person).player
    return other is not None and other.status == "dead" and bool(player) and player == character_of(other).player


def players(state: State) -> list[GoreMember]:
    """Whoever has played in this game session, even if they left early or died."""
    night = state.own.night
    here = {person.id for person in living_characters(state, present_only=True)}
    played = here | night.hurt | set(night.attended)
    ever = (person for group in state.party for person in state.members_of(group))  # the retired too
    return [person for person in ever if person.id in played and person.stats.character]


def close_calls(state: State) -> list[GoreMember]:
    """Who has lost HP in the session, and ends it alive on so few that the GM may raise their maximum."""
    hurt = (each for each in players(state) if each.id in state.own.night.hurt and each.status != "dead")
    return [each for each in hurt if each.stats.unmasked_hp < RULES.close_call_below]


def psionic_students(state: State) -> list[GoreMember]:
    return [person for person in living_characters(state) if development.can_improve(person.stats)]


def end_night(move: GoreMove, mvp: str = "", toughened: Collection[str] = (), studying: Collection[str] = ()) -> None:
    """The `toughened` roll for HP, then those `studying` make their psionic improvement rolls."""
    move.label = "end the game session"
    for person in living_characters(move.state):
        if astral_body(move.state, person.id):
            move.warn(f"{person.name} is still on the Astral Plane.")
    earned = {person.id for person in close_calls(move.state)}
    for member_id in toughened:
        if member_id not in earned:
            move.forbid(f"{move.member(member_id).name} has had no close call.")
        person, extra = (
            move.member(member_id),
            RULES.close_call_hp.rolled(move.dice, f"{move.member(member_id).name}’s close call"),
        )
        move.set_stats(
            member_id, replace(move.stats(member_id), max_hp=person.stats.max_hp + extra * person.stats.hp_factor)
        )
        record_gain(move, f"{person.name} survives a close call: +{extra} maximum HP")
    for member_id in studying:
        before = move.stats(member_id).psyche
        development.improve(move, member_id)
        person = move.member(member_id)
        if before and person.stats.psyche and person.stats.psyche.die != before.die:
            gain = f"{person.name}’s psionic die rises to d{person.stats.psyche.die}"
            set_night(move, replace(move.own.night, gains=(*move.own.night.gains, gain)))
    if mvp:
        character_of(move.member(mvp))  # refuses an NPC
        heir = "their player " * (move.member(mvp).status == "dead")
        move.say(f"{move.member(mvp).name} is the MVP, and {heir}starts next time with a d20")
    _close(move, mvp)


def _close(move: GoreMove, mvp: str) -> None:
    """Dice lapse now and not at the next start, so that those given in between are kept."""
    dismiss_followers(move)
    for person in move.state.characters() if move.own.house.awards_lapse else ():
        if person.stats.character:
            award_dice.lapse(move, person.id)
            end_form(move, person.id, NO_DICE_LEFT)  # before the recap is filed
    end_session(move, (Section(MVP, (move.member(mvp).name,)),) if mvp else ())
    heirs = (each.id for each in living_characters(move.state) if _succeeds(each, move.state.members.get(mvp)))
    set_night(move, Night(mvp=next(heirs, mvp)))


def _refill(move: GoreMove, member_id: str, *, present: bool) -> None:
    person = move.member(member_id)
    for body in filter(None, (person, astral_body(move.state, member_id))):
        with move.happening("reset", body.id, what=REFILL):
            if body.stats.sp != body.stats.max_sp:
                move.set_stats(body.id, replace(move.stats(body.id), sp=body.stats.max_sp))
                move.say(f"{body.name} is back to {body.stats.max_sp} SP")
    recharge_nanobots(move, member_id)
    if person.stats.psyche:
        development.begin_night(move, member_id)
    if present:
        _cybernetic_sp(move, member_id)


def _cybernetic_sp(move: GoreMove, member_id: str) -> None:
    person = move.member(member_id)
    for part in character_of(person).cybernetics:
        if part.kind == "nervous-system":
            extra = hand(move.dice, f"{move.member(member_id).name}’s nerves").roll(part.die)
            move.say(f"{person.name}’s cybernetic nerves add {extra} SP tonight (d{part.die})", "roll")
            gain_sp(move, member_id, extra)
