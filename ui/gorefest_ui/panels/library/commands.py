"""Commands that put things in the library."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk


def _save_selection(desk: AnyDesk) -> None:
    """One entry for each NPC or group. Of a group, only the selected members go in."""
    from gorefest_ui.desk.shared_dialogs.library_saving import save_troops

    state = desk.state
    picked = set(desk.need_selection())
    troops = []
    for combatant_id in dict.fromkeys(member.group for member in desk.selected()):
        if combatant_id not in state.party:
            troop = state.troop(combatant_id)
            members = tuple(desk.game.rested(member) for member in troop.members if member.id in picked)
            name, identity = (members[0].name, members[0].id) if len(members) == 1 else (troop.name, combatant_id)
            cast = identity if len(members) == 1 and identity in state.cast else ""
            troops.append(replace(troop, name=name, members=members, id=identity, cast=cast))
    if not troops:
        raise Refusal("The library keeps NPCs. Select an NPC, or members of a group.")
    save_troops(desk, troops)


def _save_encounter(desk: AnyDesk) -> None:
    from gorefest_ui.desk.shared_dialogs.library_saving import save_to_library

    encounter = desk.need_encounter()
    only = encounter.troops[0].entry if len(encounter.troops) == 1 else ""
    save_to_library(desk, [replace(encounter, entry=encounter.entry or only)])


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command(
        "library-save-selection",
        "Save the selected NPCs to the library",
        "Selection",
        _save_selection,
        ("Ctrl+Shift+S",),
        "bookshelf",
        "They are kept unhurt, for use in any campaign.",
        starts_section=True,
    ),
    Command(
        "library-save-encounter",
        "Save this encounter to the library",
        "Prep",
        _save_encounter,
        icon="bookshelf",
        tip="Keeps a copy of the prepared encounter in hand, for use in any campaign.",
        starts_section=True,
    ),
)
