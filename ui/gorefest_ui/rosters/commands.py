"""Commands that move people between the campaign and spreadsheets."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.files import write_or_refuse
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import ask_for_file


def _export(desk: AnyDesk, name: str, characters: Sequence[Member[Any]], npcs: Sequence[Troop[Any]]) -> None:
    from gorefest_desktop.rosters.write import roster_rows
    from gorefest_desktop.storage.disk.csv_export import csv_bytes

    def write(path: Path) -> None:
        write_or_refuse(path, csv_bytes(roster_rows(desk.game.roster(), characters, npcs)))
        desk.notify(f"Exported to {path}")

    if not (characters or npcs):
        raise Refusal(f"{name} has nobody to export yet.")
    ask_for_file(desk, "Export as CSV", "CSV (*.csv)", write, f"{name}.csv")


def _export_encounter(desk: AnyDesk) -> None:
    encounter = desk.need_encounter()
    _export(desk, encounter.name, (), encounter.troops)


def _open_import_dialog(desk: AnyDesk) -> None:
    from gorefest_ui.rosters.dialog import ImportDialog

    ImportDialog(desk).open()


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command(
        "import-roster",
        "Import a roster…",
        "Party",
        _open_import_dialog,
        ("Ctrl+I",),
        "table-arrow-left",
        "Characters or NPCs from a spreadsheet, pasted cells or a chat message.",
        starts_section=True,
    ),
    Command(
        "export-party",
        "Export the party as CSV…",
        "Party",
        lambda desk: _export(desk, desk.state.name, desk.state.characters(), ()),
        icon="table-arrow-right",
    ),
    Command(
        "export-encounter-csv", "Export this encounter as CSV…", "Prep", _export_encounter, icon="table-arrow-right"
    ),
)
