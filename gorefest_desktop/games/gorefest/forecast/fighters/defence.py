"""Tactics for damage on the table: the attacker presses it, and each target decides what to pay."""

from msgspec import Struct

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT
from gorefest_desktop.games.gorefest.actions.option_ids import ANSWERS, LOANS, OptionId
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import lives_on
from gorefest_desktop.games.gorefest.damage import bounties, bounty_table
from gorefest_desktop.games.gorefest.forecast.fighters.choosing import choose
from gorefest_desktop.games.gorefest.forecast.fighters.roster import Fighter, Roster
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.games.gorefest.model.steps import Answer, Damage, Evasion, Hit, LandHit, OpenRoll
from gorefest_desktop.games.gorefest.stunts import stunt_cancellation

_STRIKING_REACH = 3  # HP that one more d6 is likely to cover


class Bargain(Struct, frozen=True):
    hp_per_sp: float
    answer: Answer


def bargains(person: GoreMember, hit: Hit, surcharge: int, sp: int) -> list[Bargain]:
    """The bounties that `sp` would pay for and that they would live through, the best first."""
    if not sp:
        return []
    stats, full = person.stats, bounties.damage_after(person, hit, "take")
    fatal, found = full >= stats.hp, []
    reduce, negate = bounty_table.prices(person, hit.kind, surcharge)
    offers: tuple[tuple[Answer, int | None], ...] = (("negate", negate), ("reduce", reduce))
    for answer, price in offers:
        if price and price <= sp and not ((stats.astral or not fatal) and lives_on(person, price)):
            left = bounties.damage_after(person, hit, answer)
            if left < min(full, stats.hp):
                found.append(Bargain((full - left) / price, answer))
    return found[::-1] if len(found) == 2 and found[1].hp_per_sp > found[0].hp_per_sp else found


def settle_damage(move: GoreMove, step: Damage, roster: Roster, *, well_aimed: bool) -> None:
    if attacker := move.state.members.get(step.attacker):
        step = _press(move, step, attacker, roster, well_aimed=well_aimed)
    answers: dict[Answer | None, list[str]] = {}
    for hit in step.hits:
        person = move.state.members[hit.target]
        if not (person.stats.sp or person.stats.character or person.stats.abilities or person.stats.npc_class):
            answers.setdefault(None, []).append(hit.target)  # a mook has no say
            continue
        fighter = roster.of(move.state, person)
        if hit.amount < person.stats.hp or not _escapes(move, person, fighter, hit, step.surcharge, roster):
            person = move.member(hit.target)  # a dodge that failed has cost them SP
            answers.setdefault(_answer(move, person, fighter, hit, step.surcharge), []).append(hit.target)
    as_usual = answers.pop(None, None)
    for answer, targets in answers.items():
        assert answer
        choose(move, ANSWERS[answer], targets)
        _cancel_a_save(move, roster)
    if as_usual:
        choose(move, ACCEPT)
        _cancel_a_save(move, roster)


def _answer(move: GoreMove, person: GoreMember, fighter: Fighter, hit: Hit, surcharge: int) -> Answer | None:
    """None leaves it to the tracker."""
    habits, stats = fighter.habits, person.stats
    if fighter.pays_as_usual or stats.pays is False or not stats.sp:
        return None
    offers = bargains(person, hit, surcharge, stats.sp)
    if not offers:
        return "take"
    payer = bounties.pays_to_survive(move.state, person)
    if bounties.damage_after(person, hit, "take") >= stats.hp:
        wanted = habits.takes("survive" if payer else "survive-anyway", move.dice)
    else:
        wanted = payer and offers[0].hp_per_sp >= habits.hp_per_sp
    if wanted and offers[-1].answer == "negate" and habits.takes("negate", move.dice):
        return "negate"
    return offers[0].answer if wanted else "take"


def _press(move: GoreMove, step: Damage, attacker: GoreMember, roster: Roster, *, well_aimed: bool) -> Damage:
    fighter, dice, before = roster.of(move.state, attacker), move.dice, move.state
    for hit in step.hits if well_aimed else ():
        target = before.members[hit.target]
        if (
            target.stats.sp
            and "weak-spot" in roster.of(before, target).abilities
            and fighter.habits.takes("weak-spot", dice)
        ):
            choose(move, OptionId.WEAK_SPOT, (hit.target,))
    if "expert-striking" in fighter.abilities:
        _strike(move, step, fighter)
    if "bounty-hunter" in fighter.abilities and fighter.spare(move.stats(attacker.id)) > 0:
        _raise_bounty(move, attacker, fighter)
    return step if move.state is before else waiting.expect(move.state, Damage)


