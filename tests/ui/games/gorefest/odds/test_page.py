import pytest

from gorefest_desktop.games.gorefest.model.stats import Powers
from tests.support.party import set_stats


@pytest.fixture
def odds(gm):
    page = gm.panel("odds").page
    gm.panel("action")
    return page


def test_a_typed_pool(gm, odds):
    gm.press("Alt+6")
    assert odds.problem.text().startswith("Type a pool")
    gm.fill(odds.pool, "2d10")
    gm.pick(odds.difficulty, "Hard")
    assert odds.summary.text() == "Succeeds 64% · In full 0% · Fumble 19% · Orange 36% · Red 64%"
    assert (len(odds.strip.table.header), odds.strip.picked) == (8, (None, 5))
    gm.click("Simple")
    assert odds.summary.text() == "Succeeds 19%"
    gm.fill(odds.pool, "2d10+3")
    assert odds.problem.text().startswith("A pool lists only dice")
    assert not odds.chart.isVisible()
    gm.press("Esc", "I")
    assert odds.pool.text() == "2d10+3"
    gm.click("Follow the action")
    assert odds.title.text().startswith(gm.desk.game.acting_member(gm.state).name)


def test_it_follows_the_action_panel_and_then_the_turn(gm, odds):
    gm.press("I")
    drafter = gm.desk.game.acting_member(gm.state)
    gm.set_up("Shift+F", "Hard")
    gm.press("Alt+6")
    assert odds.difficulty.value() == "hard"
    assert not gm.window.docks["odds"].area.verticalScrollBar().maximum()
    seen = {}
    for _ in range(len(gm.state.scene.order.turns)):
        gm.press("N")
        actor = gm.desk.game.acting_member(gm.state)
        assert odds.title.text().startswith(actor.name)
        seen[actor.name] = odds.pool.text()
    assert seen["Meatpacker 1"] == "4d10, d8"
    assert (actor.id, odds.difficulty.value()) == (drafter.id, "challenging")


def test_award_dice_count_from_the_dice_already_rolled(gm, odds):
    gm.select("Meatpacker 1")
    gm.press("Alt+6")
    gm.script(2, 3, 4, 2, 2)
    gm.press("Return", "Alt+6")
    assert "rolled 2 3 4 2 2" in odds.title.text()
    succeeds, _, fumble = odds.awards.table.rows
    assert (succeeds[2], fumble[2]) == ("60% (+60.0)", "10% (+10.0)")


def test_the_chance_to_drop_the_selected_target(gm, odds):
    set_stats(gm, "Meatpacker 3", hp=11, max_hp=11, sp=0)
    gm.select("Auntie Grist", "Meatpacker 3")
    gm.press("Alt+6")
    verdict = odds.damage.verdict
    assert verdict.text().startswith("A hit drops Meatpacker 3 (11 HP) 50% of the time")
    gm.click("Brutal")
    assert "75% of the time" in verdict.text()
    gm.pick(odds.damage.harm, "Non-lethal")
    assert ") 0% of the time" in verdict.text()
    gm.pick(odds.damage.harm, "Lethal")
    set_stats(gm, "Meatpacker 3", powers=Powers(durability=1))
    assert "(11 HP, at most 5 a hit) 0% of the time" in verdict.text()


def test_a_veteran_is_brutal_unasked(gm, odds):
    set_stats(gm, "Meatpacker 3", hp=11, max_hp=11)
    gm.select("Boone Calloway", "Meatpacker 3")
    gm.press("Alt+6")
    assert "75% of the time" in odds.damage.verdict.text()
    assert odds.damage.verdict.text().endswith("Paying 2 SP makes it 0%.")
