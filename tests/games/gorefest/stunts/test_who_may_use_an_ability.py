"""Each action checks its own rule, whether or not any button would have offered it."""

from typing import get_args

import pytest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.people.members import drop
from gorefest_desktop.campaign.sessions.running import toggle_absence
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling, spending_awards
from gorefest_desktop.games.gorefest.actions.rolling import open_roll
from gorefest_desktop.games.gorefest.damage import bounty_hunter, expert_striking
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.character import ClassId
from gorefest_desktop.games.gorefest.model.stats import Plan, Powers
from gorefest_desktop.games.gorefest.stunts import (
    command_underlings,
    ghosting,
    hunch,
    immediate_action,
    punks_luck,
    spends,
    stunt_cancellation,
    stunt_shark,
)
from gorefest_desktop.games.gorefest.stunts.immediate_action import cut_in
from tests.support.fight import Fight, hero, hit, npc

# Each of these sets the stage for Ann, and returns her action with its arguments.


def lend(fight):
    return stunt_shark.lend, fight.id("Ann"), fight.id("Bob"), 1


def cover(fight):
    fight.do(immediate_action.cut_in, fight.id("Bob"))
    return stunt_shark.cover_spend, fight.id("Ann"), spends.open_spends(fight.state)[0]


def cancel(fight):
    fight.do(immediate_action.cut_in, fight.id("Bob"))
    return stunt_cancellation.cancel_spend, fight.id("Ann"), spends.open_spends(fight.state)[0]


def command(fight):
    return command_underlings.call_underlings, fight.id("Ann"), "mooks", 1


def ask(fight):
    return hunch.ask_hunch, fight.id("Ann")


def get_lucky(fight):
    fight.do(rolling.open_roll, fight.id("Bob"), Plan(kind="complex"))
    return punks_luck.use_luck, fight.id("Ann"), 1


def ghost(fight):
    return ghosting.ghost, fight.id("Ann")


def transform(fight):
    return transformation.transform, fight.id("Ann"), Powers(agility=1)


def strike(fight):
    hit(fight, "Bob", 5, by="Ann")
    return expert_striking.expert_strike, fight.id("Bob")


def raise_bounty(fight):
    hit(fight, "Bob", 5, by="Ann")
    return (bounty_hunter.raise_bounty,)


CLASSES = {
    lend: ["expert"],
    cover: ["expert"],
    cancel: ["kingpin"],
    command: ["kingpin"],
    ask: ["investigator"],
    get_lucky: ["punk"],
    ghost: ["assassin", "avenger", "mask"],
    transform: ["mask"],
    strike: ["martial-artist"],
    raise_bounty: ["veteran", "assassin", "avenger"],
}


def table(class_id):
    return Fight(hero("Ann", class_id, awards=(8,)), hero("Bob", "veteran"))


@pytest.mark.parametrize("use", CLASSES)
def test_an_ability_is_for_its_own_classes_even_with_an_override(use):
    for class_id in get_args(ClassId):
        fight = table(class_id)
        action = use(fight)
        if class_id in CLASSES[use]:
            fight.do(*action)
            assert fight["Ann"].stats.sp < 10
        else:
            with pytest.raises(Refusal, match=r"does not have|not a Mask|does not come from anyone with"):
                fight.do(*action, override=True)


@pytest.mark.parametrize("use", [lend, cover, cancel, command, ask, get_lucky])
@pytest.mark.parametrize(
    ("removal", "reason"), [(members.drop, "Ann is dead"), (toggle_absence, "Ann is not at the table")]
)
def test_the_dead_and_the_absent_use_an_ability_only_on_the_gms_word(use, removal, reason):
    fight = table(CLASSES[use][0])
    fight.do(removal, fight.ids("Ann"))
    action = use(fight)
    assert all(option.who != fight.id("Ann") for option in fight.options() if option.price)
    with pytest.raises(RuleRefusal, match=reason):
        fight.do(*action)
    fight.do(*action, override=True)
    assert f"GM override: {reason}." in fight.log


def test_the_dead_do_not_transform_cut_in_or_roll():
    fight = table("mask")
    fight.do(members.drop, fight.ids("Ann"))
    ann = fight.id("Ann")
    for action in (transform(fight), (immediate_action.cut_in, ann), (rolling.open_roll, ann, Plan())):
        with pytest.raises(RuleRefusal, match="in no state"):
            fight.do(*action)


def test_an_absent_players_award_die_stays_in_their_hand():
    fight = table("veteran")
    fight.do(toggle_absence, fight.ids("Ann"))
    fight.do(rolling.open_roll, fight.id("Bob"), Plan(kind="complex"))
    with pytest.raises(RuleRefusal, match="not at the table"):
        fight.do(spending_awards.spend_award, fight.id("Ann"), 8)


def test_a_block_needs_an_immediate_action():
    fight = table("veteran").start(Ann=9, Bob=3)
    with pytest.raises(Refusal, match="no immediate action"):
        fight.do(immediate_action.block, override=True)


@pytest.mark.parametrize(
    ("action", "arguments"),
    [(ghosting.ghost, ()), (transformation.transform, (Powers(strength=1),)), (cut_in, ()), (open_roll, (Plan(),))],
)
def test_a_character_whose_player_is_away_does_nothing(action, arguments):
    fight = Fight(hero("Mask", "mask", awards=(10,)))
    fight.do(toggle_absence, fight.ids("Mask"))
    with pytest.raises(RuleRefusal, match="not at the table"):
        fight.do(action, fight.id("Mask"), *arguments)


def test_a_dead_attacker_raises_no_bounty():
    fight = Fight(hero("Vet", "veteran"), npc("Thug", sp=5))
    hit(fight, "Thug", 9, by="Vet")
    fight.do(drop, fight.ids("Vet"))
    assert fight.option("bounty-hunter") is None
    with pytest.raises(RuleRefusal, match="Vet is dead"):
        fight.do(bounty_hunter.raise_bounty)


def test_a_dead_expert_calls_no_debt():
    fight = Fight(hero("Doc", "expert"), hero("Vet", "veteran"))
    fight.do(stunt_shark.lend, *fight.ids("Doc", "Vet"), 2)
    fight.do(drop, fight.ids("Doc"))
    with pytest.raises(RuleRefusal, match="not here to call"):
        fight.do(stunt_shark.call_debt, fight.state.own.debts[0], paid=True)
