import pytest

from gorefest_desktop.campaign.sessions.running import toggle_absence
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters import award_dice, game_session
from tests.support.fight import Fight, hero


@pytest.fixture
def fight():
    return Fight(hero("Pip", "punk"), hero("Vet", "veteran"))


def held(fight, name):
    return sorted(fight[name].stats.character.awards)


@pytest.mark.parametrize(("die", "copies"), [(8, 2), (10, 2), (12, 2), (20, 1)])
def test_a_punks_awards_come_in_twos_except_the_d20(fight, die, copies):
    fight.do(award_dice.give, fight.ids("Pip", "Vet"), die)
    assert (held(fight, "Pip"), held(fight, "Vet")) == ([die] * copies, [die])


def test_a_punks_provisioning_dice_are_doubled_in_the_same_way(fight):
    fight.do(award_dice.provide, fight.id("Pip"), {"showing-up": 1, "hosting": 1, "mvp": 1})
    assert held(fight, "Pip") == [10, 10, 10, 10, 12, 12, 20]


def test_a_gift_from_another_player_is_not_doubled(fight):
    fight.do(award_dice.give, fight.ids("Vet"), 12)
    fight.do(award_dice.pass_on, *fight.ids("Vet", "Pip"), 12)
    assert (held(fight, "Pip"), held(fight, "Vet")) == ([12], [])


def test_extra_copies_and_provisions_stay_out_of_the_nights_tally(fight):
    fight.do(award_dice.give, fight.ids("Pip"), 10)
    fight.do(award_dice.provide, fight.id("Vet"), {"showing-up": 1})
    assert award_dice.tally(fight.state.own.night, 10) == 1


def test_an_award_taken_back_from_a_punk_takes_its_copy_along(fight):
    for _ in range(2):
        fight.do(award_dice.give, fight.ids("Pip"), 10)
    fight.do(award_dice.take_back, fight.id("Pip"), 10)
    assert (held(fight, "Pip"), award_dice.tally(fight.state.own.night, 10)) == ([10, 10], 1)


@pytest.mark.parametrize("die", [4, 6])
def test_the_smallest_award_is_a_d8(fight, die):
    with pytest.raises(Refusal, match="no award die"):
        fight.do(award_dice.give, fight.ids("Vet"), die)


def test_nobody_passes_on_a_die_that_they_lack(fight):
    with pytest.raises(Refusal, match="Vet has no d12"):
        fight.do(award_dice.pass_on, *fight.ids("Vet", "Pip"), 12)
    assert held(fight, "Pip") == []


@pytest.mark.parametrize(("die", "limit"), [(10, 10), (12, 6), (20, 3)])
def test_only_an_award_past_the_nights_limit_warns_and_it_is_still_given(fight, die, limit):
    for given in range(1, limit + 2):
        fight.do(award_dice.give, fight.ids("Vet"), die)
        assert (len(held(fight, "Vet")), "limit" in fight.log[-1]) == (given, given > limit)


def test_showing_up_is_rewarded_once_however_often_a_player_steps_out(fight):
    fight.do(game_session.start_night, {fight.id("Pip"): {}})
    for _ in range(3):  # arrives late, leaves, comes back
        fight.do(toggle_absence, fight.ids("Vet"))
    assert held(fight, "Vet") == [10, 10]
