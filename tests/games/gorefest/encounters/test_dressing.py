import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign.encounters import troops
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions import kept_attacks
from gorefest_desktop.games.gorefest.core.groups import remember
from gorefest_desktop.games.gorefest.encounters import preparing
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.encounters.table import Party
from gorefest_desktop.games.gorefest.encounters.themes import THEMES, delete_theme, save_theme
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import GameState
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan
from gorefest_desktop.games.gorefest.model.theme import Theme
from gorefest_desktop.games.gorefest.psionics.development import roll_psionic_powers
from tests.support.fight import Fight

ROLE = ("want", "tactic", "read_aloud", "weak_spot")
CLOWNS = Theme("Clowns", outfits=("Big Top",), mob=("Bozo/Bozoes",), skills=("Slapstick",), weapons=("Pie",))


class Prep:
    def __init__(self, seed=1):
        self.history, self.dice = History(GAME, GAME.new_campaign("Test")), RandomDice(seed)

    def do(self, action, *args):
        self.history.apply(lambda move: action(move, *args), self.dice)

    def generate(self, kind, theme="", count=None):
        self.do(preparing.prepare_troop, kind, Party(5, 60), count, theme)
        return self.troop

    def reroll(self):
        self.do(preparing.reroll, self.encounter, self.troop)
        return self.troop

    @property
    def encounter(self):
        return self.history.state.prepared[-1]

    @property
    def troop(self):
        return self.encounter.troops[-1]


def parts(member):
    stats = member.stats
    dress = {"names": member.name, "skill": stats.skills[0].name, "weapons": stats.attacks, "emblems": member.emblem}
    return dress | {part: getattr(stats, part) for part in ROLE}


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("kind", ["mob", "squad", "boss"])
def test_everyone_has_a_skill_an_emblem_and_a_weapon_that_is_only_a_name(theme, kind):
    members = generate_troop(RandomDice(1), kind, 5, 60, theme=theme).members
    for member in members:
        (weapon,) = member.stats.attacks
        assert member.stats.skills[0].name in THEMES[theme].skills and member.emblem and weapon.name
        assert replace(weapon, name="") == Plan()
        has_spot = kind == "boss" or Ability("weak-spot") in member.stats.abilities
        assert (bool(member.stats.want), bool(member.stats.weak_spot)) == (kind == "boss", has_spot)
    kinds = 10 if kind == "squad" else 1
    assert len({each.emblem for each in members}) == len({each.stats.attacks for each in members}) == kinds


@pytest.mark.parametrize("theme", ["", *THEMES])
def test_twenty_encounters_of_a_kind_repeat_nothing_even_in_one_theme(theme):
    prep = Prep(len(theme))
    bosses = [prep.generate("boss", theme).members[0] for _ in range(20)]
    for part in ("names", "weapons", *ROLE):
        assert len({parts(boss)[part] for boss in bosses}) == 20, part
    assert len({boss.notes for boss in bosses}) == 20
    squads = [prep.generate("squad", theme) for _ in range(20)]
    assert len({member.name for squad in squads for member in squad.members}) == 200
    mobs = [prep.generate("mob", theme, 2) for _ in range(20)]
    assert len({troop.name for troop in squads + mobs}) == 40


def test_any_theme_goes_through_them_all_before_one_returns():
    prep = Prep()
    for _ in THEMES:
        prep.generate("boss")
    assert {recipe.theme for recipe in prep.history.state.own.recipes.values()} == set(THEMES)


def test_a_squad_longer_than_the_lists_still_has_no_two_of_a_name():
    assert len({each.name for each in generate_troop(RandomDice(1), "squad", 5, 60, 1000).members}) == 1000


@pytest.mark.parametrize("locked", ["names", "skill", "weapons", "emblems", *ROLE])
def test_a_reroll_changes_all_but_the_locked_part_and_stays_in_its_theme(locked):
    prep = Prep()
    before = parts(prep.generate("boss", "cops").members[0])
    prep.do(preparing.toggle_part, prep.troop, locked)
    after = parts(prep.reroll().members[0])
    assert [part for part in before if before[part] == after[part]] == [locked]
    assert after["skill"] in THEMES["cops"].skills


