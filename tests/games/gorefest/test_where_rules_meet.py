"""Where one rule runs into another: bidding, interrupts, scene ends and the Astral Plane."""

import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.campaign.sessions.running import toggle_absence
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.characters import sheet
from gorefest_desktop.games.gorefest.core import phases
from gorefest_desktop.games.gorefest.damage import bounties, bounty_hunter, healing
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan, Powers
from gorefest_desktop.games.gorefest.psionics import astral_foes, astral_plane
from gorefest_desktop.games.gorefest.stunts import ghosting, immediate_action, spends, stunt_cancellation, stunt_shark
from tests.support.fight import Fight, hero, hit, npc


def cancel(fight):
    fight.do(stunt_cancellation.cancel_spend, fight.id("Don"), spends.open_spends(fight.state)[0])


def knocked_out(*others):
    fight = Fight(hero("Sleuth", "investigator", on_job=True), *others)
    hit(fight, "Sleuth", 30)
    fight.do(bounties.answer, "take")
    return fight


def test_a_bidding_war_outlasts_a_bystanders_removal():
    fight = Fight(hero("Don", "kingpin"), npc("Ogre", hp=20, sp=10), npc("Rat"))
    hit(fight, "Ogre", 15)
    fight.do(bounties.answer, "negate")
    cancel(fight)
    fight.do(members.remove_from_fight, fight.group("Rat"))
    fight.do(GAME.accept)
    assert fight["Ogre"].stats.hp == 5


def test_cancelling_one_payment_leaves_the_others_open():
    fight = Fight(hero("Don", "kingpin"), npc("Goon", hp=20, sp=10, count=2))
    hit(fight, "Goon 1, Goon 2", 15)
    fight.do(bounties.answer, "negate")
    for _ in range(2):
        cancel(fight)
        fight.do(GAME.accept)
    assert [fight[name].stats.hp for name in ("Goon 1", "Goon 2")] == [5, 5]


def test_a_cancellation_does_not_bring_back_a_hit_on_someone_who_ghosted():
    fight = Fight(hero("Don", "kingpin"), hero("Sin", "assassin"), npc("Ogre", Ability("bounty-hunter"), sp=5))
    hit(fight, "Sin", 15, by="Ogre")
    fight.do(bounty_hunter.raise_bounty)
    cancel(fight)
    fight.do(ghosting.ghost, fight.id("Sin"))
    fight.do(GAME.accept)
    assert (fight.state.scene.waiting, fight["Sin"].stats.hp) == ((), 20)


def test_a_loan_that_saves_the_form_keeps_its_hp():
    fight = Fight(hero("Cape", "mask", hp=16, sp=5, awards=(8,)), hero("Doc", "expert"))
    fight.do(transformation.transform, fight.id("Cape"), Powers(durability=3))
    hit(fight, "Cape", 17)
    fight.do(bounties.answer, "reduce")
    fight.do(stunt_shark.cover_spend, fight.id("Doc"), spends.open_spends(fight.state)[0])
    assert (fight["Cape"].stats.hp, fight["Cape"].stats.max_hp) == (61, 64)


@pytest.mark.parametrize(
    "leaving", [(scenes.end_scene,), (phases.set_phase, "in-scene"), (initiative.roll_initiative,)]
)
def test_damage_behind_an_interrupt_is_not_silently_dropped(leaving):
    fight = Fight(hero("Vet", "veteran"), npc("Ogre")).start(Ogre=9, Vet=3)
    hit(fight, "Vet", 15)
    fight.do(immediate_action.cut_in, fight.id("Vet"))
    with pytest.raises(Refusal, match="interrupt"):
        fight.do(*leaving)


def test_a_paid_interrupt_outlasts_whoever_it_interrupted():
    fight = Fight(hero("Vet", "veteran"), hero("Pip", "punk"), npc("Ogre")).start(Ogre=9, Pip=5, Vet=3)
    fight.do(immediate_action.cut_in, fight.id("Vet"))
    fight.do(members.remove_from_fight, fight.group("Ogre"))
    assert [fight.now, fight.next()] == [(1, "Vet"), (1, "Pip")]


def test_the_scenes_end_reaches_characters_who_fled_or_stepped_out():
    fight = knocked_out(hero("Vet", "veteran"))
    fight.do(members.set_status, fight.ids("Vet"), "fled")
    fight.do(members.remove_from_fight, fight.group("Sleuth"))
    fight.do(scenes.end_scene)
    assert [(each.status, each.stats.hp) for each in fight.state.characters()] == [("standing", 1), ("standing", 20)]


