"""The spends that an Expert can still pay for or a Kingpin cancel, and the GM's own hand on SP."""

from collections.abc import Sequence

from gorefest_desktop.dice.line import Called
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import amount_each
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import gain_sp, pay, same_use
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import AbilityId
from gorefest_desktop.games.gorefest.model.steps import (
    Spend,
)
from gorefest_desktop.structs import replace


def adjust_sp(move: GoreMove, member_ids: Sequence[str], change: int) -> None:
    """The GM's hand on the SP, for whatever no button covers. Taking them counts as a spend."""
    for member_id in member_ids:
        person = move.member(member_id)
        move.say(f"{person.name} {'gains' if change > 0 else 'spends'} {abs(change)} SP")
        if change > 0:
            gain_sp(move, member_id, change)
        else:
            pay(move, member_id, -change, "That stunt", adding_to=same_use(move.state, member_id, "That stunt"))


def adjust_sp_by(move: GoreMove, member_ids: Sequence[str], amounts: Sequence[Called], sign: int) -> None:
    """One amount for all, or one each."""
    for member_id, amount in amount_each(move.dice, member_ids, amounts):
        if amount:
            adjust_sp(move, [member_id], sign * amount)


def holders(state: State, ability_id: AbilityId) -> list[GoreMember]:
    """Who has this class ability and could use it: characters at the table, and NPCs in the scene."""
    npcs = (
        each
        for group in state.scene.combatants
        for key in state.combatants[group].members
        if (each := state.members[key]).stats.npc_class
    )
    present = (*state.characters(present_only=True), *npcs)
    return [
        person
        for person in present
        if traits.ability(person.stats, ability_id) and person.status in ("standing", "helpless", "away")
    ]


def are_friends(state: State, one: str, other: str) -> bool:
    return (state.combatant_of(one).side == "foe") == (state.combatant_of(other).side == "foe")


def able_to_answer(state: State, ability_id: AbilityId, spend: Spend, price: int) -> list[GoreMember]:
    spender = traits.real_self(state, spend.member).id
    return [person for person in holders(state, ability_id) if person.id != spender and person.stats.sp >= price]


def close_spends(move: GoreMove) -> None:
    if move.state.own.spends:
        move.own = replace(move.own, spends=())


def open_spends(state: State) -> list[Spend]:
    """The spends that can still be covered or cancelled."""
    return [spend for spend in state.own.spends if spend.scene == state.focus]


def spends_with(state: State, spend: Spend) -> tuple[Spend, ...]:
    if spend not in open_spends(state):
        raise Refusal("Play has moved on from that spend.")
    return state.own.spends
