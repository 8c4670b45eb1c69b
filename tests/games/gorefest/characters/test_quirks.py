"""Quirks gained after a character is made, and the Cyberpunk rule's trades."""

import pytest

from gorefest_desktop.dice.source import LoadedDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters.quirks import RolledQuirk, roll_another, trades, with_quirk
from gorefest_desktop.games.gorefest.core.forms import in_form
from gorefest_desktop.games.gorefest.model.character import Cybernetic, Quirk
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import Powers
from gorefest_desktop.structs import replace
from tests.support.fight import hero, npc
from tests.support.scripted_dice import ScriptedDice

MULLET, SCAR, CYBERNETIC, TALENT = 26, 61, 98, 100  # on the d100
VETERAN = hero("Ann", "veteran").stats


def rolled(stats, *faces):
    dice = ScriptedDice(faces, then=LoadedDice(high=False))  # any further die only picks the wording
    after = roll_another(dice, stats)
    assert not dice.unused
    return after


@pytest.mark.parametrize(("class_id", "max_sp"), [("veteran", 13), ("expert", 16)])
def test_a_quirk_raises_the_maximums_and_an_experts_sp_twice_over(class_id, max_sp):
    stats = with_quirk(hero("Ann", class_id).stats, RolledQuirk(Quirk("Odd"), hp=7, sp=3))
    assert (stats.max_hp, stats.max_sp, stats.character.quirks) == (27, max_sp, (Quirk("Odd"),))


def test_hp_gained_in_a_form_are_whole_once_it_ends():
    masked = in_form(hero("Ann", "mask").stats, Powers(durability=3))
    assert in_form(with_quirk(masked, RolledQuirk(Quirk("Odd"), hp=7)), None).max_hp == 27


def test_an_npc_has_no_quirks():
    with pytest.raises(Refusal, match="player character"):
        with_quirk(npc("Ogre").members[0].stats, RolledQuirk(Quirk("Odd")))


def test_a_quirk_already_held_is_rolled_again():
    stats = rolled(rolled(VETERAN, MULLET, 3), MULLET, SCAR, 7)
    assert (stats.max_hp, stats.max_sp, len(stats.character.quirks)) == (27, 13, 2)


def test_a_second_cybernetic_joins_the_first():
    # A d6 for the part, then the d8, d10, d12 and d20, whose lowest roller rates it.
    stats = rolled(rolled(VETERAN, CYBERNETIC, 1, 2, 5, 5, 5), CYBERNETIC, 6, 5, 5, 2, 5)
    assert stats.character.cybernetics == (Cybernetic("eye", 8), Cybernetic("medical-nanobots", 12))


def test_a_wild_talent_brings_a_psionic_d4():
    assert rolled(VETERAN, TALENT, 4).psyche == Psyche(4, "firestarter")


def test_a_talent_from_the_gm_rules_out_one_from_the_table():
    stats = rolled(replace(VETERAN, psyche=Psyche(talent="firestarter")), TALENT, MULLET, 3)
    assert (stats.psyche.talent, stats.max_sp) == ("firestarter", 13)


def test_a_first_talent_leaves_a_psionic_die_and_powers_as_they_were():
    stats = rolled(replace(VETERAN, psyche=Psyche(8, telepathy=2)), TALENT, 1)
    assert stats.psyche == Psyche(8, "flashes-of-insight", telepathy=2)


def test_only_the_cyberpunk_rule_trades_a_quirk_for_a_cybernetic_or_a_talent():
    assert trades(HouseRules()) == ()
    assert sorted(row.grants for row in trades(HouseRules(cyberpunk=True))) == ["cybernetic", "talent"]
