"""Buttons for the selection that every game has: what follows a character's death, and aiming at a friend."""

from functools import partial
from typing import Any

from gorefest_desktop.campaign.staging import casting
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.games.acting import aimed_at
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.widgets.offers import Offer


def death_offers(desk: AnyDesk, person: Member[Any]) -> list[Offer]:
    tip = "They leave the party’s list. Party > Bring back a retired character undoes that at any time."
    return [
        Offer("Bring in a new character…", partial(desk.ui.successor or new_character, desk, person), primary=True),
        Offer("Lay to rest", desk.deferred(casting.retire, [person.id]), tip),
    ]


def new_character(desk: AnyDesk, _dead: Member[Any]) -> None:
    desk.run("add-character")


def friendly_fire_offers(desk: AnyDesk) -> list[Offer]:
    """A friend is often selected only to be healed, so aiming at one has to be asked for."""
    state, actor = desk.state, desk.game.acting_member(desk.state)
    tip = desk.stage.commands.tip("free-for-all")

    def is_foe(person: Member[Any]) -> bool:
        return state.combatants[person.group].side == "foe"

    if state.scene.free_for_all:
        friendly = actor and any(e.id != actor.id and is_foe(e) == is_foe(actor) for e in desk.selected())
        return [Offer("Anyone can be a target", partial(desk.run, "free-for-all"), tip, on=True)] * bool(friendly)
    if actor and not aimed_at(state, actor, desk.selection) and aimed_at(state, actor, desk.selection, friends=True):
        return [Offer(f"Let {actor.name[:20]} aim at a friend", partial(desk.run, "free-for-all"), tip)]
    return []
