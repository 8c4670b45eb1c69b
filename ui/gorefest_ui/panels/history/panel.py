"""The History panel: what has happened, to search, to filter by person, and to correct."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QRect

from gorefest_desktop.campaign.records.history_text import concerning, departed, departed_name
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.wording import folded
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.history.history_view import HistoryView
from gorefest_ui.widgets.fields import Choice, text_field
from gorefest_ui.widgets.kit import MARGIN, boxed, column, row
from gorefest_ui.widgets.offers import pop_up_clear_of

_SELECTION = "selection"


class HistoryPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.text = HistoryView(desk.history.log)
        self.text.picked.connect(self._offer)
        self.search = text_field("Search", self.text.setFocus)
        self.search.setAccessibleName("Search the history")
        self.search.textChanged.connect(lambda: self.refresh())
        self.who: Choice[str] = Choice(on_change=self.refresh)
        self.who.setAccessibleName("Whose history")
        self.who.setMinimumContentsLength(9)
        self._filter: tuple[str, tuple[str, ...]] = ("", ())
        self._listed: object = None
        self._gone: dict[str, list[Member[Any]]] = {}
        self._length = 0
        self.corner = boxed(row(self.search, self.who, gap=4, grow=self.search))
        column(self.text, on=self).setContentsMargins(MARGIN - 4, 0, MARGIN - 4, 2)

    def refresh(self) -> None:
        state = self.desk.state
        if self._listed is not state.combatants:
            self._listed = state.combatants
            people = sorted(state.combatants.values(), key=lambda each: each.side != "party")
            self._gone = departed(self.desk.history.log.lines, state.log_length)
            names = {key: departed_name(each) for key, each in self._gone.items() if key not in state.combatants}
            names = {each.id: each.name for each in people} | names
            self.who.set_options([("", "Everyone"), (_SELECTION, "The selection"), *names.items()])
        who = self.who.value()
        here = state.combatants[who].members if who in state.combatants else ()
        member_ids = self.desk.selection if who == _SELECTION else (*here, *(m.id for m in self._gone.get(who, ())))
        if self._length != state.log_length and self.text.hasFocus():
            self.text.clearFocus()  # something was corrected, and Enter belongs to play again
        self._length = state.log_length
        if (wanted := (folded(self.search.text().strip()), member_ids)) == self._filter:
            self.text.catch_up()
        else:
            self._filter = wanted
            self.text.show_only(self._matcher(*wanted))

    def take_focus(self) -> None:
        self.search.setFocus()

    def _matcher(self, words: str, member_ids: Sequence[str]) -> Callable[[LogLine], bool] | None:
        if not (words or member_ids):
            return None
        known = {each.id: each for group in self._gone.values() for each in group} | dict(self.desk.state.members)
        concerns = concerning([known[each] for each in member_ids])
        return lambda line: (not member_ids or concerns(line)) and words in folded(line.text)

    def _offer(self, number: int, line: QRect) -> None:
        from gorefest_ui.panels.history.entry_offers import entry_offers  # not needed to start

        self.desk.stage.stop_typing()  # or the next roll would be typed into the search
        if self.text.hasFocus():  # or the next Enter would open this menu again
            self.window().setFocus()
        pop_up_clear_of(self, entry_offers(self.desk, number), line)
