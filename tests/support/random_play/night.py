"""One seed's play, checked at every step, with a count of what it reached."""

import random
from collections import Counter
from typing import get_args

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, DROP
from gorefest_desktop.games.d100_horror import options as horror_options
from gorefest_desktop.games.d100_horror.state import RollKind
from gorefest_desktop.games.fang.rules import options as fang_options
from gorefest_desktop.games.frantic_adventure.rules import options as frantic_options
from gorefest_desktop.games.gorefest.actions import option_ids
from gorefest_desktop.games.strike_rank.rules import options as rank_options
from tests.support.random_play import invariants
from tests.support.random_play.invariants.progress import every_scene_can_be_ended
from tests.support.random_play.moves import rows_of
from tests.support.random_play.player import opening

STEPS_A_NIGHT = 250
_GLANCE_EVERY = 10
_KINDS = {
    "gorefest": (option_ids, ("OpenRoll", "Damage", "Evasion", "FormOffer", "Bidding")),
    "fang": (fang_options, ("Outcome", "Hazards")),
    "strike-rank": (rank_options, ("OpenHit",)),
    "frantic-adventure": (frantic_options, ("guts", "wound", "counter")),
    "d100-horror": (horror_options, get_args(RollKind)),
}


class Fault(AssertionError):
    def __init__(self, game, seed, step, invariant, what, error):
        super().__init__(f"{game.id}, seed {seed}, step {step} ({what}): {invariant}: {error!r}")
        self.invariant = invariant


def reachable(game):
    """Everything that play should come to, by the names under which it is counted."""
    options, steps = _KINDS[game.id]
    return {
        *(row.name for row in rows_of(game)),
        *(f"option {each}" for each in (ACCEPT, DROP, *options.OptionId)),
        *(f"step {each}" for each in steps),
        *("with an override", "with typed dice", "with a character’s death"),
        *(("with a loan for a shortfall", "with a due die", "with an explosion") if game.id == "gorefest" else ()),
    }


def play_night(game, seed, steps=STEPS_A_NIGHT, watch=None):
    """How often each thing went through. Raises `Fault`."""
    player, checks, reached = opening(game, random.Random(f"{game.id} {seed}")), invariants.fresh(), Counter()
    number, doing = 0, "no exception"
    try:
        for number in range(1, steps + 1):
            doing = "no exception"
            played = player.step()
            if watch:
                watch(number, played)
            if number % _GLANCE_EVERY == 0:
                player.glance(player.table().here[:1])
            for doing in checks:
                doing(played)
            reached.update(_reached(played))
        player.look_at_everyone()
        doing = every_scene_can_be_ended
        doing(game, player.state)
    except Exception as error:
        name = doing if isinstance(doing, str) else invariants.name_of(doing)
        raise Fault(game, seed, number, name, player.attempt[0], error) from error
    return reached


def _reached(played):
    yield played.name
    step = waiting.top(played.before)
    if step and played.option:
        yield f"step {getattr(step, 'kind', None) or getattr(step, 'stage', None) or type(step).__name__}"
    marks = {
        "an override": played.overridden,
        "typed dice": played.typed or played.name.startswith("the_line."),
        "a loan for a shortfall": played.remedied,
        "a character’s death": played.after.fates is not played.before.fates
        and any(e.kind == "death" for e in played.events),
        "a due die": played.option and getattr(step, "due", None) and played.game.id == "gorefest",
        "an explosion": played.option and getattr(step, "blast", None),
    }
    yield from (f"with {mark}" for mark, holds in marks.items() if holds)
