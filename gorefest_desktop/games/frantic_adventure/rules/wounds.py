"""What follows a hit: the GUTS roll, the wound, and getting better."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.results import Result
from gorefest_desktop.campaign.state import Status
from gorefest_desktop.dice.line import Called
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import amount_each
from gorefest_desktop.games.frantic_adventure.rules.check import WOUNDS_FROM, plain_dice
from gorefest_desktop.games.frantic_adventure.rules.ratings import rating
from gorefest_desktop.games.frantic_adventure.rules.retakes import change
from gorefest_desktop.games.frantic_adventure.state import Blow, FranticMember, FranticMove, State, Stats
from gorefest_desktop.games.frantic_adventure.tables import TABLES, loss_text, wound_for
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed

_TOUGH_WOUNDS = 2
_TOUGH = "1 less for Tough as Nails: "
_HITS_TO_LIMP = 2


def guts_against(state: State, blow: Blow) -> int:
    return rating(state.members[blow.target].stats, "guts", state.members.get(blow.attacker))


def roll_guts(move: FranticMove, blow: Blow) -> Result:
    person = move.member(blow.target)
    guts = guts_against(move.state, blow)
    thrown = plain_dice(move.dice, blow.count)
    faces = [die.face for die in thrown]
    wounds = sum(face >= WOUNDS_FROM for face in faces)
    failed = any(guts < face < WOUNDS_FROM for face in faces)
    if failed and blow.shot:
        change(move, person.id, stats=replace(move.stats(person.id), ducking=True))
    elif failed:
        change(move, person.id, stats=replace(move.stats(person.id), floored=True))
    if wounds:
        figure, verdict = "Hit", _take_hits(move, blow, wounds)
    elif not failed:
        figure, verdict = "Fine", "Shrugs it off."
    elif blow.shot:
        figure, verdict = "Ducks", "Dives 3″ for cover, and loses an action recovering."
    else:
        figure, verdict = "Kapow", "Knocked down, 3″ back."
    rolled = f"rolled {', '.join(map(str, faces))}"
    move.say(f"{person.name}, GUTS {guts}, {rolled}. {verdict}", "harm" if wounds else "roll")
    move.show_roll(person.id, f"GUTS {guts}: {figure} ({rolled})")
    dice = (
        replace(die, mark="bad" if die.face >= WOUNDS_FROM else "best" if die.face <= guts else "") for die in thrown
    )
    return Result(f"{person.name}: GUTS {guts}", tuple(dice), figure, verdict, grave=bool(wounds))


def _take_hits(move: FranticMove, blow: Blow, count: int) -> str:
    if not move.stats(blow.target).hero:
        alive = not blow.shot and hand(move.dice, "a d6 to be taken alive").roll(6) > 3
        take_out(move, blow.target, "knocked-out" if alive else "dead")
        return "Knocked out, and can be taken alive." if alive else "Dead, or as good as."
    if not (blow.shot or blow.lethal):
        take_out(move, blow.target, "knocked-out")
        return "Knocked out."
    waiting.push(move, replace(blow, stage="wound", count=count))
    return "Wounded." if count == 1 else f"Wounded {count} times."


def take_out(move: FranticMove, member_id: str, status: Status) -> None:
    with move.happening("hit", member_id, what="hero" if move.stats(member_id).hero else "extra", how=status):
        change(move, member_id, status)


def has_panicked(person: FranticMember) -> bool:
    return person.status == "fled" and person.stats.shaken


def collapse(move: FranticMove, member_id: str, *, fatally: bool) -> None:
    """What the Director may put in the place of running away."""
    person = move.member(member_id)
    if not has_panicked(person):
        raise Refusal(f"{person.name} has not panicked.")
    take_out(move, member_id, "dead" if fatally else "knocked-out")
    move.say(f"{person.name} {'dies of fright' if fatally else 'faints'}", "harm")
    drop_idle_blows(move)


def is_on_last_legs(person: FranticMember) -> bool:
    """Only losing more than is left kills, so a hero can be alive with nothing."""
    return person.stats.hero and person.status != "dead" and not person.stats.left("hits")


def _last_legs(person: FranticMember) -> str:
    return " No HITS left: losing another is death." * is_on_last_legs(person)


def roll_wounds(move: FranticMove, blow: Blow) -> Result:
    name = move.member(blow.target).name
    thrown = plain_dice(move.dice, blow.count)
    faces = [die.face for die in thrown]
    told = [f"{_TOUGH * _is_toughing_it(move.stats(blow.target))}{suffer_wound(move, blow, face)}" for face in faces]
    state = {"dead": " Dead, or out for months.", "helpless": " Prone."}.get(move.member(blow.target).status, "")
    verdict = "; ".join(told) + "." + state + _last_legs(move.member(blow.target))
    shown = f"Wound roll {', '.join(map(str, faces))}"
    move.say(f"{name}, {shown.lower()}. {verdict}", "harm")
    move.show_roll(blow.target, shown)
    figure = "Dead" if move.member(blow.target).status == "dead" else "Wounded"
    return Result(f"{name}: wounds", thrown, figure, verdict, grave=True)


def _is_toughing_it(stats: Stats) -> bool:
    return "tough" in stats.skills and stats.wounds < _TOUGH_WOUNDS


def suffer_wound(move: FranticMove, blow: Blow, face: int) -> str:
    with move.happening("hit", blow.target, face, "hero", "shot" if blow.shot else "struck"):
        stats = move.stats(blow.target)
        roll = face - _is_toughing_it(stats)
        change(move, blow.target, stats=replace(move.stats(blow.target), wounds=stats.wounds + 1))
        if blow.shot or move.own.house.brawl_table:
            wound = wound_for(roll)
            loss = {attribute: amount for attribute, amount in wound.loss.items() if blow.shot or attribute != "guts"}
            _lose(move, blow.target, loss, grave=wound is TABLES.wounds[-1])
            if move.own.house.roll_kills and roll > stats.left("hits"):
                change(move, blow.target, "dead")
            return f"{wound.name} ({loss_text(loss)})" if loss else wound.name
        loss = {"fists": roll, "gats": roll}
        _lose(move, blow.target, loss)
        if roll > max(map(stats.left, loss)):
            change(move, blow.target, "dead")
        return loss_text(loss) if roll else "No harm done"


def _lose(move: FranticMove, member_id: str, loss: Mapping[str, int], *, grave: bool = False) -> None:
    person = move.member(member_id)
    stats = person.stats
    hits = stats.left("hits") - loss.get("hits", 0)
    grave = grave or stats.grave
    prone = grave and hits < _HITS_TO_LIMP and person.status == "standing"
    lost = {key: min(amount, getattr(stats, key)) for key, amount in (Counter(stats.lost) + Counter(loss)).items()}
    change(
        move,
        member_id,
        "dead" if hits < 0 else "helpless" if prone else None,
        stats=replace(move.stats(member_id), lost=lost, grave=grave),
    )


def drop_idle_blows(move: FranticMove) -> None:
    """The dead make no rolls, and hitting back takes two who are standing."""
    members = move.state.members

    def matters(blow: Blow) -> bool:
        if blow.stage == "counter":
            return members[blow.target].status == members[blow.attacker].status == "standing"
        return members[blow.target].status != "dead"

    waiting.revise(move, lambda blow: blow if matters(blow) else None)


def hit(move: FranticMove, member_ids: Sequence[str], *, shot: bool, wounded: bool = False) -> None:
    """Hits that the Director calls, from a trap, a crash or a roll made at the table."""
    people = [person for each in member_ids if (person := move.member(each)).status != "dead"]
    move.own = replace(move.own, latest=None)
    move.say(f"{'Wounded' if wounded else 'Hit'}: {listed([person.name for person in people]) or 'nobody alive'}")
    for person in people:
        if wounded and not person.stats.hero:
            take_out(move, person.id, "dead")
        else:
            waiting.queue(move, Blow("wound" if wounded else "guts", person.id, shot=shot))


def lose_hits(move: FranticMove, member_ids: Sequence[str], amounts: Sequence[Called]) -> None:
    move.own = replace(move.own, latest=None)
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        with move.happening("hit", member_id, amount, "HITS"):
            person = move.member(member_id)
            if person.stats.hero:
                _lose(move, member_id, {"hits": amount})
            elif amount:
                change(move, member_id, "dead")
            out = ", and is dead" if move.member(member_id).status == "dead" else ""
            left = _last_legs(move.member(member_id))
            move.say(f"{person.name} loses {amount} HITS{out}{'.' * bool(left)}{left}", "harm")
    drop_idle_blows(move)


def heal(move: FranticMove, member_ids: Sequence[str], amounts: Sequence[Called] | None = None) -> None:
    """Give back that much of every attribute lost; without amounts, everything."""
    move.own = replace(move.own, latest=None)
    for member_id, amount in amount_each(move.dice, member_ids, [0] if amounts is None else amounts):
        with move.happening("heal", member_id, amount, how="fully" * (amounts is None)):
            person = move.member(member_id)
            lost = {} if amounts is None else {key: n - amount for key, n in person.stats.lost.items() if n > amount}
            change(move, member_id, stats=replace(move.stats(member_id), lost=lost))
            if not lost:
                change(move, member_id, stats=replace(move.stats(member_id), wounds=0, grave=False))
            able = not lost or move.stats(member_id).left("hits") >= _HITS_TO_LIMP
            if able and person.status in ("helpless", "knocked-out", *(("dead",) if amounts is None else ())):
                change(move, member_id, "standing")
            move.say(f"{person.name} {f'gets back up to {amount} of each rating' if lost else 'is as good as new'}")
