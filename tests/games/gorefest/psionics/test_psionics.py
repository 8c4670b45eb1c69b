import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling, spending_awards
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Plan
from gorefest_desktop.games.gorefest.psionics import awareness, development, psionic_rules
from gorefest_desktop.games.gorefest.psionics.psionic_rules import power_plan, talent_plan
from gorefest_desktop.games.gorefest.psionics.psionic_text import psyche_notes
from tests.support.fight import Fight, hero, npc
from tests.support.scripted_dice import ScriptedDice


def psychic(die=8, **psyche):
    fight = Fight(hero("Ada", "expert", awards=(10,)), npc("Goon"))
    fight.do(development.set_psyche, fight.id("Ada"), Psyche(die, **psyche))
    return fight, fight.id("Ada")


def test_the_talent_table():
    talents = ["flashes-of-insight", "universal-force-sensitive", "traveler-in-dreams", "firestarter"]
    assert [development.roll_talent(ScriptedDice([face])) for face in (1, 2, 3, 4)] == [
        Psyche(4, each) for each in talents
    ]


@pytest.mark.parametrize(("talent", "words"), [("flashes-of-insight", "flash"), ("firestarter", "small fire")])
@pytest.mark.parametrize("face", [3, 4])
def test_a_talent_is_free_and_works_on_four(talent, words, face):
    fight, ada = psychic(4, talent=talent)
    fight.do(rolling.open_roll, ada, talent_plan(talent), faces=[face])
    fight.do(rolling.close_roll)
    assert (words in fight.log[-1]) == development.can_improve(fight["Ada"].stats) == (face == 4)
    assert fight["Ada"].stats.sp == 10


def test_a_pull_is_resisted_by_a_d12():
    fight, ada = psychic(4, talent="universal-force-sensitive")
    fight.do(rolling.open_roll, ada, talent_plan("universal-force-sensitive"), faces=[2, 1])
    assert [die.sides for die in waiting.top(fight.state).resistance] == [12]
    fight.do(rolling.close_roll)
    assert fight.log[-2:] == ["Ada: 2 at Easy: 50%", "Ada pulls the object into their hand"]


@pytest.mark.parametrize(("price", "column"), list(enumerate(COLUMNS, 1)))
def test_price_by_difficulty(price, column):
    fight, ada = psychic(telekinesis=1)
    fight.do(rolling.open_roll, ada, power_plan("telekinesis", column))
    assert fight["Ada"].stats.sp == 10 - price


@pytest.mark.parametrize(
    ("power", "by_level"),
    [("telepathy", (0, 1, 2)), ("telekinesis", (0, 1, 2)), ("pyrokinesis", (1, 2, 3))],
)
def test_damage_by_level(power, by_level):
    kinds = ("non-lethal", "lethal", "explosive")
    for level, allowed in enumerate(by_level, 1):
        assert psionic_rules.damage_kinds(Psyche(**{power: level}), power) == kinds[:allowed]


def test_an_attack_needs_a_power_that_deals_its_damage():
    fight, ada = psychic(pyrokinesis=1)
    with pytest.raises(RuleRefusal, match="deals lethal damage"):
        fight.do(rolling.open_roll, ada, Plan(force="psionic"))
    with pytest.raises(RuleRefusal, match="wild talent deals no damage"):
        fight.do(rolling.open_roll, ada, Plan(force="talent", damage="non-lethal"))
    fight.do(rolling.open_roll, ada, power_plan("pyrokinesis", "routine", "non-lethal"), faces=[8])
    fight.do(rolling.close_roll, faces=[5])
    assert fight.log[-1] == "5 non-lethal to Goon"


@pytest.mark.parametrize(("level", "faces"), [(1, [6, 3]), (2, [6])])
def test_only_first_level_telepathy_takes_minutes(level, faces):
    fight, ada = psychic(telepathy=level)
    fight.do(rolling.open_roll, ada, power_plan("telepathy", "routine"), faces=faces)
    assert ("Ada concentrates for 3 minutes" in fight.log) == (level == 1)


