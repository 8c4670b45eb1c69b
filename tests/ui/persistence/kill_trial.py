"""Kills the real window during quick play, again and again, and checks that nothing it had drawn is lost.

    python -m tests.ui.persistence.kill_trial [KILLS]

The victim is the whole app, with a timer that presses keys. It reports a fingerprint of the campaign, its log and its
undo and redo as each step is made and again when it is painted. The next victim starts on the same data folder, and
must open, with no banner, on the last fingerprint that was painted or a later one.
"""

import hashlib
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import msgspec
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage import autosave
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import Saved
from gorefest_ui import app, cli
from tests.support.fight import change_stats, npc

ROOT = Path(__file__).parents[3]
KEY_MILLISECONDS = 10
LONGEST_PLAY = 0.8  # seconds: long enough for kills to fall before, during and after a checkpoint
ENDINGS = ["kill"] if sys.platform == "win32" else ["kill", "SIGHUP", "SIGTERM", *["kill"] * 7]


def set_up(folder):
    """A fight that nobody can win."""

    def stage(move):
        members.discard(move, move.state.scene.combatants[-1])
        members.enlist(move, npc("Ninja", hp=9000, sp=2, count=50, speed=8))
        for person in move.state.characters():
            change_stats(move, person.id, hp=9000, max_hp=9000)
        initiative.roll_initiative(move)

    game = find_game("gorefest")
    state = game.sample_campaign()
    store = CampaignIndex(folder, find_game).store(state.id)
    history = store.history(game, Saved(state, []))
    history.apply(stage, RandomDice(1))
    store.save(Saved(history.state, history.log.lines))


class Player(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.window, self.drawn = window, None
        open_campaign = window.open_campaign
        self.report("opened", open_campaign.trouble.text if open_campaign.trouble else self.fingerprint())
        save_soon = open_campaign.save_soon
        open_campaign.save_soon = lambda: (self.report("made", self.fingerprint()), save_soon())
        QApplication.instance().installEventFilter(self)
        QTimer(self, interval=KEY_MILLISECONDS, timeout=self.press).start()

    def fingerprint(self):
        history = self.window.desk.history
        everything = (history.state, history.log.lines, history.undo_lengths(), history.redo_count)
        written = msgspec.json.encode(everything, order="deterministic")
        # An empty set is left out only while it is the default's own object, so equal states are first made alike.
        return hashlib.sha256(re.sub(rb',"\w+":\[\]|"\w+":\[\],?', b"", written)).hexdigest()

    def report(self, what, detail=""):
        os.write(sys.stdout.fileno(), f"{what} {detail}\n".encode())

    def press(self):
        state = self.window.desk.state
        onward = ["Return"] * 8 if waiting.top(state) else ["N"] * 4 + ["Return"] * 4
        key = QKeySequence(random.choice([*onward, "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Esc"]))[0]
        if self.window.isVisible():
            self.window.activateWindow()
            QTest.keyClick(self.window.windowHandle(), key.key(), key.keyboardModifiers())

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and self.window.desk.state is not self.drawn:
            self.drawn = self.window.desk.state
            self.report("drawn")
        return False


def be_the_victim(folder):
    autosave.LONGEST_DELAY = autosave.DELAY  # or an unbroken run of keys would put off every checkpoint past the kill
    open_window = app.open_window
    app.open_window = lambda data_dir: Player(open_window(data_dir)).window
    return cli.main(["--data-dir", folder])


def one_life(folder, ending, seconds):
    """What it opened on, what the next may open on, and how many steps it drew."""
    command = [sys.executable, "-m", "tests.ui.persistence.kill_trial", "--victim", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT) as victim:
        try:
            reports = [victim.stdout.readline()]
            while reports[-1] and not reports[-1].startswith("made"):
                reports.append(victim.stdout.readline())
            time.sleep(seconds)
            victim.kill() if ending == "kill" else victim.send_signal(getattr(signal, ending))
            code = victim.wait(60)
        finally:
            victim.kill()
        reports += victim.stdout
    if not reports[0].startswith("opened") or (ending != "kill" and code):
        raise RuntimeError(f"the app ended with {code} on {ending}")
    opened = reports[0].removeprefix("opened").strip()
    allowed, drawn = [opened], 0
    for what, _, detail in (each.partition(" ") for each in reports[1:]):
        if what == "made":
            allowed.append(detail.strip())
        elif what == "drawn":
            drawn += len(allowed) > 1
            allowed = allowed[-1:]
    return opened, allowed, drawn


def trial(kills):
    """The faults found, and a count of what was done."""
    waits, faults, counts = random.Random(1), [], Counter()
    with tempfile.TemporaryDirectory() as folder:
        set_up(Path(folder))
        allowed, last = None, ""
        for number in range(kills + 1):  # one more, to see what the last kill left
            ending = ENDINGS[number % len(ENDINGS)]
            opened, next_allowed, drawn = one_life(folder, ending, waits.uniform(0, LONGEST_PLAY))
            if allowed and opened not in allowed:
                faults.append(f"After number {number} ({last}) it opened on: {opened}")
            allowed, last = next_allowed, ending
            if number < kills:
                counts.update({ending: 1, "steps drawn": drawn})
                counts["ahead of the checkpoint"] += is_ahead(Path(folder))
    return faults, counts


def is_ahead(folder):
    index = CampaignIndex(folder, find_game)
    store = index.store(index.ids()[0])
    store.load()
    return store.behind


if __name__ == "__main__":
    if sys.argv[1:2] == ["--victim"]:
        if hasattr(signal, "SIGHUP"):  # under nohup it would be ignored, which the app respects
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
        sys.exit(be_the_victim(sys.argv[2]))
    faults, counts = trial(int(sys.argv[1]) if sys.argv[1:] else 200)
    print(*(f"{name}: {count}" for name, count in counts.items()), f"faults: {len(faults)}", *faults, sep="\n")
    sys.exit(bool(faults))
