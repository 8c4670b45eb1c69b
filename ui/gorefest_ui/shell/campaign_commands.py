"""The Campaign menu."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.game import rename_campaign
from gorefest_desktop.storage.disk.files import cause
from gorefest_desktop.storage.format.database import Database, read_database
from gorefest_desktop.wording import counted
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import TextDialog, ask_for_file
from gorefest_ui.notice import Notice
from gorefest_ui.persistence.paths import EXPORT_FILES, EXPORT_SUFFIX


def import_file(desk: AnyDesk) -> None:
    """A campaign or library entries: the file says which."""
    filters = f"Exports and backups (*{EXPORT_SUFFIX} *.json.gz);;All files (*)"
    ask_for_file(desk, "Import a campaign or library entries", filters, lambda path: import_path(desk, path))


def import_path(desk: AnyDesk, path: Path) -> None:
    from gorefest_ui.panels.library.panel import LibraryPanel

    database = read_database(path, limited=True)
    if database.header.kind != "library":
        _open_export(desk, database, _digest(path))
        return
    game = find_game(database.header.game)
    new = desk.open_campaign.library(game.id).import_from(database)
    if game is desk.game:
        desk.reveal("library", LibraryPanel).show_entries(new)
    added = f"{counted(len(new), 'entry', 'entries')} added to the {game.title} library."
    desk.notify(added if new else f"The {game.title} library already has everything in {database.name}.")


def _digest(path: Path) -> str:
    import hashlib  # not needed to start

    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise Refusal(f"{path.name} cannot be read: {cause(error)}.") from error


def _open_export(desk: AnyDesk, database: Database, digest: str) -> None:
    """The same file again is most likely a wish to carry on, so a second copy is made only on request."""
    campaigns, stage = desk.open_campaign, desk.stage

    def make_copy() -> None:
        left = stage.desk.state
        campaigns.import_campaign(database)
        campaigns.flush()
        campaigns.index.note_source(campaigns.campaign_id, digest)
        if not campaigns.trouble:
            back = ((f"Back to {left.name[:40]}", partial(campaigns.open, left.id)),)
            text = f"{database.name} is open as a new campaign, {stage.desk.state.name}."
            stage.desk.notify(Notice(text, "info", back))

    if not (earlier := campaigns.index.made_from(digest)):
        make_copy()
        return
    again = ("Start another copy", make_copy)
    if earlier == campaigns.campaign_id:
        desk.notify(Notice(f"This campaign came from {database.name}, and has your play since.", choices=(again,)))
    else:
        text = f"{database.name} was opened before, as {campaigns.index.listing(earlier).name}."
        desk.notify(Notice(text, choices=(("Carry on with that", partial(campaigns.open, earlier)), again)))


def _export(desk: AnyDesk) -> None:
    def write(path: Path) -> None:
        desk.open_campaign.export(path)
        desk.notify(f"Exported to {path}")

    ask_for_file(desk, "Export the campaign", EXPORT_FILES, write, desk.state.name + EXPORT_SUFFIX)


def _rename(desk: AnyDesk) -> None:
    def use(name: str) -> None:
        desk.apply(lambda move: rename_campaign(move, name))

    TextDialog(desk, "Rename the campaign", "Name", use, desk.state.name).open()


def _open_previous(desk: AnyDesk) -> None:
    others = desk.open_campaign.other_campaigns()
    if not others:
        raise Refusal("There is no other campaign yet.")
    desk.open_campaign.open(others[0])


def _delete(desk: AnyDesk) -> None:
    desk.open_campaign.delete(desk.open_campaign.campaign_id)


def _back_up(desk: AnyDesk) -> None:
    desk.open_campaign.save_soon()
    desk.open_campaign.back_up("request")
    desk.notify("Backed up. There is no need to save: every change is saved as you make it.")


def _show_folder(desk: AnyDesk) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(desk.open_campaign.data_dir.absolute())):
        desk.notify(f"The data folder is {desk.open_campaign.data_dir}")


_MENU = "Campaign"


def _open_new_campaign_dialog(desk: AnyDesk) -> None:
    from gorefest_ui.shell.dialogs.campaign_dialogs import NewCampaignDialog

    NewCampaignDialog(desk).open()


def _open_campaigns_dialog(desk: AnyDesk) -> None:
    from gorefest_ui.shell.dialogs.campaign_dialogs import CampaignsDialog

    CampaignsDialog(desk).open()


def _open_restore_dialog(desk: AnyDesk) -> None:
    from gorefest_ui.desk.shared_dialogs.restore_dialog import RestoreDialog

    RestoreDialog(desk).open()


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command("new-campaign", "New campaign…", _MENU, _open_new_campaign_dialog, ("Ctrl+N",), "plus"),
    Command(
        "open-campaign",
        "Open a recent campaign…",
        _MENU,
        _open_campaigns_dialog,
        ("Ctrl+O",),
        "folder-open",
        "Switch campaigns, delete one, or recover a deleted one.",
    ),
    Command("previous-campaign", "Back to the previous campaign", _MENU, _open_previous, icon="swap-horizontal"),
    Command("rename-campaign", "Rename this campaign…", _MENU, _rename, icon="pencil", starts_section=True),
    Command("delete-campaign", "Delete this campaign", _MENU, _delete, icon="delete", tip="It can be recovered."),
    Command("export-campaign", "Export this campaign…", _MENU, _export, icon="export", starts_section=True),
    Command("import-file", "Import a campaign or library file…", _MENU, import_file, icon="import"),
    Command("back-up", "Back up now", _MENU, _back_up, ("Ctrl+S",), "content-save"),
    Command("restore", "Restore from a backup…", _MENU, _open_restore_dialog, icon="backup-restore"),
    Command("data-folder", "Show the data folder", _MENU, _show_folder, icon="folder"),
)
