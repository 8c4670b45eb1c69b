import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.conditions import add_condition
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Condition, Encounter
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan, Powers
from gorefest_desktop.games.gorefest.resolution import action_pool
from gorefest_desktop.games.gorefest.stunts import immediate_action
from tests.support.fight import Fight, hero, npc, set_house


def three():
    return Fight(npc("A", sp=5), npc("B", sp=5), npc("C", sp=5))


def test_removing_one_of_a_tie_skips_nobody():
    fight = three().start(A=6, B=6, C=6)
    assert fight.next() == (1, "B")
    fight.do(members.remove_from_fight, fight.group("A"))
    assert [fight.now, fight.next(), fight.next()] == [(1, "B"), (1, "C"), (2, "B")]


def test_one_killed_on_the_same_count_takes_that_turn_and_none_after():
    fight = Fight(npc("A"), npc("B")).start(A=6, B=6)
    fight.do(members.drop, fight.ids("B"))
    assert [fight.next(), fight.next(), fight.next()] == [(1, "B"), (2, "A"), (3, "A")]


def test_one_killed_on_a_higher_count_loses_the_turn():
    fight = three().start(A=9, B=5, C=2)
    fight.do(members.drop, fight.ids("B"))
    assert fight.next() == (1, "C")


def test_the_killer_leaving_does_not_cost_the_victim_the_tied_turn():
    fight = three().start(A=6, B=6, C=2)
    fight.do(members.drop, fight.ids("B"))
    fight.do(members.remove_from_fight, fight.group("A"))
    assert fight.now == (1, "B")


def test_removing_the_last_on_its_own_turn_starts_the_next_round():
    fight = three().start(A=9, B=5, C=2)
    fight.next(), fight.next()
    fight.do(members.remove_from_fight, fight.group("C"))
    assert fight.now == (2, "A")


def test_a_late_mob_adds_three_turns_and_disturbs_nothing():
    fight = three().start(A=9, B=5, C=2)
    fight.next()
    fight.do(add_condition, fight.ids("B"), Condition("Dazed", "turn"))
    fight.do(members.enlist, npc("Mob", count=5), faces=[12, 5, 3])
    assert fight.counts("Mob") == [12, 5, 3]
    assert fight.now == (1, "B")
    assert [each.text for each in fight["B"].conditions] == ["Dazed"]
    assert [fight.next() for _ in range(4)] == [(1, "Mob"), (1, "Mob"), (1, "C"), (2, "Mob")]


def test_next_turn_with_nobody_in_the_fight_does_nothing():
    fight = Fight()
    before = fight.state
    fight.do(initiative.next_turn)
    assert (fight.state, fight.history.undo_label) == (before, "")


def test_a_mob_loses_dice_from_the_next_count_and_turns_from_the_next_round():
    fight = Fight(npc("Mob", count=20)).start(Mob=[9, 7, 5, 3, 1])

    def skill_dice():
        return sum(die.label == "Skill" for die in action_pool.action_pool(fight.state, fight["Mob 20"], Plan()))

    fight.do(members.drop, fight.ids("Mob 1"))
    assert skill_dice() == 5
    fight.next()
    assert (skill_dice(), len(fight.counts("Mob"))) == (4, 5)
    while fight.next()[0] == 1:
        pass
    assert fight.counts("Mob") == [9, 7, 5, 3]
    fight.do(members.drop, fight.ids(*(f"Mob {number}" for number in range(2, 12))))
    while fight.next()[0] == 2:
        pass
    assert (skill_dice(), fight.counts("Mob")) == (3, [9, 7, 5])


def test_a_troop_sent_twice_is_numbered_on_and_independent():
    fight = Fight()
    goons = Encounter("Goons", (npc("Goon", count=3),))
    fight.do(scenes.send_encounter, goons)
    fight.do(scenes.send_encounter, goons)
    fight.do(members.drop, fight.ids("Goon 4"))
    hp = {member.name: member.stats.hp for member in fight.state.members.values()}
    assert hp == {"Goon 1": 10, "Goon 2": 10, "Goon 3": 10, "Goon 4": 0, "Goon 5": 10, "Goon 6": 10}


@pytest.mark.parametrize(
    ("size", "rolls"), [(1, 1), (2, 2), (4, 2), (5, 3), (9, 3), (10, 4), (19, 4), (20, 5), (1000, 5)]
)
def test_initiative_rolls_follow_the_group_table(size, rolls):
    assert len(Fight(npc("Mob", count=size)).start().counts("Mob")) == rolls


@pytest.mark.parametrize(
    ("troop", "tags"),
    [
        (npc("X", Ability("multiple-actions", 3), speed=8), ["d8"] * 4),
        (npc("X", Ability("multiple-actions"), count=5, speed=8), ["d8"] * 4),
        (npc("X", speed=8, powers=Powers(speed=2)), ["d20"] * 2),
        (npc("X", count=5, speed=8, powers=Powers(speed=2)), ["d20"] * 4),
    ],
)
def test_multiple_actions_and_super_speed_add_turns(troop, tags):
    assert [turn.tag for turn in Fight(troop).start().state.scene.order.turns] == tags


