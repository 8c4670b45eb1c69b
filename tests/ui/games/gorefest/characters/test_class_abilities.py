"""Every class ability, by keys and clicks."""

import pytest

from gorefest_desktop.games.gorefest.model.character import Cybernetic
from gorefest_desktop.games.gorefest.model.stats import Powers
from gorefest_ui.games.gorefest.fight.phase_bar import PhaseBar
from tests.support.party import award, chips, click_chip, held, set_sheet, set_stats, stats


def roll(gm, actor, target, *faces):
    """Outside a fight the first selected acts, against the rest. The default is a Challenging lethal attack."""
    gm.panel("action")
    gm.select(actor, target)
    gm.script(*faces)
    gm.press("Return")


def hit(gm, actor, target, *damage):
    roll(gm, actor, target, 6, 6, *damage)
    gm.press("Return")


def open_pool(gm):
    return [die.sides for die in gm.state.scene.waiting[-1].dice]


def skill_die(gm, name):
    roll(gm, name, "Ogre", 2, 2)
    die = open_pool(gm)[0]
    gm.press("Backspace")
    return die


def test_each_class_rolls_its_skill_die(gm):
    dice = {"Vet": 10, "Fist": 12, "Doc": 6, "Shade": 8, "Sleuth": 8, "Cape": 6, "Boss": 8, "Brat": 6}
    assert {name: skill_die(gm, name) for name in dice} == dice


def test_an_expert_rolls_a_d12_in_their_field(gm):
    gm.select("Doc")
    gm.set_up("Shift+P", "Expertise")
    gm.press("Return")
    assert open_pool(gm)[0] == 12


def test_a_versatile_martial_artist_has_two_skills(gm):
    gm.select("Fist")
    gm.press("E")
    gm.pick(gm.dialog.editor.class_fields.style_of_art, "Versatile")
    gm.click("Save")
    assert skill_die(gm, "Fist") == 10
    gm.set_up("Shift+P", "Vehicles")
    gm.press("Return")
    assert open_pool(gm)[0] == 8


def test_brutal_damage_keeps_the_higher_roll(gm):
    hit(gm, "Vet", "Ogre", 4, 17)
    gm.press("T")
    assert gm.pools("Ogre") == (23, 20)


@pytest.mark.parametrize(("attacker", "price"), [("Vet", 8), ("Shade", 6)])
def test_bounty_hunter_raises_the_price(gm, attacker, price):
    hit(gm, attacker, "Ogre", 9, 9)
    gm.click("Raise the bounty")
    gm.click("Raise the bounty")
    gm.press("G")
    assert (gm.pools(attacker), gm.pools("Ogre")) == ((15, 8), (40, 20 - price))


@pytest.mark.parametrize("dodger", ["Fist", "Brat"])
def test_bounty_dodgers_pay_half(gm, dodger):
    hit(gm, "Ogre", dodger, 12)
    gm.press("R")
    assert gm.pools(dodger) == (12, 9)
    hit(gm, "Ogre", dodger, 12)
    gm.press("G")
    assert gm.pools(dodger) == (12, 7)


def test_expert_striking_adds_a_d6_per_sp(gm):
    hit(gm, "Fist", "Ogre", 5, 6, 2)
    gm.click("Expert Striking")
    gm.choose("The app rolls")
    gm.click("Expert Striking")
    gm.press("2", "T")
    assert (gm.pools("Fist"), gm.pools("Ogre")) == ((15, 8), (27, 20))


def test_an_expert_covers_a_bounty_and_calls_the_debt_after_a_restart(gm):
    hit(gm, "Ogre", "Vet", 12)
    gm.press("G")
    gm.click("Doc pays for Vet")
    assert (gm.pools("Vet"), gm.pools("Doc")) == ((15, 10), (15, 6))
    gm.restart()
    gm.click("Vet owes Doc 4 SP", gm.panel("night"))
    gm.choose("Pays")
    assert (gm.pools("Vet"), gm.pools("Doc"), gm.state.own.debts) == ((15, 6), (15, 6), ())


def test_an_expert_lends_and_takes_an_action_in_payment(gm):
    gm.select("Doc")
    gm.click("Stunt Shark")
    gm.choose("Brat", "3 SP")
    assert (stats(gm, "Brat").sp, stats(gm, "Doc").sp) == (13, 7)
    gm.click("Call a debt")
    gm.choose("Brat owes Doc 3 SP", "Gives up an action")
    assert (stats(gm, "Brat").sp, gm.state.own.debts) == (13, ())
    assert "controls Brat for one action" in gm.log[-1]


@pytest.mark.parametrize(
    ("name", "class_id", "die"), [("Shade", "assassin", 12), ("Shade", "avenger", 12), ("Sleuth", "investigator", 10)]
)
def test_the_job_brings_the_better_die(gm, name, class_id, die):
    set_sheet(gm, name, class_id=class_id)
    gm.select(name)
    gm.click("Not on")
    assert skill_die(gm, name) == die
    gm.press("J")
    assert skill_die(gm, name) == 8


@pytest.mark.parametrize(("name", "ending"), [("Shade", "phase-out-of-scene"), ("Cape", "end-scene")])
def test_ghosting_escapes_a_hit_until_the_phase_or_scene_changes(gm, name, ending):
    hit(gm, "Ogre", name, 20)
    gm.click(f"{name} ghosts")
    assert (gm.pools(name), gm.member(name).status, gm.state.scene.waiting) == ((15, 8), "away", ())
    gm.command(ending)
    assert gm.member(name).status == "standing"
    assert f"{name} steps out of the shadows" in gm.log


