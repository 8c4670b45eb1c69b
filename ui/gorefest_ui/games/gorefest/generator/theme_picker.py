"""The generator's choice of theme, and the way to the GM's own."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.gorefest.encounters.themes import all_themes
from gorefest_desktop.games.gorefest.model.theme import Theme
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import button, row
from gorefest_ui.widgets.offers import Offer, below, pop_up


class ThemePicker(QWidget):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__()
        self._desk = desk
        self._own = desk.state.own.themes
        self.choice = Choice(self._options())
        self.choice.setAccessibleName("Theme")
        self.mine = button("", self._offer, "pencil-plus-outline", "Add or edit a theme of your own", "flat")
        row(self.choice, self.mine, on=self, gap=2, grow=self.choice)

    def value(self) -> str:
        self.refresh()
        return self.choice.value()

    def refresh(self) -> None:
        """A theme that has just been written is picked."""
        own = self._desk.state.own
        if own.themes != self._own:
            written = [key for key, each in all_themes(own).items() if each in own.themes and each not in self._own]
            self._own = own.themes
            self.choice.set_options(self._options())
            for key in written:
                self.choice.set_value(key)

    def edit(self, theme: Theme | None = None) -> None:
        from gorefest_ui.games.gorefest.generator.theme_dialog import ThemeDialog

        ThemeDialog(self._desk, theme).open()

    def _options(self) -> list[tuple[str, str]]:
        return [("", "Any theme"), *((key, each.title) for key, each in all_themes(self._desk.state.own).items())]

    def _offer(self) -> None:
        if edits := [Offer(f"Edit {each.title}…", partial(self.edit, each)) for each in self._desk.state.own.themes]:
            pop_up(self, [Offer("New theme…", self.edit), *edits], below(self.mine))
        else:
            self.edit()
