"""Hypnosis, slaps, drink and getting a grip each check who they are for."""

import pytest

from gorefest_desktop.campaign.state import Member
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.frantic_adventure.game import GAME
from gorefest_desktop.games.frantic_adventure.rules import actions, people
from gorefest_desktop.games.frantic_adventure.rules.ratings import rating
from gorefest_desktop.games.frantic_adventure.state import Deed, Stats
from tests.support.other_fight import OtherFight, foes


def table(*skills, **more):
    ace = Member("", "Ace", Stats(4, 4, 4, 4, 4, 6, True, skills, **more))
    return OtherFight(GAME, ace, foes(Member("", "Thug", Stats.extra(3))))


def test_only_a_hypnotist_hypnotises():
    fight = table("tough")
    with pytest.raises(Refusal, match="no hypnotist"):
        fight.do(actions.act, Deed("hypnotise", (fight.id("Ace"),), (fight.id("Thug"),)), override=True)


@pytest.mark.parametrize("shaken", [False, True])
def test_a_slap_is_for_someone_who_has_failed_to_get_a_grip(shaken):
    fight = table(shaken=shaken)
    with pytest.raises(Refusal, match="needs no slap"):
        fight.do(people.slap, fight.id("Ace"))


def test_only_the_shaken_get_a_grip():
    fight = table()
    with pytest.raises(Refusal, match="not shaken"):
        fight.do(actions.act, Deed("grip", (fight.id("Ace"),)))


def test_being_drunk_needs_a_skill_that_drink_changes():
    fight = table("tough")
    with pytest.raises(Refusal, match="drink changes"):
        fight.do(people.set_drunk, fight.id("Ace"), True)


def test_a_mean_drunk_changes_until_sober():
    fight = table("brawler")
    for drunk, ratings in ((True, [5, 5, 2]), (False, [4, 4, 4])):
        fight.do(people.set_drunk, fight.id("Ace"), drunk)
        assert [rating(fight.stats("Ace"), each) for each in ("fists", "guts", "gats")] == ratings


def test_sobering_up_needs_no_skill():
    fight = table(drunk=True)
    fight.do(people.set_drunk, fight.id("Ace"), False)
    assert not fight.stats("Ace").drunk
