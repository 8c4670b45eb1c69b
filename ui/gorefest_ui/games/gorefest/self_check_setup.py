"""Plays the sample campaign to a telling moment for each panel, for self-check and the manual's pictures."""

from collections.abc import Sequence

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import cast, scenes
from gorefest_desktop.games.gorefest.actions import kept_attacks, rolling, spending_awards
from gorefest_desktop.games.gorefest.characters import award_dice, game_session
from gorefest_desktop.games.gorefest.core.groups import acting_member
from gorefest_desktop.games.gorefest.damage import direct_damage
from gorefest_desktop.games.gorefest.encounters import astral_natives
from gorefest_desktop.games.gorefest.encounters.preparing import prepare_troop
from gorefest_desktop.games.gorefest.encounters.table import Party
from gorefest_desktop.games.gorefest.forecast.probe import probe
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import DamageKind
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.henshin.panel import HenshinPanel


def set_up_self_check(desk: GoreDesk, moment: str) -> None:
    """`moment` is the game's id first, then each panel's as it comes into view."""
    match moment:
        case "gorefest":
            probe()
            desk.do(_fight_a_mob)
        case "odds":
            desk.do(waiting.drop)  # dice already rolled have only one outcome to plot
        case "henshin":
            panel = desk.reveal("henshin", HenshinPanel)
            for power, level in (("durability", 3), ("speed", 2), ("energy", 3)):
                panel.editor.dials[power].setValue(level)
        case "astral":
            desk.do(_ascend)
        case "forecast":
            desk.run("forecast")
        case "cast":
            desk.do(_gather_a_cast)


def _fight_a_mob(move: GoreMove) -> None:
    party = move.state.characters()
    veteran = party[0]
    members.discard(move, move.state.scene.combatants[-1])
    game_session.start_night(move, {each.id: game_session.usual_provisions(move.own.night, each.id) for each in party})
    award_dice.give(move, [veteran.id], 12, "the speech on the forklift")
    strength = Party(len(party), sum(each.stats.sp for each in party))
    prepare_troop(move, "mob", strength, theme="ninjas")
    prepare_troop(move, "boss", strength, into=move.state.prepared[-1])
    encounter = move.state.prepared[-1]
    scenes.rename_scene(move, encounter.name)
    scenes.send_encounter(move, encounter)
    initiative.roll_initiative(move)
    mob = move.state.combatants[move.state.scene.combatants[-2]].members
    _hurt(move, mob[2:9], "lethal", veteran.id)
    _hurt(move, mob[10:36:3], "non-lethal", veteran.id)
    _hurt(move, [veteran.id], "lethal", mob[0])
    while (actor := acting_member(move.state)) and actor.id != veteran.id:
        initiative.next_turn(move)
    rolling.open_roll(move, veteran.id, kept_attacks.usual_plan(move.state, veteran), mob[20:23])
    spending_awards.spend_award(move, veteran.id, 12)


def _hurt(move: GoreMove, targets: Sequence[str], kind: DamageKind, attacker: str) -> None:
    direct_damage.deal_damage(move, targets, kind, attacker=attacker)
    while waiting.top(move.state):
        GAME.accept(move)


def _gather_a_cast(move: GoreMove) -> None:
    below = next(iter(scenes.ordinary_scenes(move.state)))
    cast.adopt(move, move.state.combatants[below.combatants[-1]].members)


def _ascend(move: GoreMove) -> None:
    below = move.state.focus
    astral_plane.arrive(move, astral_plane.psychics(move.state)[0].id)
    astral_natives.conjure(move, "boss")
    scenes.focus_scene(move, below)
