"""Nothing is cramped, stranded or left half empty."""

from collections import Counter

import pytest

from gorefest_desktop.campaign.people.members import numbered
from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.content import Fact, Table
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.model.stats import Ability
from gorefest_desktop.games.paper import Attack
from gorefest_desktop.structs import replace
from gorefest_ui.sheets.digest import Subject
from gorefest_ui.sheets.drawing.marks import MUTED, Style, Text
from gorefest_ui.sheets.drawing.strips import led_paragraph, stack
from gorefest_ui.sheets.drawing.tables import table_strips
from gorefest_ui.sheets.layouts import sections
from gorefest_ui.sheets.pages import lay_out
from tests.support.fight import npc
from tests.support.paper import assert_tidy, fullest, marks_of, subject_of, words_of

pytestmark = pytest.mark.usefixtures("qapp")

GAME = find_game("gorefest")
LONG_NOTES = "Round 2: fog.\n\n" * 30


def size_of(pages, text):
    return next(mark.style.size for mark in marks_of(pages, Text) if mark.text.strip() == text)


def top_of(page, start):
    return next(y for _, y, mark in page.body.marks() if isinstance(mark, Text) and mark.text.startswith(start))


def sample_character(game_id, name):
    game = find_game(game_id)
    state = game.sample_campaign()
    group = next(each.group for each in state.characters() if each.name == name)
    return Subject(game, state, [Encounter("", (state.troop(group),))])


def test_a_generated_mob_of_fifty_is_one_card_at_a_size_to_read():
    sizes = Counter()
    for seed in range(25):
        (page,) = lay_out(subject_of(generate_troop(RandomDice(seed), "mob", 5, 54, 50)), "letter", "cards")
        assert "continued" not in words_of([page]), seed
        assert_tidy(page)
        sizes[size_of([page], "Against")] += 1
    assert min(sizes) >= 6.5 and sum(count for size, count in sizes.items() if size >= 7.5) > 25 / 2


def test_a_mask_has_a_card_to_fight_from_and_one_for_her_powers():
    pages = lay_out(sample_character("gorefest", "Ines Varga"), "a4", "cards")
    first, second = words_of(pages).split("Ines Varga, continued")
    assert size_of(pages, "Against") >= 7.5 and "Negate 2 SP" in first and "Award dice: d10, d10." in first
    assert all(each in second for each in ("Budget: 13 levels", "Blur Super Speed 2", "Energy Projection 6"))
    assert_tidy(*pages)


def test_a_mobs_card_says_once_the_health_that_all_have():
    rats = numbered(replace(fullest("frantic-adventure")[1], name="Rat"), 30)
    card = words_of(lay_out(subject_of(Troop("Rats", rats), game="frantic-adventure"), "a4", "cards"))
    assert f"1 HITS EACH {' '.join(map(str, range(1, 31)))} " in card


def test_a_small_mobs_card_has_room_to_write_beside_each():
    state = GAME.sample_campaign()
    (page,) = lay_out(subject_of(*state.prepared[0].troops), "a4", "cards")
    lefts = {mark.text: x for x, _, mark in page.body.marks() if isinstance(mark, Text) and mark.style.ink == MUTED}
    assert lefts["12"] - lefts["11"] > 36  # half an inch


@pytest.mark.parametrize("width", range(40, 120, 3))
def test_no_line_ends_between_a_number_and_its_unit(width):
    text, style = "12 SP, or 5 HP to all in 150 ft, and then 1 SP", Style(9)
    table = Table("", (), ((text, "x"),))
    for strips in (led_paragraph("Drain.", text, style, width), table_strips(table, style, width + 10)):
        lines = [mark.text for *_, mark in stack(strips).marks() if isinstance(mark, Text)]
        assert all(any(each in line for line in lines) for each in ("12 SP,", "5 HP", "150 ft,", "1 SP"))


@pytest.mark.parametrize("width", range(100, 200, 7))
def test_a_cards_attack_keeps_each_label_with_its_value(width):
    facts = (Fact("Pool", "d8"), Fact("Against", "Challenging"), Fact("Damage", "Lethal d20"), Fact("Hits", "84%"))
    lines = sections.attacks([Attack("Uzi", facts)], Style(8), width)
    texts = ([mark.text.strip() for *_, mark in each.marks() if isinstance(mark, Text)] for each in lines)
    assert not {line[-1] for line in texts if line} & {"Against", "Damage", "Hits"}


def test_the_box_for_initiative_is_not_left_on_a_row_of_its_own():
    (page,) = lay_out(sample_character("strike-rank", "Wren Okafor"), "a4", "characters")
    assert top_of(page, "INITIATIVE") == pytest.approx(top_of(page, "DEX"), abs=3)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_someone_who_takes_two_pages_has_their_abilities_on_the_first(paper):
    first, second = lay_out(subject_of(Troop("", (fullest("gorefest")[0],))), paper, "pages")
    assert "ABILITIES" in words_of([first]) and "ASTRAL BODY" in words_of([second])


def test_a_long_list_of_abilities_still_comes_before_gear():
    (page,) = lay_out(subject_of(Troop("", (fullest("gorefest")[2],))), "a4", "pages")
    assert top_of(page, "ABILITIES") < top_of(page, "GEAR")


@pytest.mark.parametrize("layout", ["encounter", "pages"])
def test_long_notes_have_their_own_heading_and_the_round_counter(layout):
    boss = Troop("", (fullest("gorefest")[2],))
    scene, sheet = (words_of([page]) for page in lay_out(subject_of(boss, notes=LONG_NOTES), "a4", layout))
    assert scene.startswith("THE SCENE COLD STORE") and "fog. ROUND" in scene and "fog" not in sheet


def test_four_mooks_stand_two_abreast():
    goons = numbered(replace(GAME.blank(character=False), name="Goon"), 4)
    (page,) = lay_out(subject_of(Troop("Goons", goons)), "a4", "encounter")
    assert top_of(page, "Goon 1") == top_of(page, "Goon 3")


@pytest.mark.parametrize("game_id", ["fang", "strike-rank", "frantic-adventure", "d100-horror"])
def test_a_small_games_rules_fill_most_of_their_panel(game_id):
    panel = lay_out(subject_of(game=game_id), "a4", "screen")[-1]
    assert panel.body.height * panel.scale > panel.height / 2


def test_extras_with_one_hit_stand_three_abreast():
    extras = numbered(replace(fullest("frantic-adventure")[1], name="Rat"), 30)
    (page,) = lay_out(subject_of(Troop("Rats", extras), game="frantic-adventure"), "a4", "encounter")
    assert top_of(page, "Rat 1") == top_of(page, "Rat 11") == top_of(page, "Rat 21")


def test_a_players_second_page_has_the_table_of_results():
    _, second = lay_out(subject_of(Troop("", (fullest("gorefest")[0],))), "a4", "characters")
    assert "RESULTS" in words_of([second])


def test_a_table_too_wide_for_its_column_breaks_no_word():
    assert "Effortless 1 100% 100%" in words_of(lay_out(sample_character("fang", "Odile Marsh"), "a4", "characters"))


@pytest.mark.parametrize("alike", [True, False])
def test_the_key_to_the_rows_prices_is_printed_only_with_them(alike):
    quick = npc("Ash", Ability("multiple-actions"), *[Ability("bounty-dodger")] * (not alike), sp=4)
    squad = Troop("Squad", (*quick.members, *npc("Birch", sp=4).members))
    words = words_of(lay_out(subject_of(squad), "a4", "encounter"))
    assert "On an own turn" in words and ("Reducing leaves" in words) != alike
