import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from gorefest_desktop.campaign.cast_records import cast_troop, is_off_stage
from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.structs import replace
from gorefest_ui.desk.cast_actions import dragged
from gorefest_ui.desk.shared_dialogs.library_saving import save_to_library
from gorefest_ui.panels.encounter import table as encounter_table
from gorefest_ui.widgets.drawn.painting import side_colour
from tests.support.fight import npc
from tests.support.looks import clipped, unreachable
from tests.support.pictures import drop

SAMPLE_CAST = ("Dolores Sweetbread", "Rico Tallow", "Uncle Offal")
ODD_NAME = '<b>Zoë & "Ко"</b>'


def create(gm, name):
    gm.desk.do(cast.create, replace(gm.desk.game.blank(character=False), name=name))
    return gm.member(name).id


def listed(gm):
    """Those that a test made, without the sample’s own."""
    return [row.member.name for row in gm.panel("cast").list.rows if row.member.name not in SAMPLE_CAST]


@pytest.mark.parametrize("game", GAME_TITLES)
def test_an_npc_joins_leaves_the_stage_and_comes_back_after_a_restart(gm, game):
    gm.new_campaign(game, sample=True)
    gm.press("V", "Ctrl+Shift+M")
    (person,) = gm.desk.selected()
    gm.command("end-scene")
    assert gm.desk.selection == ()
    gm.press("Ctrl+U")
    gm.type(person.name)
    gm.fill(gm.panel("cast").record.notes, "Owes the walrus")
    gm.restart()
    for _ in range(3):
        gm.command("larger-text")
    gm.press("Ctrl+U")
    gm.type("walrus")
    assert clipped(gm.panel("cast")) + unreachable(gm.panel("cast")) == []
    gm.press("Return")
    (row,) = [each for each in gm.panel("combatants").board.rows if each.member.id == person.id]
    assert "second appearance" in row.remark
    gm.press("Esc", "Ctrl+Z")
    assert is_off_stage(gm.state, person.id)


def test_a_new_one_is_made_with_gear_and_added_to_the_encounter_in_hand(gm):
    gm.click("New", gm.panel("cast"))
    gm.fill(gm.dialog.name, ODD_NAME)
    gm.fill(gm.dialog.gear, "A cleaver")
    gm.click("Add")
    gm.press("Ctrl+U", "Shift+Return")
    assert gm.desk.encounter.troops[-1].cast == gm.member(ODD_NAME).id
    assert "A cleaver" in gm.panel("cast").record.facts.text()
    gm.press("Shift+Return")
    assert gm.notice.startswith("Already in")


def test_notes_half_typed_go_to_the_person_they_were_about(gm):
    create(gm, "Abe"), create(gm, "Zed")
    panel = gm.panel("cast")
    gm.fill(panel.record.notes, "Limps")
    panel.show_member(gm.member("Zed").id)
    assert (gm.member("Abe").notes, gm.member("Zed").notes, panel.record.notes.toPlainText()) == ("Limps", "", "")


def test_side_death_and_leaving_from_the_menu(gm):
    abe, _ = create(gm, "Abe"), create(gm, "Zed")
    panel = gm.panel("cast")
    for entry in ("Turn ally", "Mark as dead"):
        gm.click(panel.more)
        gm.choose(entry)
    assert (listed(gm), panel.list.picked(), panel.list.rows[-1].detail[:11]) == (["Zed", "Abe"], [abe], "Ally · dead")
    panel.list.setFocus()
    gm.press("Delete")
    assert listed(gm) == ["Zed"]
    gm.click("Undo")
    assert listed(gm) == ["Zed", "Abe"]


@pytest.mark.parametrize("target", ["combatants", "initiative", "encounter"])
def test_a_drop_brings_the_same_person(gm, target):
    abe = create(gm, "Abe")
    panel, data = gm.panel(target), dragged(gm.desk, [abe])
    held = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(panel, QDragEnterEvent(QPoint(40, 40), *held))
    QApplication.sendEvent(panel, QDropEvent(QPointF(40, 40), *held))
    prepared = gm.desk.encounter.troops[-1].cast == abe
    assert (prepared, is_off_stage(gm.state, abe)) == (target == "encounter",) * 2


