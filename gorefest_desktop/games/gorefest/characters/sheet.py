"""Changes to a character's own sheet during play: jobs, nanobots and debts let go."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest import vitals
from gorefest_desktop.games.gorefest.character import Character
from gorefest_desktop.games.gorefest.characters.rules import RULES
from gorefest_desktop.games.gorefest.state import Debt, Person, Play, State


def character_of(person: Person) -> Character:
    if person.stats.character is None:
        raise Refusal(f"{person.name} is not a player character.")
    return person.stats.character


def update_character(move: Play, member_id: str, **changes: Any) -> None:
    move.update_stats(member_id, character=replace(character_of(move.state.members[member_id]), **changes))


def update_night(move: Play, **changes: Any) -> None:
    move.update_own(night=replace(move.state.own.night, **changes))


def record_gain(move: Play, text: str) -> None:
    """Log a lasting improvement, and keep it for the recap."""
    move.say(text)
    update_night(move, gains=(*move.state.own.night.gains, text))


def toggle_job(move: Play, member_ids: Sequence[str]) -> None:
    """On or off a contract, a vendetta or a case, for those whose class has one."""
    people = [move.state.members[member_id] for member_id in member_ids]
    jobs = [(person, job) for person in people if (job := RULES.classes[character_of(person).class_id].job)]
    if not jobs:
        raise Refusal("Only an Assassin, an Avenger or an Investigator goes on and off the job.")
    for person, job in jobs:
        on_job = not character_of(person).on_job
        update_character(move, person.id, on_job=on_job)
        move.say(f"{person.name} is {'on' if on_job else 'no longer on'} {job}")


def use_nanobots(move: Play, member_id: str, index: int) -> None:
    """`index` counts among the character's cybernetics."""
    person = move.state.members[member_id]
    parts = list(character_of(person).cybernetics)
    part = parts[index]
    if part.spent:
        move.forbid(f"{person.name}’s nanobots have not recharged.")
    parts[index] = replace(part, spent=True)
    update_character(move, member_id, cybernetics=tuple(parts))
    vitals.gain_hp(move, member_id, move.dice.roll(part.die), f"nanobots, d{part.die}")


def recharge_nanobots(move: Play, member_id: str) -> None:
    person = move.state.members[member_id]
    parts = character_of(person).cybernetics
    if any(part.spent for part in parts):
        update_character(move, member_id, cybernetics=tuple(replace(part, spent=False) for part in parts))
        move.say(f"{person.name}’s nanobots are recharged")


def debt_text(state: State, debt: Debt) -> str:
    return f"{state.members[debt.debtor].name} owes {state.members[debt.expert].name} {debt.amount} SP"


def forgive_debt(move: Play, debt: Debt) -> None:
    move.say(f"Written off: {debt_text(move.state, debt)}")
    move.update_own(debts=tuple(each for each in move.state.own.debts if each != debt))
