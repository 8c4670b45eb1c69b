"""The three laws in the smaller games, checks in all five, and waiting for initiative."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.move import perform
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.rolls.called_dice import rehearse, with_called
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.dice.line import Faces, Line, as_faces, read_line
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.checks import Asked, ask
from gorefest_desktop.games.common import rating_of
from gorefest_desktop.games.d100_horror import actions as horror
from gorefest_desktop.games.d100_horror.rules.check import Check
from gorefest_desktop.games.fang import state as fang_state
from gorefest_desktop.games.fang.rules import actions as fang
from gorefest_desktop.games.fang.rules import reading as fang_reading
from gorefest_desktop.games.frantic_adventure.rules import actions as frantic
from gorefest_desktop.games.frantic_adventure.state import Deed
from gorefest_desktop.games.strike_rank.rules import actions as rank
from gorefest_desktop.games.strike_rank.rules import points
from gorefest_desktop.games.strike_rank.rules import reading as rank_reading
from gorefest_desktop.structs import replace
from tests.support.fight import Fight, change_stats, set_house

SMALLER = [each for each in GAME_TITLES if each != "gorefest"]


def sample_fight(game_id):
    """The sample campaign in its first round, a character and a foe."""
    fight = Fight(game=find_game(game_id))
    fight.do(fight.game.fill_sample)
    if not any(each.side == "foe" for each in fight.state.in_scene()):
        fight.do(scenes.send_encounter, fight.state.prepared[0])
    fight.do(initiative.roll_initiative)
    foe = next(each for each in fight.state.in_scene() if each.side == "foe")
    return fight, fight.state.characters()[0], fight.state.members_of(foe.id)[0]


def attack(fight, hero, foe):
    match fight.game.id:
        case "fang":
            return Call(fang.roll, hero.id, fang_reading.usual_plan(fight.state, hero), foe.id)
        case "strike-rank":
            return Call(rank.roll, hero.id, rank_reading.usual_plan(fight.state, hero), foe.id)
        case "d100-horror":
            return Call(horror.attack, hero.id, foe.id, Check("Gun", 70, bonus=1), "2d6+1")
    return Call(frantic.act, Deed("shoot", (hero.id,), (foe.id,), weapon=hero.stats.weapon or "Pistol"))


numbers = st.integers(1, 6) | st.integers(0, 30)
entries = st.lists(
    numbers | st.lists(st.integers(1, 6), min_size=1, max_size=6).map(lambda faces: Faces(tuple(faces))), max_size=3
)
lines = st.builds(Line, entries.map(tuple), st.just(()) | entries.map(tuple))


@pytest.mark.parametrize("game_id", SMALLER)
@settings(max_examples=120)
@given(st.lists(lines, min_size=1, max_size=3), st.integers(0, 9))
def test_a_line_does_what_its_reading_said_or_is_refused(game_id, typed, seed):
    fight, hero, foe = sample_fight(game_id)
    fight.dice = RandomDice(seed)
    for line in typed:
        before, logged = fight.state, fight.history.log.length
        action = Call(with_called, line, fight.game.accept if waiting.top(before) else attack(fight, hero, foe))
        try:
            trial = rehearse(fight.game, before, action)
        except Refusal:
            with pytest.raises(Refusal):
                fight.do(action, override=True)
            continue
        try:
            fight.do(action, override=True)
        except Refusal:
            assert trial.app_rolls
            continue
        said = fight.history.log.lines[logged:]
        assert [each.text for each in said[: len(trial.lines)]] == [each.text for each in trial.lines]
        assert any(each.app for each in said) == bool(trial.app_rolls)
        if not trial.app_rolls:
            assert (fight.state.members, fight.state.scenes) == (trial.state.members, trial.state.scenes)
            used = [int(word) for each in trial.used for word in each.partition(" for ")[0].split()]
            assert sorted(used) == sorted(as_faces([*line.entries, *line.against]))


def test_in_fang_two_bare_numbers_are_two_totals():
    fight, hero, foe = sample_fight("fang")
    for person in (hero, foe):
        fight.do(change_stats, person.id, dexterity=2, skills=())
    fight.do(fang.roll, hero.id, fang_state.Plan("opposed", "Dodge", against="Dodge"), foe.id, line="6 6", faces=[])
    latest = fang_reading.latest(fight.state)
    assert (latest.throw.total, latest.defence.total) == (6, 6)


def test_the_side_that_is_not_typed_is_marked_on_its_card_and_in_the_log():
    fight, hero, foe = sample_fight("strike-rank")
    fight.do(attack(fight, hero, foe), line="9", faces=[4], override=True)
    assert [[die.by_app for die in card.dice] for card in rank_reading.results(fight.state)] == [[False], [True]]
    assert [bool(line.app) for line in fight.history.log.lines[-3:]] == [False, True, False]


def test_a_throw_is_never_topped_up():
    fight, hero, foe = sample_fight("strike-rank")
    with pytest.raises(Refusal, match=r"Sabre needs the d[46] that follows its 10 as well"):
        fight.do(attack(fight, hero, foe), line="10", override=True)


def test_a_luck_point_stays_on_an_initiative_that_is_typed_over_the_apps():
    fight, hero, _ = sample_fight("strike-rank")
    fight.do(points.boost, hero.id)
    while fight.now[0] == 1:
        fight.next()
    rating = hero.stats.dexterity + rating_of(hero.stats.skills, "Alertness") + 2 * hero.stats.reflexes
    fight.do(initiative.roll_initiative, {hero.group: [5]})
    told = [line for line in fight.log if line.startswith(f"{hero.name}, for initiative")]
    assert (fight.now[0], f"= {rating + 10 + 5}," in told[-1]) == (2, True)


@pytest.mark.parametrize("game_id", ["gorefest", "fang", "strike-rank"])
def test_a_round_can_wait_for_the_tables_initiative(game_id):
    fight, hero, _ = sample_fight(game_id)
    if game_id == "gorefest":
        fight.do(set_house, reroll_initiative=True)
    fight.do(initiative.set_real_initiative, True)
    while fight.state.scene.order.current:
        fight.do(initiative.next_turn)
    assert fight.state.scene.order.round == 1
    with pytest.raises(Refusal, match="needs initiative"):
        fight.do(initiative.next_turn)
    fight.do(initiative.roll_initiative, {hero.group: [6]})
    assert fight.now[0] == 2
    assert game_id == "strike-rank" or fight.counts(hero.name) == [6]


@pytest.mark.parametrize(
    ("game_id", "name", "lines"),
    [
        ("gorefest", "Perception", ("4", "3")),
        ("fang", "Search", ("30", "5")),
        ("strike-rank", "Notice", ("9", "1 1")),
        ("frantic-adventure", "SMARTS", ("1", "6 6")),
        ("d100-horror", "POW", ("01", "00")),
    ],
)
def test_a_check_passes_or_fails_and_changes_nothing_else(game_id, name, lines):
    fight, hero, foe = sample_fight(game_id)
    if game_id == "frantic-adventure":
        fight.do(change_stats, foe.id, smarts=6)
    checks, before = fight.game.checks(), fight.state
    asked = Asked(name, tuple(dial.usual for dial in checks.dials(before.own)), "the <b>ambush</b>")
    fight.do(ask, checks, asked, dict(zip((hero.id, foe.id), map(read_line, lines), strict=True)), faces=[])
    heading, passed, failed = fight.log[-3:]
    assert (heading, passed[-7:], failed[-7:]) == (f"{name} check: the <b>ambush</b>", "success", "failure")
    assert replace(fight.state, shown_rolls=before.shown_rolls, log_length=before.log_length) == before


@pytest.mark.parametrize("typed", [(7,), (10,), (1,), (14,), (5, 6), (10, 3)])
@pytest.mark.parametrize("game_id", SMALLER)
def test_whether_a_defence_is_taken_does_not_hang_on_what_the_app_rolls(game_id, typed):
    """Or typing the line again would give the attacker a second roll."""
    fight, hero, foe = sample_fight(game_id)
    taken = set()
    for seed in range(40):
        try:
            action = Call(with_called, Line(against=typed), attack(fight, foe, hero))
            perform(fight.game, fight.state, action, RandomDice(seed), override=True)
        except Refusal:
            taken.add(False)
        else:
            taken.add(True)
    assert len(taken) == 1
