"""People as the rows of a roster, which reads back the same."""

from collections.abc import Iterable, Sequence

from gorefest_desktop.campaign.state import Member, S, Troop
from gorefest_desktop.names import NamesInUse
from gorefest_desktop.rosters.form import RosterForm


def roster_rows(form: RosterForm[S], characters: Sequence[Member[S]], npcs: Sequence[Troop[S]] = ()) -> list[list[str]]:
    """Headings first. A column in which nobody has anything is left out."""

    def cells(person: Member[S], *, character: bool) -> dict[str, str]:
        shared = {"name": person.name, "gear": person.gear, "notes": person.notes, "emblem": person.emblem}
        return shared | form.write(person.stats, character=character)

    rows = [cells(person, character=True) for person in characters]
    groups = NamesInUse()  # two of one name would read back as one
    for troop in npcs:
        alone = [member.name for member in troop.members] == [troop.name]
        group = "" if alone else groups.admit([troop.name])[0]
        for number, member in enumerate(troop.members):
            rows.append(cells(member, character=False) | {"group": group, "group_notes": "" if number else troop.notes})
    fields = [field for field in form.columns.by_field if any(row.get(field) for row in rows)]
    return [list(map(form.columns.heading, fields)), *([row.get(field, "") for field in fields] for row in rows)]


def number_cells(stats: object, fields: Iterable[str], unless_zero: Iterable[str] = ()) -> dict[str, str]:
    """Of stats that have the same names as their fields."""
    return {field: str(getattr(stats, field)) for field in fields} | {
        field: str(getattr(stats, field) or "") for field in unless_zero
    }


def pool_cells(field: str, current: int, maximum: int) -> dict[str, str]:
    """Two columns, since a spreadsheet would make a date of "12/31"."""
    return {field: str(maximum), f"current_{field}": str(current) if current != maximum else ""}