def test_the_leftovers_can_be_kept_as_an_encounter(gm):
    gm.command("end-scene")
    gm.click("Left over", gm.panel("cast"))
    gm.choose("Keep them")
    assert (gm.state.prepared[-1].name, gm.state.leftovers) == ("Left from The Night Shift", None)


def test_a_prepared_npc_joins_from_the_encounter_and_is_found_by_the_palette(gm):
    gm.desk.pick_encounter(next(each.id for each in gm.state.prepared if each.name == "The Sow’s Pen"))
    name, table = gm.desk.encounter.troops[0].name, gm.panel("encounter").table
    table.customContextMenuRequested.emit(QPoint(5, 5))
    gm.choose(f"Make {name} one of the cast")
    assert gm.desk.encounter.troops[0].cast == gm.member(name).id
    gm.press("Ctrl+K")
    gm.type(name)
    gm.press("Return")
    assert gm.window.in_view("cast") and gm.panel("cast").list.picked() == [gm.member(name).id]


def test_a_picture_dropped_on_a_row_is_that_persons_portrait(gm, tmp_path):
    people = gm.panel("cast").list
    before = people.rows[0].member
    face = QImage(8, 8, QImage.Format.Format_RGB32)
    face.fill(0)
    face.save(str(tmp_path / "face.png"))
    drop(people.viewport(), tmp_path / "face.png")
    assert gm.state.members[before.id].portrait not in ("", before.portrait)


@pytest.mark.parametrize("at_home", [True, False])
def test_one_of_the_cast_comes_back_from_the_library_as_themselves(gm, at_home):
    rico = gm.member("Rico Tallow").id
    save_to_library(gm.desk, [Encounter("Diner", (cast_troop(gm.state, rico),), id="9")])
    if not at_home:
        gm.new_campaign(sample=True)
    gm.restart()
    gm.panel("library").search.setFocus()
    gm.type("Diner")
    gm.press("Return")
    (sent,) = [each for each in gm.state.in_scene() if each.name == "Rico Tallow"]
    assert (sent.members == (rico,), sent.side) == (at_home, "ally" if at_home else "foe")


def test_one_of_the_cast_saved_from_a_fight_is_put_in_an_encounter_only_once(gm):
    rico = gm.member("Rico Tallow").id
    gm.desk.do(cast.bring_on, [rico])
    gm.select("Rico Tallow")
    gm.command("library-save-selection")
    gm.panel("library").search.setFocus()
    gm.type("Rico")
    gm.press("Alt+Return", "Alt+Return")
    assert [each.cast for each in gm.desk.encounter.troops].count(rico) == 1
    assert gm.notice.startswith("Already in") and not gm.desk.game.flaw(gm.state)


@pytest.mark.parametrize(("side", "words"), [("ally", "an ally, of the cast"), ("foe", "one of the cast")])
def test_prep_shows_whose_side_one_of_the_cast_is_on(gm, monkeypatch, side, words):
    abe = create(gm, "Abe")
    gm.desk.do(cast.set_side, [abe], side)
    gm.desk.do(save_encounter, Encounter("Diner", (cast_troop(gm.state, abe),)))
    gm.desk.pick_encounter(gm.state.prepared[-1].id)
    table, inks = gm.panel("encounter").table, set()
    monkeypatch.setattr(encounter_table, "draw_face", lambda *drawn: inks.add(drawn[-1].name()))
    table.grab()
    assert (table.contents.notes(0), inks) == (words, {side_colour(side).name()})


def test_an_encounter_from_the_library_is_added_but_for_those_of_the_cast_who_are_there(gm):
    abe = create(gm, "Abe")
    save_to_library(gm.desk, [Encounter("Diner", (cast_troop(gm.state, abe), npc("Cook", count=2)), id="9")])
    gm.desk.do(cast.add_to_encounter, gm.desk.encounter, [abe])
    before = len(gm.desk.encounter.troops)
    gm.panel("library").search.setFocus()
    gm.type("Diner")
    gm.press("Alt+Return")
    assert [each.name for each in gm.desk.encounter.troops[before - 1 :]] == ["Abe", "Cook"]
