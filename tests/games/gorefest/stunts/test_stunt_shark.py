"""An Expert's loans, the spends they cover, and the debts that follow."""

import pytest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.characters import game_session
from gorefest_desktop.games.gorefest.damage import healing
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Powers
from gorefest_desktop.games.gorefest.stunts import spends, stunt_shark
from tests.support.fight import Fight, hero, hit


@pytest.fixture
def fight():
    return Fight(hero("Doc", "expert"), hero("Vet", "veteran"))


def sp(fight):
    return fight["Doc"].stats.sp, fight["Vet"].stats.sp


def debts(fight):
    people = fight.state.members
    return sorted((people[debt.debtor].name, people[debt.expert].name, debt.amount) for debt in fight.state.own.debts)


def lend(fight, amount, expert="Doc", borrower="Vet"):
    fight.do(stunt_shark.lend, fight.id(expert), fight.id(borrower), amount)


def negate(fight, name="Vet"):
    """4 SP for anyone who is no Bounty Dodger."""
    hit(fight, name, 12)
    fight.choose("negate")
    return spends.open_spends(fight.state)[0]


def test_a_loan_moves_the_sp_and_leaves_a_debt_of_as_many(fight):
    lend(fight, 3)
    assert (sp(fight), debts(fight)) == ((7, 13), [("Vet", "Doc", 3)])


def test_loans_add_up_for_each_debtor_and_expert(fight):
    fight.add(hero("Prof", "expert"), hero("Pip", "punk"))
    lend(fight, 3)
    lend(fight, 1, expert="Prof")
    lend(fight, 4, borrower="Pip")
    lend(fight, 2)
    assert debts(fight) == [("Pip", "Doc", 4), ("Vet", "Doc", 5), ("Vet", "Prof", 1)]


def test_an_expert_lends_no_more_than_they_have(fight):
    with pytest.raises(RuleRefusal, match="Doc has 10"):
        lend(fight, 11)
    lend(fight, 10)
    assert sp(fight) == (0, 20)


@pytest.mark.parametrize(("borrower", "amount"), [("Doc", 1), ("Vet", 0), ("Vet", -2)])
def test_a_loan_is_of_some_sp_to_someone_else(fight, borrower, amount):
    with pytest.raises(Refusal, match="at least 1 SP, to someone else"):
        lend(fight, amount, borrower=borrower)


def test_the_dead_do_not_borrow(fight):
    fight.do(members.drop, fight.ids("Vet"))
    with pytest.raises(RuleRefusal, match="past borrowing"):
        lend(fight, 1)


def test_covering_a_spend_repays_its_maker_who_keeps_what_it_bought(fight):
    negate(fight)
    fight.choose("cover")
    assert (sp(fight), fight["Vet"].stats.hp, debts(fight)) == ((6, 10), 20, [("Vet", "Doc", 4)])


def test_a_spend_is_covered_only_once(fight):
    negate(fight)
    fight.choose("cover")
    assert fight.option("cover") is None
    with pytest.raises(Refusal, match="already paid"):
        fight.do(stunt_shark.cover_spend, fight.id("Doc"), spends.open_spends(fight.state)[0])


@pytest.mark.parametrize(("held", "offered"), [(3, False), (4, True)])
def test_cover_is_offered_to_an_expert_who_can_pay_all_of_it(held, offered):
    fight = Fight(hero("Doc", "expert", sp=held), hero("Vet", "veteran"))
    negate(fight)
    assert (fight.option("cover") is not None) == offered


def test_an_expert_does_not_cover_their_own_spend(fight):
    spend = negate(fight, "Doc")
    assert fight.option("cover") is None
    with pytest.raises(Refusal, match="someone else"):
        fight.do(stunt_shark.cover_spend, fight.id("Doc"), spend)


def test_only_the_spend_just_made_can_be_covered(fight):
    spend = negate(fight)
    hit(fight, "Vet", 2)
    with pytest.raises(Refusal, match="moved on"):
        fight.do(stunt_shark.cover_spend, fight.id("Doc"), spend)


def test_covering_a_masks_last_sp_keeps_the_form(fight):
    fight.add(hero("Cape", "mask", sp=5, awards=(8,)))
    fight.do(transformation.transform, fight.id("Cape"), Powers(agility=1))
    negate(fight, "Cape")
    assert fight["Cape"].stats.form is None
    fight.choose("cover")
    assert (fight["Cape"].stats.form, fight["Cape"].stats.sp) == (Powers(agility=1), 4)


@pytest.mark.parametrize(("paid", "left"), [(True, 10), (False, 13)], ids=["in SP", "with control"])
def test_a_called_debt_is_over_and_the_expert_gets_no_sp_back(fight, paid, left):
    lend(fight, 3)
    fight.do(stunt_shark.call_debt, fight.state.own.debts[0], paid=paid)
    assert (sp(fight), debts(fight)) == ((7, left), [])
    assert ("controls Vet" in fight.log[-1]) != paid


def test_a_debtor_who_is_short_cannot_pay_and_still_owes(fight):
    lend(fight, 3)
    fight.do(spends.adjust_sp, fight.ids("Vet"), -11)
    with pytest.raises(RuleRefusal, match="Vet has 2"):
        fight.do(stunt_shark.call_debt, fight.state.own.debts[0], paid=True)
    assert debts(fight) == [("Vet", "Doc", 3)]


def test_a_debt_that_is_not_owed_is_neither_called_nor_forgiven(fight):
    lend(fight, 3)
    debt = fight.state.own.debts[0]
    fight.do(stunt_shark.forgive_debt, debt)
    for paid in (True, False):
        with pytest.raises(Refusal, match="No such debt"):
            fight.do(stunt_shark.call_debt, debt, paid=paid, override=True)
    with pytest.raises(Refusal, match="No such debt"):
        fight.do(stunt_shark.forgive_debt, debt)
    assert (sp(fight), debts(fight)) == ((7, 13), [])


def test_a_debt_outlasts_the_scene_and_the_game_session(fight):
    lend(fight, 3)
    fight.do(scenes.end_scene)
    fight.do(game_session.end_night)
    fight.do(game_session.start_night, {each: {} for each in fight.ids("Doc", "Vet")})
    assert debts(fight) == [("Vet", "Doc", 3)]


def test_a_form_that_a_cover_brings_back_keeps_the_healing_done_meanwhile(fight):
    fight.add(hero("Cape", "mask", sp=3, awards=(8,)))
    fight.do(transformation.transform, fight.id("Cape"), Powers(agility=1))
    hit(fight, "Cape", 12)
    fight.choose("reduce")
    fight.do(healing.heal_by, fight.ids("Cape"), [2])
    fight.choose("cover")
    assert (fight["Cape"].stats.form, fight["Cape"].stats.hp) == (Powers(agility=1), 20 - 3 + 2)


def test_a_spend_is_not_covered_from_another_scene(fight):
    spend = negate(fight)
    fight.do(scenes.pause_scene)
    assert fight.option("cover") is None
    with pytest.raises(Refusal, match="moved on"):
        fight.do(stunt_shark.cover_spend, fight.id("Doc"), spend)


@pytest.mark.parametrize(("held", "offered"), [(2, False), (3, True)])
def test_an_expert_is_offered_a_loan_that_takes_their_last_sp(held, offered):
    fight = Fight(hero("Doc", "expert", sp=held), hero("Vet", "veteran", sp=1))
    hit(fight, "Vet", 12)
    assert (fight.option("borrow-to-negate") is not None) == offered
