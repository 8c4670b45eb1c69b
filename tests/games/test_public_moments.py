import pytest

from gorefest_desktop.campaign.people.members import add_character, drop, set_status
from gorefest_desktop.campaign.people.secrecy import toggle_hidden
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.games.gorefest.damage.direct_damage import deal_damage
from gorefest_desktop.games.gorefest.henshin.transformation import transform, unmask
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.stats import Powers
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.games.public.moments import Reel
from gorefest_desktop.structs import replace
from tests.support.fight import change_stats
from tests.support.watched_table import Table


def told(table):
    return [(each.headline, each.name, each.credit) for each in table.moments()]


def kill(table, *names):
    table.do(set_status, [table.member(name).id for name in names], "dead")


@pytest.mark.parametrize("game", GAME_TITLES)
def test_kills_in_a_row_are_one_moment_and_a_characters_death_another(game):
    table = Table(game)
    table.enlist("Goon", 5)
    kill(table, "Goon 1", "Goon 2")
    kill(table, "Goon 3")
    kill(table, "Ann")
    goons, ann = table.moments()
    assert (goons.headline, goons.name, goons.major, goons.cast[0].face.emblem) == ("3 dead", "Goon", False, "pig")
    assert (ann.kind, ann.name, ann.major) == ("death", "Ann", True)


@pytest.mark.parametrize(
    ("secrecy", "credit"),
    [({}, "Killed by Sniper"), ({"alias": "A glint"}, "Killed by A glint"), ({"hidden": True}, "")],
)
def test_the_killer_is_named_as_the_players_know_them(secrecy, credit):
    table = Table()
    table.enlist("Sniper", **secrecy)
    ann = table.member("Ann").id
    table.do(lambda move: change_stats(move, ann, hp=1, sp=0))
    table.do(deal_damage, [ann], "lethal", attacker=table.member("Sniper").id)
    while table.state.scene.waiting:
        table.do(table.game.accept)
    assert told(table) == [("Rest in peace", "Ann", credit)]


def test_a_hidden_death_is_never_shown_and_hiding_ends_one_that_is():
    table = Table()
    table.enlist("Sniper", hidden=True)
    table.enlist("Boss")
    kill(table, "Sniper")
    table.do(toggle_hidden, [table.member("Sniper").id])
    kill(table, "Boss")
    assert table.reel.current()[:3] == ("kill", "Dead", "Boss")
    table.do(toggle_hidden, [table.member("Boss").id])
    assert told(table) == []


def test_undo_redo_and_opening_replay_nothing():
    table = Table()
    kill(table, "Ann")
    assert Reel(table.game, table.history).current() is None
    table.history.undo()
    opened_after_undo = Reel(table.game, table.history)
    assert told(table) == []
    table.history.redo()
    opened_after_undo.catch_up()
    assert (told(table), opened_after_undo.current()) == ([], None)
    table.history.undo()
    kill(table, "Bob")
    assert told(table) == [("Rest in peace", "Bob", "")]


def test_transforming_is_a_moment_and_changing_back_is_not():
    table = Table()
    blank = table.game.blank(character=True)
    stats = replace(blank.stats, character=Character("mask", masked_name="Night Heron", awards=(10,)))
    table.do(add_character, replace(blank, name="Ines", stats=stats))
    table.do(transform, table.member("Ines").id, Powers(speed=1))
    assert told(table) == [("Henshin!", "Night Heron", "Ines transforms")]
    table.do(unmask, table.member("Ines").id)
    assert told(table) == []


def test_an_astral_death_is_one_death():
    table = Table()
    table.do(astral_plane.arrive, table.member("Ann").id)
    table.do(astral_plane.cut_across)
    table.do(drop, [table.member("Ann (astral)").id])
    assert told(table) == [("Rest in peace", "Ann", "")]
