import pytest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.people.secrecy import toggle_hidden
from gorefest_desktop.campaign.sessions import running
from gorefest_desktop.campaign.sessions.chronicle import chronicle
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.public.closing import closing
from gorefest_desktop.structs import replace
from tests.support.fight import Fight, hero, hit, npc


@pytest.mark.parametrize("scene_ends", [False, True])
@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_the_closing_card_counts_nobody_whom_the_players_never_saw(game_id, scene_ends):
    game = find_game(game_id)
    blank = game.blank(character=False)
    hiding = (("Goon", 2, False), ("Sniper", 4, True), ("Lurker", 1, True))
    foes = [Troop(name, members.numbered(replace(blank, name=name), size), hidden=hid) for name, size, hid in hiding]
    fight = Fight(replace(game.blank(character=True), name="Ann"), *foes, game=game)
    fight.do(running.start_session)
    fight.do(members.set_status, [each.id for each in fight.state.members.values() if each.name != "Ann"], "dead")
    fight.do(toggle_hidden, fight.ids("Lurker"))
    if scene_ends:
        fight.do(scenes.end_scene)
    fight.do(running.end_session)
    state, log = fight.state, fight.history.log.lines
    assert len(chronicle(game, state, log, state.sessions.recaps[-1]).bodies) == 7
    assert closing(game, state, log).bodies == 3


def test_a_leader_is_credited_with_what_their_followers_killed():
    fight = Fight(hero("Ann", "kingpin"), npc("Rat", hp=1))
    fight.do(running.start_session)
    fight.do(members.enlist, npc("Goon"), "ally", fight.id("Ann"))
    hit(fight, "Rat", 5, by="Goon")
    fight.do(running.end_session)
    assert [each.kills for each in closing(fight.game, fight.state, fight.history.log.lines).credits] == [1]
