"""Cases in which two rules meet, each with the result that the rulings give."""

import pytest

from gorefest_desktop.campaign import conditions, waiting
from gorefest_desktop.campaign.options import Call, in_turn
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.records.events import Die
from gorefest_desktop.campaign.sessions.running import toggle_absence
from gorefest_desktop.campaign.staging import casting, scenes
from gorefest_desktop.campaign.state import Condition
from gorefest_desktop.errors import Refusal, RuleRefusal, Shortfall
from gorefest_desktop.games.gorefest.actions import rolling, the_line
from gorefest_desktop.games.gorefest.actions.the_line import Declared
from gorefest_desktop.games.gorefest.characters import award_dice, game_session
from gorefest_desktop.games.gorefest.core import forms, phases
from gorefest_desktop.games.gorefest.core.groups import initiative_dice
from gorefest_desktop.games.gorefest.core.vitals import astral_body
from gorefest_desktop.games.gorefest.damage import bounties, direct_damage
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan, Powers
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.psionics import astral_plane, development
from gorefest_desktop.games.gorefest.resolution import action_table, open_rolls, targets
from gorefest_desktop.games.gorefest.resolution.action_pool import action_pool
from gorefest_desktop.games.gorefest.stunts import command_underlings, ghosting, immediate_action, punks_luck
from gorefest_desktop.structs import replace
from tests.support.fight import Fight, change_stats, hero, hit, npc, set_house


def attack(fight, by, line, plan=None, at=(), damage=""):
    fight.do(the_line.enter, line, Declared(fight.id(by), plan or Plan(), fight.ids(*at)))
    if damage:
        fight.do(the_line.enter, damage, None)


def labels(fight, *selected):
    return [each.label for each in fight.options(*selected)]


def test_whoever_an_immediate_action_kills_neither_acts_nor_finishes_their_roll():
    fight = Fight(hero("Vet", "veteran"), npc("Boss")).start(Boss=9, Vet=3)
    fight.do(rolling.open_roll, fight.id("Boss"), Plan(), faces=[9, 2])
    fight.do(immediate_action.cut_in, fight.id("Vet"))
    attack(fight, "Vet", "9", damage="20")
    fight.next()
    assert (fight.game.acting_member(fight.state), fight.state.scene.waiting) == (None, ())
    with pytest.raises(RuleRefusal, match="no state to act"):
        attack(fight, "Boss", "9")


@pytest.mark.parametrize(
    "then",
    [
        lambda fight: attack(fight, "Vet", "2"),
        lambda fight: fight.do(phases.set_phase, "out-of-scene"),
        lambda fight: fight.start(Boss=9, Vet=3),
    ],
)
def test_loss_of_footing_outside_initiative_ends_with_the_next_action_phase_or_fight(then):
    fight = Fight(hero("Vet", "veteran"), npc("Boss"))
    attack(fight, "Vet", f"2 1 f{TABLES.fumbles.index('footing') + 1}")
    assert [each.text for each in fight["Vet"].conditions] == ["Loss of Footing"]
    then(fight)
    assert fight["Vet"].conditions == ()


def test_with_a_foe_present_a_character_can_be_let_aim_at_another():
    fight = Fight(hero("Vet", "veteran"), hero("Ann", "kingpin"), npc("Boss"))
    assert targets.aim(fight.state, fight["Vet"], fight.ids("Ann")) == []
    fight.do(casting.set_free_for_all, True)
    assert targets.declared(fight.state, fight["Vet"], Plan(), fight.ids("Ann")) == fight.ids("Ann")


def test_luck_works_out_the_hits_afresh():
    fight = Fight(npc("Goon", count=3), hero("Brat", "punk"), hero("Vet", "veteran"))
    fight.do(rolling.open_roll, fight.id("Goon 1"), Plan(), faces=[5, 2, 2])
    fight.do(open_rolls.place, fight.ids("Vet"), 0)
    fight.do(punks_luck.use_luck, fight.id("Brat"), -1, line="5")
    fight.accept(faces=[])
    assert waiting.top(fight.state) is None


