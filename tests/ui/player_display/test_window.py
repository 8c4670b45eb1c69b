import time

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign import montage
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.rolls import free_roll
from gorefest_desktop.campaign.session_state import MVP, Section
from gorefest_desktop.campaign.sessions import running
from gorefest_desktop.campaign.staging import casting, scenes
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.games.public.view import public_view
from gorefest_desktop.notebook import adventures, pages
from gorefest_ui.player_display.commands import open_display, reopen_after_a_crash
from gorefest_ui.theme import theme_colours
from tests.support import sample
from tests.support.crowded_table import LONG_NAME, NEWEST_ROLL, crowd
from tests.support.looks import clipped
from tests.support.notebook import click_words
from tests.support.pictures import picture, shows


def is_on(display, colour):
    picture = display.grab().toImage()
    return any(picture.pixelColor(x, picture.height() // 3) == colour for x in range(picture.width()))


@pytest.fixture
def seen(gm, monkeypatch):
    """Every word in the player window: painted, in its title, or offered to a screen reader."""
    drawn = []
    draw_text = QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", lambda *args: (drawn.append(args[-1]), draw_text(*args))[1])

    def read():
        display = open_display(gm.desk)
        gm.qtbot.waitUntil(lambda: display.view == public_view(gm.desk.game, gm.state))
        drawn.clear()
        display.grab()
        assert not display.findChildren(QWidget)
        return " | ".join((*drawn, display.windowTitle(), display.accessibleName(), display.accessibleDescription()))

    return read


def test_a_handout_is_all_that_the_players_see_of_the_notebook(gm, seen):
    def write(move):
        shown = pages.add_picture(move, "Lair.png", gm.window.open_campaign.store.pictures.add(picture(), "Lair.png"))
        text = f"> It hums, says [[Traitor|a voice]].%%Lie%%\n\nSecret\nRound 1: Alarm\n\n{shown}"
        adventures.play_scene(move, pages.add_page(move, "Ambush", text))

    gm.desk.do(write)
    gm.press("I")
    reader = gm.panel("scene-notes").reader
    click_words(gm, reader, "SHOW PLAYERS")
    assert "It hums, says a voice." in seen()
    assert not any(word in seen() for word in ("Traitor", "Lie", "Secret", "Alarm", "Ambush", "Lair"))
    click_words(gm, reader, "SHOW PLAYERS")
    assert "It hums" not in seen() and shows(open_display(gm.desk))
    gm.press("Shift+F8")
    assert "Round" in seen() and "Ambush" not in seen() and not shows(open_display(gm.desk))


def test_no_hidden_text_is_in_the_window_even_after_a_restart(gm, seen):
    gm.desk.do(scenes.send_encounter, sample.BOSS)
    packers = gm.state.combatant_of(gm.member("Meatpacker 1").id)
    gm.desk.do(members.edit_combatant, replace(packers, alias="Figures", notes="Poisoned hooks"))
    gm.press("F8", "I")
    assert all(each in seen() for each in ("Uncle Offal", "unhurt", "12 of 12 standing", "32/32", "4d10", "Next"))
    gm.select("Uncle Offal")
    gm.press("Shift+V")
    assert gm.notice == "Uncle Offal: hidden from the players"
    gm.restart()
    gm.press("F8")
    for _ in gm.state.scene.order.turns:
        text = seen()
        assert "Figures" in text
        assert not [each for each in ("Offal", "Meatpack", "Poisoned", "Night Shift", "Cold", "knee") if each in text]
        gm.press("N")
    gm.select("Uncle Offal")
    gm.press("Shift+V")
    assert "Uncle Offal" in seen()
    gm.press("Ctrl+Z")
    assert "Offal" not in seen()


def test_secret_rolls_stay_off_it(gm, seen):
    gm.press("F8", "Shift+R")
    gm.desk.do(free_roll.roll_expression, "d4")
    gm.press("Shift+R")
    gm.script(17)
    gm.desk.do(free_roll.roll_expression, "d20")
    assert "d20 = 17" in seen() and "d4" not in seen()


def test_it_follows_the_theme_and_the_campaign(gm, seen):
    gm.press("F8")
    gm.command("light-theme")
    assert is_on(open_display(gm.desk), theme_colours("light").panel)
    gm.press("I")
    assert "Round 1" in seen()
    gm.new_campaign()
    assert "Boone" not in seen()
    gm.desk.do(members.add_character, replace(gm.desk.game.blank(character=True), name="<b>Zoë</b>"))
    assert "<b>Zoë</b>" in seen()


def test_a_crowd_is_counted_where_it_cannot_be_shown(gm, seen):
    for number in range(60):
        npc = replace(gm.desk.game.blank(character=False), name=f"N{number}")
        gm.desk.do(members.enlist, Troop(npc.name, (npc,)))
    gm.press("F8", "I")
    assert seen().count(" more") == 2


def test_keys_open_it_fill_the_screen_and_close_it(gm):
    gm.press("F8", "F9")
    display = open_display(gm.desk)
    assert display.isFullScreen()
    display.activateWindow()
    gm.qtbot.waitUntil(display.isActiveWindow)
    QTest.keyClick(display, Qt.Key.Key_Escape)
    assert not display.isFullScreen()
    gm.settle()
    gm.press("F8")
    assert open_display(gm.desk) is None
    gm.press("I")
    assert gm.state.scene.order.round == 1


def test_characters_cannot_be_hidden(gm):
    gm.select("Juno Pak")
    gm.press("Shift+V")
    assert gm.notice == "Only NPCs can be hidden from the players."


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_full_table_is_all_there_on_any_screen(gm, seen, game):
    gm.new_campaign(game, sample=True)
    gm.desk.do(crowd, gm.desk.game)
    gm.press("F8")
    people = gm.state.characters()
    wanted = {NEWEST_ROLL, LONG_NAME, *(each.name for each in gm.state.in_scene())}
    wanted |= {meter.label for meter in gm.desk.game.meters(people[0])} | set(gm.desk.game.public_badges(people[0]))
    assert (len(people), len(gm.state.scene.combatants)) == (8, 20)
    for keys in ((), ("Ctrl+=",) * 3):
        gm.press(*keys)
        for size in ((800, 600), (1366, 768), (1280, 1024), (2560, 1080), (3840, 2160), (1080, 1920), (600, 800)):
            open_display(gm.desk).resize(*size)
            text = seen()
            assert wanted - set(text.split(" | ")) == set(), size
            assert "…" not in text
            assert clipped(open_display(gm.desk)) == []


def test_a_death_is_shown_briefly_and_only_once(gm, seen):
    gm.press("F8")
    display = open_display(gm.desk)
    gm.select("Boone Calloway")
    gm.press("D", "9", "9", "Return", "T")
    assert "Rest in peace | " in seen() and "Starring" not in seen()
    assert display.moment_ends.interval() <= 5000
    display.moment_ends.start(0)
    gm.qtbot.waitUntil(lambda: display.moment is None)
    for key in ("Ctrl+Z", "Ctrl+Y"):
        gm.press(key)
        assert "Starring" in seen()
    gm.press("F8", "F8")
    assert "Starring" in seen()


def test_it_takes_the_planes_colours(gm, seen):
    gm.desk.do(astral_plane.arrive, gm.member("Juno Pak").id)
    gm.press("F8", "Y")
    assert "The Astral Plane" in seen() and "24/24" in seen()
    assert is_on(open_display(gm.desk), theme_colours("dark", "astral").panel)
    gm.press("Y")
    assert "The Astral Plane" not in seen()
    assert is_on(open_display(gm.desk), theme_colours("dark").panel)


def test_it_draws_a_chase(gm, seen):
    gm.new_campaign("d100-horror", sample=True)
    gm.press("F8", "G")
    gm.click("Roll for speed")
    gm.script(*[40] * 7)
    gm.click("Roll all")
    text = seen()
    assert all(each in text for each in ("Reading room", "Wet steps", "3 × Eel Men", "Alley"))
    assert "Plank gate" not in text and "1d3" not in text


@pytest.mark.parametrize(("ago", "clock"), [(-9, "3:00"), (181, "Cut!")])
def test_a_montage_shows_its_clock_and_whose_image_it_is(gm, ago, clock):
    gm.desk.do(montage.start_montage, time.time() - ago, 180)
    gm.desk.do(montage.next_image)
    gm.press("F8")
    assert open_display(gm.desk).accessibleDescription() == f"Montage {clock}. Now Ines Varga. Next Juno Pak"


def test_the_display_comes_back_after_a_crash_but_not_after_quitting(gm):
    gm.press("F8")
    gm.window.keep_arrangement()
    open_display(gm.desk).close()  # as if the process had ended with no word
    reopen_after_a_crash(gm.desk)
    assert open_display(gm.desk)
    gm.restart()
    reopen_after_a_crash(gm.desk)
    assert not open_display(gm.desk)


def test_a_split_party_shows_who_is_elsewhere_and_a_new_scene_no_old_rolls(gm):
    gm.desk.do(free_roll.roll_line, "2d6")
    assert public_view(gm.desk.game, gm.state).rolls
    gm.press("F12")
    gm.desk.do(casting.split_party, [gm.member("Juno Pak").id])
    view = public_view(gm.desk.game, gm.state)
    assert [each.who.name for each in view.party if each.status != "Elsewhere"] == ["Juno Pak"] and not view.rolls


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_closing_card_follows_the_end_of_a_session_until_play_goes_on(gm, seen, game):
    gm.new_campaign(game, sample=True)
    gm.press("F8")
    foe, first = gm.state.standing_in_scene()[-1], gm.state.characters()[0]
    gm.desk.do(members.set_status, [foe.id], "dead")
    gm.desk.do(running.end_session, (Section(MVP, (first.name,)),))
    gm.qtbot.waitUntil(lambda: "Game session 1 · Body count 1" in seen())
    assert f"{first.name}, MVP" in seen()
    gm.desk.do(running.start_session)
    gm.qtbot.waitUntil(lambda: "Body count" not in seen())
