"""A turn that is put off comes back with the actions that it had, and no more."""

import pytest

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.frantic_adventure.game import GAME
from gorefest_desktop.games.frantic_adventure.rules import turns
from gorefest_desktop.games.frantic_adventure.state import Stats
from tests.support.other_fight import OtherFight


def fight(**states):
    heroes = (Member("", name, Stats(4, 4, 4, 4, 4, 6, True, **states)) for name in ("Ace", "Bo"))
    return OtherFight(GAME, *heroes).start()


def test_a_turn_with_an_action_spent_cannot_be_held():
    f = fight()
    f.do(turns.other_action, f.id("Ace"))
    with pytest.raises(Refusal, match="has begun this turn"):
        f.do(initiative.hold_turn)


def test_a_turn_that_has_been_used_does_not_come_again_after_a_held_one():
    f = fight()
    f.do(initiative.hold_turn)
    f.do(turns.other_action, f.id("Bo"))
    f.do(initiative.take_held_turn, *f.state.scene.order.held)
    assert [f.now, f.next()] == [(1, "Ace"), (2, "Ace")]


@pytest.mark.parametrize(("state", "left"), [("ducking", 2), ("mesmerised", 0)])
def test_putting_a_turn_off_wins_back_no_lost_action(state, left):
    f = fight(**{state: True})
    f.do(initiative.hold_turn)
    f.do(initiative.take_held_turn, *f.state.scene.order.held)
    seen = []
    for _ in range(3):
        seen.append((*f.now, turns.actions_left(f.state, f[f.now[1]])))
        f.next()
    assert seen == [(1, "Ace", left), (1, "Bo", left), (2, "Ace", 3)]
