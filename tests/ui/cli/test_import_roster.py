import json

import pytest

from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import CampaignStore
from gorefest_ui.cli import main
from gorefest_ui.persistence.lock import Lock

ROSTER = "Name;Class;HP;Stunts;Agility;Speed;Perception;Cool\nRook;Martial Artist;12;11;4;D6;1d8;d12\n"


@pytest.fixture
def roster(tmp_path):
    (tmp_path / "party.csv").write_text(ROSTER)
    return tmp_path / "party.csv"


@pytest.fixture
def index(tmp_path):
    return CampaignIndex(tmp_path / "data", find_game)


def party(index):
    (campaign_id,) = index.ids()
    return [person.name for person in index.store(campaign_id).peek().state.characters()]


def test_a_dry_run_reports_and_writes_nothing(roster, tmp_path, capsys):
    assert main(["import", str(roster), "--dry-run", "--json"]) == 0
    (rook,) = json.loads(capsys.readouterr().out)["characters"]
    expected = {"name": "Rook", "class": "martial-artist", "hp": 12, "stunts": 11}
    assert rook.items() >= (expected | {"agility": 4, "speed": 6, "perception": 8, "cool": 12}).items()
    assert not (tmp_path / "data").exists()


def test_the_first_import_makes_a_campaign_and_the_next_adds_after_a_backup(roster, index):
    assert main(["import", str(roster)]) == 0
    assert party(index) == ["Rook"]
    roster.write_text(ROSTER.replace("Rook", "Wren"))
    assert main(["import", str(roster)]) == 0
    assert party(index) == ["Rook", "Wren"]
    store = index.store(index.ids()[0])
    (backup,) = (each for each in store.backups() if each.reason == "import")
    assert [person.name for person in store.read_backup(backup).state.characters()] == ["Rook"]


def test_nothing_is_half_imported(roster, index, capsys):
    main(["import", str(roster)])
    roster.write_text(ROSTER.replace("Rook", "Wren") + "Moth;Punk;few;1;4;4;4;4\n")
    assert main(["import", str(roster)]) == 2
    assert "Row 3, column C (HP)" in capsys.readouterr().err
    assert party(index) == ["Rook"]


def test_a_campaign_open_in_the_app_is_left_alone(roster, index, tmp_path, capsys):
    main(["import", str(roster)])
    lock = Lock(tmp_path / "data", index.ids()[0])
    assert lock.claim()
    assert main(["import", str(roster)]) == 2
    lock.release()
    assert "open in the app" in capsys.readouterr().err
    assert party(index) == ["Rook"]


def test_an_import_is_one_more_step_of_undo(roster, index):
    main(["import", str(roster)])
    roster.write_text(ROSTER.replace("Rook", "Wren"))
    main(["import", str(roster)])
    store = index.store(index.ids()[0])
    history = store.history(find_game("gorefest"), store.load())
    history.undo()
    assert [person.name for person in history.state.characters()] == ["Rook"] and history.undo_label


def test_a_file_replaced_during_an_import_is_left_alone(roster, index, monkeypatch, capsys):
    main(["import", str(roster)])
    path = index.store(index.ids()[0]).path
    ours = path.read_bytes()
    monkeypatch.setattr(CampaignStore, "back_up", lambda *_: path.write_bytes(ours.replace(b"Rook", b"Crow")))
    roster.write_text(ROSTER.replace("Rook", "Wren"))
    assert main(["import", str(roster)]) == 2
    assert "changed by another program" in capsys.readouterr().err and party(index) == ["Crow"]
    path.write_bytes(ours)
    assert party(index) == ["Rook"]


def test_an_import_waits_for_the_choice_between_two_versions(roster, index, capsys):
    main(["import", str(roster)])
    path = index.store(index.ids()[0]).path
    path.with_name("campaign.apart.json").write_bytes(path.read_bytes())
    assert main(["import", str(roster)]) == 2
    assert "two versions" in capsys.readouterr().err and party(index) == ["Rook"]


def test_another_games_roster_makes_a_campaign_of_that_game(roster, index, tmp_path, capsys):
    (tmp_path / "fang.csv").write_text("Name,HP,Dex,Dodge\nIda,20,3d,2\n")
    assert main(["import", str(tmp_path / "fang.csv"), "--game", "fang", "--json"]) == 0
    (ida,) = json.loads(capsys.readouterr().out)["characters"]
    assert ida.items() >= {"name": "Ida", "hp": 20, "dexterity": 3, "skills": {"Dodge": 2}}.items()
    assert index.store(index.ids()[0]).peek().state.game == "fang"
    assert main(["import", str(roster), "--dry-run"]) == 0
    assert main(["import", str(roster)]) == 2
    assert "--game fang" in capsys.readouterr().err and party(index) == ["Ida"]


def test_columns_can_be_named_by_heading_or_letter(roster, index, capsys):
    roster.write_text(ROSTER.replace("HP", "Vigour").replace("Class", "Job"))
    assert main(["import", str(roster)]) == 2 and "--column" in capsys.readouterr().err
    for wrong, told in (("Vigor=HP", "no column called “Vigor”"), ("Vigour=Luck", "one of Name, Player")):
        assert main(["import", str(roster), "--column", wrong]) == 2 and told in capsys.readouterr().err
    assert main(["import", str(roster), "--column", "vigour=hit points", "--column", "B=Class"]) == 0
    assert party(index) == ["Rook"]
