"""A quick share of `dev.py trial rules`, and proof that each of its invariants can fail."""

import pytest

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign import move as any_move
from gorefest_desktop.campaign.records import recorder
from gorefest_desktop.campaign.sessions import chronicle
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.games import game as any_game
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.fang.rules import harm, rounds
from gorefest_desktop.games.gorefest.actions import hit_preview, the_line
from gorefest_desktop.games.gorefest.characters import award_dice
from gorefest_desktop.games.gorefest.core import phases
from gorefest_desktop.games.gorefest.damage import bounties, bounty_hunter
from gorefest_desktop.games.gorefest.stunts import immediate_action, spends
from gorefest_desktop.games.public import view
from gorefest_desktop.games.strike_rank.rules import actions as strike_rank
from gorefest_desktop.structs import replace
from tests.support.random_play import invariants
from tests.support.random_play.__main__ import main, nights
from tests.support.random_play.night import Fault, play_night


@pytest.mark.parametrize(("game_id", "seed", "steps"), list(nights(7500)))
def test_the_rules_hold(game_id, seed, steps):
    reached = play_night(find_game(game_id), seed, steps)
    assert len(reached) > 30
    assert reached["with an override"] < steps / 20


def test_a_night_is_replayed_from_its_seed(capsys):
    assert main(["fang", "3"]) == 0
    first = capsys.readouterr().out
    main(["fang", "3"])
    assert capsys.readouterr().out == first
    assert "\n250. " in first


@pytest.mark.parametrize("arguments", [["0"], ["many"], ["chess", "1"]])
def test_the_trial_says_what_it_takes(arguments):
    assert ", ".join(GAME_TITLES) in main(arguments)


def nothing(*_, **__):
    return None


def heals_past_the_maximum(move, member_id, amount):
    move.set_stats(member_id, replace(move.stats(member_id), hp=move.stats(member_id).hp + amount))
    return ""


def gains_sp_unrecorded(move, member_id, amount):
    move.set_stats(member_id, replace(move.stats(member_id), sp=move.stats(member_id).sp + amount))


def ends_every_fight(move, *_, **__):
    for scene in move.state.scenes.values():
        move.put_scene(replace(scene, title=f"{scene.title[:20]}!", phase=str(move.state.log_length)))


def stores_a_list(move, member_id, amount):
    move.set_stats(member_id, replace(move.stats(member_id), skills=[]))
    return ""


def always_refuses(move):
    move.forbid("No.")


def previews_no_harm(rules, state, action):
    return [state]


def reads_another_line(rules, state, text, declared, foresee=the_line.foresee):
    return foresee(rules, state, text if declared else "1", declared)


def charges_double(move, member_id, amount, *rest, pay=bounty_hunter.pay, **more):
    return pay(move, member_id, min(2 * amount, move.stats(member_id).sp), *rest, **more)


PLANTED = [
    ("TheDeadDoNotAct", "gorefest", immediate_action, "require_free", nothing),
    ("pools_are_within_bounds", "fang", harm, "gain_hp", heals_past_the_maximum),
    ("points_are_accounted_for", "gorefest", spends, "gain_sp", gains_sp_unrecorded),
    ("points_are_accounted_for", "gorefest", award_dice, "copies", lambda *_: 2),
    ("nobody_pays_for_nothing", "gorefest", bounties, "helps", lambda *_: True),
    ("an_option_costs_what_it_says", "gorefest", bounties, "pay", charges_double),
    ("warnings_come_true_and_no_death_lacks_one", "fang", any_game, "mortal_danger", lambda *_: ""),
    ("warnings_come_true_and_no_death_lacks_one", "fang", any_game, "mortal_danger", lambda *_: "kills them all"),
    ("hits_land_as_previewed", "gorefest", hit_preview.consequences, "extremes", previews_no_harm),
    ("a_line_does_what_it_reads_as", "gorefest", the_line, "foresee", reads_another_line),
    ("other_scenes_stand_still", "fang", scenes, "expire", ends_every_fight),
    ("conditions_end_on_time", "fang", initiative, "expire", nothing),
    ("SpellsEndWithTheirScene", "gorefest", phases, "_bound_here", lambda *_: []),
    ("a_round_takes_its_effects_along", "fang", rounds, "turn_over", nothing),
    ("something_can_be_done_next", "strike-rank", strike_rank, "roll_damage", always_refuses),
    ("nothing_needs_mending", "fang", harm, "gain_hp", heals_past_the_maximum),
    ("the_state_survives_a_file", "fang", harm, "gain_hp", stores_a_list),
    ("members_can_be_rebuilt_from_events", "fang", recorder.Recorder, "_note_the_rest", nothing),
    ("no_secret_name_shows", "fang", view, "_shown", lambda *_: True),
    ("the_cast_are_themselves", "fang", any_move, "kept_in_step", lambda _, after: after),
    ("TheRecapBuriesOnlyTheDead", "fang", chronicle, "_statuses", lambda _: []),
]


@pytest.mark.parametrize(("name", "game_id", "owner", "part", "fault"), PLANTED, ids=[each[0] for each in PLANTED])
def test_a_planted_fault_is_found(monkeypatch, name, game_id, owner, part, fault):
    fresh = invariants.fresh
    monkeypatch.setattr(invariants, "fresh", lambda: [each for each in fresh() if invariants.name_of(each) == name])
    monkeypatch.setattr(owner, part, fault)
    for seed in range(1, 30):
        try:
            play_night(find_game(game_id), seed)
        except Fault as found:
            if found.invariant == name and isinstance(found.__cause__, AssertionError):
                assert f"{game_id}, seed {seed}, step " in str(found)
                return
    pytest.fail("It went unnoticed.")


def test_every_invariant_has_a_planted_fault():
    assert {each[0] for each in PLANTED} == set(map(invariants.name_of, invariants.fresh()))
