"""Sanity rolls, the three insanities and bouts of madness."""

from collections.abc import Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.dice.line import Called
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import amount_each
from gorefest_desktop.games.d100_horror.rules.check import FUMBLE, Check
from gorefest_desktop.games.d100_horror.rules.people import checked_backstory, greatest, sanity_losses, score
from gorefest_desktop.games.d100_horror.rules.rolls import clear_cards, conclude, make_check, roll_amount
from gorefest_desktop.games.d100_horror.state import DueRoll, HorrorMember, HorrorMove, Mind, State, Stats
from gorefest_desktop.games.d100_horror.tables import FIXED_DICE
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed

TRAUMA = 5


def dawn(stats: Stats) -> int:
    return stats.san if stats.mind.dawn is None else stats.mind.dawn


def daily_limit(stats: Stats) -> int:
    """The least whole loss that is a fifth of the day's starting Sanity."""
    return -(-dawn(stats) // 5)


def witnesses(state: State) -> list[str]:
    """The characters here who can see a horror."""
    here = (each for each in state.characters(present_only=True) if each.group in state.scene.combatants)
    return [each.id for each in here if each.status == "standing" and each.stats.san]


def call_for_rolls(move: HorrorMove, member_ids: Sequence[str], losses: str) -> None:
    losses = "/".join(sanity_losses(losses))
    people = _with_minds(move, member_ids)
    clear_cards(move)
    move.say(f"Sanity roll, {losses}: {listed([person.name for person in people])}")
    waiting.queue(move, *(DueRoll("sanity", person.id, losses) for person in people))


def check_for(person: HorrorMember, step: DueRoll) -> Check:
    return Check("Sanity", person.stats.san) if step.kind == "sanity" else Check("INT", score(person.stats, "INT"))


def roll_sanity(move: HorrorMove, step: DueRoll) -> None:
    rolled = make_check(move, step.member, check_for(move.member(step.member), step), "Sanity")
    loss = sanity_losses(step.dice)[not rolled.passed]
    if not rolled.passed:
        conclude(move, step.member, "loses self-control for a moment")
    if rolled.grade == FUMBLE or loss.isdecimal():
        _lose(move, step.member, max(0, greatest(loss)))
    else:
        waiting.push(move, DueRoll("loss", step.member, loss))


def roll_loss(move: HorrorMove, step: DueRoll) -> None:
    _lose(move, step.member, roll_amount(move, step.member, "Sanity loss", step.dice))


def lose(move: HorrorMove, member_ids: Sequence[str], amounts: Sequence[Called]) -> None:
    clear_cards(move)
    minded = {person.id for person in _with_minds(move, member_ids)}
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        if member_id in minded:
            _lose(move, member_id, amount)
        elif len(amounts) > 1:
            raise Refusal(f"{move.member(member_id).name} has no Sanity to lose, so their {amount} has no use.")


def _lose(move: HorrorMove, member_id: str, amount: int) -> None:
    stats = move.stats(member_id)
    if not amount:
        conclude(move, member_id, "loses no Sanity")
        return
    with move.happening("hit", member_id, amount, "Sanity"):
        san, today = max(0, stats.san - amount), stats.mind.lost_today + amount
        move.set_stats(
            member_id,
            replace(move.stats(member_id), san=san, mind=replace(stats.mind, dawn=dawn(stats), lost_today=today)),
        )
        conclude(move, member_id, f"loses {amount} Sanity: {san} left", grave=True)
        if not san:
            conclude(move, member_id, "is permanently insane", grave=True)
        elif today >= daily_limit(stats) and not stats.mind.indefinite:
            _set_mind(move, member_id, replace(move.stats(member_id).mind, indefinite=True))
            conclude(
                move, member_id, f"has lost {today} of {dawn(stats)} today, and is indefinitely insane", grave=True
            )
            waiting.push(move, DueRoll("madness", member_id))
        elif amount >= TRAUMA:
            waiting.push(move, DueRoll("trauma", member_id))


def roll_trauma(move: HorrorMove, step: DueRoll) -> None:
    if make_check(move, step.member, check_for(move.member(step.member), step), "INT").passed:
        conclude(move, step.member, "understands, and is temporarily insane", grave=True)
        waiting.push(move, DueRoll("hours", step.member), DueRoll("madness", step.member))
    else:
        conclude(move, step.member, "represses the memory, and stays sane")


def roll_hours(move: HorrorMove, step: DueRoll) -> None:
    hours = roll_amount(move, step.member, "hours of insanity", FIXED_DICE[step.kind])
    _set_mind(
        move, step.member, replace(move.stats(step.member).mind, hours=max(hours, move.stats(step.member).mind.hours))
    )
    conclude(move, step.member, f"is insane for {counted(hours, 'hour')}", grave=True)


def roll_bout(move: HorrorMove, step: DueRoll) -> None:
    rounds = roll_amount(move, step.member, "rounds of madness", FIXED_DICE[step.kind])
    _set_mind(move, step.member, replace(move.stats(step.member).mind, bout=rounds))
    move.set_stats(step.member, replace(move.stats(step.member), backstory_due=True))
    told = f"has a bout of madness for {counted(rounds, 'round')}; change or add a backstory entry"
    conclude(move, step.member, told, grave=True)


def write_backstory(move: HorrorMove, member_id: str, entries: Sequence[str]) -> None:
    """Also settles what a bout of madness has called for, even if nothing is changed."""
    person = move.member(member_id)
    backstory = checked_backstory(entries)
    move.set_stats(member_id, replace(person.stats, backstory=backstory, backstory_due=False))
    added = [each for each in backstory if each not in person.stats.backstory]
    change = "is unchanged" if backstory == person.stats.backstory else "is amended"
    move.say(f"{person.name}’s backstory {change}{': ' * bool(added)}{'; '.join(added)}")


def count_down_bout(move: HorrorMove, person: HorrorMember) -> None:
    if bout := person.stats.mind.bout:
        _set_mind(move, person.id, replace(move.stats(person.id).mind, bout=bout - 1))
        if bout == 1:
            move.say(f"{person.name}’s bout of madness ends")


def regain(move: HorrorMove, member_ids: Sequence[str], amounts: Sequence[Called]) -> None:
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        with move.happening("heal", member_id, amount, "Sanity"):
            person = move.member(member_id)
            stats = person.stats
            if not stats.san and stats.max_san:
                move.forbid(f"{person.name} is permanently insane.")
            san = min(stats.max_san, stats.san + amount)
            move.set_stats(
                member_id, replace(move.stats(member_id), san=san, mind=replace(stats.mind, dawn=dawn(stats)))
            )
            move.say(f"{person.name} regains {san - stats.san} Sanity: {san}")


def recover(move: HorrorMove, member_ids: Sequence[str], *, bout_only: bool = False) -> None:
    for member_id in member_ids:
        mind = replace(move.stats(member_id).mind, bout=0)
        _set_mind(move, member_id, mind if bout_only else replace(mind, hours=0, indefinite=False))
    names = listed([move.member(each).name for each in member_ids])
    move.say(f"The bout of madness ends for {names}" if bout_only else f"Recovered from insanity: {names}")


def pass_hour(move: HorrorMove) -> None:
    move.say("An hour passes")
    for person in filter(_is_troubled, move.state.members.values()):
        mind = person.stats.mind
        _set_mind(move, person.id, replace(move.stats(person.id).mind, hours=max(0, mind.hours - 1), bout=0))
        if mind.hours == 1:
            move.say(f"{person.name}’s temporary insanity ends")


def new_day(move: HorrorMove) -> None:
    move.say("A new day: Sanity losses are counted afresh, and temporary insanity is over", "heading")
    for person in filter(_is_troubled, move.state.members.values()):
        move.set_stats(person.id, replace(move.stats(person.id), mind=Mind(indefinite=person.stats.mind.indefinite)))


def _set_mind(move: HorrorMove, member_id: str, mind: Mind) -> None:
    move.set_stats(member_id, replace(move.stats(member_id), mind=mind))


def _with_minds(move: HorrorMove, member_ids: Sequence[str]) -> list[HorrorMember]:
    people = [person for each in member_ids if (person := move.member(each)).stats.san]
    if not people:
        raise Refusal("Nobody chosen has any Sanity to lose.")
    return people


def _is_troubled(person: HorrorMember) -> bool:
    return person.stats.mind != Mind()
