"""A correction leaves people as if the right thing had been done in the first place."""

import os
import re
from functools import partial
from random import Random

import pytest
from hypothesis import assume, event, given, settings
from hypothesis import strategies as st

from gorefest_desktop.campaign import conditions, waiting
from gorefest_desktop.campaign.integrity.threads import check_threads
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.campaign.records.history_text import no_longer_so, recasts
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Condition, Troop
from gorefest_desktop.campaign.undo.corrections import UNREADABLE, Correction, correct, foresee
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.d100_horror.rules import harm as horror
from gorefest_desktop.games.fang.rules import harm as fang
from gorefest_desktop.games.frantic_adventure.rules import wounds
from gorefest_desktop.games.gorefest.characters import award_dice, game_session
from gorefest_desktop.games.gorefest.core.vitals import CAN_BE_HURT, astral_body
from gorefest_desktop.games.gorefest.damage import bounties, healing
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.night import Award
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import Ability, Powers
from gorefest_desktop.games.gorefest.model.steps import Damage, Hit
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.games.gorefest.stunts import spends, stunt_shark
from gorefest_desktop.games.strike_rank.rules import harm as rank
from gorefest_desktop.structs import replace
from tests.support.fight import Fight, amend, change_stats, hero, hit, npc, thread_of
from tests.support.random_play.player import Player
from tests.support.waiting import leave_a_step_waiting

NAMES = ("Vet", "Cape", "Doc", "Sleuth", "Leech", "Goon 1", "Goon 2")


def a_fight():
    fight = Fight(
        hero("Vet", "veteran"),
        hero("Cape", "mask", awards=(10,)),
        hero("Doc", "expert"),
        hero("Sleuth", "investigator", on_job=True),
        npc("Leech", Ability("life-draining", 2), hp=30, sp=6),
        npc("Goon", count=2),
    )
    fight.do(transformation.transform, fight.id("Cape"), Powers(durability=2, speed=4))
    return fight


def deal(move, target, amount, answer, attacker):
    if move.member(target).status not in CAN_BE_HURT:
        raise Refusal("Past hurting.")
    waiting.push(move, Damage(attacker, (Hit(target, "lethal", amount),)))
    bounties.answer(move, answer)


def played(fight, step):
    """Whether the rules let it happen."""
    kind, name, amount, answer, drains = step
    member = fight.id(name)
    actions = {
        "hit": Call(deal, member, amount, answer, fight.id("Leech") if drains else ""),
        "heal": Call(healing.heal_by, [member], [amount]),
        "spend": Call(spends.adjust_sp, [member], -(amount % 4 + 1)),
        "gain": Call(spends.adjust_sp, [member], amount % 4 + 1),
        "award": Call(award_dice.give, [member], 10),
        "die": Call(award_dice.cross_off, member, 10),
        "condition": Call(conditions.add_condition, [member], Condition("Wet")),
        "transform": Call(transformation.transform, member, Powers(durability=3)),
    }
    fight.dice = RandomDice(amount)  # the same step rolls the same, whatever came before
    try:
        fight.do(actions[kind])
    except Refusal:
        return False
    return True


kinds = st.sampled_from(["hit", "hit", "hit", "heal", "spend", "gain", "award", "die", "condition", "transform"])
answers = st.sampled_from(["take", "take", "reduce", "negate"])


@st.composite
def stories(draw):
    """Steps among two or three people, so that they bear on each other."""
    names = st.sampled_from(draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=3)))
    steps = st.tuples(kinds, names, st.integers(1, 14), answers, st.booleans())
    wrong = st.tuples(st.just("hit"), names, st.integers(1, 25), answers, st.booleans())
    return draw(st.lists(st.tuples(steps, st.just(False)) | st.tuples(wrong, st.just(True)), min_size=2, max_size=9))


def drains(fight):
    return [
        (each.member, each.amount) for line in fight.history.log.lines for each in line.events if each.kind == "drain"
    ]