def test_a_knock_out_is_neither_healed_away_nor_made_fatal_by_an_edit():
    fight = knocked_out()
    with pytest.raises(RuleRefusal, match="out until"):
        fight.do(healing.heal_by, fight.ids("Sleuth"), [3])
    fight.do(sheet.toggle_job, fight.ids("Sleuth"))
    fight.do(members.edit_member, replace(fight["Sleuth"], notes="Out cold"))
    assert fight["Sleuth"].status == "knocked-out"


def test_the_usual_target_is_not_someone_already_out():
    fight = Fight(hero("Sleuth", "investigator", hp=5, on_job=True), hero("Vet", "veteran"), npc("Ogre"))
    for _ in range(2):
        fight.do(rolling.open_roll, fight.id("Ogre"), Plan(), faces=[8, 6])
        fight.do(GAME.accept, faces=[15])
        fight.do(bounties.answer, "take")
    assert fight["Vet"].stats.hp == 5


def test_an_npc_may_ghost_from_damage_dealt_directly():
    fight = Fight(npc("Ninja", Ability("ghosting"), sp=2))
    hit(fight, "Ninja", 12, "explosive")
    fight.do(ghosting.ghost, fight.id("Ninja"))
    assert fight["Ninja"].stats.hp == 10


def test_loss_of_footing_ends_with_the_phase():
    fight = Fight(hero("Vet", "veteran"))
    fight.do(rolling.open_roll, fight.id("Vet"), Plan(kind="complex"), faces=[8, 1])
    fight.do(GAME.accept, faces=[5])
    fight.do(phases.set_phase, "out-of-scene")
    assert fight["Vet"].conditions == ()


def test_splitting_a_group_that_has_had_its_turns_grants_no_more():
    fight = Fight(hero("Vet", "veteran"), npc("Goon", count=2)).start(Goon=[20, 19], Vet=15)
    fight.next(), fight.next()
    fight.do(regrouping.split_group, fight.ids("Goon 1"), faces=[5])
    assert fight.next()[0] == 2


def test_a_player_who_steps_away_returns_to_a_paused_fight_too():
    fight = Fight(hero("Vet", "veteran"), npc("Ogre")).start()
    fight.do(scenes.send_encounter, Encounter("Cellar", (npc("Rat"),)), new_fight=True)
    for _ in range(2):
        fight.do(toggle_absence, fight.ids("Vet"))
    fight.do(scenes.end_scene)
    assert len(fight.counts("Vet")) == 1


def test_a_travellers_body_stays_helpless_and_psionic():
    fight = Fight(npc("Witch", sp=5))
    fight.do(astral_foes.send_up, fight.id("Witch"))
    fight.do(members.set_status, fight.ids("Witch"), "standing")
    assert fight["Witch"].status == "helpless"
    with pytest.raises(Refusal, match="needs a psionic die"):
        fight.do(members.edit_member, replace(fight["Witch"], stats=replace(fight["Witch"].stats, psyche=None)))


def test_removing_a_body_takes_only_its_own_double_from_a_merged_group():
    fight = Fight(npc("Witch", sp=5))
    fight.do(astral_foes.send_up, fight.id("Witch"))
    fight.do(astral_foes.add_natives, npc("Moth", sp=3, count=2))
    fight.do(astral_plane.cut_across)
    fight.do(regrouping.merge_groups, [fight.group("Moth"), fight.group("Witch (astral)")])
    fight.do(astral_plane.cut_across)
    fight.do(members.remove_from_fight, fight.group("Witch"))
    assert [each.name for each in fight.state.members.values()] == ["Moth 1", "Moth 2"]


def test_enter_does_not_pay_two_sp_to_save_two_hp_nor_repeat_an_answer_from_another_scene():
    fight = Fight(hero("Vet", "veteran", hp=40))
    for amount, choice in ((15, "reduce"), (5, None)):
        hit(fight, "Vet", amount)
        fight.do(bounties.answer, choice)
    fight.do(scenes.end_scene)
    hit(fight, "Vet", 15)
    fight.do(GAME.accept)
    assert (fight["Vet"].stats.hp, fight["Vet"].stats.sp) == (40 - 3 - 5 - 15, 8)


def test_a_traveller_who_returns_mid_fight_joins_it_as_a_latecomer():
    fight = Fight(npc("Witch", sp=5), npc("Ogre"))
    fight.do(astral_foes.send_up, fight.id("Witch"))
    fight.start(Ogre=9)
    fight.do(astral_plane.return_to_body, fight.id("Witch (astral)"), faces=[4])
    assert fight.next() == (1, "Witch")
