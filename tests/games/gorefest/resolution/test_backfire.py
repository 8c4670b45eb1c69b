import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.resolution import open_rolls
from tests.support.fight import Fight, npc


def rolled(plan, *faces):
    fight = Fight(npc("Ogre", sp=9, psyche=Psyche(10, telekinesis=1)))
    fight.do(rolling.open_roll, fight.id("Ogre"), plan, faces=faces)
    return fight


@pytest.mark.parametrize("kind", ["attack", "complex"])
@pytest.mark.parametrize(("result", "harm"), [(7, "lethal"), (8, "non-lethal"), (9, "non-lethal")])
def test_a_coloured_cell_backfires_when_the_gm_says_so(kind, result, harm):
    fight = rolled(Plan(kind=kind, difficulty="difficult"), result, 2)
    fight.choose("backfire")
    fight.accept(faces=[3])
    assert [(hit.target, hit.kind) for hit in waiting.top(fight.state).hits] == [(fight.id("Ogre"), harm)]


@pytest.mark.parametrize(
    ("plan", "faces"),
    [
        (Plan(difficulty="difficult"), [10, 2]),
        (Plan(difficulty="routine"), [2, 2]),
        (Plan(kind="simple", difficulty="difficult"), [2]),
        (Plan(kind="dangerous", difficulty="difficult"), [5, 2]),
        (Plan(kind="complex", force="psionic", difficulty="difficult"), [5]),
    ],
    ids=["above the colours", "a column with none", "simple", "dangerous always hurts", "psionic always hurts"],
)
def test_there_is_no_choice_of_a_backfire_anywhere_else(plan, faces):
    fight = rolled(plan, *faces)
    assert fight.option("backfire") is None
    with pytest.raises(Refusal, match="Only a coloured cell"):
        fight.do(open_rolls.set_backfire, True, override=True)


def test_a_die_that_lifts_the_roll_out_of_the_colours_ends_the_backfire():
    fight = rolled(Plan(kind="complex", difficulty="difficult"), 5, 2)
    fight.choose("backfire")
    fight.do(open_rolls.add_die, 12, faces=[10])
    fight.accept(faces=[])
    assert waiting.top(fight.state) is None
