"""Commands that move people between the campaign and spreadsheets."""

from collections.abc import Sequence
from pathlib import Path

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.storage.csv_export import csv_bytes
from gorefest_desktop.storage.files import write_or_refuse
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.dialogs import ask_for_file
from gorefest_ui.games.gorefest.base import GoreDesk


def _export(desk: GoreDesk, name: str, characters: Sequence[GoreMember], npcs: Sequence[Troop[Stats]]) -> None:
    from gorefest_desktop.games.gorefest.rosters.write import roster_rows

    def write(path: Path) -> None:
        write_or_refuse(path, csv_bytes(roster_rows(characters, npcs)))
        desk.notify(f"Exported to {path}")

    if not (characters or npcs):
        raise Refusal(f"{name} has nobody to export yet.")
    ask_for_file(desk, "Export as CSV", "CSV (*.csv)", write, f"{name}.csv")


def _export_encounter(desk: GoreDesk) -> None:
    encounter = desk.need_encounter()
    _export(desk, encounter.name, (), encounter.troops)


def _open_import_dialog(desk: GoreDesk) -> None:
    from gorefest_ui.games.gorefest.rosters.dialog import ImportDialog

    ImportDialog(desk).open()


COMMANDS: tuple[Command[GoreDesk], ...] = (
    Command(
        "import-roster",
        "Import a roster…",
        "Party",
        _open_import_dialog,
        ("Ctrl+I",),
        "table-arrow-left",
        "Characters or NPCs from CSV, TSV, xlsx or pasted cells.",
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
