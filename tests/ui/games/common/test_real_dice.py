"""The line, checks, settings and initiative in the smaller games' windows."""

import re

import pytest

from gorefest_desktop.campaign import members
from gorefest_desktop.games.catalogue import GAME_TITLES
from tests.support.fight import npc

SMALLER = [each for each in GAME_TITLES if each != "gorefest"]


def begin(gm, game):
    gm.new_campaign(game, sample=True)
    gm.press("Ctrl+2", "I")
    return gm.panel("action")


@pytest.mark.parametrize("game", SMALLER)
def test_a_bad_line_is_refused_in_place_and_stays(gm, game):
    line = begin(gm, game).real_dice
    before = gm.state
    gm.call("4000")
    assert (line.text(), line.said.tone, line.reading.isVisible(), gm.state) == ("4000", "error", True, before)


@pytest.mark.parametrize("game", SMALLER)
def test_the_whole_party_is_asked_for_a_check(gm, game):
    begin(gm, game)
    order = gm.state.scene.order
    gm.press("Shift+Z", "Tab")
    gm.type("[2 2 2 2 2 2 2 2 2 2 2 2]")
    gm.press("Return")
    assert gm.dialog.problem.text().startswith(gm.state.characters()[0].name)
    gm.fill(next(iter(gm.dialog.fields.values())), "5")
    gm.press("Return")
    asked = gm.desk.history.log.lines[max(n for n, text in enumerate(gm.log) if text.endswith(" check")) + 1 :]
    assert [bool(line.app) for line in asked] == [False] + [True] * (len(asked) - 1)
    assert (len(asked) > 1, gm.state.scene.order) == (True, order)


def test_the_reading_says_what_is_typed_and_what_the_app_will_roll(gm):
    line = begin(gm, "fang").real_dice
    gm.type("14")
    assert re.fullmatch(r"14 for \w+ \dd\nThen the app rolls Dodge \dd", line.reading.text())
    gm.type(" vs 20")
    assert "= 14. Miss, against 20" in line.reading.text()


def test_a_form_is_set_up_by_keys_and_enter_in_a_number_rolls_nothing(gm):
    panel = begin(gm, "d100-horror")
    before = gm.state
    gm.press("Shift+K")
    gm.choose("Difficulty", "Hard")
    gm.set_up("Shift+K", "Rating")
    gm.call("40")
    assert (gm.desk.check.rating, gm.desk.check.options["difficulty"], gm.state) == (40, 1, before)
    assert not panel.rating.hasFocus()


def test_a_round_waits_for_the_players_initiative_even_across_a_restart(gm):
    gm.new_campaign("fang", sample=True)
    gm.press("Ctrl+2", "Shift+I")
    gm.click("Ask every round")
    gm.press("Return")
    while gm.state.scene.order.current:
        gm.press("N")
    assert next(iter(gm.panel("initiative").fields.values())).hasFocus()
    gm.restart()
    gm.call("41")
    first = gm.state.scene.order.current_turn
    assert (gm.state.scene.order.round, first.owner, first.count) == (2, gm.state.party[0], 41)


def test_typed_initiative_stays_when_someone_joins(gm):
    gm.press("Shift+I")
    gm.type("5\t4")
    gm.desk.do(members.enlist, npc("Late"))
    assert [field.text() for field in gm.panel("initiative").fields.values()][:3] == ["5", "4", ""]


def test_in_fang_the_number_after_vs_absorbs_whichever_harm_is_chosen(gm):
    begin(gm, "fang")
    gm.select("Odile Marsh")
    gm.press("D")
    gm.type("3 vs 10")
    gm.script(6, 6, 6)
    gm.click("Harm")
    gm.choose("The amount in dice")
    assert "(18 damage, 3d absorb 10)" in gm.log[-1]


def test_in_fang_a_bracket_starts_the_faces_and_a_key_after_a_number_spends_a_point_on_it(gm):
    panel = begin(gm, "fang")
    gm.select("Odile Marsh")
    gm.pick(panel.who, "Odile")
    points = gm.member("Odile Marsh").stats.cinema_points
    gm.window.stop_typing()
    gm.press("[")
    assert (panel.real_dice.text(), gm.member("Odile Marsh").stats.cinema_points) == ("[", points)
    gm.press("Backspace")
    gm.call("20 vs 19")
    gm.type("5")
    gm.press("R")
    assert (panel.cards[0].figure.text(), gm.member("Odile Marsh").stats.cinema_points) == ("25", points - 1)


def test_i_starts_the_round_with_what_is_typed_and_rolls_the_rest(gm):
    gm.press("Shift+I")
    gm.type("5")
    gm.press("I")
    assert [turn.count for turn in gm.state.scene.order.turns if turn.owner == gm.state.party[0]] == [5]
