"""A fight in any game with a step left waiting."""

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.d100_horror import actions as horror_actions
from gorefest_desktop.games.d100_horror.rules.check import Check
from gorefest_desktop.games.fang import state as fang_state
from gorefest_desktop.games.fang.rules import actions as fang
from gorefest_desktop.games.frantic_adventure.rules import actions as frantic_actions
from gorefest_desktop.games.frantic_adventure.state import Deed
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.strike_rank import state as rank_state
from gorefest_desktop.games.strike_rank.rules import actions as strike_rank
from gorefest_desktop.structs import replace
from tests.support.fight import Fight
from tests.support.scripted_dice import ScriptedDice


def attack(move, attacker, target):
    match move.state.game:
        case "gorefest":
            rolling.open_roll(move, attacker, Plan(), [target])
        case "fang":
            fang.roll(move, attacker, fang_state.Plan("attack", "Brawl", weapon=fang_state.Weapon("Fist")), target)
        case "strike-rank":
            plan = rank_state.Plan(modifier=10, weapon=rank_state.Weapon("Club"), defence="none")
            strike_rank.roll(move, attacker, plan, target)
        case "frantic-adventure":
            frantic_actions.act(move, Deed("punch", (attacker,), (target,), modifier=9))
        case "d100-horror":
            horror_actions.attack(move, attacker, target, Check("Fighting", 50), "1d3")


def leave_a_step_waiting(move, attacker, target):
    """An attack that hits, whatever the move's own dice would show."""
    dice, move.dice = move.dice, ScriptedDice([4] * 40)
    attack(move, attacker, target)
    move.dice = dice


def waiting_fight(game_id):
    """Ada has just hit Thug."""
    game = find_game(game_id)
    ada, thug = replace(game.blank(character=True), name="Ada"), replace(game.blank(character=False), name="Thug")
    fight = Fight(ada, Troop("Thug", (thug,)), game=game)
    fight.do(initiative.roll_initiative)
    fight.do(leave_a_step_waiting, *fight.ids("Ada", "Thug"), override=True)
    return fight
