import re
import time

import pytest

from gorefest_desktop.campaign import montage, waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.records.history_text import values_of
from gorefest_desktop.campaign.sessions import running
from gorefest_desktop.campaign.sessions.chronicle import chronicle
from gorefest_desktop.campaign.sessions.reasons import give_reason
from gorefest_desktop.campaign.sessions.telling import date_text, told
from gorefest_desktop.campaign.staging import cast, casting, scenes
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.characters import award_dice, game_session
from gorefest_desktop.games.gorefest.henshin.transformation import transform
from gorefest_desktop.games.gorefest.model.stats import Plan, Powers
from gorefest_desktop.games.gorefest.psionics import astral_foes
from gorefest_desktop.games.gorefest.stunts.command_underlings import call_underlings
from gorefest_desktop.notebook import adventures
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
        "Scenes": ["Pier 9: 1 round, 4 bodies"],
        "Body count: 4": ["Ann killed Boss and 3 Goons."],
        "Deaths": ["During “Pier 9”, Bo was killed by Boss in round 1."],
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
    assert recap(fight)["Body count: 2"] == ["Bo killed a Goon.", "Also dead: a Goon."]


def test_corrections_change_the_toll_even_after_the_session(fight):
    wound(fight, "Goon 1", 10, "Ann")
    first = thread_of(fight, "Goon 1 takes")
    wound(fight, "Boss", 5, "Ann")
    second = thread_of(fight, "Boss takes")
    wound(fight, "Boss", 20, "Bo")
    amend(fight, first, to="Goon 2")
    assert [(fall.killer.name, fall.victim.name) for fall in story(fight)[1].falls] == [("Ann", "Goon 2")]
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
    assert re.fullmatch(r"The best came during “The docks”, when Bo rolled 6 on an action, for \d+%\.", best)
    assert worst.startswith("The worst came during “The docks”, when Ann fumbled an action")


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


def test_followers_kills_are_one_line_even_after_they_have_gone_home(fight):
    fight.add(hero("Don", "kingpin"), npc("Eel Man", count=2), npc("Oozer", count=2))
    fight.do(call_underlings, fight.id("Don"), "mooks", 2, faces=[6] * 26)
    for mook, victims in ((1, "Goon 1"), (2, "Goon 2, Eel Man 1"), (3, "Eel Man 2, Oozer 2")):
        wound(fight, victims, 10, f"Mook {mook}")
    wound(fight, "Boss", 30, "Don")
    wound(fight, "Bo", 20, "Oozer 1")
    fight.do(casting.dismiss_followers)
    assert recap(fight)["Body count: 6"] == ["Don killed Boss.", "Don’s Mooks killed 2 Goons, 2 Eel Men and an Oozer."]
    assert recap(fight)["Deaths"] == ["During “The docks”, Bo was killed by an Oozer."]


def test_an_escape_a_return_a_transformation_and_a_replacement_are_told_in_order(fight):
    fight.add(hero("Cy", "mask", masked_name="The Moth", awards=(8,)))
    fight.do(members.set_status, fight.ids("Goon 1", "Goon 2", "Goon 3", "Boss"), "fled")
    fight.do(members.set_status, fight.ids("Goon 3"), "standing")  # a slip
    fight.do(scenes.end_scene)
    fight.do(scenes.rename_scene, "The ferry")
    fight.do(cast.bring_on, fight.ids("Boss"))
    fight.do(transform, fight.id("Cy"), Powers(strength=1))
    wound(fight, "Bo", 20, "Boss")
    fight.add(hero("Di", "punk"))
    fight.do(members.delete_character, fight.id("Bo"))
    assert recap(fight)["Twists"] == [
        "During “The docks”, Cy joined the party.",
        "Boss and 2 Goons got away.",
        "During “The ferry”, Boss came back.",
        "Cy transformed into The Moth.",
        "Di joined the party after Bo’s death.",
    ]
    assert "Body count" not in "".join(recap(fight))


def test_one_of_the_cast_who_is_taken_off_stage_has_still_got_away(fight):
    fight.do(cast.adopt, fight.ids("Boss"))
    fight.do(members.set_status, fight.ids("Boss"), "fled")
    fight.do(members.remove_from_fight, fight["Boss"].group)
    assert recap(fight)["Twists"] == ["During “The docks”, Boss got away."]
    assert values_of(fight.history.log.lines[-1]) == ""


def test_the_next_scene_ends_both_halves_of_a_split_party_and_logs_no_cut(fight):
    fight.do(lambda move: adventures.add_scene(move, adventures.add_adventure(move, "Night"), "The ferry"))
    docks = fight.state.focus
    fight.do(casting.split_party, fight.ids("Bo"))
    fight.do(scenes.focus_scene, docks)
    fight.do(members.set_status, fight.ids("Boss"), "fled")
    start = len(fight.log)
    fight.do(adventures.play_next)
    lines = fight.history.log.lines[start:]
    headings = [line.text for line in lines if line.kind == "heading"]
    assert headings == ["End of scene: The docks", "End of scene: Bo", "Scene: The ferry"]
    assert not any(map(values_of, lines))
    assert recap(fight)["Scenes"] == ["The docks", "Bo, on their own"]


def test_a_scene_is_closed_from_another_without_a_cut(fight):
    docks = fight.state.focus
    fight.do(scenes.pause_scene, "The ferry")
    fight.do(scenes.close_scene, docks)
    assert [each.title for each in fight.state.scenes.values()] == [fight.state.scene.title] == ["The ferry"]
    assert "End of scene: The docks" in fight.log and not any("Cut to" in line for line in fight.log)


def test_a_session_has_just_ended_whatever_was_rolled_at_its_end_and_the_deads_dice_lapse_too(fight):
    fight.do(award_dice.give, fight.ids("Ann", "Bo"), 10)
    wound(fight, "Ann", 19, "Boss")
    wound(fight, "Bo", 20, "Boss")
    fight.do(game_session.end_night, fight.id("Ann"), fight.ids("Ann"))
    assert [each.stats.character.awards for each in fight.state.characters()] == [(), ()]
    assert running.just_ended(fight.state, fight.history.log.lines)
    fight.start()
    assert not running.just_ended(fight.state, fight.history.log.lines)


def test_a_recap_keeps_a_lone_npcs_number_and_guesses_no_false_plural(fight):
    pairs = ("German", "Henchman", "Feral Child", "Mouse")
    fight.add(npc("Agent 47"), *(npc(name, count=2) for name in pairs))
    wound(fight, ", ".join(["Agent 47", "Goon 2", *(f"{name} {n}" for name in pairs for n in (1, 2))]), 10, "Ann")
    fight.do(scenes.end_scene)
    told = "Ann killed Agent 47, a Goon, German ×2, 2 Henchmen, 2 Feral Children and Mouse ×2."
    assert recap(fight)["Body count: 10"] == [told]


def test_a_recap_names_a_kept_attack_without_making_a_noun_of_it(fight):
    fight.do(rolling.open_roll, fight.id("Ann"), Plan("Grenade"), fight.ids("Boss"), faces=[2, 2])
    fight.do(rolling.close_roll)
    assert "Ann rolled 2 on an attack (Grenade), for " in recap(fight)["Rolls of the night"][0]
