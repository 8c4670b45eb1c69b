from importlib.metadata import PathDistribution
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QPushButton
from shiboken6 import isValid

from gorefest_desktop import __version__
from gorefest_ui import licences
from gorefest_ui.shell.dialogs.about import AboutDialog


@pytest.fixture
def about(qtbot):
    dialog = AboutDialog()
    dialog.show()
    yield dialog
    if isValid(dialog):
        dialog.close()


def test_it_gives_the_version_and_credits_the_author(about):
    text = " ".join(label.text() for label in about.findChildren(QLabel))
    for words in (__version__, "Don Jolly", "unofficial aid"):
        assert words in text


def test_it_shows_the_licences_of_what_ships_and_not_of_the_test_tools(about):
    lines = [line.strip() for line in about.findChild(QPlainTextEdit).toPlainText().lower().splitlines()]
    titles = {title.partition(" ")[0] for title, below in pairwise(lines) if below[:3] == "==="}
    assert {"python", "fontpkg-barlow", "tinydb", "shiboken6", "qtpy", "mdurl", "python-calamine", "lgpl-3.0"} <= titles
    assert "pytest" not in titles
    assert "gnu lesser general public license" in lines
    assert any("markus siemens" in line for line in lines)  # TinyDB's copyright holder
    assert any(line.startswith("quick-xml ") and "(mit)" in line for line in lines)  # built into python-calamine


def test_a_frozen_program_shows_the_notices_stored_by_its_build(tmp_path, monkeypatch):
    (tmp_path / "THIRD-PARTY-NOTICES.txt").write_text("© stored", "utf-8")
    monkeypatch.setattr(licences, "resource_path", tmp_path.joinpath)
    assert licences.third_party_notices() == "© stored"


def test_close_closes_it(about, qtbot):
    qtbot.mouseClick(about.findChild(QPushButton), Qt.MouseButton.LeftButton)
    assert not about.isVisible()


def test_the_code_inside_qt_has_its_notices_in_full():
    notices = licences.gather_notices()
    for words in ("The FreeType Project LICENSE", "HarfBuzz is licensed", "PCRE2 Licence"):
        assert words in notices


def test_qts_commercial_licence_is_not_given_as_pysides(tmp_path):
    folder = tmp_path / "pyside6_essentials-6.11.3.dist-info"
    (folder / "licenses").mkdir(parents=True)
    (folder / "licenses/LicenseRef-Qt-Commercial.txt").write_text("Licensees holding valid commercial Qt licenses")
    (folder / "METADATA").write_text("Name: PySide6_Essentials\nVersion: 6.11.3\nLicense: LGPL-3.0-only\n")
    (folder / "RECORD").write_text(f"{folder.name}/licenses/LicenseRef-Qt-Commercial.txt,,\n")
    assert licences.package_notice(PathDistribution(folder)) == ("PySide6_Essentials 6.11.3", "LGPL-3.0-only")
