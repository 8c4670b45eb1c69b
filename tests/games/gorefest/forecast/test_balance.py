from gorefest_desktop.games.gorefest.forecast.balance import BalanceJob, proposal_text
from msgspec.structs import replace

from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob
from gorefest_desktop.games.gorefest.forecast.tally import DANGERS
from tests.support.forecast import foes, hero, matchup

LIGHT, RISKY, DANGEROUS, DEADLY, MASSACRE = DANGERS


def balanced(fight, danger):
    *_, proposal = BalanceJob(fight, fight.troops[0], danger, fights=100).steps()
    assert proposal.settled
    return proposal


def test_a_mob_gets_the_head_count_that_meets_the_level_on_other_dice_too():
    fight = matchup([hero("veteran", 30, 6)], foes(2, hp=4, skill=6))
    troop = balanced(fight, DEADLY).troop
    assert len(troop.members) > 2
    assert ForecastJob(replace(fight, troops=(troop,)), 200, seed=99).result().danger == DEADLY


def test_a_boss_gets_hp_and_sp_in_proportion():
    fight = matchup([hero("veteran", 30, 6)], foes(hp=100, sp=20, skill=12))
    proposal = balanced(fight, DANGEROUS)
    (boss,) = proposal.troop.members
    assert boss.stats.hp == boss.stats.max_hp < 100
    assert boss.stats.sp == boss.stats.max_sp == round(boss.stats.hp / 5)
    assert proposal.tally.danger == DANGEROUS


def test_a_level_out_of_reach_says_what_is_nearest():
    fight = matchup([hero(hp=1)], foes(4, hp=99), foes(9, hp=99, name="Escort"))
    proposal = balanced(fight, LIGHT)
    assert proposal_text(proposal, LIGHT).startswith("Nearest is Massacre, 1 member:")
