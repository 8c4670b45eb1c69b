"""A surreal prompt for the plane, and the GM's notes on it."""

from PySide6.QtWidgets import QSizePolicy

from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.games.gorefest.psionics.astral_visions import roll_vision
from gorefest_ui.games.gorefest.astral.sky import Sky
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.kit import GAP, MARGIN, boxed, button, column, label, row, sized
from gorefest_ui.widgets.live_notes import LiveNotes


class Scenery(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.vision = label(roll_vision(RandomDice()), wrap=True)
        placeholder = "What the plane looks like tonight, and who rules it. Kept with the campaign."
        self.notes = LiveNotes(placeholder, lambda text: desk.do(astral_plane.set_notes, text))
        self.notes.setAccessibleName("Astral notes")
        self.notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        another = button("Another", lambda: self.vision.setText(roll_vision(desk.dice)), "dice-multiple", role="flat")
        keep = button("Add to the notes", self._keep_vision, "note-plus-outline", role="flat")
        sky = Sky()
        words = column(row(label("A vision", "name"), None, another, keep), self.vision, on=sky, gap=2)
        words.setContentsMargins(MARGIN, GAP, MARGIN, MARGIN)
        rest = boxed(column(sized(self.notes, lines=3, least=True)))  # asks for no more than its least
        column(sky, rest, on=self, grow=rest)

    def refresh(self) -> None:
        self.notes.show_notes(self.desk.state.own.astral_notes)

    def _keep_vision(self) -> None:
        self.notes.keep()
        so_far = self.desk.state.own.astral_notes.rstrip()
        self.desk.do(astral_plane.set_notes, "\n\n".join(filter(None, (so_far, self.vision.text()))))
