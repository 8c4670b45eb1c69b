"""A member's abilities as priced buttons."""

from functools import partial

from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.staging.casting import dismiss_followers
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.ability_text import own_note, power_notes, role_notes
from gorefest_desktop.games.gorefest.damage import bounties
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Ability
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.games.gorefest.resolution import fumbles
from gorefest_desktop.games.gorefest.stunts import ghosting, hunch, spends, stunt_shark
from gorefest_ui.games.gorefest.astral import psionic_offers
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.characters import class_offers
from gorefest_ui.games.gorefest.priced import priced
from gorefest_ui.widgets.offers import Offer


def member_offers(desk: GoreDesk, person: GoreMember) -> list[Offer]:
    offers = [_ability_offer(desk, person, ability) for ability in traits.abilities_of(person.stats)]
    offers += [Offer(note.title, tip=note.text) for note in power_notes(traits.powers_of(person.stats))]
    if role_notes(person.stats):  # a boss's part needs the room, and its card above has the passive ones
        offers = [each for each in offers if each.run or each.choices]
    if has_condition(person, traits.RELOAD):
        tip = "After a Reload! fumble the weapon is out of use until an action is spent on it."
        offers.insert(0, Offer("Ready the weapon · 1 action", desk.deferred(fumbles.reload, person.id), tip))
    state = desk.state
    if any(each.leader == person.id for each in state.combatants.values()):
        offers.append(Offer("Dismiss underlings", desk.deferred(dismiss_followers, [person.id])))
    if person.stats.character is None and person.stats.max_sp:
        pays = bounties.pays_to_survive(state, person)
        switch, tip = (
            desk.deferred(bounties.set_paying, person.group, not pays),
            "What Enter does about a fatal hit, for the whole group.",
        )
        offers.append(Offer("Pays to survive" if pays else "Dies rather than pay", switch, tip, on=pays))
    return [*offers, *class_offers.member_offers(desk, person), *psionic_offers.member_offers(desk, person)]


def _ability_offer(desk: GoreDesk, person: GoreMember, ability: Ability) -> Offer:
    note = own_note(person.stats, ability)
    match ability.id:
        case "ghosting":
            price = traits.ghosting_price(person.stats)
            return priced(desk, note.title, price, Call(ghosting.ghost, person.id), note.text, payer=person)
        case "hunch":
            return priced(desk, note.title, PRICES.hunch, Call(hunch.ask_hunch, person.id), note.text, payer=person)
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
            priced(desk, f"{amount} SP", 0, Call(stunt_shark.lend, expert.id, borrower, amount)) for amount in loans
        ]

    state = desk.state
    lone = [state.members[each.members[0]] for each in state.in_scene() if len(each.members) == 1]
    others = {
        each.id: each
        for each in (*state.characters(present_only=True), *lone)
        if each.id != expert.id and spends.are_friends(state, each.id, expert.id)
    }
    return [Offer(each.name, choices=partial(amounts, each.id)) for each in others.values()]
