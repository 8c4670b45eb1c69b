"""A member's abilities as priced buttons, and the offers on a spend just made."""

from collections.abc import Iterator
from functools import partial

from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.ability_text import ability_note, power_notes
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Ability
from gorefest_desktop.games.gorefest.resolution import fumbles
from gorefest_desktop.games.gorefest.stunts import ghosting, hunch, immediate_action, stunt_cancellation, stunt_shark
from gorefest_desktop.games.gorefest.stunts.spends import open_spends
from gorefest_ui.games.gorefest.astral import psionic_offers
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.characters import class_offers
from gorefest_ui.games.gorefest.fight.priced import priced
from gorefest_ui.widgets.offers import Offer

_MOST_SPENDS = 3


def member_offers(desk: GoreDesk, person: GoreMember) -> list[Offer]:
    offers = [_ability_offer(desk, person, ability) for ability in traits.abilities_of(person.stats)]
    offers += [Offer(note.title, tip=note.text) for note in power_notes(traits.powers_of(person.stats))]
    if has_condition(person, traits.RELOAD):
        offers.insert(0, Offer("Reload", partial(desk.do, fumbles.reload, person.id), "An action: clears Reload!"))
    return [*offers, *class_offers.member_offers(desk, person), *psionic_offers.member_offers(desk, person)]


def _ability_offer(desk: GoreDesk, person: GoreMember, ability: Ability) -> Offer:
    note = ability_note(ability)
    match ability.id:
        case "ghosting":
            price = traits.ghosting_price(person.stats)
            return priced(note.title, person, price, partial(desk.do, ghosting.ghost, person.id), note.text)
        case "hunch":
            return priced(
                note.title,
                person,
                hunch.HUNCH_PRICE,
                partial(desk.do, hunch.ask_hunch, person.id),
                note.text,
            )
        case "command-underlings":
            return Offer(f"{note.title} · {note.price}", partial(desk.run, "call-underlings"), note.text)
        case "henshin":
            return Offer(f"{note.title}…", partial(desk.run, "show-henshin"), note.text)
        case "stunt-shark":
            return Offer(f"{note.title}: lend", tip=note.text, choices=partial(_borrowers, desk, person))
    return Offer(note.title, tip=f"{note.text} ({note.price})" if note.price else note.text)


def _borrowers(desk: GoreDesk, expert: GoreMember) -> list[Offer]:
    def amounts(borrower: str) -> list[Offer]:
        loans = range(1, max(1, min(expert.stats.sp, 12)) + 1)
        return [
            Offer(f"{amount} SP", partial(desk.do, stunt_shark.lend, expert.id, borrower, amount)) for amount in loans
        ]

    state = desk.state
    lone = [state.members[each.members[0]] for each in state.in_scene() if len(each.members) == 1]
    others = {each.id: each for each in (*state.characters(present_only=True), *lone) if each.id != expert.id}
    return [Offer(each.name, choices=partial(amounts, each.id)) for each in others.values()]


def spend_offers(desk: GoreDesk) -> Iterator[Offer]:
    """Blocking, lending and cancelling: what others may do about the last thing paid for."""
    state = desk.state
    if (blocker := immediate_action.blocker(state)) and blocker.stats.sp >= immediate_action.BLOCK_PRICE:
        yield priced(
            f"{blocker.name} blocks", blocker, immediate_action.BLOCK_PRICE, partial(desk.run, "block"), "Key: B"
        )
    spends = open_spends(state)
    # When a crowd has just paid, the selection says whose spend is meant.
    for spend in ([each for each in spends if each.member in desk.selection] or spends)[:_MOST_SPENDS]:
        name = state.members[spend.member].name
        about = f"{name} paid {spend.amount} SP: {spend.reason}."
        for expert in stunt_shark.lenders(state, spend):
            lend = partial(desk.do, stunt_shark.cover_spend, expert.id, spend)
            yield priced(f"{expert.name} pays for {name}", expert, spend.amount, lend, f"{about} They will owe it.")
        for kingpin in stunt_cancellation.cancellers(state, spend):
            cancel = partial(desk.do, stunt_cancellation.cancel_spend, kingpin.id, spend)
            yield priced(
                f"{kingpin.name} cancels {name}", kingpin, stunt_cancellation.cancel_price(spend), cancel, about
            )
