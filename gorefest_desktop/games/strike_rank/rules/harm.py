"""The four types of damage, bleeding, healing and Mana."""

from collections.abc import Sequence

from gorefest_desktop.dice.line import Called
from gorefest_desktop.dice.table_dice import total
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import MAX_AMOUNT, amount_each, check_range
from gorefest_desktop.games.strike_rank.state import HARMS, Harm, RankMove, Stats, Wound, set_now
from gorefest_desktop.games.strike_rank.tables import TABLES
from gorefest_desktop.structs import replace, without_keys
from gorefest_desktop.wording import counted

MAX_HOURS = 100
AS_ROLLED = "as rolled"  # the `how` of a hit whose amount has yet to be multiplied
_EXHAUSTION_HOURS = 8


def wound(move: RankMove, member_id: str, rolled: int, harm: Harm) -> str:
    """Damage as rolled. Returns what it logged."""
    with move.happening("hit", member_id, rolled, harm, AS_ROLLED) as thread:
        amount = rolled * 3 // 2 if harm == "lethal" else rolled
        bleeding = move.stats(member_id).now.bleeding
        if amount and move.stats(member_id).luck:
            move.own = replace(
                move.own, fresh={**move.own.fresh, member_id: Wound(harm, amount, bleeding, move.state.focus, thread)}
            )
        return lose_life(move, member_id, amount, harm, f"{rolled} × 1.5 Lethal" if harm == "lethal" else harm.title())


def lose_life(move: RankMove, member_id: str, amount: int, harm: Harm, how: str) -> str:
    with move.happening("hit", member_id, amount, harm):
        person = move.member(member_id)
        wounds = person.stats.wounds
        move.set_stats(
            member_id,
            replace(
                move.stats(member_id), wounds=replace(wounds, **{harm: min(MAX_AMOUNT, getattr(wounds, harm) + amount)})
            ),
        )
        stats = move.stats(member_id)
        opened = harm == "lethal" and amount > 0 and bleeds(stats) and not stats.now.bleeding
        if amount:
            set_now(
                move,
                member_id,
                replace(move.stats(member_id).now, bleeding=stats.now.bleeding or opened, days_rested=0),
            )
        fallen = "dead" if person.status == "dead" or _dies(move, person.id) else f"knocked out at {stats.life}"
        left = f"{stats.life} left{', bleeding' * opened}" if stats.life > 0 else fallen
        told = f"{person.name} loses {amount} Life ({how}): {left}"
        move.say(told, "harm")
        check_vitals(move, member_id, person.stats)
        return told


def bleeds(stats: Stats) -> bool:
    return 2 * stats.wounds.lethal >= stats.max_life


def is_out(stats: Stats) -> bool:
    return stats.life <= 0 or stats.now.drained


def check_vitals(move: RankMove, member_id: str, before: Stats) -> None:
    """Fall or get up, if the change since `before` calls for it. Whether a character dies is the GM's ruling."""
    person = move.member(member_id)
    stats = person.stats
    if not is_out(stats):
        if is_out(before) and person.status in ("dead", "knocked-out"):
            move.set_status(member_id, "standing")
    elif person.status != "dead":
        move.fell(member_id, "dead" if _dies(move, member_id) else "knocked-out")


def _dies(move: RankMove, member_id: str) -> bool:
    person = move.member(member_id)
    return person.stats.life <= 0 and person.group not in move.state.party


def deal(move: RankMove, member_ids: Sequence[str], amounts: Sequence[Called], harm: Harm) -> None:
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        wound(move, member_id, amount, harm)


def bleed(move: RankMove, member_ids: Sequence[str], hours: int = 1) -> None:
    bleeding = [each for each in member_ids if move.stats(each).now.bleeding]
    if not bleeding:
        raise Refusal("Nobody selected is bleeding.")
    for member_id in bleeding:
        lost = total(move.dice, check_range("The hours", hours, 1, MAX_HOURS), 10, against=True)
        lose_life(move, member_id, lost, "lethal", f"{counted(hours, 'hour')} of bleeding")


def bandage(move: RankMove, member_ids: Sequence[str]) -> None:
    for person in [move.member(each) for each in member_ids]:
        move.say(f"{person.name} {'is bandaged' if person.stats.now.bleeding else 'was not bleeding'}")
        set_now(move, person.id, replace(move.stats(person.id).now, bleeding=False))


def spread(stats: Stats, amount: int, harms: Sequence[Harm]) -> dict[Harm, int]:
    """Share healing out among wounds, in the order given."""
    shares = {}
    for harm in harms:
        shares[harm] = min(amount, getattr(stats.wounds, harm))
        amount -= shares[harm]
    return shares


