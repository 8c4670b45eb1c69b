"""Skills that are a name and a number, as the cells of a roster."""

from collections.abc import Iterable
from difflib import get_close_matches

from gorefest_desktop.games.common import Rating
from gorefest_desktop.rosters import cells
from gorefest_desktop.rosters.row import Row

_ALIKE = 0.85


def rated_skills(row: Row, most: int, unit: str, known: Iterable[str]) -> tuple[Rating, ...]:
    """Those listed in one cell, then those with a column each. The game's own are spelt as it spells them."""
    spellings = {cells.key(name): name for name in known}
    listed: list[tuple[str, int]] = row.optional("skills", lambda text: cells.ratings(text, 0, most, unit), [])
    listed += row.skill_columns(lambda text: cells.whole(text, 0, most, unit))
    for name, _ in listed:
        if cells.key(name) not in spellings and (near := get_close_matches(cells.key(name), spellings, 1, _ALIKE)):
            row.warnings.append(
                f"{row.place('skills')}: {name} is kept as a skill of its own, and is not {spellings[near[0]]}."
            )
    return tuple(Rating(spellings.get(cells.key(name), name), value) for name, value in listed)


def ratings_text(ratings: Iterable[Rating]) -> str:
    return "; ".join(f"{cells.quoted(each.name)} {each.value}" for each in ratings)