def test_a_hunch_costs_one_sp(gm):
    gm.select("Sleuth")
    gm.click("Hunch")
    assert stats(gm, "Sleuth").sp == 9


def test_an_investigator_dies_off_a_case_but_on_one_comes_round_injured(gm):
    hit(gm, "Ogre", "Sleuth", 20)
    gm.press("T")
    assert gm.member("Sleuth").status == "dead"
    gm.press("Ctrl+Z", "J", "T")
    assert gm.member("Sleuth").status == "knocked-out"
    gm.script(5)
    gm.pick(gm.window.findChild(PhaseBar).phases, "Out of scene")
    sleuth = gm.member("Sleuth")
    assert (sleuth.status, sleuth.stats.hp, [each.text for each in sleuth.conditions]) == (
        "standing",
        1,
        ["Broken arm"],
    )


def test_a_masked_form_rolls_a_d12_and_ends_with_the_last_award_die(gm):
    award(gm, "Cape", 8)
    set_stats(gm, "Cape", form=Powers(agility=1))
    roll(gm, "Cape", "Ogre", 2, 2, 8)
    assert open_pool(gm) == [12, 20]
    click_chip(gm, "Cape", "1d8")
    assert stats(gm, "Cape").form is None


def test_underlings_come_as_a_group_of_their_own(gm):
    gm.select("Boss")
    gm.script(1, 2, 3, 4, 6, 6, 1, 1)
    gm.click("Command Underlings")
    gm.press("3", "Tab", "Down", "Return")
    group = gm.state.combatant_of(gm.member("Goon 1").id)
    goons = [(each.stats.hp, each.stats.sp, each.stats.skills[0].dice) for each in gm.state.members_of(group.id)]
    assert (group.side, goons, stats(gm, "Boss").sp) == ("ally", [(7, 0, (8,)), (12, 0, (8,)), (2, 0, (8,))], 7)
    gm.command("toggle-absence")
    assert group.id not in gm.state.scene.combatants
    gm.command("toggle-absence")
    assert group.id in gm.state.scene.combatants


def test_stunt_cancellation_lands_the_hit(gm):
    hit(gm, "Doc", "Ogre", 12)
    gm.press("G")
    gm.click("Boss cancels Ogre")
    gm.press("Return")
    assert (gm.pools("Ogre"), stats(gm, "Boss").sp) == ((28, 16), 5)


def test_a_counter_bid_saves_the_stunt_and_both_lose_their_bids(gm):
    hit(gm, "Doc", "Ogre", 12)
    gm.press("G")
    for bid in ("Boss cancels Ogre", "Ogre raises", "Boss raises", "Ogre raises"):
        gm.click(bid)
    gm.press("Return")
    assert (gm.pools("Ogre"), stats(gm, "Boss").sp) == ((40, 14), 4)


def test_punks_luck_moves_a_percentage(gm):
    roll(gm, "Ogre", "Brat", 7, 2, 7)
    page = gm.panel("action").result
    assert page.card.figure.text() == "90% · 1 hit"
    gm.click("Brat: luck down")
    gm.press("Return")
    assert (page.card.figure.text(), stats(gm, "Brat").sp) == ("20% · miss", 9)


def test_punks_luck_flips_a_simple_action(gm):
    gm.select("Vet")
    gm.press("Z")
    gm.type("2")
    gm.dialog.keep_open.setFocus()
    gm.press("Space", "Return")
    page = gm.panel("action").result
    assert page.card.figure.text() == "Failure"
    gm.click("Brat: flips it")
    assert page.card.figure.text() == "Success"


def test_a_punks_awards_are_doubled_except_the_d20(gm):
    gm.select("Brat")
    gm.press("W", "1", "W", "2", "W", "3", "W", "4")
    assert held(gm, "Brat") == [8, 8, 10, 10, 12, 12, 20]
    assert list(chips(gm, "Brat")) == ["2d8", "2d10", "2d12", "1d20", "+"]
    assert len(gm.state.own.night.awards) == 4


def test_the_holder_of_never_easy_is_spared_impossible(gm):
    gm.select("Vet")
    gm.press("E")
    gm.dialog.editor.never_easy.setFocus()
    gm.press("Space")
    gm.click("Save")
    gm.set_up("Shift+F", "Impossible")
    gm.script(9, 2)
    gm.press("Return")
    assert gm.panel("action").result.card.figure.text() == "75% · 1 hit"


def test_a_cybernetic_joins_a_pool_and_nanobots_work_once_a_charge(gm):
    set_sheet(gm, "Vet", cybernetics=(Cybernetic("eye", 20), Cybernetic("medical-nanobots", 8)))
    set_stats(gm, "Vet", hp=3)
    gm.select("Vet")
    gm.click("Nanobots d8")
    gm.press("7")
    assert stats(gm, "Vet").hp == 10
    gm.click("Recharge nanobots")
    gm.script(8)
    gm.click("Nanobots d8")
    gm.choose("Roll")
    assert stats(gm, "Vet").hp == 15
    gm.set_up("Shift+P", "Add a die", "Cybernetic Eye")
    gm.press("Return")
    assert open_pool(gm) == [10, 6, 20]


def test_all_eight_classes_are_in_view_in_both_workspaces(gm):
    gm.window.resize(1366, 728)
    for workspace in ("play", "prep"):
        gm.command(f"workspace-{workspace}")
        view = gm.panel("party").list
        assert view.viewport().rect().contains(view.visualRect(view.index_of(7)))
