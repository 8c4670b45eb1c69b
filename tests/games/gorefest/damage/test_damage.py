import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.core import phases
from gorefest_desktop.games.gorefest.damage import (
    bounties,
    bounty_hunter,
    bounty_table,
    damage_rolls,
    direct_damage,
    expert_striking,
    healing,
    weak_spot,
)
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import Ability, Powers
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.stunts import command_underlings, ghosting, stunt_cancellation
from tests.support.fight import Fight, hero, hit, npc


def pools_of(fight, name):
    return fight[name].stats.hp, fight[name].stats.sp


@pytest.mark.parametrize(
    ("class_id", "kind", "choice", "price", "taken"),
    [
        ("veteran", "non-lethal", "reduce", 1, 1),
        ("veteran", "lethal", "reduce", 2, 3),
        ("veteran", "explosive", "reduce", 4, 6),
        ("veteran", "non-lethal", "negate", 2, 0),
        ("veteran", "lethal", "negate", 4, 0),
        ("veteran", "explosive", "negate", 8, 0),
        ("veteran", "lethal", "take", 0, 12),
        ("punk", "lethal", "reduce", 1, 3),
        ("punk", "explosive", "reduce", 2, 6),
        ("martial-artist", "non-lethal", "negate", 1, 0),
        ("martial-artist", "lethal", "negate", 2, 0),
        ("martial-artist", "explosive", "negate", 4, 0),
    ],
)
def test_the_bounty_table(class_id, kind, choice, price, taken):
    fight = Fight(hero("Ann", class_id))
    hit(fight, "Ann", 12, kind)
    fight.do(bounties.answer, choice)
    assert pools_of(fight, "Ann") == (20 - taken, 10 - price)


def test_a_dodger_has_no_reduce_for_non_lethal_damage():
    assert bounty_table.prices(npc("X", Ability("bounty-dodger")).members[0], "non-lethal") == (None, 1)


def test_nobody_pays_for_an_answer_that_saves_nothing():
    fight = Fight(hero("Ann", "veteran"), hero("Bea", "veteran"))
    hit(fight, "Ann", 2, "lethal")
    with pytest.raises(Refusal, match="save nothing"):
        fight.do(bounties.answer, "reduce")
    fight.accept()
    fight.do(direct_damage.deal_damage, fight.ids("Ann", "Bea"), "lethal", [3, 9])
    fight.do(bounties.answer, "reduce")
    assert (pools_of(fight, "Ann"), pools_of(fight, "Bea")) == ((15, 10), (17, 8))


def test_a_veterans_two_sp_raise_both_prices_for_every_target():
    fight = Fight(hero("Vet", "veteran"), hero("Ann", "kingpin"), hero("Pip", "punk"))
    hit(fight, "Ann, Pip", 12, "lethal", by="Vet")
    fight.do(bounty_hunter.raise_bounty)
    fight.do(bounty_hunter.raise_bounty)
    surcharge = waiting.top(fight.state).surcharge
    assert [bounty_table.prices(fight[name], "lethal", surcharge) for name in ("Ann", "Pip")] == [(6, 8), (5, 6)]
    assert fight["Vet"].stats.sp == 8


def test_brutal_damage_rolls_the_whole_expression_twice():
    fight = Fight(hero("Vet", "veteran"), npc("Goon", hp=50))
    fight.do(direct_damage.deal_damage, fight.ids("Goon"), "explosive", attacker=fight.id("Vet"), faces=[20, 1, 11, 12])
    assert fight["Goon"].stats.hp == 50 - 23


def test_the_less_lethal_rule_rolls_a_d12():
    assert damage_rolls.damage_dice(HouseRules(lethal_die=12), "lethal") == (1, 12)


def test_the_explosives_table():
    told = {size: " ".join(f"{ring.feet}:{ring.roll}" for ring in rings) for size, rings in TABLES.explosions.items()}
    assert told == {
        "small": "5:2d20 15:d20 30:d6",
        "medium": "10:3d20 30:2d20 60:d10",
        "large": "20:4d20 40:2d20 80:d12",
        "very-large": "50:4d20 100:2d20 150:d20",
    }


def test_one_choice_goes_for_all_who_can_pay():
    fight = Fight(npc("Rich", sp=2), npc("Poor", sp=1))
    hit(fight, "Rich, Poor", 8, "lethal")
    fight.do(bounties.answer, "reduce")
    assert (pools_of(fight, "Rich"), pools_of(fight, "Poor")) == ((7, 0), (2, 1))


def test_enter_repeats_the_last_answer_only_where_it_helps():
    fight = Fight(hero("Ann", "veteran"))
    for amount, choice in ((12, "reduce"), (12, None), (2, None)):
        hit(fight, "Ann", amount, "lethal")
        fight.do(bounties.answer, choice)
    assert pools_of(fight, "Ann") == (20 - 3 - 3 - 2, 6)


def test_an_unaffordable_bounty_is_refused_and_can_be_overridden():
    fight = Fight(hero("Ann", "veteran", sp=1))
    hit(fight, "Ann", 12, "lethal")
    with pytest.raises(RuleRefusal, match="costs 4 SP to negate this, and Ann has 1"):
        fight.do(bounties.answer, "negate")
    fight.do(bounties.answer, "negate", override=True)
    assert pools_of(fight, "Ann") == (20, 0)
    assert any(line.startswith("GM override") for line in fight.log)


