"""Slips of the kinds that shared, lazy and generic code invites must fail the type check."""

from pathlib import Path

from mypy import api

ROOT = Path(__file__).parents[1]
SLIPS = """
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.campaign.waiting import push
from gorefest_desktop.games.fang.state import Hazards
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.stunts.ghosting import ghost
from gorefest_desktop.structs import replace
from gorefest_ui.desk.game_ui import PanelSpec
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.forecast.panel import ForecastPanel

def slips(move: GoreMove, desk: GoreDesk, shared: Campaign[S, X, W]) -> None:
    move.set_stats("1", replace(move.stats("1"), hpp=1))  # slip
    move.set_stats("1", replace(move.stats("1"), hp="one"))  # slip
    move.state.members["1"] = move.member("2")  # slip
    push(move, Hazards(()))  # slip
    Call(ghost, 1)  # slip
    desk.deferred(ghost)  # slip
    desk.reveal("forecast", ForecastPanel).fit_nw()  # slip
    desk.stage.reveal("forecast").fit_nw()  # slip
    PanelSpec("underlings", "Underlings", "underlingz:Nope")  # slip
    print(move.own.actd)  # slip
    print(shared.own.actd)  # slip
    move.set_stats("1", replace(move.stats("1"), hp=1))
    desk.reveal("forecast", ForecastPanel).fit_now()
    desk.deferred(ghost, "1")
"""


def test_mypy_finds_each_slip_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    (tmp_path / "slips.py").write_text(SLIPS)
    report, _, _ = api.run([str(tmp_path / "slips.py")])
    found = {int(line.partition("slips.py:")[2].split(":")[0]) for line in report.splitlines() if ": error:" in line}
    assert found == {number for number, line in enumerate(SLIPS.splitlines(), 1) if line.endswith("# slip")}
