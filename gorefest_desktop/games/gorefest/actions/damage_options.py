"""What can be chosen while damage waits for its answers. The selection narrows them to some of the hits."""

from collections.abc import Iterator, Sequence
from functools import partial

from gorefest_desktop.campaign.options import ACCEPT, Call, Option
from gorefest_desktop.campaign.rolls.called_dice import with_called
from gorefest_desktop.dice.line import Line
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.actions.option_ids import ANSWERS, LOANS, Listers, OptionId, paid, placings
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.ability_text import ability_note
from gorefest_desktop.games.gorefest.damage import (
    bounties,
    bounty_hunter,
    damage_rolls,
    direct_damage,
    expert_striking,
    weak_spot,
)
from gorefest_desktop.games.gorefest.damage.bounty_table import is_immune
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreOption, State
from gorefest_desktop.games.gorefest.model.steps import Answer, Damage, Evasion, Hit
from gorefest_desktop.games.gorefest.model.tables import PRICES, TABLES
from gorefest_desktop.games.gorefest.stunts import dodging, ghosting, stunt_shark
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import title_of

_MOST_NAMED = 6  # of a crowd's hits, only so many get options of their own
_ROLL: GoreOption = Option(ACCEPT, "Roll damage", Call(damage_rolls.roll_due))
_APPLY: GoreOption = Option(ACCEPT, "Apply", Call(bounties.answer))


def _as_usual(state: State, step: Damage, _selection: Sequence[str]) -> list[GoreOption]:
    return [_ROLL if step.is_due else _APPLY]


def _placings(state: State, step: Damage, selection: Sequence[str]) -> Iterator[GoreOption]:
    if damage_rolls.can_place(step):
        yield from placings(step.blast, damage_rolls.place, selection, step.attacker, (hit.target for hit in step.hits))


def _nearest_to_fatal(state: State, hits: Sequence[Hit]) -> Hit:
    """Of those that do not kill as they stand, if there are any."""
    left = {hit.target: state.members[hit.target].stats.hp - hit.amount for hit in hits}
    return min((hit for hit in hits if left[hit.target] > 0), key=lambda hit: left[hit.target], default=hits[0])


def _striking(state: State, step: Damage, selection: Sequence[str]) -> Iterator[GoreOption]:
    attacker = state.members.get(step.attacker)
    if (
        attacker
        and traits.is_in_play(state, attacker)
        and (ability := traits.ability(attacker.stats, "expert-striking"))
    ):
        target = state.members[_nearest_to_fatal(state, bounties.hits_on(step, selection)).target]
        strike, tip = Call(expert_striking.expert_strike, target.id), ability_note(ability).text
        menu = f"Expert Striking on {target.name[:20]}"
        by_app = paid(OptionId.EXPERT_STRIKING, "The app rolls the d6", strike, attacker, PRICES.expert_striking, tip)
        yield replace(by_app, menu=menu, key="0")
        for face in range(1, 7):
            called = Call(with_called, Line((face,)), strike)
            yield replace(by_app, label=f"It shows {face}", call=called, menu=menu, key=str(face))


def _raising(state: State, step: Damage, _selection: Sequence[str]) -> Iterator[GoreOption]:
    attacker = state.members.get(step.attacker)
    if attacker and traits.is_in_play(state, attacker) and (ability := traits.ability(attacker.stats, "bounty-hunter")):
        label = f"Raise the bounty by {ability.level}{f' (now +{step.surcharge})' if step.surcharge else ''}"
        call, tip = Call(bounty_hunter.raise_bounty), ability_note(ability).text
        yield paid(OptionId.BOUNTY_HUNTER, label, call, attacker, PRICES.bounty_hunter, tip)


def _named(state: State, step: Damage, selection: Sequence[str]) -> list[tuple[Hit, GoreMember]]:
    """Every character, and the first few others."""
    hit = [(each, state.members[each.target]) for each in bounties.hits_on(step, selection)]
    return hit[:_MOST_NAMED] + [pair for pair in hit[_MOST_NAMED:] if pair[1].stats.character]


def _dodges(state: State, step: Damage, selection: Sequence[str]) -> Iterator[GoreOption]:
    """A mook's is offered only while they are the one in hand."""
    named = _named(state, step, selection)
    tip = "An immediate action to dodge or take cover: an Agility roll, and on a success the hit misses."
    for hit, person in named:
        worth_it = len(named) == 1 or bounties.pays_to_survive(state, person)
        if worth_it and person.stats.sp and dodging.can_dodge(state, step, person):
            call = Call(dodging.begin, person.id)
            option = paid(
                OptionId.DODGE,
                f"{person.name[:20]} dodges: {dodging.usual_need(state, person, hit)}",
                call,
                person,
                PRICES.immediate_action,
                tip,
            )
            last_hope = person.stats.character and bounties.damage_after(person, hit, "take") >= person.stats.hp
            tucked_away = len(named) > 2 or not (last_hope or dodging.is_within_reach(state, person, hit))
            yield replace(option, menu="Dodge" if tucked_away else "")


