import re
import time

import pytest
from PySide6.QtWidgets import QApplication

from gorefest_desktop.campaign.sessions.chronicle import chronicle
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_ui.panels.night.story_page import StoryPage
from tests.support.looks import clipped, unreachable


def start(gm):
    gm.press("Shift+W")
    if QApplication.activeModalWidget():
        gm.click("Start")


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_night_is_played_and_its_recap_found_after_a_restart(gm, game):
    gm.new_campaign(game, sample=True)
    start(gm)
    assert gm.desk.game.session(gm.state) == 1

    def fallen():
        return [each for each in gm.state.members.values() if each.status in ("dead", "knocked-out")]

    gm.press("I")
    for _ in range(400):
        if fallen():
            break
        if not gm.state.scene.waiting:
            actor = gm.desk.game.acting_member(gm.state)
            ours = actor and actor.group in gm.state.party
            gm.desk.select([gm.state.standing_in_scene()[-1 if ours else 0].id])
        gm.command("accept")
    victims = {each.id for each in fallen()}
    gm.command("end-night")
    if QApplication.activeModalWidget():
        gm.click("End the session")
    gm.restart()
    story = chronicle(gm.desk.game, gm.state, gm.desk.history.log.lines, gm.state.sessions.recaps[0])
    assert victims and {fall.victim.id for fall in story.falls} == victims
    assert all(fall.killer for fall in story.falls)
    text = gm.panel("night").show_recap().preview.toPlainText()
    assert time.strftime("%B %Y") in text and "Rolls of the night" in text and gm.state.scene.title in text
    best = next(line for line in text.splitlines() if line.startswith("The best"))
    assert re.fullmatch(r"The best came during .*, when [\w .’'“”-]+ (rolled|needed|fumbled) [^=\[(]+\.", best)
    assert "rolled this" not in text and not gm.panel("night").end.isVisible()
    gm.press("Ctrl+Z")
    assert gm.desk.game.session(gm.state) == 1 and gm.panel("night").end.isVisible()


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_montage_goes_round_by_key_and_its_timer_outlasts_a_restart(gm, game, monkeypatch, qtbot):
    gm.new_campaign(game, sample=True)
    names, now = [each.name for each in gm.state.characters()], [1_800_000_000]
    monkeypatch.setattr(time, "time", lambda: now[0])
    gm.click("Montage", gm.panel("night"))
    gm.pick(gm.panel("night").montage.length, "1:30")
    gm.click("Montage", gm.panel("night").montage)
    gm.press("Return", "Backspace")
    now[0] += 25
    gm.restart()
    page = gm.panel("night").show_montage()
    gm.settle()
    assert (page.name.text(), page.clock.text()) == (names[2 % len(names)], "1:05")
    assert page.title.text().endswith("1 image") and clipped(page) + unreachable(gm.panel("night")) == []
    now[0] += 70
    qtbot.waitUntil(lambda: page.clock.text() == "Cut!")
    gm.click("End the montage")
    assert gm.state.sessions.montage is None


def test_a_player_can_be_absent_in_another_game(gm):
    gm.new_campaign("fang", sample=True)
    person = gm.state.characters()[0]
    gm.click(person.name, gm.panel("night"))
    assert person.group not in gm.state.scene.combatants
    gm.click(person.name, gm.panel("night"))
    assert person.group in gm.state.scene.combatants


def test_the_toll_follows_play(gm, qtbot):
    page = gm.panel("night").tonight
    gm.press("V", "X")
    qtbot.waitUntil(lambda: page.figures["Body count"].text() == "1")


def test_no_meter_is_split_over_two_lines_at_large_text(gm):
    for _ in range(3):
        gm.command("larger-text")
    view = gm.panel("night").show_recap().preview
    document, breaks = view.document(), 0
    for width in range(150, 460, 7):
        document.setTextWidth(width)
        document.size()
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            for number in range(1, block.layout().lineCount()):
                at, breaks = block.layout().lineAt(number).textStart(), breaks + 1
                assert block.text()[at - 1] == " ", block.text()[:at]
    assert breaks and "32/32\xa0HP" in document.toRawText()


def test_the_recap_fills_the_window_in_larger_type_and_goes_back(gm):
    page = gm.panel("night").show_recap()

    def size():
        return page.preview.document().find("The party").charFormat().font().pointSizeF()

    gm.settle()
    usual = size()
    gm.command("spread-recap")
    assert page.width() > gm.window.width() * 0.9 and size() > usual * 1.3
    gm.command("spread-recap")
    assert gm.window.in_view("combatants") and size() == usual


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_montage_in_a_fight_offers_to_end_the_scene(gm, game):
    gm.new_campaign(game, sample=True)
    gm.press("I")
    fighting = gm.state.scene
    gm.command("montage")
    assert gm.state.sessions.montage is None
    gm.click("End the scene and start")
    assert gm.state.sessions.montage and fighting.id not in gm.state.scenes
    gm.press("Ctrl+Z")
    assert gm.state.scene == fighting and gm.state.sessions.montage is None


def test_a_montage_over_a_paused_fight_can_still_be_started_anyway(gm):
    gm.press("I")
    gm.desk.do(scenes.pause_scene, "The roof")
    gm.press("I")
    gm.command("montage")
    gm.click("End the scene and start")
    gm.click("Do it anyway")
    assert gm.state.sessions.montage and len(gm.state.scenes) == 1


def test_the_log_is_not_read_for_a_night_tab_that_has_gone_behind_until_it_is_back(gm, monkeypatch):
    page = next(each for each in gm.panel("night").findChildren(StoryPage) if each.isVisible())
    told = []
    monkeypatch.setattr(page, "tell", lambda *_: told.append(gm.state))
    page._lull.setInterval(0)
    gm.desk.do(scenes.rename_scene, "Later")
    gm.window.docks["action"].raise_()
    gm.qtbot.waitUntil(lambda: not page._lull.isActive())
    assert not told
    gm.panel("night")
    gm.qtbot.waitUntil(lambda: told == [gm.state])
