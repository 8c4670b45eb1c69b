from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.conditions import add_condition
from gorefest_desktop.campaign.people import regrouping
from gorefest_desktop.campaign.people.members import drop, edit_combatant, set_status
from gorefest_desktop.campaign.people.secrecy import set_secret_rolls, toggle_hidden
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Condition
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.games.d100_horror.chases import track
from gorefest_desktop.games.d100_horror.chases.runners import join
from gorefest_desktop.games.d100_horror.state import Node, Obstacle, Runner
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.psionics import astral_foes, astral_plane
from gorefest_desktop.games.public.persona import STRANGER, Persona
from tests.support.fight import change_stats
from tests.support.watched_table import Table


@pytest.mark.parametrize(("count", "steps"), [(6, "AAB"), (3, "AAB"), (1, "ABB")])
def test_a_hidden_turn_looks_like_an_ordinary_moment(count, steps):
    plain, table = Table(), Table()
    plain.roll_initiative(Ann=4, Bob=2)
    moments = {"A": plain.view}
    plain.do(initiative.next_turn)
    moments["B"] = plain.view
    assert [(each.now.name, each.next.name) for each in moments.values()] == [("Ann", "Bob"), ("Bob", "Ann")]
    table.enlist("Sniper", hidden=True)
    table.roll_initiative(Ann=4, Bob=2, Sniper=count)
    for step in steps:
        assert table.view == moments[step]
        table.do(initiative.interrupt, table.member("Sniper").id)
        assert table.view == moments[step]
        table.do(initiative.resume)
        table.do(initiative.next_turn)


def test_an_aliased_member_interrupts_and_rolls_under_the_alias():
    table = Table()
    table.roll_initiative(Ann=4, Bob=2)
    table.enlist("Fed", 3, alias="Waiters")
    fed = table.member("Fed 2").id
    table.do(initiative.interrupt, fed)
    table.do(lambda move: move.show_roll(fed, "7"))
    view = table.view
    waiters = Persona("Waiters", STRANGER, "foe")
    assert (view.now, view.interrupting, view.next.name, view.rolls) == (waiters, True, "Ann", ((waiters, "7"),))
    table.do(toggle_hidden, [fed])
    assert (table.view.now.name, table.view.rolls, table.view.npcs) == ("Ann", (), ())


def test_rolls_made_hidden_or_in_secret_never_appear():
    table = Table()
    table.enlist("Sniper", hidden=True)
    sniper = table.member("Sniper").id
    table.do(lambda move: move.show_roll(sniper, "1"))
    table.do(toggle_hidden, [sniper])
    table.do(set_secret_rolls, True)
    table.do(lambda move: move.show_roll("", "2"))
    table.do(set_secret_rolls, False)
    table.do(lambda move: move.show_roll(sniper, "3"))
    assert [(roll.who.name, roll.text) for roll in table.view.rolls] == [("Sniper", "3")]


@pytest.mark.parametrize(("hp", "word"), [(40, "unhurt"), (20, "hurt"), (19, "badly hurt"), (9, "barely standing")])
def test_npcs_show_only_a_rough_state(hp, word):
    table = Table()
    table.enlist("Boss")
    table.enlist("Goon", 5)
    table.do(lambda move: change_stats(move, table.member("Boss").id, hp=hp, max_hp=40))
    table.do(drop, [table.member("Goon 1").id])
    assert [npc.state for npc in table.view.npcs] == [word, "4 of 5 standing"]


def test_a_mixed_selection_hides_and_never_reveals():
    table = Table()
    table.enlist("Sniper", hidden=True)
    table.enlist("Goon")
    table.do(toggle_hidden, list(table.state.members))
    assert table.view.npcs == () and len(table.view.party) == 2


STEPS = {
    "next": lambda move, _: initiative.next_turn(move),
    "interrupt": initiative.interrupt,
    "roll": lambda move, member: move.show_roll(member, "5"),
    "drop": lambda move, member: drop(move, [member]),
    "split": lambda move, member: regrouping.split_group(move, [member]),
    "merge": lambda move, member: regrouping.merge_groups(
        move, [move.state.scene.combatants[-1], move.state.members[member].group]
    ),
    "condition": lambda move, member: add_condition(move, [member], Condition("SECRET")),
}


