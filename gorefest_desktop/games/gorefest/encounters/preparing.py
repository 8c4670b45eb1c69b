"""Actions that generate prepared troops, lock parts of them and roll the rest again."""

from typing import TypeVar

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.encounters.troops import add_troop, replace_troop
from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop, reroll_troop
from gorefest_desktop.games.gorefest.encounters.stock import Stock
from gorefest_desktop.games.gorefest.encounters.table import ROWS, Party, row_for, usual_party
from gorefest_desktop.games.gorefest.encounters.themes import all_themes, theme_of
from gorefest_desktop.games.gorefest.model.recipe import TROOP_KINDS, Part, Recipe, TroopKind
from gorefest_desktop.games.gorefest.model.state import GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import AbilityId, Stats
from gorefest_desktop.structs import replace

T = TypeVar("T")


def recipe_of(state: State, troop: Troop[Stats]) -> Recipe | None:
    """A copy of a generated troop has no stored recipe, but its SP and skill dice tell which cell it came from."""
    if stored := state.own.recipes.get(troop.id):
        return stored
    stats = troop.members[0].stats
    for row in ROWS:
        for kind in TROOP_KINDS:
            cell = row.cell(kind)
            if stats.max_sp == cell.sp and [skill.dice for skill in stats.skills] == [cell.skill]:
                return Recipe(kind, max(1, len(usual_party(state))), row.least)
    return None


def sure_recipe(state: State, troop: Troop[Stats]) -> Recipe | None:
    """A copy of a fitted troop can have another cell's SP and dice, but seldom its head count too."""
    recipe = recipe_of(state, troop)
    if recipe is None or troop.id in state.own.recipes:
        return recipe
    heads = row_for(recipe.party_sp).cell(recipe.kind).head_count(recipe.party_size)
    return recipe if heads == len(troop.members) else None


def prepare_troop(
    move: GoreMove,
    kind: TroopKind,
    party: Party,
    count: int | None = None,
    theme: str = "",
    into: Encounter[Stats] | None = None,
) -> None:
    """Generate a troop as a new encounter, or into one, whose theme it takes unless another is given."""
    company = into.troops if into else ()
    stock = Stock.of(move.state, company)
    theme = stock.pick_theme(move.dice, theme or _theme_among(move.state, company))
    troop = generate_troop(move.dice, kind, party.size, party.sp, count, theme, stock)
    move.label = f"generate {troop.name}"
    stored = add_troop(move, into, troop) if into else save_encounter(move, Encounter(troop.name, (troop,)))
    _keep_recipe(move, stored.troops[-1], Recipe(kind, party.size, party.sp, theme))


def reroll(move: GoreMove, encounter: Encounter[Stats], troop: Troop[Stats], theme: str = "") -> None:
    if troop.cast:
        raise Refusal(f"{troop.name} is one of the cast, and a re-roll would make them someone else.")
    recipe = _needed_recipe(move.state, troop)
    company = tuple(each for each in encounter.troops if each.id != troop.id)
    stock, own_theme = Stock.of(move.state, company), _theme_among(move.state, (troop,))
    if "names" in recipe.locked_parts:
        theme = own_theme or theme
    elif recipe.locked_members or set(recipe.locked_parts) - {"hp", "abilities"}:
        theme = theme or own_theme  # the rest should suit what is kept
    recipe = replace(recipe, theme=stock.pick_theme(move.dice, theme or _theme_among(move.state, company)))
    everyone_locked = all(member.id in recipe.locked_members for member in troop.members)
    if everyone_locked or set(recipe.parts) <= set(recipe.locked_parts):
        raise Refusal(f"All of {troop.name} is locked, so there is nothing to re-roll.")
    move.label = f"re-roll {troop.name}"
    replace_troop(move, encounter, reroll_troop(move.dice, troop, recipe, stock))
    _keep_recipe(move, troop, recipe)


def toggle_part(move: GoreMove, troop: Troop[Stats], part: Part) -> None:
    recipe = _needed_recipe(move.state, troop)
    _set_locks(move, troop, replace(recipe, locked_parts=_toggled(recipe.locked_parts, part)))


def toggle_ability(move: GoreMove, troop: Troop[Stats], ability_id: AbilityId) -> None:
    recipe = _needed_recipe(move.state, troop)
    _set_locks(move, troop, replace(recipe, locked_abilities=_toggled(recipe.locked_abilities, ability_id)))


def toggle_member(move: GoreMove, troop: Troop[Stats], member_id: str) -> None:
    recipe = _needed_recipe(move.state, troop)
    _set_locks(move, troop, replace(recipe, locked_members=_toggled(recipe.locked_members, member_id)))


def _toggled(locks: tuple[T, ...], lock: T) -> tuple[T, ...]:
    return tuple(each for each in locks if each != lock) if lock in locks else (*locks, lock)


def _set_locks(move: GoreMove, troop: Troop[Stats], recipe: Recipe) -> None:
    move.label = f"change a lock on {troop.name}"
    _keep_recipe(move, troop, recipe)


def _needed_recipe(state: State, troop: Troop[Stats]) -> Recipe:
    recipe = recipe_of(state, troop)
    if recipe is None:
        raise Refusal(f"{troop.name} is not from the encounter table. Edit it to roll its abilities.")
    return recipe


def _keep_recipe(move: GoreMove, troop: Troop[Stats], recipe: Recipe) -> None:
    """Also forgets the recipes of troops that are gone."""
    prepared = {each.id for encounter in move.state.prepared for each in encounter.troops}
    recipes = {**move.own.recipes, troop.id: recipe}
    move.own = replace(move.own, recipes={troop_id: each for troop_id, each in recipes.items() if troop_id in prepared})


def _theme_among(state: State, troops: tuple[Troop[Stats], ...]) -> str:
    themes = all_themes(state.own)

    def key_of(troop: Troop[Stats]) -> str:
        recipe = state.own.recipes.get(troop.id)
        return recipe.theme if recipe and recipe.theme in themes else theme_of(troop.members[0].stats, themes)

    return next(filter(None, map(key_of, troops)), "")
