"""Answering damage: take it, or pay to reduce or negate it. Then caps, HP and Life Draining, in that order."""

from collections.abc import Collection, Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal, Shortfall
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import habit_of, set_habit
from gorefest_desktop.games.gorefest.core.leaving import spare_the_dead
from gorefest_desktop.games.gorefest.core.vitals import lives_on, lose_hp, pay
from gorefest_desktop.games.gorefest.damage import bounty_table
from gorefest_desktop.games.gorefest.damage.bounty_table import is_immune
from gorefest_desktop.games.gorefest.damage.hits import require_rolled
from gorefest_desktop.games.gorefest.damage.life_draining import drain_life
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.games.gorefest.model.steps import Answer, Damage, Hit, LandHit, Spend
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.structs import replace

_PAYMENTS: tuple[Answer, ...] = ("negate", "reduce")  # at one price, the better first


def hits_on(step: Damage, member_ids: Collection[str]) -> Sequence[Hit]:
    """The hits on these members; all of them if none is."""
    return ([hit for hit in step.hits if hit.target in member_ids] or step.hits) if member_ids else step.hits


def price_of(state: State, step: Damage, hit: Hit, choice: Answer) -> int | None:
    if choice == "take":
        return 0
    prices = bounty_table.prices(state.members[hit.target], hit.kind, step.surcharge)
    return prices.reduce if choice == "reduce" else prices.negate


def can_pay(state: State, step: Damage, hit: Hit, choice: Answer) -> bool:
    price = price_of(state, step, hit, choice)
    return price is not None and price <= state.members[hit.target].stats.sp


def shortfall(state: State, step: Damage, hit: Hit, choice: Answer) -> int:
    return max(0, (price_of(state, step, hit, choice) or 0) - state.members[hit.target].stats.sp)


def damage_after(person: GoreMember, hit: Hit, choice: Answer) -> int:
    """The HP a hit costs, given the answer to it."""
    if choice == "negate":
        return 0
    reduced = min(hit.amount, TABLES.bounties[hit.kind].reduced_to) if choice == "reduce" else hit.amount
    return traits.capped(person.stats, reduced)


def helps(person: GoreMember, hit: Hit, choice: Answer) -> bool:
    """Whether it would leave them more HP. A smaller hit that still takes the last of them does not."""
    return damage_after(person, hit, choice) < min(damage_after(person, hit, "take"), person.stats.hp)


def pays_to_survive(state: State, person: GoreMember) -> bool:
    if person.stats.pays is not None:
        return person.stats.pays
    return pays_by_default(person.stats, len(state.combatants[person.group].members))


def pays_by_default(stats: Stats, group_size: int) -> bool:
    """All do but a mob, whose members could never afford to negate a lethal hit."""
    return group_size == 1 or stats.max_sp >= TABLES.bounties["lethal"].negate


def set_paying(move: GoreMove, combatant_id: str, pays: bool) -> None:
    move.put_members(
        replace(each, stats=replace(each.stats, pays=pays)) for each in move.state.members_of(combatant_id)
    )
    move.say(f"{move.state.combatants[combatant_id].name} will {'' if pays else 'not '}pay bounties to survive")


def usual_answer(state: State, step: Damage, hit: Hit) -> Answer:
    """The target's last answer where it saves more HP than it costs SP. Whoever pays to survive does that."""
    person = state.members[hit.target]
    if not person.stats.sp:  # every bounty has a price
        return "take"
    worst, usual = damage_after(person, hit, "take"), habit_of(state, person.group).answer
    if usual == "take" and (worst < person.stats.hp or not pays_to_survive(state, person)):
        return usual

    def possible(choice: Answer) -> bool:
        return helps(person, hit, choice) and can_pay(state, step, hit, choice)

    price = price_of(state, step, hit, usual) or 0
    if not possible(usual) or worst - damage_after(person, hit, usual) <= price or lives_on(person, price):
        usual = "take"
    if damage_after(person, hit, usual) < person.stats.hp or not pays_to_survive(state, person):
        return usual

    def saves(choice: Answer) -> bool:
        fatal = person.stats.astral and price_of(state, step, hit, choice) == person.stats.sp
        return possible(choice) and damage_after(person, hit, choice) < person.stats.hp and not fatal

    saving = list(filter(saves, _PAYMENTS))
    return min(saving, key=lambda each: price_of(state, step, hit, each) or 0, default=usual)


