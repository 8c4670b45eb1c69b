"""Keys and buttons choosing from a game's options, beside dice that have been typed."""

from gorefest_desktop.campaign.people import members
from gorefest_desktop.games.d100_horror.rules import harm
from gorefest_desktop.games.gorefest.damage.direct_damage import deal_damage
from gorefest_desktop.games.gorefest.model.stats import Ability
from tests.support.fight import npc


def leech_bites_boone(gm):
    gm.desk.do(members.enlist, npc("Leech", Ability("life-draining", 2)))
    gm.desk.do(deal_damage, [gm.member("Boone Calloway").id], "lethal", [9], attacker=gm.member("Leech").id)
    gm.settle()


def test_a_number_typed_as_damage_is_the_damage_whichever_answer_follows(gm):
    leech_bites_boone(gm)
    gm.type("3")
    gm.script(1)
    gm.click("Take (T)")
    assert gm.pools("Boone Calloway") == (32 - 3, 7 - 1)


def test_an_answers_key_leaves_the_panel_in_front_where_it_is(gm):
    leech_bites_boone(gm)
    gm.panel("reference")
    gm.window.stop_typing()
    gm.press("G")
    assert (gm.pools("Boone Calloway"), gm.window.in_view("reference")) == ((32, 7 - 4), True)


def test_dice_typed_for_one_waiting_roll_do_not_pass_to_another_of_the_same_person(gm):
    gm.new_campaign("d100-horror", sample=True)
    gm.desk.do(harm.threaten, [gm.state.characters()[0].id], "1d10", poison=True)
    gm.press("Return")
    gm.type("7")
    assert gm.panel("action").real_dice.text() == "7"
    gm.command("undo")
    assert gm.panel("action").real_dice.text() == ""