def test_a_copy_keeps_its_theme_and_the_gms_second_attack():
    prep, grenade = Prep(), Plan("Grenade", damage="explosive")
    boss = prep.generate("boss", "bikers").members[0]
    armed = replace(boss, stats=replace(boss.stats, attacks=(*boss.stats.attacks, grenade)))
    prep.do(troops.replace_troop, prep.encounter, troops.with_member(prep.troop, armed))
    prep.do(troops.duplicate_encounter, prep.encounter)
    prep.do(preparing.toggle_part, prep.troop, "names")
    weapon, second = prep.reroll().members[0].stats.attacks
    assert weapon.name in THEMES["bikers"].boss_weapons and second == grenade


def test_the_weak_spot_goes_by_its_place_only_with_the_ability():
    boss = generate_troop(RandomDice(1), "boss", 5, 60).members[0]

    def titles(*abilities):
        stats = replace(boss.stats, abilities=abilities, weak_spot="the steel knee")
        return [rule.title for rule in GAME.profile(replace(boss, stats=stats), GameState()).rules]

    assert titles(Ability("ghosting"), Ability("weak-spot"))[:2] == ["Weak: the steel knee", "Ghosting"]
    assert not any("Weak" in title for title in titles())
    assert titles()[-3:] == ["Read aloud", "Want", "Tactic"]


def test_each_of_a_squad_uses_their_own_weapon_and_the_groups_settings():
    squad = generate_troop(RandomDice(1), "squad", 2, 5, 3)
    first, second, third = squad.members
    bomb = Plan("Bomb", damage="explosive")
    fight = Fight(replace(squad, members=(first, second, replace(third, stats=replace(third.stats, attacks=(bomb,))))))
    fight.do(remember, fight[first.name].group, replace(first.stats.attacks[0], difficulty="hard"))
    plans = [kept_attacks.plan_of_kind(fight.state, fight[each.name], "attack") for each in (second, third)]
    assert plans == [Plan(second.stats.attacks[0].name, difficulty="hard"), bomb]


@pytest.mark.parametrize(("die", "points"), [(4, 0), (6, 1), (8, 2), (10, 4), (12, 6)])
def test_rolled_psionics_spend_the_books_points(die, points):
    for seed in range(20):
        psyche = roll_psionic_powers(RandomDice(seed), die)
        levels = (psyche.telepathy, psyche.telekinesis, psyche.pyrokinesis, psyche.training, psyche.awareness)
        assert sum(levels) == points and max(levels) <= 3 and psyche.talent


def test_a_gms_theme_borrows_what_it_leaves_blank():
    prep = Prep()
    prep.do(save_theme, replace(CLOWNS, like="undead", weapons=("  Pie ", "", "Pie")))
    mob = prep.generate("mob", "own:Clowns")
    assert (mob.name, mob.members[0].name, mob.members[0].stats.attacks) == ("Big Top Bozoes", "Bozo 1", (Plan("Pie"),))
    boss = prep.generate("boss", "own:Clowns").members[0]
    assert boss.stats.want in THEMES["undead"].wants and boss.stats.skills[0].name == "Slapstick"


def test_a_troop_follows_its_themes_renaming_and_outlives_it():
    prep = Prep()
    prep.do(save_theme, CLOWNS)
    prep.generate("mob", "own:Clowns")
    prep.do(preparing.toggle_part, prep.troop, "names")
    mimes = replace(CLOWNS, title="Mimes", skills=("Silence",), weapons=("Invisible rope",))
    prep.do(save_theme, mimes, "own:Clowns")
    assert prep.reroll().members[0].stats.attacks == (Plan("Invisible rope"),)
    prep.do(delete_theme, mimes)
    assert prep.reroll().members[0].stats.attacks != (Plan("Invisible rope"),)


@pytest.mark.parametrize(
    ("theme", "cause"),
    [
        (Theme(" "), "needs a name"),
        (Theme("ninjas"), "already a theme"),
        (Theme("X", weapons=("a" * 61,)), "over 60"),
        (Theme("X", wants=tuple(map(str, range(501)))), "at most 500"),
    ],
)
def test_an_unusable_theme_is_refused(theme, cause):
    with pytest.raises(Refusal, match=cause):
        Prep().do(save_theme, theme)


def test_one_members_extra_turn_is_not_the_whole_squads_on_paper():
    squad = generate_troop(RandomDice(1), "squad", 2, 5, 2)
    slow, quick = squad.members
    quick = replace(quick, stats=replace(quick.stats, abilities=(Ability("multiple-actions"),)))
    group = GAME.paper().group(GAME.new_campaign("Paper"), replace(squad, members=(slow, quick)))
    assert group.shrinking.rows[-1] == ("Turns", "2", "1")
    assert [sheet.turns for sheet in group.members] == [(), ("d8",)]