def mend(move: RankMove, member_id: str, healed: dict[Harm, int], how: str) -> None:
    with move.happening("heal", member_id, sum(healed.values()), "Life", detail=healed):
        person = move.member(member_id)
        before = person.stats
        left = {str(harm): max(0, getattr(before.wounds, harm) - amount) for harm, amount in healed.items()}
        move.set_stats(member_id, replace(move.stats(member_id), wounds=replace(before.wounds, **left)))
        stats = move.stats(member_id)
        if not stats.wounds.lethal:
            set_now(move, member_id, replace(move.stats(member_id).now, bleeding=False))
        move.own = replace(move.own, fresh=without_keys(move.own.fresh, [member_id]))
        move.say(f"{person.name} regains {stats.life - before.life} Life ({how}): {stats.life} of {stats.max_life}")
        check_vitals(move, member_id, before)


def heal(move: RankMove, member_ids: Sequence[str], amounts: Sequence[Called], *, karmic: bool = False) -> None:
    """A potion or the like, which leaves Karmic damage alone; with `karmic`, the GM's say-so."""
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        with move.happening("heal", member_id, amount, "Life", "karmic" * karmic):
            shares = spread(move.stats(member_id), amount, HARMS if karmic else HARMS[:-1])
            mend(move, member_id, shares, "healed")


def restore(move: RankMove, member_ids: Sequence[str]) -> None:
    heal(move, member_ids, [MAX_AMOUNT], karmic=True)


def regenerate(move: RankMove, member_ids: Sequence[str], amounts: Sequence[Called]) -> None:
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        shares = spread(move.stats(member_id), amount, ("bashing", "lethal"))
        mend(move, member_id, {**shares, "aggravated": (amount - sum(shares.values())) // 2}, "regeneration")


def rest(move: RankMove, member_ids: Sequence[str], days: int, hospital: bool = False) -> None:
    check_range("The days of rest", days, 1, MAX_AMOUNT)
    for person in [move.member(each) for each in member_ids]:
        stats = person.stats
        if stats.now.bleeding:
            move.forbid(f"{person.name} is bleeding, and must be bandaged before resting.")
        since = stats.now.days_rested
        # Rounding the running total, not each day, lets a week of single days heal as much as one week.
        healed = {h: healed_in(stats, h, since + days, hospital) - healed_in(stats, h, since, hospital) for h in HARMS}
        if stats.nature != "human":
            healed |= spread(stats, stats.constitution * days, ("bashing", "lethal"))
        set_now(move, person.id, replace(move.stats(person.id).now, days_rested=since + days))
        mend(move, person.id, healed, f"{counted(days, 'day')} {'in hospital' if hospital else 'of rest'}")


def healed_in(stats: Stats, harm: Harm, days: int, hospital: bool) -> int:
    rate = TABLES.healing[harm]
    return stats.constitution * (days // rate.days) // ((hospital and rate.in_hospital) or rate.divisor)


def is_tired(stats: Stats) -> bool:
    return 2 * stats.mana < stats.max_mana


def change_mana(move: RankMove, member_ids: Sequence[str], amounts: Sequence[Called], sign: int) -> None:
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        with move.happening("gain" if sign > 0 else "spend", member_id, amount, "Mana"):
            person = move.member(member_id)
            before = person.stats
            mana = max(-MAX_AMOUNT, min(before.max_mana, before.mana + sign * amount))
            move.set_stats(member_id, replace(move.stats(member_id), mana=mana))
            verb = "regains" if sign > 0 else "spends"
            move.say(f"{person.name} {verb} {abs(mana - before.mana)} Mana: {mana} of {before.max_mana}")
            if mana < 0 <= before.mana:
                move.warn(f"{person.name} passes out until {TABLES.waking_mana_percent}% of their Mana is back.")
            elif mana == 0 < before.mana:
                hours = counted(max(0, _EXHAUSTION_HOURS - before.will), "hour")
                move.warn(f"{person.name} is exhausted and must rest for {hours}.")
            check_mana(move, member_id)
            check_vitals(move, member_id, before)


def check_mana(move: RankMove, member_id: str) -> None:
    stats = move.stats(member_id)
    low = 100 * stats.mana < TABLES.waking_mana_percent * stats.max_mana
    set_now(move, member_id, replace(move.stats(member_id).now, drained=stats.mana < 0 or (stats.now.drained and low)))
