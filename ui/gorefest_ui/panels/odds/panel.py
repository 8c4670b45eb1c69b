"""The Odds panel: one page for the game's own check, and one for any dice."""

from collections.abc import Callable
from typing import Any

from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.odds.dice_page import DicePage
from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.kit import MARGIN, column
from gorefest_ui.widgets.view import View


class OddsPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._factories: dict[str, Callable[[AnyDesk], View]] = {"check": desk.ui.odds_view, "dice": DicePage}
        self.pages: dict[str, View] = {}
        self.tabs: Segmented[str] = Segmented([("check", f"{desk.game.title} check"), ("dice", "Any dice")], self._turn)
        self._layout = column(self.tabs, on=self, gap=4)
        self._layout.setContentsMargins(MARGIN, 2, MARGIN, 4)
        self.tabs.set_value(desk.stage.preferences.text("odds/page"))
        if not self.tabs.values():
            self.tabs.set_value("check")

    @property
    def page(self) -> View:
        """The page in front, built when first needed."""
        name = self.tabs.value()
        if name not in self.pages:
            self.pages[name] = self._factories[name](self.desk)
            self._layout.addWidget(self.pages[name], 1)
        return self.pages[name]

    def refresh(self) -> None:
        self.page.refresh()

    def take_focus(self) -> None:
        """The check is for glancing at mid-turn, so there the single keys must stay commands."""
        if self.tabs.value() == "dice":
            self.page.take_focus()
        else:
            self.tabs.buttons["check"].setFocus()

    def show_expression(self, text: str = "") -> None:
        """Turn to the dice page, with this as its first expression if one is given."""
        self.tabs.set_value("dice")
        self._turn()
        page = self.page
        assert isinstance(page, DicePage)
        if text:
            page.rows[0].field.setText(text)
        page.take_focus()

    def _turn(self) -> None:
        self.desk.stage.preferences.store("odds/page", self.tabs.value())
        for name, page in self.pages.items():
            page.setVisible(name == self.tabs.value())
        self.refresh()
        self.page.show()
