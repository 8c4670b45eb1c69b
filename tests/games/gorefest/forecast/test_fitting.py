import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.encounters.troops import resized
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.encounters.themes import THEMES
from gorefest_desktop.games.gorefest.forecast.cells import campaign_of, troop_matchup
from gorefest_desktop.games.gorefest.forecast.dangers import DANGERS
from gorefest_desktop.games.gorefest.forecast.fitting.search import FitJob, apply_fit, outcome_text
from gorefest_desktop.games.gorefest.forecast.fitting.shapes import Dial, differences, from_the_book
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.recipe import Recipe
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import Plan
from tests.support.forecast import foes, hero, matchup, played

LIGHT, RISKY, DANGEROUS, DEADLY, MASSACRE = DANGERS
PARTY = campaign_of([hero("veteran", 30, 8, "Ada"), hero("assassin", 16, 10, "Bo"), hero("avenger", 20, 8, "Cy")])


def by_the_book(kind, **locks):
    return troop_matchup(PARTY, generate_troop(RandomDice(5), kind, 3, 26), Recipe(kind, 3, 26, **locks))


def with_troops(fight, troops):
    return replace(fight, encounters=(replace(fight.encounters[0], troops=troops),))


@pytest.mark.parametrize(
    ("kind", "danger", "fewest", "most"), [("mob", RISKY, 6, 90), ("squad", RISKY, 3, 12), ("boss", DEADLY, 1, 1)]
)
def test_a_fit_keeps_the_types_nature_and_holds_on_other_dice(kind, danger, fewest, most):
    fight = by_the_book(kind)
    fit = FitJob(fight, danger, fights=72).result()
    assert fit.tally.danger == danger
    assert fewest <= len(fit.troops[0].members) <= most
    assert played(with_troops(fight, fit.troops), 150, seed=99).toll == pytest.approx(danger.aim, abs=0.15)


def test_the_weakest_squad_is_still_a_team_and_says_how_it_differs_from_the_book():
    fight = by_the_book("squad")
    (encounter,) = fight.encounters
    dial = Dial(fight.state, encounter.troops[0], 3, keep_heads=False)
    assert dial.at(0) == encounter.troops[0]
    move = GoreMove(GAME, fight.state, RandomDice(0))
    assert differences(move.state, encounter) == []
    apply_fit(move, encounter, (dial.at(-1),))
    (line,) = differences(move.state, move.state.prepared[0])
    for part in ("head count 6 → 3", "HP 4d10 → about", "SP 18 → 0", "skill d12 → d6", "ability dice d10 → d6"):
        assert part in " ".join(line.split())
    with pytest.raises(Refusal, match="changed while"):
        apply_fit(move, encounter, (dial.at(1),))


def test_a_fit_after_a_fit_can_go_as_far_as_the_first():
    fight = by_the_book("mob")
    first = Dial(fight.state, fight.encounters[0].troops[0], 3, keep_heads=False)
    strongest = Dial(fight.state, first.at(-1), 3, keep_heads=False).at(1).members
    assert (len(strongest), strongest[0].stats.skills[0].dice) == (len(first.at(1).members), (12,))


def test_a_squad_that_grows_gives_its_new_members_call_signs():
    fight = by_the_book("squad")
    (troop,) = fight.encounters[0].troops
    grown = Dial(fight.state, troop, 3, keep_heads=False).at(1)
    names = [each.name for each in grown.members]
    assert (grown.name, names[:6]) == (troop.name, [each.name for each in troop.members])
    assert len({name.rstrip("0123456789 ") for name in names}) == 12


def test_a_squads_newcomers_are_of_its_theme_and_have_the_attacks_that_the_gm_gave_it():
    fight = by_the_book("squad")
    (troop,) = fight.encounters[0].troops
    (theme,) = (each for each in THEMES.values() if troop.members[0].stats.skills[0].name in each.skills)
    grown = Dial(fight.state, troop, 3, keep_heads=False).at(1)
    assert {each.stats.attacks[0].name for each in grown.members} <= set(theme.weapons)
    taser = (Plan("Taser", damage="non-lethal", targets=3),)
    armed = tuple(replace(each, stats=replace(each.stats, attacks=taser)) for each in troop.members)
    grown = Dial(fight.state, replace(troop, members=armed), 3, keep_heads=False).at(1)
    assert [each.stats.attacks for each in grown.members] == [taser] * 12


def test_what_is_locked_stays():
    troop = by_the_book("squad").encounters[0].troops[0]
    last = troop.members[-1]
    fight = by_the_book("squad", locked_parts=("hp",), locked_members=(last.id,))
    weakest = Dial(fight.state, troop, 3, keep_heads=False).at(-1).members
    assert weakest[-1] == last and len(weakest) == 3
    assert weakest[0].stats.max_hp == troop.members[0].stats.max_hp


def test_the_cast_are_left_as_they_are():
    fight = by_the_book("boss")
    move = GoreMove(GAME, fight.state, RandomDice(0))
    (encounter,) = fight.encounters
    cast.adopt_prepared(move, encounter.id, [encounter.troops[0].members[0].id])
    (villain,) = move.state.prepared[0].troops
    with pytest.raises(Refusal, match="cast"):
        FitJob(with_troops(replace(fight, state=move.state), (villain,)), DEADLY).result()
    escorted = with_troops(replace(fight, state=move.state), (villain, foes(30, hp=20)))
    fitted, escort = FitJob(escorted, RISKY, fights=8).result().troops
    assert fitted == villain and len(escort.members) < 30


def test_a_level_out_of_reach_says_what_is_nearest():
    fight = matchup([hero(hp=1)], foes(4, hp=99), foes(9, hp=99, name="Escort"))
    fit = FitJob(fight, LIGHT, fights=24).result()
    assert "cannot be made Light for this party. The nearest is Massacre" in outcome_text(
        fit.tally, LIGHT, changed=True
    )
    assert FitJob(fight, MASSACRE, fights=24).result().troops == fight.encounters[0].troops


def test_a_squad_whose_sp_differ_is_told_by_their_range():
    (troop,) = by_the_book("squad").encounters[0].troops
    first, *rest = troop.members
    uneven = replace(troop, members=(replace(first, stats=replace(first.stats, sp=5, max_sp=5)), *rest))
    assert "SP 18 → 5 to 18" in from_the_book(uneven, Recipe("squad", 3, 26))


@pytest.mark.parametrize(("heads", "compared"), [(6, True), (19, False)])
def test_a_copy_is_compared_with_the_book_only_if_it_is_as_the_book_has_it(heads, compared):
    move = GoreMove(GAME, PARTY, RandomDice(0))
    copy = resized(generate_troop(RandomDice(5), "mob", 3, 10), heads)  # the book has two for each character
    encounter = save_encounter(move, Encounter("Copy", (copy,)))
    apply_fit(move, encounter, (resized(encounter.troops[0], 11),))
    assert bool(differences(move.state, move.state.prepared[-1])) == compared
