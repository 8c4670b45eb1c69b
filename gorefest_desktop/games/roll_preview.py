"""The cards that a typed line would bring, from running its action on a copy."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.campaign.rolls.called_dice import Rehearsal, rehearse
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.dice.source import LoadedDice
from gorefest_desktop.dice.table_dice import TableDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.game import Game
from gorefest_desktop.structs import replace

_LONGEST_FIGURE = 14


class Preview(NamedTuple):
    cards: Sequence[Result]
    objection: str = ""


def preview(
    game: Game[S, X, W],
    state: Campaign[S, X, W],
    action: Callable[[Move[S, X, W]], object],
    typed: str,
    cards_of: Callable[[Campaign[S, X, W]], Sequence[Result]],
) -> Preview:
    """It shows nothing that hangs on a die that the app has still to roll. A refusal is raised."""
    known = [_roll(each) for each in cards_of(state)] if waiting.top(state) else []

    def fresh(after: Campaign[S, X, W]) -> list[Result]:
        return [each for each in cards_of(after) if _roll(each) not in known]

    def loaded(*, high: bool) -> list[Result]:
        """The first card, with its total but not what came of that."""
        move = Move(game, state, TableDice(LoadedDice(high=high)), True)
        with suppress(Refusal):
            action(move)
            return [replace(each, figure=each.figure.partition(" · ")[0]) for each in fresh(move.state)[:1]]
        return []

    trial = rehearse(game, state, action)
    if trial.state:
        cards = fresh(trial.state) or _losses(game, state, trial.state, str(trial))
    else:
        low, high = loaded(high=False), loaded(high=True)
        certain = low if [*map(_roll, low)] == [*map(_roll, high)] else []
        cards = [replace(each, verdict=f"Then the app rolls {trial.app_rolls}.", grave=False) for each in certain]
    return Preview(cards or [_as_typed(trial, typed)], trial.objection)


def _roll(card: Result) -> tuple[str, tuple[Face, ...], str]:
    return card.title, card.dice, card.figure


def _losses(game: Game[S, X, W], before: Campaign[S, X, W], after: Campaign[S, X, W], account: str) -> list[Result]:
    """For damage and healing, where they have no card of their own."""
    for person in after.members.values():
        was = before.members.get(person.id, person)
        for old, new in zip(game.meters(was), game.meters(person), strict=False) if was is not person else ():
            if old.value != new.value:
                figure = f"{old.value} → {new.value} {new.label}"
                return [Result(person.name, (), figure, account, person.status not in ("standing", was.status))]
    return []


def _as_typed(trial: Rehearsal[S, X, W], typed: str) -> Result:
    return Result("", (), typed if len(typed) <= _LONGEST_FIGURE else "", str(trial))
