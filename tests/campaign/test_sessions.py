import time

import pytest

from gorefest_desktop.campaign import members, montage, scenes, waiting
from gorefest_desktop.campaign.sessions import running
from gorefest_desktop.campaign.sessions.chronicle import chronicle
from gorefest_desktop.campaign.sessions.reasons import give_reason
from gorefest_desktop.campaign.sessions.telling import date_text, told
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.characters import award_dice
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.psionics import astral_foes
from tests.support.fight import Fight, amend, hero, hit, npc, thread_of


@pytest.fixture
def fight():
    fight = Fight(hero("Ann", "veteran", sp=0), hero("Bo", "punk", sp=0))
    fight.do(running.start_session)
    fight.do(scenes.rename_scene, "The docks")
    fight.add(npc("Goon", count=5), npc("Boss", hp=30))
    return fight


def story(fight, filed=None):
    recap = running.recap_now(fight.game, fight.state) if filed is None else fight.state.sessions.recaps[filed]
    return recap, chronicle(fight.game, fight.state, fight.history.log.lines, recap)


def recap(fight, filed=None):
    return {section.title: list(section.lines) for section in told(*story(fight, filed))}


def wound(fight, names, amount, by=None):
    hit(fight, names, amount, by=by)
    while waiting.top(fight.state):
        fight.accept()


def test_who_killed_whom_is_told_after_they_have_left_the_campaign(fight):
    fight.start(Ann=9, Bo=8, Goon=[1, 1, 1], Boss=2)
    wound(fight, "Goon 1, Goon 2, Goon 4", 10, "Ann")
    wound(fight, "Bo", 20, "Boss")
    wound(fight, "Boss", 29, "Goon 3")
    wound(fight, "Boss", 1, "Ann")
    fight.do(scenes.rename_scene, "Pier 9")
    fight.do(scenes.end_scene)
    fight.do(running.end_session)
    assert recap(fight, 0) == {
        "Scenes": ["Pier 9: 1 round, 5 dead"],
        "Body count: 4": ["Ann killed Boss and 3 Goons."],
        "Deaths": ["Bo was killed by Boss in round 1 (Pier 9)."],
        "The party": ["Ann (Veteran): 20/20 HP, 0 SP", "Bo (Punk): 0/20 HP, 0 SP, dead"],
    }
    assert "Body count: 4" not in recap(fight)


def test_a_kill_by_a_cancelled_bounty_is_the_attackers():
    fight = Fight(hero("Ann", "veteran"), hero("Don", "kingpin"), npc("Boss", sp=4))
    hit(fight, "Boss", 12, by="Ann")
    fight.choose("negate")
    fight.choose("cancel")
    assert recap(fight)["Body count: 1"] == ["Ann killed Boss."]


def test_a_mook_dropped_on_a_characters_turn_is_theirs(fight):
    fight.do(members.drop, fight.ids("Goon 5"))
    fight.start(Ann=9, Bo=8, Goon=[1, 1], Boss=2).next()
    fight.do(members.drop, fight.ids("Goon 1"))
    assert recap(fight)["Body count: 2"] == ["Bo killed Goon no. 1.", "Also dead: Goon no. 5."]


def test_corrections_change_the_toll_even_after_the_session(fight):
    wound(fight, "Goon 1", 10, "Ann")
    first = thread_of(fight, "Goon 1 takes")
    wound(fight, "Boss", 5, "Ann")
    second = thread_of(fight, "Boss takes")
    wound(fight, "Boss", 20, "Bo")
    amend(fight, first, to="Goon 2")
    assert recap(fight)["Body count: 1"] == ["Ann killed Goon no. 2."]
    fight.do(running.start_session)
    amend(fight, first)
    amend(fight, second, amount=10)  # which makes Bo's 20 the last of 30
    assert recap(fight, 0)["Body count: 1"] == ["Bo killed Boss."]
    assert story(fight)[1].falls == []
    fight.history.undo()
    assert story(fight, 0)[1].falls == []


def test_someone_stood_up_again_is_no_body_and_a_double_is_no_second_one(fight):
    wound(fight, "Goon 1", 10, "Ann")
    fight.do(members.set_status, fight.ids("Goon 1"), "standing")
    fight.add(npc("Seer", sp=1))
    fight.do(astral_foes.send_up, fight.id("Seer"))
    wound(fight, "Seer (astral)", 200, "Ann")
    assert recap(fight)["Body count: 1"] == ["Ann killed Seer."]


def test_the_best_and_worst_rolls_are_the_characters_and_a_fumble_is_worst(fight):
    for name, faces in (("Ann", "3 2"), ("Boss", "10 2"), ("Bo", "6 2"), ("Ann", "9 1")):
        fight.do(rolling.open_roll, fight.id(name), Plan("", "dangerous", difficulty="challenging"), (), line=faces)
        while waiting.top(fight.state):
            fight.accept()
    best, worst = recap(fight)["Rolls of the night"]
    assert best.startswith("The best was by Bo: 6 at Challenging")
    assert worst.startswith("The worst was by Ann: 9 at Challenging") and "fumble" in worst


def test_awards_keep_their_reasons_through_corrections(fight):
    fight.do(award_dice.provide, fight.id("Ann"), {"snacks": 1})
    fight.do(award_dice.give, fight.ids("Ann"), 10)
    thread = thread_of(fight, "Ann is awarded")
    fight.do(give_reason, [thread], " For the  one-liner ")
    for die in (8, 8, 12):
        fight.do(award_dice.give, fight.ids("Bo"), die)
    fight.do(award_dice.take_back, fight.id("Bo"), 12)
    fight.do(award_dice.cross_off, fight.id("Bo"), 8)
    assert recap(fight)["Awards"] == ["Ann: a d10 for the one-liner", "Bo: a d8 ×2"]
    amend(fight, thread, to="Bo")
    assert recap(fight)["Awards"][0] == "Bo: a d10 for the one-liner"
    amend(fight, thread)
    assert recap(fight)["Awards"] == ["Bo: a d8 ×2"]
    with pytest.raises(Refusal, match="at most 200"):
        fight.do(give_reason, [thread], "x" * 201)


def test_the_date_is_that_of_the_start(monkeypatch):
    fight = Fight(hero("Ann", "veteran"))
    for day, action in ((13, running.start_session), (14, scenes.end_scene), (14, running.end_session)):
        monkeypatch.setattr(time, "time", lambda day=day: time.mktime((2026, 3, day, 12, 0, 0, 0, 0, -1)))
        fight.do(action)
    assert date_text(story(fight, 0)[1]) == "Friday 13 March 2026"


def test_a_montage_goes_round_those_at_the_table_and_ends_with_a_fight(fight):
    fight.add(hero("Cy", "punk"))
    fight.do(running.toggle_absence, fight.ids("Bo"))
    fight.do(montage.start_montage, 1000, 90)
    turns = []
    for passing in (False, True, False):
        turns.append(montage.round_the_table(fight.state)[0].name)
        fight.do(montage.next_image, passing=passing)
    assert turns == ["Ann", "Cy", "Ann"]
    assert [montage.seconds_left(fight.state.sessions.montage, now) for now in (0, 1030, 2000)] == [90, 60, 0]
    fight.start()
    assert fight.state.sessions.montage is None and "The montage ends, after 2 images" in fight.log
    with pytest.raises(RuleRefusal, match="action scene"):
        fight.do(montage.start_montage, 0)
