"""From key press to finished repaint in a big fight, with autosave running, and the memory it takes."""

import gc
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.model.stats import Ability
from gorefest_ui.qt_application import application
from tests.support.fight import change_stats, npc
from tests.support.gm import Gm
from tests.support.notebook import fill_notebook

TURNS = 100
TARGET_MS = 12
MEMORY_TARGET_MB = 200


def big_fight(folder, scale, pages=None):
    gm = Gm(None, folder)

    def set_up(move):
        members.discard(move, move.state.scene.combatants[-1])
        members.enlist(move, npc("Ninja", Ability("bounty-hunter"), hp=400, sp=2, count=50 * scale, speed=8))
        for person in move.state.characters():
            change_stats(move, person.id, hp=9000, max_hp=9000)
        for number in range(5000 * scale):
            move.say(f"Ninja {number % 50} takes {number % 20} lethal", "harm")
        fill_notebook(move, 500 * scale if pages is None else pages)

    gm.desk.do(set_up)
    troops = (npc(f"Extra {number}", Ability("ghosting")) for number in range(2000 * scale))
    gm.window.open_campaign.library().editable().add(Encounter(troop.name, (troop,)) for troop in troops)
    gm.window.open_campaign.flush()
    gm.press("I")
    gc.collect()
    gc.freeze()  # as the app does once it has started
    return gm


def timed(gm, key):
    combination = QKeySequence(key)[0]
    QTest.qWait(15)  # lets autosave and timers fall where they would between real presses
    start = time.perf_counter()
    QTest.keyClick(gm.window.windowHandle(), combination.key(), combination.keyboardModifiers())
    QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def play(gm):
    times = defaultdict(list)
    for _ in range(TURNS):
        times["next turn"].append(timed(gm, "N"))
        times["attack and damage"].append(timed(gm, "Return"))
        while waiting.top(gm.state):
            times["attack and damage"].append(timed(gm, "Return"))
        times["undo"].append(timed(gm, "Ctrl+Z"))
        gm.press("Ctrl+Y", "Esc")
    assert gm.state.scene.order.round > 5
    return times


def each_panel_in_front(gm):
    """Turn about, so that a busy machine slows all alike.

    Enter brings the Action panel forward, so over any of its neighbours it includes a change of tab.
    """
    fronts = [name for name, dock in gm.window.docks.items() if dock.isVisible()]
    fronts = ["action", *(name for name in fronts if not gm.window.in_view(name))]
    times = {front: defaultdict(list) for front in fronts}
    for front in fronts * (TURNS // 2):

        def press(name, key, front=front):
            gm.panel(front)
            gm.window.setFocus()
            times[front][name].append(timed(gm, key))

        press("next turn", "N")
        press("attack and damage", "Return")
        while waiting.top(gm.state):
            press("attack and damage", "Return")
        press("undo", "Ctrl+Z")
        gm.press("Ctrl+Y", "Esc")
    for front, keys in times.items():
        print(f"  {front:18} {', '.join(f'{name} {p95(each):4.1f}' for name, each in keys.items())} ms")
    for panel in ("combatants", "action"):
        gm.panel(panel)


def time_the_journal(gm):
    """Returns a list that grows by the milliseconds that each step spends in the journal."""
    store, times = gm.window.open_campaign.store, []
    record = store.record

    def timed_record(history):
        start = time.perf_counter()
        recorded = record(history)
        times.append((time.perf_counter() - start) * 1000)
        return recorded

    store.record = timed_record
    return times


def report_journal(times):
    print(f"  {'the journal’s part':18} median {statistics.median(times):5.2f} ms, p95 {p95(times):5.2f} ms")


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


def peak_megabytes():
    try:
        import resource
    except ImportError:
        return None
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def report(title, times, usual=None):
    print(title)
    for name, each in times.items():
        target = (
            f"{p95(each) / p95(usual[name]):.2f}x, target at most 2x" if usual else f"target at most {TARGET_MS} ms"
        )
        print(f"  {name:18} median {statistics.median(each):5.1f} ms, p95 {p95(each):5.1f} ms ({target})")


def send_lone_npcs(count):
    """Seconds from Send to the finished repaint, mid-fight."""
    with tempfile.TemporaryDirectory() as folder:
        gm = Gm(None, Path(folder))
        gm.press("I")
        crowd = Encounter("Crowd", tuple(npc(f"Extra {number}") for number in range(count)))
        start = time.perf_counter()
        gm.desk.do(scenes.send_encounter, crowd)
        gm.settle()
        seconds = time.perf_counter() - start
        gm.close()
    return seconds


def main():
    application()
    with tempfile.TemporaryDirectory() as folder:
        gm = big_fight(Path(folder), 1)
        journal = time_the_journal(gm)
        usual = play(gm)
        report("Key press to repaint: 50 mooks, 2,000 library NPCs, 5,000 log lines, 500 pages", usual)
        report_journal(journal)
        if memory := peak_megabytes():
            print(f"  peak memory {memory:.0f} MB (target at most {MEMORY_TARGET_MB} MB)")
        print("With each tab in front, p95")
        each_panel_in_front(gm)
        gm.press("Ctrl+B", "Alt+5")
        gm.window.docks["forecast"].panel.runner.start(
            ForecastJob(Matchup(gm.state), 10**6, in_full=True)
        )  # no early stop
        times = play(gm)
        assert gm.window.docks["forecast"].panel.runner.busy
        report("The same while a forecast runs", times)
        gm.close()
    with tempfile.TemporaryDirectory() as folder:
        gm = big_fight(Path(folder), 10)
        journal = time_the_journal(gm)
        report("With ten times each", play(gm), usual)
        report_journal(journal)
        gm.close()
    for count in (1000, 2000, 4000):
        print(f"Sending {count:,} ungrouped NPCs: {send_lone_npcs(count):.2f} s (target {count / 2000} s)")


if __name__ == "__main__":
    main()
