"""The sample adventure, from its first scene to the recap."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from gorefest_desktop.campaign import conditions, initiative
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.sessions import running
from gorefest_desktop.campaign.staging import casting, scenes
from gorefest_desktop.games.gorefest.forecast.adventures import fights_around
from gorefest_desktop.games.gorefest.forecast.staging import Matchup, ready
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.games.gorefest.resolution import fumbles
from gorefest_desktop.notebook.links import links_in
from gorefest_desktop.notebook.names import Names
from gorefest_ui.panels.notebook.outline_view import OutlineView
from gorefest_ui.shell.campaign_commands import import_path
from tests.support.fight import change_stats
from tests.support.notebook import click_words


def foes(gm):
    return [person for each in gm.state.in_scene() if each.side == "foe" for person in gm.state.standing(each.id)]


def test_every_link_and_picture_leads_somewhere(gm):
    names = Names(gm.state)
    links = [(link.name, page) for page in gm.state.pages.values() for link in links_in(page.text)]
    assert len(links) > 12
    assert [name for name, page in links if not (names.resolve(name, page) or names.picture(name, page))] == []


def test_one_key_plays_each_scene_and_the_foreman_comes_back_wounded(gm):
    played = []
    for _ in range(4):
        played.append(gm.state.scene.title)
        if gm.state.scene.title == "Dock 4":
            gm.select("Dolores Sweetbread")
            gm.press("D")
            gm.call("12")
            while gm.state.scene.waiting:
                gm.press("T")
            gm.select("Dolores Sweetbread")
            gm.press("F")
        if standing := foes(gm):
            gm.desk.select(each.id for each in standing)
            gm.press("X")
        gm.press("F12")
    assert played == ["The Night Shift", "Rico Talks", "Dock 4", "The Pen Above"]
    assert [(each.name, each.stats.hp) for each in foes(gm)] == [("Uncle Offal", 40), ("Dolores Sweetbread", 12)]


def test_the_dice_for_showing_up_come_once_a_session(gm):
    gm.press("Shift+W", "Return")
    assert gm.state.sessions.running
    assert [each.stats.character.awards for each in gm.state.characters()] == [(10, 10)] * 4 + [(10,) * 4]


@pytest.mark.parametrize("keys", [("I",), ("Shift+I", "Return")])
def test_the_foes_come_into_view_when_the_fight_starts(gm, keys):
    gm.press("F4")
    assert not gm.window.in_view("combatants")
    gm.window.setFocus()
    gm.press(*keys)
    assert gm.state.scene.order.round == 1 and gm.window.in_view("combatants")


def test_the_outline_marks_the_scene_being_played(gm):
    outline = gm.panel("notebook").findChild(OutlineView)
    said = [outline.describe(row) for row in outline.rows]
    assert "The Night Shift · 12 NPCs · being played" in said and "Rico Talks · 1 NPC · next to play" in said


def test_the_page_goes_up_to_the_plane_and_a_traveller_with_no_count_goes_last(gm):
    gm.press("F12", "F12", "F12")
    gm.desk.do(astral_plane.arrive, gm.member("Juno Pak").id)
    if not gm.state.scene.kind:
        gm.press("Y")
    assert "A field of pink snow" in gm.window.panel("scene-notes").reader.toPlainText()
    gm.press("Y", "I")
    while gm.state.scene.order.round < 2:
        gm.press("N")
    assert gm.notice.startswith("Juno Pak’s count has come")
    gm.press("F12")
    assert gm.notice == "The Astral Plane is still open."
    gm.click("Close it", gm.window.notices)
    assert [each.title for each in gm.state.scenes.values()] == ["Uncle Offal’s Office"]
    assert gm.member("Juno Pak").status == "standing"


def test_after_the_last_scene_the_same_key_offers_the_recap(gm):
    gm.press("Shift+W", "Return", *["F12"] * 5)
    assert gm.notice == "That was the adventure’s last scene."
    assert "ask for toast" in gm.window.panel("scene-notes").reader.toPlainText()
    gm.click("End the game session", gm.window.notices)
    gm.press("Return")
    assert len(gm.state.sessions.recaps) == 1


def test_the_fight_on_the_plane_is_not_forecast_as_one_of_the_row(gm):
    row = fights_around(gm.state, gm.state.prepared[-1])
    assert [each.name for each in row] == ["Dock 4", "The Pen Above", "Uncle Offal’s Office"]


def test_the_panel_says_why_the_fallen_still_act_on_a_tie(gm):
    gm.press("F12", "F12", "F12", "F12")
    counts = {each.id: [1 + (each.name in ("Boone Calloway", "Dolores Sweetbread"))] for each in gm.state.in_scene()}
    counts[gm.member("Uncle Offal").group] = [1, 1]
    gm.desk.do(initiative.roll_initiative, counts)
    gm.select("Dolores Sweetbread")
    gm.press("X", "N")
    assert gm.panel("action").note.text().startswith("Dolores Sweetbread fell on this count")


def test_the_casts_search_puts_a_name_before_a_mention(gm):
    gm.press("Ctrl+U")
    gm.type("offal")
    assert gm.panel("cast").list.picked() == [gm.member("Uncle Offal").id]
    gm.press("Return", "I")
    assert gm.state.scene.order.round == 1 and "Uncle Offal" in [each.name for each in foes(gm)]


def test_between_game_sessions_a_fight_is_planned_for_full_sp(gm):
    gm.press("Shift+W", "Return")
    gm.desk.do(change_stats, gm.member("Juno Pak").id, sp=2)
    planned = []
    for _ in range(2):
        state = ready(Matchup(gm.state, gm.state.prepared[-1:]))
        planned.append((state.members[gm.member("Juno Pak").id].stats.sp, gm.panel("generator").party.party().sp))
        if gm.state.sessions.running:
            gm.desk.do(running.end_session)
    assert planned == [(2, 44), (12, 54)]


def test_the_scenes_own_page_comes_back_when_the_fight_starts(gm):
    notes = gm.window.panel("scene-notes")
    click_words(gm, notes.reader, "Cold Cuts")
    gm.press("I")
    assert "Cold store 9" in notes.reader.toPlainText()


def test_the_action_panel_warns_of_an_unloaded_weapon_and_says_when_the_fight_is_over(gm):
    gm.desk.do(conditions.add_condition, [gm.member("Boone Calloway").id], fumbles.RELOAD)
    gm.select("Boone Calloway")
    assert gm.panel("action").note.text().startswith("⚠ Boone Calloway has yet to reload")
    gm.press("I")
    while initiative.whose_turn(gm.state).owner in gm.state.party:
        gm.press("N")
    gm.desk.do(members.drop, [each.id for each in foes(gm)])
    gm.desk.do(lambda move: move.put_scene(replace(move.state.scene, just_fallen=frozenset())))
    assert gm.panel("action").empty.text().startswith("The fight is over")


def test_the_forecast_names_its_encounter(gm):
    gm.press("Ctrl+1")
    assert gm.panel("forecast").subject.text() == gm.desk.encounter.name


def test_a_short_initiative_panel_scrolls_only_its_list(gm):
    gm.press("I")
    dock = gm.window.docks["initiative"]
    gm.window.resizeDocks([dock, gm.window.docks["scene-notes"]], [190, 470], Qt.Orientation.Vertical)
    gm.settle()
    assert dock.height() < 220 and not dock.area.verticalScrollBar().isVisible()


def test_a_check_for_everyone_is_told_in_one_line_and_selects_those_who_succeed(gm):
    gm.press("Shift+Z")
    for field, face in zip(gm.dialog.fields.values(), "41141", strict=True):
        field.setText(face)
    gm.press("Return")
    assert gm.notice.endswith("check. Boone Calloway and Auntie Grist succeed.")
    gm.click("Select them", gm.window.notices)
    assert [each.name for each in gm.desk.selected()] == ["Boone Calloway", "Auntie Grist"]


def test_a_villain_flees_on_her_own_turn_unselected(gm):
    gm.press("F12", "F12", "I")
    while initiative.whose_turn(gm.state).owner != gm.member("Dolores Sweetbread").group:
        gm.press("N")
    gm.press("F")
    assert gm.member("Dolores Sweetbread").status == "fled"


@pytest.mark.parametrize("panel_id", ["cast", "henshin"])
def test_a_tab_that_goes_behind_another_gives_up_the_keyboard(gm, panel_id):
    gm.press("I")
    gm.panel(panel_id).take_focus()
    gm.window.docks["action"].raise_()
    gm.settle()
    gm.type("5")
    assert gm.window.panel("action").real_dice.text() == "5"


def test_the_next_scene_brings_a_split_party_together(gm):
    first = gm.state.focus
    gm.desk.do(casting.split_party, [gm.member("Juno Pak").id])
    gm.desk.do(scenes.focus_scene, first)
    gm.press("F12")
    assert [each.title for each in gm.state.scenes.values()] == ["Rico Talks"]
    assert gm.member("Juno Pak").group in gm.state.scene.combatants


def test_an_opened_export_says_that_it_is_a_new_campaign_and_offers_the_way_back(gm, tmp_path):
    own = gm.state.id
    gm.window.open_campaign.export(tmp_path / "week.gorefest")
    import_path(gm.desk, tmp_path / "week.gorefest")
    gm.settle()
    assert gm.notice.startswith("week.gorefest is open as a new campaign") and gm.state.id != own
    gm.click("Back to Cold Cuts", gm.window.notices)
    assert gm.state.id == own


def test_the_boss_escapes_as_the_page_says_and_the_recap_tells_it(gm):
    gm.press("Shift+W", "Return", *["F12"] * 4, "I")
    gm.select("Uncle Offal")
    gm.click("Ghosting", gm.panel("combatants"))
    gm.press("Ctrl+E")
    assert (
        "During “Uncle Offal’s Office”, Uncle Offal got away." in gm.panel("night").show_recap().preview.toPlainText()
    )


def test_the_next_scene_gathers_a_party_whose_other_half_was_left_in_no_scene(gm):
    gm.select("Dizzy Malone")
    gm.command("split-party")
    gm.press("Ctrl+Tab", "Ctrl+E", "F12")
    assert gm.state.scene.title == "Rico Talks" and set(gm.state.party) <= set(gm.state.scene.combatants)
