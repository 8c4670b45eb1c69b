import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign.move import perform
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.d100_horror import state as horror
from gorefest_desktop.games.fang import state as fang
from gorefest_desktop.games.frantic_adventure import state as frantic
from gorefest_desktop.games.strike_rank import state as rank
from gorefest_desktop.rosters.actions import import_roster
from tests.support.rosters import exported, opened, pasted, workbook

SMALLER = [game for game in GAME_TITLES if game != "gorefest"]
AWKWARD = 'Colt .45, "Old (No. 2)"; d6'
EVERYTHING = {
    "fang": fang.Stats(
        *(3, 21, 1, 2, 3, 4, 5),
        (Rating("Dodge", 2), Rating(AWKWARD, 1)),
        (fang.Weapon(AWKWARD, "Firearms", 4, 1, True), fang.Weapon("Knife", "Melee", 2, 3)),
        *("vampire", "kings", "airplane", 0, 1, 2, 3, 4, 5, "Ana"),
        maneuverability=1,
        fire_control=2,
    ),
    "strike-rank": rank.Stats(
        *(30, 0, 1, 2, 3, 4, 5),
        (Rating(AWKWARD, 4),),
        (rank.Weapon(AWKWARD, "Firearms", "(d6+1)*2", "karmic", "bullet", True), rank.Weapon("Fist", "Lethal", "2")),
        *("vampire", 2, 1, 9, -3, 12, 2, 40, True),
        specialisations="Pistols",
        wounds=rank.Wounds(3, 30, 1),
        attractiveness=-2,
    ),
    "frantic-adventure": frantic.Stats(
        *(1, 2, 3, 4, 5, 6, True),
        ("whip", "gunner"),
        (frantic.Knack(AWKWARD, "stunts", -2),),
        AWKWARD,
        (frantic.Weapon(AWKWARD, 3, 9, 2, -1, True, 2),),
        {"hits": 2, "fists": 2},
    ),
    "d100-horror": horror.Stats(
        *(3, 12, 40, 91, 0),
        tuple(Rating(name, 10 * number) for number, name in enumerate(horror.CHARACTERISTICS)),
        (Rating("Language (Latin)", 1),),
        (horror.Attack(AWKWARD, 45, "1d10+2"),),
        *("Clerk", "1/1d6", horror.Vehicle("Model 18", 12, 5, 7, 50)),
        backstory=("Lost a brother", "Hates the sea"),
    ),
}


def stats(text, game):
    roster = pasted(text, game)
    (person,) = [*roster.characters, *(member for troop in roster.npcs for member in troop.members)]
    return person.stats


@pytest.mark.parametrize("game", SMALLER)
def test_everything_on_a_sheet_comes_back_from_an_export(tmp_path, game):
    person = Member("", "Ida", EVERYTHING[game], notes="One\nTwo", gear="Rope", emblem="bat")
    troops = [Troop("Twins", (person, replace(person, name="Ada")), "Shy"), Troop("Ida", (person,))]
    assert opened(exported(tmp_path / "all.csv", [person], troops, game), game) == ([person], troops, [])


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_the_sample_and_every_preset_travel_to_a_sound_campaign(tmp_path, game_id):
    game = find_game(game_id)
    state, form = game.sample_campaign(), game.roster()
    troops = [troop for encounter in state.prepared for troop in encounter.troops]
    blank = game.blank(character=False)
    troops += [
        Troop(f"P{number}", (replace(blank, name=f"P{number}", stats=preset.stats),))
        for number, preset in enumerate(game.presets(state, RandomDice(1)))
    ]
    roster = opened(exported(tmp_path / "all.csv", state.characters(), troops, game_id), game_id)

    def sheets(characters, npcs):
        people = [*characters, *(member for troop in npcs for member in troop.members)]
        return [(each.name, form.data(each.stats), each.notes) for each in people]

    assert sheets(roster.characters, roster.npcs) == sheets(state.characters(), troops) and not roster.warnings
    after = perform(game, game.new_campaign("New"), lambda move: import_roster(move, roster, "All"), RandomDice(1))
    assert len(after.state.party) == len(state.characters()) and not game.flaw(after.state)


