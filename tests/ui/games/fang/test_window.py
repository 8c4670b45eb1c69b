"""Fang through the real window."""

import pytest

from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.fang.state import Weapon
from gorefest_desktop.games.public.view import public_view
from gorefest_ui.games.fang.editor import Editor


@pytest.fixture
def gm(gm):
    gm.new_campaign("fang", sample=True)
    return gm


def start(gm):
    """Odile, the Thralls, the Bailiff, then the rest."""
    gm.press("Shift+I")
    for total in ("20", "9", "8", "7", "15", "12"):
        gm.type(total)
        gm.press("Tab" if total != "12" else "Return")
    return gm.panel("action")


def real_dice(gm, text):
    gm.press("A")
    gm.type(text)
    gm.press("Return")


def test_a_short_fight_survives_a_restart_and_can_be_undone(gm):
    panel = start(gm)
    gm.press("M", "L")
    gm.select("The Bailiff")
    assert (panel.title.text(), gm.desk.check.rating, gm.desk.check.options["against"]) == ("Odile Marsh", 6, 4)
    real_dice(gm, "17 18")
    assert (panel.cards[0].figure.text(), panel.cards[0].verdict.text()) == ("17 · Miss", "Against 18")
    gm.script(3)
    gm.press("R")
    assert (panel.cards[0].figure.text(), panel.roll.text()) == ("20 · Hit", "Roll damage")
    shown = public_view(gm.desk.game, gm.state).rolls[0]
    assert (shown.who.name, shown.text) == ("Odile Marsh", "6d = 20. Hit, against 18")

    gm.restart()
    panel = gm.panel("action")
    real_dice(gm, "22 12")
    assert (gm.member("The Bailiff").stats.hp, gm.member("Odile Marsh").stats.cinema_points) == (16, 2)
    gm.press("N")
    real_dice(gm, "7 19")
    assert panel.title.text() == "Thrall 2"
    gm.press("N", "N", "N", "N", "N")
    assert (panel.title.text(), panel.roll.text()) == ("Odile Marsh", "Roll 5d")
    real_dice(gm, "24 12")
    gm.press("Return")
    assert gm.member("The Bailiff").status == "dead"
    gm.press("Ctrl+Z")
    assert (gm.member("The Bailiff").stats.hp, panel.roll.text()) == (16, "Execute")
    gm.press("Return", "N", "N")
    assert "Odile Marsh: last round’s 20 is leveraged" in gm.log


def test_holding_and_a_full_dodge(gm):
    panel = start(gm)
    gm.press("W")
    assert panel.title.text() == "Thrall 1"
    gm.select("Noor Hale")
    gm.script(5, 5, 5, 5, 5)
    gm.click("Full Dodge", gm.panel("combatants"))
    assert "whose Full Dodge is 25" in panel.aim.text()
    gm.click("Odile Marsh acts now", panel)
    assert panel.title.text() == "Odile Marsh"


def test_the_chips_and_a_kit(gm):
    gm.press("Ctrl+2")
    gm.select("Odile Marsh")
    gm.press("D")
    gm.type("12 vs 4")
    gm.press("Return")
    assert gm.member("Odile Marsh").stats.hp == 20
    gm.select("Dr Imre Salk", "Odile Marsh")
    panel = gm.panel("action")
    gm.set_up("Shift+K", "Skill", "Occult")
    gm.click("Difficulty", panel)
    gm.choose("Complex")
    assert gm.desk.check[:2] == (7, 31)
    gm.set_up("Shift+K", "Action", "Opposed")
    assert gm.desk.check.options["against"] == 2
    gm.click("Opposed", panel)
    gm.choose("Task", "Emergency Kit (1), with Medicine")
    real_dice(gm, "14")
    real_dice(gm, "5")
    assert (gm.member("Odile Marsh").stats.hp, gm.member("Dr Imre Salk").stats.emergency_kits) == (25, 0)


def test_fire_from_the_harm_menu_waits_for_enter_next_round(gm):
    panel = start(gm)
    gm.select("Tobias Crake")
    gm.press("Shift+D")
    gm.choose("Fire")
    gm.press(*"NNNNNN")
    assert panel.chances.text() == "Tobias Crake (4d fire)"
    before = gm.member("Tobias Crake").stats.hp
    real_dice(gm, "20 11")
    assert gm.member("Tobias Crake").stats.hp == before - 9


def test_the_editor_adds_a_character_and_refuses_by_name(gm):
    gm.press("Ctrl+Shift+A")
    dialog, editor = gm.dialog, gm.dialog.editor
    gm.type("Vesna")
    gm.pick(editor.kind, "Vampire")
    gm.pick(editor.court, "Devourers")
    gm.fill(editor.numbers.fields["max_hp"], "33")
    gm.click(editor.skills.add)
    gm.type("Mel")
    gm.press("Tab")
    gm.type("x")
    gm.click(editor.weapons.add)
    gm.type("Razor")
    gm.click("Add")
    assert dialog.problem.text().startswith("Melee: Dice + must be a whole number")
    gm.fill(editor.skills.rows[0][1][0], "3")
    gm.click("Add")
    stats = gm.member("Vesna").stats
    assert (stats.court, stats.hp, stats.skills) == ("devourers", 33, (Rating("Melee", 3),))
    assert stats.weapons == (Weapon("Razor", "Melee", 3, 2),)


