"""Kills a process in the middle of saving, again and again, and checks what it leaves.

    python tests/storage/kill_trial.py [KILLS]

The victim saves a campaign and a library without pause, and reports each save once it has returned. Its log grows,
and undo keeps reaching back into the log's old files; deletions keep it writing backups too.
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from gorefest_desktop.campaign.history import History
from gorefest_desktop.campaign.log import Log
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.campaign_store import CampaignStore, Saved, snapshot
from gorefest_desktop.storage.library import Library
from gorefest_desktop.storage.library_store import LibraryStore
from tests.support.fight import set_state

LINES_PER_STEP = 300
GAME = find_game("gorefest")


def stores(folder):
    return CampaignStore(folder / "campaign", find_game), LibraryStore(folder, GAME.id)


def set_up(folder):
    campaign_store, library_store = stores(folder)
    state = GAME.sample_campaign()
    campaign_store.save(Saved(replace(state, name="0"), []))
    library = Library(GAME, {})
    library.add(state.prepared * 20)
    library_store.save(library.entries)


def save_for_ever(folder):
    campaign_store, library_store = stores(folder)
    state, lines = campaign_store.load()
    history = History(GAME, state, Log(lines))
    library = Library(GAME, library_store.load())
    first = next(iter(library.entries.values()))

    def step(move):
        number = int(move.state.name) + 1
        set_state(move, name=str(number), prepared=(Encounter("Spare", id=f"spare {number // 3}"),))
        for _ in range(LINES_PER_STEP):
            move.say(str(number))

    while True:
        history.apply(lambda move: [move.say("undone") for _ in range(1200)], RandomDice())
        campaign_store.save(snapshot(history))
        history.undo()
        history.apply(step, RandomDice())
        campaign_store.save(snapshot(history))
        library.edit(first.id, replace(library.encounter(first), notes=history.state.name), ())
        library_store.save(library.entries)
        print(history.state.name, flush=True)


def fault_after_a_kill(folder, wait):
    """What is wrong with the files, if anything."""
    set_up(folder)
    with subprocess.Popen([sys.executable, __file__, "--victim", folder], stdout=subprocess.PIPE, text=True) as victim:
        reported = victim.stdout.readline()
        time.sleep(wait)
        victim.kill()
        completed = int((reported + victim.stdout.read()).split()[-1])
    campaign_store, library_store = stores(folder)
    try:
        state, lines = campaign_store.load()
        entries = library_store.load()
        for backup in campaign_store.backups():
            campaign_store.read_backup(backup)
    except Refusal as refusal:
        return str(refusal)
    if min(int(state.name), int(next(iter(entries.values())).notes)) < completed:
        return f"save {completed} is lost"
    expected = [str(number + 1) for number in range(int(state.name)) for _ in range(LINES_PER_STEP)]
    return "" if [line.text for line in lines] in (expected, expected + ["undone"] * 1200) else "the log is wrong"


def trial(kills):
    """The faults found, and how many kills left a file half written."""
    waits = random.Random(1)
    faults, mid_write = [], 0
    for _ in range(kills):
        with tempfile.TemporaryDirectory() as name:
            faults += filter(None, [fault_after_a_kill(Path(name), waits.uniform(0, 0.15))])
            mid_write += any(Path(name).rglob(".*.tmp"))
    return faults, mid_write


if __name__ == "__main__":
    if sys.argv[1:2] == ["--victim"]:
        save_for_ever(Path(sys.argv[2]))
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    faults, mid_write = trial(kills)
    print(f"{kills} kills, {mid_write} of them while a file was being written: {len(faults)} faults", *faults, sep="\n")
    sys.exit(bool(faults))
