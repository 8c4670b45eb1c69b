"""What a poison does besides damage. The Keeper picks."""

from collections.abc import Collection, Sequence

from gorefest_desktop.campaign.state import Status
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.d100_horror.rules.chase_ending import end_if_decided
from gorefest_desktop.games.d100_horror.state import HorrorMove
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed


def status_with(symptoms: Collection[str]) -> Status:
    """Of someone who would otherwise be standing."""
    return next((status for name, status in TABLES.disabling.items() if name in symptoms), "standing")


def toggle(move: HorrorMove, member_ids: Sequence[str], symptom: str) -> None:
    """If they all have it, it passes."""
    if symptom not in TABLES.symptoms:
        raise Refusal(f"“{symptom}” is no symptom of poison. Add it as a condition.")
    people = [move.member(each) for each in member_ids]
    passes = all(symptom in each.stats.symptoms for each in people)
    move.say(f"{symptom} {'passes for' if passes else 'from poison:'} {listed([each.name for each in people])}")
    for person in people:
        others = tuple(each for each in person.stats.symptoms if each != symptom)
        _set(move, person.id, others if passes else (*others, symptom))
    end_if_decided(move)


def cure(move: HorrorMove, member_ids: Sequence[str]) -> None:
    people = [person for each in member_ids if (person := move.member(each)).stats.symptoms]
    if not people:
        raise Refusal("Nobody selected has symptoms of poison.")
    move.say(f"The poison wears off for {listed([each.name for each in people])}")
    for person in people:
        _set(move, person.id, ())


def shake_off(move: HorrorMove, member_id: str) -> None:
    """For someone whom the Keeper has stood up."""
    stats = move.stats(member_id)
    move.set_stats(member_id, replace(stats, symptoms=tuple(s for s in stats.symptoms if s not in TABLES.disabling)))


def _set(move: HorrorMove, member_id: str, symptoms: tuple[str, ...]) -> None:
    person = move.member(member_id)
    move.set_stats(member_id, replace(person.stats, symptoms=symptoms))
    if person.stats.hp and person.status == status_with(person.stats.symptoms):
        move.set_status(member_id, status_with(symptoms))
