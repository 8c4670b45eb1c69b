import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from gorefest_desktop.campaign.encounters import prepared, troops
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.encounters import preparing
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.encounters.special_abilities import roll_abilities, roll_powers
from gorefest_desktop.games.gorefest.encounters.table import Party
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.stats import Ability
from tests.support.scripted_dice import ScriptedDice

# For a party of four: head count, HP range, SP, skill dice, ability die, slots.
LOW = {"mob": (8, 2, 12, 0, (8,), 6, 0), "squad": (3, 2, 20, 8, (10,), 8, 0), "boss": (1, 30, 30, 12, (12,), 10, 1)}
MIDDLE = {
    "mob": (24, 3, 18, 2, (10,), 8, 1),
    "squad": (8, 4, 40, 18, (12,), 10, 1),
    "boss": (1, 40, 40, 24, (12, 12), 12, 3),
}
HIGH = {
    "mob": (40, 3, 18, 2, (12,), 8, 2),
    "squad": (8, 4, 40, 24, (12,), 10, 2),
    "boss": (1, 50, 50, 30, (12, 12), 12, 3),
}
BOOK = {0: LOW, 18: LOW, 19: MIDDLE, 29: MIDDLE, 30: MIDDLE, 49: MIDDLE, 50: HIGH, 500: HIGH}


@pytest.mark.parametrize("kind", ["mob", "squad", "boss"])
@pytest.mark.parametrize("party_sp", BOOK)
def test_party_sp_picks_the_books_cell(kind, party_sp):
    count, least, most, sp, skill, die, slots = BOOK[party_sp][kind]
    assert len(generate_troop(RandomDice(1), kind, 4, party_sp).members) == count
    crowd = [member.stats for member in generate_troop(RandomDice(1), kind, 4, party_sp, 300).members]
    assert sum(stats.hp for stats in crowd) / 300 == pytest.approx((least + most) / 2, abs=1)
    for stats in crowd:
        assert least <= stats.hp == stats.max_hp <= most
        assert (stats.sp, stats.max_sp, stats.skills[0].dice) == (sp, sp, skill)
        assert {stats.agility, stats.speed, stats.perception, stats.cool} == {die}
        assert sum(ability.slots for ability in stats.abilities) == slots
        assert stats.powers.total == sum(2 * a.level for a in stats.abilities if a.id == "extra-normal-powers")


def test_a_party_of_one_still_meets_a_squad_of_one():
    assert len(generate_troop(RandomDice(1), "squad", 1, 10).members) == 1


def test_a_mob_shares_abilities_and_a_squad_does_not():
    def sets(kind):
        return {(m.stats.abilities, m.stats.powers) for m in generate_troop(RandomDice(2), kind, 5, 60).members}

    assert len(sets("mob")) == 1
    assert len(sets("squad")) > 1


def test_members_are_numbered_and_bosses_named():
    mob = generate_troop(RandomDice(1), "mob", 2, 5, theme="ninjas")
    assert [member.name.split()[-1] for member in mob.members] == ["1", "2", "3", "4"]
    bosses = generate_troop(RandomDice(1), "boss", 2, 5, 60).members
    assert len({boss.name for boss in bosses}) == 60
    assert all(boss.notes for boss in bosses)


@pytest.mark.parametrize("figures", [(0, 10, None), (101, 10, None), (4, -1, None), (4, 10, 0), (4, 10, 1001)])
def test_impossible_figures_are_refused(figures):
    with pytest.raises(Refusal):
        generate_troop(RandomDice(1), "mob", *figures)


@pytest.mark.parametrize(
    ("slots", "faces", "expected"),
    [
        (1, [11], [Ability("bounty-dodger")]),
        (2, [10, 20], [Ability("ghosting", 2)]),
        (3, [10, 10, 10, 7], [Ability("ghosting", 2), Ability("punks-luck")]),
        (2, [1, 1, 4], [Ability("bounty-dodger"), Ability("command-underlings")]),
        (1, [6, 16, 5, 8], [Ability("weak-spot"), Ability("life-draining"), Ability("multiple-actions")]),
        (4, [2, 2, 2, 2, 9], [Ability("bounty-hunter", 3), Ability("extra-normal-powers")]),
        (1, [3, 2], [Ability("damage-immunity", vulnerable="explosive")]),
        (1, [3, 3], [Ability("damage-immunity", vulnerable="lethal")]),
        (1, [3, 5], [Ability("damage-immunity", vulnerable="non-lethal")]),
    ],
)
def test_rolls_fill_slots(slots, faces, expected):
    dice = ScriptedDice(faces)
    assert list(roll_abilities(dice, slots)) == expected
    assert not dice.unused


