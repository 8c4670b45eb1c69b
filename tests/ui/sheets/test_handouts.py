"""Character sheets, blank ones, dossiers and the booklet."""

import pytest
from pypdf import PdfReader

from gorefest_desktop.campaign.state import Appearance, Encounter, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.public.persona import STRANGER
from gorefest_desktop.storage.pictures import PictureFiles
from gorefest_desktop.structs import replace
from gorefest_ui.sheets import sources
from gorefest_ui.sheets.digest import Subject
from gorefest_ui.sheets.drawing.marks import Face
from gorefest_ui.sheets.pages import lay_out
from gorefest_ui.sheets.pdf import write_pdf
from gorefest_ui.widgets.drawn.pictures import use_pictures
from tests.support.paper import fullest, marks_of, subject_of, words_of
from tests.support.pictures import picture

pytestmark = pytest.mark.usefixtures("qapp")

GAME = find_game("gorefest")
SAMPLE = GAME.sample_campaign()
CLASSES = {"Veteran", "Martial Artist", "Expert", "Investigator", "Avenger", "Assassin", "Mask", "Kingpin", "Punk"}


@pytest.fixture
def files(tmp_path):
    use_pictures(files := PictureFiles(tmp_path / "pictures"))
    return files


def handout(member, game="gorefest"):
    return words_of(lay_out(subject_of(Troop("", (member,)), game=game), "a4", "characters"))


def test_a_mask_and_a_psychic_have_their_powers_but_not_the_gms_notes():
    page = handout(fullest("gorefest")[0])
    wanted = ("NIGHT HERON", "Brawler", "Budget: 8 levels with 9 SP", "AWARD DICE", "Nine names", "Rope", "Ghosting")
    assert all(each in page for each in (*wanted, "Firestarter", "Telepathy 1", "ASTRAL BODY"))
    assert "Owes" not in page


def test_players_get_no_hidden_npc_real_name_weak_spot_condition_or_remark(tmp_path):
    boss = replace(fullest("gorefest")[2], name="Mayor Hume", gear="Ring %%cursed%%")
    lurker = Troop("Lurker", (replace(boss, name="Lurker"),), hidden=True)
    troops = (Troop("Hume’s men", (boss, boss), "Will betray them", alias="Stranger"), lurker)
    subject = Subject(GAME, SAMPLE, [Encounter("Hume unmasked", troops, "The twist")])
    assert write_pdf(tmp_path / "out.pdf", subject, "a4", "characters") == 2
    pdf = PdfReader(tmp_path / "out.pdf")
    said = " ".join((*(page.extract_text() for page in pdf.pages), pdf.metadata.title, *(e.title for e in pdf.outline)))
    secrets = ("hume", "lurker", "knee", "cursed", "blinded", "betray", "twist", "ledger", "hums", "owes")
    assert [each for each in secrets if each in said.lower()] == []
    assert "STRANGER 2" in said and "Ring" in said
    assert {each.likeness for each in marks_of(lay_out(subject, "a4", "characters"), Face)} == {STRANGER}
    with pytest.raises(Refusal, match="hidden from the players"):
        lay_out(subject_of(lurker), "a4", "characters")


def test_a_hidden_character_still_gets_their_own_sheet():
    group = SAMPLE.combatants[SAMPLE.party[0]]
    state = replace(SAMPLE, combatants={**SAMPLE.combatants, group.id: replace(group, hidden=True, alias="Nobody")})
    pages = lay_out(Subject(GAME, state, [Encounter("", (state.troop(group.id),))]), "a4", "characters")
    assert "BOONE CALLOWAY" in words_of(pages)


def test_a_player_has_the_table_of_results_and_a_mask_her_masked_attacks():
    pages = lay_out(Subject(GAME, SAMPLE, [sources.party(SAMPLE)]), "letter", "characters")
    assert all("6 100% 90% 75% 50% 25% 10% 0%" in words_of([page]) for page in pages)
    assert "Attack, masked Mask d12 + Agility d8" in words_of(pages) and "Energy shot, Blur" in words_of(pages)


def test_gear_is_printed_as_typed():
    gear = "+ 1 sword\n2*3*4 ft crate\n---\n[map]: torn"
    assert gear.replace("\n", " ") in handout(replace(fullest("gorefest")[3], gear=gear))


