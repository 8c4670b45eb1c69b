"""Who an action is aimed at, and who it hits."""

from collections.abc import Sequence

from gorefest_desktop.games.acting import aimed_at
from gorefest_desktop.games.gorefest.core.groups import usual_targets
from gorefest_desktop.games.gorefest.core.vitals import CAN_BE_HURT
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, Target
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.resolution.outcome import Reading


def candidates(state: State, actor: str, aimed: Sequence[str], most: int) -> list[str]:
    """Up to `most` targets: those aimed at who can still be hurt, then the next enemies standing."""
    members = state.members
    present = state.scene.combatants
    found = [
        each
        for each in aimed
        if each != actor and each in members and members[each].status in CAN_BE_HURT and members[each].group in present
    ]
    if len(found) >= most:
        return found[:most]
    foe = state.combatant_of(actor).side == "foe"
    # The rest of an aimed-at group comes before other enemies.
    for group in dict.fromkeys([*(members[each].group for each in found), *present]):
        if len(found) >= most:
            break
        if (state.combatants[group].side == "foe") != foe:
            for each in state.combatants[group].members:
                if members[each].status == "standing" and each not in aimed:
                    found.append(each)
                    if len(found) == most:
                        break
    return found[:most]


def aim(state: State, actor: GoreMember, selection: Sequence[str]) -> list[str]:
    return [person.id for person in aimed_at(state, actor, selection)]


def declared(state: State, actor: GoreMember, plan: Plan, selection: Sequence[str]) -> list[str]:
    """Who an action would be aimed at, before any die is rolled."""
    aimed = aim(state, actor, selection)
    return candidates(state, actor.id, aimed or usual_targets(state, actor.group), max(plan.targets, len(aimed)))


def targets_hit(state: State, roll: OpenRoll, reading: Reading) -> tuple[Target, ...]:
    """The GM's choice if there is one, else the suggestion."""
    if roll.chosen is not None:
        return tuple(each for each in roll.chosen if state.members[each.member].status in CAN_BE_HURT)
    if roll.plan.kind != "attack" or reading.percent is None:
        return ()
    count = action_table.suggested_hits(state.own.house, reading.percent, roll.plan.targets)
    return placed(candidates(state, roll.actor, roll.aimed, count))


def placed(member_ids: Sequence[str]) -> tuple[Target, ...]:
    """Until the GM says otherwise, the first target is at a blast's epicentre and the rest in the main blast."""
    return tuple([Target(member_id, 1 if index else 0) for index, member_id in enumerate(member_ids)])
