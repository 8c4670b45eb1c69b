"""Who gets a card, a plate or a tile, and what is said once for a whole group."""

from collections.abc import Sequence
from typing import Any

from gorefest_desktop.campaign.cast_records import appearance_text
from gorefest_desktop.campaign.state import AnyCampaign, Combatant, Member
from gorefest_desktop.names import split_number
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.member_list import MemberRow, Shape

_MOST_CARDS = 6  # past so many, lone NPCs are no bosses
_BOSSES_IN_A_GROUP = 3
_MOST_PLATES = 16  # in a group


class BoardRows:
    def __init__(self, desk: AnyDesk) -> None:
        self._desk = desk
        self._known: dict[str, tuple[object, tuple[str, ...]]] = {}

    def rows(self) -> list[MemberRow]:
        """Foes first, those who are alone before the groups, and groups that are wiped out last."""
        desk, state = self._desk, self._desk.state
        party = set(state.party)
        npcs = sorted(
            (each for each in state.in_scene() if each.id not in party),
            key=lambda each: (_is_wiped_out(state, each), each.side != "foe", len(each.members) > 1),
        )
        lone = sum(len(each.members) == 1 for each in npcs)
        actor, targets = desk.game.acting_member(state), set(desk.targets())
        acting = actor.id if actor else ""
        rows: list[MemberRow] = []
        in_group = False
        for combatant in npcs:
            members = state.members_of(combatant.id)
            grouped = len(members) > 1
            traits = [self._traits(each) for each in members] if grouped or lone <= _MOST_CARDS else [()]
            shared = tuple(each for each in traits[0] if all(each in theirs for theirs in traits)) if grouped else ()
            shape = _remains(members) if _is_wiped_out(state, combatant) else _shape(members, traits, lone)
            if grouped:
                rows.append(_heading(state, combatant, shared))
            elif in_group:
                rows.append(MemberRow(members[0], shape="gap"))
            in_group, remark = grouped, "" if grouped else _remark(combatant, appearance_text(state, members[0].id))
            for member, theirs in zip(members, traits, strict=True):
                double = None if member.status == "standing" else desk.game.double(state, member)
                own = () if theirs == shared else tuple(each for each in theirs if each not in shared)
                aimed = member.id in targets
                rows.append(MemberRow(member, double, member.id == acting, aimed, remark, combatant.side, shape, own))
        if len(self._known) > 2 * len(rows):
            self._known.clear()
        return rows

    def _traits(self, member: Member[Any]) -> tuple[str, ...]:
        known = self._known.get(member.id)
        if known is None or known[0] is not member.stats:
            rules = self._desk.game.profile(member, self._desk.state.own).rules
            titles = tuple(each.title for each in rules if each.kind in ("ability", "attack"))
            known = self._known[member.id] = (member.stats, titles)
        return known[1]


def _is_wiped_out(state: AnyCampaign, group: Combatant) -> bool:
    return len(group.members) > 1 and all(state.members[each].status == "dead" for each in group.members)


def _has_call_signs(members: Sequence[Member[Any]]) -> bool:
    """So that a tile's number would not tell them apart."""
    numbers = [split_number(each.name)[1] for each in members]
    return not all(numbers) or len(set(numbers)) < len(numbers)


def _remains(members: Sequence[Member[Any]]) -> Shape:
    return "plate" if len(members) <= _MOST_PLATES and _has_call_signs(members) else "tile"


def _shape(members: Sequence[Member[Any]], traits: Sequence[tuple[str, ...]], lone: int) -> Shape:
    if len(members) == 1:
        return "card" if lone <= _MOST_CARDS and (traits[0] or members[0].notes or lone == 1) else "plate"
    if len(members) > _MOST_PLATES:
        return "tile"
    named = _has_call_signs(members)
    if named and len(members) <= _BOSSES_IN_A_GROUP and not lone:
        return "card"
    return "plate" if named or len(set(traits)) > 1 or len(members) <= _BOSSES_IN_A_GROUP else "tile"


def _heading(state: AnyCampaign, combatant: Combatant, shared: tuple[str, ...]) -> MemberRow:
    count = f"{len(state.standing(combatant.id))} of {len(combatant.members)}"
    remark = " · ".join(filter(None, (count, _remark(combatant))))
    first = state.members[combatant.members[0]]
    return MemberRow(first, remark=remark, side=combatant.side, shape="heading", traits=shared, title=combatant.name)


def _remark(combatant: Combatant, appearance: str = "") -> str:
    facts = (
        appearance,
        "ally" if combatant.side == "ally" else "",
        "hidden" if combatant.hidden else f"known as {combatant.alias}" if combatant.alias else "",
        combatant.notes.partition("\n")[0][:120],
    )
    return " · ".join(filter(None, facts))
