"""How a group takes turns: its initiative rolls, its acting member and its habits."""

from collections import Counter
from collections.abc import Sequence

from gorefest_desktop.campaign.conditions import clear_tag
from gorefest_desktop.campaign.initiative import whose_turn
from gorefest_desktop.campaign.state import Combatant
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.traits import FOOTING, POWER_DIE, level, powers_of
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, Habit, State
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.model.tables import group_row
from gorefest_desktop.structs import replace
from gorefest_desktop.turns import order as orders
from gorefest_desktop.turns.order import Turn
from gorefest_desktop.wording import counted

_NO_HABIT = Habit()


def habit_of(state: State, combatant_id: str) -> Habit:
    return state.own.habits.get(combatant_id, _NO_HABIT)


def usual_targets(state: State, combatant_id: str) -> tuple[str, ...]:
    """Those it last attacked who still stand. A group of foes instead works its way round the party."""
    members, combatant = state.members, state.combatants[combatant_id]
    last = habit_of(state, combatant_id).targets
    if combatant.side == "foe" and len(combatant.members) > 1:
        party = [person.id for person in state.characters()]
        if last and last[-1] in party:
            start = party.index(last[-1]) + 1
            last = (*party[start:], *party[:start])
    return tuple([each for each in last if each in members and members[each].status == "standing"])


def set_habit(move: GoreMove, combatant_id: str, habit: Habit) -> None:
    state = move.state
    move.state = replace(state, own=replace(state.own, habits={**state.own.habits, combatant_id: habit}))


def remember(move: GoreMove, combatant_id: str, plan: Plan) -> None:
    habit = habit_of(move.state, combatant_id)
    if habit.plans[:1] != (plan,):
        others = (each for each in habit.plans if not is_same_action(each, plan))
        set_habit(move, combatant_id, replace(habit, plans=(plan, *others)))


def is_same_action(plan: Plan, other: Plan) -> bool:
    return (plan.kind, plan.name) == (other.kind, other.name)


def has_acted(state: State, combatant_id: str) -> bool:
    """Whether it has used the turn or interrupt under way."""
    acted = habit_of(state, combatant_id).acted
    if not acted:
        return False
    turn = whose_turn(state)
    return turn is not None and turn.owner == combatant_id and len(state.scene.order.interrupts) in acted


def mark_acted(move: GoreMove, person: GoreMember, targets: tuple[str, ...] | None = None) -> None:
    """`targets` are remembered for the next attack, if given."""
    if person.conditions:
        clear_tag(move, person.id, FOOTING)
    depth = len(move.state.scene.order.interrupts)
    habit = habit_of(move.state, person.group)
    acted = (*_outside(habit, depth), depth)
    targets = habit.targets if targets is None else targets
    set_habit(move, person.group, replace(habit, actor=person.id, acted=acted, targets=targets))


def give_action(move: GoreMove) -> None:
    """A turn or interrupt has just begun."""
    state = move.state
    if (turn := whose_turn(state)) and (habit := habit_of(state, turn.owner)).acted:
        set_habit(move, turn.owner, replace(habit, acted=_outside(habit, len(state.scene.order.interrupts))))


def _outside(habit: Habit, depth: int) -> tuple[int, ...]:
    """What it has used of the turn and interrupts that this one broke into."""
    return tuple([each for each in habit.acted if each < depth]) if depth else ()


def next_to_act(state: State, combatant_id: str) -> GoreMember | None:
    """The member after the one who acted last. One who fell on this count acts only if nobody stands."""
    ids = state.combatants[combatant_id].members
    last = habit_of(state, combatant_id).actor
    start = ids.index(last) + 1 if last in ids else 0
    members = state.members
    for member_id in ids[start:] + ids[:start]:
        if members[member_id].status == "standing":
            return members[member_id]
    return next(iter(state.able(combatant_id)), None)


def acting_member(state: State) -> GoreMember | None:
    """Who acts on the current turn or interrupt."""
    turn = whose_turn(state)
    if turn is None:
        return None
    used_by = habit_of(state, turn.owner).actor if has_acted(state, turn.owner) else ""
    person = state.members.get(turn.member or used_by)
    if person and not used_by and person.status != "standing" and person.id not in state.scene.just_fallen:
        return None
    return person or next_to_act(state, turn.owner)


def initiative_dice(members: Sequence[GoreMember]) -> list[tuple[str, int]]:
    """A (member, die) per turn these standing members get. The member is empty for the group's own turns."""
    if not members:
        return []
    extras = [(level(each.stats, "multiple-actions"), powers_of(each.stats).speed) for each in members]
    kinds = set(extras)
    shared_actions = min(kinds)[0]
    shared_speed = min([speed for _, speed in kinds])
    rolls = group_row(len(members)).initiative_rolls + shared_actions + max(0, shared_speed - 1)
    dice = [("", POWER_DIE if shared_speed else members[0].stats.speed)] * rolls
    if len(kinds) == 1:
        return dice
    for member, (actions, speed) in zip(members, extras, strict=True):
        dice += [(member.id, POWER_DIE)] * (speed - shared_speed)
        dice += [(member.id, POWER_DIE if speed else member.stats.speed)] * (actions - shared_actions)
    return dice


def roll_turns(move: GoreMove, combatant: Combatant, typed: Sequence[int]) -> list[Turn]:
    dice = initiative_dice(move.state.standing(combatant.id))
    if typed and len(typed) != len(dice):
        raise Refusal(f"{combatant.name} makes {counted(len(dice), 'initiative roll')}, not {len(typed)}.")
    turns, thrown = [], hand(move.dice, combatant.name)
    for index, (member, die) in enumerate(dice):
        count = (typed[index] or 10 * (die == 10)) if typed else thrown.roll(die)
        if not 1 <= count <= die:
            move.forbid(f"{combatant.name} rolls a d{die} for initiative, which cannot show {count}.")
        turns.append(move.new_turn(combatant.id, count, member=member, tag=f"d{die}"))
    return turns


def recount_turns(move: GoreMove) -> None:
    """At a round's start, give each combatant the turns now due: the lowest go first, new ones are rolled."""
    state = move.state
    due: Counter[tuple[str, str, str]] = Counter()
    fallen = set()
    for combatant_id in state.scene.combatants:
        dice = initiative_dice(state.standing(combatant_id))
        for member, die in dice:
            due[combatant_id, member, f"d{die}"] += 1
        if not dice:
            fallen.add(combatant_id)  # their counts wait, in case they get up again
    surplus = set()
    for turn in state.scene.order.turns:
        key = (turn.owner, turn.member, turn.tag)
        if due[key]:
            due[key] -= 1
        elif turn.owner not in fallen:
            surplus.add(turn.id)
    fresh = [
        move.new_turn(owner, move.dice.roll(int(tag[1:])), member=member, tag=tag)
        for owner, member, tag in due.elements()
    ]
    if surplus or fresh:
        move.set_order(orders.add(orders.without(state.scene.order, lambda turn: turn.id in surplus), fresh))
        changed = {turn.owner for turn in state.scene.order.turns if turn.id in surplus} | {t.owner for t in fresh}
        for owner in sorted(changed):
            counts = [str(turn.count) for turn in move.state.scene.order.turns if turn.owner == owner]
            move.say(f"{state.combatants[owner].name}: now {counted(len(counts), 'turn')}, on {', '.join(counts)}")