@settings(max_examples=500)
@given(stories(), st.randoms(use_true_random=False))
def test_taking_back_hits_in_any_order_equals_never_having_dealt_them(story, random):
    fight, never, threads = a_fight(), a_fight(), []
    for step, is_wrong in story:
        before = len(drains(fight)), len(drains(never))
        happened = played(fight, step)
        if is_wrong and happened:
            threads.append(next(e.thread for line in reversed(fight.history.log.lines) for e in line.events if e.leads))
        elif not is_wrong:
            # A step that was possible or rolled in only one of the two depended on a hit.
            assume(played(never, step) == happened and drains(fight)[before[0] :] == drains(never)[before[1] :])
    assume(threads)
    random.shuffle(threads)
    for thread in threads:
        amend(fight, thread)
    event(f"{len(threads)} taken back")
    assert fight.state.members == never.state.members


def test_a_later_hit_that_was_fatal_only_because_of_it_no_longer_is():
    fight = Fight(npc("Goon", count=2, hp=20)).start(Goon=[5, 4])
    hit(fight, "Goon 1", 15)
    thread = thread_of(fight, "Goon 1 takes")
    hit(fight, "Goon 1", 10)
    amend(fight, thread)
    assert (fight["Goon 1"].stats.hp, fight["Goon 1"].status) == (10, "standing")
    fight.history.undo()
    assert (fight["Goon 1"].stats.hp, fight["Goon 1"].status) == (0, "dead")


def test_a_changed_amount_takes_its_place_in_time_and_can_be_changed_again_taken_back_and_put_back():
    fight = Fight(npc("Goon", count=2))
    hit(fight, "Goon 1", 2)
    thread = thread_of(fight, "Goon 1 takes")
    fight.do(healing.heal_by, fight.ids("Goon 1"), [6])
    left = []
    for change in ({"amount": 5}, {"amount": 9}, {}, {"to": "Goon 1"}, {"to": "Goon 2"}):
        amend(fight, thread, **change)
        left.append((fight["Goon 1"].stats.hp, fight["Goon 2"].stats.hp))
    assert left == [(10, 10), (7, 10), (10, 10), (7, 10), (10, 1)]


def test_the_bounty_the_drain_and_the_form_that_they_ended_come_back():
    fight = a_fight()
    before = fight["Cape"]
    fight.do(deal, fight.id("Cape"), 12, "reduce", fight.id("Leech"), faces=[4])
    assert (fight["Cape"].stats.sp, fight["Cape"].stats.form) == (0, None)
    amend(fight, thread_of(fight, "Cape pays"))
    assert fight["Cape"] == before


def test_a_form_that_comes_back_still_ends_where_the_scene_did():
    fight = a_fight()
    fight.do(deal, fight.id("Cape"), 12, "negate", "")
    fight.do(scenes.end_scene)
    amend(fight, thread_of(fight, "Cape pays"))
    assert (fight["Cape"].stats.sp, fight["Cape"].stats.form, fight["Cape"].stats.max_hp) == (4, None, 20)


@pytest.mark.parametrize("option", ["borrow-to-negate", "cover"])
def test_an_experts_loan_for_the_bounty_goes_with_the_hit(option):
    fight = a_fight()
    fight.do(change_stats, fight.id("Vet"), sp=0 if option != "cover" else 10)
    before = fight.state.members
    hit(fight, "Vet", 19)
    if option == "cover":
        fight.choose("negate")
    fight.choose(option)
    assert fight.state.own.debts
    amend(fight, thread_of(fight, "Vet pays"))
    assert (fight.state.members, fight.state.own.debts) == (before, ())


def test_a_moved_hit_gets_the_new_targets_own_answer():
    fight = a_fight()
    hit(fight, "Goon 1", 25)
    amend(fight, thread_of(fight, "Goon 1 takes"), to="Vet")
    assert (fight["Goon 1"].status, fight["Vet"].stats.hp, fight["Vet"].stats.sp) == ("standing", 17, 8)


def test_an_award_moves_with_its_place_in_the_tally_and_doubles_for_a_punk():
    fight = Fight(hero("Vet", "veteran"), hero("Brat", "punk"))
    fight.do(award_dice.give, fight.ids("Vet"), 12)
    amend(fight, thread_of(fight, "Vet is awarded"), to="Brat")
    assert [fight[name].stats.character.awards for name in ("Vet", "Brat")] == [(), (12, 12)]
    assert fight.state.own.night.awards == (Award(fight.id("Brat"), 12),)