@given(st.integers(), st.integers(0, 30))
def test_slots_always_add_up(seed, slots):
    tops = {"bounty-hunter": 3, "life-draining": 4, "multiple-actions": 3, "ghosting": 2, "extra-normal-powers": 99}
    abilities = roll_abilities(RandomDice(seed), slots)
    assert sum(ability.slots for ability in abilities) == slots
    assert all(ability.level <= tops.get(ability.id, 1) for ability in abilities)
    powers = roll_powers(RandomDice(seed), 2 * slots)
    assert powers.total == 2 * slots and powers.energy <= 6


class Prep:
    def __init__(self, kind):
        self.history, self.dice = History(GAME, GAME.new_campaign("Test")), RandomDice(5)
        self.do(preparing.prepare_troop, kind, Party(4, 60))

    def do(self, action, *args, **kwargs):
        self.history.apply(lambda move: action(move, *args, **kwargs), self.dice)

    def reroll(self):
        self.do(preparing.reroll, self.encounter, self.troop)

    @property
    def encounter(self):
        return self.history.state.prepared[-1]

    @property
    def troop(self):
        return self.encounter.troops[-1]

    def parts(self):
        members = self.troop.members
        return {
            "names": [self.troop.name, *(member.name for member in members)],
            "hp": [member.stats.hp for member in members],
            "abilities": [(member.stats.abilities, member.stats.powers) for member in members],
        }


@pytest.mark.parametrize("locked", ["names", "hp", "abilities"])
def test_a_reroll_changes_all_but_the_locked_part(locked):
    prep = Prep("squad")
    before = prep.parts()
    prep.do(preparing.toggle_part, prep.troop, locked)
    prep.reroll()
    assert [part for part, value in prep.parts().items() if value == before[part]] == [locked]
    assert prep.encounter.name == prep.troop.name


def test_one_ability_or_one_member_can_be_locked():
    boss, squad = Prep("boss"), Prep("squad")
    ability, member = boss.troop.members[0].stats.abilities[0], squad.troop.members[2]
    boss.do(preparing.toggle_ability, boss.troop, ability.id)
    squad.do(preparing.toggle_member, squad.troop, member.id)
    for _ in range(20):
        boss.reroll()
        squad.reroll()
        abilities = boss.troop.members[0].stats.abilities
        assert ability in abilities and sum(each.slots for each in abilities) == 3
        assert squad.troop.members[2] == member


def test_a_reroll_keeps_what_the_gm_typed_and_the_table_does_not_roll():
    prep = Prep("boss")
    boss = prep.troop.members[0]
    edited = replace(boss, notes="Ines’s brother", stats=replace(boss.stats, cool=20, sp=3, max_sp=3))
    prep.do(troops.replace_troop, prep.encounter, troops.with_member(prep.troop, edited))
    prep.reroll()
    boss = prep.troop.members[0]
    assert (boss.notes, boss.stats.cool, boss.stats.max_sp) == ("Ines’s brother", 20, 3)


def test_a_copy_can_be_rerolled_and_old_recipes_are_dropped():
    prep = Prep("mob")
    original, before = prep.encounter, prep.parts()
    prep.do(troops.duplicate_encounter, original)
    prep.do(prepared.delete_encounter, original.id)
    prep.reroll()
    assert prep.parts()["hp"] != before["hp"]
    assert {key: each.kind for key, each in prep.history.state.own.recipes.items()} == {prep.troop.id: "mob"}


def test_a_mob_joins_its_boss_in_the_same_theme():
    prep = Prep("boss")
    prep.do(preparing.prepare_troop, "mob", Party(4, 60), 7, into=prep.encounter)
    boss, mob = prep.encounter.troops
    assert (len(boss.members), len(mob.members), prep.encounter.name) == (1, 7, f"{boss.name} and {mob.name}")
    assert len({recipe.theme for recipe in prep.history.state.own.recipes.values()}) == 1
