"""Luck Points and experience."""

from collections.abc import Sequence

from gorefest_desktop.dice.line import Called
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import require_alive
from gorefest_desktop.games.common import MAX_AMOUNT, amount_each, check_range, rating_of, stepped_points, with_rating
from gorefest_desktop.games.strike_rank.rules import harm
from gorefest_desktop.games.strike_rank.state import (
    HARMS,
    MAX_RATING,
    HouseRules,
    RankMove,
    Stat,
    Stats,
    fresh_wounds,
    set_now,
)
from gorefest_desktop.games.strike_rank.tables import TABLES
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace


def adjust_luck(move: RankMove, member_ids: Sequence[str], change: int) -> None:
    for member_id in member_ids:
        with move.happening("award" if change > 0 else "spend", member_id, abs(change), "Luck"):
            stats = move.stats(member_id)
            left = stepped_points(move, member_id, stats.luck, change, "Luck Point")
            move.set_stats(member_id, replace(stats, luck=left))


def boost(move: RankMove, member_id: str, *, damage: bool = False) -> None:
    """Luck on their next roll, or on their next damage."""
    person = move.member(member_id)
    now, what = person.stats.now, "damage" if damage else "roll"
    boosted = replace(now, lucky_damage=True) if damage else replace(now, lucky_roll=True)
    if boosted == now:
        raise Refusal(f"{person.name} already has Luck on their next {what}.")
    require_alive(move, member_id)
    adjust_luck(move, [member_id], -1)
    set_now(move, member_id, boosted)
    move.say(f"{person.name}’s next {what} is at +{TABLES.luck_bonus}")


def halve_wound(move: RankMove, member_id: str) -> None:
    wound = fresh_wounds(move.state).get(member_id)
    if wound is None:
        raise Refusal(f"{move.member(member_id).name} has no fresh wound to halve.")
    with move.following(wound.thread):
        adjust_luck(move, [member_id], -1)
        harm.mend(move, member_id, {wound.harm: wound.amount - wound.amount // 2}, "the wound halved")
        if not (wound.was_bleeding or harm.bleeds(move.stats(member_id))):
            set_now(move, member_id, replace(move.stats(member_id).now, bleeding=False))


def lucky_healing(house: HouseRules, stats: Stats) -> int:
    half = stats.wounds.total // 2
    return half if house.cinematic else min(half, TABLES.realistic_luck_healing)


def heal_by_luck(move: RankMove, member_id: str) -> None:
    person = move.member(member_id)
    amount = lucky_healing(move.own.house, person.stats)
    if not amount:
        raise Refusal(f"{person.name} has lost too little Life for Luck to heal any.")
    with move.following(leading=True):
        adjust_luck(move, [member_id], -1)
        harm.mend(move, member_id, harm.spread(person.stats, amount, HARMS), "Luck")


def award(move: RankMove, member_ids: Sequence[str], amounts: Sequence[Called], reason: str = "") -> None:
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        with move.happening("award", member_id, amount, "XP"):
            person = move.member(member_id)
            total = check_range("Experience", person.stats.experience + amount, 0, MAX_AMOUNT)
            move.set_stats(member_id, replace(move.stats(member_id), experience=total))
            move.say(f"{person.name} gains {amount} XP{f' ({reason})' if reason else ''}: {total} now")


def skill_cost(stats: Stats, skill: str) -> int:
    level = rating_of(stats.skills, skill) + 1
    return TABLES.quick_first_level if level == 1 and stats.quick_learner else level * TABLES.skill_cost


def stat_cost(stats: Stats, stat: Stat) -> int:
    level: int = getattr(stats, stat) + 1
    return level * TABLES.stat_cost


def raise_skill(move: RankMove, member_id: str, skill: str) -> None:
    stats, skill = move.stats(member_id), checked_name(skill)
    level = rating_of(stats.skills, skill) + 1
    _pay(move, member_id, skill_cost(stats, skill), skill, level)
    move.set_stats(member_id, replace(move.stats(member_id), skills=with_rating(stats.skills, skill, level)))


def raise_stat(move: RankMove, member_id: str, stat: Stat) -> None:
    stats = move.stats(member_id)
    if stats.nature == "human" and stats.raised.count(stat) >= TABLES.human_raises:
        move.forbid(f"A human can raise {stat.title()} only {TABLES.human_raises} times.")
    level = getattr(stats, stat) + 1
    _pay(move, member_id, stat_cost(stats, stat), stat.title(), level)
    move.set_stats(member_id, move.stats(member_id).with_raised(stat))


def _pay(move: RankMove, member_id: str, cost: int, what: str, level: int) -> None:
    person = move.member(member_id)
    check_range(what, level, 0, MAX_RATING)
    if person.stats.experience < cost:
        move.forbid(f"{what} {level} costs {cost} XP, and {person.name} has {person.stats.experience}.")
    with move.happening("spend", member_id, cost, "XP"):
        move.set_stats(member_id, replace(move.stats(member_id), experience=max(0, person.stats.experience - cost)))
        move.say(f"{person.name} raises {what} to {level} for {cost} XP")
