"""Running an action with the dice that the table called, and trying that out while they are being typed."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Generic, NamedTuple

from gorefest_desktop.campaign.move import Move, Rules
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.dice.line import Line
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.dice.table_dice import TableDice
from gorefest_desktop.wording import listed

_MOST_TOLD = 5
_OBJECTING = ("override", "warning")


def calling(move: Move[S, X, W], line: Line) -> AbstractContextManager[None]:
    if not isinstance(move.dice, TableDice):
        move.dice = TableDice(move.dice)
    return move.dice.calling(line)


def with_called(move: Move[S, X, W], line: Line, action: Callable[[Move[S, X, W]], object]) -> None:
    """The action's throws take the line's numbers in order. It is refused unless it uses every one."""
    with calling(move, line):
        action(move)


class Rehearsal(NamedTuple, Generic[S, X, W]):
    """How far an action gets on typed numbers alone."""

    state: Campaign[S, X, W] | None  # None if the app has a roll to make first
    lines: Sequence[LogLine]
    used: Sequence[str]
    app_rolls: str = ""

    @property
    def objection(self) -> str:
        """What the rules have against it, which the GM may override, and their warnings."""
        told = (line.text for line in self.lines if line.kind in _OBJECTING)
        return " ".join(text.removeprefix("GM override: ") for text in told)

    def __str__(self) -> str:
        told = [line.text for line in self.lines if line.kind not in _OBJECTING] or [*self.used]
        if len(told) > _MOST_TOLD:
            told[_MOST_TOLD - 1 :] = [f"and {len(told) - _MOST_TOLD + 1} more"]
        if self.app_rolls:
            said = [*self.used[:_MOST_TOLD], *(told if self.lines else ())]
            return "\n".join([*said, f"{'Then the' if said else 'The'} app rolls {self.app_rolls}"])
        return "\n".join(told)


class _AppMustRoll(Exception):
    pass


class _NoDice:
    def roll(self, sides: int) -> int:
        raise _AppMustRoll


def rehearse(
    rules: Rules[S, X, W], state: Campaign[S, X, W], action: Callable[[Move[S, X, W]], object], override: bool = True
) -> Rehearsal[S, X, W]:
    """Run it on a copy, as far as the app's first roll. A refusal is raised."""
    dice = TableDice(_NoDice())
    move = Move(rules, state, dice, override)
    try:
        action(move)
    except _AppMustRoll:
        return Rehearsal(None, move.lines, dice.used, dice.app_rolled[-1])
    return Rehearsal(move.state, move.lines, dice.used)


def check_defence(move: Move[S, X, W], throw: Callable[[DiceSource], object]) -> None:
    """Before an attack that may need none. Refused after it, the line would throw away only the attacks that hit."""
    if isinstance(move.dice, TableDice) and move.dice.theirs:
        trial = TableDice(_NoDice())
        with suppress(_AppMustRoll), trial.calling(Line(against=move.dice.theirs)):
            throw(trial)


def forgo_defence(move: Move[S, X, W]) -> None:
    """After an attack that needs none. To refuse the typed one would have the app roll the attack again."""
    if has_app_rolled(move) and isinstance(move.dice, TableDice) and (spare := move.dice.theirs):
        move.dice.forgo_theirs()
        move.warn(f"The attack fails by itself, so the defence of {listed([str(each) for each in spare])} is not used.")


def has_app_rolled(move: Move[S, X, W]) -> bool:
    return isinstance(move.dice, TableDice) and bool(move.dice.app_rolled)
