import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.records.events import Event
from gorefest_desktop.campaign.records.log import Log, LogLine
from gorefest_desktop.games.gorefest.actions import kept_attacks
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Powers
from gorefest_desktop.games.gorefest.resolution.action_pool import action_pool
from gorefest_ui.games.gorefest.henshin.power_editor import PowerEditor
from tests.support.fight import hero
from tests.support.gm import LEFT
from tests.support.looks import clipped, unreachable

INES = "Ines Varga"


def give_ines(gm, sp=16, awards=(10,)):
    ines = gm.member(INES)
    stats = replace(ines.stats, hp=16, max_hp=16, sp=sp, max_sp=16)
    stats = replace(stats, character=replace(stats.character, awards=awards))
    gm.desk.do(members.edit_member, replace(ines, stats=stats))


def turns(gm):
    return [turn.tag for turn in gm.state.scene.order.turns if turn.owner == gm.member(INES).group]


def card(panel, name):
    return next(each.form.cells for each in panel.comparison.cards if each.form.name == name)


@pytest.fixture
def panel(gm):
    give_ines(gm)
    gm.press("Alt+7")
    return gm.panel("henshin")


def test_a_mask_transforms_fights_and_reverts_with_the_last_award_die(gm, panel):
    gm.press("I", "Alt+7", "Down", "2", "Down", "3", "Down", "Down", "3")
    assert "8 SP left: can negate 2 lethal hits" in panel.remark.text()
    assert card(panel, "New form")[4:] == ("14", "12, avg 13.6", "64, cap 5", "2 (2d20)", "d8", "Small blast")
    gm.press("Return")
    stats = gm.member(INES).stats
    assert (stats.form, stats.sp, stats.hp) == (Powers(speed=2, durability=3, energy=3), 8, 64)
    assert panel.banner.identity.name == "Night Heron"
    assert turns(gm) == ["d10"]
    while gm.state.scene.order.round == 1:
        gm.press("N")
    assert turns(gm) == ["d20", "d20"]

    gm.restart()
    gm.select(INES)
    gm.press("D", "1", "7", "Return", "T")
    assert gm.member(INES).stats.hp == 59

    while gm.desk.game.acting_member(gm.state).name != INES:
        gm.press("N")
    gm.set_up("Shift+P", "Energy Projection d12")
    gm.click("Roll", gm.panel("action"))
    plan = gm.state.scene.waiting[-1].plan
    assert (plan.damage, plan.blast) == ("explosive", "small")
    gm.click("Award die")
    gm.choose(f"{INES}’s d10 for {INES}’s roll ⚠ ends the form")
    stats = gm.member(INES).stats
    assert (stats.form, stats.hp, stats.max_hp) == (None, 15, 16)
    gm.press("Ctrl+Z")
    assert gm.member(INES).stats.hp == 59


def test_a_mask_with_no_award_die_is_told_why_not(gm, panel):
    give_ines(gm, awards=())
    assert "needs an award die" in panel.remark.text()
    gm.click("Brawler")
    assert "needs an award die" in gm.notice
    assert gm.member(INES).stats.form is None


def test_sixteen_levels_are_one_too_many(gm, panel):
    gm.press("9", "Down", "7")
    assert "1 too many" in panel.editor.bar.accessibleName()
    gm.click("Henshin! · 16 SP")
    assert "at most 15 levels" in gm.notice
    assert gm.member(INES).stats.form is None


def test_loadouts_are_kept_used_and_forgotten(gm, panel):
    gm.press("5")
    gm.click("Keep as…", panel)
    gm.fill(gm.dialog.field, "Hulk & <b>")
    gm.press("Return")
    gm.restart()
    panel = gm.panel("henshin")
    gm.click("Hulk && <b>")
    assert gm.member(INES).stats.form == Powers(strength=5)
    gm.click("End the form")
    assert (gm.member(INES).stats.form, gm.member(INES).stats.sp) == (None, 11)
    give_ines(gm, sp=5)
    assert [card(panel, name)[1] for name in ("Blur", "Hulk & <b>")] == ["4 SP", "needs 6, has 5"]
    gm.click("Edit", panel)
    gm.choose("Hulk", "Forget")
    assert [each.name for each in gm.member(INES).stats.loadouts] == ["Brawler", "Blur"]


def test_two_masks_are_transformed_at_once(gm, panel):
    gm.desk.do(members.add_character, hero("Ada", "mask", awards=(8,), masked_name="Moth"))
    gm.press("Shift+H")
    gm.choose(INES, "Blur")
    gm.click("Ada", panel)
    gm.press("Alt+7", "1", "Return")
    assert (gm.member(INES).stats.form, gm.member("Ada").stats.form) == (Powers(speed=2, energy=2), Powers(strength=1))
    gm.select(INES)
    assert panel.banner.identity.name == "Night Heron"


