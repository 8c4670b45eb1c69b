import pytest

from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.characters import game_session, sheet
from gorefest_desktop.games.gorefest.model.character import Cybernetic
from tests.support.fight import Fight, change_stats, hero

EYE, NANOBOTS = 0, 1


@pytest.fixture
def fight():
    fight = Fight(hero("Ann", "veteran", cybernetics=(Cybernetic("eye", 8), Cybernetic("medical-nanobots", 12))))
    fight.do(change_stats, fight.id("Ann"), hp=2)
    return fight


def test_a_cybernetic_eye_heals_nobody(fight):
    with pytest.raises(Refusal, match="no medical nanobots"):
        fight.do(sheet.use_nanobots, fight.id("Ann"), EYE, override=True)


@pytest.mark.parametrize(
    "recharge",
    [sheet.recharge_nanobots, lambda move, ann: game_session.start_night(move, {ann: {}})],
    ids=["by the GM", "by a new game session"],
)
def test_nanobots_heal_their_die_once_until_recharged(fight, recharge):
    fight.do(sheet.use_nanobots, fight.id("Ann"), NANOBOTS, faces=[11])
    with pytest.raises(RuleRefusal, match="not recharged"):
        fight.do(sheet.use_nanobots, fight.id("Ann"), NANOBOTS)
    fight.do(recharge, fight.id("Ann"))
    fight.do(sheet.use_nanobots, fight.id("Ann"), NANOBOTS, faces=[3])
    assert fight["Ann"].stats.hp == 16
