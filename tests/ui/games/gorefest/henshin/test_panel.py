import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gorefest_desktop.campaign import members
from gorefest_desktop.games.gorefest.model.stats import Powers
from gorefest_ui.games.gorefest.henshin.power_editor import PowerEditor
from tests.support.fight import hero
from tests.support.gm import LEFT

INES = "Ines Varga"


def give_ines(gm, sp=16, awards=(10,)):
    ines = gm.member(INES)
    stats = replace(ines.stats, hp=16, max_hp=16, sp=sp, max_sp=16)
    stats = replace(stats, character=replace(stats.character, awards=awards))
    gm.desk.do(members.edit_member, replace(ines, stats=stats))


def turns(gm):
    return [turn.tag for turn in gm.state.scene.order.turns if turn.owner == gm.member(INES).group]


@pytest.fixture
def panel(gm):
    give_ines(gm)
    gm.press("Alt+7")
    return gm.panel("henshin")


def test_a_mask_transforms_fights_and_reverts_with_the_last_award_die(gm, panel):
    gm.press("I", "Alt+7", "Down", "2", "Down", "3", "Down", "Down", "3")
    assert "8 SP left: can negate 2 lethal hits" in panel.left.text()
    assert ("HP", "16/16", "64/64") in panel.comparison.changes
    assert [ring.feet for ring in panel.comparison.rings] == [5, 15, 30]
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
    assert "needs an award die" in panel.obstacle.text()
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
    gm.click("Hulk && <b> · 5 SP")
    assert gm.member(INES).stats.form == Powers(strength=5)
    gm.click("End the form")
    assert (gm.member(INES).stats.form, gm.member(INES).stats.sp) == (None, 11)
    give_ines(gm, sp=5)
    assert [each.warning for each in panel.loadouts.offers[:3]] == ["", "", "unaffordable"]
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
    assert (panel.odds.rows[0].before, panel.odds.rows[0].after) == pytest.approx((0, 4 / 12))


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
