import pytest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.stunts.command_underlings import call_underlings
from tests.support.fight import Fight, hero, set_house

# By SP spent, the d6s that give their number. 0 is a single underling, and None is none at all.
HEAD_COUNTS = {"mooks": (1, 2, 3, 4, 5, 6), "goons": (0, 1, 2, 3, 4, 5), "heavies": (None, 0, 1, 2, 3, 3)}
BUYS = [(kind, sp, dice) for kind, row in HEAD_COUNTS.items() for sp, dice in enumerate(row, 1) if dice is not None]


@pytest.fixture
def fight():
    return Fight(hero("Don", "kingpin"))


def call(fight, kind, spent, dice):
    """Each die for their number shows 2, and each underling's two for HP show 3 and 4."""
    fight.do(call_underlings, fight.id("Don"), kind, spent, faces=[2] * dice + [3, 4] * (2 * dice or 1))
    return [each for each in fight.state.members.values() if each.name != "Don"]


@pytest.mark.parametrize(("kind", "spent", "dice"), BUYS)
def test_the_underlings_table(fight, kind, spent, dice):
    assert (len(call(fight, kind, spent, dice)), fight["Don"].stats.sp) == (2 * dice or 1, 10 - spent)


@pytest.mark.parametrize(("spent", "dice"), [(5, 3), (6, 4)])
def test_a_house_rule_adds_a_die_to_six_sp_of_heavies_only(fight, spent, dice):
    fight.do(set_house, more_heavies=True)
    assert len(call(fight, "heavies", spent, dice)) == 2 * dice


@pytest.mark.parametrize(("kind", "dice", "skill"), [("mooks", 2, 6), ("goons", 1, 8), ("heavies", 0, 10)])
def test_underlings_differ_only_in_their_skill_die(fight, kind, dice, skill):
    stats = call(fight, kind, 2, dice)[0].stats
    assert (stats.hp, stats.max_hp, stats.sp, [each.dice for each in stats.skills]) == (7, 7, 0, [(skill,)])
    assert (stats.agility, stats.speed, stats.perception, stats.cool) == (6, 6, 6, 6)


def test_a_characters_underlings_follow_them_as_allies(fight):
    mook = call(fight, "mooks", 1, 1)[0]
    group = fight.state.combatant_of(mook.id)
    assert (group.side, group.leader) == ("ally", fight.id("Don"))


@pytest.mark.parametrize("spent", [0, 7])
def test_underlings_cost_from_one_to_six_sp(fight, spent):
    with pytest.raises(Refusal, match="from 1 to 6"):
        fight.do(call_underlings, fight.id("Don"), "mooks", spent, override=True)


def test_underlings_who_cannot_be_paid_for_stay_away():
    fight = Fight(hero("Don", "kingpin", sp=2))
    with pytest.raises(RuleRefusal, match="Don has 2"):
        fight.do(call_underlings, fight.id("Don"), "mooks", 3)
    assert len(fight.state.members) == 1


def test_a_kingpin_calls_underlings_only_to_a_scene_they_are_in(fight):
    fight.do(members.remove_from_fight, fight.group("Don"))
    with pytest.raises(RuleRefusal, match="in this scene"):
        fight.do(call_underlings, fight.id("Don"), "mooks", 1)
