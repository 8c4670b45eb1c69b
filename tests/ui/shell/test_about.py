from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QPushButton

from gorefest_desktop import __version__
from gorefest_ui import licences
from gorefest_ui.shell.about import AboutDialog


@pytest.fixture
def about(qtbot):
    dialog = AboutDialog()
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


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
