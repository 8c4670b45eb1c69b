from functools import partial

import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign.encounters.prepared import delete_encounter
from gorefest_desktop.campaign.encounters.troops import add_troop
from gorefest_desktop.games.gorefest.encounters.preparing import prepare_troop
from gorefest_desktop.games.gorefest.encounters.table import Party
from gorefest_ui.games.gorefest.forecast import balance_bar as balance_bar
from tests.support.forecast import foes


def wait(gm, condition):
    gm.qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)
    gm.settle()


@pytest.fixture
def prep(gm):
    gm.press("Ctrl+1")
    return gm.panel("forecast")


def test_a_key_forecasts_the_fight_mid_roll_and_stops_it_again(gm):
    gm.press("I", "Return")
    state = gm.state
    panel = gm.panel("forecast")
    assert "Ctrl+B" in panel.hint.text()
    gm.press("Ctrl+B")
    wait(gm, panel.verdict.isVisible)
    gm.press("Ctrl+B")
    assert panel.status.text().endswith("stopped")
    assert "Party wipe" in panel.figures.text()
    assert "psionics (Juno Pak)" in panel.left_out.text()
    assert "Dizzy Malone dies" in panel.plot.toolTip()
    assert gm.state is state
    gm.press("Ctrl+Z")
    assert "moved on" in gm.panel("forecast").status.text()


def test_prep_follows_the_encounter_and_balance_is_one_undoable_click(gm, prep, monkeypatch):
    monkeypatch.setattr(balance_bar, "BalanceJob", partial(balance_bar.BalanceJob, fights=20))
    gm.desk.do(prepare_troop, "mob", Party(5, 54))
    wait(gm, prep.verdict.isVisible)
    assert prep.verdict.text() == "Massacre"
    gm.click("Stop", prep)
    assert prep.balance.answer.text() == "The book: 50."
    gm.pick(prep.balance.danger, "Deadly")
    gm.click("Balance", prep)
    wait(gm, prep.balance.apply.isVisible)
    count = int(prep.balance.answer.text().split(" members")[0].split()[-1])
    gm.click("Apply", prep)
    assert len(gm.desk.encounter.troops[0].members) == count < 50
    assert prep.runner.busy and not prep.balance.apply.isVisible()
    gm.press("Ctrl+Z")
    assert len(gm.desk.encounter.troops[0].members) == 50


def test_assumptions_restart_the_forecast_fit_the_dock_and_are_remembered(gm, prep):
    gm.click("Stop", prep)
    gm.click("Assumptions", prep)
    gm.pick(prep.assumptions.spending, "Freely")
    assert prep.runner.busy
    prep.assumptions.foe_targets.setFocus()
    gm.press("Up")
    assert "3 for foes" in prep.assumptions.text.toPlainText()
    wait(gm, prep.verdict.isVisible)
    area = gm.window.docks["forecast"].area
    assert not (area.verticalScrollBar().maximum() or area.horizontalScrollBar().maximum())
    chosen, process = prep.assumptions.value, prep.runner.worker.process
    gm.restart()
    wait(gm, lambda: not process.is_alive())
    assert gm.panel("forecast").assumptions.value == chosen
    assert (chosen.spending, chosen.foe_targets) == ("freely", 3)


def test_unreadable_settings_fall_back(gm):
    gm.window.preferences.store("forecast_assumptions", '{"party_targets": -4}')
    assert gm.panel("forecast").assumptions.value.party_targets == 2


def test_with_several_groups_the_gm_picks_which_to_resize(gm, prep):
    assert not prep.balance.troop.isVisible()
    gm.desk.do(add_troop, gm.desk.encounter, replace(foes(3), id=""))
    gm.settle()
    assert prep.balance.troop.isVisible() and prep.balance.troop.count() == 2


def test_with_no_encounter_it_says_what_to_do(gm, prep):
    for encounter in gm.state.prepared:
        gm.desk.do(delete_encounter, encounter.id)
    gm.press("Ctrl+B", "Ctrl+Shift+B")
    assert prep.hint.text().startswith("Generate or pick")
    assert "nobody to balance" in gm.notice
