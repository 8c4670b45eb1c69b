from fractions import Fraction
from functools import cache

import pytest

from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.core import phases, vitals
from gorefest_desktop.games.gorefest.damage.damage_rolls import Harm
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


def preview(fight, powers, **trial):
    return form_preview.preview(fight.state, fight["Ada"], powers, form_preview.Trial(**trial))


def test_the_preview_is_the_same_before_and_after_transforming(fight):
    before = preview(fight, FORM)
    assert before[2:7] == (8, "64, cap 5", "2 (2d20)", "d6", "Small blast")
    assert before.blast == "2d20 to 5 ft, d20 to 15 ft, d6 to 30 ft"
    # 63 HP can go, and 7 SP: three hits reduced to 3 for 2 SP each and ten of 5, or one negated, one of 3, twelve of 5.
    assert before.endurance[:2] == (14, 12)
    fight.do(transformation.transform, fight.id("Ada"), FORM)
    assert preview(fight, FORM) == before
    assert preview(fight, None).hp == "16"


def test_preview_odds(fight):
    # At Challenging a result of 5 is 50%, so a hit is any die above 4.
    strong = Powers(strength=2)
    assert preview(fight, None).attack.hit == 1 - Fraction(4 * 4, 6 * 6)
    assert preview(fight, strong, force="body").attack.hit == 1 - Fraction(4 * 4, 12 * 6)
    assert preview(fight, strong).attack[:3] == ("strength", (20, 20, 6), 1 - Fraction(4 * 4 * 4, 20 * 20 * 6))
    assert preview(fight, strong, force="energy").attack is None


@pytest.mark.parametrize("durability", [0, 1, 2])
@pytest.mark.parametrize(
    ("kind", "faces", "reduced", "prices"), [("lethal", 20, 3, (2, 4)), ("non-lethal", 6, 1, (1, 2))]
)
def test_hits_survived_match_trying_every_answer_and_roll(fight, durability, kind, faces, reduced, prices):
    cap, hp = (5 if durability else 99), 16 * max(1, durability)

    @cache
    def sure(hp, sp):
        answers = ((min(faces, cap), 0), (reduced, prices[0]), (0, prices[1]))
        return max((1 + sure(hp - loss, sp - cost) for loss, cost in answers if loss < hp and cost <= sp), default=0)

    @cache
    def average(hp):
        losses = [min(face, cap) for face in range(1, faces + 1)]
        return sum((1 + average(hp - loss) for loss in losses if loss < hp), Fraction()) / faces

    for speed in range(1, 14):
        found = preview(fight, Powers(durability=durability, speed=speed), harm=Harm(kind)).endurance
        assert found == (sure(hp, 15 - durability - speed), sure(hp, 0), average(hp))
    if not durability:
        assert preview(fight, None, harm=Harm(kind)).endurance.paying == sure(16, 16)


def test_a_huge_form_is_counted_without_its_average(fight):
    assert preview(fight, Powers(durability=15)).endurance == ((16 * 2**14 - 1) // 5,) * 2 + (None,)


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