def test_the_odds_follow_the_difficulty(gm, panel):
    gm.pick(panel.difficulty, "Impossible")
    # A hit takes a 9, which only the masked d12 can show.
    assert [card(panel, name)[2] for name in ("Unmasked", "Blur")] == ["0%", "33%"]
    gm.pick(panel.attack, "Energy shot")
    assert card(panel, "Brawler")[2] == "–"
    gm.pick(panel.harm, "Non-lethal")
    assert card(panel, "Unmasked")[5].startswith("2, avg")


def test_one_click_takes_a_loadout_and_another_leaves_it(gm, panel):
    assert not gm.window.docks["henshin"].area.verticalScrollBar().maximum()
    gm.click("Blur", panel)
    assert (gm.member(INES).stats.form, gm.member(INES).stats.sp) == (Powers(speed=2, energy=2), 12)
    gm.click("Blur", panel)
    assert gm.member(INES).stats.sp == 12
    gm.click("Unmasked", panel)
    assert gm.member(INES).stats.form is None
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert (gm.member(INES).stats.form, gm.member(INES).stats.sp) == (None, 16)
    gm.button("Brawler", panel).setFocus()
    gm.press("Return")
    assert gm.member(INES).stats.form == gm.member(INES).stats.loadouts[0].powers


def test_many_loadouts_wrap_and_follow_the_size_of_text(gm, panel):
    for level in range(1, 6):
        gm.desk.do(transformation.keep_loadout, gm.member(INES).id, f"Number {level}", Powers(energy=level + 1))
    gm.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    gm.qtbot.waitUntil(lambda: not clipped(gm.window.docks["henshin"]) + unreachable(panel))
    gm.qtbot.waitUntil(lambda: len({each.y() for each in panel.comparison.cards}) > 1)


def test_without_a_mask_the_panel_says_what_to_do(gm, panel):
    gm.desk.do(members.delete_character, gm.member(INES).id)
    assert panel.empty.isVisible() and not panel.body.isVisible()
    gm.press("Alt+7", "Return", "Shift+H")
    assert gm.notice == "Nobody in the party is a Mask."


def test_the_editor_answers_to_mouse_and_keys_but_not_to_code(qtbot):
    editor = PowerEditor()
    qtbot.addWidget(editor)
    editor.show()
    with qtbot.assertNotEmitted(editor.changed):
        editor.show_powers(Powers(speed=1), 4)
    dial = editor.dials["energy"]
    for spot, level in ((dial.cell(4), 4), (dial.cell(4), 3), (dial.more(), 4), (dial.less(), 3)):
        with qtbot.waitSignal(editor.changed, timeout=0):
            QTest.mouseClick(dial, LEFT, pos=spot.center())
        assert editor.powers() == Powers(speed=1, energy=level)
    for key, level in (("9", 6), (Qt.Key.Key_Left, 5), ("-", 4), ("+", 5), ("0", 0)):
        QTest.keyClick(dial, key)
        assert editor.powers().energy == level


def test_a_form_starts_with_its_best_attack_and_the_old_one_returns_after(gm, panel):
    def next_attack():
        return kept_attacks.plan_of_kind(gm.state, gm.member(INES), "attack")

    before = next_attack()
    gm.desk.do(transformation.transform, gm.member(INES).id, Powers(speed=1))
    assert next_attack() == before
    gm.press("Ctrl+Z")
    gm.desk.do(transformation.transform, gm.member(INES).id, Powers(strength=2))
    assert [die.sides for die in action_pool(gm.state, gm.member(INES), next_attack())] == [20, 20, 8]
    gm.desk.do(transformation.unmask, gm.member(INES).id)
    assert next_attack() == before


def test_the_last_form_is_offered_again_after_a_restart(gm, panel):
    powers, ines = Powers(speed=1, agility=2), gm.member(INES).id
    gm.desk.do(transformation.transform, ines, powers)
    gm.desk.do(transformation.unmask, ines)
    gm.restart()
    assert gm.panel("henshin").editor.powers() == powers
    gm.press("Shift+H")
    entries = gm.menu_entries()
    assert (entries[0], entries[-2]) == (f"{INES}, 13 SP", "As last time: Super Speed 1, Super Agility 2 · 3 SP")
    gm.press(str(len(entries) - 2))
    assert gm.member(INES).stats.form == powers


def test_transforming_by_a_card_in_a_fight_brings_the_action_panel_back(gm, panel):
    gm.press("I", "Alt+7")
    gm.click(panel.comparison.cards[1])
    assert (gm.member(INES).stats.form is not None, gm.window.in_view("action")) == (True, True)


@pytest.mark.parametrize("edited", [{"speed": "two"}, {"strength": 10**9}])
def test_a_form_in_a_hand_edited_log_that_cannot_be_is_passed_over(edited):
    forms = (Event("form", "1", detail=each) for each in ({"agility": 2}, edited))
    assert transformation.last_form(Log(LogLine("Henshin!", events=(each,)) for each in forms), "1") == Powers(
        agility=2
    )
