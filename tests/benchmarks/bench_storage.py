"""Saving, opening and searching at ten times the usual size, in CPU time, beside TinyDB's own storage."""

import json
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median

import msgspec
from msgspec.structs import replace
from tinydb import TinyDB

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.undo.timeline import UNDO_DEPTH
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.campaign_store import CampaignStore, Saved, snapshot
from gorefest_desktop.storage.library import Library
from gorefest_desktop.storage.library_store import LibraryStore
from gorefest_desktop.storage.search import Index
from tests.support import sample
from tests.support.fight import change_stats, npc

NPCS = 20_000
LOG_LINES = 50_000
GAME = find_game("gorefest")


def report(label, work, repeats=7):
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    print(f"  {label:<48}{median(times) * 1000:8.2f} ms")


def stock_update(path, documents):
    path.write_text(json.dumps({"_default": dict(enumerate(msgspec.to_builtins(documents), 1))}))
    with TinyDB(path) as database:
        report("the same save with TinyDB's own storage", lambda: database.update({"a": 1}, doc_ids=[1]), 3)


def campaign(folder):
    print(f"The sample campaign with a log of {LOG_LINES:,} lines")
    saved = Saved(GAME.sample_campaign(), [LogLine(f"Goon {n} takes 14 lethal", "harm") for n in range(LOG_LINES)])
    store = CampaignStore(folder, find_game)
    store.save(saved)
    report("open", CampaignStore(folder, find_game).load)
    report("back up", lambda: store.back_up(saved, "routine"))
    report("save a change", lambda: store.save(saved))
    stock_update(folder / "stock.json", [saved._asdict()])


def journal(folder):
    print("The journal, in a fight with 500 mooks")
    store, dice = CampaignStore(folder, find_game), RandomDice(1)
    history = store.history(GAME, Saved(GAME.sample_campaign(), []))
    history.apply(lambda move: members.enlist(move, npc("Ninja", hp=9000, count=500)), dice)
    history.apply(initiative.roll_initiative, dice)
    store.checkpoint(history)
    mook, times = list(history.state.members)[-1], []
    for number in range(UNDO_DEPTH):
        history.apply(lambda move, hp=number + 1: (change_stats(move, mook, hp=hp), move.say("Hit")), dice)
        start = time.perf_counter()
        store.record(history)
        times.append(time.perf_counter() - start)
    store.checkpoint(history)
    print(f"  {'journal a step, by the clock':<48}{median(times) * 1000:8.2f} ms")

    def reopened():
        again = CampaignStore(folder, find_game)
        return again.history(GAME, again.load())

    def rewind(history):
        while history.undo_label:
            history.undo()

    report(f"open with {UNDO_DEPTH:,} steps of undo", reopened)
    report("open and undo them all", lambda: rewind(reopened()))
    store.save(snapshot(history))
    report("open with none", reopened)


def large_library(folder):
    print(f"A library of {NPCS:,} NPCs")
    boss = sample.BOSS
    syllables = ["ka", "mor", "ti", "zen", "bul", "ra", "vo", "shi", "gan", "du", "lek", "os"]
    names = ("".join(parts).title() + " the Butcher" for parts in product(syllables, repeat=4))
    encounters = [replace(boss, name=name) for name, _ in zip(names, range(NPCS), strict=False)]
    library, store, index = Library(GAME, {}), LibraryStore(folder, GAME.id), Index()
    library.add(encounters, ("docks",))
    store.save(library.entries)
    report("open and index", lambda: Index().update(store.peek()))
    index.update(library.entries)
    report("add an NPC and list again", lambda: (library.add([boss]), index.update(library.entries), index.search("")))
    report("search", lambda: index.search("morti but"))
    report("search, misspelt", lambda: index.search("mortizne"))
    report("save a change", lambda: store.save(library.entries))
    stock_update(folder / "stock.json", encounters)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        campaign(Path(name))
        journal(Path(name) / "journalled")
        large_library(Path(name))
