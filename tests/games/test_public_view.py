from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gorefest_desktop.campaign import initiative, regrouping, scenes
from gorefest_desktop.campaign.conditions import add_condition
from gorefest_desktop.campaign.members import add_character, drop, enlist, numbered
from gorefest_desktop.campaign.move import perform
from gorefest_desktop.campaign.secrecy import set_secret_rolls, toggle_hidden
from gorefest_desktop.campaign.state import Condition, Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.public_view import public_view
from tests.support.fight import change_stats


class Table:
    def __init__(self, game_id="gorefest"):
        self.game = find_game(game_id)
        self.state = self.game.new_campaign("SECRET campaign")
        self.dice = RandomDice(0)
        for name in ("Ann", "Bob"):
            self.do(add_character, replace(self.game.blank(character=True), name=name, notes="SECRET"))

    def do(self, action, *args):
        self.state = perform(self.game, self.state, lambda move: action(move, *args), self.dice).state

    def enlist(self, name, count=1, **secrecy):
        npc = replace(self.game.blank(character=False), name=name, notes="SECRET")
        self.do(enlist, Troop(name, numbered(npc, count), "SECRET", **secrecy))

    def member(self, name):
        return next(each for each in self.state.members.values() if each.name == name)

    def roll_initiative(self, **counts):
        self.do(initiative.roll_initiative, {self.member(name).group: [count] for name, count in counts.items()})

    @property
    def view(self):
        return public_view(self.game, self.state)


@pytest.mark.parametrize(("count", "steps"), [(6, "AAB"), (3, "AAB"), (1, "ABB")])
def test_a_hidden_turn_looks_like_an_ordinary_moment(count, steps):
    plain, table = Table(), Table()
    plain.roll_initiative(Ann=4, Bob=2)
    moments = {"A": plain.view}
    plain.do(initiative.next_turn)
    moments["B"] = plain.view
    assert [(each.now, each.next) for each in moments.values()] == [("Ann", "Bob"), ("Bob", "Ann")]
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
    assert (view.now, view.interrupting, view.next, view.rolls) == ("Waiters", True, "Ann", (("Waiters", "7"),))
    table.do(toggle_hidden, [fed])
    assert (table.view.now, table.view.rolls, table.view.npcs) == ("Ann", (), ())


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
    assert table.view.rolls == (("Sniper", "3"),)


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
        assert "SECRET" not in repr(table.view) and "Ann" in repr(table.view)
