"""`show`, `export`, `import` of an export, and an export in place of a command."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from gorefest_desktop.campaign.initiative import roll_initiative
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import snapshot
from gorefest_desktop.storage.library_store import LibraryStore
from gorefest_ui import cli
from gorefest_ui.cli import main
from gorefest_ui.persistence.lock import Lock
from tests.support.fight import Fight, hero, npc

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"
ODD_NAME = '<b>Zoë & "Ко"</b>'
latin_1_names = pytest.mark.skipif(sys.platform != "linux", reason="other systems take only Unicode names")
CAFE = os.fsdecode(b"caf\xe9") if sys.platform == "linux" else ""


@pytest.fixture
def index(tmp_path):
    return CampaignIndex(tmp_path / "data", find_game)


@pytest.fixture
def night(index, tmp_path):
    """An export in which Ada has the first turn, and a mook is down."""
    fight = Fight(hero("Ada", "veteran", hp=20, sp=7), npc("Mook", hp=4))
    fight.do(roll_initiative, {"1": [9], "3": [2]})
    fight.do(lambda move: move.rules.drop(move, "4"))
    index.store("any").export(snapshot(fight.history), tmp_path / "night.gorefest")
    return tmp_path / "night.gorefest"


def reply(capsys, *arguments):
    capsys.readouterr()
    assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def refusal(capsys, *arguments):
    capsys.readouterr()
    assert main([*map(str, arguments)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    return err


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def spoil(path, pattern, replacement):
    path.write_bytes(re.sub(pattern, replacement, path.read_bytes(), count=1))


def lose_a_step(store):
    history = store.history(find_game("gorefest"), store.open())
    store.checkpoint(history)
    history.apply(lambda move: move.say("Lost"), RandomDice())
    store.record(history)
    spoil(store.folder / "journal.jsonl", rb'"log_length"', b'"log_size"')


def test_show_tells_of_the_campaign_just_imported(night, capsys):
    main(["import", str(FIXTURES / "fang" / "campaign.gorefest")])
    assert reply(capsys, "import", night)["characters"] == [{"name": "Ada"}]
    shown = reply(capsys, "show")
    assert (shown["campaign"], shown["round"], shown["turn"], shown["log"][-1]) == ("Test", 1, "Ada", "Mook is dead")
    keys = ("name", "status", "hp", "max_hp", "stunts")
    people = [tuple(each[key] for key in keys) for each in shown["members"]]
    assert people == [("Ada", "standing", 20, 20, 7), ("Mook", "dead", 0, 4, 0)]
    main(["show"])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"Scene: round 1, Ada to act", "Mook foe HP 0/4, SP 0 dead", "Mook is dead HP 4 → 0"} <= set(lines)


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_every_game_goes_in_and_out_whole(game_id, tmp_path, capsys):
    main(["import", str(FIXTURES / game_id / "campaign.gorefest")])
    first = reply(capsys, "show")
    assert (first["campaign"], first["game"], first["log"][1099]) == (ODD_NAME, game_id, "Line 1099")
    out, elsewhere = tmp_path / "out.gorefest", tmp_path / "elsewhere"
    assert reply(capsys, "export", out) == {"campaign": ODD_NAME, "file": str(out)}
    reply(capsys, "import", out, "--data-dir", elsewhere)
    assert reply(capsys, "--data-dir", elsewhere, "show") == first


def test_show_and_export_only_read_while_the_window_is_open(gm, tmp_path, capsys):
    gm.desk.do(roll_initiative)
    gm.window.open_campaign.flush()
    before = files(gm.data_dir)
    assert reply(capsys, "show")["round"] == 1
    assert reply(capsys, "export", tmp_path / "out.gorefest")["campaign"] == "Cold Cuts (sample)"
    assert files(gm.data_dir) == before


def test_with_no_campaign_nothing_is_made(tmp_path, capsys):
    assert "no campaign" in refusal(capsys, "show")
    assert "no campaign" in refusal(capsys, "export", tmp_path / "out.gorefest")
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_campaign_is_left_where_it_is(night, index, capsys):
    main(["import", str(night)])
    path = index.store(index.ids()[0]).path
    path.write_bytes(b"")
    assert "is empty" in refusal(capsys, "show")
    assert path.exists()


def test_export_writes_over_nothing_but_an_export(night, tmp_path, capsys):
    main(["import", str(night)])
    (tmp_path / "party.csv").write_text("Name")
    assert "exists already" in refusal(capsys, "export", tmp_path / "party.csv")
    assert "is a folder" in refusal(capsys, "export", tmp_path)
    assert "cannot be written" in refusal(capsys, "export", tmp_path / "party.csv" / "out.gorefest")
    assert (tmp_path / "party.csv").read_text() == "Name"
    assert reply(capsys, "export", night)["campaign"] == "Test"


def test_a_second_import_takes_no_campaigns_place_whatever_the_file_is_called(night, index, capsys):
    main(["import", str(night)])
    assert reply(capsys, "import", night.rename(night.with_suffix(".txt")))["campaign"] == "Test (imported)"
    assert len(index.ids()) == 2


def test_a_dry_run_or_a_refusal_writes_nothing(night, tmp_path, capsys):
    assert reply(capsys, "import", night, "--dry-run")["campaign"] == "Test"
    assert len(reply(capsys, "import", FIXTURES / "fang" / "library.gorefest", "--dry-run")["entries"]) == 2
    assert "for rosters" in refusal(capsys, "import", night, "--sheet", "Party")
    spoil(night, rb'"group":"3"', b'"group":"1"')
    assert 'members["4"].group' in refusal(capsys, "import", night)
    assert not (tmp_path / "data").exists()


def test_a_mend_is_reported(night, capsys):
    spoil(night, rb'"next_id":\d+', b'"next_id":1')
    assert main(["import", str(night), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["mended"] == ["next_id is missing or too low; it is now 7."]
    assert err == "gorefest: note: mended: next_id is missing or too low; it is now 7.\n"


def test_library_entries_are_added_once_and_not_under_the_window(tmp_path, capsys):
    path, lock = FIXTURES / "fang" / "library.gorefest", Lock(tmp_path / "data", "library-fang")
    assert lock.claim()
    assert "open in the app" in refusal(capsys, "import", path)
    lock.release()
    assert reply(capsys, "import", path)["entries"] == [{"name": "Second wave"}, {"name": ODD_NAME}]
    assert reply(capsys, "import", path)["entries"] == []
    assert len(LibraryStore(tmp_path / "data", "fang").peek()) == 2


def test_a_name_cannot_steer_the_terminal(night, capsys):
    spoil(night, rb'"name":"Ada"', rb'"name":"Ada\\u001b[2J"')
    main(["import", str(night)])
    main(["show"])
    out = capsys.readouterr().out
    assert "Ada [2J" in out and "\x1b" not in out


@latin_1_names
def test_latin_1_file_names(night, tmp_path, capsys):
    assert reply(capsys, "import", night.rename(tmp_path / f"{CAFE}.gorefest"))["campaign"] == "Test"
    roster = tmp_path / f"{CAFE}.csv"
    assert "café.csv is missing" in refusal(capsys, "import", roster)
    roster.write_text("Name,HP,Stunts,Agility,Speed,Perception,Cool\nGoon,5,0,6,6,6,6\nThug,5,0,6,6,6,6\n")
    assert len(reply(capsys, "import", roster)["npcs"]) == 2
    assert reply(capsys, "export", tmp_path / f"{CAFE}.gorefest")["file"] == str(tmp_path / "café.gorefest")


@pytest.mark.parametrize(
    ("arguments", "opened"),
    [
        ([], (None, None)),
        (["a.gorefest"], (None, Path("a.gorefest"))),
        (["--data-dir", "d", "A.GOREFEST"], (Path("d"), Path("A.GOREFEST"))),
        (["a.gorefest", "--data-dir=d"], (Path("d"), Path("a.gorefest"))),
        (["--data-dir", "d.gorefest"], (Path("d.gorefest"), None)),
    ],
)
def test_an_export_in_place_of_a_command_goes_to_the_window(arguments, opened, monkeypatch):
    monkeypatch.setattr(cli, "_open_window", lambda *given: given)
    assert main(arguments) == opened


def test_the_window_takes_one_file(capsys):
    assert "one file at a time" in refusal(capsys, "a.gorefest", "b.gorefest")


# The window closes itself once it has had a turn at whatever was waiting.
WINDOW = """
import sys
from PySide6.QtCore import QTimer
from gorefest_ui import app, cli
app._quit_on_signals = lambda qt, window: QTimer.singleShot(0, window.close)
sys.exit(cli.main())
"""


def test_the_window_opens_on_the_file_and_keeps_it(night, capsys):
    path = night.rename(night.with_stem(CAFE or "café"))
    ran = subprocess.run([sys.executable, "-c", WINDOW, path], capture_output=True, check=False)
    assert (ran.returncode, b"Traceback" in ran.stderr) == (0, False)
    assert reply(capsys, "show")["campaign"] == "Test"


@pytest.mark.parametrize("command", ["show", "export"])
@pytest.mark.parametrize("trouble", ["old part of the log", "two versions", "last steps"])
def test_show_and_export_say_when_they_do_not_have_everything(command, trouble, index, tmp_path, capsys):
    main(["import", str(FIXTURES / "gorefest" / "campaign.gorefest")])
    store = index.store(index.ids()[0])
    if trouble == "two versions":
        store.path.with_name("campaign.apart.json").write_bytes(store.path.read_bytes())
    elif trouble == "last steps":
        lose_a_step(store)
    else:
        next(store.folder.glob("log/*")).unlink()
    before = files(store.folder)
    capsys.readouterr()
    assert main([command, *([str(tmp_path / "out.gorefest")] if command == "export" else [])]) == 0
    assert trouble in capsys.readouterr().err and files(store.folder) == before


def test_a_roster_import_says_that_steps_were_lost_before_it(night, index, tmp_path, capsys):
    main(["import", str(night)])
    lose_a_step(index.store(index.ids()[0]))
    (tmp_path / "goons.csv").write_text("Name,HP,Stunts,Agility,Speed,Perception,Cool\nGoon,5,0,6,6,6,6\n")
    assert main(["import", str(tmp_path / "goons.csv")]) == 0
    assert "last steps" in capsys.readouterr().err


def test_a_library_with_two_versions_takes_no_import(tmp_path, capsys):
    store = LibraryStore(tmp_path / "data", "fang")
    store.save({})
    store.path.with_name("library.apart.json").write_bytes(store.path.read_bytes())
    assert "two versions" in refusal(capsys, "import", FIXTURES / "fang" / "library.gorefest")
    assert store.peek() == {}


@pytest.mark.parametrize(
    ("start", "line"), [(b"// For Friday\n{", 1), (b"{\n  // For Friday\n", 2), (b"\n\n/* For\nFriday */ {", 3)]
)
@pytest.mark.parametrize("name", ["night.json", "night.gorefest"])
def test_a_comment_in_an_export_is_named_as_the_cause(night, capsys, start, line, name):
    spoil(night, rb"\{", start)
    assert f"has a comment at line {line}," in refusal(capsys, "import", night.rename(night.with_name(name)))
