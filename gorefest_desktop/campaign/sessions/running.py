"""The start and end of a game session, and who is at the table."""

from collections.abc import Collection, Sequence

from gorefest_desktop.campaign.montage import end_montage
from gorefest_desktop.campaign.move import Move, Rules
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.records.history_text import stamp_at
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.session_state import PartyLine, Recap, Section, Sessions
from gorefest_desktop.campaign.staging.scenes import ordinary_scenes
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace


def is_between_sessions(state: Campaign[S, X, W]) -> bool:
    return bool(state.sessions.recaps) and not state.sessions.running


def just_ended(state: Campaign[S, X, W], log: Sequence[LogLine]) -> bool:
    """Whether nothing has been played since the last game session's end."""
    if not is_between_sessions(state):
        return False
    for number in reversed(range(state.sessions.recaps[-1].log_to, state.log_length)):
        if (line := log[number]).kind not in ("note", "warning"):
            return line.text == _ends(state.sessions.number) and stamp_at(log, number) is not None
    return False


def _ends(number: int) -> str:
    return f"Game session {number} ends"


def session_number(state: Campaign[S, X, W]) -> int:
    """Of the session under way, or else the next."""
    return state.sessions.number + (not state.sessions.running)


def start_session(move: Move[S, X, W]) -> None:
    """One that is still running is ended."""
    if move.state.sessions.running:
        end_session(move)
    move.label = "start the game session"
    state = move.state
    started = replace(state.sessions, number=session_number(state), running=True, log_from=state.log_length)
    move.state = replace(state, sessions=started)
    move.say(f"Game session {started.number} begins", "heading")


def end_session(move: Move[S, X, W], honours: tuple[Section, ...] = ()) -> None:
    """File its recap. A session that was played without being started gets its number here."""
    move.label = move.label or "end the game session"
    end_montage(move)
    recap = recap_now(move.rules, move.state)
    recap = replace(recap, sections=honours + recap.sections)
    move.say(_ends(recap.number), "heading")
    filed = (*move.state.sessions.recaps, recap)
    move.state = replace(move.state, sessions=Sessions(recap.number, log_from=recap.log_to, recaps=filed))


def recap_now(rules: Rules[S, X, W], state: Campaign[S, X, W]) -> Recap:
    """The session under way, as it stands."""
    return Recap(
        session_number(state),
        tuple(_party_line(rules, state, person) for person in state.characters()),
        tuple(section for section in rules.recap_sections(state) if section.lines),
        state.sessions.log_from,
        state.log_length,
    )


def toggle_absence(move: Move[S, X, W], member_ids: Collection[str]) -> None:
    """A player who arrives late gets what the start of the session would have given."""
    for member_id in member_ids:
        arriving = move.state.combatant_of(member_id).absent
        seat(move, member_id, absent=not arriving)
        if arriving:
            move.rules.joined(move, member_id)


def seat(move: Move[S, X, W], member_id: str, *, absent: bool) -> None:
    """Followers come and go with their leader."""
    state = move.state
    combatant = state.combatant_of(member_id)
    if combatant.id not in state.party:
        raise Refusal(f"{state.members[member_id].name} is not a character.")
    if combatant.absent == absent:
        return
    move.put_combatant(replace(combatant, absent=absent))
    move.say(f"{combatant.name} is {'absent' if absent else 'back at the table'}")
    followers = [each.id for each in state.combatants.values() if each.leader == member_id]
    if absent:
        move.rules.leaving_table(move, member_id)
    for scene in ordinary_scenes(state):
        with move.within(scene.id):
            for each in (combatant.id, *followers):
                if not absent:
                    members.enter_scene(move, each)
                elif each in move.state.scene.combatants:
                    members.leave_scene(move, each)


def _party_line(rules: Rules[S, X, W], state: Campaign[S, X, W], person: Member[S]) -> PartyLine:
    absent = "absent" if state.combatant_of(person.id).absent else ""
    status = "" if person.status == "standing" else members.STATUS_TEXT[person.status]
    words = (absent, status, *(condition.text for condition in person.conditions))
    return replace(rules.party_line(person), state=", ".join(filter(None, words)), member=person.id)
