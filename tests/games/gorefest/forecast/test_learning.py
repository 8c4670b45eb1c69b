from itertools import pairwise
from math import inf

import msgspec
import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.records.changes import Change
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.forecast.assumptions import Assumptions
from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob, trials_of
from gorefest_desktop.games.gorefest.forecast.learning.evidence import Witness
from gorefest_desktop.games.gorefest.forecast.learning.lessons import learn
from gorefest_desktop.games.gorefest.forecast.learning.moments import moments
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.styles import BOLD
from gorefest_desktop.games.gorefest.model.stats import Plan
from tests.support.fight import Fight, npc
from tests.support.fight import hero as a_character
from tests.support.forecast import foes, hero, matchup, played, told
from tests.support.scripted_tables import TABLES, Misers, Showboats, Tacticians, encounter

MOB = encounter("mob", 19, 30)


@pytest.fixture(scope="module")
def tables():
    found = {kind: kind(1) for kind in TABLES}
    for table in found.values():
        for _ in range(3):
            table.fight(MOB)
    return found


def lessons(table):
    return learn(table.state, table.log)


def habits(table, class_id):
    return next(
        lessons(table).style.characters[each.id] for each in table.state.characters() if each.stats.class_id == class_id
    )


def test_it_says_how_many_attacks_it_learned_from(tables):
    table = tables[Misers]
    attacks = sum(" rolls" in line.text and line.kind == "roll" for line in table.log)
    assert lessons(table).headline == f"Learned from {attacks} attacks at your table."
    assert learn(table.state, []).headline == "Learns your table after 10 more attacks by characters."


def test_it_learns_targets_and_difficulties_by_character_and_for_the_foes(tables):
    said = {line.partition(",")[0]: line for line in lessons(tables[Misers]).lines}
    assert "3 targets against a crowd; always Routine" in said["Boone Calloway"]
    assert "2 targets against a crowd; always Routine" in said["Auntie Grist"]
    assert "1 target against a crowd; always Challenging" in said["Groups of foes"]
    mobs = lessons(tables[Tacticians]).style.roles["groups"].declared
    assert {each.plan.targets for each in mobs} == {1, 2, 3}
    assert {each.plan.cover for each in mobs} == {None, "difficult"}


def test_it_learns_whether_foes_start_on_the_target_that_the_tracker_offers(tables):
    assert [lessons(tables[kind]).style.roles["groups"].rates["first-in-line"] for kind in TABLES] == [1, 0, 1]


def test_underlings_are_not_mistaken_for_foes(tables):
    assert {
        (each.plan.targets, each.plan.cover) for each in lessons(tables[Tacticians]).style.roles["allies"].declared
    } == {(1, None)}


def test_it_learns_how_sp_and_award_dice_are_spent(tables):
    misers, showboats, tacticians = (lessons(tables[kind]).style.roles["party"] for kind in TABLES)
    assert [misers.rates[each] for each in ("award-on-miss", "immediate-action", "henshin", "survive")] == [0, 0, 0, 1]
    assert showboats.rates["award-on-weak-hit"] == 1
    assert showboats.rates["immediate-action"] == pytest.approx(0.6, abs=0.25)
    assert (misers.hp_per_sp, tacticians.hp_per_sp) == (inf, pytest.approx(2.5, abs=1))  # 8 reduced to 3 for 2 SP
    assert habits(tables[Tacticians], "mask").form.energy == 2
    assert habits(tables[Tacticians], "kingpin").underlings == 4


def test_the_learned_table_plays_as_the_table_did(tables):
    table = tables[Misers]
    lines = "\n".join(told(Matchup(table.state, (MOB,)), 5, lessons(table).style))
    assert "at Routine" in lines
    assert not any(sign in lines for sign in ("Henshin", "immediate action", "spends a d", "Grenade", "Goons"))


def test_the_verdict_follows_the_table_unless_its_history_is_ignored(tables):
    table = tables[Showboats]
    fight = Matchup(table.state, (MOB,), log=table.log)
    outlook = ForecastJob(fight, 3).result()
    assert (outlook.likeliest, len(outlook.styles)) == ("Your table", 4)
    assert outlook.tally == played(fight, 3, lessons(table).style)
    assert ForecastJob(replace(fight, assumptions=Assumptions(learning=False)), 1).result().likeliest == "Bold"


def test_a_stored_log_teaches_the_same_and_a_spoiled_one_does_no_harm(tables):
    table = tables[Tacticians]
    stored = msgspec.json.decode(msgspec.json.encode(table.log), type=list[LogLine])
    assert learn(table.state, stored) == lessons(table)
    odd = (Change("1", "stats.nonsense", 1, 2), Change("nobody", "stats.hp", 1, 2), Change("1", "", "text", None))
    spoiled = [
        replace(line, events=tuple(replace(each, detail="?", changes=odd) for each in line.events))
        if number % 7 == 0
        else line
        for number, line in enumerate(stored)
    ]
    assert 10 < learn(table.state, spoiled).attacks < lessons(table).attacks


def test_foes_start_on_the_first_character_where_the_table_leaves_that_to_the_tracker():
    fight = matchup([hero(name=name, hp=500) for name in ("Ann", "Bob", "Cy")], foes(hp=150))
    loner = replace(BOLD.roles["loners"], rates={"first-in-line": 1})
    as_offered = replace(BOLD, roles={**BOLD.roles, "loners": loner})

    def victims(style):
        trials = trials_of(fight, style, 1)
        logs = ([line.text for line in trials.tell(number)[1]] for number in range(8))
        hits = (
            pair for log in logs for pair in pairwise(log) if pair[0].startswith("Foe: ") and " lethal to " in pair[1]
        )
        return {damage.split()[-1] for _, damage in hits}

    assert victims(as_offered) == {"Ann"}
    assert len(victims(BOLD)) > 1


@pytest.mark.parametrize("resistance", [None, "agility"])
def test_a_resisted_attack_is_not_taken_for_one_whose_target_the_gm_picked(resistance):
    fight = Fight(a_character("Vet", "investigator", hp=900, sp=0), npc("Mook", count=6, hp=900))
    fight.do(initiative.roll_initiative)
    for name, plan in [("Mook 1", Plan(resistance=resistance)), ("Vet", Plan())] * 12:
        fight.do(rolling.open_roll, fight.id(name), plan, override=True)
        while fight.state.scene.waiting:
            fight.accept()
    chances = Witness(fight.state, moments(fight.state, fight.history.log.lines)).npcs["groups"].chances
    assert [each.taken for each in chances if each.choice == "first-in-line"] == ([] if resistance else [True])


def test_it_says_so_when_a_table_spends_no_award_dice(tables):
    assert "no award die on a miss" in lessons(tables[Misers]).lines[0]
