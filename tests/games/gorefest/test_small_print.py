"""Details of the rules that the larger fights pass over."""

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions import rolling, the_line
from gorefest_desktop.games.gorefest.characters.tables import true_to_class
from gorefest_desktop.games.gorefest.core.groups import habit_of
from gorefest_desktop.games.gorefest.damage import bounties, damage_rolls, direct_damage
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.state import latest_roll
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan, Powers
from gorefest_desktop.games.gorefest.psionics.psionic_rules import power_plan
from gorefest_desktop.games.gorefest.stunts import immediate_action, spends
from tests.support.fight import Fight, hero, hit, npc


@pytest.fixture
def fight():
    return Fight(hero("Ann", "veteran"), hero("Bo", "punk"), npc("Goon", hp=30, sp=8, count=2))


def test_one_who_gets_up_after_a_tie_and_falls_to_an_interrupt_does_not_act(fight):
    fight.start(Ann=5, Bo=1, Goon=[5, 5])
    fight.do(members.drop, fight.ids("Goon 1"))
    fight.do(members.set_status, fight.ids("Goon 1"), "standing")
    fight.do(immediate_action.cut_in, fight.id("Bo"))
    fight.do(members.drop, fight.ids("Goon 1"))
    with pytest.raises(Refusal, match="no state to act"):
        fight.do(rolling.open_roll, fight.id("Goon 1"), Plan())


def test_only_the_immune_are_said_to_ignore_a_hit(fight):
    fight.add(npc("Slab", Ability("damage-immunity", vulnerable="explosive"), sp=8))
    hit(fight, "Goon 1, Slab", 9)
    fight.do(bounties.answer, "negate")
    assert [line.split(" to ")[1] for line in fight.log if " pays " in line] == ["negate 9 lethal", "ignore 9 lethal"]


def test_choosing_who_is_hit_by_a_hazard_leaves_the_last_attackers_aim(fight):
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(), fight.ids("Goon 2"), faces=[2, 2])
    fight.do(rolling.close_roll)
    latest = latest_roll(fight.state)
    fight.do(direct_damage.deal_damage, fight.ids("Goon 1"), "explosive")
    fight.do(damage_rolls.place, fight.ids("Bo"), 1)
    assert latest_roll(fight.state) == latest


def test_a_cool_roll_is_not_remembered_as_the_next_action(fight):
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(kind="cool", difficulty="routine"))
    assert habit_of(fight.state, fight["Ann"].group).plans == ()


def test_a_change_of_one_sp_is_told_as_a_gain_or_a_spend(fight):
    for change in (1, -1, 0):
        fight.do(spends.adjust_sp, fight.ids("Ann"), change)
    assert fight.log[-3:] == ["Ann gains 1 SP", "Ann spends 1 SP", "Ann spends 0 SP"]


def test_a_psionic_attack_deals_the_damage_chosen():
    assert power_plan("telekinesis", "challenging", "lethal").damage == "lethal"


@pytest.mark.parametrize(
    ("class_id", "asked", "kept"),
    [("martial-artist", True, True), ("martial-artist", False, False), ("punk", True, False)],
)
def test_only_a_martial_artist_who_chooses_it_is_versatile(class_id, asked, kept):
    assert true_to_class(Character(class_id, versatile=asked)).versatile is kept


def test_a_typed_roll_offers_nothing_twice_and_no_second_enter(fight):
    declared = the_line.Declared(fight.id("Goon 1"), Plan(), fight.ids("Ann"))
    staged = the_line.foresee(fight.game, fight.state, "8", declared).state
    offered = [each.id for each in the_line.options(fight.state, staged, ())]
    assert waiting.top(staged) and not {"accept", "drop"} & set(offered)


def test_one_of_the_cast_who_leaves_the_scene_leaves_their_form(fight):
    fight.add(npc("Heron", sp=9, character=Character("mask", awards=(10,))))
    fight.do(cast.adopt, fight.ids("Heron"))
    fight.do(transformation.transform, fight.id("Heron"), Powers(strength=1), override=True)
    fight.do(members.remove_from_fight, fight.group("Heron"))
    assert fight["Heron"].stats.form is None


def test_a_dodge_that_the_dice_cannot_make_says_so(fight):
    hit(fight, "Ann", 9)
    assert fight.option("dodge").label == "Ann dodges: 10+, beyond d6 alone"


def test_the_dead_take_no_harm_from_their_own_roll(fight):
    fight.do(members.drop, fight.ids("Goon 1"))
    fight.do(
        rolling.open_roll,
        fight.id("Goon 1"),
        Plan(kind="complex", difficulty="impossible"),
        faces=[2, 2],
        override=True,
    )
    fight.do(rolling.close_roll)
    assert "red" in fight.log[-1] and not waiting.top(fight.state)


def test_the_second_damage_roll_at_200_percent_is_only_for_those_still_alive(fight):
    declared = the_line.Declared(fight.id("Ann"), Plan(difficulty="easy", targets=2))
    fight.do(bounties.set_paying, fight.group("Goon"), False)
    fight.do(the_line.enter, "10", declared)
    fight.do(the_line.enter, "4 30", None)
    assert [hit.target for hit in waiting.top(fight.state).hits] == fight.ids("Goon 1")


def test_one_of_the_cast_who_is_carried_out_knocked_out_comes_round(fight):
    fight.add(npc("Spade", character=Character("investigator", on_job=True)))
    fight.do(cast.adopt, fight.ids("Spade"))
    fight.do(members.drop, fight.ids("Spade"))
    assert fight["Spade"].status == "knocked-out"
    fight.do(members.remove_from_fight, fight.group("Spade"))
    assert (fight["Spade"].status, fight["Spade"].stats.hp) == ("standing", 1)
