import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from gorefest_desktop.storage.disk import files
from gorefest_desktop.storage.disk.file_names import file_name


def test_a_mac_is_asked_to_empty_the_drives_own_cache(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, what: asked.append(what)))
    files.write_atomically(tmp_path / "campaign.json", b"{}")
    assert asked == [51]


def test_an_export_waits_for_a_virus_scanner_to_let_go(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "Access is denied")] * 2

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    files.write_or_refuse(tmp_path / "party.csv", b"Name")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("party.csv", b"Name")]


@pytest.mark.parametrize(
    ("wanted", "fit"),
    [
        ("Con.gorefest", "Con_.gorefest"),
        ("COM1.pdf", "COM1_.pdf"),
        ("Conan.pdf", "Conan.pdf"),
        ("a:\tb?.pdf", "a__b_.pdf"),
    ],
)
def test_a_suggested_name_is_one_that_windows_can_hold(wanted, fit):
    assert file_name(wanted) == fit