def test_ending_a_second_scene_leaves_the_paused_fight_as_it_was():
    people = hero("Sleuth", "investigator", on_job=True), hero("Shade", "assassin"), hero("Cape", "mask", awards=(8,))
    fight = Fight(*people, npc("Boss")).start(Cape=9)
    fight.do(transformation.transform, fight.id("Cape"), Powers(strength=1), override=True)
    fight.do(ghosting.ghost, fight.id("Shade"))
    fight.do(members.drop, fight.ids("Sleuth"))
    fight.do(conditions.add_condition, fight.ids("Cape"), Condition("Wet", "scene"))
    paused = fight.state.members
    fight.do(scenes.pause_scene)
    fight.do(phases.set_phase, "out-of-scene")
    fight.do(scenes.end_scene)
    assert fight.state.members == paused
    fight.do(scenes.end_scene)
    assert [(each.status, each.stats.form) for each in fight.state.characters()] == [("standing", None)] * 3
    assert fight["Cape"].conditions == ()


def test_a_loan_is_offered_to_a_friend_with_no_sp_and_never_to_an_enemy():
    fight = Fight(hero("Vet", "veteran", sp=0), hero("Doc", "expert", sp=16), npc("Boss", hp=30, sp=5))
    hit(fight, "Vet", 25)
    assert "Doc lends Vet enough to negate" in labels(fight)
    fight.accept()
    hit(fight, "Boss", 12)
    fight.choose("negate")
    assert labels(fight) == []


def test_any_price_that_someone_cannot_meet_comes_with_a_loan():
    fight = Fight(hero("Shade", "assassin", sp=0), hero("Doc", "expert"))
    vanish = Call(ghosting.ghost, fight.id("Shade"))
    with pytest.raises(Shortfall) as refused:
        fight.do(vanish)
    (loan,) = fight.game.remedies(fight.state, refused.value)
    fight.do(in_turn, loan.call, vanish)
    assert (loan.label, fight["Shade"].status, fight["Doc"].stats.sp) == ("Doc lends 2 SP", "away", 8)


@pytest.mark.parametrize(
    ("sp", "switch", "lives"), [(24, None, True), (2, None, False), (24, False, False), (2, True, True)]
)
def test_squads_pay_to_survive_and_mobs_do_not_unless_switched(sp, switch, lives):
    fight = Fight(npc("Goon", count=3, sp=sp))
    if switch is not None:
        fight.do(bounties.set_paying, fight.group("Goon"), switch)
    hit(fight, "Goon 1", 15)
    fight.accept()
    assert (fight["Goon 1"].status == "standing") == lives


def test_a_close_call_needs_hp_lost_and_counts_for_one_who_left_early():
    fight = Fight(hero("Frail", "veteran", hp=5), hero("Early", "veteran"), hero("Gone", "veteran"))
    fight.do(game_session.start_night, {each: {} for each in fight.ids("Frail", "Early", "Gone")})
    fight.do(direct_damage.deal_damage, fight.ids("Early", "Gone"), "lethal", [16, 99])
    fight.choose("take")
    fight.do(toggle_absence, fight.ids("Early"))
    assert [each.name for each in game_session.close_calls(fight.state)] == ["Early"]
    assert [each.name for each in game_session.players(fight.state)] == ["Frail", "Early", "Gone"]


def test_a_block_comes_before_the_roll_and_cannot_be_cancelled():
    fight = Fight(hero("Don", "kingpin"), hero("Vet", "veteran"), npc("Ogre", sp=4)).start(Ogre=9, Vet=3, Don=2)
    fight.do(immediate_action.cut_in, fight.id("Vet"))
    fight.do(immediate_action.block)
    assert labels(fight) == []
    fight.history.undo()
    attack(fight, "Vet", "2")
    with pytest.raises(Refusal, match="before its roll"):
        fight.do(immediate_action.block)