def answer(move: GoreMove, choice: Answer | None = None, only: Collection[str] = ()) -> None:
    """Answer the hits on `only`, or all. One choice goes for all who can pay; None is each one's usual answer."""
    state = move.state
    step = waiting.expect(state, Damage)
    hits = hits_on(step, only)
    require_rolled(hits)
    if choice is None:
        settle(move, {hit.target: usual_answer(state, step, hit) for hit in hits})
        return
    helped = [hit for hit in hits if choice == "take" or helps(state.members[hit.target], hit, choice)]
    if not helped:
        raise Refusal(f"To {choice} that would save nothing, so nobody pays.")
    payers = {hit.target for hit in helped if choice == "take" or can_pay(state, step, hit, choice)}
    if not payers:
        reason = _why_not(state, step, helped[0], choice) if len(helped) == 1 else f"None of them can pay to {choice}."
        if len(helped) == 1 and not move.override:
            raise Shortfall(reason, helped[0].target, shortfall(state, step, helped[0], choice))
        move.forbid(reason)
        payers = {hit.target for hit in helped}
    for group in {state.members[each].group for each in payers}:
        if habit_of(state, group).answer != choice:
            set_habit(move, group, replace(habit_of(move.state, group), answer=choice))
    settle(move, {hit.target: choice if hit.target in payers else "take" for hit in hits})


def land(move: GoreMove, target: str, amount: int) -> bool:
    """Whether any HP were lost."""
    if amount <= 0 or move.state.members[target].status == "dead":
        return False
    lose_hp(move, target, amount)
    return True


def settle(move: GoreMove, choices: dict[str, Answer]) -> None:
    step = waiting.expect(move.state, Damage)
    unanswered = tuple([hit for hit in step.hits if hit.target not in choices])
    if unanswered:
        waiting.change(move, replace(step, hits=unanswered))
    else:
        waiting.pop(move)
    spends = [_settle_hit(move, step, hit, choices[hit.target]) for hit in step.hits if hit.target in choices]
    spare_the_dead(move)
    if any(spends):
        move.own = replace(move.own, spends=tuple([spend for spend in spends if spend and spend.amount]))


def _settle_hit(move: GoreMove, step: Damage, hit: Hit, choice: Answer) -> Spend | None:
    person = move.state.members[hit.target]
    amount = damage_after(person, hit, choice)
    price = 0 if choice == "take" else min(price_of(move.state, step, hit, choice) or 0, person.stats.sp)
    verb = "ignore" if choice == "negate" and is_immune(person.stats, hit.kind) else choice
    with move.following(hit.thread, leading=True):
        with move.happening(
            "hit", hit.target, hit.amount, hit.kind, choice, by=step.attacker, detail=step.surcharge or None
        ):
            if move.is_heard and choice == "take":
                move.say(f"{person.name} takes {amount} {hit.kind}{' (capped)' if amount < hit.amount else ''}", "harm")
            elif move.is_heard:
                rest = f" to {amount}" if choice == "reduce" else ""
                move.say(
                    f"{person.name} pays {price} SP to {verb} {hit.amount} {hit.kind}{rest}",
                    "harm" if amount else "note",
                )
            # The hit lands before the SP go, since a form that the payment ends lasts until then.
            hurt = land(move, hit.target, amount)
        spend = None
        if choice != "take":
            reversal = LandHit(step.attacker, damage_after(person, hit, "take") - amount, drained=amount > 0)
            spend = pay(move, hit.target, price, f"{verb.title()} damage", reversal)
        if hurt:
            drain_life(move, step.attacker, hit.target)
    return spend


def leaves_a_choice(state: State, step: Damage) -> bool:
    attacker = state.members.get(step.attacker)
    if attacker and attacker.stats.sp and traits.ability(attacker.stats, "expert-striking"):
        return True
    if any(each.stats.npc_class == "expert" and each.stats.sp for each in state.standing_in_scene()):
        return True
    for hit in step.hits:
        person = state.members[hit.target]
        stats = person.stats
        if stats.character or stats.body or (stats.sp and traits.ability(stats, "weak-spot")):
            return True
        if traits.ability(stats, "ghosting") and stats.sp >= traits.ghosting_price(stats):
            return True
        if any(helps(person, hit, each) and can_pay(state, step, hit, each) for each in _PAYMENTS):
            return True
        may_dodge = stats.sp and person.status == "standing" and pays_to_survive(state, person)
        if may_dodge and damage_after(person, hit, "take") >= stats.hp:
            return True
    return False


def _why_not(state: State, step: Damage, hit: Hit, choice: Answer) -> str:
    person = state.members[hit.target]
    price = price_of(state, step, hit, choice)
    if price is not None:
        return f"It costs {price} SP to {choice} this, and {person.name} has {person.stats.sp}."
    if price_of(state, step, hit, "negate") is not None:
        return "A Bounty Dodger negates non-lethal damage, and has no price to reduce it."
    return f"{person.name} is {why_barred(person, hit)} and cannot pay."


def why_barred(person: GoreMember, hit: Hit) -> str:
    """For someone who has no price at all."""
    immunity = traits.ability(person.stats, "damage-immunity")
    return f"vulnerable to {hit.kind} damage" if immunity and immunity.vulnerable == hit.kind else "off balance"
