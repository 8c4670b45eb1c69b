"""A fatal hit on a character, and each way out of it."""

import pytest

from gorefest_desktop.games.gorefest.damage import direct_damage
from tests.support.party import seat_all_classes, set_stats


@pytest.fixture
def doomed(gm):
    """Ogre has hit Cape, who has 15 HP and the 1 SP that buys no bounty, for 20."""
    seat_all_classes(gm)
    set_stats(gm, "Cape", sp=1)
    gm.press("I")
    gm.desk.do(direct_damage.deal_damage, [gm.member("Cape").id], "lethal", (20,), attacker=gm.member("Ogre").id)
    return gm.panel("action")


def test_enter_says_that_it_kills_and_the_card_then_says_how(gm, doomed):
    assert "kills" in doomed.confirm.text()
    assert gm.button("Doc", doomed)
    gm.press("Return")
    gm.restart()
    gm.select("Cape")
    assert gm.member("Cape").status == "dead"
    assert "Ogre" in gm.panel("combatants").person.text.toPlainText()
    assert "Cape" not in [row.name for row in gm.panel("initiative").turns.rows if row.stage == "due"]


@pytest.mark.parametrize(("face", "status"), [("4", "standing"), ("3", "dead")])
def test_a_dodge_with_a_real_die(gm, doomed, face, status):
    gm.click("Cape dodges")
    gm.click("Routine (4+)")
    gm.call(face)
    while gm.state.scene.waiting:
        gm.press("Return")
    assert (gm.member("Cape").status, gm.member("Cape").stats.sp) == (status, 0)
