"""The Night panel: the game session under way, montages and recaps."""

from typing import Any

from PySide6.QtWidgets import QStackedWidget

from gorefest_desktop.campaign.sessions.running import just_ended
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.night.montage_page import MontagePage
from gorefest_ui.panels.night.recap_page import RecapPage
from gorefest_ui.panels.night.story_page import StoryPage
from gorefest_ui.panels.night.tonight_page import TonightPage
from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.kit import MARGIN, column, label, row
from gorefest_ui.widgets.view import View


class NightPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.title = label(role="title", yielding=True)
        self.start, self.end = commands.button("start-night", "Start"), commands.button("end-night", "End")
        self.tonight, self.montage, self.recap = TonightPage(desk), MontagePage(desk), RecapPage(desk)
        own = {title: build(desk) for title, build in desk.ui.night.pages}
        self.pages: dict[str, View] = {"Tonight": self.tonight, "Montage": self.montage, **own, "Recap": self.recap}
        self._tabs = Segmented([(title, title) for title in self.pages], self._turn_page)
        self._stack = QStackedWidget()
        for page in self.pages.values():
            self._stack.addWidget(page)
        heading = row(self.title, self.start, self.end, grow=self.title)
        layout = column(heading, self._tabs, self._stack, on=self, gap=8, grow=self._stack)
        layout.setContentsMargins(MARGIN, 2, MARGIN, MARGIN)

    def refresh(self) -> None:
        sessions = self.desk.state.sessions
        waiting = "Between sessions" if sessions.number else "No session yet"
        self.title.setText(f"Game session {sessions.number}" if sessions.running else waiting)
        self.start.setVisible(not sessions.running)
        self.end.setVisible(not just_ended(self.desk.state, self.desk.history.log.lines))
        self.pages[self._tabs.value()].refresh()

    def take_focus(self) -> None:
        if self._stack.currentWidget() is self.montage and self.desk.state.sessions.montage:
            self.montage.take_focus()
        else:
            self._tabs.buttons[self._tabs.value()].setFocus()

    def show_montage(self) -> MontagePage:
        self._show_page("Montage")
        return self.montage

    def show_recap(self, session: int = 0) -> RecapPage:
        """Of the session with that number, or else the one on show."""
        self._show_page("Recap")
        if session:
            self.recap.show_session(session)
        return self.recap

    def _show_page(self, title: str) -> None:
        self._tabs.set_value(title)
        self._turn_page()

    def _turn_page(self) -> None:
        page = self.pages[self._tabs.value()]
        self.refresh()
        if isinstance(page, StoryPage):
            page.catch_up()
        self._stack.setCurrentWidget(page)
        if page is self.montage and self.desk.state.sessions.montage:
            page.take_focus()