@pytest.mark.parametrize(("training", "hurt"), [(2, True), (3, False)])
def test_a_red_cell_is_non_lethal_until_training_three(training, hurt):
    fight, ada = psychic(telekinesis=1, training=training)
    fight.do(rolling.open_roll, ada, power_plan("telekinesis", "difficult"), faces=[5])
    fight.do(rolling.close_roll, faces=[4] * hurt)
    assert ("4 non-lethal to Ada" in fight.log) == hurt


def test_award_dice_need_training_but_awareness_dice_do_not():
    fight, ada = psychic(telekinesis=1, awareness=2, awareness_dice=1)
    fight.do(rolling.open_roll, ada, power_plan("telekinesis", "easy"))
    with pytest.raises(RuleRefusal, match="Psychic Training"):
        fight.do(spending_awards.spend_award, ada, 10)
    fight.do(awareness.spend_die, ada, faces=[19])
    with pytest.raises(Refusal, match="no Awareness dice left"):
        fight.do(awareness.spend_die, ada)
    fight.do(development.set_psyche, ada, Psyche(8, training=1))
    fight.do(spending_awards.spend_award, ada, 10)
    assert [die.sides for die in waiting.top(fight.state).dice] == [8, 20, 10]


def test_awareness_dice_stay_out_of_bodily_actions():
    fight, ada = psychic(awareness=2, awareness_dice=2)
    fight.do(rolling.open_roll, ada, Plan())
    assert awareness.holders(fight.state, waiting.top(fight.state), resisting=False) == []
    with pytest.raises(RuleRefusal, match="psionic actions only"):
        fight.do(awareness.spend_die, ada)


@pytest.mark.parametrize(("level", "dice"), [(0, 0), (1, 0), (2, 2), (3, 4)])
def test_each_game_session_resets_awareness_dice(level, dice):
    fight, ada = psychic(awareness=level, awareness_dice=1, succeeded=True, improvement_rolled=True)
    fight.do(development.begin_night, ada)
    assert fight["Ada"].stats.psyche == Psyche(8, awareness=level, awareness_dice=dice)


@pytest.mark.parametrize(
    ("die", "face", "grown", "points"), [(4, 2, 4, 0), (4, 3, 6, 1), (6, 5, 8, 1), (8, 8, 10, 2), (10, 9, 12, 2)]
)
def test_improvement_adds_power_points_and_sp(die, face, grown, points):
    fight, ada = psychic(die, succeeded=True)
    fight.do(development.improve, ada, faces=[face])
    stats = fight["Ada"].stats
    assert (stats.psyche.die, stats.max_sp, development.can_improve(stats)) == (grown, 10 + points, False)


def test_improvement_needs_a_success_and_stops_at_d12():
    fight, ada = psychic()
    with pytest.raises(RuleRefusal, match="needs a psionic success"):
        fight.do(development.improve, ada)
    fight, ada = psychic(12, succeeded=True)
    with pytest.raises(Refusal, match="stops at d12"):
        fight.do(development.improve, ada, override=True)


def test_six_points_buy_six_levels():
    fight, ada = psychic(12)
    for faces in ([], [4], [2]):
        fight.do(development.buy_level, ada, "training", faces=faces)
    with pytest.raises(Refusal, match="stops at level 3"):
        fight.do(development.buy_level, ada, "training")
    for face, die in ((5, 12), (1, 20)):
        fight.do(development.buy_level, ada, "body_development", "cool", faces=[face])
        assert fight["Ada"].stats.cool == die
    fight.do(development.buy_level, ada, "awareness")
    with pytest.raises(RuleRefusal, match="no power point left"):
        fight.do(development.buy_level, ada, "awareness")
    fight.do(development.buy_level, ada, "awareness", override=True)
    stats = fight["Ada"].stats
    assert (stats.max_sp, stats.hp, stats.max_hp, stats.psyche.awareness_dice) == (16, 26, 26, 2)
    assert [note.title for note in psyche_notes(stats.psyche)] == [
        "Psychic Training 3",
        "Awareness 2",
        "Body Development 2",
    ]
