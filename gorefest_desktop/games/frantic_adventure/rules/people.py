"""Making heroes, checking stats, and the small changes of state that need no roll."""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.dice.source import DiceSource, pick
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import Rating, check_range, check_ratings
from gorefest_desktop.games.frantic_adventure.rules.retakes import change
from gorefest_desktop.games.frantic_adventure.state import MAX_HITS, MAX_RATING, MAX_SHOTS, ROLLED, FranticMove, Stats
from gorefest_desktop.games.frantic_adventure.tables import SKILLS, find_weapon
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed

LEAST_HITS = 3


class Creation(NamedTuple):
    faces: tuple[int, ...]
    ratings: dict[str, int]  # a first arrangement, for the player to swap about
    skills: tuple[str, ...]  # drawn at random, one for each 6


def roll_hero(dice: DiceSource) -> Creation:
    thrown = hand(dice, "8d6")
    faces = tuple(thrown.roll(6) for _ in range(8))
    values = list(faces)
    for _ in range(min(faces.count(1), faces.count(6))):
        values[values.index(1)], values[values.index(6)] = 2, 5
    best = sorted(values, reverse=True)[:6]
    ratings = dict(zip(("fists", "hits", "gats", "guts", "stunts", "smarts"), best, strict=True))
    if ratings["hits"] < LEAST_HITS:
        ratings["fists"], ratings["hits"] = ratings["hits"], max(LEAST_HITS, ratings["fists"])
    skills: list[str] = []
    for _ in range(faces.count(6)):
        skills.append(pick(dice, [each for each in SKILLS if each not in skills]))
    return Creation(faces, ratings, tuple(skills))


def check_stats(stats: Stats) -> None:
    for attribute in ROLLED:
        check_range(attribute.upper(), getattr(stats, attribute), 1, MAX_RATING)
    check_range("HITS", stats.hits, 1, MAX_HITS)
    for skill in stats.skills:
        if skill not in SKILLS:
            raise Refusal(f"There is no special skill called “{skill}”.")
    check_ratings((Rating(each.name, each.bonus) for each in stats.knacks), -MAX_RATING, MAX_RATING)
    check_ratings((Rating(each.name, each.dice) for each in stats.gadgets), 1, MAX_SHOTS)
    if stats.weapon:
        find_weapon(stats, stats.weapon)


def after_scene(stats: Stats) -> Stats:
    """Wounds, fear and what is spent for the episode stay."""
    used = tuple(each for each in stats.used if each in SKILLS and SKILLS[each].episode)
    stats = replace(stats, used=used, spent=0, put_off=False, speed=0, changed_speed=False)
    return replace(stats, ducking=False, mesmerised=False, floored=False)


def new_episode(move: FranticMove) -> None:
    move.say("A new episode: Cuts, Interrupts and special skills are all fresh", "heading")
    move.own = replace(move.own, takes=(), latest=None)
    move.put_members(replace(each, stats=replace(each.stats, used=())) for each in move.state.members.values())


def slap(move: FranticMove, member_id: str) -> None:
    if not move.stats(member_id).needs_slap:
        raise Refusal(f"{move.member(member_id).name} needs no slap.")
    move.own = replace(move.own, latest=None)
    change(move, member_id, stats=replace(move.stats(member_id), needs_slap=False))
    move.say(f"{move.member(member_id).name} is slapped, and may try to Get a Grip")


def calm(move: FranticMove, member_ids: Sequence[str]) -> None:
    move.own = replace(move.own, latest=None)
    for each in member_ids:
        stats = replace(move.stats(each), shaken=False, needs_slap=False, ducking=False, mesmerised=False)
        change(move, each, stats=replace(stats, floored=False))
    move.say(f"Steady again: {listed([move.member(each).name for each in member_ids])}")


def throw_back(move: FranticMove, member_id: str) -> None:
    """The Director's other choice for someone who failed GUTS against a blow."""
    person = move.member(member_id)
    if not person.stats.floored:
        raise Refusal(f"{person.name} has not been knocked down.")
    change(move, member_id, stats=replace(person.stats, floored=False))
    move.say(f"{person.name} is thrown back 3″, and stays upright")


def set_drunk(move: FranticMove, member_id: str, drunk: bool) -> None:
    if drunk and all(SKILLS[each].when != "drunk" for each in move.stats(member_id).skills):
        raise Refusal(f"{move.member(member_id).name} has no special skill that drink changes.")
    move.own = replace(move.own, latest=None)
    change(move, member_id, stats=replace(move.stats(member_id), drunk=drunk))
    move.say(f"{move.member(member_id).name} is {'drunk' if drunk else 'sober'}")
