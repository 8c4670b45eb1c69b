"""Every roll that someone sets out to make, the rolls it leaves waiting, and re-rolls."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import cycle, islice

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.dice.table_dice import called_or_rolled
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.common import check_range
from gorefest_desktop.games.frantic_adventure.rules import turns, wounds
from gorefest_desktop.games.frantic_adventure.rules.check import Throw, plain_dice, throw
from gorefest_desktop.games.frantic_adventure.rules.ratings import attribute_of, dice_each, needed, uses_left
from gorefest_desktop.games.frantic_adventure.rules.retakes import change, restore
from gorefest_desktop.games.frantic_adventure.state import (
    MAX_SPEED,
    Blow,
    Deed,
    DeedKind,
    FranticMember,
    FranticMove,
    Latest,
    State,
)
from gorefest_desktop.games.frantic_adventure.tables import SKILLS, TABLES, WHIP, find_weapon
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed

MOST_ON_ONE = 3
WALK = 4
_FAST_MOVER = 3
_REROLLS = ("plucky", "lucky")


def act(move: FranticMove, deed: Deed) -> None:
    if deed.kind in ("punch", "shoot", "hypnotise"):
        if not deed.targets:
            raise Refusal("Select a target first.")
        waiting.require_settled(move)
    for actor in deed.actors:
        acting.require_alive(move, actor)
    state = move.state
    move.own = replace(move.own, latest=Latest(state.focus, deed, state.scene.waiting))
    for actor in deed.actors:
        if actions := cost(state, deed):
            turns.spend(move, actor, actions)
    move.set_results((_ROLLS[deed.kind](move, deed),))
    for actor in deed.actors:
        stats = move.stats(actor)
        if spent := [each for each in stats.skills if SKILLS[each].name in deed.skills and uses_left(stats, each)]:
            change(move, actor, stats=replace(move.stats(actor), used=(*stats.used, *spent)))
    turns.note_actions(move)


def targets_for(state: State, actor: FranticMember, selection: Sequence[str]) -> tuple[str, ...]:
    """Every opponent selected, else the first standing."""
    chosen = tuple(each.id for each in acting.aimed_at(state, actor, selection))
    usual = acting.likely_target(state, actor, ())
    return chosen or ((usual.id,) if usual else ())


def usual_mode(state: State, actor: FranticMember) -> str:
    """The Action panel's mode to start from."""
    if not acting.is_embattled(state, actor):
        return "test"
    return "shoot" if actor.stats.weapon else "punch"


def attackers(state: State, actor: FranticMember, most: int) -> tuple[str, ...]:
    """The actor, and those of their group who can join in."""
    mates = (m.id for m in state.standing(actor.group) if m.id != actor.id and not turns.is_finished(state, m))
    return (actor.id, *mates)[:most]


def threatened(state: State, selection: Sequence[str]) -> Sequence[str]:
    if blows := waiting.in_order(state):
        return [blow.attacker if blow.stage == "counter" else blow.target for blow in blows]
    actor = acting.next_to_act(state, turns.is_finished)
    return targets_for(state, actor, selection) if actor and not turns.is_finished(state, actor) else ()


def cost(state: State, deed: Deed) -> int:
    if deed.kind == "shoot":
        return find_weapon(state.members[deed.actors[0]].stats, deed.weapon).actions
    return int(not deed.free and deed.kind not in ("fear", "bend"))


def settle(move: FranticMove) -> None:
    """Make the first roll that is waiting."""
    scene = move.state.scene
    blow = waiting.take(move, Blow)
    move.own = replace(move.own, latest=Latest(scene.id, None, scene.waiting))
    if blow.stage == "counter":
        result = _attack(move, counter_of(blow), countering=True)
    else:
        with move.crediting(blow.attacker):
            result = (wounds.roll_guts if blow.stage == "guts" else wounds.roll_wounds)(move, blow)
    move.set_results((*scene.results[-1:], result))
    wounds.drop_idle_blows(move)
    turns.note_actions(move)


