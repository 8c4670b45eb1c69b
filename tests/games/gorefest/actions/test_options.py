"""The one list of options, and the previews that panels draw beside it."""

import random

import pytest

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import hit_preview, rolling
from gorefest_desktop.games.gorefest.actions.options import first_option
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan, Powers
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.games.gorefest.stunts import immediate_action
from tests.support.fight import Fight, change_stats, hero, hit, npc


def masked(sp_left, *others, **powers):
    form = Powers(**powers)
    fight = Fight(hero("Mask", "mask", hp=16, sp=form.total + sp_left, awards=(10,)), *others)
    fight.do(transformation.transform, fight.id("Mask"), form)
    return fight


def warning(fight, option_id, *selected):
    return GAME.warning(fight.state, fight.option(option_id, *selected).call)


def test_a_form_that_the_payment_ends_lasts_until_the_hit_has_landed_as_the_preview_says():
    fight = masked(2, npc("Thug"), durability=2)
    fight.do(change_stats, fight.id("Mask"), hp=5)
    hit(fight, "Mask", 12, by="Thug")
    fate = hit_preview.fates(GAME, fight.state)[fight.id("Mask")]
    assert (fate.answer, fate.warning) == ("reduce", "ends the form")
    fight.accept()
    # 5 of 32, less 3, is 2; halved, that is 1 of 16.
    assert (fight["Mask"].stats.hp, fight["Mask"].stats.max_hp, fight["Mask"].status) == (1, 16, "standing")
    assert fate.after == fight["Mask"]


@pytest.mark.parametrize(("level", "sp", "expected"), [(1, 1, "ends the form"), (2, 3, "may end the form"), (2, 5, "")])
def test_a_warning_knows_of_life_draining_and_says_when_dice_decide(level, sp, expected):
    fight = masked(sp, npc("Leech", Ability("life-draining", level)), strength=1)
    hit(fight, "Mask", 2, by="Leech")
    assert warning(fight, "take") == expected


def test_an_option_warns_of_an_astral_death_by_its_price_or_by_the_wound():
    fight = Fight(hero("Seer", "veteran", hp=5, sp=4), npc("Thug"))
    fight.do(change_stats, fight.id("Seer"), psyche=Psyche(8))
    fight.do(astral_plane.arrive, fight.id("Seer"))
    fight.do(astral_plane.cut_across)
    hit(fight, "Seer (astral)", 10)
    assert [warning(fight, each) for each in ("take", "reduce", "negate")] == ["kills the body", "", "kills the body"]


def test_a_character_who_is_short_is_offered_an_experts_loan_of_just_enough():
    fight = Fight(hero("Vet", "veteran", hp=5, sp=1), hero("Doc", "expert", sp=2), npc("Thug"))
    hit(fight, "Vet", 12, by="Thug")
    assert (fight.option("reduce").barred, fight.option("borrow-to-negate")) == (True, None)  # 3 short, and Doc has 2
    fight.choose("borrow-to-reduce")
    assert [(fight[name].stats.hp, fight[name].stats.sp) for name in ("Vet", "Doc")] == [(2, 0), (20, 1)]
    assert [debt.amount for debt in fight.state.own.debts] == [1]


@pytest.mark.parametrize("seed", range(8))
def test_in_random_play_the_list_keeps_its_promises(seed):
    """One default a step; the price is what is paid; the barred are refused; the forecast finds the same options."""
    chance = random.Random(seed)
    classes = ("veteran", "martial-artist", "expert", "assassin", "kingpin", "punk")
    tough = npc("Ogre", Ability("weak-spot"), Ability("bounty-hunter"), hp=90, sp=9, count=3)
    fight = Fight(*(hero(each, each, hp=60, sp=14, awards=(8, 10)) for each in classes), tough)
    fight.dice = RandomDice(seed)
    fight.do(initiative.roll_initiative)
    kinds = set()
    for _ in range(150):
        state = fight.state
        selection = [person.id for person in chance.sample(state.standing_in_scene(), 1)]
        options = GAME.options(state, selection)
        assert sum(each.default for each in options) == bool(waiting.top(state))
        for option in options:
            first = next(each for each in options if each.id == option.id)
            assert first_option(state, option.id, selection).label == first.label
        option = chance.choice(options) if options and (waiting.top(state) or chance.random() < 0.5) else None
        if option is None:
            act(fight, chance)
        elif option.barred:
            with pytest.raises(Refusal):
                fight.do(option.call)
        else:
            fight.do(option.call)
            kinds.add(option.id)
            if option.price and option.who:
                assert state.members[option.who].stats.sp - fight.state.members[option.who].stats.sp == option.price
    assert len(kinds) > 6


def act(fight, chance):
    person = chance.choice(fight.state.standing_in_scene())
    if chance.random() < 0.2 and person.stats.sp:
        fight.do(immediate_action.cut_in, person.id, override=True)
    elif chance.random() < 0.2:
        fight.next()
    else:
        fight.do(rolling.open_roll, person.id, Plan(targets=2, difficulty="routine"))


def test_a_choice_that_needs_an_override_still_warns():
    fight = masked(2, npc("Thug"), strength=1).start(Thug=9, Mask=3)
    cut_in = Call(immediate_action.cut_in, fight.id("Mask"))
    fight.do(cut_in)
    with pytest.raises(RuleRefusal, match="must wait"):
        fight.do(cut_in)
    assert GAME.warning(fight.state, cut_in) == "ends the form"


def test_the_hp_promised_are_those_that_no_further_die_decides():
    fight = masked(3, npc("Leech", Ability("life-draining", 2)), durability=2)
    hit(fight, "Mask", 2, by="Leech")
    fate = hit_preview.fates(GAME, fight.state)[fight.id("Mask")]
    assert (fate.after.stats.hp, fate.warning) == (32 - 2, "may end the form")


@pytest.mark.parametrize(("answer", "sp"), [("negate", 4), ("reduce", 2)])
def test_a_cancelled_payment_that_ended_a_form_leaves_what_taking_the_hit_would_have(answer, sp):
    fight = masked(sp, hero("Kay", "kingpin"), npc("Thug"), durability=3)
    fight.do(change_stats, fight.id("Mask"), hp=24)
    hit(fight, "Mask", 12, by="Thug")
    fight.choose(answer)
    fight.choose("cancel")
    stats = fight["Mask"].stats
    assert (stats.hp, stats.max_hp, stats.form) == (5, 16, None)  # 24 less the cap of 5, in quarters rounded up
