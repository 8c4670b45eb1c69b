"""Who an action is aimed at, and who it hits."""

from collections.abc import Sequence

from gorefest_desktop.games.acting import aimed_at
from gorefest_desktop.games.gorefest.core.groups import usual_targets
from gorefest_desktop.games.gorefest.core.vitals import CAN_BE_HURT
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, Target
from gorefest_desktop.games.gorefest.model.tables import RINGS, TABLES
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.resolution.outcome import Reading
from gorefest_desktop.games.gorefest.resolution.plans import in_effect, is_explosion


def candidates(state: State, actor: str, aimed: Sequence[str], most: int) -> list[str]:
    """Up to `most` targets: those aimed at who can still be hurt, then the next enemies standing."""
    if not most:
        return []
    members, combatants, present = state.members, state.combatants, state.scene.combatants
    found, groups = [], []
    for each in aimed:
        person = members.get(each)
        if person and each != actor and person.status in CAN_BE_HURT and person.group in present:
            found.append(each)
            groups.append(person.group)
    if len(found) >= most:
        return found[:most]
    foe = combatants[members[actor].group].side == "foe"
    # The rest of an aimed-at group comes before other enemies.
    for group in dict.fromkeys([*groups, *present]):
        if (combatants[group].side == "foe") != foe:
            for each in combatants[group].members:
                if members[each].status == "standing" and each not in aimed:
                    found.append(each)
                    if len(found) == most:
                        return found
    return found


def aim(state: State, actor: GoreMember, selection: Sequence[str]) -> list[str]:
    return [person.id for person in aimed_at(state, actor, selection)]


def declared(state: State, actor: GoreMember, plan: Plan, selection: Sequence[str]) -> list[str]:
    """Who an action would be aimed at, before any die is rolled."""
    aimed, plan = aim(state, actor, selection), in_effect(actor.stats, plan)
    find = caught if is_explosion(plan) else candidates
    return find(state, actor.id, aimed or usual_targets(state, actor.group), max(plan.targets, len(aimed)))


def caught(state: State, actor: str, aimed: Sequence[str], most: int) -> list[str]:
    """Up to `most` in a blast: those aimed at, then the rest of their groups. The party counts as one group."""
    members = state.members
    first = candidates(state, actor, aimed, len(aimed) or 1)
    found = [each for each in first if each in aimed] or first[:1]
    groups = dict.fromkeys(members[each].group for each in found)
    if not groups.keys().isdisjoint(state.party) and members[actor].group not in state.party:
        groups |= dict.fromkeys(each for each in state.party if each in state.scene.combatants)
    near = (person.id for group in groups for person in state.standing(group) if person.id != actor)
    return list(dict.fromkeys([*found, *near]))[:most]


def targets_hit(state: State, roll: OpenRoll, reading: Reading) -> tuple[Target, ...]:
    """The GM's choice if there is one, else the suggestion."""
    if roll.chosen is not None:
        return tuple(each for each in roll.chosen if state.members[each.member].status in CAN_BE_HURT)
    if roll.plan.kind != "attack" or reading.percent is None:
        return ()
    count = action_table.suggested_hits(state.own.house, reading.percent, roll.plan.targets)
    find = caught if is_explosion(roll.plan) else candidates
    return placed(roll.plan, find(state, roll.actor, roll.aimed, count))


def hits_twice(state: State, roll: OpenRoll, reading: Reading, targets: Sequence[Target]) -> bool:
    """At 200% with nobody else left to hit, each target takes two damage rolls. It holds after the first has killed."""
    if not (state.own.house.double_damage and targets and (reading.percent or 0) >= 200):
        return False
    hit = [each.member for each in targets]
    return len(hit) <= roll.plan.targets and set(candidates(state, roll.actor, hit, len(hit) + 1)) <= set(hit)


def placed(plan: Plan, member_ids: Sequence[str]) -> tuple[Target, ...]:
    """Until the GM says otherwise, a blast's rings fill from the epicentre outwards."""
    if not is_explosion(plan):
        return tuple(map(Target, member_ids))
    rings = (number for number, ring in enumerate(TABLES.explosions[plan.blast]) for _ in range(ring.catches))
    return tuple([Target(member_id, next(rings, len(RINGS) - 1)) for member_id in member_ids])


def moved(targets: Sequence[Target], member_ids: Sequence[str], ring: int | None) -> tuple[Target, ...]:
    """With these in one ring, or with None out of the blast, and everyone else where they were. Epicentre first."""
    others = [each for each in targets if each.member not in member_ids]
    joining = [] if ring is None else [Target(each, ring) for each in dict.fromkeys(member_ids)]
    return tuple(sorted([*others, *joining], key=lambda each: each.ring))
