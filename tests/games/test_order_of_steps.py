"""Which waiting step is answered next."""

import pytest

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.games.d100_horror.rules import harm
from tests.support.waiting import waiting_fight


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_an_interrupt_sets_a_step_aside_only_in_gore_fest(game_id):
    fight = waiting_fight(game_id)
    step = fight.state.scene.waiting[-1]
    fight.do(initiative.interrupt, fight.id("Thug"))
    assert waiting.top(fight.state) == (None if game_id == "gorefest" else step)


def test_queued_steps_wait_behind_earlier_ones_in_the_order_given():
    fight = waiting_fight("d100-horror")  # with 1d3 due to Thug
    fight.do(harm.threaten, fight.ids("Ada", "Thug"), "1d6")
    due = [(fight.state.members[step.member].name, step.dice) for step in waiting.in_order(fight.state)]
    assert due == [("Thug", "1d3"), ("Ada", "1d6"), ("Thug", "1d6")]