def test_what_is_in_the_way_is_named():
    fight = a_fight()
    fight.do(award_dice.give, fight.ids("Vet"), 12)
    fight.do(award_dice.cross_off, fight.id("Vet"), 12)
    with pytest.raises(Refusal, match="“Vet spends a d12” is in the way"):
        amend(fight, thread_of(fight, "Vet is awarded"))
    hit(fight, "Goon 1", 4)
    fight.do(members.edit_member, replace(fight["Goon 1"], stats=replace(fight["Goon 1"].stats, hp=8)))
    with pytest.raises(RuleRefusal, match="“Goon 1 edited: HP 6 → 8” is in the way"):
        amend(fight, thread_of(fight, "Goon 1 takes"))
    fight.do(members.discard, fight.group("Goon"))
    with pytest.raises(Refusal, match="no longer in the campaign"):
        amend(fight, thread_of(fight, "Goon 1 takes"))


def test_someone_who_was_dead_when_initiative_was_rolled_gets_a_turn():
    fight = Fight(hero("Vet", "veteran"), npc("Boss"))
    fight.do(members.drop, fight.ids("Boss"))
    fight.start(Vet=20)
    amend(fight, thread_of(fight, "Boss is dead"))
    assert (fight["Boss"].stats.hp, len(fight.counts("Boss"))) == (10, 1)


HARM_AND_HEALING = {
    "fang": (partial(fang.deal, absorb=False), fang.heal),
    "strike-rank": (partial(rank.deal, harm="lethal"), rank.heal),
    "frantic-adventure": (wounds.lose_hits, wounds.heal),
    "d100-horror": (horror.damage, horror.heal),
}


@pytest.mark.parametrize("game_id", HARM_AND_HEALING)
@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.booleans(), st.integers(0, 1), st.integers(1, 12)), max_size=5), st.integers(1, 20), st.data()
)
def test_in_the_other_games_a_correction_equals_the_right_hit(game_id, later, amount, data):
    right = data.draw(st.sampled_from([None, (0, amount + 1), (1, amount)]), "who should have lost what")
    fights = []
    for first in ((0, amount), right):
        fight = Fight(game=find_game(game_id))
        fight.do(fight.game.fill_sample)
        people = [each.id for each in fight.state.characters()]
        for heals, who, size in [*([(False, *first)] if first else []), *later]:
            fight.do(HARM_AND_HEALING[game_id][heals], [people[who]], [size])
        fights.append(fight)
    fight, expected = fights
    thread = next(each.thread for line in fight.history.log.lines for each in line.events if each.kind == "hit")
    moved = right is not None and right[0] == 1
    amend(fight, thread, fight.state.characters()[1].name if moved else "", right[1] if right and not moved else None)
    assert fight.state.members == expected.state.members


def test_a_hit_is_moved_to_someone_whose_group_has_been_merged_since():
    fight = Fight(npc("Goon", count=2), npc("Thug", count=2))
    hit(fight, "Goon 1", 25)
    fight.do(regrouping.merge_groups, [fight.group("Goon"), fight.group("Thug")])
    amend(fight, thread_of(fight, "Goon 1 takes"), to="Thug 1")
    assert [(fight[name].status, fight[name].group) for name in ("Goon 1", "Thug 1")] == [
        ("standing", fight.group("Goon")),
        ("dead", fight.group("Goon")),
    ]


@pytest.mark.parametrize(("fatal", "status"), [("double", "dead"), ("body", "standing")])
def test_a_body_whose_double_has_left_the_plane_comes_out_dead_or_awake(fatal, status):
    fight = a_fight()
    fight.do(change_stats, fight.id("Vet"), psyche=Psyche(8))
    body, below = fight.id("Vet"), fight.state.focus
    fight.do(deal, body, 2, "take", "")
    thread = thread_of(fight, "Vet takes")
    fight.do(astral_plane.arrive, body)
    fight.do(deal, body if fatal == "body" else astral_body(fight.state, body).id, 99, "take", "")
    thread = thread_of(fight, "Vet takes") if fatal == "body" else thread
    fight.do(scenes.focus_scene, next(each for each in fight.state.scenes if each != below))
    fight.do(scenes.end_scene)
    amend(fight, thread)
    assert fight.state.members[body].status == status