def test_three_sp_put_into_one_use_are_cancelled_as_one_spend():
    fight = Fight(hero("Don", "kingpin"), npc("Ogre", Ability("bounty-hunter"), sp=3))
    hit(fight, "Don", 9, by="Ogre")
    for _ in range(3):
        fight.choose("bounty-hunter")
    fight.choose("cancel")
    assert (fight["Don"].stats.sp, waiting.top(fight.state).surcharge) == (10 - 4, 0)


def test_super_speeds_turns_end_with_the_form():
    fight = Fight(hero("Cape", "mask", awards=(8,)), npc("Boss"))
    fight.do(forms.set_form, fight.id("Cape"), Powers(speed=3))
    fight.start(Cape=[18, 15, 12], Boss=1).accept()
    fight.do(transformation.unmask, fight.id("Cape"))
    assert fight.next() == (1, "Boss")


def test_a_squad_members_own_turn_rolls_their_own_dice():
    fight = Fight(npc("Goon", count=6), hero("Vet", "veteran"))
    fight.do(change_stats, fight.id("Goon 2"), abilities=(Ability("multiple-actions"),))
    fight.start(Goon=[1] * (len(initiative_dice(fight.state.standing(fight.group("Goon")))) - 1) + [20], Vet=2)
    assert (fight.now[1], [die.sides for die in action_pool(fight.state, fight["Goon 2"], Plan())]) == (
        "Goon 2",
        [10, 6],
    )


def test_the_helpless_do_not_resist():
    fight = Fight(hero("Vet", "veteran"), npc("Boss"))
    fight.do(lambda move: move.set_status(fight.id("Vet"), "helpless"))
    fight.do(rolling.open_roll, fight.id("Boss"), Plan(resistance="agility"), fight.ids("Vet"), faces=[9, 2])
    assert waiting.top(fight.state).resistance == ()


@pytest.mark.parametrize(
    ("percent", "declared", "hits"),
    [(99, 2, 2), (75, 2, 2), (50, 5, 3), (50, 1, 1), (49, 9, 0), (110, 9, 9), (150, 3, 4)],
)
def test_hits_round_to_the_nearest_below_100_and_down_above(percent, declared, hits):
    assert action_table.suggested_hits(HouseRules(), percent, declared) == hits


@pytest.mark.parametrize(("others", "house", "rolls"), [(0, True, 2), (1, True, 1), (0, False, 1)])
def test_at_200_with_nobody_else_to_hit_each_target_takes_two_rolls(others, house, rolls):
    fight = Fight(hero("Vet", "veteran"), npc("Boss", hp=99), *[npc("Goon")] * others)
    fight.do(set_house, double_damage=house)
    attack(fight, "Vet", "20", Plan(extra=(20,)))
    assert len(fight.state.scene.waiting) == rolls


def test_damage_by_fiat_rolls_a_d12_with_no_warning():
    fight = Fight(npc("Boss", hp=30))
    fight.do(direct_damage.deal_damage, fight.ids("Boss"), "lethal", faces=[12])
    assert (fight.history.log.lines[-2].dice, fight.log[-1]) == ((Die(12, 12, True),), "Boss takes 12 lethal")


def test_dice_given_between_game_sessions_are_kept_and_underlings_go_home():
    fight = Fight(hero("Don", "kingpin"))
    don = fight.id("Don")
    fight.do(game_session.start_night, {don: {"showing-up": 1}})
    fight.do(command_underlings.call_underlings, don, "mooks", 2)
    fight.do(game_session.end_night)
    fight.do(award_dice.give, [don], 12)
    fight.do(game_session.start_night, {don: {}})
    assert (fight["Don"].stats.character.awards, len(fight.state.members)) == ((12,), 1)


def test_a_dead_kingpins_underlings_scatter_and_neither_walks_into_the_next_scene():
    fight = Fight(hero("Don", "kingpin"), hero("Vet", "veteran"))
    fight.do(command_underlings.call_underlings, fight.id("Don"), "mooks", 2)
    fight.do(members.drop, fight.ids("Don"))
    assert fight["Mook 1"].status == "fled"
    fight.do(scenes.end_scene)
    assert ([each.name for each in fight.state.in_scene()], len(fight.state.members), fight.state.prepared) == (
        ["Vet"],
        2,
        (),
    )


