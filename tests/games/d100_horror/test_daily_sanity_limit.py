import pytest

from gorefest_desktop.campaign.state import Member
from gorefest_desktop.games.d100_horror.game import GAME
from gorefest_desktop.games.d100_horror.rules import sanity
from gorefest_desktop.games.d100_horror.rules.people import characteristics
from gorefest_desktop.games.d100_horror.state import Stats
from tests.support.other_fight import OtherFight


@pytest.mark.parametrize(("san", "lost", "insane"), [(50, 10, True), (51, 10, False), (54, 10, False), (54, 11, True)])
def test_a_loss_just_short_of_a_fifth_is_not_rounded_up_to_one(san, lost, insane):
    fight = OtherFight(GAME, Member("", "Ann", Stats(12, 12, san, 99, 8, characteristics(*[50] * 8))))
    fight.do(sanity.lose, fight.ids("Ann"), [lost])
    assert fight.stats("Ann").mind.indefinite == insane
