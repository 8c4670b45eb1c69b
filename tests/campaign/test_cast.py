import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.cast_records import appearance_text, is_off_stage, scene_titles
from gorefest_desktop.campaign.encounters import troops
from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.integrity import Unsound, check_campaign
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.campaign.staging import cast, scenes, survivors
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.forecast.staging import Matchup, stage
from gorefest_desktop.structs import replace
from tests.support.fight import Fight, amend, hero, hit, npc, thread_of


@pytest.fixture
def fight():
    """Rico and three goons, sent in from an encounter; Rico has 23 of 30 HP."""
    fight = Fight(hero("Ann", "veteran"))
    fight.do(save_encounter, Encounter("The docks", (npc("Rico", hp=30), npc("Goon", count=3))))
    fight.do(scenes.send_encounter, fight.state.prepared[0])
    wound(fight, "Rico", 7)
    yield fight
    assert check_campaign(fight.game, fight.state) == (fight.state, [])


def wound(fight, name, amount):
    hit(fight, name, amount)
    while waiting.top(fight.state):
        fight.accept()


def names(fight):
    return [fight.state.members[each].name for each in fight.state.cast]


def prepared_rico(fight):
    return fight.state.prepared[0].troops[0]


def test_a_villain_used_three_times_is_one_person(fight):
    rico = fight.id("Rico")
    fight.do(members.set_status, [rico], "fled")
    fight.do(scenes.end_scene)
    assert is_off_stage(fight.state, rico) and len(fight.state.prepared) == 1
    fight.do(cast.bring_on, [rico])
    fight.do(scenes.rename_scene, "The bar")
    wound(fight, "Rico", 3)
    fight.do(scenes.end_scene)
    assert appearance_text(fight.state, rico) == "2 appearances"
    fight.do(scenes.send_encounter, fight.state.prepared[0])
    assert [(m.id, m.stats.hp) for m in fight.state.standing_in_scene() if "Rico" in m.name] == [(rico, 20)]
    assert (names(fight), appearance_text(fight.state, rico)) == (["Rico"], "third appearance")
    assert scene_titles(fight.state, rico) == ["The docks", "The bar", "The docks"]


def test_nameless_survivors_wait_in_one_place_until_there_are_others(fight):
    wound(fight, "Goon 1", 10)
    wound(fight, "Goon 2", 4)
    fight.do(scenes.end_scene)
    fight.do(scenes.end_scene)
    fight.do(survivors.recall_leftovers)
    assert (fight["Goon 2"].stats.hp, len(fight.state.standing_in_scene()), fight.state.leftovers) == (6, 3, None)
    fight.do(scenes.end_scene)
    fight.add(npc("Rico"), npc("Dog", count=2))
    fight.do(scenes.end_scene)
    assert ([each.name for each in fight.state.leftovers.troops], names(fight)) == (["Rico", "Dog"], ["Rico"])


def test_a_crowd_with_names_does_not_flood_the_cast(fight):
    fight.add(*(npc(f"Guest {letter}") for letter in "ABCDEFGHIJ"))
    fight.do(scenes.end_scene)
    assert names(fight) == [] and len(fight.state.leftovers.troops) == 12


def test_a_boss_who_escapes_with_a_named_squad_joins_the_cast_without_them(fight):
    squad = npc("Squad", count=10)
    named = (replace(each, name=f"Sign {letter}") for each, letter in zip(squad.members, "ABCDEFGHIJ", strict=True))
    fight.add(replace(squad, members=tuple(named)))
    fight.do(scenes.end_scene)
    assert (names(fight), [each.name for each in fight.state.leftovers.troops]) == (["Rico"], ["Goon", "Squad"])


