"""Play never needs an override to go on."""

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.move import perform
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal

_MOST_PRESSES = 500


def _go_on(game, state, dice):
    """Enter, or Next turn, or initiative; with nobody standing, the end of the scene."""
    order = state.scene.order
    if waiting.top(state):
        action = game.accept
    elif order.interrupts or order.current:
        action = initiative.next_turn
    else:
        action = initiative.roll_initiative if state.standing_in_scene() else scenes.end_scene
    return _done(game, state, action, dice)


def _done(game, state, action, dice):
    try:
        return perform(game, state, action, dice, record=False).state
    except Refusal as refusal:
        raise AssertionError(f"play is stuck: {refusal}") from None


def something_can_be_done_next(played):
    state = played.after
    assert _go_on(played.game, state, RandomDice(state.next_id)) != state, "going on changes nothing"
    if played.game.id == "d100-horror" and (chase := state.own.chase).runners and not chase.under_way:
        assert any(step.kind == "speed" for step in state.scenes[chase.scene].waiting), "the chase can never set off"


def every_scene_can_be_ended(game, state):
    """At the end of a night: with Enter and Next turn alone, and then nothing timed is left."""
    dice = RandomDice(state.next_id)
    opened = set(state.scenes)
    while key := next((key for key, scene in state.scenes.items() if key in opened or scene.kind), None):
        state = _done(game, state, Call(scenes.focus_scene, key), dice)
        for _ in range(_MOST_PRESSES):
            if state.scene.waiting:
                state = _go_on(game, state, dice)
        assert not state.scene.waiting, "Enter never gets to the end of what waits"
        state = _done(game, state, scenes.end_scene, dice)
    for person in state.members.values():
        lasting = [each for each in person.conditions if each.expiry != "never"]
        assert not lasting, f"{person.name}’s {lasting} outlasts every scene"
        if game.id == "gorefest":
            assert not (person.stats.form or person.status in ("away", "knocked-out", "helpless")), f"{person} stays so"
