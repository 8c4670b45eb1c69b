"""An edited export is refused, or gives a campaign that survives play. GOREFEST_EDITS sets how many a game gets."""

import json
import os
import random
from collections import Counter

import pytest

from gorefest_desktop.campaign.integrity import check_campaign
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.staging.scenes import send_encounter
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import Saved
from gorefest_desktop.storage.format.database import read_database
from gorefest_desktop.storage.library import Library
from gorefest_desktop.storage.library_store import LibraryStore
from gorefest_desktop.storage.mending import fresh_mends
from gorefest_desktop.structs import replace
from tests.support.json_edits import Editor, places
from tests.support.random_play.player import Player

EDITS = int(os.environ.get("GOREFEST_EDITS", "40"))
SEED = os.environ.get("GOREFEST_EDITS_SEED", "")
NIGHTS, STEPS_A_NIGHT, STEPS_AFTER_AN_EDIT = 2 + EDITS // 100, 120, 15
SETS = ("taken", "acted", "just_fallen")

each_game = pytest.mark.parametrize("game", [*map(find_game, GAME_TITLES)], ids=list(GAME_TITLES))


def played(game):
    for night in range(NIGHTS):
        sample = replace(game.sample_campaign(), id="0" * 32)
        player = Player(game, sample, random.Random(f"{SEED} {game.id} {night}"))
        for _ in range(STEPS_A_NIGHT):
            player.step()
            yield player.state


def as_json(path):
    document = json.loads(path.read_bytes())
    for place, value in places(document):
        if place[-1] in SETS:
            value.sort()  # a set is written in any order, which would change what a seed means
    return document


def survive(game, state, chance):
    """A mend leaves nothing more to mend, and play keeps it so."""
    assert check_campaign(game, state) == (state, [])
    player = Player(game, state, chance)
    player.look_at_everyone()
    for _ in range(STEPS_AFTER_AN_EDIT):
        player.try_every_option()
        player.step()
    player.wind_up()
    assert check_campaign(game, player.state) == (player.state, [])


@each_game
def test_an_edited_campaign_is_refused_or_survives_play(game, tmp_path):
    index, path = CampaignIndex(tmp_path / "data", find_game), tmp_path / "edited.gorefest"
    store, exports = index.store("own"), []
    for state in list(played(game))[5::10]:
        store.export(Saved(state, []), path)
        exports.append(as_json(path))
    editor, tally = Editor(exports), Counter()
    for number in range(EDITS):
        chance = random.Random(f"{SEED} {game.id} edit {number}")
        document, what = editor.edited(chance)
        path.write_text(json.dumps(document))
        try:
            outcome, saved = "refused", None
            for way, read in (("imported", index.imported), ("refused, but salvaged as the GM’s own", store.decode)):
                try:
                    saved = read(read_database(path, limited=True))
                except Refusal:
                    continue
                outcome = f"{way}, with notes" if fresh_mends(saved.lines) else way
                survive(game, saved.state, chance)
                break
        except Exception as fault:
            fault.add_note(f"Edit {number}: {what}")
            raise
        tally[outcome] += 1
    print(game.id, dict(tally))
    assert tally["refused"] and tally["imported"] and tally["refused, but salvaged as the GM’s own, with notes"]


@each_game
def test_an_edited_library_is_refused_or_its_entries_survive_play(game, tmp_path):
    store, path, sample = LibraryStore(tmp_path, game.id), tmp_path / "edited.gorefest", game.sample_campaign()
    library = Library(game, {})
    library.add(replace(each, troops=(*each.troops, sample.troop(sample.party[0]))) for each in sample.prepared)
    store.export(library.entries, path)
    editor, tally = Editor([as_json(path)]), Counter()
    for number in range(EDITS // 2):
        chance, library = random.Random(f"{SEED} {game.id} edit {number}"), Library(game, {})
        document, what = editor.edited(chance)
        path.write_text(json.dumps(document))
        try:
            try:
                entries = library.merge(store.decode(read_database(path, limited=True)))
            except Refusal:
                tally["refused"] += 1
                assert not library.entries
                continue
            tally["imported"] += 1
            player = Player(game, sample, chance)
            for entry in entries:
                player.state = player.tried(Call(send_encounter, library.encounter(entry)))
            survive(game, player.state, chance)
        except Exception as fault:
            fault.add_note(f"Edit {number}: {what}")
            raise
    print(game.id, "library", dict(tally))
    assert tally["refused"] and tally["imported"]
