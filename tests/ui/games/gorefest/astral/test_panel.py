import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.psionics import astral_plane
from tests.support import sample
from tests.support.looks import clipped, unreachable
from tests.support.party import set_sheet

JUNO, MIND = "Juno Pak", "Juno Pak (astral)"


def give_juno(gm, psyche):
    juno = gm.member(JUNO)
    stats = replace(juno.stats, hp=9, max_hp=9, sp=10, max_sp=10, psyche=psyche)
    gm.desk.do(members.edit_member, replace(juno, stats=stats))


def ascend(gm):
    gm.script(8)
    gm.click("Ascend: 1/8 (12%) · 4 SP")
    gm.click("Confirm")


def minds(gm):
    return [each.name for each in astral_plane.minds(gm.state)]


@pytest.fixture
def panel(gm):
    give_juno(gm, Psyche(8))
    return gm.panel("astral")


def test_paying_the_last_astral_sp_kills_the_body_as_warned(gm, panel):
    ascend(gm)
    assert (gm.member(MIND).stats.hp, gm.member(MIND).stats.sp) == (18, 10)
    gm.restart()
    gm.press("Y")
    gm.select(MIND)
    gm.press(*"[" * 8)
    assert "2 astral SP" in gm.panel("astral").plane.travellers[0].warning.text()
    gm.press("D", "9", "Return")
    gm.click("Negate (G) · 2 SP ⚠ kills the body")
    assert (gm.member(JUNO).status, gm.member(MIND).status) == ("dead", "dead")
    gm.press("Ctrl+Z")
    assert (gm.member(JUNO).status, gm.member(JUNO).stats.hp) == ("helpless", 9)
    assert (gm.member(MIND).status, gm.member(MIND).stats.sp) == ("standing", 2)


def test_every_transition_is_one_undo_step_and_survives_a_restart(gm, panel):
    gm.script(8)
    steps = ["Ascend", "Confirm", "Conjure a boss", "Cut to the plane", "Roll initiative", "Return", "Cut to the plane"]
    for step in [*steps, "Close the plane"]:
        before = gm.state
        gm.click(step, gm.panel("astral"))
        after = gm.state
        assert after != before
        gm.press("Ctrl+Z")
        assert gm.state == before
        gm.press("Ctrl+Y")
        if step in ("Confirm", "Roll initiative"):
            gm.restart()
        assert gm.state == after
    assert (astral_plane.plane(gm.state), gm.member(JUNO).status) == (None, "standing")


def test_the_body_is_hit_below_while_minds_fight_above(gm, panel):
    ascend(gm)
    gm.press("I")
    below = gm.state.scene.order
    gm.click("Prepared NPCs", gm.panel("astral"))
    gm.choose("Uncle Offal")
    gm.press("Y")
    gm.select(MIND)
    gm.script(8, 13)
    gm.press("Return", "Return", "T")
    assert (gm.member("Uncle Offal").stats.hp, gm.member(MIND).stats.sp) == (27, 10)
    gm.press("Y")
    assert gm.state.scene.order == below
    gm.click(gm.panel("astral").plane.travellers[0].body)
    gm.press("D", "9", "Return", "T")
    assert (gm.member(JUNO).status, gm.member(MIND).status) == ("dead", "dead")
    gm.click("Clear", gm.panel("astral"))
    assert minds(gm) == ["Uncle Offal"]


def test_real_dice_and_an_awareness_die_on_the_ascent(gm, panel):
    give_juno(gm, Psyche(8, awareness=2, awareness_dice=2))
    gm.fill(panel.rolls.real_dice, "2")
    gm.click("Ascend: 5/8")
    assert (panel.rolls.card.figure.text(), panel.rolls.card.verdict.text()) == ("Failure", "2 at Routine · needs 4")
    gm.fill(panel.rolls.real_dice, "3")
    gm.press("Return")
    assert (panel.rolls.card.figure.text(), panel.rolls.card.verdict.text()) == ("Failure", "3 at Routine · needs 4")
    gm.fill(panel.rolls.real_dice, "15")
    gm.click(f"{JUNO}: Awareness d20")
    gm.click("Confirm")
    assert (minds(gm), gm.member(JUNO).stats.psyche.awareness_dice) == ([MIND], 1)


def test_a_dreamer_and_an_npc_go_up(gm, panel):
    give_juno(gm, Psyche(4, "traveler-in-dreams"))
    gm.script(4)
    gm.click("Dream as a shade: 1/4")
    gm.click("Confirm")
    gm.click("Send up")
    gm.choose("Meatpacker 1 (psionic d10)")
    assert minds(gm) == ["Juno Pak (shade)", "Meatpacker 1 (astral)"]


def test_a_talent_awakens_grows_and_buys_a_power(gm, panel):
    gm.click("Psionics", panel)
    gm.script(4, 4, 3, 5)
    gm.click("Awaken")
    gm.choose("Boone")
    for step in ("Firestarter", "Confirm", "Improvement roll: earned"):
        gm.click(step, panel)
    assert panel.psyche.points.text() == "1 of 1 power point to spend"
    gm.click(panel.psyche.raises["body_development"])
    gm.choose("Cool: d4 → d12")
    stats = gm.member("Boone Calloway").stats
    assert (stats.psyche.die, stats.psyche.body_development, stats.max_sp, stats.max_hp, stats.cool) == (
        6,
        1,
        8,
        37,
        12,
    )


