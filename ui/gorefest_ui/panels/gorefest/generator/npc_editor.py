from gorefest_desktop.games.gorefest.state import Person
from gorefest_desktop.games.gorefest.stats import Stats
from gorefest_ui.panels.gorefest.base import GoreDesk
from gorefest_ui.panels.gorefest.stat_fields import StatFields
from gorefest_ui.widgets.kit import column
from gorefest_ui.widgets.member_dialog import StatsEditor


class NpcEditor(StatsEditor[Stats]):
    def __init__(self, desk: GoreDesk, person: Person) -> None:
        super().__init__()
        self._stats = person.stats
        self.fields = StatFields(person.stats)
        column(self.fields, on=self)

    def stats(self) -> Stats:
        return self.fields.applied_to(self._stats)
