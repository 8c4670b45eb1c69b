"""The dialogs that start, switch, delete and recover campaigns."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.storage.campaign_index import Listing
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.persistence.recovery import time_text
from gorefest_ui.widgets.captioned_list import Caption, CaptionedList
from gorefest_ui.widgets.fields import Choice, Segmented, text_field
from gorefest_ui.widgets.kit import button, column, form, hint, row


class NewCampaignDialog(FormDialog):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk, "New campaign", "Create")
        self.name = text_field()
        self.name.setMinimumWidth(340)
        self.game = Choice(GAME_TITLES.items())
        self.game.set_value(desk.game.id)
        self.sample = Segmented([(False, "Nothing"), (True, "A sample to play")], self._explain_name)
        self.set_body(form(("Name", self.name), ("Game", self.game), ("Start with", self.sample)))

    def _explain_name(self) -> None:
        self.name.setPlaceholderText("The sample’s own" if self.sample.value() else "")

    def submit(self) -> None:
        self.desk.open_campaign.create(self.name.text(), self.game.value(), sample=self.sample.value())


class CampaignsDialog(FormDialog):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk, "Campaigns", "Open")
        self._vault = desk.open_campaign
        self.deleted = Segmented([(False, "Recent"), (True, "Deleted")], self._fill)
        self.list = CaptionedList("Campaigns", self._caption)
        self.list.doubleClicked.connect(self.accept)
        self.empty = hint()
        self.delete = button("Delete", lambda: self.attempt(self._delete), "delete", "It can be recovered.")
        body = column(row(self.deleted, None, self.delete), self.list, self.empty, grow=self.list)
        body.setStretchFactor(self.empty, 1)
        self.set_body(body)
        self.resize(720, 440)
        self._vault.flush()
        self._fill()
        if len(self.list.rows) > 1:
            self.list.setCurrentIndex(self.list.index_of(1))  # the first is open already

    def submit(self) -> None:
        campaign_id = self._picked()
        if self.deleted.value():
            self._vault.recover(campaign_id)
        else:
            self._vault.open(campaign_id)

    def _delete(self) -> None:
        self._vault.delete(self._picked())
        self._fill()

    def _picked(self) -> str:
        listing = self.list.current_row()
        if listing is None:
            raise Refusal("Pick a campaign first.")
        return listing.id

    def _fill(self) -> None:
        deleted, index = self.deleted.value(), self._vault.index
        listings = [index.listing(each, deleted=deleted) for each in index.ids(deleted=deleted)]
        self.list.show_afresh(listings)
        self.list.setVisible(bool(listings))
        self.list.setFocus()
        self.empty.setText("Deleted campaigns wait here." if deleted else "No campaign has been saved yet.")
        self.empty.setVisible(not listings)
        self.delete.setVisible(not deleted)
        self.confirm.setText("Recover and open" if deleted else "Open")

    def _caption(self, listing: Listing) -> Caption:
        when = "open now" if listing.id == self._vault.campaign_id else time_text(listing.changed)
        return Caption(listing.name, " · ".join(filter(None, (GAME_TITLES.get(listing.game), when))), listing.summary)
