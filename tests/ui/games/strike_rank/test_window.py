"""Strike Rank through the real window."""

import pytest

from gorefest_desktop.games.common import rating_of
from gorefest_desktop.games.strike_rank.state import Tally, Wounds, set_tally


@pytest.fixture
def gm(gm):
    gm.new_campaign("strike-rank", sample=True)
    gm.press("Ctrl+2")
    return gm


def enter(gm, key, text):
    gm.press(key)
    gm.type(text)
    gm.press("Return")


def test_a_short_fight_survives_a_restart_and_can_be_undone(gm):
    gm.press("Shift+I")
    for die in ("10 2", "2", "2", "2", "2", "9"):
        gm.type(die)
        gm.press("Tab" if die != "9" else "Return")
    panel = gm.panel("action")
    assert [(row.number, row.name) for row in gm.panel("initiative").turns.rows[:3]] == [
        ("-1", "Wren Okafor"),
        ("0", "The Verger"),
        ("2", "Wren Okafor"),
    ]
    gm.select("The Verger")
    gm.click("Dodge", panel)
    gm.choose("Parry")
    assert (gm.desk.check.rating, gm.desk.check.options["defence"]) == (9, 8)
    enter(gm, "A", "8 3")
    assert (panel.cards[0].figure.text(), panel.cards[0].verdict.text()) == ("17 · Hit", "5 successes, Excellent")

    gm.restart()
    panel = gm.panel("action")
    gm.press("L")
    enter(gm, "A", "[4 3]")
    assert gm.member("The Verger").stats.life == 55 - 30  # (7 + 3 + 10) × 1.5
    gm.press("N")
    enter(gm, "A", "9 2")
    enter(gm, "A", "8.7")
    assert gm.member("Wren Okafor").stats.wounds == Wounds(aggravated=15)
    gm.press("R")
    assert (gm.member("Wren Okafor").stats.life, gm.member("Wren Okafor").stats.luck) == (31, 1)
    gm.press("Ctrl+Z")
    assert gm.member("Wren Okafor").stats.life == 23
    assert panel.roll.text() == "Next turn"
    gm.press("K")
    assert panel.roll.text() == "Roll 2 + d10"  # unarmed, and a second attack
    gm.press("Ctrl+Shift+Z")
    gm.panel("odds")
    gm.press("Return")
    assert (panel.title.text(), panel.roll.text()) == ("Wren Okafor", "Roll 7 + d10")


def test_the_harm_bar_a_task_and_rest(gm):
    gm.select("Dex Morrow")
    bar = gm.panel("combatants").harm
    gm.pick(bar.kind, "Lethal")
    enter(gm, "D", "12")
    assert gm.desk.game.badges(gm.member("Dex Morrow")) == ("Bleeding",)
    gm.select("Father Anselm", "Dex Morrow")
    panel = gm.panel("action")
    gm.set_up("Shift+K", "Action", "Task")
    gm.press("B")
    gm.choose("Bandage")
    assert panel.roll.text() == "Roll 7 + d10"
    enter(gm, "A", "5")
    gm.select("Dex Morrow")
    gm.fill(bar.amount, "6")
    gm.click("Heal")
    gm.choose("Hospital for 6 days")
    assert gm.member("Dex Morrow").stats.wounds == Wounds(lethal=12)


def test_mana_and_experience(gm):
    gm.select("Father Anselm")
    gm.fill(gm.panel("combatants").harm.amount, "16")
    gm.click("Mana")
    gm.choose("Spend 16")
    assert gm.desk.game.badges(gm.member("Father Anselm")) == ("Tired",)
    gm.press("W")
    gm.choose("The end of a book")
    gm.click("XP 16")
    gm.choose("Medicine to 4")
    stats = gm.member("Father Anselm").stats
    assert (rating_of(stats.skills, "Medicine"), stats.experience) == (4, 0)


def test_the_editor_changes_only_what_was_typed_and_refuses_bad_dice(gm):
    before = gm.member("Dex Morrow")
    gm.select("Dex Morrow")
    gm.press("E")
    dialog = gm.dialog
    damage = dialog.editor.weapons.rows[0][1][1]
    gm.fill(damage, "plenty")
    gm.click("Save")
    assert dialog.problem.text().startswith("Revolver’s damage")
    gm.fill(damage, "3d6")
    gm.click("Save")
    assert gm.member("Dex Morrow") == before


def test_enter_passes_the_turn_of_one_who_botched_initiative(gm):
    gm.press("Shift+I")
    gm.type("1 1")
    gm.press("Return")
    panel = gm.panel("action")
    for _ in gm.state.scene.order.turns:
        if panel.title.text() != "Wren Okafor":
            gm.press("N")
    assert (panel.title.text(), panel.roll.text()) == ("Wren Okafor", "Next turn")


def test_a_copy_of_someone_down_is_still_down(gm):
    gm.select("Gravedigger 1")
    gm.press("X")
    assert gm.desk.game.readied(gm.member("Gravedigger 1")).status == "dead"


def start(gm):
    """Wren goes first, on ranks -1 and 2, with the Verger between."""
    gm.press("Shift+I")
    for die in ("10 2", "2", "2", "2", "2", "9"):
        gm.type(die)
        gm.press("Tab" if die != "9" else "Return")
    return gm.panel("action")


def test_enter_passes_no_turn_once_the_last_foe_has_fallen(gm):
    start(gm)
    foes = [each.name for each in gm.state.members.values() if each.group not in gm.state.party]
    gm.select(*(name for name in foes if name != "The Verger"))
    gm.press("X")
    gm.select("The Verger")
    gm.press("D")
    gm.call("54")
    gm.call("8 vs 2")
    gm.call("9")
    assert gm.member("The Verger").status == "dead"
    assert [line for line in gm.log if line.startswith("The Verger loses")][-1].endswith(": dead")
    order = gm.state.scene.order
    gm.press(*["Return"] * 12)
    assert gm.state.scene.order == order
    assert gm.notice.startswith("No opponent is left standing")
    gm.press("N")
    assert gm.state.scene.order.current != order.current


def test_an_ambush_after_the_free_move(gm):
    start(gm)
    gm.select("The Verger")
    full_chance = gm.desk.check.options["defence"]
    gm.press("G")
    gm.restart()
    assert "Moved" in gm.desk.game.badges(gm.member("Wren Okafor"))
    panel = gm.panel("action")
    gm.select("The Verger")
    gm.set_up("Shift+K", "Ambush")
    assert (gm.desk.check.options["defence"], panel.title.text()) == (full_chance - 2, "Wren Okafor")
    gm.call("8 vs 2")
    assert "− ambush 2" in gm.log[-2]


def test_the_next_rounds_initiative_leaves_out_the_dead(gm):
    start(gm)
    gm.select("The Verger")
    gm.press("X", "I")
    told = [line for line in gm.log if line.startswith("Initiative: ")]
    assert ["The Verger" in line for line in told] == [True, False]


def test_mana_is_spent_by_keys_alone(gm):
    gm.select("Father Anselm")
    before = gm.member("Father Anselm").stats
    gm.press("M")
    gm.call("4")
    after = gm.member("Father Anselm").stats
    assert (after.mana, after.life) == (before.mana - 4, before.life)


def test_one_who_botched_the_initiative_is_told_so_and_not_that_the_turn_is_used(gm):
    gm.press("I")
    first = gm.desk.game.acting_member(gm.state)
    gm.desk.do(set_tally, first.id, Tally(botched=True))
    gm.call("5")
    assert gm.notice.startswith(f"{first.name} botched the initiative")
