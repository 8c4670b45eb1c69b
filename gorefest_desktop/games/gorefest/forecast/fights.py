"""Playing a fight to its end, or several in a row, again and again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.records.log import LineKind, LogLine
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.dice.source import DiceSource, RandomDice
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.encounters.table import Party
from gorefest_desktop.games.gorefest.forecast.assumptions import MAX_ROUNDS, MAX_TURNS
from gorefest_desktop.games.gorefest.forecast.fighters.habits import Style
from gorefest_desktop.games.gorefest.forecast.fighters.tactics import Tactics, anyone_stands
from gorefest_desktop.games.gorefest.forecast.staging import Bout, characters_in, enter
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.recipe import TroopKind
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.structs import replace

Ending = Literal["win", "wipe", "setback", "undecided"]  # a setback wipes out only some of an adventure's party


class Fight(NamedTuple):
    """How things stand after a fight, and any that came before it."""

    ending: Ending
    rounds: int  # of this fight alone, counting the one under way at the start
    sp_spent: int  # by the characters, drained ones included
    died: tuple[bool, ...]  # for each character
    ghosted: int = 0
    hp_left: int = 0


Run = tuple[Fight, ...]  # one for each encounter


class Cell(NamedTuple):
    """Of the encounter table."""

    kind: TroopKind
    party: Party
    heads: int | None

    def rolled(self, dice: DiceSource) -> Encounter[Stats]:
        troop = generate_troop(dice, self.kind, self.party.size, self.party.sp, self.heads)
        return Encounter(troop.name, (troop,))


class _Unspoken(GoreMove):
    __slots__ = ()

    is_heard = False

    def say(self, text: str, kind: LineKind = "note", app: str | None = None) -> None:
        return


@dataclass(frozen=True)
class Trials:
    """Numbered runs. Each has dice of its own, so it is the same whoever plays it and whenever."""

    state: State  # from `ready`
    bouts: tuple[Bout, ...]  # none for the fight in focus
    style: Style
    seed: int
    cell: Cell | None = None  # to roll the first encounter afresh each time

    @cached_property
    def characters(self) -> list[GoreMember]:
        wanted = {key for bout in self.bouts for key in bout.party}
        return [each for each in self.state.characters() if each.id in wanted] or characters_in(self.state)

    def play(self, numbers: Sequence[int]) -> list[Run]:
        return [tuple(self._run(_Unspoken(GAME, self.state, self.dice(number)))) for number in numbers]

    def tell(self, number: int) -> tuple[Run, list[LogLine]]:
        """One run, with all that the tracker would have said of it."""
        move = GoreMove(GAME, self.state, self.dice(number))
        return tuple(self._run(move)), move.lines

    def dice(self, number: int) -> DiceSource:
        return RandomDice(self.seed * 10**9 + number)

    @cached_property
    def _opening(self) -> tuple[State, Tactics]:
        move = GoreMove(GAME, self.state, RandomDice(0))
        if self.bouts:
            enter(move, self.bouts[0])
        return move.state, Tactics(move.state, self.style)

    def _run(self, move: GoreMove) -> Iterator[Fight]:
        if self.cell:
            fight = self._next(move, replace(self.bouts[0], encounter=self.cell.rolled(move.dice)))
        else:
            move.state, tactics = self._opening
            if len(self.bouts) > 1:
                move.say(self.bouts[0].encounter.name, "heading")
            fight = self._standing(move, *play_out(move, tactics))
        yield fight
        for bout in self.bouts[1:]:
            if fight.ending == "wipe":
                fight = fight._replace(rounds=0)
            else:
                scenes.end_scene(move)
                fight = self._next(move, bout)
            yield fight

    def _next(self, move: GoreMove, bout: Bout) -> Fight:
        move.say(bout.encounter.name, "heading")
        enter(move, bout)
        if _ending(move.state, tuple(each.id for each in characters_in(move.state))):
            return self._standing(move, "win", 0)  # its villain is dead already, or all whom it was for: play goes on
        return self._standing(move, *play_out(move, Tactics(move.state, self.style)))

    def _standing(self, move: GoreMove, ending: Ending, rounds: int) -> Fight:
        after = [move.member(person.id) for person in self.characters]
        spent = sum(person.stats.sp for person in self.characters) - sum(person.stats.sp for person in after)
        statuses = [person.status for person in after]
        if ending == "wipe" and "standing" in statuses:
            ending = "setback"
        hp = sum(person.stats.unmasked_hp for person in after)
        lost = ("dead", "helpless") if ending == "wipe" else ("dead",)  # nobody is left to guard a traveller's body
        return Fight(ending, rounds, spent, tuple(each in lost for each in statuses), statuses.count("away"), hp)


def play_out(move: GoreMove, tactics: Tactics) -> tuple[Ending, int]:
    """How the fight in focus ends, and after how many rounds."""
    party = tuple(person.id for person in characters_in(move.state))
    tactics.begin()
    if not move.state.scene.order.round:
        tactics.settle(move)
        initiative.roll_initiative(move)
        tactics.settle(move)
    first_round = move.state.scene.order.round
    rounds = 1
    for _ in range(MAX_TURNS):
        tactics.take_turn(move)
        initiative.next_turn(move)
        state = move.state
        scene = state.scene
        # Whoever fell on this count still takes their turn on it, and an interrupted action still lands.
        if not (scene.just_fallen or scene.waiting) and (ending := _ending(state, party)):
            return ending, rounds
        if scene.order.round - first_round >= MAX_ROUNDS:
            break
        rounds = scene.order.round - first_round + 1
    return _ending(move.state, party) or "undecided", rounds


def _ending(state: State, party: tuple[str, ...]) -> Ending | None:
    if not anyone_stands(state, party):
        return "wipe"
    combatants = state.combatants
    for key in state.scene.combatants:
        if combatants[key].side == "foe" and anyone_stands(state, combatants[key].members):
            return None
    return "win"
