"""Writing, arranging and reading pages, with keys and clicks."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.notebook import pages
from gorefest_desktop.structs import replace
from tests.support.notebook import click_words, drag_page, outlined, pick_page, titled, troop
from tests.support.pictures import drop, image, picture, shows


def with_pages(gm, game="gorefest", **texts):
    gm.new_campaign(game)
    gm.desk.do(members.add_character, replace(gm.desk.game.blank(character=True), name="Ada Quill"))
    for title, text in texts.items():
        gm.desk.do(pages.add_page, title, text)
    gm.press("Ctrl+1", "F4")
    return gm.panel("notebook")


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_page_is_written_with_completion_and_is_there_after_a_restart(gm, game):
    with_pages(gm, game, Dock="Cranes.")
    gm.press("Ctrl+Shift+N")
    gm.call("Plan")
    gm.type("- ask [[ada")
    gm.press("Return", "Return", "Tab")
    gm.type("at [[do")
    gm.press("Tab", "Return", "Return", "Ctrl+B")
    gm.type("now")
    gm.restart()
    assert titled(gm.state, "Plan").text == "- ask [[Ada Quill]]\n    - at [[Dock]]\n\n**now**"
    assert gm.panel("notebook").view.title.text() == "Plan"


def test_typing_saves_at_a_pause_and_undo_takes_back_a_burst(gm, qtbot):
    panel = with_pages(gm, Dock="Café\xa0x\r\nCranes")
    gm.press("Return")
    gm.type(" and")
    qtbot.waitUntil(lambda: titled(gm.state, "Dock").text == "Café\xa0x\r\nCranes and")
    gm.type(" gulls")
    gm.press("Ctrl+Z")
    gm.type(" rats")
    gm.press("Esc")
    assert titled(gm.state, "Dock").text == "Café\xa0x\r\nCranes and rats" and not panel.view.editing
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert panel.view.reader.toPlainText().endswith("Cranes")


def test_looking_into_the_editor_or_changing_the_look_changes_nothing(gm):
    with_pages(gm, Dock="a\r\nb\nc\rd")
    before = gm.state
    gm.press("Return", "Ctrl+=", "Ctrl+0", "Esc")
    assert gm.state is before


def test_pages_are_ordered_by_dragging_and_by_keys(gm):
    with_pages(gm, A="a", B="b", C="c")
    drag_page(gm, "C", "A", 0.1)
    drag_page(gm, "B", "C", 0.5)
    assert outlined(gm.state) == ["C", "  B", "A"]
    pick_page(gm, "A")
    gm.press("Alt+Right", "Alt+Up")
    assert outlined(gm.state) == ["C", "  A", "  B"]
    gm.press("Alt+Left", "Alt+Up", "Alt+Down", "Up", "Delete")
    assert outlined(gm.state) == ["C", "A"]
    gm.press("Ctrl+Z")
    assert outlined(gm.state) == ["C", "  B", "A"]


def test_an_encounter_is_dragged_onto_a_page_and_found_there_from_its_panel(gm):
    panel = with_pages(gm, Dock="a", Roof="b")
    for name in ("Raid", "Siege"):
        gm.desk.do(save_encounter, Encounter(name, (troop(gm.desk.game, f"{name} guard"),), "By the skylight."))
    drag_page(gm, "Raid", "Dock", 0.5)
    assert outlined(gm.state) == ["Dock", "Roof", "Encounters", "  Siege"]
    assert panel.view.foes.text() == "Raid guard" and "skylight" in panel.view.reader.toPlainText()
    pick_page(gm, "Siege")
    gm.click("Encounter", panel)
    place = gm.panel("encounter").place
    assert place.name.text() == "Siege"
    gm.click(place.others)
    gm.choose("Dock")
    assert (place.name.text(), place.place.text()) == ("Raid", "1 NPC · Dock")
    gm.click(place.others)
    gm.choose("Show it in the Notebook")
    assert panel.isVisible() and panel.view.title.text() == "Dock"


def test_links_lead_there_and_back_and_survive_a_rename(gm):
    panel = with_pages(gm, Plan="See [[Dock]], [[Ada Quill|her]] and [[Roof]].", Dock="Cranes.")
    click_words(gm, panel.view.reader, "Dock")
    assert panel.view.reader.toPlainText().split() == ["Cranes.", "LINKED", "FROM", "Plan"]
    panel.tree.setFocus()
    gm.press("F2")
    gm.call("Pier")
    gm.click(panel.back)
    assert panel.view.reader.toPlainText() == "See Pier, her and Roof."
    click_words(gm, panel.view.reader, "her")
    assert [each.name for each in gm.desk.selected()] == ["Ada Quill"]
    gm.command("linking-pages")
    assert gm.menu_entries() == ["Plan"]
    gm.choose("Plan")
    click_words(gm, panel.view.reader, "Roof")
    assert panel.view.title.text() == "Roof" and panel.view.editing
    gm.click(panel.back)
    gm.click("Edit", panel)
    click_words(gm, panel.view.editor, "Pier", Qt.KeyboardModifier.ControlModifier)
    assert panel.view.title.text() == "Pier"


@pytest.mark.parametrize("link", ["Dock/Zed", "Nowhere/Zed"])
def test_a_dead_link_with_a_folder_makes_one_page_that_it_finds(gm, link):
    panel = with_pages(gm, Dock=f"See [[{link}|the fence]] soon.")
    dock, before = panel.page_id, len(gm.state.pages)
    for _ in range(2):
        panel.show_page(dock)
        click_words(gm, panel.view.reader, "fence")
    assert len(gm.state.pages) == before + 1 and panel.view.title.text().endswith("Zed")


def test_dice_and_lists_roll_on_a_click_and_not_for_the_players(gm):
    panel = with_pages(gm, Dock="Hooks do 2d6+1. Cash: 1d6x10.\n\nRumours:\n- rats\n- a [[Ada Quill|spy]]\n- gold\n- ")
    gm.script(3, 4, 2)
    click_words(gm, panel.view.reader, "2d6")
    assert gm.notice.startswith("2d6+1 = 8")
    click_words(gm, panel.view.reader, "ROLL d3")
    assert gm.notice == gm.log[-1] == "Rumours, 2 on a d3: a spy"
    gm.script(4)
    click_words(gm, panel.view.reader, "1d6x")
    assert gm.notice.startswith("1d6x10 = 40") and not gm.state.shown_rolls


def test_text_is_never_html_loads_nothing_and_opens_the_web_only_on_a_click(gm, tmp_path, monkeypatch):
    opened, outside = [], tmp_path / "outside.png"
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()) or True)
    outside.write_bytes(picture())
    html = f'<img src="{outside}"> <b>bold</b> <a href="0">x</a>'
    text = f"{html}\n\n![]({outside}) ![[{outside}]] ![map](https://example.org/m.png) [run](ssh://example.org)"
    reader = with_pages(gm, Dock=text).view.reader
    assert html in reader.toPlainText() and not shows(reader)
    click_words(gm, reader, "run")
    assert opened == []
    click_words(gm, reader, "map (on the web)")
    assert opened == ["https://example.org/m.png"]


def test_pictures_are_pasted_and_dropped_and_a_bad_one_is_refused(gm, tmp_path):
    panel = with_pages(gm, Dock="Cranes.")
    (tmp_path / "map.jpg").write_bytes(picture("#00ff00"))
    (tmp_path / "bad.png").write_text("no")
    drop(panel.view.reader.viewport(), tmp_path / "map.jpg")
    drop(panel.view.reader.viewport(), tmp_path / "bad.png")
    assert "bad.png is not a PNG" in gm.notice
    gm.press("Return")
    QApplication.clipboard().setImage(image())
    gm.press("Ctrl+V")
    QApplication.clipboard().setText("x" * 1_000_000)
    gm.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert "limit of 1 MB" in gm.notice
    gm.type("End")
    gm.restart()
    assert titled(gm.state, "Dock").text == "Cranes.\n![[map.png]]\n![[Pasted picture.png]]\nEnd"
    reader = gm.panel("notebook").view.reader
    assert shows(reader) and shows(reader, "#00ff00")


def test_markup_too_deep_to_set_is_still_shown(gm):
    text = "*" * 3000 + "<b>" + "*" * 3000
    assert with_pages(gm, Dock=text).view.reader.toPlainText().strip("*") == "<b>"


def test_a_long_page_is_shown_in_part_until_asked(gm):
    reader = with_pages(gm, Dock="A line of filler.\n\n" * 2500 + "The end").view.reader
    assert "The end" not in reader.toPlainText()
    click_words(gm, reader, "Show the rest")
    assert reader.toPlainText().endswith("The end")


def test_the_notebook_fills_the_window_until_another_panel_is_wanted(gm):
    with_pages(gm, Dock="a")

    def in_view():
        return {name for name in gm.window.docks if gm.window.in_view(name)}

    usual = in_view()
    gm.press("Shift+F4")
    assert in_view() == {"notebook"}
    gm.press("Ctrl+L")
    assert in_view() == usual
    gm.press("Shift+F4")
    gm.restart()
    assert in_view() == usual


def test_a_folder_comes_in_and_goes_out_from_the_menu(gm, tmp_path):
    with_pages(gm)
    for name in ("vault", "out"):
        (tmp_path / name).mkdir()
    (tmp_path / "vault" / "Dock.md").write_bytes(b"![[map.png]]")
    (tmp_path / "vault" / "map.png").write_bytes(picture())
    gm.command("import-notes")
    gm.choose_file(tmp_path / "vault")
    assert "1 new page and 1 picture" in gm.notice and shows(gm.panel("notebook").view.reader)
    gm.command("export-notes")
    gm.choose_file(tmp_path / "out")
    assert (tmp_path / "out" / "map.png").read_bytes() == picture()
    gm.press("Ctrl+Z")
    assert not gm.state.pages and not gm.state.pictures


def test_only_a_callout_that_is_a_quotation_can_be_shown_to_the_players(gm):
    text = "> [!warning] GM only\n> The butler did it.\n\n> [!quote] Door\n> It creaks."
    reader = with_pages(gm, Dock=text).view.reader
    assert reader.toPlainText().count("SHOW PLAYERS") == 1
    click_words(gm, reader, "SHOW PLAYERS")
    assert gm.state.handout.text == "Door\nIt creaks."