def test_the_gm_edits_a_psyche_and_uses_a_power_by_key(gm, panel):
    gm.click("Psionics", panel)
    gm.click("Edit…", panel)
    gm.fill(gm.dialog.levels["pyrokinesis"], "2")
    gm.click("Save")
    gm.select("Meatpacker 5")
    gm.script(8)
    gm.press("Shift+Y")
    gm.choose("Juno Pak", "Pyrokinesis 2", "Lethal damage", "Challenging 50% · 3 SP")
    gm.press("Return")
    assert [hit.target for hit in waiting.top(gm.state).hits] == [gm.member("Meatpacker 5").id]
    assert gm.member(JUNO).stats.sp == 7


def test_visions_and_notes_are_kept(gm, panel):
    gm.fill(panel.plane.scenery.notes, "Ruled by <moths>")
    gm.script(1, 1, 1, 1, 1)
    gm.click("Another")
    gm.click("Add to the notes")
    assert gm.state.own.astral_notes.startswith("Ruled by <moths>\n\nA motel corridor")
    gm.desk.undo()
    assert panel.plane.scenery.notes.toPlainText() == "Ruled by <moths>"
    gm.type("!")
    gm.restart()
    assert "!" in gm.state.own.astral_notes


def test_taking_the_last_astral_hp_is_announced(gm, panel):
    ascend(gm)
    gm.press("Y")
    gm.select(MIND)
    gm.press("D", "1", "8", "Return")
    gm.click("Take (T) ⚠ kills the body")
    assert gm.member(JUNO).status == "dead"
    assert gm.notice.startswith("Juno Pak has no astral HP left, and the body dies too.")
    assert gm.panel("astral").plane.travellers[0].warning.text().startswith("Dead on both planes.")


def test_an_npcs_astral_death_is_announced_too(gm, panel):
    gm.desk.do(scenes.send_encounter, sample.BOSS)
    gm.select("Uncle Offal")
    gm.click("Send up", gm.panel("astral"))
    gm.choose("Uncle Offal")
    gm.click(panel.plane.travellers[0].mind)
    gm.press(*"[" * 24)
    gm.click("Spend it")
    assert "Uncle Offal has no astral SP left, and the body dies too." in gm.notice


def test_the_fight_below_stays_in_sight_from_the_plane(gm, panel):
    ascend(gm)
    gm.click("Conjure a boss")
    gm.press("I")
    page, below = gm.panel("astral").plane, gm.state.focus
    gm.click(page.travellers[0].body)
    gm.press("D", "5", "Return")
    gm.click("Cut to the plane", gm.panel("astral"))
    assert (gm.state.focus, page.above.in_play) == (astral_plane.plane(gm.state).id, True)
    assert "The body is hit: 5 lethal" in page.travellers[0].warning.text()
    assert page.below.progress.startswith("Round 1 · ")
    assert [(each.name, each.strength) for each in page.earthly.threats] == [("Meatpackers", "12 of 12 standing")]
    assert [each.name for each in page.natives.threats] == minds(gm)[1:]
    gm.click(page.above)
    assert gm.state.focus != below
    gm.click(page.below)
    assert gm.state.focus == below


def test_both_pages_and_the_dialog_follow_a_larger_text_size(gm, panel):
    give_juno(gm, Psyche(12, "traveler-in-dreams", telepathy=3, telekinesis=2, pyrokinesis=1))
    gm.click("Conjure a boss")
    gm.click("Send up")
    gm.choose("Meatpacker 1")
    before = panel.plane.above.height()
    gm.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    assert panel.plane.above.height() > before
    for step in ("The plane", "Psionics", "Edit…"):
        gm.click(step, panel)
        shown = gm.dialog if step == "Edit…" else gm.window.docks["astral"]
        gm.qtbot.waitUntil(lambda shown=shown: clipped(shown) + unreachable(shown) == [])  # once the layouts settle
    gm.click("Cancel")


def test_a_dodge_on_the_plane_names_the_psionic_die(gm, panel):
    give_juno(gm, Psyche(12))
    gm.script(12)
    gm.click("Ascend")
    gm.click("Confirm")
    gm.press("Y")
    gm.select(MIND)
    gm.press("D", "5", "Return")
    assert gm.desk.option("dodge").label.endswith("dodges: 10+ on d12")


def test_award_dice_that_a_psychic_cannot_use_say_so(gm, panel):
    set_sheet(gm, JUNO, awards=(10,))
    gm.click("Ascend")
    gm.panel("action")
    gm.press("Shift+A")
    assert gm.menu_entries()[0] == f"{JUNO}’s d10 for {JUNO}’s roll · needs Psychic Training"
    gm.press("Escape")


def test_enter_confirms_an_ascent_and_stays_in_the_panel(gm, panel):
    gm.script(8)
    gm.click("Ascend")
    gm.press("Return")
    assert (minds(gm), gm.window.in_view("astral")) == ([MIND], True)


def test_a_mind_that_returns_is_not_left_selected_as_a_target(gm, panel):
    ascend(gm)
    gm.click(panel.plane.travellers[0].body)
    assert gm.desk.selection
    gm.click("Return", panel)
    assert (minds(gm), gm.desk.selection) == ([], ())


def test_typing_a_die_moves_no_button(gm, panel):
    def place():
        button = gm.button("Ascend", panel)
        return button.mapTo(panel, button.rect().topLeft())

    gm.window.resize(1920, 1080)
    gm.settle()
    before = place()
    gm.fill(panel.rolls.real_dice, "7")
    gm.settle()
    assert (panel.rolls.real_dice.said.text, place()) == ("7: click what it is for", before)