def test_enter_passes_the_turn_after_a_full_dodge(gm):
    start(gm)
    gm.press("G", "Return")
    assert gm.log[-1] == "Turn: Thralls (15)"


def test_an_opposed_roll_can_be_against_a_friend(gm):
    panel = start(gm)
    gm.select("Noor Hale")
    gm.set_up("Shift+K", "Action", "Opposed")
    assert panel.aim.text().startswith("At Noor Hale")


def test_an_unarmed_attack_outside_a_fight_is_a_brawl_for_strength(gm):
    gm.press("Ctrl+2", "Q", "Up")
    gm.type("Bouncer")
    gm.press("Ctrl+F")
    gm.fill(gm.dialog.editor.numbers.fields["strength"], "4")
    gm.press("Return")
    gm.select("Bouncer")
    panel = gm.panel("action")
    gm.set_up("Shift+K", "Action", "Attack")
    assert panel.chosen.skill == "Brawl"
    assert gm.button("Damage", panel).text() == "Damage 4d ▾"


def test_a_sneak_attack_in_one_turn(gm):
    panel = start(gm)
    gm.select("The Bailiff")
    gm.press("Y")
    gm.choose("Sneak at full Move")
    assert panel.roll.text() == "Roll 5d"  # Dexterity 4 + Sneak 2, less 1
    gm.call("20 vs 5")
    gm.press("Return")
    gm.call("11")
    assert panel.roll.text() == "Roll damage ×2"
    gm.call("6 vs 4")
    gm.press("Return")
    assert (gm.member("The Bailiff").stats.hp, panel.aim.text().partition(",")[0]) == (26 - 8, "At Tobias Crake")


def test_emergency_treatment(gm):
    gm.press("Ctrl+2")
    gm.select("Noor Hale")
    gm.press("X")
    gm.select("Dr Imre Salk", "Noor Hale")
    gm.press("Y")
    gm.choose("Emergency treatment")
    gm.call("20")
    gm.restart()
    gm.call("11")
    gm.click("Stabilise")
    assert gm.member("Noor Hale").status == "knocked-out"
    gm.press("Ctrl+Z")
    assert gm.member("Noor Hale").status == "dead"


def test_academics_a_vehicle_and_a_new_weapon_from_the_editor(gm):
    gm.press("Ctrl+2")
    gm.select("Tobias Crake")
    gm.press("E")
    editor = gm.dialog.findChild(Editor)
    gm.fill(editor.numbers.fields["maneuverability"], "1")
    gm.click(editor.skills.add)
    gm.type("Academics")
    gm.click(editor.weapons.add)
    gm.type("Stake")
    gm.click("Save")
    assert gm.member("Tobias Crake").stats.weapons[-1].multiplier == 2
    gm.set_up("Shift+K", "Skill", "Per", "Piloting")
    gm.set_up("Shift+K", "Academics +1d")
    assert gm.panel("action").roll.text() == "Roll 4d"  # Aptitude 2


def test_a_face_that_only_a_cinema_point_can_use_is_no_error(gm):
    line = start(gm).real_dice
    gm.select("The Bailiff")
    gm.call("17 vs 17")
    gm.type("1")
    assert line.said.tone == "plain"
    assert line.said.text.startswith("To use 1 for “Odile Marsh: +1d") and line.said.text.endswith("press R.")
    gm.press("R")
    assert gm.panel("action").cards[0].figure.text() == "18 · Hit"


def test_the_log_says_what_the_roll_after_a_wild_1_is_for(gm):
    start(gm)
    gm.script(1, *[4] * 20)
    gm.press("Return")
    assert any("[wild 1 (fumble check 4); 4," in line for line in gm.log)


def test_moving_a_hit_says_that_the_absorbing_roll_goes_with_it(gm):
    start(gm)
    gm.call("14 vs 8")
    gm.call("9 vs 5")
    gm.click_history(gm.log[-1])
    gm.press("M")
    assert "What moves is the HP lost, after absorbing" in gm.menu_entries()
    gm.press("Escape", "Escape")


def test_a_dead_winner_is_offered_no_leverage(gm):
    panel = start(gm)
    offered = []
    for _ in range(2):
        offered.append(any("leverage" in each.text for each in panel.options.offers))
        gm.select("Odile Marsh")
        gm.desk.do(lambda move: move.set_status(gm.member("Odile Marsh").id, "dead"))
        gm.press("N")
    gm.command("leverage")
    assert offered == [True, False] and "no more initiative" in gm.notice
