import json
from functools import partial

import pytest

from gorefest_desktop.campaign.encounters.prepared import delete_encounter, save_encounter
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.gorefest.forecast.fitting import search
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.notebook import adventures
from gorefest_ui.cli import main
from gorefest_ui.games.gorefest.forecast import panel as panel_module
from gorefest_ui.widgets.kit import key_text
from tests.support.forecast import foes
from tests.support.looks import clipped


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(panel_module, "ForecastJob", partial(panel_module.ForecastJob, fights=8))
    monkeypatch.setattr(panel_module, "FitJob", partial(panel_module.FitJob, fights=12))


def wait(gm, condition):
    gm.qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)
    gm.settle()


def finished(gm, panel):
    wait(gm, lambda: panel.outlook and not panel.runner.busy)
    return panel


def names(bars):
    return [row.name for row in bars.table.rows]


def fits_its_dock(gm, panel):
    area = gm.window.docks["forecast"].area
    return not (area.verticalScrollBar().maximum() or area.horizontalScrollBar().maximum() or clipped(panel))


@pytest.fixture
def prep(gm):
    gm.press("Ctrl+1")
    return gm.panel("forecast")


def test_a_key_forecasts_the_fight_mid_roll_and_stops_it_again(gm, monkeypatch):
    monkeypatch.setattr(panel_module, "ForecastJob", partial(panel_module.ForecastJob, fights=10**6, in_full=True))
    gm.press("I", "Return")
    state = gm.state
    panel = gm.panel("forecast")
    assert key_text("Ctrl+B") in panel.hint.text()
    gm.press("Ctrl+B")
    wait(gm, panel.verdict.isVisible)
    gm.press("Ctrl+B")
    assert panel.status.text().endswith("stopped")
    assert names(panel.styles) == ["Careful", "Bold", "Over the top"]
    assert "Dizzy Malone" in names(panel.details)
    assert gm.state is state and fits_its_dock(gm, panel)
    gm.press("Ctrl+Z")
    assert "moved on" in gm.panel("forecast").learned.text()


def test_one_click_fits_the_encounter_shows_what_differs_and_undoes(gm, prep):
    generator = gm.panel("generator")
    gm.click("Squad", generator)
    gm.press("Ctrl+G")
    book = gm.desk.encounter
    assert len(book.troops[0].members) == 10 and not generator.fit.differs.isVisible()
    gm.pick(generator.fit.danger, "Light")
    gm.click("Fit to the party", generator)
    assert prep.hint.text().startswith("Fitting to Light")
    wait(gm, lambda: gm.desk.encounter != book)
    count = len(gm.desk.encounter.troops[0].members)
    assert 3 <= count < 10 and "Light" in gm.notice
    assert fits_its_dock(gm, finished(gm, prep))
    gm.restart()
    gm.press("Ctrl+1")
    assert f"head count 10 → {count}" in " ".join(gm.panel("generator").fit.differs.text().split())
    gm.press("Ctrl+Z")
    assert gm.desk.encounter == book and not gm.panel("generator").fit.differs.isVisible()


@pytest.mark.parametrize(
    ("foe", "deleted", "last"),
    [
        ({"count": 40, "hp": 200}, False, "Over more fights it is Massacre, not Light"),
        ({"count": 40, "hp": 200}, True, "It is already Light"),
        ({"count": 1, "hp": 1}, False, "It is already Light"),
    ],
)
def test_the_notice_of_a_fit_gives_way_to_a_forecast_that_says_otherwise(gm, prep, monkeypatch, foe, deleted, last):
    lucky = Tally(("Ann",), fights=12, lengths={1: 12}, died=(0,))
    monkeypatch.setattr(search._Search, "run", lambda self: iter([search.Fit(self._encounter.troops, lucky)]))
    gm.desk.do(save_encounter, Encounter("Doom", (foes(**foe),)))
    gm.desk.pick_encounter(gm.state.prepared[-1].id)
    gm.pick(gm.panel("generator").fit.danger, "Light")
    told = []
    gm.desk.noticed.connect(lambda notice: notice and told.append(notice.text))
    gm.press("Ctrl+Shift+B")
    wait(gm, lambda: told)
    if deleted:
        gm.window.docks["forecast"].close()
        gm.desk.do(delete_encounter, gm.desk.encounter.id)
    finished(gm, prep)
    assert told[0].startswith("It is already Light") and told[-1].startswith(last)


def test_an_edit_during_a_fit_calls_it_off(gm, prep):
    gm.press("Ctrl+G", "Ctrl+Shift+B", "Ctrl+Shift+G")
    edited = gm.desk.encounter
    finished(gm, prep)
    assert gm.desk.encounter == edited


