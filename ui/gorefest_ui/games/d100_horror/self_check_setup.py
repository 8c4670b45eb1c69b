"""Plays the sample to the start of a chase, for self-check."""

from gorefest_desktop.campaign.rolls.called_dice import with_called
from gorefest_desktop.dice.line import Line
from gorefest_desktop.games.d100_horror import actions
from gorefest_desktop.games.d100_horror.chases.runners import join
from gorefest_desktop.games.d100_horror.state import GameState, GameStep, Runner, Stats
from gorefest_ui.desk.desk import Desk

_PLAIN_SUCCESS = 40


def set_up_self_check(desk: Desk[Stats, GameState, GameStep], moment: str) -> None:
    if moment != desk.game.id:
        return
    state = desk.state
    runners = {key: Runner(True, 3) if m.group in state.party else Runner(False, 1) for key, m in state.members.items()}
    desk.do(join, runners)
    desk.do(with_called, Line((*[_PLAIN_SUCCESS] * (len(runners) - 1), 99)), actions.settle_all)
    desk.stage.show_workspace("play")
    desk.stage.reveal("chase")
