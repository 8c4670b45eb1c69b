"""Tactics for a turn."""

from collections import Counter
from itertools import cycle, islice

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.campaign.options import ACCEPT
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.characters import sheet
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import acting_member, has_acted, usual_targets
from gorefest_desktop.games.gorefest.forecast.fighters.attacks import arsenal, choose_attack, is_thrown
from gorefest_desktop.games.gorefest.forecast.fighters.choosing import choose
from gorefest_desktop.games.gorefest.forecast.fighters.defence import settle_damage
from gorefest_desktop.games.gorefest.forecast.fighters.habits import FULL_SUCCESS, Style
from gorefest_desktop.games.gorefest.forecast.fighters.roster import Fighter, Roster
from gorefest_desktop.games.gorefest.forecast.fighters.swaying import sway
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Plan, Powers, Stats
from gorefest_desktop.games.gorefest.model.steps import Damage, OpenRoll
from gorefest_desktop.games.gorefest.model.tables import MOST_FOR_UNDERLINGS
from gorefest_desktop.games.gorefest.resolution import action_pool, fumbles
from gorefest_desktop.games.gorefest.resolution.targets import candidates
from gorefest_desktop.games.gorefest.stunts import command_underlings, immediate_action

_POWER_ORDER = ("durability", "durability", "speed", "speed", "speed")
_MOST_LEVELS = 20


class Tactics:
    """Good for every fight from one start, each of which calls `begin`."""

    def __init__(self, start: State, style: Style) -> None:
        self._start = start
        self._roster = Roster(start, style)
        self._arsenals: dict[tuple[str, Powers | None], tuple[Plan, ...]] = {}
        self._thrown: Counter[str] = Counter()  # explosives, by combatant

    def begin(self) -> None:
        self._thrown.clear()

    def take_turn(self, move: GoreMove) -> None:
        """Finish the action under way, or take one."""
        if waiting.top(move.state):
            self.settle(move)
        elif (person := acting_member(move.state)) and not has_acted(move.state, person.group):
            fighter = self._roster.of(move.state, person)
            if self._act(move, person, fighter) and fighter.habits.rates.get("immediate-action"):
                self._act_again(move, move.member(person.id), fighter)

    def settle(self, move: GoreMove) -> None:
        """Answer every step that play is waiting for."""
        percent = 0
        while step := waiting.top(move.state):
            if isinstance(step, Damage) and not step.is_due:
                settle_damage(move, step, self._roster, well_aimed=percent >= FULL_SUCCESS)
                continue
            if isinstance(step, OpenRoll) and step.plan.kind == "attack" and not step.due:
                percent = sway(move, step, self._roster)
            choose(move, ACCEPT)

    def _act(self, move: GoreMove, person: GoreMember, fighter: Fighter) -> bool:
        """Whether it was an attack, or reloading for one."""
        aimed = _aim(move, person, fighter)
        if not aimed:
            return False
        if person.status == "standing" and (fighter.abilities or person.stats.character):
            if "command-underlings" in fighter.abilities:
                _call_underlings(move, person, fighter)
                person = move.member(person.id)
            if _transforms(move, person, fighter) or _heals(move, person, fighter):
                return False
        plans = self._arsenal(move.state, person, fighter)
        if not plans:
            return False
        plan = choose_attack(move, person, fighter, plans, aimed, self._thrown.get(person.group, 0))
        if plan is None:
            return False
        if person.conditions and plan.force == "body" and has_condition(person, traits.RELOAD):
            fumbles.reload(move, person.id)
            return True
        if is_thrown(plan):
            self._thrown[person.group] += 1
        rolling.open_roll(move, person.id, plan, aimed)
        self.settle(move)
        return True

    def _act_again(self, move: GoreMove, person: GoreMember, fighter: Fighter) -> None:
        state = move.state
        order = state.scene.order
        free = not order.interrupts and order.last_interrupter != person.id and person.status == "standing"
        able = free and fighter.spare(person.stats) > 0 and candidates(state, person.id, (), 1)
        if able and fighter.habits.takes("immediate-action", move.dice):
            immediate_action.cut_in(move, person.id)
            self._act(move, move.member(person.id), fighter)
            initiative.next_turn(move)

    def _arsenal(self, state: State, person: GoreMember, fighter: Fighter) -> tuple[Plan, ...]:
        # Underlings' ids differ in meaning from fight to fight, but all of them on one side attack alike.
        key = (person.id if person.id in self._start.members else f"underling {fighter.foe}", person.stats.form)
        if key not in self._arsenals:
            plans = arsenal(person.stats, fighter)
            self._arsenals[key] = tuple(plan for plan in plans if action_pool.action_pool(state, person, plan))
        return self._arsenals[key]


