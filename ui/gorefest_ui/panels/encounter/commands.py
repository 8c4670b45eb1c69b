"""Commands for the prepared encounter in hand, in every game."""

from collections.abc import Sequence
from typing import Any

from gorefest_desktop.campaign.encounters import prepared, troops
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Encounter, Side, Troop
from gorefest_desktop.structs import replace
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.notice import Notice


def show_prepared(desk: AnyDesk, encounter_id: str = "") -> None:
    """Bring an encounter, or else the newest, into view."""
    desk.pick_encounter(encounter_id or desk.state.prepared[-1].id)
    desk.stage.show_workspace("prep")
    desk.run("show-encounter")


def send(desk: AnyDesk, side: Side = "foe", only: Sequence[Troop[Any]] = (), *, new_fight: bool = False) -> None:
    encounter = desk.need_encounter()
    going = replace(encounter, troops=tuple(only)) if only else encounter
    if desk.do(scenes.send_encounter, going, side, new_fight=new_fight):
        desk.stage.show_workspace("play")


def _new(desk: AnyDesk) -> None:
    if desk.do(prepared.save_encounter, Encounter(troops.UNNAMED)):
        show_prepared(desk)


def _duplicate(desk: AnyDesk) -> None:
    if desk.do(troops.duplicate_encounter, desk.need_encounter()):
        show_prepared(desk)


def _delete(desk: AnyDesk) -> None:
    encounter = desk.need_encounter()
    if desk.do(prepared.delete_encounter, encounter.id):
        desk.notify(Notice(f"Deleted: {encounter.name}", "info", (("Undo", desk.undo),)))


def _open_new_npc_dialog(desk: AnyDesk) -> None:
    from gorefest_ui.panels.encounter.dialogs import new_npc_dialog

    new_npc_dialog(desk).open()


def _open_encounter_dialog(desk: AnyDesk) -> None:
    from gorefest_ui.panels.encounter.dialogs import EncounterDialog

    EncounterDialog(desk, desk.need_encounter()).open()


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command("new-encounter", "New empty encounter", "Prep", _new, icon="file-plus-outline", starts_section=True),
    Command(
        "add-npc",
        "Add an NPC or group…",
        "Prep",
        _open_new_npc_dialog,
        icon="account-plus-outline",
        tip="Build one freehand, for the encounter in hand.",
    ),
    Command(
        "rename-encounter",
        "Name and notes…",
        "Prep",
        _open_encounter_dialog,
        icon="note-edit-outline",
    ),
    Command("duplicate-encounter", "Duplicate the encounter", "Prep", _duplicate, icon="content-copy"),
    Command("delete-encounter", "Delete the encounter", "Prep", _delete, icon="trash-can-outline"),
    Command(
        "send-encounter",
        "Send to the fight",
        "Prep",
        send,
        ("Ctrl+F",),
        "sword-cross",
        "Copies join the present scene. If a fight is on, they are a second wave and roll initiative at once.",
        starts_section=True,
    ),
    Command(
        "send-new-fight",
        "Send as a new fight",
        "Prep",
        lambda desk: send(desk, new_fight=True),
        ("Ctrl+Shift+F",),
        "movie-open-plus-outline",
        "The present fight is paused, and waits as it is.",
    ),
    Command(
        "send-allies",
        "Send as allies",
        "Prep",
        lambda desk: send(desk, "ally"),
        icon="handshake-outline",
        tip="Copies join the present scene on the party’s side.",
    ),
)