def settle_all(move: FranticMove) -> None:
    move.label = "roll everything waiting"
    while waiting.top(move.state):
        settle(move)


def counter_of(blow: Blow) -> Deed:
    return Deed("punch", (blow.target,), (blow.attacker,))


def rerolls(state: State) -> list[tuple[FranticMember, str]]:
    """Who could have the latest roll made again, and with which skill."""
    latest = state.own.latest
    if latest is None or latest.scene != state.focus:
        return []
    if deed := latest.deed:
        involved = deed.actors if deed.kind == "fear" else (*deed.actors, *deed.targets)
        rolled_guts = deed.actors if attribute_of(deed) == "guts" else ()
    else:
        blow = latest.waiting[-1]
        involved = (blow.target, blow.attacker) if blow.stage == "counter" else (blow.target,)
        rolled_guts = (blow.target,) if blow.stage == "guts" else ()
    return [
        (state.members[each], skill)
        for skill, member_ids in zip(_REROLLS, (rolled_guts, involved), strict=True)
        for each in member_ids
        if uses_left(state.members[each].stats, skill) > 0
    ]


def reroll(move: FranticMove, member_id: str, skill: str) -> None:
    person, latest = move.member(member_id), move.own.latest
    if latest is None or (person, skill) not in rerolls(move.state):
        raise Refusal(f"{person.name} cannot have that roll made again.")
    move.say(f"{person.name} is {SKILLS[skill].name}: the roll is made again")
    restore(move, latest.before, kept=_REROLLS)
    waiting.set_steps(move, latest.waiting)
    move.set_results(move.state.scene.results[:-1])
    move.own = replace(move.own, latest=None)
    change(move, member_id, stats=replace(move.stats(member_id), used=(*move.stats(member_id).used, skill)))
    move.override = True  # whatever stood in the roll's way was overridden the first time
    if latest.deed:
        act(move, latest.deed)
    else:
        settle(move)


def _tell(
    move: FranticMove, roller: FranticMember, what: str, throws: Sequence[Throw], outcome: str, at: str = ""
) -> None:
    dice = f"rolled {', '.join(map(str, throws))}; needs {throws[0].rating} or under"
    shown = f"{what}: {outcome.replace(': ', ', ')} ({dice})"
    told, merit = f"{roller.name}{f' on {at}' if at else ''}, {shown}", sum(each.merit for each in throws)
    faces = listed([str(each) for each in throws], len(throws))
    words = f"needed {throws[0].rating} or under with {what}, and rolled {faces}"
    move.say_roll(roller.id, merit, words, told, f"{len(throws)}d6" if throws[0].by_app else "")
    move.show_roll(roller.id, shown)


def _card(move: FranticMove, deed: Deed, what: str, throws: Sequence[Throw], figure: str, verdict: str = "") -> Result:
    rollers = deed.targets if deed.kind == "hypnotise" else deed.actors
    title = f"{listed([move.member(each).name for each in rollers])}: {what}"
    seconds = [f"A {each}." for each in throws if each.second]
    needs = f", {throws[0].rating} or under" if len({each.rating for each in throws}) == 1 else ""
    return Result(title + needs, tuple(each.die for each in throws), figure, " ".join((*seconds[:3], verdict)).strip())


def _aims(state: State, deed: Deed) -> list[tuple[FranticMember, FranticMember, int]]:
    """Who rolls how many dice at whom. Several attackers take the targets in turn; one shares the dice out."""
    count, members = dice_each(state, deed), state.members
    if len(deed.actors) > 1:
        return [(members[actor], members[target], count) for actor, target in zip(deed.actors, cycle(deed.targets))]
    shares = Counter(islice(cycle(deed.targets), count))
    return [(members[deed.actors[0]], members[target], share) for target, share in shares.items()]


