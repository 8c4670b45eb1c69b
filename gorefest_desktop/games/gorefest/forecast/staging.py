"""From a campaign to the state that every trial fight starts in."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from gorefest_desktop.campaign.cast_records import side_of
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.sessions.running import is_between_sessions
from gorefest_desktop.campaign.staging.cast import send_troops
from gorefest_desktop.campaign.staging.scenes import open_scene, travellers
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.encounters.meant_for import party_for
from gorefest_desktop.games.gorefest.forecast.assumptions import Assumptions
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, Habit, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed

AWARD_DIE = 10


class Bout(Struct, frozen=True):
    """An encounter, and the characters who walk into it."""

    encounter: Encounter[Stats]
    party: tuple[str, ...]


class Matchup(Struct, frozen=True):
    """The party against prepared encounters in a row or, with none given, the fight in focus as it stands."""

    state: State
    encounters: tuple[Encounter[Stats], ...] = ()
    assumptions: Assumptions = Assumptions()
    log: Sequence[LogLine] = ()  # to learn from; it ends where `state` stands

    @property
    def bouts(self) -> tuple[Bout, ...]:
        state = self.state
        return tuple(Bout(each, tuple(person.id for person in party_for(state, each))) for each in self.encounters)

    def essence(self) -> object:
        """All that a forecast depends on, cheap to compare: while this is equal, the forecast holds."""
        state = self.state
        # The habits change whenever anyone acts.
        shared = state.own.house, state.own.habits, self.assumptions, is_between_sessions(state)
        if not self.encounters:
            return state.scene, state.members, state.combatants, shared
        fights = [(each.name, each.troops, party_for(state, each)) for each in self.encounters]
        sides = [side_of(state, troop) for each in self.encounters for troop in each.troops]
        return fights, sides, [state.members_of(each) for each in travellers(state)], shared


def ready(matchup: Matchup) -> State:
    """The campaign as the first fight finds it, less what a fight never reads."""
    state = replace(
        matchup.state, prepared=(), leftovers=None, pages={}, pictures={}, secret_rolls=True, real_initiative=False
    )
    if not matchup.encounters:
        return _only_those_here(state)
    move = GoreMove(GAME, state, RandomDice(0))
    move.own = replace(move.own, habits={key: Habit(each.plans) for key, each in move.own.habits.items()})
    coming = {*state.party, *travellers(state)}
    move.put_members(_walking_in(person, matchup.assumptions) for key in coming for person in state.members_of(key))
    if is_between_sessions(state):  # the next one starts by giving their SP back
        people = (each for each in move.state.characters() if each.status != "dead")
        move.put_members(replace(each, stats=replace(each.stats, sp=each.stats.max_sp)) for each in people)
    return move.state


def enter(move: GoreMove, bout: Bout) -> None:
    """Begin a scene with those of its characters who are alive, their followers, and its troops."""
    for combatant in map(move.state.combatants.__getitem__, move.state.party):
        absent = combatant.members[0] not in bout.party
        move.put_combatant(replace(combatant, absent=absent, retired=False))
    open_scene(move, bout.encounter.name)
    send_troops(move, bout.encounter.troops)


def stage(matchup: Matchup) -> State:
    """The start of the first fight. Refuses a matchup in which any fight lacks a side."""
    move = GoreMove(GAME, ready(matchup), RandomDice(0))
    for encounter in matchup.encounters:
        if not encounter.troops:
            raise Refusal(f"{encounter.name} has nobody to fight yet.")
    if matchup.encounters:
        enter(move, matchup.bouts[0])
    state = move.state
    if not any(person.status == "standing" for person in characters_in(state)):
        raise Refusal("No character is here and standing. Add or import the party first.")
    if not any(state.standing(each.id) for each in state.in_scene() if each.side == "foe"):
        raise Refusal(
            f"Nobody in {state.scene.title} is able to fight."
            if matchup.encounters
            else "No foe is standing in this scene. Send in an encounter first."
        )
    return state


def characters_in(state: State) -> list[GoreMember]:
    """The living characters in the scene."""
    people = (person for each in state.in_scene() if each.side == "party" for person in state.members_of(each.id))
    return [person for person in people if person.status != "dead"]


def left_out(state: State) -> tuple[str, ...]:
    """What the people in this fight have that the tactics never use, each with whose it is."""
    owners: dict[str, dict[str, None]] = {}
    for combatant in state.in_scene():
        for person in state.members_of(combatant.id):
            if person.status != "dead":
                for what in _unused(person):
                    owners.setdefault(what, {})[combatant.name] = None
    for debt in state.own.debts:
        owners.setdefault("calling in debts", {})[state.members[debt.expert].name] = None
    found = [f"{what} ({listed(list(names))})" for what, names in owners.items()]
    return (*found, "re-rolls") if state.own.house.rerolls else tuple(found)


def _only_those_here(state: State) -> State:
    """Nobody elsewhere can lend or cancel SP."""
    return replace(state, party=tuple(each for each in state.party if each in state.scene.combatants))


def _walking_in(person: GoreMember, assumptions: Assumptions) -> GoreMember:
    if assumptions.rested and person.status != "dead":
        person = GAME.rested(person)
    stats = person.stats
    if stats.character and assumptions.awards is not None:
        awards = (AWARD_DIE,) * assumptions.awards * (2 if traits.ability(stats, "double-awards") else 1)
        stats = replace(stats, character=replace(stats.character, awards=awards))
    lasting = tuple(condition for condition in person.conditions if condition.expiry == "never")
    status = "standing" if person.status in ("away", "fled", "surrendered") else person.status
    return replace(person, stats=stats, conditions=lasting, status=status)


def _unused(person: GoreMember) -> Iterator[str]:
    if person.stats.character and person.status != "standing":
        yield "characters out of action"
    if traits.ability(person.stats, "hunch"):
        yield "hunches"
    yield from (f"“{condition.text}”" for condition in person.conditions if not condition.tag)
