import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gorefest_desktop.assets import manual_root
from gorefest_ui.manual.pages import manual_pages, rich_text
from tests.support.looks import clipped, unreachable


@pytest.fixture
def manual(gm):
    gm.press("Shift+F1")
    return gm.window.side_windows["manual"]


def test_the_contents_list_every_page_once():
    assert sorted(page.file for page in manual_pages()) == sorted((manual_root() / "docs").glob("*.md"))


def test_every_link_and_picture_leads_somewhere():
    pages = {page.file.name: rich_text(page) for page in manual_pages()}
    broken = []
    for name, text in pages.items():
        for address in re.findall(r'(?:href|src)="(?!https?:)([^"]+)"', text):
            target, _, heading = address.partition("#")
            if target.startswith("images/"):
                found = (manual_root() / "docs" / target).is_file()
            else:
                found = (f'id="{heading}"' if heading else "<h1") in pages.get(target or name, "")
            broken += [f"{name}: {address}"] * (not found)
    assert not broken


def test_no_page_scrolls_sideways(gm, manual):
    manual.resize(1100, 680)
    faults = unreachable(manual)
    for page in manual_pages():
        gm.settle()
        assert manual.view.page is page
        faults += [f"{page.title}: {each}" for each in clipped(manual)]
        QTest.keyClick(manual.search, Qt.Key.Key_Down)
    assert not faults


def test_a_link_goes_to_its_heading_and_back_returns(gm, manual):
    manual.view.anchorClicked.emit("dice.md#the-roll-box")
    gm.settle()
    top = manual.view.cursorForPosition(manual.view.rect().topLeft())
    assert manual.contents.current_row().title == "Dice"
    assert manual.view.verticalScrollBar().value() and not top.atStart()
    gm.click(manual.back)
    assert manual.view.page.title == "A first fight"


def test_search_narrows_the_contents_and_marks_the_words(gm, manual):
    gm.fill(manual.search, "Smart App")
    assert manual.view.page.title == "Installing"
    assert len(manual.contents.rows) < 5
    assert [each.cursor.selectedText() for each in manual.view.extraSelections()] == ["Smart App"]
    gm.fill(manual.search, "zzzz")
    assert manual.nothing.isVisible() and not manual.contents.rows


def test_asking_again_brings_back_the_same_window(gm, manual):
    gm.command("manual")
    assert gm.window.side_windows["manual"] is manual


@pytest.mark.parametrize(
    ("game", "words", "title"),
    [
        ("gorefest", "adventure", "Notebook"),
        ("gorefest", "frantic", "Frantic Adventure"),
        ("frantic-adventure", "adventure", "Frantic Adventure"),
    ],
)
def test_another_games_page_comes_last_unless_it_is_asked_for_by_name(gm, manual, game, words, title):
    gm.new_campaign(game)
    gm.fill(manual.search, words)
    assert manual.view.page.title == title


def test_a_flags_two_hyphens_are_not_joined_into_a_dash(gm, manual):
    page = manual_pages()[0]._replace(text="`--json`")
    manual.view.show_page(page)
    gm.settle()
    runs = manual.view.document().firstBlock().layout().glyphRuns(0, len("--json"))
    assert sum(len(run.glyphIndexes()) for run in runs) == len("--json")


def test_a_search_of_the_manual_that_finds_nothing_leaves_the_page_as_it_was(gm):
    gm.press("Shift+F1")
    manual = gm.window.side_windows["manual"]
    before = manual.view.page
    gm.fill(manual.search, "rostering")
    assert manual.nothing.isVisible() and manual.view.page is before