def test_an_encounter_holds_their_present_state_and_editing_it_edits_them(fight):
    fight.do(cast.adopt, fight.ids("Rico"))
    wound(fight, "Rico", 3)
    assert prepared_rico(fight).members[0].stats.hp == 20
    staged = stage(Matchup(fight.state, fight.state.prepared[:1]))
    assert [each.stats.hp for each in staged.standing_in_scene() if each.name == "Rico"] == [20]
    before = fight.state
    fight.do(troops.replace_troop, before.prepared[0], replace(troops.renamed(prepared_rico(fight), "Don"), alias="?"))
    assert (names(fight), fight.state.combatant_of(fight.id("Don")).alias) == (["Don"], "?")
    fight.history.undo()
    assert fight.state == before
    with pytest.raises(Refusal, match="only one of them"):
        fight.do(troops.replace_troop, before.prepared[0], troops.resized(prepared_rico(fight), 2))


def test_the_dead_stay_out_until_the_gm_says_otherwise(fight):
    fight.do(cast.adopt, fight.ids("Rico"))
    wound(fight, "Rico", 23)
    fight.do(scenes.end_scene)
    fight.do(scenes.send_encounter, fight.state.prepared[0])
    assert is_off_stage(fight.state, fight.id("Rico")) and "Rico is dead, and does not come." in fight.log
    with pytest.raises(RuleRefusal, match="Rico is dead"):
        fight.do(cast.bring_on, fight.ids("Rico"))
    fight.do(cast.rest, fight.ids("Rico"))
    assert (fight["Rico"].status, fight["Rico"].stats.hp) == ("standing", 30)


def test_a_hit_is_corrected_after_they_have_gone_off_stage(fight):
    fight.do(scenes.end_scene)
    amend(fight, thread_of(fight, "Rico takes"), amount=2)
    assert (fight["Rico"].stats.hp, prepared_rico(fight).members[0].stats.hp) == (28, 28)


def test_one_of_a_group_keeps_their_id_when_the_rest_are_gone(fight):
    goon = fight.id("Goon 2")
    fight.do(cast.adopt, [goon])
    fight.do(regrouping.merge_groups, [fight.group("Goon"), fight.group("Rico")])
    fight.do(members.remove_from_fight, fight.group("Goon"))
    assert [each.name for each in fight.state.members.values()] == ["Ann", "Goon 2"]
    assert fight.state.combatant_of(goon).members == (goon,)


def test_one_of_a_prepared_group_becomes_a_troop_of_their_own_and_an_ally_stays_one(fight):
    encounter = fight.state.prepared[0]
    fight.do(scenes.end_scene)
    fight.do(cast.adopt_prepared, encounter.id, [encounter.troops[1].members[0].id])
    fight.do(cast.set_side, fight.ids("Goon 1"), "ally")
    fight.do(scenes.send_encounter, fight.state.prepared[0])
    there = {each.name: (each.side, len(each.members)) for each in fight.state.in_scene()}
    assert there == {"Ann": ("party", 1), "Rico": ("foe", 1), "Goon 1": ("ally", 1), "Goon": ("foe", 2)}


def test_leaving_the_cast_leaves_a_plain_npc_in_the_encounter(fight):
    fight.do(scenes.end_scene)
    fight.do(cast.release, fight.ids("Rico"))
    assert [each.name for each in fight.state.members.values()] == ["Ann"]
    assert (prepared_rico(fight).cast, prepared_rico(fight).members[0].stats.hp) == ("", 23)


def test_a_record_of_nobody_is_refused_in_an_import_and_dropped_from_ones_own_file(fight):
    fight.do(scenes.end_scene)
    for cast_table, place in (
        ({"99": ()}, r'cast\["99"\]'),
        ({fight.id("Ann"): ()}, "party"),
        ({}, r"troops\[0\].cast"),
    ):
        broken = replace(fight.state, cast=cast_table)
        with pytest.raises(Unsound, match=place):
            check_campaign(fight.game, broken)
        mended = check_campaign(fight.game, broken, salvaging=True).state
        assert mended.prepared[0].troops[0].cast == "" and fight.id("Rico") in mended.members