def test_a_lone_members_extra_turn_carries_their_name_and_falls_with_them():
    squad = npc("Cop", count=2)
    quick = npc("Quick", Ability("multiple-actions")).members[0]
    fight = Fight(replace(squad, members=(*squad.members, quick))).start(Cop=[9, 2, 5])
    assert fight.next() == (1, "Quick")
    fight.do(members.drop, fight.ids("Quick"))
    assert [fight.next(), fight.next(), fight.next()] == [(1, "Cop"), (2, "Cop"), (2, "Cop")]


def test_an_edited_count_neither_repeats_nor_skips_a_turn():
    fight = three().start(A=9, B=5, C=2)
    fight.next()
    first, _, last = fight.state.scene.order.turns
    fight.do(initiative.set_count, first.id, 1)
    fight.do(initiative.set_count, last.id, 15)
    assert [fight.now, fight.next(), fight.next()] == [(1, "B"), (1, "C"), (2, "C")]


def test_the_house_rule_rerolls_each_round():
    fight = Fight(npc("A"), npc("B")).start(A=9, B=5)
    fight.do(lambda move: set_house(move, reroll_initiative=True))
    fight.next()
    fight.do(initiative.next_turn, faces=[3, 11])
    assert fight.now == (2, "B")


def test_rerolling_is_free_at_a_rounds_end_and_needs_an_override_in_the_middle():
    fight = three().start(A=9, B=5, C=2)
    fight.next()
    with pytest.raises(RuleRefusal, match="1 turn to go"):
        fight.do(initiative.roll_initiative)
    fight.next()
    fight.do(initiative.roll_initiative, faces=[1, 2, 3])
    assert fight.now == (2, "C")


def test_a_typed_roll_must_fit_the_die():
    with pytest.raises(RuleRefusal, match=r"d6.*cannot show 7"):
        Fight(npc("A", speed=6)).start(A=7)


def test_an_immediate_action_returns_to_the_interrupted_turn():
    fight = three().start(A=9, B=5, C=2)
    fight.do(immediate_action.cut_in, fight.id("C"))
    assert (fight.now, fight["C"].stats.sp) == ((1, "C"), 4)
    assert fight.next() == (1, "A")
    with pytest.raises(RuleRefusal, match="must wait"):
        fight.do(immediate_action.cut_in, fight.id("C"))
    fight.do(immediate_action.cut_in, fight.id("B"))
    fight.do(immediate_action.cut_in, fight.id("C"))
    assert [fight.next() for _ in range(4)] == [(1, "B"), (1, "A"), (1, "B"), (1, "C")]


def test_the_current_actor_blocks_for_two():
    fight = three().start(A=9, B=5, C=2)
    fight.do(immediate_action.cut_in, fight.id("C"))
    fight.do(immediate_action.block)
    assert (fight.now, fight["A"].stats.sp, fight["C"].stats.sp) == ((1, "A"), 3, 4)


def test_conditions_expire_with_their_turn_round_or_scene():
    fight = Fight(hero("A", "veteran"), npc("B")).start(A=9, B=5)
    for expiry in ("turn", "round", "scene", "never"):
        fight.do(add_condition, fight.ids("A"), Condition(expiry, expiry))
    fight.do(add_condition, fight.ids("B"), Condition("own-turn", "own-turn"))

    def left():
        return [each.text for member in fight.state.members.values() for each in member.conditions]

    fight.next()
    assert left() == ["round", "scene", "never"]
    fight.next()
    assert left() == ["scene", "never"]
    fight.do(scenes.end_scene)
    assert left() == ["never"]


def test_splitting_and_merging_recount_turns_next_round():
    fight = Fight(npc("Cop", count=5)).start(Cop=[9, 7, 5])
    fight.do(regrouping.split_group, fight.ids("Cop 4", "Cop 5"), faces=[8, 2])
    assert (fight.counts("Cop"), fight.counts("Cop 2")) == ([9, 7, 5], [8, 2])
    fight.do(regrouping.merge_groups, [fight.group("Cop"), fight.group("Cop 2")])
    assert [fight.next()[0] for _ in range(5)] == [1, 1, 1, 1, 2]
    assert fight.counts("Cop") == [9, 8, 7]


def test_starting_another_fight_keeps_the_paused_one():
    fight = Fight(hero("A", "veteran"), npc("B")).start(A=9, B=5)
    fight.next()
    fight.do(scenes.send_encounter, Encounter("Rooftop", (npc("Z"),)), new_fight=True)
    assert [each.name for each in fight.state.in_scene()] == ["A", "Z"]
    fight.do(scenes.end_scene)
    assert fight.now == (1, "B")
    assert list(fight.state.cast) == fight.ids("Z")


def test_limits_are_named():
    with pytest.raises(Refusal, match="1,000"):
        npc("Mob", count=1001)
    with pytest.raises(Refusal, match="100 characters"):
        Fight(*(hero(f"P{number}", "punk") for number in range(101)))
