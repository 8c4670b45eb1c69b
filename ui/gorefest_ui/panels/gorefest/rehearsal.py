"""Plays the sample campaign to a telling moment for each panel, for self-check and the manual's pictures."""

from collections.abc import Sequence

from gorefest_desktop.campaign import initiative, roster, scenes
from gorefest_desktop.games.gorefest import actions, astral, astral_foes, damage, flow, pending
from gorefest_desktop.games.gorefest.characters import awards, nights
from gorefest_desktop.games.gorefest.encounters.actions import prepare_troop
from gorefest_desktop.games.gorefest.encounters.table import Party
from gorefest_desktop.games.gorefest.forecast.probe import probe
from gorefest_desktop.games.gorefest.groups import acting_member
from gorefest_desktop.games.gorefest.state import Play
from gorefest_desktop.games.gorefest.stats import DamageKind
from gorefest_ui.panels.gorefest.base import GoreDesk


def rehearse(desk: GoreDesk, moment: str) -> None:
    """`moment` is the game's id first, then each panel's as it comes into view."""
    match moment:
        case "gorefest":
            probe()
            desk.do(_fight_a_mob)
        case "odds":
            desk.do(pending.abandon)  # dice already rolled have only one outcome to plot
        case "henshin":
            panel = desk.stage.reveal("henshin")
            for power, level in (("durability", 3), ("speed", 2), ("energy", 3)):
                panel.editor.dials[power].setValue(level)
        case "astral":
            desk.do(_ascend)
        case "forecast":
            desk.run("forecast")
        case "library":
            desk.vault.library().editable().add(desk.state.prepared, ("docks",))


def _fight_a_mob(move: Play) -> None:
    party = move.state.characters()
    veteran = party[0]
    roster.discard(move, move.state.scene.combatants[-1])
    nights.start_night(move, {each.id: nights.usual_provisions(move.state.own.night, each.id) for each in party})
    awards.give(move, [veteran.id], 12)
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
    actions.open_roll(move, veteran.id, actions.usual_plan(move.state, veteran), mob[20:23])
    actions.spend_award(move, veteran.id, 12)


def _hurt(move: Play, targets: Sequence[str], kind: DamageKind, attacker: str) -> None:
    damage.deal_damage(move, targets, kind, attacker=attacker)
    while pending.top(move.state):
        flow.accept(move)


def _ascend(move: Play) -> None:
    below = move.state.focus
    astral.arrive(move, astral.psychics(move.state)[0].id)
    astral_foes.conjure(move, "boss")
    scenes.focus_scene(move, below)