def test_the_forecast_is_for_those_chosen_in_the_generator_or_in_its_own_menu(gm, prep):
    gm.click("Who ▾", gm.panel("generator"))
    gm.choose("Boone Calloway  (7 of 7 SP)")
    gm.click("Boss", gm.panel("generator"))
    gm.press("Ctrl+G")
    assert names(finished(gm, prep).details) == ["Ines Varga", "Juno Pak", "Auntie Grist", "Dizzy Malone"]
    gm.click("Who ▾", prep)
    gm.choose("Juno Pak")
    gm.restart()
    gm.press("Ctrl+1")
    assert len(names(finished(gm, gm.panel("forecast")).details)) == 3
    gm.press("Ctrl+Z")
    assert "Juno Pak" in names(finished(gm, gm.panel("forecast")).details)


def test_it_learns_from_attacks_made_in_the_window_and_so_does_the_command_line(gm, capsys):
    gm.press("I")
    made = 0
    while made < 10:
        if gm.desk.game.acting_member(gm.state).stats.character:
            gm.call("2 2")
            made += 1
        gm.press("N")
    gm.press("Ctrl+B")
    panel = finished(gm, gm.panel("forecast"))
    assert panel.learned.text() == "Learned from 10 attacks at your table."
    assert names(panel.styles)[-1] == "Your table" and fits_its_dock(gm, panel)
    assert (
        main(["forecast", "--campaign", "--data-dir", str(gm.data_dir), "--fights", "8", "--seed", "1", "--json"]) == 0
    )
    data = json.loads(capsys.readouterr().out)
    assert [(each["name"], each["wipe"]) for each in data["styles"]] == [
        (name, each.wipe) for name, each in panel.outlook.styles.items()
    ]
    assert (data["deaths"], data["learned"]) == (panel.outlook.tally.mean_deaths, list(panel.outlook.lessons.lines))
    gm.press("Ctrl+1")
    assert fits_its_dock(gm, finished(gm, gm.panel("forecast")))
    gm.click("Assumptions", panel)
    assert "The party, from 10 attacks" in gm.dialog.text.toPlainText()


def test_an_adventures_fights_are_forecast_in_a_row_less_those_already_played(gm, prep):
    def write(move):
        adventure = adventures.add_adventure(move, "Night Train")
        for title, troops in (
            ("Platform", [foes(6)]),
            ("Dining car", []),
            ("Roof", [foes(9)]),
            ("Engine", [foes(hp=40)]),
        ):
            adventures.add_scene(move, adventure, title, troops=troops)

    gm.desk.do(write)
    gm.desk.pick_encounter(next(each.id for each in gm.state.prepared if each.name == "Roof"))
    gm.settle()
    gm.click("Adventure", prep)
    assert names(finished(gm, prep).details) == ["Platform", "Roof", "Engine"]
    assert prep.subject.text() == "The adventure’s 3 fights"
    gm.click("Sample fight", prep)
    wait(gm, gm.dialog.text.toPlainText)
    assert gm.dialog.text.toPlainText().startswith("Platform")
    gm.press("Escape")
    assert fits_its_dock(gm, prep)
    gm.desk.do(adventures.set_played, [each.id for each in gm.state.pages.values() if each.title == "Platform"], True)
    gm.settle()
    assert names(finished(gm, prep).details) == ["Roof", "Engine"]
    gm.press("Ctrl+G")
    assert "Juno Pak" in names(finished(gm, prep).details) and not prep.adventure.isVisible()


def test_a_sample_fight_is_read_turn_by_turn(gm, prep):
    gm.click("Sample fight", prep)
    dialog = gm.dialog
    wait(gm, dialog.text.toPlainText)
    first = dialog.text.toPlainText()
    assert "Round 1" in first and "Turn: Uncle Offal" in first and dialog.ending.text().startswith("Bold: ")
    gm.click("Another fight", dialog)
    wait(gm, lambda: dialog.text.toPlainText() not in ("", first))
    gm.pick(dialog.way, "Careful")
    wait(gm, lambda: dialog.ending.text().startswith("Careful: "))


def test_assumptions_restart_the_forecast_are_shown_on_it_and_are_remembered(gm, prep):
    gm.click("Assumptions", finished(gm, prep))
    gm.pick(gm.dialog.foe_targets, "3")
    assert "3 targets for foes" in gm.dialog.text.toPlainText()
    gm.click("Save", gm.dialog)
    assert finished(gm, prep).learned.text() == "You have set: 3 targets for foes."
    processes = prep.runner.worker.crew.processes
    gm.restart()
    wait(gm, lambda: not any(each.is_alive() for each in processes))
    assert gm.panel("forecast").assumptions.foe_targets == 3


def test_unreadable_settings_fall_back(gm):
    gm.window.preferences.store("forecast_settings", '{"party_targets": -4}')
    assert gm.panel("forecast").assumptions.party_targets is None


def test_with_no_encounter_it_says_what_to_do(gm, prep):
    for encounter in gm.state.prepared:
        gm.desk.do(delete_encounter, encounter.id)
    gm.press("Ctrl+B", "Ctrl+Shift+B")
    assert prep.hint.text().startswith("Generate or pick")
    assert "encounter" in gm.notice
