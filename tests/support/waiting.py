"""A fight in any game with a step left waiting."""

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.dice.source import TypedDice
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.d100_horror import harm as horror
from gorefest_desktop.games.fang import actions as fang
from gorefest_desktop.games.fang import state as fang_state
from gorefest_desktop.games.frantic_adventure import wounds as frantic
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.strike_rank import actions as strike_rank
from gorefest_desktop.games.strike_rank import state as rank_state
from gorefest_desktop.structs import replace
from tests.support.fight import Fight


def leave_a_step_waiting(move, attacker, target):
    """Whatever the dice show."""
    dice = move.dice
    move.dice = TypedDice([4] * 40)
    match move.state.game:
        case "gorefest":
            rolling.open_roll(move, attacker, Plan(), [target])
        case "fang":
            fang.roll(move, attacker, fang_state.Plan("attack", "Brawl", weapon=fang_state.Weapon("Fist")), target)
        case "strike-rank":
            plan = rank_state.Plan(modifier=10, weapon=rank_state.Weapon("Club"), defence="none")
            strike_rank.roll(move, attacker, plan, target)
        case "frantic-adventure":
            frantic.hit(move, [target], shot=True)
        case "d100-horror":
            horror.threaten(move, [target], "1d3")
    move.dice = dice


def waiting_fight(game_id):
    """Ada has just hit Thug."""
    game = find_game(game_id)
    ada, thug = replace(game.blank(character=True), name="Ada"), replace(game.blank(character=False), name="Thug")
    fight = Fight(ada, Troop("Thug", (thug,)), game=game)
    fight.do(initiative.roll_initiative)
    fight.do(leave_a_step_waiting, *fight.ids("Ada", "Thug"), override=True)
    return fight
