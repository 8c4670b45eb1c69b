"""An Investigator at 0 HP."""

import pytest

from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.games.gorefest.characters import sheet
from gorefest_desktop.games.gorefest.core import phases
from tests.support.fight import Fight, hero, hit


def take(fight, amount):
    hit(fight, "Ann", amount)
    fight.choose("take")
    return fight["Ann"].status, fight["Ann"].stats.hp


@pytest.mark.parametrize(
    ("amount", "after"), [(19, ("standing", 1)), (20, ("knocked-out", 0)), (60, ("knocked-out", 0))]
)
def test_on_a_case_any_fatal_hit_only_knocks_out(amount, after):
    assert take(Fight(hero("Ann", "investigator", on_job=True)), amount) == after


@pytest.mark.parametrize(("class_id", "on_job"), [("investigator", False), ("assassin", True), ("avenger", True)])
def test_off_a_case_or_on_another_kind_of_job_it_kills(class_id, on_job):
    fight = Fight(hero("Ann", class_id, on_job=on_job))
    take(fight, 20)
    fight.do(scenes.end_scene, faces=[])
    assert (fight["Ann"].status, fight["Ann"].stats.hp) == ("dead", 0)


def test_closing_the_case_ends_the_protection():
    fight = Fight(hero("Ann", "investigator", on_job=True))
    fight.do(sheet.toggle_job, fight.ids("Ann"))
    assert take(fight, 20) == ("dead", 0)


@pytest.mark.parametrize("change", [(scenes.end_scene,), (phases.set_phase, "out-of-scene")], ids=["scene", "phase"])
@pytest.mark.parametrize(("face", "part"), [(1, "nose"), (5, "arm"), (10, "ear")])
def test_they_come_round_with_one_hp_and_a_d10s_injury(change, face, part):
    fight = Fight(hero("Ann", "investigator", on_job=True))
    take(fight, 20)
    fight.do(*change, faces=[face])
    (injury,) = fight["Ann"].conditions
    assert (fight["Ann"].status, fight["Ann"].stats.hp) == ("standing", 1)
    assert part in injury.text.lower()
