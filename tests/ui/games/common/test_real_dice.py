"""The line, checks, settings and initiative in the smaller games' windows."""

import pytest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.undo.corrections import Correction, correct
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
    card = begin(gm, "fang").cards[0]
    gm.select("Odile Marsh")
    gm.type("14")
    assert (card.figure.text(), card.verdict.text()) == ("14", "Then the app rolls Dodge 5d.")
    gm.type(" vs 20")
    assert (card.figure.text(), card.verdict.text()) == ("14 · Miss", "Against 20")


@pytest.mark.parametrize(
    ("game", "line", "figure"),
    [
        ("fang", "[3 3 3 3 3] vs 8", "15 · Hit"),
        ("strike-rank", "8 vs 2", "17 · Hit"),  # DEX 5 + Melee 4
        ("frantic-adventure", "2 3 5 6 1 4", "4 hits"),
        ("d100-horror", "27", "Hard"),  # half of 55
    ],
)
def test_a_typed_roll_shows_the_card_that_enter_brings_and_it_fits(gm, game, line, figure):
    gm.window.resize(1366, 768)
    panel = begin(gm, game)
    before, card = gm.state, panel.cards[0]
    gm.type(line)
    gm.settle()
    shown = card.figure.text(), card.verdict.text(), card.tray.dice
    assert (shown[0], gm.state, panel.real_dice.reading.isVisible()) == (figure, before, False)
    assert panel.heightForWidth(470) <= 465
    gm.press("Return")
    assert (card.figure.text(), card.verdict.text(), card.tray.dice) == shown


def test_typed_damage_shows_what_it_leaves_unless_the_app_has_yet_to_absorb(gm):
    card = begin(gm, "fang").cards[0]
    gm.select("Odile Marsh")
    gm.call("14 vs 8")
    gm.type("9")
    assert card.figure.text() == "9"
    gm.type(" vs 5")
    assert (card.title.text(), card.figure.text()) == ("Odile Marsh", "28 → 24 HP")


def test_the_result_grows_with_the_window(gm):
    gm.window.resize(1366, 768)
    card = begin(gm, "d100-horror").cards[0]
    gm.settle()
    small = card.figure.fontMetrics().height()
    gm.window.resize(1920, 1080)
    gm.qtbot.waitUntil(lambda: card.figure.fontMetrics().height() > 1.4 * small)


def test_a_short_roll_is_refused_with_the_count(gm):
    line = begin(gm, "frantic-adventure").real_dice
    gm.call("2")
    assert line.reading.text() == "6d6 needs 6 dice, and this is 1."
    gm.call(" 3 5 6 1 4")
    assert gm.log[-1].endswith("Thompson gun: 4 hits (rolled 2, 3, 5, 6, 1, 4; needs 4 or under)")


def test_a_small_number_is_spelt_in_its_menu_and_a_large_one_typed(gm):
    panel = begin(gm, "strike-rank")  # Wren, with DEX 5 + Melee 4
    gm.press("Shift+K", "4", "-", "2")
    assert (gm.desk.check.rating, gm.button("Modifier", panel).text()) == (7, "Modifier −2 ▾")
    gm.press("Shift+K", "4", "T")
    gm.call("21")
    assert "20" in gm.dialog.problem.text()
    gm.fill(gm.dialog.field, "12")
    gm.press("Return")
    assert gm.desk.check.rating == 21


def test_a_long_list_goes_by_initial(gm):
    panel = begin(gm, "fang")
    gm.press("Shift+K", "1", "1", "Shift+K", "2", "O")
    assert panel.chosen.skill == "Occult"


def test_damage_dice_are_typed_and_bad_ones_refused(gm):
    panel = begin(gm, "strike-rank")
    gm.set_up("Shift+K", "Damage", "Type the dice")
    gm.call("plenty")
    assert gm.dialog.problem.text().startswith("Sabre’s damage")
    gm.fill(gm.dialog.field, "3d8")
    gm.press("Return")
    gm.set_up("Shift+K", "Damage", "Karmic")
    assert gm.button("3d8", panel).text() == "3d8 karmic ▾"


def test_a_roll_is_set_up_by_keys_and_enter_in_a_number_rolls_nothing(gm):
    panel = begin(gm, "d100-horror")
    before = gm.state
    gm.press("Shift+K")
    gm.choose("Difficulty", "Hard")
    gm.set_up("Shift+K", "Rating")
    gm.call("40")
    assert (gm.desk.check.rating, gm.desk.check.options["difficulty"], gm.state) == (40, 1, before)
    assert gm.button("Rating", panel).text() == "Rating 40"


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
    gm.set_up("Shift+K", "Who rolls", "Odile")
    points = gm.member("Odile Marsh").stats.cinema_points
    gm.window.stop_typing()
    gm.press("[")
    assert (panel.real_dice.text(), gm.member("Odile Marsh").stats.cinema_points) == ("[", points)
    gm.press("Backspace")
    gm.call("20 vs 19")
    gm.type("5")
    gm.press("R")
    assert (panel.cards[0].figure.text(), gm.member("Odile Marsh").stats.cinema_points) == ("25 · Hit", points - 1)


def test_i_starts_the_round_with_what_is_typed_and_rolls_the_rest(gm):
    gm.press("Shift+I")
    gm.type("5")
    gm.press("I")
    assert [turn.count for turn in gm.state.scene.order.turns if turn.owner == gm.state.party[0]] == [5]


@pytest.mark.parametrize(("game", "called"), [("fang", "total"), ("strike-rank", "d10")])
def test_a_foes_attack_says_how_to_type_the_defence_alone(gm, game, called):
    panel = begin(gm, game)
    while gm.desk.game.acting_member(gm.state).group in gm.state.party:
        gm.press("N")
    target = gm.state.characters()[-1]
    gm.select(target.name)
    assert panel.real_dice.placeholderText().startswith(f"= then {target.name}’s {called}")
    gm.press("=")
    gm.type("7")
    assert panel.real_dice.said.tone != "error"


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("fang", ["14 vs 8", "9 vs 5"]),
        ("strike-rank", ["9 vs 2", "8"]),
        ("frantic-adventure", ["1 6 6 6 6 6", "5", "4"]),
        ("d100-horror", ["27", "3"]),
    ],
)
def test_a_hit_taken_back_leaves_no_word_of_it_on_the_card(gm, game, lines):
    card = begin(gm, game).cards[0]
    before = gm.state.members
    for line in lines:
        gm.call(line)
    told = card.verdict.text()
    log = gm.desk.history.log.lines
    thread = next(each.thread for line in reversed(log) for each in line.events if each.leads and each.kind == "hit")
    assert gm.state.members != before
    assert gm.desk.do(correct, gm.desk.game.corrector(), log, Correction(thread))
    assert not card.frame.isVisible() or card.verdict.text() != told
