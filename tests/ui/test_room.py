"""On a laptop, what the GM reads in mid-fight has the room it needs."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QPushButton

from gorefest_desktop.campaign.conditions import add_condition
from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.results import Face
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Condition, Encounter, Troop
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.games.gorefest.encounters.preparing import prepare_troop
from gorefest_desktop.games.gorefest.encounters.table import Party
from gorefest_desktop.games.gorefest.resolution.fumbles import RELOAD
from gorefest_desktop.structs import replace
from gorefest_ui import theme
from gorefest_ui.panels.tracker import cells
from gorefest_ui.player_display import cards
from gorefest_ui.player_display.commands import open_display
from gorefest_ui.shell.window import FIRST_SIZE
from gorefest_ui.widgets.drawn.dice_tray import DiceTray
from gorefest_ui.widgets.offers import Offer, OfferStrip
from tests.support.looks import clipped


@pytest.fixture(autouse=True)
def laptop(gm):
    gm.window.resize(*FIRST_SIZE)
    gm.window.reset_workspace()
    gm.settle()


def calls(monkeypatch, owner, name, widget):
    """The arguments of each call that painting the widget makes."""
    made, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: (made.append(args), real(*args))[1])
    theme._in_use.changed.emit()  # or what was drawn before would only be copied
    widget.grab()
    return made


def someone(gm, name, notes=""):
    return replace(gm.desk.game.blank(character=False), name=name, notes=notes)


def prepare(gm, *troops, notes=""):
    gm.desk.do(save_encounter, Encounter("Ambush", troops, notes=notes))
    gm.desk.pick_encounter(gm.state.prepared[-1].id)
    gm.window.show_workspace("prep")
    return gm.panel("encounter")


def test_twelve_turns_and_fifteen_lines_of_notes_are_in_sight_together(gm):
    gm.desk.do(members.enlist_all, [Troop(name, (someone(gm, name),)) for name in ("Ash", "Birch", "Cedar")])
    gm.press("I")
    turns, reader = gm.panel("initiative").turns, gm.panel("scene-notes").reader
    assert len(turns.rows) == 12 and not turns.verticalScrollBar().maximum()
    assert reader.viewport().height() >= 15 * reader.fontMetrics().height()
    assert reader.viewport().width() >= reader.fontMetrics().horizontalAdvance(
        "Round 2: a rail of carcasses breaks loose."
    )
    for panel_id in ("henshin", "odds", "action"):
        gm.panel(panel_id)
        assert not gm.window.docks[panel_id].area.verticalScrollBar().maximum()


@pytest.mark.parametrize("game", GAME_TITLES)
def test_initiatives_buttons_go_up_beside_its_title_in_a_fight(gm, game):
    gm.new_campaign(game)
    gm.desk.do(members.enlist_all, [Troop("Ash", (someone(gm, "Ash"),))])
    dock = gm.window.docks["initiative"]
    gm.click("roll-initiative", dock.panel)
    assert gm.state.scene.order.round == 1 and not dock.panel.roll.isVisible()
    gm.click("quick-npc", dock.title)
    assert gm.dialog.isVisible()


def test_a_tab_beside_combatants_costs_it_no_row_and_its_buttons_follow_it(gm):
    panel, dock = gm.panel("combatants"), gm.window.docks["combatants"]
    alone = panel.height()
    gm.press("F4")
    gm.qtbot.waitUntil(lambda: not panel.corner.isVisible())
    gm.press("Alt+2")
    gm.qtbot.waitUntil(lambda: panel.corner.isVisible() and panel.height() >= alone - 2)
    gm.select("Meatpacker 1")
    drop = gm.button("drop", panel.corner)
    assert gm.window.childAt(drop.mapTo(gm.window, drop.rect().center())) is drop
    gm.click(drop)
    assert gm.member("Meatpacker 1").status == "dead"
    gm.press("Ctrl+1")
    gm.qtbot.waitUntil(lambda: not panel.corner.isVisible())
    gm.press("Ctrl+2")
    gm.qtbot.waitUntil(panel.corner.isVisible)
    gm.window.docks["notebook"].close()
    gm.qtbot.waitUntil(lambda: dock.isAncestorOf(panel.corner) and panel.corner.isVisible())


def test_buttons_beside_tabs_go_with_their_campaign(gm):
    gm.press("F4", "Alt+2")
    corner = gm.panel("combatants").corner
    gm.qtbot.waitUntil(lambda: corner.parent() is gm.window)
    with gm.qtbot.waitSignal(corner.destroyed):
        gm.new_campaign("fang")
        gm.settle()


@pytest.mark.parametrize("size", [6, 50])
@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_mook_with_a_condition_keeps_his_bar(gm, monkeypatch, game, size):
    gm.new_campaign(game)
    gm.desk.do(members.enlist_all, [Troop("Rats", tuple(someone(gm, f"Rat {n + 1}") for n in range(size)))])
    gm.desk.do(add_condition, [each.id for each in gm.state.members.values()], Condition("Prone"))
    board = gm.panel("combatants").board
    assert not clipped(board)
    assert calls(monkeypatch, cells, "draw_bar", board)
    assert "Prone" in [each[-1] for each in calls(monkeypatch, QPainter, "drawText", board)]


def test_a_card_keeps_each_number_with_its_name(gm):
    gm.new_campaign("fang", sample=True)
    gm.select("The Bailiff")
    assert "Initiative\xa03d" in gm.panel("combatants").person.text.document().toRawText()


def test_a_fumbled_weapon_says_what_it_costs(gm):
    gm.desk.do(add_condition, [gm.member("Meatpacker 1").id], RELOAD)
    gm.select("Meatpacker 1")
    gm.click("Ready the weapon · 1 action")
    assert not gm.member("Meatpacker 1").conditions


@pytest.mark.parametrize("game", GAME_TITLES)
def test_an_encounters_notes_take_one_line_and_a_members_get_the_spare_width(gm, monkeypatch, game):
    gm.new_campaign(game)
    notes = "Has a rope ladder waiting."
    panel = prepare(gm, Troop("Ash", (someone(gm, "Ash", notes),)), notes="It is a long story. " * 20)
    assert panel.notes.height() < 2 * panel.fontMetrics().height()
    assert notes in [each[-1] for each in calls(monkeypatch, QPainter, "drawText", panel.table)]


def test_a_short_encounters_card_comes_up_to_it_and_spells_out_abilities(gm):
    gm.new_campaign("fang", sample=True)
    gm.press("Ctrl+1")
    panel = gm.panel("encounter")
    assert panel.details.y() < panel.height() / 3 and panel.role.text().startswith("Wax hands: ")


def test_one_of_the_cast_has_one_row_and_no_re_roll(gm):
    gm.desk.do(prepare_troop, "boss", Party(5, 54))
    encounter = gm.state.prepared[-1]
    gm.desk.do(cast.adopt_prepared, encounter.id, [encounter.troops[0].members[0].id])
    gm.desk.pick_encounter(encounter.id)
    gm.press("Ctrl+1")
    contents = gm.panel("encounter").table.contents
    assert len(contents.lines) == 1 and contents.notes(0).startswith("one of the cast")
    with pytest.raises(AssertionError, match="no button"):
        gm.button("Re-roll the rest")


def test_typing_a_real_die_on_the_plane_moves_no_button(gm):
    panel = gm.panel("astral")
    before = panel.plane.y()
    gm.fill(panel.rolls.real_dice, "7")
    gm.settle()
    assert panel.rolls.real_dice.reading.isVisible() and panel.plane.y() == before


def test_the_focus_ring_follows_a_click_along_a_row_of_pages(gm):
    gm.press("Ctrl+T")
    assert gm.button("Tonight").hasFocus()
    gm.click("Montage")
    assert not gm.button("Tonight").hasFocus()


def test_the_players_bars_line_up_from_card_to_card(gm, monkeypatch):
    gm.press("F8")
    bars = [each[1] for each in calls(monkeypatch, cards, "draw_bar", open_display(gm.desk))]
    assert len(bars) == 10 and len({bar.width() for bar in bars}) <= 2  # five characters' HP and SP


def test_fifty_mooks_go_in_tens_and_each_shows_his_sp(gm, monkeypatch):
    gm.new_campaign()
    gm.desk.do(prepare_troop, "mob", Party(5, 54))
    gm.desk.do(members.enlist_all, gm.state.prepared[-1].troops)
    board = gm.panel("combatants").board
    assert board.visualRect(board.index_of(1)).x() == board.visualRect(board.index_of(11)).x()
    assert [each[-1] for each in calls(monkeypatch, QPainter, "drawText", board)].count("••") == 50


def test_the_samples_chase_is_all_in_sight(gm):
    gm.new_campaign("d100-horror", sample=True)
    gm.desk.ui.self_check_setup(gm.desk, "d100-horror")
    panel = gm.panel("chase")
    gm.qtbot.waitUntil(lambda: panel.track.boxes and not panel.area.verticalScrollBar().maximum())


def test_a_card_shows_no_line_cut_through_its_letters(gm):
    text = gm.panel("combatants").person.text
    gm.select("Juno Pak")
    for height in range(660, 730, 7):
        gm.window.resize(FIRST_SIZE[0], height)
        gm.settle()
        lowest = text.cursorRect(text.cursorForPosition(text.viewport().rect().bottomLeft() - QPoint(0, 2)))
        assert lowest.bottom() <= text.viewport().height() + 1


def test_a_taller_button_keeps_its_foot(qtbot):
    qtbot.addWidget(strip := OfferStrip())
    strip.show_offers([Offer("Take\nit", print), Offer("Reduce", print)])
    assert all(strip.rect().contains(each.geometry()) for each in strip.children())


def test_a_dies_caption_is_a_whole_word_or_shows_that_it_is_not(qtbot, monkeypatch):
    qtbot.addWidget(tray := DiceTray())
    tray.resize(400, tray.height())
    tray.show_dice([Face(10, label="Excessive Force"), Face(10, label="Defenestrationism")])
    _, fits, _, too_long = (each[-1] for each in calls(monkeypatch, QPainter, "drawText", tray))
    assert (fits, too_long[-1]) == ("Excessive", "…")


def test_a_warning_about_typed_initiative_leaves_go_in_sight(gm):
    gm.press("Shift+I")
    gm.type("16")
    gm.settle()
    panel = gm.panel("initiative")
    go = gm.button("Go", panel)
    assert panel.reading.isVisible() and go.visibleRegion().boundingRect() == go.rect()


def test_a_dialog_grows_with_what_is_put_in_it(gm):
    gm.press("Shift+J")
    for _ in range(5):
        gm.click("One more")
        gm.settle()
    names = [each for each in gm.dialog.quirk_step.findChildren(QPushButton) if each.text().endswith("▾")]
    assert len(names) >= 5 and all(each.height() >= each.sizeHint().height() for each in names)


@pytest.mark.parametrize("height", [728, 800, 860])
def test_a_prepared_bosss_card_cuts_no_line(gm, height):
    gm.window.resize(1366, height)
    gm.window.show_workspace("prep")
    gm.window.reset_workspace()
    gm.click("Boss")
    for _ in range(6):
        gm.click("Generate")
        gm.settle()
        told = gm.panel("encounter").role
        assert told.height() >= told.heightForWidth(told.width())
        send = gm.panel("encounter").send
        assert send.visibleRegion().boundingRect() == send.rect()


@pytest.mark.parametrize("number", ["", " 2"])
def test_a_dead_squad_keeps_its_call_signs(gm, number):
    names = [f"{each}{number}" for each in ("Dearly", "Dusty", "Jawless", "Toad")]
    gm.desk.do(members.enlist, Troop("Squad", tuple(someone(gm, each) for each in names)))
    gm.desk.do(members.drop, [gm.member(each).id for each in names])
    rows = gm.panel("combatants").board.rows
    assert [each.shape for each in rows if each.member.name in names and each.shape != "heading"] == ["plate"] * 4
