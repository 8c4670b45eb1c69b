"""A character’s own sheet during play: jobs and nanobots."""

from collections.abc import Sequence

from gorefest_desktop.campaign.initiative import whose_turn
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import mark_acted
from gorefest_desktop.games.gorefest.damage import healing
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.night import Night
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import title_of


def character_of(person: GoreMember) -> Character:
    if person.stats.character is None:
        raise Refusal(f"{person.name} is not a player character.")
    return person.stats.character


def set_character(move: GoreMove, member_id: str, character: Character) -> None:
    move.set_stats(member_id, replace(move.stats(member_id), character=character))


def set_night(move: GoreMove, night: Night) -> None:
    move.own = replace(move.own, night=night)


def record_gain(move: GoreMove, text: str) -> None:
    """Log a lasting improvement, and keep it for the recap."""
    move.say(text)
    set_night(move, replace(move.own.night, gains=(*move.own.night.gains, text)))


def toggle_job(move: GoreMove, member_ids: Sequence[str]) -> None:
    """On or off a contract, a vendetta or a case, for those whose class has one."""
    people = [move.member(member_id) for member_id in member_ids]
    jobs = [(person, job) for person in people if (job := RULES.classes[character_of(person).class_id].job)]
    if not jobs:
        raise Refusal("Only an Assassin, an Avenger or an Investigator goes on and off the job.")
    for person, job in jobs:
        on_job = not character_of(person).on_job
        set_character(move, person.id, replace(character_of(move.member(person.id)), on_job=on_job))
        name = character_of(person).job
        move.say(f"{person.name} is {'on' if on_job else 'no longer on'} {job}{f': {name}' if name else ''}")


def take_job(move: GoreMove, member_id: str, name: str) -> None:
    """A new contract, vendetta or case, by name."""
    character = character_of(move.member(member_id))
    set_character(move, member_id, replace(character, on_job=False, job=checked_name(name)))
    toggle_job(move, [member_id])


def use_nanobots(move: GoreMove, member_id: str, index: int) -> None:
    """`index` counts among the character's cybernetics."""
    person = move.member(member_id)
    parts = list(character_of(person).cybernetics)
    part = parts[index]
    if part.kind != "medical-nanobots":
        raise Refusal(f"That part of {person.name} is no medical nanobots.")
    traits.require_present(move, person)
    if part.spent:
        move.forbid(f"{person.name}’s nanobots have not recharged.")
    parts[index] = replace(part, spent=True)
    set_character(move, member_id, replace(character_of(move.member(member_id)), cybernetics=tuple(parts)))
    healing.gain_hp(move, member_id, move.dice.roll(part.die), f"nanobots, d{part.die}")
    if (turn := whose_turn(move.state)) and turn.owner != person.group:
        move.warn(f"Nanobots take an action, and this is not {person.name}’s turn.")
    mark_acted(move, person)


def recharge_nanobots(move: GoreMove, member_id: str) -> None:
    person = move.member(member_id)
    parts = character_of(person).cybernetics
    if any(part.spent for part in parts):
        set_character(
            move,
            member_id,
            replace(
                character_of(move.member(member_id)), cybernetics=tuple(replace(part, spent=False) for part in parts)
            ),
        )
        move.say(f"{person.name}’s nanobots are recharged")


def subtitle(stats: Stats) -> str:
    character = stats.character
    if stats.astral:
        return "Astral body" if stats.body else "Astral native"
    if character is None:
        return title_of(stats.npc_class or "")
    style = "Versatile " if character.versatile and character.class_id == "martial-artist" else ""
    field = f" in {character.field}" if character.field else ""
    return " · ".join(filter(None, (style + title_of(character.class_id) + field, character.player)))
