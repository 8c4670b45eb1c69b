"""The themes that ship, and those that a GM adds to a campaign."""

from collections.abc import Mapping

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.validation import check_theme
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMove
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.games.gorefest.model.theme import WORD_LISTS, Theme, WordList
from gorefest_desktop.structs import replace


class _Shipped(Struct, frozen=True):
    themes: dict[str, Theme]
    general: Theme


_SHIPPED = load_table("gorefest/themes.toml", _Shipped)
THEMES, GENERAL = _SHIPPED.themes, _SHIPPED.general

_NEXT_BEST: dict[WordList, WordList] = {"boss_weapons": "weapons", "squad": "mob", "boss_emblems": "mob_emblems"}


def own_key(theme: Theme) -> str:
    return f"own:{theme.title}"


def all_themes(own: GameState) -> dict[str, Theme]:
    """By the key that a recipe stores, the GM's first."""
    return {own_key(each): each for each in own.themes} | THEMES


def words_of(theme: Theme, which: WordList) -> tuple[str, ...]:
    """Never empty: a list that the GM left blank is borrowed."""
    return (
        theme.words(which) or theme.words(_NEXT_BEST.get(which, which)) or THEMES.get(theme.like, GENERAL).words(which)
    )


def theme_of(stats: Stats, themes: Mapping[str, Theme]) -> str:
    """For someone with no recipe, whose skill tells where they came from. Empty if it does not."""
    skill = stats.skills[0].name if stats.skills else ""
    return next((key for key, theme in themes.items() if skill in theme.skills), "")


def tidied(theme: Theme) -> Theme:
    """Without stray spaces, blank lines or repeats."""
    lists: dict[str, tuple[str, ...]] = {
        which: tuple(dict.fromkeys(" ".join(each.split()) for each in theme.words(which) if each.strip()))
        for which in WORD_LISTS
    }
    return Theme(" ".join(theme.title.split()), theme.like, **lists)


def save_theme(move: GoreMove, theme: Theme, old_key: str = "") -> None:
    """Add a theme, or put it in the place of the GM's theme with `old_key`."""
    theme, own = tidied(theme), move.own
    check_theme(theme)
    if any(each.title.casefold() == theme.title.casefold() for key, each in all_themes(own).items() if key != old_key):
        raise Refusal(f"There is already a theme called {theme.title}.")
    others = [each for each in own.themes if own_key(each) != old_key]
    recipes = {
        troop_id: replace(recipe, theme=own_key(theme)) if old_key and recipe.theme == old_key else recipe
        for troop_id, recipe in own.recipes.items()
    }
    move.label = f"{'edit' if old_key else 'add'} the theme {theme.title}"
    themes = tuple(sorted([*others, theme], key=lambda each: each.title.casefold()))
    move.own = replace(own, themes=themes, recipes=recipes)


def delete_theme(move: GoreMove, theme: Theme) -> None:
    """Whoever was made from it stays as they are."""
    move.label = f"delete the theme {theme.title}"
    move.own = replace(move.own, themes=tuple(each for each in move.own.themes if each.title != theme.title))
