import pytest

from gorefest_desktop.campaign.state import Member
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.d100_horror import actions
from gorefest_desktop.games.d100_horror.game import GAME
from gorefest_desktop.games.d100_horror.rules import harm
from gorefest_desktop.games.d100_horror.rules.people import characteristics
from gorefest_desktop.games.d100_horror.state import Stats, Vehicle
from tests.support.other_fight import OtherFight

CAR = Vehicle("Car", 14, 5, 50, 50)


def table(vehicle):
    return OtherFight(GAME, Member("", "Ann", Stats(12, 12, 50, 99, 8, characteristics(*[50] * 8), vehicle=vehicle)))


def refuses_redirect(fight):
    assert fight.option("on-vehicle") is None
    with pytest.raises(Refusal, match="someone with a vehicle"):
        fight.do(actions.redirect, override=True)


@pytest.mark.parametrize(("times", "left"), [(1, (12, 46)), (2, (8, 50))])
def test_a_blow_can_be_turned_onto_the_vehicle_and_back(times, left):
    fight = table(CAR)
    fight.do(harm.threaten, fight.ids("Ann"), "1d6")
    for _ in range(times):
        fight.choose("on-vehicle")
    fight.accept(faces=[4])
    assert (fight.stats("Ann").hp, fight.stats("Ann").vehicle.hp) == left


def test_someone_on_foot_has_nothing_to_turn_it_onto():
    fight = table(None)
    fight.do(harm.threaten, fight.ids("Ann"), "1d6")
    refuses_redirect(fight)


def test_a_vehicle_does_not_drown_for_its_driver():
    fight = table(CAR)
    fight.do(harm.choke, fight.ids("Ann"), "1d6", exerting=False)
    fight.accept(faces=[90])
    fight.do(harm.gasp, fight.id("Ann"))
    refuses_redirect(fight)