def _roll_to_dodge(state: State, step: Evasion, _selection: Sequence[str]) -> Iterator[GoreOption]:
    yield Option(ACCEPT, "Roll", Call(rolling.roll_to_dodge), step.member)
    for column, needed in TABLES.simple_targets.items():
        change = Call(dodging.set_difficulty, column)
        yield Option(OptionId.DIFFICULTY, f"{title_of(column)} ({needed}+)", change, on=column == step.difficulty)


def _weak_spots(state: State, step: Damage, selection: Sequence[str]) -> Iterator[GoreOption]:
    for hit, person in _named(state, step, selection):
        if (spot := traits.ability(person.stats, "weak-spot")) and not hit.on_weak_spot:
            label, drain = f"On {person.name[:20]}’s weak spot", Call(weak_spot.hit_weak_spot, person.id)
            yield Option(OptionId.WEAK_SPOT, label, drain, tip=ability_note(spot).text)


def _hazard(state: State, step: Damage, _selection: Sequence[str]) -> Iterator[GoreOption]:
    if direct_damage.can_disown(step):
        tip = "A fall, a fire or a trap: nobody’s abilities apply, and nobody is credited."
        yield Option(OptionId.HAZARD, "From nobody", Call(direct_damage.disown), tip=tip)


def _ghostings(state: State, step: Damage, selection: Sequence[str]) -> Iterator[GoreOption]:
    for _, person in _named(state, step, selection):
        if (ability := traits.ability(person.stats, "ghosting")) and dodging.is_able(state, person):
            vanish, price = Call(ghosting.ghost, person.id), traits.ghosting_price(person.stats)
            yield paid(OptionId.GHOST, f"{person.name[:20]} ghosts", vanish, person, price, ability_note(ability).text)


def _loans(state: State, step: Damage, selection: Sequence[str]) -> Iterator[GoreOption]:
    """For someone who would pay to survive, and is short of a bounty that would help."""
    for hit, person in _named(state, step, selection):
        for choice, option_id in LOANS.items() if bounties.pays_to_survive(state, person) else ():
            short = bounties.shortfall(state, step, hit, choice)
            for expert in stunt_shark.able_to_lend(state, person.id, short) if short else ():
                if bounties.helps(person, hit, choice):
                    label = f"{expert.name[:20]} lends {person.name[:20]} enough to {choice}"
                    loan = Call(stunt_shark.lend_for_bounty, expert.id, person.id, choice)
                    yield paid(option_id, label, loan, expert, short, "They will owe it.")


def _take(state: State, step: Damage, selection: Sequence[str]) -> list[GoreOption]:
    return [Option(OptionId.TAKE, "Take", Call(bounties.answer, "take", selection))]


def _bounty(choice: Answer, state: State, step: Damage, selection: Sequence[str]) -> Iterator[GoreOption]:
    """One choice for all in hand who can pay; the rest take the hit."""
    hits = bounties.hits_on(step, selection)
    asked, affordable, immune = [], [], choice == "negate"
    for hit in hits:
        stats = state.members[hit.target].stats
        immune = immune and is_immune(stats, hit.kind)
        if (price := bounties.price_of(state, step, hit, choice)) is not None and bounties.helps(
            state.members[hit.target], hit, choice
        ):
            asked.append(price)
            if price <= stats.sp:
                affordable.append(price)
    terms = f"{' or '.join(map(str, sorted(set(affordable or asked))))} SP" if asked else "no use"
    if asked and len(affordable) < len(hits):
        richest = max(state.members[hit.target].stats.sp for hit in hits)
        terms += f", {len(affordable)} can" if affordable else f", has {richest}" if len(hits) == 1 else ", none can"
    yield Option(
        ANSWERS[choice],
        "Ignore" if immune else choice.title(),
        Call(bounties.answer, choice, selection),
        hits[0].target if len(hits) == 1 else "",
        sum(affordable),
        terms=terms,
        barred=not affordable,
    )


# Those that need the amount come after those that do not, so that no button moves once it is known.
ON_DAMAGE: Listers[Damage] = {
    ACCEPT: _as_usual,
    OptionId.BOUNTY_HUNTER: _raising,
    OptionId.GHOST: _ghostings,
    OptionId.DODGE: _dodges,
    OptionId.PLACE: _placings,
    OptionId.EXPERT_STRIKING: _striking,
    OptionId.WEAK_SPOT: _weak_spots,
    OptionId.BORROW_TO_REDUCE: _loans,
    OptionId.BORROW_TO_NEGATE: _loans,
    OptionId.HAZARD: _hazard,
    OptionId.TAKE: _take,
    OptionId.REDUCE: partial(_bounty, "reduce"),
    OptionId.NEGATE: partial(_bounty, "negate"),
}


ON_A_DODGE: Listers[Evasion] = {ACCEPT: _roll_to_dodge, OptionId.DIFFICULTY: _roll_to_dodge}
