"""The main job from end to end, by keys and clicks."""

from pypdf import PdfReader
from PySide6.QtWidgets import QLineEdit

from gorefest_desktop.campaign import waiting


def add_character(gm, name, player, class_title, hp, sp):
    gm.press("Ctrl+Shift+A")
    editor = gm.dialog.editor
    gm.type(name)
    gm.pick(editor.class_fields.class_id, class_title)
    gm.fill(editor.player, player)
    gm.fill(editor.fields.max_hp, hp)
    gm.fill(editor.fields.max_sp, sp)
    gm.pick(editor.fields.dice["speed"], "d10")
    gm.press("Return")


def standing(gm, side):
    return [member for each in gm.state.in_scene() if each.side == side for member in gm.state.standing(each.id)]


def test_from_an_empty_campaign_to_a_fight_resumed_and_printed(gm, tmp_path):
    gm.press("Ctrl+N")
    gm.type("Friday")
    gm.press("Return")
    add_character(gm, "Rook", "Sam", "Veteran", "31", "7")
    add_character(gm, "Wren", "Ana", "Punk", "9", "8")
    assert gm.panel("party").summary.text() == "15 of 15 SP"

    # 15 SP is the table's first row: two mooks a character, 2d6 HP each, no SP.
    gm.click("Prep")
    gm.click("Generate")
    gm.click("send-encounter")
    mooks = standing(gm, "foe")
    assert [(2 <= each.stats.hp <= 12, each.stats.sp) for each in mooks] == [(True, 0)] * 4

    gm.script(5, 3)
    gm.press("Shift+I")
    gm.type("9\t2")
    gm.press("Return")
    assert [row.number for row in gm.panel("initiative").turns.rows] == ["9", "5", "3", "2"]

    gm.select(mooks[2].name)
    gm.type("9 4")
    gm.script(13, 18)
    gm.press("Return", "Return", "Return")
    assert gm.member(mooks[2].name).status == "dead"

    gm.press("N")
    gm.select("Wren")
    gm.script(7, 3, 2, 15)
    gm.press("Return", "Return", "R", "N")
    assert (gm.member("Wren").stats.hp, gm.member("Wren").stats.sp) == (6, 7)

    before = gm.state
    gm.restart()
    assert gm.state == before
    now = next(row for row in gm.panel("initiative").turns.rows if row.stage == "now")
    assert (gm.window.toolbar.heading.round, now.number) == ("Round 1", "3")

    gm.click("Prep")
    gm.click("export-encounter-pdf")
    gm.fill(gm.dialog.findChild(QLineEdit, "fileNameEdit"), str(tmp_path / "mob.pdf"))
    gm.press("Return")
    gm.qtbot.waitUntil((tmp_path / "mob.pdf").exists)
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(tmp_path / "mob.pdf").pages).split())
    assert all(each.name in text for each in mooks)


def test_a_whole_fight_without_the_mouse(gm):
    gm.press("Ctrl+E", "Ctrl+1", "Ctrl+G", "Ctrl+F", "I")
    assert len(standing(gm, "foe")) == 50  # the sample party's 54 SP are the table's last row
    gm.press("P", "W", "2", "V", "Shift+End", "Shift+Up", "X", "Esc")
    assert gm.member("Boone Calloway").stats.character.awards == (10, 10, 10)
    for _ in range(60):
        if not (standing(gm, "foe") and standing(gm, "party")):
            break
        gm.press("Return")
        while waiting.top(gm.state):
            gm.press("Return")
        gm.press("N")
    assert not (standing(gm, "foe") and standing(gm, "party"))
    gm.press("Ctrl+E")
    assert gm.state.scene.order.round == 0