def test_fang_takes_dice_as_they_are_written_and_skills_in_columns():
    found = stats(
        'Name,Race,HP,Dex,Str,dodge,Skills,Weapons\nIda,vampire,20,3D,4d6,+2d,Dread 1,"Axe (4d, melee)"', "fang"
    )
    assert (found.kind, found.dexterity, found.strength) == ("vampire", 3, 4)
    assert found.skills == (Rating("Dread", 1), Rating("Dodge", 2))
    assert found.weapons == (fang.Weapon("Axe", "Melee", 4, 2),)


def test_lost_life_of_no_stated_type_is_lethal_and_the_gm_is_told():
    roster = pasted("Name,LP\nIda,22/30", "strike-rank")
    assert roster.characters[0].stats.wounds == rank.Wounds(lethal=8)
    assert any("8 lost to lethal" in each for each in roster.warnings)


def test_an_extra_needs_only_a_rating():
    (thugs,) = pasted("Name,Rating,Count\nThug,3,2", "frantic-adventure").npcs
    assert [each.stats for each in thugs.members] == [frantic.Stats(3, 3, 3, 3, 3, 3)] * 2


def test_horror_takes_percentages_a_dash_and_a_column_that_the_gm_calls_a_skill(tmp_path):
    rows = [["Investigator", "HP", "Sanity", "APP", "Spot Hidden", "Juggle", "Attacks"]]
    path = workbook(tmp_path, "ods", S=[*rows, ["Ida", 11, 60, "-", 0.4, "55%", "Bite 30% (1d6)"]])
    found = opened(path, "d100-horror", columns={"Juggle": "one_skill"}).characters[0].stats
    assert (found.san, found.max_san, found.characteristics[4]) == (60, 99, Rating("APP", 0))
    assert found.skills == (Rating("Spot Hidden", 40), Rating("Juggle", 55))
    assert found.attacks == (horror.Attack("Bite", 30, "1d6"),)


@pytest.mark.parametrize("game", SMALLER)
@pytest.mark.parametrize(
    "text",
    [
        "Name,Side,HP\nIda,PC,9\nRat,foe,4",
        "Name,Player,HP\nIda,Ana,9\nRat,,4",
        "Name,Player,HP\nIda,Ana,9\nRat,GM,4",
        "Heroes\nName,HP\nIda,9\n\nIn the cellar\nName,HP\nRat,4",
        "Players,,,Mooks\nName,HP,,Name,HP\nIda,9,,Rat,4",
        "Name,Count,HP\nIda,,9\nRat,2,4",
        "Name,HP\nIda,9\nMonsters\nRat,4",
        "Ida\nHP: 9\nGear: Hat\n\nRat (NPC)\nHP: 4",
    ],
)
def test_characters_are_told_from_npcs(game, text):
    roster = pasted(text, game)
    assert [each.name for each in roster.characters] == ["Ida"] and [troop.name for troop in roster.npcs] == ["Rat"]
    assert not pasted(text, game, npcs=True).characters


@pytest.mark.parametrize(
    ("game", "heading", "cell"),
    [
        ("gorefest", "Skills", "Guns d10 Driving d8"),
        ("gorefest", "Skills", "d8+2"),
        ("gorefest", "Skills", "Guns 3 + d8"),
        ("gorefest", "Skills", "50d6"),
        ("gorefest", "Skills", "d8/d10"),
        ("gorefest", "Skills", "Guns d1"),
        ("gorefest", "Abilities", "Bounty Hunter 2 3"),
        ("gorefest", "Powers", "Strength 2; Super Strength 1"),
        ("gorefest", "Count", "2d6"),
        ("gorefest", "SP", "3 (5)"),
        ("fang", "Dexterity", "3d+1"),
        ("fang", "Skills", "Dodge 2 Melee 3"),
        ("fang", "Weapons", "Axe"),
        ("fang", "Weapons", "Axe (Melee, 3d, rusty)"),
        ("strike-rank", "Attacks", "Axe (Melee, lethal)"),
        ("strike-rank", "Wounds", "Sore 3"),
        ("frantic-adventure", "Skills", "Lucky; Juggler"),
        ("frantic-adventure", "Weapon", "Bazooka"),
        ("d100-horror", "Skills", "Listen +20"),
        ("d100-horror", "Dodge", "60/20/12"),
        ("d100-horror", "Sanity Loss", "1d6"),
        ("d100-horror", "Attacks", "Bite (1d6)"),
    ],
)
def test_a_cell_that_is_half_understood_is_refused_by_its_place(game, heading, cell):
    with pytest.raises(Refusal, match=rf"Row 2, column C \({heading}\)"):
        pasted(f"Name\tHP\t{heading}\nRat\t4\t{cell}", game)


