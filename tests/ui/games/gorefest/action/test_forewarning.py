"""What the Action panel says of a hit before it is answered."""

import pytest

from gorefest_desktop.campaign.conditions import add_condition
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Condition, Encounter
from gorefest_desktop.games.gorefest.actions import kept_attacks
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.damage import direct_damage
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan
from gorefest_desktop.games.gorefest.resolution.fumbles import RELOAD
from tests.support.fight import change_stats, hero, npc


@pytest.fixture
def duel(gm):
    """Ann, who has 20 HP and 10 SP, has the turn."""

    def start(troop, class_id="kingpin"):
        gm.new_campaign()
        gm.desk.do(members.add_character, hero("Ann", class_id))
        gm.desk.do(members.enlist, troop)
        gm.script(20, 9, 8, 7, 6, 5)
        gm.press("I")
        return gm.panel("action")

    return start


def hit(gm, name, amount, by):
    gm.desk.do(direct_damage.deal_damage, [gm.member(name).id], "lethal", (amount,), attacker=gm.member(by).id)
    gm.settle()


def offered(panel):
    return [each.caption for strip in (panel.answers, panel.options, panel.spends) for each in strip.offers]


def test_enter_says_when_it_would_spend_what_a_boss_needs_to_ghost(gm, duel):
    panel = duel(npc("Boss", Ability("ghosting"), hp=60, sp=4))  # to reduce costs 2, as ghosting does
    hit(gm, "Boss", 15, "Ann")
    assert "Reduce (R) · 2 SP" in offered(panel)
    gm.press("R")
    hit(gm, "Boss", 15, "Ann")
    assert panel.confirm.text() == "Apply ⚠ then cannot ghost"
    assert panel.victims.rows[0].fate.endswith("then cannot ghost")
    assert {"Take (T)", "Boss ghosts · 2 SP"} <= set(offered(panel))
    gm.press("Return")
    gm.call("8")
    assert "Boss ghosts · 2 SP, has 0" in offered(panel)
    gm.select("Boss")
    assert gm.button("Ghosting · 2 SP, has 0", gm.panel("combatants"))


def test_a_hit_shows_what_life_draining_would_leave(gm, duel):
    panel = duel(npc("Leech", Ability("life-draining", 3)))
    hit(gm, "Ann", 5, "Leech")
    assert "Life Draining takes 2d4 SP" in panel.note.text()
    assert panel.victims.rows[0].prices.startswith("has 10 SP, drained to 2–8")


def test_both_damage_rolls_at_200_percent_are_labelled_though_the_first_kills(gm, duel):
    panel = duel(npc("Goon", count=2))
    gm.set_up("Shift+P", "Add a die", "d20")
    gm.call("20x2")
    assert panel.note.text().startswith("Damage roll 1 of 2. ")
    gm.call("4 15")
    assert panel.note.text().startswith("Damage roll 2 of 2. ")


def test_a_single_damage_roll_at_200_percent_has_no_label(gm, duel):
    panel = duel(npc("Goon", count=4))
    gm.set_up("Shift+P", "Add a die", "d20")
    gm.call("20x2")
    assert panel.note.text().startswith("Rolled 20")


def test_one_who_cannot_pay_says_why(gm, duel):
    panel = duel(npc("Boss", hp=60, sp=8))
    gm.desk.do(add_condition, [gm.member("Boss").id], Condition("Loss of Footing", "own-turn", traits.FOOTING))
    gm.call("8")
    assert panel.victims.rows[0].prices == "has 8 SP · cannot pay: off balance"


def test_a_dodge_that_the_die_cannot_make_has_a_button_only_against_a_fatal_hit(gm, duel):
    panel = duel(npc("Boss"))
    hit(gm, "Ann", 5, "Boss")
    assert "Dodge" in offered(panel)
    gm.press("Backspace")
    hit(gm, "Ann", 20, "Boss")
    assert gm.button("Ann dodges: 10+, beyond d6 alone", panel)