def test_a_kingpins_bids_wait_for_the_bidding_and_then_go_with_the_hit():
    fight = Fight(hero("Don", "kingpin"), npc("Boss", hp=30, sp=9))
    before = fight.state.members
    hit(fight, "Boss", 15)
    fight.choose("negate")
    thread = thread_of(fight, "Boss pays")
    fight.choose("cancel")
    with pytest.raises(Refusal, match="Settle the bidding"):
        amend(fight, thread)
    fight.accept()
    amend(fight, thread)
    assert fight.state.members == before


def test_a_knock_out_is_taken_back_with_its_injury_after_the_scene():
    fight = a_fight()
    before = fight["Sleuth"]
    fight.do(deal, fight.id("Sleuth"), 30, "take", "")
    fight.do(scenes.end_scene)
    amend(fight, thread_of(fight, "Sleuth takes"))
    assert fight["Sleuth"] == before


def test_an_override_is_logged_and_is_not_asked_for_twice():
    fight = Fight(npc("Goon", count=2, hp=20))
    hit(fight, "Goon 1", 4)
    first = thread_of(fight, "Goon 1 takes")
    fight.do(members.edit_member, replace(fight["Goon 1"], stats=replace(fight["Goon 1"].stats, hp=12)))
    hit(fight, "Goon 1", 5)
    amend(fight, first, override=True)
    assert fight.log[-2].startswith("GM override")
    amend(fight, thread_of(fight, "Goon 1 takes"))
    assert fight["Goon 1"].stats.hp == 12


def test_a_new_game_session_refills_and_lapses_whatever_is_corrected_before_it():
    fight = Fight(hero("Vet", "veteran"))
    vet = fight.id("Vet")
    fight.do(game_session.start_night, {vet: {}})
    fight.do(spends.adjust_sp, [vet], -2)
    fight.do(spends.adjust_sp, [vet], 2)
    fight.do(award_dice.give, [vet], 12)
    threads = thread_of(fight, "Vet spends"), thread_of(fight, "Vet is awarded")
    fight.do(game_session.start_night, {vet: {}})
    fight.do(award_dice.give, [vet], 12)
    for thread in threads:
        amend(fight, thread)
    assert (fight["Vet"].stats.sp, fight["Vet"].stats.character.awards, len(fight.state.own.night.awards)) == (
        10,
        (12,),
        1,
    )


def test_a_drain_that_a_zero_removed_comes_back_with_the_amount():
    fight = a_fight()
    fight.do(deal, fight.id("Vet"), 5, "take", fight.id("Leech"), faces=[3])
    thread, left = thread_of(fight, "Vet takes"), []
    for amount in (0, 5):
        amend(fight, thread, amount=amount)
        left.append(fight["Vet"].stats.sp)
    assert left == [10, 7]


def test_a_debt_whose_payment_is_taken_back_is_owed_again():
    fight = a_fight()
    fight.do(stunt_shark.lend, fight.id("Doc"), fight.id("Vet"), 3)
    debts = fight.state.own.debts
    fight.do(stunt_shark.call_debt, debts[0], paid=True)
    amend(fight, thread_of(fight, "Doc calls the debt"))
    assert (fight.state.own.debts, fight["Vet"].stats.sp) == (debts, 13)


def test_an_earlier_hit_is_taken_back_across_a_form_that_a_loan_saved():
    fight = a_fight()
    fight.do(deal, fight.id("Cape"), 3, "take", "")
    thread = thread_of(fight, "Cape takes")
    fight.do(deal, fight.id("Cape"), 9, "negate", "")
    fight.choose("cover")
    amend(fight, thread)
    assert (fight["Cape"].stats.hp, fight["Cape"].stats.form is not None) == (40, True)