def test_a_death_is_announced_beforehand_and_recorded_with_its_cause():
    fight = Fight(hero("Vet", "veteran", sp=0), npc("Boss")).start(Boss=9, Vet=3)
    hit(fight, "Vet", 25, by="Boss")
    assert fight.game.warning(fight.state, fight.option("accept").call) == "kills Vet"
    fight.accept()
    assert fight.log[-1] == "Vet has died. Killed by Boss (25 lethal) in round 1 of Scene."
    assert fight.log[-2].startswith("Vet takes")
    assert fight.state.fates[fight.id("Vet")].startswith("Killed by Boss")


def test_an_astral_death_is_announced_for_the_body():
    fight = Fight(hero("Ada", "expert"))
    fight.do(change_stats, fight.id("Ada"), psyche=Psyche(8))
    body = fight.id("Ada")
    fight.do(astral_plane.arrive, body)
    fight.do(members.drop, [astral_body(fight.state, body).id])
    assert (fight.history.log.lines[-1].kind, fight.log[-1][:13]) == ("warning", "Ada has died.")


def test_a_character_made_mid_session_gets_the_dice_for_showing_up_and_their_players_mvp_die():
    fight = Fight(hero("Old", "veteran", player="Sam"))
    fight.do(game_session.start_night, {fight.id("Old"): {}})
    fight.do(members.drop, fight.ids("Old"))
    fight.do(game_session.end_night, fight.id("Old"))
    fight.do(game_session.start_night, {})
    fight.add(hero("New", "veteran", player="Sam"))
    assert fight["New"].stats.character.awards == (10, 10, 20)


def test_a_typed_name_changes_only_if_it_is_taken():
    fight = Fight(npc("Agent 47"), npc("Agent 13"), npc("Agent 13"))
    assert [each.name for each in fight.state.members.values()] == ["Agent 47", "Agent 13", "Agent 48"]


def test_lowering_maximum_hp_lowers_hp():
    fight = Fight(hero("Vet", "veteran", hp=9))
    fight.do(members.edit_member, replace(fight["Vet"], stats=replace(fight["Vet"].stats, max_hp=5)))
    assert fight["Vet"].stats.hp == 5


@pytest.mark.parametrize(("face", "hp"), [("10", 20), ("9", 8)])
def test_a_lethal_hit_can_be_dodged_for_1_sp_on_a_hard_agility_roll(face, hp):
    fight = Fight(hero("Vet", "veteran"), npc("Boss")).start(Boss=9, Vet=3)
    fight.do(change_stats, fight.id("Vet"), agility=12)
    hit(fight, "Vet", 12, by="Boss")
    fight.choose("dodge")
    fight.do(the_line.enter, face, None)
    if waiting.top(fight.state):
        assert "Vet dodges" not in labels(fight)
        fight.choose("take")
    assert (fight["Vet"].stats.hp, fight["Vet"].stats.sp, fight.now) == (hp, 9, (1, "Boss"))


def test_an_npc_with_a_class_has_its_abilities_and_uses_them_for_its_own_side():
    foes = (
        npc("Don", sp=9, npc_class="kingpin"),
        npc("Doc", sp=9, npc_class="expert"),
        npc("Fist", sp=0, npc_class="martial-artist"),
    )
    fight = Fight(hero("Vet", "veteran"), *foes)
    hit(fight, "Vet", 12)
    fight.choose("negate")
    assert labels(fight) == ["Don cancels Vet’s bounty"]
    hit(fight, "Fist", 12, by="Vet")
    assert fight.option("borrow-to-negate").price == 2  # a Bounty Dodger's


def test_body_development_has_no_top_level():
    fight = Fight(hero("Ada", "expert"))
    fight.do(change_stats, fight.id("Ada"), psyche=Psyche(12).with_level("body_development", 3))
    fight.do(development.buy_level, fight.id("Ada"), "body_development", override=True)
    assert fight["Ada"].stats.psyche.level("body_development") == 4
