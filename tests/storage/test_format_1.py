"""Campaigns that format 1 left waiting on a roll. The released program wrote them; they are never written again."""

import json
from pathlib import Path

import pytest

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.sessions.chronicle import chronicle
from gorefest_desktop.campaign.sessions.telling import markdown
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.fang.rules import reading as fang_reading
from gorefest_desktop.games.frantic_adventure.rules import actions as frantic
from gorefest_desktop.notebook.markdown import parse, spoken
from gorefest_desktop.notebook.session_notes import notes_on
from gorefest_desktop.storage.campaign_store import CampaignStore
from gorefest_desktop.storage.disk.files import Damaged
from gorefest_desktop.storage.format.database import read_database
from gorefest_desktop.structs import replace
from tests.support.fight import Fight
from tests.support.notebook import outlined

FOLDER = Path(__file__).parents[1] / "fixtures" / "waiting-in-format-1"


@pytest.fixture
def opened(tmp_path):
    def open_file(name, edit=None):
        tables = json.loads((FOLDER / f"{name}.gorefest").read_text("utf-8"))
        if edit:
            edit(tables["campaign"]["1"]["state"])
        (tmp_path / "old.gorefest").write_text(json.dumps(tables))
        state, _ = CampaignStore(tmp_path, find_game).decode(read_database(tmp_path / "old.gorefest"))
        fight = Fight(game=find_game(state.game))
        fight.history = History(fight.game, state)
        return fight

    return open_file


def test_a_gore_fest_roll_still_waits_out_the_interrupt_that_cut_in_on_it(opened):
    fight = opened("gorefest-interrupted-roll")
    assert waiting.top(fight.state).actor == fight.id("Kay")
    fight.accept(faces=[6])
    fight.accept()
    assert (fight["Thug"].stats.hp, waiting.top(fight.state), fight.next()) == (24, None, (1, "Ada"))
    assert [die.face for die in waiting.top(fight.state).dice] == [9, 4]


def test_a_bidding_war_in_a_paused_scene_can_still_take_its_stunt_back(opened):
    fight = opened("gorefest-paused-bidding")
    assert waiting.top(fight.state) is None
    fight.do(scenes.focus_scene, "0")
    fight.accept()
    fight.accept()
    assert fight["Thug"].stats.hp == 30 - 7  # without Expert Striking's 5


def test_a_fang_hit_comes_before_the_fire_that_is_due(opened):
    fight = opened("fang-hit-and-fire")
    assert fight.state.scene.acted == {fight.id("Ada")}
    fight.accept(faces=[5, 5, 1, 2])  # 2d damage, 2d to absorb
    fight.accept(faces=[2, 2, 2, 2, 1, 1])  # a second round of fire is 4d
    assert (fight["Thug"].stats.hp, fight["Ada"].stats.hp, fight.state.scene.waiting) == (30 - 7, 14 - 6, ())


def test_a_fang_miss_holds_nothing_up_and_can_still_become_a_hit(opened):
    fight = opened("fang-miss")
    assert (waiting.top(fight.state), fang_reading.latest(fight.state).throw.total) == (None, 5)
    fight.choose("cinema-point", faces=[1])
    assert fight.option("accept").label == "Roll damage"


@pytest.mark.parametrize(
    ("plan", "needed", "waits"),
    [
        ({}, 5, False),
        ({"purpose": "jog"}, 5, True),
        ({"purpose": "sprint"}, 6, False),
        ({"purpose": "first-aid-kit"}, 5, True),
        ({"purpose": "breath"}, 5, False),
        ({"purpose": "wind"}, 6, True),
        ({"mode": "opposed", "against": "Sneak"}, 9, True),
        ({"mode": "opposed", "skill": "Grapple", "purpose": "wrest"}, 17, False),
        ({"mode": "opposed", "skill": "Grapple", "purpose": "wrest"}, 18, True),
    ],
)
def test_a_fang_total_of_five_waits_only_if_something_follows_from_it(opened, plan, needed, waits):
    fight = opened("fang-miss", lambda state: state["own"]["latest"].update(plan=plan, needed=needed))
    assert bool(fight.state.scene.waiting) is waits


def test_a_strike_rank_hit_still_has_its_damage_to_roll(opened):
    fight = opened("strike-rank-hit")
    fight.accept(faces=[3])
    assert (fight["Thug"].stats.wounds.bashing, fight.state.scene.waiting) == (3, ())


