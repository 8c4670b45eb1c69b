"""New skills and improvement rolls."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters.sheet import record_gain
from gorefest_desktop.games.gorefest.core.phases import phase_of
from gorefest_desktop.games.gorefest.core.training_table import FIRST_DIE, NEXT_DIE, improved_die, least_success
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.games.gorefest.model.stats import Skill
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace

MONTAGE_DICE = (8, 10, 12)


def learned_skills(person: GoreMember) -> list[Skill]:
    return [skill for skill in person.stats.skills if skill.learned and skill.dice]


def can_improve(skill: Skill) -> bool:
    return skill.dice[0] in NEXT_DIE


def learn_skill(move: GoreMove, member_id: str, name: str) -> None:
    person, name = move.member(member_id), checked_name(name)
    if any(skill.name.casefold() == name.casefold() for skill in person.stats.skills):
        raise Refusal(f"{person.name} already has {name}.")
    montage = move.state.sessions.montage
    if phase_of(move.state) != "out-of-scene" and not (montage and montage.training):
        move.forbid("A new skill is taken up out of scene, or in a training montage.")
    move.set_stats(
        member_id,
        replace(move.stats(member_id), skills=(*person.stats.skills, Skill(name, (FIRST_DIE,), learned=True))),
    )
    record_gain(move, f"{person.name} takes up {name}, at d{FIRST_DIE}")


def improvement_roll(move: GoreMove, member_id: str, name: str) -> None:
    person = move.member(member_id)
    skill = next((each for each in learned_skills(person) if each.name == name), None)
    if skill is None or not can_improve(skill):
        raise Refusal(f"{person.name} cannot improve {name}: only a learned skill below d12 can.")
    die = skill.dice[0]
    face = move.dice.roll(die)
    move.say(f"{person.name} trains {name}: d{die}={face}, needing {least_success(die)}", "roll")
    if (better := improved_die(die, face)) != die:
        improved = replace(skill, dice=(better, *skill.dice[1:]))
        move.set_stats(
            member_id,
            replace(
                move.stats(member_id), skills=tuple(improved if each is skill else each for each in person.stats.skills)
            ),
        )
        record_gain(move, f"{person.name}’s {name} rises to d{better}")
