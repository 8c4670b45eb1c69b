"""The ways to put NPCs on the Astral Plane."""

from functools import partial

from gorefest_desktop.games.gorefest.encounters import astral_natives
from gorefest_desktop.games.gorefest.model.recipe import TROOP_KINDS
from gorefest_desktop.games.gorefest.psionics import astral_foes, astral_plane
from gorefest_desktop.notebook.adventures import page_in_hand
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.offers import Offer

_MOST_ENTRIES = 25


def foe_offers(desk: GoreDesk) -> list[Offer]:
    tip = "Natives from the encounter table, sized to the travellers and their astral SP."
    return [
        *(Offer(f"Conjure a {kind}", desk.deferred(astral_natives.conjure, kind), tip) for kind in TROOP_KINDS),
        Offer("Send up", tip="An NPC in play leaves a helpless body: no roll, no price.", choices=partial(_npcs, desk)),
        Offer("Prepared NPCs", tip="Copies, as natives with no bodies.", choices=partial(_prepared, desk)),
    ]


def _npcs(desk: GoreDesk) -> list[Offer]:
    """Whoever is selected, then the next able member of each NPC group."""
    state = desk.state
    firsts = [person for group in state.combatants if group not in state.party for person in state.standing(group)[:1]]
    people = {each.id: each for each in (*desk.selected(), *firsts) if not each.stats.astral}
    offers = []
    for person in list(people.values())[:_MOST_ENTRIES]:
        die = person.stats.psyche.die if person.stats.psyche else astral_foes.natural_die(person.stats)
        send = desk.deferred(astral_foes.send_up, person.id)
        offers.append(Offer(f"{person.name[:40]} (psionic d{die})", send, astral_plane.entry_obstacle(state, person)))
    return offers or [Offer("No NPC is in play")]


def _prepared(desk: GoreDesk) -> list[Offer]:
    """Those on pages inside the scene's own come first, then the newest."""
    state, page = desk.state, page_in_hand(desk.state)
    meant = {each.encounter for each in state.pages.values() if page and each.parent == page.id}
    ordered = sorted(state.prepared, key=lambda each: each.id in meant)
    offers = [
        Offer(f"{each.name[:30]}: {troop.name[:30]}", desk.deferred(astral_foes.add_natives, troop))
        for each in reversed(ordered)
        for troop in each.troops
    ]
    return offers[:_MOST_ENTRIES] or [Offer("No encounter is prepared")]