def _strike(move: GoreMove, step: Damage, fighter: Fighter) -> None:
    """Top up each hit that falls just short of a kill."""
    for hit in step.hits:
        stats = move.stats(hit.target)
        near = 0 < stats.hp - hit.amount <= _STRIKING_REACH and not traits.damage_cap(stats)
        if near and fighter.spare(move.stats(step.attacker)) > 0 and fighter.habits.takes("expert-striking", move.dice):
            choose(move, OptionId.EXPERT_STRIKING, (hit.target,))


def _raise_bounty(move: GoreMove, attacker: GoreMember, fighter: Fighter) -> None:
    """Pay one SP if that prices someone out of their life, or costs the targets more than one."""
    state = move.state
    step, level, gain = waiting.expect(state, Damage), traits.level(attacker.stats, "bounty-hunter"), 0
    for hit in () if step.surcharge else step.hits:
        person = state.members[hit.target]
        stats = person.stats
        if hit.amount >= stats.hp and bounties.pays_to_survive(state, person) and bargains(person, hit, 0, stats.sp):
            raised = 0 if bounty_table.is_immune(stats, hit.kind) else level
            gain += raised if bargains(person, hit, level, stats.sp) else 2
    if gain > 1 and fighter.habits.takes("bounty-hunter", move.dice):
        choose(move, OptionId.BOUNTY_HUNTER)


def _escapes(move: GoreMove, person: GoreMember, fighter: Fighter, hit: Hit, surcharge: int, roster: Roster) -> bool:
    """Against a fatal hit that they cannot pay for: an Expert's loan, Ghosting or a dodge. Whether it worked."""
    stats, habits = person.stats, fighter.habits
    ghost = "ghosting" in fighter.abilities
    if not (stats.character or ghost) or person.status != "standing" or traits.capped(stats, hit.amount) < stats.hp:
        return False
    if bounties.pays_to_survive(move.state, person) and bargains(person, hit, surcharge, stats.sp):
        return False
    if stats.character and not stats.astral and _borrows(move, person, hit, surcharge, roster):
        return True
    if ghost and stats.sp >= traits.ghosting_price(stats) + stats.astral and habits.takes("ghosting", move.dice):
        return choose(move, OptionId.GHOST, (person.id,))
    if not (stats.sp and habits.takes("dodge", move.dice)):
        return False
    steps = len(move.state.scene.waiting)
    choose(move, OptionId.DODGE, (person.id,), person.id)
    while len(move.state.scene.waiting) > steps and isinstance(waiting.top(move.state), Evasion | OpenRoll):
        choose(move, ACCEPT)
    left = waiting.top(move.state)
    return len(move.state.scene.waiting) < steps or (isinstance(left, Damage) and hit not in left.hits)


def _borrows(move: GoreMove, person: GoreMember, hit: Hit, surcharge: int, roster: Roster) -> bool:
    state = move.state
    threatened = {each.target for each in waiting.expect(state, Damage).hits}  # they are counting on those SP
    for expert in roster.holders(state, "stunt-shark", foe=False):
        offers = bargains(person, hit, surcharge, person.stats.sp + expert.stats.sp)
        willing = offers and expert.id not in threatened and not lives_on(expert, expert.stats.sp)
        if willing and roster.of(state, expert).habits.takes("stunt-shark", move.dice):
            return choose(move, LOANS[offers[0].answer], (person.id,), expert.id)
    return False


def _cancel_a_save(move: GoreMove, roster: Roster) -> None:
    """A Kingpin cancels the bounty that kept a lone foe alive, if the foe could not win the bidding."""
    state = move.state
    for spend in state.own.spends:
        payer = state.members[spend.member]
        group = state.combatants[payer.group]
        if group.side != "foe" or len(group.members) > 1 or not isinstance(spend.reversal, LandHit):
            continue
        if spend.reversal.avoided >= payer.stats.hp > 0:
            for kingpin in stunt_cancellation.cancellers(state, spend):
                fighter = roster.of(state, kingpin)
                sure = not fighter.foe and kingpin.stats.sp > spend.amount + payer.stats.sp
                if sure and fighter.habits.takes("stunt-cancellation", move.dice):
                    if choose(move, OptionId.CANCEL, (payer.id,), kingpin.id) and payer.stats.sp:
                        choose(move, ACCEPT)
                    return
