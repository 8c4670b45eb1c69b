"""A surreal prompt for the plane, and the GM's notes on it."""

from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.games.gorefest.psionics.astral_visions import roll_vision
from gorefest_ui.games.gorefest.astral.sky import Sky
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.kit import button, column, label, row
from gorefest_ui.widgets.live_notes import LiveNotes

_TITLE = "A vision"


class SceneryPage(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.vision = Sky(lines=6, scale=1.2)
        self.vision.show_words(_TITLE, roll_vision(RandomDice()))
        placeholder = "What the plane looks like tonight, and who rules it. Kept with the campaign."
        self.notes = LiveNotes(placeholder, lambda text: desk.do(astral_plane.set_notes, text))
        self.notes.setAccessibleName("Astral notes")
        another = button("Another", lambda: self.vision.show_words(_TITLE, roll_vision(desk.dice)), "dice-multiple")
        keep = button("Add to the notes", self._keep_vision, "note-plus-outline")
        column(self.vision, row(another, keep, None), label("Notes", "heading"), self.notes, on=self, grow=self.notes)

    def refresh(self) -> None:
        self.notes.show_notes(self.desk.state.own.astral_notes)

    def _keep_vision(self) -> None:
        self.notes.keep()
        so_far = self.desk.state.own.astral_notes.rstrip()
        self.desk.do(astral_plane.set_notes, "\n\n".join(filter(None, (so_far, self.vision.words))))
