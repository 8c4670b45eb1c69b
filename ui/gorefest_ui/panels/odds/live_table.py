"""A rule table whose figures change."""

from gorefest_desktop.games.content import Table
from gorefest_ui.widgets.rule_table import RuleTable


class LiveTable(RuleTable):
    def __init__(self) -> None:
        super().__init__(Table("", ("",), ()))

    @property
    def table(self) -> Table:
        return self._table

    def show_table(self, table: Table) -> None:
        if table != self._table:
            self._table = table
            self._marks = {(row, column): severity for row, column, severity in table.marks}
            self.setFixedHeight((self.fontMetrics().height() + 3) * (len(table.rows) + 1))
            self.setAccessibleName(table.title)
            self.setAccessibleDescription("; ".join(", ".join(cells) for cells in (table.header, *table.rows)))
            self.update()
