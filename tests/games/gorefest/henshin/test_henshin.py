import pytest

from gorefest_desktop.campaign import scenes
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.core import phases, vitals
from gorefest_desktop.games.gorefest.henshin import form_preview, transformation
from gorefest_desktop.games.gorefest.model.stats import Loadout, Powers
from gorefest_desktop.games.gorefest.stunts import spends, stunt_cancellation
from tests.support.fight import Fight, hero, npc

FORM = Powers(durability=3, speed=2, energy=3)


def mask(name="Ada", awards=(10,)):
    return hero(name, "mask", hp=16, sp=16, awards=awards, masked_name="Moth")


@pytest.fixture
def fight():
    return Fight(mask(), npc("Goon"))


@pytest.mark.parametrize(
    "ending",
    [
        lambda move, ada: scenes.end_scene(move),
        lambda move, ada: phases.set_phase(move, "out-of-scene"),
        lambda move, ada: spends.adjust_sp(move, [ada], -8),
        lambda move, ada: vitals.lose_award(move, ada, 10),
        transformation.unmask,
    ],
    ids=["scene", "phase", "last SP", "last award die", "choice"],
)
def test_the_form_ends_with_no_refund(fight, ending):
    fight.do(transformation.transform, fight.id("Ada"), FORM)
    assert fight["Ada"].stats.character.awards == (10,)
    fight.do(ending, fight.id("Ada"))
    stats = fight["Ada"].stats
    assert (stats.form, stats.hp, stats.max_hp) == (None, 16, 16)
    assert stats.sp <= 8


def test_the_largest_form_leaves_one_sp(fight):
    with pytest.raises(RuleRefusal, match="at most 15 levels, not 16"):
        fight.do(transformation.transform, fight.id("Ada"), Powers(strength=16))
    fight.do(transformation.transform, fight.id("Ada"), Powers(strength=15))
    assert (fight["Ada"].stats.sp, fight["Ada"].stats.form) == (1, Powers(strength=15))


def test_an_override_still_leaves_a_form_that_lasts(fight):
    fight.do(transformation.transform, fight.id("Ada"), Powers(strength=30), override=True)
    assert (fight["Ada"].stats.sp, fight["Ada"].stats.form) == (1, Powers(strength=30))


@pytest.mark.parametrize(
    ("who", "powers", "reason"),
    [("Ada", Powers(), "at least one level"), ("Ada", Powers(energy=7), "level 6"), ("Goon", FORM, "not a Mask")],
)
def test_what_cannot_be_a_form(fight, who, powers, reason):
    with pytest.raises(Refusal, match=reason):
        fight.do(transformation.transform, fight.id(who), powers, override=True)


def test_powers_are_fixed_until_the_form_ends(fight):
    fight.do(transformation.transform, fight.id("Ada"), FORM)
    with pytest.raises(RuleRefusal, match="fixed"):
        fight.do(transformation.transform, fight.id("Ada"), Powers(agility=1))


def test_transforming_out_of_turn_warns(fight):
    fight.start(Ada=2, Goon=9).do(transformation.transform, fight.id("Ada"), FORM)
    assert "not Ada’s turn" in fight.log[-1]


def test_a_kingpin_can_cancel_a_transformation():
    fight = Fight(mask(), hero("Boss", "kingpin"))
    fight.do(transformation.transform, fight.id("Ada"), FORM)
    fight.do(stunt_cancellation.cancel_spend, fight.id("Boss"), fight.state.own.spends[0])
    fight.do(stunt_cancellation.settle_bidding)
    assert (fight["Ada"].stats.form, fight["Ada"].stats.sp, fight["Boss"].stats.sp) == (None, 8, 1)


def test_a_loadout_replaces_its_namesake(fight):
    for name, powers in (("Tank", FORM), ("Blur", Powers(speed=1)), (" Tank ", Powers(durability=1))):
        fight.do(transformation.keep_loadout, fight.id("Ada"), name, powers)
    assert fight["Ada"].stats.loadouts == (Loadout("Tank", Powers(durability=1)), Loadout("Blur", Powers(speed=1)))


def test_the_preview_is_the_same_before_and_after_transforming(fight):
    for _ in range(2):
        changes = form_preview.changes(fight.state.own.house, fight["Ada"], FORM)
        assert {label: (before, after) for label, before, after in changes} == {
            "Skill die": ("d6", "d12"),
            "Strength": ("d6", "d12"),
            "Agility": ("d6", "d6"),
            "Speed": ("d20", "2d20"),
            "Turns a round": ("1", "2"),
            "HP": ("16/16", "64/64"),
            "Damage cap": ("–", "5"),
            "Energy": ("–", "Small blast"),
        }
        fight.do(transformation.transform, fight.id("Ada"), FORM, override=True)


def test_preview_odds(fight):
    # At Challenging a result of 5 is 50%, so a hit is any die above 4.
    skill, strength, energy = form_preview.odds_changes(fight.state, fight["Ada"], Powers(strength=2), "challenging")
    assert (skill.before, skill.after) == pytest.approx((1 - 4 / 6 * 4 / 6, 1 - 4 / 12 * 4 / 6))
    assert strength.after == pytest.approx(1 - 4 / 20 * 4 / 20 * 4 / 6)
    assert (energy.before, energy.after) == (None, None)


@pytest.mark.parametrize(
    ("sp", "words"),
    [
        (9, "can negate 2 lethal hits."),
        (8, "can negate 2 lethal hits (the last ends the form)"),
        (3, "can reduce 1 lethal hit."),
        (1, "any spend ends the form"),
        (0, "Nothing is left"),
    ],
)
def test_what_the_rest_buys(fight, sp, words):
    assert words in form_preview.what_is_left(fight["Ada"], sp)