def test_hitting_the_selection_is_offered_only_where_it_would_change_something(gm, duel):
    panel = duel(npc("Goon", count=2))
    gm.call("8")
    found = {}
    for name in ("Ann", "Goon 1", "Goon 2"):
        gm.select(name)
        found[name] = "Hit the selection instead" in offered(panel)
    assert found == {"Ann": False, "Goon 1": False, "Goon 2": True}


def test_expert_striking_is_offered_on_the_survivor_nearest_to_death(gm, duel):
    panel = duel(npc("Goon", count=4), "martial-artist")
    gm.call("8x3")
    gm.type("20 3 8")
    assert "Expert Striking on Goon 3" in offered(panel)


def test_cancelling_a_bounty_says_what_would_follow(gm, duel):
    panel = duel(npc("Boss", sp=8))
    hit(gm, "Boss", 15, "Ann")
    gm.press("G")
    gm.click("Ann cancels Boss’s bounty")
    assert panel.note.text().endswith("If it is cancelled, Boss takes 15 after all, and falls.")


def test_a_coloured_cell_that_does_nothing_says_so(gm, duel):
    card = duel(npc("Boss")).result.card
    gm.type("3")
    assert ("orange cell: no harm to self" in card.verdict.text(), card.verdict.property("role")) == (True, "plain")


def test_an_unloaded_weapon_is_a_warning(gm, duel):
    panel = duel(npc("Boss"))
    assert panel.note.property("role") == "muted"
    gm.desk.do(add_condition, [gm.member("Ann").id], RELOAD)
    assert (panel.note.text()[0], panel.note.property("role")) == ("⚠", "warning")


def test_what_was_set_on_a_kept_attack_can_be_put_back_and_ends_with_the_scene(gm, duel):
    panel, kept = duel(npc("Goon", count=6)), Plan("Sickles")
    gm.desk.do(kept_attacks.keep_attack, gm.member("Ann").group, kept)
    gm.set_up("Shift+F", "Hard")
    gm.call("2x4")
    assert (panel.draft.plan.difficulty, panel.draft.plan.targets) == ("hard", 4)
    gm.press("Shift+T", "R")
    assert panel.draft.plan == kept
    gm.desk.do(scenes.end_scene)
    assert kept_attacks.plan_of_kind(gm.state, gm.member("Ann"), "attack") == kept


@pytest.mark.parametrize(("sp", "caption"), [(2, "Take (T) ⚠ kills Boss"), (1, "Take (T)")])
def test_taking_a_hit_says_that_it_kills_a_boss_who_could_pay_to_live(gm, duel, sp, caption):
    panel = duel(npc("Boss", hp=8, sp=sp))  # to reduce a lethal hit costs 2
    gm.call("6")
    gm.type("18")
    assert caption in offered(panel) and panel.confirm.text() == "Apply"


def test_one_who_has_died_meanwhile_is_not_said_to_be_killed(gm, duel):
    panel = duel(npc("Boss", hp=8, sp=4))
    hit(gm, "Boss", 18, "Ann")
    gm.desk.do(members.drop, [gm.member("Boss").id])
    assert not any("kills" in each for each in offered(panel))


def test_a_characters_luck_on_an_npcs_roll_waits_for_their_own_die(gm, duel):
    duel(npc("Boss", hp=60), "punk")
    gm.press("N")
    gm.script(8, 4)
    gm.press("Return")
    gm.click("Ann: luck down")
    gm.type("2")
    gm.press("Return")
    assert "Punk’s Luck: -20%" in gm.log


@pytest.mark.parametrize(("class_id", "reminded"), [("veteran", True), ("kingpin", False)])
def test_a_veteran_is_reminded_to_roll_damage_twice(gm, duel, class_id, reminded):
    panel = duel(npc("Boss", hp=60), class_id)
    gm.call("6")
    assert "damage from Ann" in panel.title.text() and ("Brutal Damage" in panel.note.text()) == reminded


