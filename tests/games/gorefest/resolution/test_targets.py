"""Who is hit when the GM does not say, and who answers first."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.model.stats import Plan
from tests.support.fight import Fight, hero, npc


def answering(fight):
    """Whose hits are waiting, all of which they then take."""
    names = [fight.state.members[hit.target].name for hit in waiting.top(fight.state).hits]
    fight.choose("take")
    return names


def test_further_hits_fall_on_the_targets_own_group_first():
    fight = Fight(hero("Ann", "punk"), npc("Ogre"), npc("Goon", count=2))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(difficulty="easy", targets=2), fight.ids("Goon 2"), faces=[6, 2])
    fight.accept()
    assert answering(fight) == ["Goon 2", "Goon 1"]


def test_a_group_of_foes_works_its_way_round_the_party():
    fight = Fight(hero("Ann", "punk"), hero("Bob", "punk"), hero("Cy", "punk"), npc("Goon", count=2))
    for name in ("Ann", "Bob", "Cy", "Ann"):
        fight.do(rolling.open_roll, fight.id("Goon 1"), Plan(), faces=[8, 2, 2])
        fight.accept(faces=[1])
        assert answering(fight) == [name]


def test_the_target_answers_before_a_fumbling_attacker_does():
    fight = Fight(hero("Ann", "assassin"), npc("Ogre"))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(), faces=[8, 1])
    fight.accept(faces=[8, 3, 3])  # a Major Catastrophe, then both damage rolls
    assert [answering(fight), answering(fight)] == [["Ogre"], ["Ann"]]
