import pytest

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.damage import bounty_table
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Ability, Plan, Powers
from gorefest_desktop.games.gorefest.model.steps import Target
from gorefest_desktop.games.gorefest.resolution import action_pool, action_table, open_rolls, outcome
from gorefest_desktop.games.gorefest.resolution.targets import targets_hit
from gorefest_desktop.games.gorefest.stunts import punks_luck, rerolls
from tests.support.fight import Fight, hero, npc, set_house

# The book's table read down its columns, results 1 to 20.
PERCENT = {
    "easy": "25 50 75 90 99 100 110 150 150 200 200 200 200 200 200 200 200 200 200 200",
    "routine": "0 10 25 50 75 90 99 100 110 150 150 200 200 200 200 200 200 200 200 200",
    "challenging": "0 0 10 25 50 75 90 99 100 110 150 150 200 200 200 200 200 200 200 200",
    "difficult": "0 0 0 10 25 50 75 90 99 100 100 110 150 150 150 150 150 200 200 200",
    "hard": "0 0 0 0 10 25 50 75 90 99 100 100 110 110 110 150 150 150 150 200",
    "very-hard": "0 0 0 0 0 10 25 50 75 90 99 100 110 110 110 150 150 150 150 200",
    "impossible": "0 0 0 0 0 0 10 25 50 75 90 99 100 100 100 100 100 110 110 150",
}
COLOURS = {
    "easy": "",
    "routine": "",
    "challenging": "oooo",
    "difficult": "rrrrrrroo",
    "hard": "rrrrrrrroo",
    "very-hard": "rrrrrrrrrroo",
    "impossible": "r" * 17 + "ooo",
}


def reading(fight):
    return outcome.read(fight.state, waiting.top(fight.state))


def hit_names(fight):
    targets = targets_hit(fight.state, waiting.top(fight.state), reading(fight))
    return [fight.state.members[each.member].name for each in targets]


def house(fight, **rules):
    fight.do(lambda move: set_house(move, **rules))


@pytest.mark.parametrize("column", COLUMNS)
def test_every_cell_of_the_resolution_table(column):
    cells = [action_table.cell(column, result) for result in range(1, 21)]
    assert " ".join(str(each.percent) for each in cells) == PERCENT[column]
    assert "".join(each.colour[0] if each.colour else "." for each in cells) == COLOURS[column].ljust(20, ".")


def test_resistance_picks_the_column():
    expected = [0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6]
    assert [COLUMNS.index(action_table.resistance_column(result)) for result in range(1, 21)] == expected


def test_the_hardest_column_counts_and_the_defender_never_fumbles():
    fight = Fight(hero("Ann", "veteran"), npc("Goon"))
    plan = Plan(difficulty=None, range="routine", cover="difficult", resistance="agility")
    fight.do(rolling.open_roll, fight.id("Ann"), plan, faces=[8, 2, 1])
    assert reading(fight)[:5] == ("difficult", 8, True, 90, False)
    fight.do(open_rolls.add_die, 20, resisting=True, faces=[16])
    assert reading(fight)[:4] == ("impossible", 8, False, 25)


@pytest.mark.parametrize(("asked", "used"), [("easy", "routine"), ("hard", "hard"), ("impossible", "very-hard")])
def test_never_easy_never_impossible(asked, used):
    assert action_table.column_of(hero("Ann", "punk", never_easy=True), Plan(difficulty=asked)) == used


@pytest.mark.parametrize(
    ("column", "target"), [("routine", 4), ("challenging", 6), ("difficult", 8), ("hard", 10), ("very-hard", 12)]
)
def test_a_simple_action_rolls_one_die_against_its_target(column, target):
    for face in (target - 1, target):
        fight = Fight(npc("Goon", cool=12))
        fight.do(rolling.open_roll, fight.id("Goon"), Plan(kind="cool", difficulty=column), faces=[face])
        assert reading(fight).success == (face == target)


@pytest.mark.parametrize(
    ("any_die", "column", "faces", "fumble"),
    [
        (True, "challenging", [9, 1], True),
        (True, "routine", [1, 1], False),
        (False, "hard", [9, 1], False),
        (False, "hard", [1, 1], True),
    ],
)
def test_what_counts_as_a_fumble(any_die, column, faces, fumble):
    assert action_table.is_fumble(HouseRules(fumble_on_any_die=any_die), column, faces) == fumble


@pytest.mark.parametrize(
    ("faces", "condition", "hp"),
    [([4], "Reload!", 20), ([5], "Loss of Footing", 20), ([7, 6], None, 14), ([8, 17], None, 3)],
)
def test_fumbles_take_effect_while_the_percentage_stands(faces, condition, hp):
    fight = Fight(hero("Ann", "veteran"))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(kind="complex"), faces=[9, 1])
    assert (reading(fight).percent, reading(fight).fumble) == (100, True)
    fight.do(rolling.close_roll, faces=faces)  # a Veteran's own damage is rolled once
    if not condition:
        fight.do(GAME.accept)
    assert ([each.text for each in fight["Ann"].conditions], fight["Ann"].stats.hp) == (
        [condition] * bool(condition),
        hp,
    )


