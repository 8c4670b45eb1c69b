import pytest

from gorefest_desktop.errors import RuleRefusal
from gorefest_desktop.games.gorefest.stunts.hunch import ask_hunch
from tests.support.fight import Fight, hero


@pytest.mark.parametrize("on_a_case", [True, False])
def test_an_investigator_has_a_hunch_for_each_sp_with_a_case_or_without(on_a_case):
    fight = Fight(hero("Sleuth", "investigator", sp=2, on_job=on_a_case))
    for left in (1, 0):
        fight.do(ask_hunch, fight.id("Sleuth"), faces=[])
        assert (fight["Sleuth"].stats.sp, "hunch" in fight.log[-1]) == (left, True)
    with pytest.raises(RuleRefusal, match="Sleuth has 0"):
        fight.do(ask_hunch, fight.id("Sleuth"))