def test_a_frantic_blow_can_be_settled_or_its_punch_rolled_again(opened):
    fight = opened("frantic-adventure-blow")
    assert fight.state.scene.results[0].figure == "1 hit"
    fight.do(frantic.reroll, fight.id("Ada"), "lucky", faces=[6])
    assert fight.state.scene.waiting == ()
    fight.history.undo()
    fight.accept(faces=[6, 1])
    assert fight["Thug"].status == "dead"


def test_each_d100_roll_goes_to_a_scene_that_holds_its_roller(opened):
    fight = opened("d100-horror-paused-rolls")
    assert [step.kind for step in fight.state.scene.waiting] == ["sanity"]  # Ada is in both scenes
    fight.accept(faces=[30])
    fight.do(initiative.roll_initiative)
    assert fight.next() == (2, "Ada")
    fight.do(scenes.focus_scene, "0")
    fight.accept(faces=[2])
    assert (fight["Thug"].stats.hp, fight["Ada"].stats.san) == (8, 49)


def test_d100_rolls_in_one_scene_keep_their_order(opened):
    fight = opened("d100-horror-paused-rolls", lambda state: state.update(focus="0"))
    assert [step.kind for step in waiting.in_order(fight.state)] == ["damage", "sanity"]


def test_a_file_that_is_not_laid_out_as_format_1_is_called_damaged(opened):
    with pytest.raises(Damaged, match="not laid out as format 1"):
        opened("fang-miss", lambda state: state["own"].update(latest=7))


def test_game_sessions_and_their_recaps_open_whole(opened):
    ada = {"name": "Ada", "role": "Punk", "hp": "18/18", "sp": "2/9", "awards": [10, 12], "state": "absent"}
    first = {"number": 1, "cast": [ada], "mvp": "Ada", "gains": ["Up a die"], "debts": ["Kay owes"], "notes": "Ow"}
    night = {"number": 2, "running": True, "log_from": 2, "notes": "Next", "montage": "training", "gains": ["More"]}
    fight = opened(
        "gorefest-interrupted-roll",
        lambda state: state["own"].update(night={**night, "recaps": [first | {"log_to": 2}]}),
    )
    sessions = fight.state.sessions
    assert (fight.game.session(fight.state), sessions.log_from) == (2, 2)
    assert outlined(fight.state)[:3] == ["Game sessions", "  Session 1", "  Session 2"]
    assert [notes_on(fight.state, number) for number in (1, 2)] == ["Ow", "Next"]
    assert sessions.montage.training and fight.state.own.night.gains == ("More",)
    log = [LogLine("Enter Thug"), LogLine("End of scene: The docks", "heading"), LogLine("End of scene: No", "heading")]
    story = chronicle(fight.game, replace(fight.state, log_length=3), log, sessions.recaps[0])
    assert markdown("Old", sessions.recaps[0], story, "Ow").split("\n\n") == [
        *("# Old: game session 1", "Ow", "## Scenes", "- The docks", "## Awards", "- Ada: d10, d12", "## MVP", "- Ada"),
        *(
            "## Gains",
            "- Up a die",
            "## Debts",
            "- Kay owes",
            "## The party",
            "- Ada (Punk): 18/18 HP, 2/9 SP, absent\n",
        ),
    ]


def test_a_survivors_encounter_is_still_an_encounter_with_its_wounds(opened):
    def add_survivors(state):
        thug = next(each for each in state["members"].values() if each["name"] == "Thug")
        rico = {"id": "903", "name": "Rico", "stats": thug["stats"] | {"hp": 3}, "notes": "Knows"}
        state["prepared"] = [
            {"name": "Survivors: Docks", "id": "901", "troops": [{"name": "Rico", "id": "902", "members": [rico]}]}
        ]
        state["next_id"] = 904

    fight = opened("gorefest-interrupted-roll", add_survivors)
    assert ([each.name for each in fight.state.prepared], fight.state.cast) == (["Survivors: Docks"], {})
    fight.do(scenes.send_encounter, fight.state.prepared[0])
    assert (fight["Rico"].stats.hp, fight["Rico"].notes) == (3, "Knows")


def test_an_encounters_plain_notes_are_kept_as_typed_and_lose_no_sign_as_markdown(opened):
    lines = ["# of bikes: 25, damage 2*d6 or 3*d6", "> 10 dead and they run", "#1 has the key"]
    typed = "\n".join([*lines, "* a list"])

    def add_notes(state):
        state["prepared"] = [{"name": "Bikers", "id": "901", "notes": typed}]
        state["next_id"] = 902

    assert opened("gorefest-interrupted-roll", add_notes).state.prepared[0].notes == typed
    words, items = parse(typed).children
    assert (words.type, spoken(words).splitlines(), items.type) == ("paragraph", lines, "bullet_list")