@pytest.mark.parametrize("game_id", GAME_TITLES)
@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(sorted(STEPS)), st.integers(0, 9)), min_size=5, max_size=25))
def test_no_secret_shows_whatever_happens(game_id, steps):
    table = Table(game_id)
    table.enlist("SECRET lurker", 2, hidden=True)
    table.enlist("SECRET agent", 3, alias="Waiters")
    table.enlist("Goon", 3)
    table.do(scenes.rename_scene, "SECRET ambush")
    table.do(initiative.roll_initiative)
    for step, pick in steps:
        members = list(table.state.members)
        with suppress(Refusal):
            table.do(STEPS[step], members[pick % len(members)])
        assert "SECRET" not in repr((table.view, table.moments())) and "Ann" in repr(table.view)


def test_a_traveller_is_one_character_with_both_pools_of_health():
    table = Table()
    ann = table.member("Ann").id
    table.do(lambda move: change_stats(move, ann, hp=4, max_hp=9, sp=2, max_sp=5))
    table.do(astral_plane.arrive, ann)
    below, _ = table.view.party
    assert (below.meters[0], below.other_half, below.status) == (("HP", 4, 9), ("Astral", 18, 18), "helpless")
    table.do(astral_plane.cut_across)
    above, _ = table.view.party
    assert (above.meters, above.other_half) == ((("HP", 18, 18), ("SP", 5, 5)), ("Body", 4, 9))
    assert above.who == below.who._replace(astral=True)


def test_an_alias_given_to_a_body_covers_its_astral_double():
    table = Table()
    table.enlist("SECRET seer")
    seer = table.member("SECRET seer")
    table.do(lambda move: change_stats(move, seer.id, sp=3, max_sp=3))
    table.do(astral_foes.send_up, seer.id)
    table.do(edit_combatant, replace(table.state.combatants[seer.group], alias="A shadow"))
    table.do(astral_plane.cut_across)
    table.do(initiative.roll_initiative)
    assert table.view.npcs[0].who == Persona("A shadow", STRANGER, "foe", astral=True)
    assert "SECRET" not in repr(table.view)


def test_a_chase_shows_no_hidden_runner_and_nothing_far_ahead():
    table = Table("d100-horror")
    table.enlist("SECRET hound", hidden=True)
    table.enlist("SECRET agent", 2, alias="Waiters")
    table.do(track.set_node, 2, Node("Yard", Obstacle("barrier", "Gate", "SECRET skill", hp=77, max_hp=77)))
    table.do(track.set_node, 3, Node("Alley", Obstacle("hazard", "SECRET pit", "DEX")))
    table.do(track.set_node, 4, Node("SECRET lair"))
    places = {"Ann": 2, "SECRET hound": 5, "SECRET agent 1": 1, "SECRET agent 2": 1}
    table.do(join, {table.member(name).id: Runner(name == "Ann", node) for name, node in places.items()})
    stops = [(s.number, s.stretch, [(r.who.name, r.number) for r in s.runners]) for s in table.view.chase]
    assert stops == [
        (2, ("", "", ""), [("Waiters", 2)]),
        (3, ("Yard", "Gate", "barrier"), [("Ann", 1)]),
        (4, ("Alley", "", ""), []),
    ]
    assert "SECRET" not in repr(table.view)


def test_a_held_turn_is_not_announced_as_next():
    table = Table()
    table.enlist("Ogre")
    table.roll_initiative(Ann=5, Bob=4, Ogre=3)
    table.do(initiative.hold_turn)
    assert (table.view.now.name, table.view.next.name) == ("Bob", "Ogre")


def test_someone_brought_back_from_an_astral_death_shows_no_astral_pool():
    table = Table()
    ann = table.member("Ann").id
    table.do(change_stats, ann, psyche=Psyche(6), sp=5, max_sp=5)
    table.do(astral_plane.arrive, ann)
    table.do(drop, [ann])
    table.do(set_status, [ann], "standing")
    assert (table.view.party[0].dead, table.view.party[0].other_half) == (False, None)