def test_a_wounded_frantic_hero_keeps_his_full_ratings():
    assert "3 of 4 FISTS" in handout(fullest("frantic-adventure")[0], "frantic-adventure")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_page_for_each_character_and_each_class(game_id, paper):
    game = find_game(game_id)
    state = game.sample_campaign()
    sheets = lay_out(Subject(game, state, [sources.party(state)]), paper, "characters")
    assert [page.bookmarks for page in sheets] == [((1, each.name),) for each in state.characters()]
    blanks = lay_out(Subject(game, state), paper, "blank")
    assert all("NAME PLAYER" in words_of([page]) and "GEAR" in words_of([page]) for page in blanks)
    assert {page.bookmarks[0][1] for page in blanks} == CLASSES if game is GAME else len(blanks) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_class_has_the_table_of_results_and_only_its_own_ranks(paper):
    blanks = {page.bookmarks[0][1]: words_of([page]) for page in lay_out(subject_of(), paper, "blank")}
    assert {name for name, text in blanks.items() if "6 100% 90% 75% 50% 25% 10% 0%" in text} == CLASSES
    assert [name for name, text in blanks.items() if "1 Mystery Man (+4 SP)" in text] == ["Mask"]
    assert [name for name, text in blanks.items() if "5 President (+12 SP)" in text] == ["Kingpin"]
    assert all(each in blanks["Mask"] for each in ("MASKED NAME", "LOADOUTS", "Super Agility", "3–6 ever larger"))


def test_a_boss_has_a_portrait_a_way_to_play_them_and_a_history(files, tmp_path):
    troop = SAMPLE.prepared[-1].troops[0]
    troop = replace(troop, members=(replace(troop.members[0], portrait=files.add(picture(), "offal.png")),))
    state = replace(SAMPLE, cast={**SAMPLE.cast, troop.cast: (Appearance("gone", "The docks", 2),)})
    assert write_pdf(tmp_path / "boss.pdf", Subject(GAME, state, [Encounter(troop.name, (troop,))]), "letter") == 1
    (page,) = PdfReader(tmp_path / "boss.pdf").pages
    text = " ".join(page.extract_text().split())
    assert text.upper().count("UNCLE OFFAL") == 1 and page["/Resources"]["/XObject"]
    wanted = ("Meat hooks Butchery 2d12 + Agility d12", "Want. The ledger", "The humming", "The docks (session 2)")
    assert all(each in text for each in wanted)


def test_the_booklet_has_contents_bookmarks_pictures_and_one_sheet_for_each_of_the_cast(files, tmp_path):
    write_pdf(tmp_path / "book.pdf", Subject(GAME, SAMPLE), "a4", "booklet")
    book = PdfReader(tmp_path / "book.pdf")
    texts = [" ".join(page.extract_text().split()) for page in book.pages]
    chapters = {
        each.title: book.get_destination_page_number(each) for each in book.outline if not isinstance(each, list)
    }
    scenes = ["1. The Night Shift", "2. Rico Talks", "3. Dock 4", "4. The Pen Above", "5. Uncle Offal’s Office"]
    assert list(chapters) == ["Contents", "The cast", *scenes] and sorted(chapters.values()) == list(chapters.values())
    for title in scenes:
        assert f"{title} {chapters[title] + 1}" in texts[0] and title[3:].upper() in texts[chapters[title]]
    assert "Meatpacker 12" in texts[chapters[scenes[0]]] and "Bolt gun" in texts[chapters[scenes[2]]]
    assert book.pages[chapters[scenes[1]]]["/Resources"]["/XObject"]
    assert " ".join(texts).count("Bolt gun") == 1
    assert f"Dolores Sweetbread page {chapters[scenes[2]] + 1}" in texts[chapters[scenes[4]]]


@pytest.mark.parametrize(
    ("game_id", "wanted"),
    [
        ("fang", ("KIND AND COURT", "ARMOUR", "APTITUDE SKILLS", "Sentry Evasion", "NAME POOL DAMAGE", "Complex 31")),
        ("strike-rank", ("XP", "Occultism", "AGGRAVATED", "NAME SKILL ROLL DAMAGE", "Godlike")),
        ("frantic-adventure", ("Roll 8d6", "Cat Burglar", "NAME DICE NEEDS SHORT LONG ACTIONS", "CHANCES")),
        ("d100-horror", ("OCCUPATION", "Drive Auto", "NAME REGULAR HARD EXTREME DAMAGE", "Critical 01")),
    ],
)
def test_a_small_games_blank_sheet_has_its_skills_columns_for_weapons_and_its_table(game_id, wanted):
    page = words_of(lay_out(subject_of(game=game_id), "letter", "blank"))
    assert [each for each in wanted if each not in page] == []