def test_a_characters_death_is_told_before_a_bosss(gm, duel):
    panel = duel(npc("Boss", Ability("ghosting"), hp=8, sp=30))
    gm.desk.do(direct_damage.deal_damage, [gm.member(each).id for each in ("Boss", "Ann")], "explosive", (25,))
    gm.settle()
    assert "Take (T) ⚠ kills Ann" in offered(panel)


def test_a_boss_who_has_ghosted_on_his_turn_flees_by_the_key(gm, duel):
    duel(npc("Boss", Ability("ghosting"), sp=4))
    gm.press("N")
    gm.click("Ghosting", gm.panel("combatants"))
    gm.press("F")
    assert gm.member("Boss").status == "fled"


def test_a_choice_that_cannot_be_paid_for_warns_of_nothing(gm, duel):
    panel = duel(npc("Boss"), "veteran")
    gm.desk.do(change_stats, gm.member("Ann").id, sp=0)
    hit(gm, "Ann", 20, "Boss")
    take, *bounties = (each.caption for each in panel.answers.offers)
    assert take == "Take (T) ⚠ kills Ann" and len(bounties) == 2 and not any("⚠" in each for each in bounties)


@pytest.mark.parametrize("it_ends", [False, True])
def test_a_roll_stays_with_its_waiting_damage_whatever_happens_in_another_scene(gm, duel, it_ends):
    panel, first = duel(npc("Boss", hp=60)), gm.state.focus
    gm.call("6")
    shown = (panel.note.text(), [each.caption for each in panel.chips.offers])
    assert shown[0].startswith("Rolled 6") and shown[1]
    gm.desk.do(scenes.send_encounter, Encounter("Cellar", (npc("Rat", count=2),)), new_fight=True)
    gm.script(9, 8, 7)
    gm.press("Escape", "I")
    gm.call("2")
    gm.press("N")
    if it_ends:
        gm.desk.do(scenes.end_scene)
    gm.desk.do(scenes.focus_scene, first)
    gm.restart()
    panel = gm.panel("action")
    assert (panel.note.text(), [each.caption for each in panel.chips.offers]) == shown


def test_the_line_sets_called_numbers_well_apart(gm, duel):
    line = duel(npc("Boss")).real_dice
    width = line.fontMetrics().horizontalAdvance
    assert width("1 1") - width("11") >= width("1")


def test_a_roll_stays_with_its_waiting_damage_when_one_of_its_targets_is_removed(gm, duel):
    panel = duel(npc("Goon", count=3))
    gm.call("8x2")
    gm.desk.do(regrouping.split_group, [gm.member("Goon 2").id])
    gm.desk.do(members.remove_from_fight, gm.member("Goon 2").group)
    assert panel.note.text().startswith("Rolled 8") and [row.name for row in panel.victims.rows] == ["Goon 1"]


def test_damage_with_no_roll_shows_nothing_of_the_attack_before_it(gm, duel):
    panel = duel(npc("Boss", hp=60, sp=8))
    gm.call("2")
    hit(gm, "Boss", 9, "Ann")
    assert "damage from Ann" in panel.title.text() and not (panel.note.text() or panel.chips.offers)


@pytest.mark.parametrize("by_click", [False, True])
def test_a_hazard_that_lands_at_once_is_not_the_doing_of_whoever_has_the_turn(gm, duel, by_click):
    duel(npc("Goon", count=2))
    gm.select("Goon 1")
    gm.press("Ctrl+Shift+D")
    gm.type("12")
    if by_click:
        gm.click("Lethal d12")
    else:
        gm.press("Return")
    gm.select("Goon 2")
    gm.press("D")
    gm.call("3")
    blows = [event.by for line in gm.desk.history.log.lines for event in line.events if event.kind == "hit"]
    assert (gm.member("Goon 1").status, blows) == ("dead", ["", gm.member("Ann").id])