def anyone_stands(state: State, member_ids: tuple[str, ...]) -> bool:
    members = state.members
    for member_id in reversed(member_ids):  # noqa: SIM110  # a mob falls from the front, and `any` is slower
        if members[member_id].status == "standing":
            return True
    return False


def _aim(move: GoreMove, person: GoreMember, fighter: Fighter) -> tuple[str, ...]:
    """The tracker's usual targets. A foe who has none starts at a random character, unless the GM does not."""
    state = move.state
    present, members = state.scene.combatants, state.members
    if usual := tuple([each for each in usual_targets(state, person.group) if members[each].group in present]):
        return usual
    picks = fighter.foe and not fighter.habits.takes("first-in-line", move.dice)
    party = [each.id for each in state.characters(present_only=True) if each.status == "standing"] if picks else []
    if len(party) > 1:
        first = move.dice.roll(len(party)) - 1
        return (*party[first:], *party[:first])
    return tuple(candidates(state, person.id, (), 1))


def _call_underlings(move: GoreMove, person: GoreMember, fighter: Fighter) -> None:
    """One band at a time."""
    spent = min(fighter.spare(person.stats), fighter.habits.underlings or MOST_FOR_UNDERLINGS, MOST_FOR_UNDERLINGS)
    if spent < 1:
        return
    state = move.state
    leaders = state.combatants[person.group].members
    led = any(each.leader in leaders and anyone_stands(state, each.members) for each in state.in_scene())
    if not led and fighter.habits.takes("command-underlings", move.dice):
        command_underlings.call_underlings(move, person.id, "goons" if spent > 2 else "mooks", spent)


def _transforms(move: GoreMove, person: GoreMember, fighter: Fighter) -> bool:
    stats = person.stats
    if "henshin" not in fighter.abilities or stats.form is not None or stats.astral:
        return False
    usual = fighter.habits.form
    form = usual if usual and usual.total <= transformation.budget(stats) else _form(stats, fighter.spare(stats))
    if transformation.obstacles(person, form) or not fighter.habits.takes("henshin", move.dice):
        return False
    transformation.transform(move, person.id, form)
    return True


def _form(stats: Stats, spare: int) -> Powers:
    """The largest loadout that they can spare the SP for."""
    budget = max(1, min(spare, transformation.budget(stats)))
    loadouts = [each.powers for each in stats.loadouts if 0 < each.powers.total <= budget]
    if loadouts:
        return max(loadouts, key=lambda powers: (powers.total, powers.durability, repr(powers)))
    return Powers(**Counter(islice(cycle(_POWER_ORDER), min(budget, _MOST_LEVELS))))


def _heals(move: GoreMove, person: GoreMember, fighter: Fighter) -> bool:
    stats = person.stats
    if stats.character and stats.hp * 2 <= stats.max_hp:
        for index, part in enumerate(stats.character.cybernetics):
            if part.kind == "medical-nanobots" and not part.spent and fighter.habits.takes("nanobots", move.dice):
                sheet.use_nanobots(move, person.id, index)
                return True
    return False