@pytest.mark.parametrize(
    ("dealt", "answer", "amount", "pools"),
    [(6, "take", 25, (17, 8)), (15, "reduce", 2, (18, 10)), (15, "reduce", 19, (17, 8))],
)
def test_a_changed_hit_keeps_its_answer_unless_that_is_now_fatal_or_pointless(dealt, answer, amount, pools):
    fight = a_fight()
    fight.do(deal, fight.id("Vet"), dealt, answer, "")
    amend(fight, thread_of(fight, "Vet"), amount=amount)
    assert (fight["Vet"].stats.hp, fight["Vet"].stats.sp) == pools


def test_a_hit_that_was_taken_is_negated_after_all():
    fight = a_fight()
    fight.do(deal, fight.id("Vet"), 9, "take", "")
    fight.do(
        correct, fight.game.corrector(), fight.history.log.lines, Correction(thread_of(fight, "Vet"), answer="negate")
    )
    assert (fight["Vet"].stats.hp, fight["Vet"].stats.sp, fight.log[-1]) == (
        20,
        6,
        "Changed to Negate: “Vet takes 9 lethal”",
    )


def test_winding_back_past_an_entry_leaves_people_in_the_groups_they_are_in_now():
    fight = Fight(npc("Goon", count=3))
    hit(fight, "Goon 1", 2)
    first = thread_of(fight, "Goon 1 takes")
    fight.add(npc("Thug", count=2))
    fight.do(regrouping.split_group, fight.ids("Thug 2"))
    hit(fight, "Goon 1", 3)
    amend(fight, thread_of(fight, "Goon 1 takes"), to="Thug 2")
    amend(fight, first)
    assert (fight["Goon 1"].stats.hp, fight["Thug 2"].stats.hp, fight["Thug 2"].group) == (10, 7, fight.group("Thug 2"))


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_in_random_play_no_correction_is_unsound_or_finds_the_history_at_fault(game_id):
    told = []

    class Listener(Player):
        def _perform(self, call, override):
            try:
                return super()._perform(call, override)
            except Refusal as refusal:
                told.append(str(refusal))
                raise

    for seed in range(int(os.environ.get("GOREFEST_NIGHTS", "2"))):
        game = find_game(game_id)
        player = Listener(game, game.sample_campaign(), Random(seed))
        for _ in range(300):
            player.step()
        assert not [each for each in told if re.search(f"{UNREADABLE}|unsound|does not account", each)], seed
        assert check_threads(player.log) == (player.log, [])
        told += (event.kind for line in player.log for event in line.events)
    assert "correction" in told


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_kill_moved_onto_someone_who_has_since_acted_says_so_and_drops_their_waiting_step(game_id):
    game = find_game(game_id)
    goons = members.numbered(replace(game.blank(character=False), name="Goon"), 2)
    fight = Fight(replace(game.blank(character=True), name="Ada"), Troop("Goon", goons), game=game)
    fight.do(members.drop, fight.ids("Goon 1"))
    correction = Correction(thread_of(fight, ""), fight.id("Goon 2"))
    fight.do(leave_a_step_waiting, *fight.ids("Goon 2", "Ada"), override=True)
    assert fight.state.scene.waiting
    told = foresee(game, fight.state, game.corrector(), fight.history.log.lines, correction, correction.member)
    assert re.fullmatch(
        r".*dead; Goon 1: .*back in play\. Goon 2 has acted since\. That stands, but .* is dropped\.", told
    )
    amend(fight, correction.thread, to="Goon 2")
    assert not fight.state.scene.waiting and fight.log[-2] == "Goon 2 is dead"


def test_a_characters_death_that_no_longer_happens_is_marked_until_it_is_put_back():
    fight = Fight(hero("Vet", "veteran", sp=0))
    fight.do(deal, fight.id("Vet"), 15, "take", "")
    thread = thread_of(fight, "Vet takes")
    fight.do(deal, fight.id("Vet"), 9, "take", "")
    lines, marked = fight.history.log.lines, []
    for to in ("", "Vet"):
        amend(fight, thread, to)
        recast = recasts(lines, 0, len(lines))
        marked.append([line.text[:11] for number, line in enumerate(lines) if no_longer_so(lines, number, recast)])
    assert marked == [["Vet has die"], []]
