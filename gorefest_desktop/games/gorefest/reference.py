"""The rules reference: every table, drawn from the data the rules use."""

from gorefest_desktop.games.content import Table, Topic
from gorefest_desktop.games.gorefest.resolution import cell
from gorefest_desktop.games.gorefest.state import HouseRules, Own
from gorefest_desktop.games.gorefest.stats import COLUMNS
from gorefest_desktop.games.gorefest.stunts import underling_throw
from gorefest_desktop.games.gorefest.tables import TABLES
from gorefest_desktop.wording import title_of

_SEVERITY = {"orange": 1, "red": 2}


def resolution_table() -> Table:
    rows, marks = [], []
    for index, row in enumerate(TABLES.resolution):
        last = TABLES.resolution[index + 1].least - 1 if row is not TABLES.resolution[-1] else row.least
        rows.append((f"{row.least}–{last}" if last > row.least else str(last), *(f"{each}%" for each in row.percent)))
        for number, column in enumerate(COLUMNS, 1):
            if colour := cell(column, row.least).colour:
                marks.append((index, number, _SEVERITY[colour]))
    return Table("Complex actions", ("Result", *map(title_of, COLUMNS)), tuple(rows), marks=tuple(marks))


def underling_table(house: HouseRules) -> Table:
    header = ("SP", *(f"{kind.title()} (d{rules.skill})" for kind, rules in TABLES.underlings.items()))
    rows = [(str(sp), *(str(underling_throw(house, kind, sp)) for kind in TABLES.underlings)) for sp in range(1, 7)]
    return Table("Underlings", header, tuple(rows))


def topics(own: Own) -> list[Topic]:
    return [Topic("Complex actions", "", (resolution_table(),), on_screen=True)]
