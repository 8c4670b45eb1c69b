import pytest
from PySide6.QtTest import QTest

from gorefest_desktop.games.gorefest.model.stats import Powers
from tests.support.gm import LEFT
from tests.support.looks import clipped, unreachable
from tests.support.party import set_stats


@pytest.fixture
def odds(gm):
    page = gm.panel("odds").page
    gm.panel("action")
    return page


def figures(odds):
    return [each.figure for each in odds.answer.answers]


def test_a_typed_pool(gm, odds):
    gm.press("Alt+6")
    assert odds.empty.isVisible()
    gm.fill(odds.pools[0], "2d10")
    gm.pick(odds.difficulty, "Hard")
    assert odds.answer.accessibleName() == "64% to hit at Hard · In full 0% · Fumble 19% · Orange 36% · Red 64%"
    gm.click("More", odds)
    assert (len(odds.figures.strip.table.header), odds.figures.strip.picked) == (8, (None, 5))
    gm.pick(odds.difficulty, "Simple: Hard")
    assert odds.answer.accessibleName() == "19% to succeed at Hard"
    gm.fill(odds.pools[0], "2d10+3")
    assert odds.problem.text().startswith("Pool 1: A pool lists only dice")
    assert not odds.figures.isVisible()
    gm.press("Esc", "I")
    assert odds.pools[0].text() == "2d10+3"
    gm.click("Follow")
    assert odds.title.text().startswith(gm.desk.game.acting_member(gm.state).name)


def test_it_follows_the_action_panel_and_then_the_turn(gm, odds):
    gm.press("I")
    drafter = gm.desk.game.acting_member(gm.state)
    gm.set_up("Shift+F", "Hard")
    gm.press("Alt+6")
    assert odds.difficulty.value() == ("hard", False)
    assert not gm.window.docks["odds"].area.verticalScrollBar().maximum()
    seen = {}
    for _ in range(len(gm.state.scene.order.turns)):
        gm.press("N")
        actor = gm.desk.game.acting_member(gm.state)
        assert odds.title.text().startswith(actor.name)
        seen[actor.name] = odds.pools[0].text()
    assert seen["Meatpacker 1"] == "4d10, d8"
    assert (actor.id, odds.difficulty.value()) == (drafter.id, ("challenging", False))


def test_award_dice_count_from_the_dice_already_rolled(gm, odds):
    gm.select("Meatpacker 1")
    gm.press("Alt+6")
    gm.script(2, 3, 4, 2, 2)
    gm.press("Return", "Alt+6")
    assert "rolled 2 3 4 2 2" in odds.title.text()
    gm.click("More", odds)
    succeeds, _, fumble = odds.figures.awards.table.rows
    assert (succeeds[2], fumble[2]) == ("60% (+60.0)", "10% (+10.0)")


def test_the_chance_to_drop_the_selected_target(gm, odds):
    set_stats(gm, "Meatpacker 3", hp=11, max_hp=11, sp=0)
    gm.select("Auntie Grist", "Meatpacker 3")
    gm.press("Alt+6")
    gm.click("More", odds)
    verdict = odds.figures.damage.verdict
    assert verdict.text().startswith("A hit drops Meatpacker 3 (11 HP) 50% of the time")
    gm.click("Brutal")
    assert "75% of the time" in verdict.text()
    gm.pick(odds.figures.damage.harm, "Non-lethal")
    assert ") 0% of the time" in verdict.text()
    gm.pick(odds.figures.damage.harm, "Lethal")
    set_stats(gm, "Meatpacker 3", powers=Powers(durability=1))
    assert "(11 HP, at most 5 a hit) 0% of the time" in verdict.text()


def test_a_veteran_is_brutal_unasked(gm, odds):
    set_stats(gm, "Meatpacker 3", hp=11, max_hp=11)
    gm.select("Boone Calloway", "Meatpacker 3")
    gm.press("Alt+6")
    gm.click("More", odds)
    assert "75% of the time" in odds.figures.damage.verdict.text()
    assert odds.figures.damage.verdict.text().endswith("Paying 2 SP makes it 0%.")


def test_four_pools_meet_one_resistance_and_are_kept(gm, odds):
    gm.press("Alt+6")
    for field, text in zip(odds.pools, ("d4", "d6", "2d10", "d20"), strict=True):
        gm.fill(field, text)
    assert figures(odds) == ["0%", "33%", "84%", "80%"]
    QTest.mouseClick(odds.figures.table, LEFT, pos=odds.figures.table.row_rect(0).center())
    assert figures(odds) == ["75%", "83%", "99%", "95%"]
    # A d4 makes it Easy once, Routine twice and Challenging once, where a hit takes 2, 4 and 5.
    gm.fill(odds.resistance, "d4")
    assert figures(odds) == ["31%", "54%", "91%", "86%"]
    gm.click("Plot", odds)
    plot = odds.figures.chart.plot
    assert (len(plot.curves), plot.boundaries) == (4, [(49.5, "Miss", "Hit")])
    gm.restart()
    page = gm.panel("odds").page
    assert ([each.text() for each in page.pools[1:]], page.figures.view.value()) == (["d6", "2d10", "d20"], "plot")


def test_comparing_does_not_stop_following(gm, odds):
    gm.press("I", "Alt+6")
    gm.fill(odds.pools[2], "d20")
    gm.fill(odds.pools[3], "fire")
    assert odds.follow.isChecked() and [each.slot for each in odds.answer.answers] == [0, 2]
    assert odds.problem.text().startswith("Pool 4:")


@pytest.mark.parametrize("larger", [0, 3])
def test_every_view_of_four_resisted_pools_fits(gm, odds, larger):
    gm.press("Alt+6", *["Ctrl+="] * larger)
    for field, text in zip((*odds.pools, odds.resistance), ("d8", "3d6", "2d10", "2d20", "d12"), strict=True):
        gm.fill(field, text)
    dock = gm.window.docks["odds"]

    def fits():
        assert not clipped(dock) + unreachable(dock)
        assert larger or not dock.area.verticalScrollBar().maximum()

    for view in ("Plot", "More", "Table"):
        gm.click(view, odds)
        gm.qtbot.waitUntil(fits)  # a layout takes several turns of the event loop to settle
