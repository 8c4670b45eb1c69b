"""From a campaign to the state that every trial fight starts in."""

from collections.abc import Iterator

from msgspec import Struct

from gorefest_desktop.campaign.cast_records import side_of
from gorefest_desktop.campaign.members import enlist
from gorefest_desktop.campaign.scenes import open_scene, travellers
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.forecast.assumptions import Assumptions
from gorefest_desktop.games.gorefest.forecast.attacks import kept_attack
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed

AWARD_DIE = 10


class Matchup(Struct, frozen=True):
    """The party against prepared troops or, with none given, the fight in focus as it stands."""

    state: State
    troops: tuple[Troop[Stats], ...] | None = None
    assumptions: Assumptions = Assumptions()

    def essence(self) -> object:
        """All that a forecast depends on, cheap to compare: while this is equal, the forecast holds."""
        state = self.state
        if self.troops is None:
            return state.scene, state.members, state.combatants, state.own.house, self.assumptions
        sides = [side_of(state, each) for each in self.troops]
        return (
            self.troops,
            sides,
            [state.members_of(each) for each in travellers(state)],
            state.own.house,
            self.assumptions,
        )

    def __reduce__(self) -> tuple[object, ...]:
        # The other prepared encounters can be most of a campaign, and need not travel to the worker.
        return Matchup, (replace(self.state, prepared=()), self.troops, self.assumptions)


def stage(matchup: Matchup) -> State:
    move = GoreMove(GAME, matchup.state, RandomDice(0))
    move.state = replace(move.state, secret_rolls=True)
    if matchup.troops is not None:
        open_scene(move, "Forecast")
        for combatant_id in move.state.scene.combatants:
            for person in move.state.members_of(combatant_id):
                move.put_member(_walking_in(person, matchup.assumptions))
        for troop in matchup.troops:
            enlist(move, troop, side_of(move.state, troop))
    state = move.state
    if not any(person.status == "standing" for person in characters_in(state)):
        raise Refusal("No character is here and standing. Add or import the party first.")
    if not any(state.standing(each.id) for each in state.in_scene() if each.side == "foe"):
        if matchup.troops is None:
            raise Refusal("No foe is standing in this scene. Send in an encounter first.")
        raise Refusal("This encounter has nobody to fight yet.")
    # Only those who are in the scene can lend or cancel SP.
    return replace(state, party=tuple(each for each in state.party if each in state.scene.combatants))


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
    stats = person.stats
    if stats.character and person.status != "standing":
        yield "characters out of action"
    if stats.psyche and not stats.astral:
        yield "psionics"
    usual = kept_attack(stats)
    yield from (plan.name for plan in stats.attacks if plan is not usual)
    if stats.character and stats.character.cybernetics:
        yield "cybernetics"
    if traits.ability(stats, "hunch"):
        yield "hunches"
    yield from (f"“{condition.text}”" for condition in person.conditions if not condition.tag)
