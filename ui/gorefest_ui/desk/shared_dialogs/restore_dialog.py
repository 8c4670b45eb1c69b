"""The dialog that shows what each backup holds, and restores one."""

from typing import Any

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.backups import REASONS, Backup
from gorefest_desktop.storage.store import Store
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.persistence.recovery import time_text
from gorefest_ui.widgets.captioned_list import Caption, CaptionedList
from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.kit import column, label, row

_EFFECTS = {
    "campaign": "The campaign goes back to that moment. It is backed up first, so you can return to how it is now.",
    "library": "Entries go back to how they were then, deleted ones included. Entries made since are kept.",
}


class RestoreDialog(FormDialog):
    def __init__(self, desk: AnyDesk, subject: str = "campaign") -> None:
        super().__init__(desk, "Restore from a backup", "Restore")
        self._vault = desk.open_campaign
        self._holdings: dict[Backup, str] = {}
        self.subject = Segmented([("campaign", "This campaign"), ("library", "The library")], self._fill)
        self.subject.set_value(subject)
        self.list = CaptionedList("Backups", self._caption, detail_lines=2)
        self.effect = label(role="muted", wrap=True)
        self.set_body(column(row(self.subject, None), self.list, self.effect, grow=self.list))
        self.resize(820, 500)
        self._vault.flush()
        self._fill()

    def submit(self) -> None:
        backup = self.list.current_row()
        if backup is None:
            raise Refusal("There is no backup to restore.")
        if self.subject.value() == "campaign":
            self._vault.restore(backup, self._vault.campaign_id)
        else:
            self._vault.library().restore(backup)
            self.desk.notify(f"The library’s backup of {time_text(backup.time)} is restored.")

    def _store(self) -> Store[Any]:
        return self._vault.store if self.subject.value() == "campaign" else self._vault.library().store

    def _fill(self) -> None:
        backups = self._store().backups()
        self.list.show_afresh(backups)
        self.list.setFocus()
        none = "No backups yet. They are made as you work, and when the app closes."
        self.effect.setText(_EFFECTS[self.subject.value()] if backups else none)

    def _caption(self, backup: Backup) -> Caption:
        if backup not in self._holdings:
            store = self._store()
            try:
                self._holdings[backup] = store.describe(store.read_backup(backup))
            except Refusal as refusal:
                self._holdings[backup] = f"Cannot be restored: {refusal}"
        return Caption(time_text(backup.time), REASONS[backup.reason], self._holdings[backup])
