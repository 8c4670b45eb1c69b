import pytest

from gorefest_desktop.games.gorefest.encounters.table import party_of, usual_party
from gorefest_desktop.games.gorefest.stunts import command_underlings
from tests.support.fight import Fight, hero


@pytest.mark.parametrize(("climax", "sp"), [(False, 14), (True, 17)])
def test_a_party_counts_its_present_sp_or_its_maximum_for_a_climax_and_no_underlings(climax, sp):
    fight = Fight(hero("Don", "kingpin", sp=10), hero("Vet", "veteran", sp=7))
    fight.do(command_underlings.call_underlings, fight.id("Don"), "mooks", 3)
    assert party_of(usual_party(fight.state), climax=climax) == (2, sp)