@pytest.mark.parametrize(
    ("heading", "cell", "role"),
    [
        ("Abilities", "Bounty Hunter 2 (only at night)", "NPC"),
        ("Powers", "Strength 2 (when angry)", "NPC"),
        ("Skills", "Guns 10 Driving 8", "NPC"),
        ("Power Level", "3", "NPC"),
        ("Player", "Ana", "NPC"),
        ("Skills", "d20", "Punk"),
        ("Skills", "Good with dogs", "Punk"),
        ("Count", "3", "Punk"),
        ("Want", "Revenge", "Punk"),
    ],
)
def test_a_cell_that_is_only_partly_used_is_named(heading, cell, role):
    warnings = pasted(f"Name\tClass\tHP\tSP\t{heading}\nRat\t{role}\t4\t0\t{cell}").warnings
    assert any(heading in each for each in warnings)


@pytest.mark.parametrize(
    ("cell", "skills"),
    [
        ("10d12", [("Skill", (12,) * 10)]),
        ("Guns 10d12", [("Guns", (12,) * 10)]),
        ("Guns (d10), Driving: 8", [("Guns", (10,)), ("Driving", (8,))]),
        ('"Area 51 lore" 2d12 + d8 (learned)', [("Area 51 lore", (12, 12, 8))]),
        ("Saw 8", [("Saw", (8,))]),
    ],
)
def test_gore_fests_skill_dice(cell, skills):
    found = stats(f"Name: Rat\nHP: 4\nSkills: {cell}", "gorefest")
    assert [(each.name, each.dice) for each in found.skills] == skills


def test_a_stat_block_is_read_past_labels_that_are_not_ours():
    text = "Ida\nSTR 40 DEX 60 MP 13\nHP: 10 Luck: 55 SAN: 65\n\nDeep thing\nSTR 70\nHP 15\nSanity Loss: 0/1d6"
    roster = pasted(text, "d100-horror")
    ida, thing = roster.characters[0].stats, roster.npcs[0].members[0].stats
    assert (ida.hp, ida.san, ida.characteristics[3].value, thing.max_san) == (10, 65, 60, 0)
    assert {"Left out: MP and Luck.", "Line 5, DEX has no value, and is taken as 50."} <= set(roster.warnings)


@pytest.mark.parametrize("game_id", GAME_TITLES)
@pytest.mark.parametrize("current", [0, 12])
def test_health_at_nothing_or_over_its_maximum_makes_a_sound_campaign(game_id, current):
    game = find_game(game_id)
    more = ("Class,SP", "Punk,1") if game_id == "gorefest" else ("Side", "Party")
    roster = pasted(f"Name,Current HP,HP,{more[0]}\nIda,{current},9,{more[1]}", game_id)
    state = perform(game, game.new_campaign("New"), lambda move: import_roster(move, roster, ""), RandomDice(1)).state
    kept = current if game_id == "gorefest" else min(current, 9)
    assert game.meters(state.characters()[0])[0].value == kept and not game.flaw(state)
    assert any("over the maximum" in each for each in roster.warnings) == (current == 12)


def test_horror_takes_the_forms_of_a_printed_stat_block():
    text = "Ida\nHP 9 ÉDU 85\nDodge 30% (15/6)\nSkills: First Aid 60/30/12,\nOccult 22%\nWeapons: .38 Revolver 45% 1d10"
    found = stats(text, "d100-horror")
    assert found.skills == (Rating("First Aid", 60), Rating("Occult", 22), Rating("Dodge", 30))
    assert found.attacks == (horror.Attack(".38 Revolver", 45, "1d10"),) and Rating("EDU", 85) in found.characteristics


def test_a_bonus_can_do_without_its_brackets():
    found = stats("Name,HITS,Skills\nDot,8,Pilot +2 STUNTS", "frantic-adventure")
    assert found.knacks == (frantic.Knack("Pilot", "stunts", 2),)
