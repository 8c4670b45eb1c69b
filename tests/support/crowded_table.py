"""More than a table usually holds, for the player display to fit in."""

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.structs import replace

LONG_NAME = "Marguerite Okonkwo-Vandersloot the Younger"
NEWEST_ROLL = "Spot Hidden: 87, critical fumble. Miss, against 18"


def crowd(move, game):
    """Eight characters, twelve groups and five rolls."""
    for name in (LONG_NAME, "Zoë", "ليلى", "Tex", "Ivo", "Sal", "Kit", "Pia")[: 8 - len(move.state.party)]:
        members.add_character(move, replace(game.blank(character=True), name=name))
    for group in move.state.scene.combatants:
        if group not in move.state.party:
            members.discard(move, group)
    for number in range(12):
        name = f"Gang {number + 1}" if number else "The Ancient and Honourable Order of Slaughtermen"
        npc = replace(game.blank(character=False), name=name)
        members.enlist(move, Troop(name, members.numbered(npc, (1, 5, 50)[number % 3])))
    scenes.rename_scene(move, "Crowd")
    initiative.roll_initiative(move)
    for person in move.state.characters()[:5]:
        move.show_roll(person.id, "12. A hit")
    move.show_roll(person.id, NEWEST_ROLL)
