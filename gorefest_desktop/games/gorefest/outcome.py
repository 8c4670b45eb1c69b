"""What an open roll comes to, as it stands: its reading and who it would hit."""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.games.acting import aimed_at
from gorefest_desktop.games.gorefest import resolution, traits
from gorefest_desktop.games.gorefest.damage import CAN_BE_HURT
from gorefest_desktop.games.gorefest.groups import usual_targets
from gorefest_desktop.games.gorefest.pools import is_psionic
from gorefest_desktop.games.gorefest.resolution import Colour
from gorefest_desktop.games.gorefest.state import Person, State
from gorefest_desktop.games.gorefest.stats import Column, DamageKind, Plan
from gorefest_desktop.games.gorefest.steps import OpenRoll, Target
from gorefest_desktop.wording import title_of


class Reading(NamedTuple):
    column: Column
    result: int
    success: bool
    percent: int | None = None  # None for a simple action
    fumble: bool = False
    colour: Colour | None = None

    @property
    def headline(self) -> str:
        """Short enough to read across a room."""
        if self.percent is None:
            return str(self)
        return f"{'Fumble! ' * self.fumble}{self.percent}% at {title_of(self.column)}"

    def __str__(self) -> str:
        if self.percent is None:
            needed = resolution.simple_target(self.column)
            return f"{self.result} against {needed}: {'success' if self.success else 'failure'}"
        marks = "".join(f", {mark}" for mark in (self.colour, self.fumble and "fumble") if mark)
        return f"{self.result} at {title_of(self.column)}: {self.percent}%{marks}"


def read(state: State, roll: OpenRoll) -> Reading:
    faces = [die.face for die in roll.dice]
    result = max(faces)
    resisted = max([die.face for die in roll.resistance]) if roll.resistance else None
    column = resolution.column_of(traits.real_self(state, roll.actor), roll.plan, resisted)
    if resolution.is_simple(roll.plan):
        return Reading(column, result, (result >= resolution.simple_target(column)) != (len(roll.luck) % 2 == 1))
    house = state.own.house
    cell = resolution.cell(column, result)
    percent = resolution.with_luck(cell.percent, roll.luck)
    fumble = resolution.is_fumble(house, column, faces)
    return Reading(column, result, percent >= house.hit_threshold, percent, fumble, cell.colour)


def self_damage(state: State, roll: OpenRoll, reading: Reading) -> DamageKind | None:
    """What a coloured cell does to the actor."""
    if reading.colour is None:
        return None
    if is_psionic(state.members[roll.actor], roll.plan):
        psyche = traits.real_self(state, roll.actor).stats.psyche
        return None if psyche and psyche.training >= 3 else "non-lethal"
    if roll.plan.kind == "dangerous" or roll.backfire:
        return "lethal" if reading.colour == "red" else "non-lethal"
    return None


def candidates(state: State, actor: str, aimed: Sequence[str], most: int) -> list[str]:
    """Up to `most` targets: those aimed at who can still be hurt, then the next enemies standing."""
    members = state.members
    present = state.scene.combatants
    found = [
        each
        for each in aimed
        if each != actor and each in members and members[each].status in CAN_BE_HURT and members[each].group in present
    ]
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


def aim(state: State, actor: Person, selection: Sequence[str]) -> list[str]:
    return [person.id for person in aimed_at(state, actor, selection)]


def declared(state: State, actor: Person, plan: Plan, selection: Sequence[str]) -> list[str]:
    """Who an action would be aimed at, before any die is rolled."""
    aimed = aim(state, actor, selection)
    return candidates(state, actor.id, aimed or usual_targets(state, actor.group), max(plan.targets, len(aimed)))


def targets_hit(state: State, roll: OpenRoll, reading: Reading) -> tuple[Target, ...]:
    """The GM's choice if there is one, else the suggestion."""
    if roll.chosen is not None:
        return tuple(each for each in roll.chosen if state.members[each.member].status in CAN_BE_HURT)
    if roll.plan.kind != "attack" or reading.percent is None:
        return ()
    count = resolution.suggested_hits(state.own.house, reading.percent, roll.plan.targets)
    return placed(candidates(state, roll.actor, roll.aimed, count))


def placed(member_ids: Sequence[str]) -> tuple[Target, ...]:
    """Until the GM says otherwise, the first target is at a blast's epicentre and the rest in the main blast."""
    return tuple([Target(member_id, 1 if index else 0) for index, member_id in enumerate(member_ids)])
