"""A troop from a cell of the encounter table, and the same troop rolled again."""

from gorefest_desktop.campaign.people.members import check_group_size
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.dice.table_dice import total
from gorefest_desktop.games.gorefest.encounters.dressing import dressed
from gorefest_desktop.games.gorefest.encounters.special_abilities import power_points, roll_abilities, roll_powers
from gorefest_desktop.games.gorefest.encounters.stock import Stock
from gorefest_desktop.games.gorefest.encounters.table import check_party_size, row_for
from gorefest_desktop.games.gorefest.model.recipe import Recipe, TroopKind
from gorefest_desktop.games.gorefest.model.stats import Ability, Powers, Skill, Stats
from gorefest_desktop.structs import replace


def generate_troop(
    dice: DiceSource,
    kind: TroopKind,
    party_size: int,
    party_sp: int,
    count: int | None = None,
    theme: str = "",
    stock: Stock | None = None,
) -> Troop[Stats]:
    """`count` overrides the table's head count. HP are as before any power."""
    stock = stock or Stock()
    recipe = Recipe(kind, party_size, party_sp, stock.pick_theme(dice, theme))
    return dressed(dice, bare_troop(dice, kind, party_size, party_sp, count), recipe, stock)


def bare_troop(
    dice: DiceSource, kind: TroopKind, party_size: int, party_sp: int, count: int | None = None
) -> Troop[Stats]:
    """Just the table's numbers, with no names."""
    check_party_size(party_size)
    cell = row_for(party_sp).cell(kind)
    count = cell.head_count(party_size) if count is None else count
    check_group_size(count)
    die = cell.ability_die
    unrolled = Member("", "", Stats(1, 1, cell.sp, cell.sp, die, die, die, die, (Skill("Skill", cell.skill),)))
    return _with_numbers_rolled(dice, Troop("", (unrolled,) * count), Recipe(kind, party_size, party_sp))


def reroll_troop(dice: DiceSource, troop: Troop[Stats], recipe: Recipe, stock: Stock) -> Troop[Stats]:
    """Roll whatever the recipe does not lock."""
    return dressed(dice, _with_numbers_rolled(dice, troop, recipe), recipe, stock)


def _with_numbers_rolled(dice: DiceSource, troop: Troop[Stats], recipe: Recipe) -> Troop[Stats]:
    """A mob shares its abilities, even with a locked member."""
    cell = row_for(recipe.party_sp).cell(recipe.kind)
    locks, kept = recipe.locked_parts, set(recipe.locked_members)
    members = list(troop.members)
    free = [index for index, member in enumerate(members) if member.id not in kept]

    def locked_in(stats: Stats) -> list[Ability]:
        return [each for each in stats.abilities if each.id in recipe.locked_abilities]

    def special(stats: Stats) -> tuple[tuple[Ability, ...], Powers]:
        locked = locked_in(stats)
        abilities = roll_abilities(dice, cell.slots, locked, fixed=True)
        return abilities, stats.powers if power_points(locked) else roll_powers(dice, power_points(abilities))

    if "hp" not in locks:
        for index in free:
            hp = total(dice, *cell.hp)
            members[index] = replace(members[index], stats=replace(members[index].stats, hp=hp, max_hp=hp, hp_factor=1))
    if "abilities" not in locks and free:
        model = max((member.stats for member in members), key=lambda stats: len(locked_in(stats)))
        shared = special(model) if recipe.kind == "mob" else None
        for index in range(len(members)) if shared else free:
            stats = members[index].stats
            abilities, powers = shared or special(stats)
            members[index] = replace(members[index], stats=replace(stats, abilities=abilities, powers=powers))
    return replace(troop, members=tuple(members))