def _attack(move: FranticMove, deed: Deed, *, countering: bool = False) -> Result:
    state, shot = move.state, deed.kind == "shoot"
    if shot and deed.hindrances >= len(TABLES.shots):
        move.forbid(f"With {deed.hindrances} things against it, the shot is out of the question.")
    if not shot and len(deed.actors) > MOST_ON_ONE * len(deed.targets):
        move.forbid(f"At most {MOST_ON_ONE} can attack one opponent hand to hand.")
    what = deed.weapon if shot else "FISTS"
    aims = _aims(state, deed)
    throws = throw(move.dice, [needed(state, deed, actor, target) for actor, target, n in aims for _ in range(n)])
    unread = iter(throws)
    hits: Counter[str] = Counter()
    feared: dict[str, str] = {}
    counters = []
    for actor, target, share in aims:
        rolled = list(islice(unread, share))
        landed = sum(each.passed for each in rolled)
        _tell(move, actor, what, rolled, counted(landed, "hit") if landed else "Miss", target.name)
        if landed:
            hits[target.id] += landed
            feared.setdefault(target.id, actor.id)
        elif not (shot or countering) and target.stats.hero and target.status == "standing":
            counters.append(Blow("counter", target.id, actor.id))
    blows = [Blow("guts", each, feared[each], n, shot, deed.lethal) for each, n in hits.items()]
    verdict = f"On {listed([state.members[each].name for each in hits])}." if hits else ""
    if hits and shot and deed.weapon == WHIP.name:
        blows, verdict = [], f"{verdict} Disarmed or driven back."
    waiting.push(move, *blows, *counters)
    wounds.drop_idle_blows(move)
    return _card(move, deed, what, throws, counted(hits.total(), "hit") if hits else "Miss", verdict)


def _each_rolls(move: FranticMove, deed: Deed, what: str, judge: Callable[[FranticMember, Throw], str]) -> Result:
    rollers, others = (deed.targets, ()) if deed.kind == "hypnotise" else (deed.actors, deed.targets)
    opponent = move.state.members[others[0]] if others and deed.kind == "fear" else None
    people = [move.member(each) for each in rollers]
    throws = throw(move.dice, [needed(move.state, deed, person, opponent) for person in people])
    outcomes = []
    for person, rolled in zip(people, throws, strict=True):
        outcomes.append(judge(person, rolled))
        _tell(move, person, what, [rolled], outcomes[-1])
    if len(outcomes) == 1:
        figure, _, verdict = outcomes[0].partition(": ")
        return _card(move, deed, what, throws, figure, verdict and f"{verdict[0].upper()}{verdict[1:]}.")
    tally = Counter(outcome.partition(":")[0] for outcome in outcomes)
    return _card(move, deed, what, throws, "", ", ".join(f"{word}: {n}" for word, n in tally.items()))


def _test(move: FranticMove, deed: Deed) -> Result:
    return _each_rolls(move, deed, deed.attribute.upper(), lambda _, rolled: "Pass" if rolled.passed else "Fail")


def _fear(move: FranticMove, deed: Deed) -> Result:
    def judge(person: FranticMember, rolled: Throw) -> str:
        if rolled.passed:
            return "Steady"
        change(
            move,
            person.id,
            "fled" if rolled.panics and person.status == "standing" else None,
            stats=replace(move.stats(person.id), shaken=True),
        )
        return "Panics: runs screaming" if rolled.panics else "Shaken: cannot advance, and every rating is at -2"

    return _each_rolls(move, deed, "Fear", judge)


def _grip(move: FranticMove, deed: Deed) -> Result:
    for person in map(move.state.members.__getitem__, deed.actors):
        if not person.stats.shaken:
            raise Refusal(f"{person.name} is not shaken.")
        if person.stats.needs_slap:
            move.forbid(f"{person.name} has tried once, and needs a slap before trying again.")

    def judge(person: FranticMember, rolled: Throw) -> str:
        change(
            move,
            person.id,
            stats=replace(move.stats(person.id), shaken=not rolled.passed, needs_slap=not rolled.passed),
        )
        return "Steady: back to normal" if rolled.passed else "Shaken: another try needs a slap"

    return _each_rolls(move, deed, "Get a Grip", judge)


