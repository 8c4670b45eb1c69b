"""Commands that put things in the library."""

from collections.abc import Sequence
from typing import Any

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.notice import Notice


def _save_selection(desk: AnyDesk) -> None:
    """One entry for each NPC or group. Of a group, only the selected members go in."""
    state = desk.state
    picked = set(desk.need_selection())
    encounters = []
    for combatant_id in dict.fromkeys(member.group for member in desk.selected()):
        if combatant_id not in state.party:
            troop = state.troop(combatant_id)
            members = tuple(desk.game.rested(member) for member in troop.members if member.id in picked)
            name = members[0].name if len(members) == 1 else troop.name
            encounters.append(Encounter(name, (replace(troop, name=name, members=members),)))
    if not encounters:
        raise Refusal("The library keeps NPCs. Select an NPC, or members of a group.")
    _save(desk, encounters)


def _save_encounter(desk: AnyDesk) -> None:
    _save(desk, [desk.need_encounter()])


def _save(desk: AnyDesk, encounters: Sequence[Encounter[Any]]) -> None:
    from gorefest_ui.panels.library.dialogs import tags_dialog

    entries = desk.open_campaign.library().editable().add(encounters)
    tag = ("Add tags…", lambda: tags_dialog(desk, entries).open())
    desk.notify(Notice(f"Saved to the library: {listed([entry.name for entry in entries])}", "info", (tag,)))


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