def test_immunity_costs_one_whatever_the_bounty_and_nothing_stops_the_vulnerable_type():
    fight = Fight(
        hero("Vet", "veteran"), npc("Golem", Ability("damage-immunity", vulnerable="explosive"), hp=30, sp=20)
    )
    hit(fight, "Golem", 12, "lethal", by="Vet")
    fight.do(bounty_hunter.raise_bounty)
    fight.do(bounties.answer, "negate")
    hit(fight, "Golem", 12, "explosive")
    assert (pools_of(fight, "Golem"), waiting.top(fight.state)) == ((18, 19), None)


def test_a_weak_spot_drains_the_raw_roll_before_the_bounty_is_paid():
    fight = Fight(hero("Lin", "martial-artist"), npc("Boss", Ability("weak-spot"), hp=40, sp=12))
    hit(fight, "Boss", 7, "lethal", by="Lin")
    fight.do(expert_striking.expert_strike, fight.id("Boss"), faces=[6])
    fight.do(weak_spot.hit_weak_spot, fight.id("Boss"))
    assert waiting.top(fight.state).hits[0].amount == 13
    fight.do(bounties.answer, "negate")
    assert (pools_of(fight, "Boss"), fight["Lin"].stats.sp) == ((40, 1), 9)


@pytest.mark.parametrize(("level", "faces", "lost"), [(1, [], 1), (2, [3], 3), (3, [1, 4], 5), (4, [2, 2, 2], 6)])
def test_life_draining_needs_lost_hp(level, faces, lost):
    fight = Fight(hero("Ann", "veteran", sp=20), npc("Leech", Ability("life-draining", level)))
    hit(fight, "Ann", 5, "lethal", by="Leech")
    fight.do(bounties.answer, "negate", faces=[])
    hit(fight, "Ann", 5, "lethal", by="Leech")
    fight.do(bounties.answer, "take", faces=faces)
    assert pools_of(fight, "Ann") == (15, 16 - lost)


def test_extra_normal_durability_doubles_hp_and_caps_hits():
    fight = Fight(npc("Tank", powers=Powers(durability=2)))
    hit(fight, "Tank", 17, "lethal")
    assert (fight["Tank"].stats.hp, fight["Tank"].stats.max_hp) == (15, 20)


@pytest.mark.parametrize(("level", "price"), [(1, 2), (2, 1)])
def test_ghosting_escapes_a_hit_until_the_phase_changes(level, price):
    fight = Fight(npc("Shade", Ability("ghosting", level), sp=5), npc("Other")).start(Shade=2, Other=9)
    hit(fight, "Shade", 17, "lethal")
    fight.do(ghosting.ghost, fight.id("Shade"))
    assert (pools_of(fight, "Shade"), fight.next()) == ((10, 5 - price), (2, "Other"))
    fight.do(phases.set_phase, "in-scene")
    assert fight["Shade"].status == "standing"


def test_underlings_join_the_fight_on_their_leaders_side():
    fight = Fight(npc("Boss", Ability("command-underlings"), sp=6)).start(Boss=9)
    with pytest.raises(Refusal, match="no Heavies"):
        fight.do(command_underlings.call_underlings, fight.id("Boss"), "heavies", 1)
    fight.do(command_underlings.call_underlings, fight.id("Boss"), "goons", 2, faces=[2, 3, 4, 6, 6, 5, 1])
    assert [(each.stats.hp, each.stats.skills[0].dice) for each in fight.state.members_of(fight.group("Goons"))] == [
        (7, (8,)),
        (12, (8,)),
    ]
    assert (fight.counts("Goons"), fight.state.combatants[fight.group("Goons")].side) == ([5, 1], "foe")


def test_a_cancelled_bounty_lands_the_hit_and_both_lose_their_bids():
    fight = Fight(hero("Don", "kingpin"), npc("Boss", hp=40, sp=6))
    hit(fight, "Boss", 17, "lethal")
    fight.do(bounties.answer, "reduce")
    fight.do(stunt_cancellation.cancel_spend, fight.id("Don"), fight.state.own.spends[0])
    fight.do(stunt_cancellation.raise_bid)
    fight.do(stunt_cancellation.raise_bid)
    fight.do(stunt_cancellation.settle_bidding)
    assert (pools_of(fight, "Boss"), fight["Don"].stats.sp) == ((23, 3), 6)


def test_fiat_above_a_d12_warns():
    fight = Fight(npc("Goon", hp=99))
    hit(fight, "Goon", 12, "lethal")
    assert not any("fiat" in line for line in fight.log)
    hit(fight, "Goon", 13, "lethal")
    assert any("fiat" in line for line in fight.log)


def test_healing_follows_the_table_and_stops_at_the_maximum():
    assert [str(remedy.roll) for remedy in TABLES.healing] == ["d4", "d8", "d10", "2d6", "4d6"]
    fight = Fight(npc("Boss", hp=40))
    hit(fight, "Boss", 28, "lethal")
    fight.do(healing.heal, fight.ids("Boss"), None)
    assert fight["Boss"].stats.hp == 40
    hit(fight, "Boss", 5, "lethal")
    fight.do(healing.heal, fight.ids("Boss"), TABLES.healing[3], faces=[6, 6])
    assert fight["Boss"].stats.hp == 40


def test_removing_a_target_or_attacker_leaves_the_step_answerable():
    fight = Fight(hero("Ann", "veteran"), npc("Leech", Ability("life-draining")), npc("Goon", sp=2))
    hit(fight, "Ann, Goon", 5, "lethal", by="Leech")
    for name in ("Leech", "Goon"):
        fight.do(members.remove_from_fight, fight.group(name))
    fight.do(bounties.answer)
    assert pools_of(fight, "Ann") == (15, 10)