def _hypnotise(move: FranticMove, deed: Deed) -> Result:
    for person in map(move.member, deed.actors):
        if "hypnotist" not in person.stats.skills:
            raise Refusal(f"{person.name} is no hypnotist.")

    def judge(person: FranticMember, rolled: Throw) -> str:
        if not rolled.passed:
            change(move, person.id, stats=replace(move.stats(person.id), mesmerised=True))
        return "Resists" if rolled.passed else "Mesmerised: loses a turn"

    return _each_rolls(move, deed, "SMARTS against hypnosis", judge)


def _move(move: FranticMove, deed: Deed) -> Result:
    person = move.state.members[deed.actors[0]]
    if person.stats.floored:
        turns.get_up(move, person.id)
    dice = plain_dice(move.dice, 1) if deed.running else ()
    inches: float = WALK + sum(die.face + _FAST_MOVER * ("fast" in person.stats.skills) for die in dice)
    inches /= 2 ** (deed.rough + person.stats.grave)
    gait = "runs" if deed.running else "walks"
    move.say(f"{person.name} {gait} {inches:g}″", "roll")
    move.show_roll(person.id, f"{gait.title()} {inches:g}″")
    return Result(f"{person.name} {gait}", dice, f"{inches:g}″", "Shaken: not forward." if person.stats.shaken else "")


def _change_speed(move: FranticMove, deed: Deed) -> Result:
    person = move.state.members[deed.actors[0]]
    before, wanted = person.stats.speed, check_range("The speed", deed.speed, 0, MAX_SPEED)
    if wanted == before:
        raise Refusal(f"{person.name} is already doing {before}″. Set the speed to reach.")
    if person.stats.changed_speed:
        move.forbid(f"{person.name} has made this turn’s one change of speed.")
    rolled, thrown = called_or_rolled(move.dice, "2d6", "the change of speed")
    most, dice = rolled.total, tuple(Face(6, face, by_app=thrown.by_app) for _, face in thrown.fallen)
    speed = max(before - most, min(before + most, wanted))
    scene = move.state.scene
    in_turns = scene.order.round > 0 and person.group in scene.combatants
    change(move, person.id, stats=replace(move.stats(person.id), speed=speed, changed_speed=in_turns))
    move.say(f"{person.name} rolls {most} at the wheel: from {before}″ to {speed}″", "roll")
    move.show_roll(person.id, f"Speed {speed}″")
    return Result(f"{person.name} changes speed", dice, f"{speed}″", f"From {before}″, wanting {wanted}″.")


def _bend(move: FranticMove, deed: Deed) -> Result:
    person = move.state.members[deed.actors[0]]
    speed = check_range("The speed", deed.speed, 0, MAX_SPEED)
    throws = throw(move.dice, [needed(move.state, deed, person)] * dice_each(move.state, deed))
    held = all(each.passed for each in throws)
    change(move, person.id, stats=replace(move.stats(person.id), speed=speed if held else 0))
    what, figure = f"Bend ({speed}″, safe {deed.safe_speed}″)", "Holds the road" if held else "Crash"
    if throws:
        _tell(move, person, what, throws, figure)
    else:
        move.say(f"{person.name} takes the bend safely at {speed}″")
    return replace(
        _card(move, deed, what, throws, figure, "" if held else "The Director says how bad."), grave=not held
    )


_ROLLS: dict[DeedKind, Callable[[FranticMove, Deed], Result]] = {
    "punch": _attack,
    "shoot": _attack,
    "test": _test,
    "fear": _fear,
    "grip": _grip,
    "hypnotise": _hypnotise,
    "move": _move,
    "speed": _change_speed,
    "bend": _bend,
}