@pytest.mark.parametrize(("until", "barred_on_next_turn"), [("own-turn", True), ("turn", False)])
def test_loss_of_footing_bars_bounties_for_a_while(until, barred_on_next_turn):
    fight = Fight(hero("Ann", "veteran"), npc("Goon")).start(Ann=9, Goon=2)
    house(fight, footing_until=until)
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(kind="complex"), faces=[9, 1])
    fight.do(rolling.close_roll, faces=[6])
    assert bounty_table.prices(fight["Ann"], "lethal") == (None, None)
    fight.next()
    assert bounty_table.prices(fight["Ann"], "lethal") == ((None, None) if barred_on_next_turn else (2, 4))
    fight.next()
    assert bounty_table.prices(fight["Ann"], "lethal") == (2, 4)


@pytest.mark.parametrize(
    ("kind", "backfire", "result", "harm"),
    [
        ("dangerous", False, 7, "lethal"),
        ("dangerous", False, 9, "non-lethal"),
        ("dangerous", False, 10, None),
        ("attack", False, 7, None),
        ("attack", True, 7, "lethal"),
    ],
)
def test_coloured_cells_hurt_the_actor_on_a_dangerous_action(kind, backfire, result, harm):
    fight = Fight(hero("Ann", "veteran"))
    house(fight, attacks_backfire=backfire)
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(kind=kind, difficulty="difficult"), faces=[result, 2])
    fight.do(rolling.close_roll)
    assert [hit.kind for step in fight.state.scene.waiting for hit in step.hits] == [harm] * bool(harm)


@pytest.mark.parametrize(
    ("result", "declared", "hits"), [(4, 4, 0), (5, 1, 1), (6, 4, 3), (9, 4, 4), (10, 5, 5), (10, 20, 6)]
)
def test_suggested_hits(result, declared, hits):
    fight = Fight(hero("Ann", "veteran"), npc("Goon", count=6))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(targets=declared), faces=[result, 2])
    assert hit_names(fight) == [f"Goon {number}" for number in range(1, hits + 1)]


def test_explosions_roll_per_target_by_ring():
    fight = Fight(hero("Ann", "kingpin"), npc("Goon", count=3, hp=99))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(damage="explosive", blast="medium"), faces=[8, 2])
    fight.do(open_rolls.choose_targets, [Target(fight.id(f"Goon {ring + 1}"), ring) for ring in range(3)])
    fight.do(rolling.close_roll, faces=[20, 20, 20, 15, 15, 10])
    assert [(hit.kind, hit.amount) for hit in waiting.top(fight.state).hits] == [("explosive", n) for n in (60, 30, 10)]


def test_luck_moves_the_percentage_within_bounds_and_leaves_the_fumble():
    fight = Fight(npc("Lucky", Ability("punks-luck"), sp=3))
    fight.do(rolling.open_roll, fight.id("Lucky"), Plan(kind="complex"), faces=[7, 1])
    seen = []
    for direction, face in ((-1, 7), (-1, 10), (1, 3)):
        fight.do(punks_luck.use_luck, fight.id("Lucky"), direction, faces=[face])
        seen.append(reading(fight).percent)
    assert (seen, reading(fight).fumble, fight["Lucky"].stats.sp) == ([20, 0, 30], True, 0)


def test_powers_replace_dice():
    fight = Fight(npc("Hulk", skill=(12, 12), powers=Powers(strength=3, agility=2, energy=4)))

    def sides(**plan):
        return [die.sides for die in action_pool.action_pool(fight.state, fight["Hulk"], Plan(**plan))]

    assert sides(abilities=("cool",)) == [12, 12, 6]
    assert sides(force="strength", abilities=("cool",)) == [20, 20, 20, 6]
    assert sides(force="energy") == [12, 20, 20]
    fight.do(rolling.open_roll, fight.id("Hulk"), Plan(force="energy"))
    assert (waiting.top(fight.state).plan.damage, waiting.top(fight.state).plan.blast) == ("explosive", "medium")


def test_rerolls_are_a_house_rule():
    fight = Fight(hero("Ann", "veteran"))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(), faces=[2, 2])
    with pytest.raises(RuleRefusal):
        fight.do(rerolls.reroll)
    house(fight, rerolls=True)
    fight.do(rerolls.reroll, faces=[9, 2])
    assert (reading(fight).percent, fight["Ann"].stats.sp) == (100, 9)


def test_a_typed_die_must_be_possible():
    fight = Fight(hero("Ann", "veteran"))
    with pytest.raises(Refusal, match="A d10 cannot show 11"):
        fight.do(rolling.open_roll, fight.id("Ann"), Plan(), faces=[11, 2])


def test_an_open_roll_waits_out_an_interrupt():
    fight = Fight(hero("Ann", "veteran"), npc("Goon", sp=1)).start(Ann=9, Goon=2)
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(), faces=[7, 2])
    fight.do(initiative.interrupt, fight.id("Goon"))
    assert waiting.top(fight.state) is None
    assert fight.next() == (1, "Ann")
    assert reading(fight).percent == 90
    with pytest.raises(RuleRefusal, match="open roll"):
        fight.next()


def test_a_groups_members_act_in_rotation():
    fight = Fight(npc("Goon", count=3)).start(Goon=[9, 2])
    actors = []
    for _ in range(4):
        actor = fight.history.rules.acting_member(fight.state)
        actors.append(actor.name)
        fight.do(rolling.open_roll, actor.id, Plan(kind="complex", difficulty="easy"))
        fight.do(rolling.close_roll)
        fight.next()
    assert actors == ["Goon 1", "Goon 2", "Goon 3", "Goon 1"]
