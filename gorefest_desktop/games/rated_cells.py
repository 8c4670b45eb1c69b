"""Skills that are a name and a number, as the cells of a roster."""

from collections.abc import Iterable

from gorefest_desktop.games.common import Rating
from gorefest_desktop.rosters import cells
from gorefest_desktop.rosters.row import Row


def rated_skills(row: Row, most: int, unit: str, known: Iterable[str]) -> tuple[Rating, ...]:
    """Those listed in one cell, then those with a column each. The game's own are spelt as it spells them."""
    spellings = {cells.key(name): name for name in known}
    listed: list[tuple[str, int]] = row.optional("skills", lambda text: cells.ratings(text, 0, most, unit), [])
    listed += row.skill_columns(lambda text: cells.whole(text, 0, most, unit))
    return tuple(Rating(spellings.get(cells.key(name), name), value) for name, value in listed)


def ratings_text(ratings: Iterable[Rating]) -> str:
    return "; ".join(f"{cells.quoted(each.name)} {each.value}" for each in ratings)
