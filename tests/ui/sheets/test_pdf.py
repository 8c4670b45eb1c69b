import re
from collections import Counter

import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtGui import QFontDatabase

from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.content import Meter
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan, Powers, Skill, Stats
from gorefest_ui.sheets.digest import Subject
from gorefest_ui.sheets.drawing.marks import RED, Boxes, Frame, Text
from gorefest_ui.sheets.drawing.strips import stack
from gorefest_ui.sheets.drawing.tick_boxes import tick_boxes
from gorefest_ui.sheets.pages import OF_PEOPLE, lay_out
from gorefest_ui.sheets.paper import local_paper
from gorefest_ui.sheets.pdf import write_pdf
from tests.support.paper import assert_tidy, fullest, marks_of, subject_of, words_of

pytestmark = pytest.mark.usefixtures("qapp")
each_layout = pytest.mark.parametrize("layout", ["encounter", "cards", "pages"])
each_paper = pytest.mark.parametrize("paper", ["a4", "letter"])

GAME = find_game("gorefest")
AWKWARD = '<b>Zoë & "Co"</b>'


def npc(name, hp=11, sp=2, *abilities, notes=""):
    return Member("", name, Stats(hp, hp, sp, sp, 8, 8, 8, 8, (Skill("Skill", (10,)),), abilities), notes=notes)


def fight(*members, group_notes="", notes=""):
    return Encounter("Cold store", (Troop("Goons", members, group_notes),), notes)


def mob(size):
    return fight(*(npc(f"Goon {number}", 3 + number % 16) for number in range(1, size + 1)))


def subject(*encounters):
    return Subject(GAME, GAME.new_campaign("Paper"), encounters)


def printed(tmp_path, encounter, paper="a4", layout="encounter"):
    write_pdf(tmp_path / "out.pdf", subject(encounter), paper, layout)
    return [" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "out.pdf").pages]


def marks(encounter, layout, kind):
    return marks_of(lay_out(subject(encounter), "a4", layout), kind)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(tmp_path, paper, size):
    printed(tmp_path, mob(2), paper)
    box = PdfReader(tmp_path / "out.pdf").pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB.UTF-8", "a4"), ("C", "a4")]
)
def test_the_locale_picks_the_paper(monkeypatch, locale, paper):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", locale)
    assert local_paper() == paper


@each_layout
def test_a_sheet_carries_the_name_as_typed_and_all_that_runs_the_npc(tmp_path, layout):
    (text,) = printed(tmp_path, fight(npc(AWKWARD, 40, 24, Ability("ghosting"), notes="Likes to fight")), layout=layout)
    assert AWKWARD.upper().replace(" ", "") in text.replace(" ", "")  # a long name wraps
    for wanted in ("HP 40", "SP 24", "Ghosting (2 SP)", "Vanishes", "Likes to fight"):
        assert wanted in text
    on_a_card = "Lethal d20 Explosive Reduce 1 SP, take 1 2 SP, take 3 4 SP, take 6 Negate 2 SP 4 SP 8 SP"
    assert (on_a_card if layout == "cards" else "Lethal d20 2 SP, take 3 4 SP") in text


@pytest.mark.parametrize(("name", "script"), [("Борис", "Cyrillic"), ("山田太郎", "Japanese")])
def test_a_name_in_another_script_is_found(tmp_path, name, script):
    if not QFontDatabase.families(QFontDatabase.WritingSystem[script]):
        pytest.skip(f"This system has no {script} font")
    assert name.upper() in printed(tmp_path, fight(npc(name)))[0]


@each_layout
@each_paper
def test_long_notes_wrap_and_none_are_lost(tmp_path, paper, layout):
    words = [[f"{letter}{number:04}" for number in range(500)] for letter in "mge"]
    mine, group, whole = map(" ".join, words)
    encounter = fight(npc("A" * 200, notes=mine + " " + "x" * 400), npc("B"), group_notes=group, notes=whole)
    text = " ".join(printed(tmp_path, encounter, paper, layout))
    assert Counter(re.findall(r"[mge]\d{4}", text)) == Counter(word for each in words for word in each)
    assert sum(map(len, re.findall("x+(?![a-z])", text))) == 400
    for page in lay_out(subject(encounter), paper, layout):
        assert_tidy(page)


@each_layout
def test_every_point_has_a_box_and_spent_ones_are_crossed(layout):
    boss = npc("Boss", 340, 30)
    boss = replace(boss, stats=replace(boss.stats, hp=301, sp=28))
    for encounter, points in ((fight(boss), 370), (fight(boss, npc("Aide", 7, 0, Ability("ghosting"))), 377)):
        runs = marks(encounter, layout, Boxes)
        rounds = [each.text for each in marks(encounter, layout, Text)].count("ROUND")
        assert sum(run.total for run in runs) == points + 15 * rounds
        assert sum(max(0, run.total - run.empty) for run in runs) == 39 + 2


def test_a_huge_meter_says_what_a_box_is_worth():
    found = [mark for *_, mark in stack(tick_boxes(Meter("HP", 9999, 9999), 500, 9)).marks()]
    assert sum(mark.total for mark in found if isinstance(mark, Boxes)) == 400
    assert found[-1].text == "Each box is 25 HP."


def test_powers_apply_to_the_printed_hp(tmp_path):
    tough = npc("Tank", 20, 2, Ability("extra-normal-powers"))
    tough = replace(tough, stats=replace(tough.stats, powers=Powers(durability=2)))
    assert "HP 40" in printed(tmp_path, fight(tough))[0]


@each_paper
def test_fifty_fit_on_one_sheet_with_the_group_table(tmp_path, paper):
    (text,) = printed(tmp_path, mob(50), paper)
    assert "Standing 20–50 10–19 5–9 2–4 1 Group dice 5d10 4d10 3d10 2d10 d10 Turns 5 4 3 2 1" in text
    assert len(re.findall(r"Goon \d+", text)) == 50


def test_a_thousand_are_each_listed_once_under_repeated_headers():
    pages = list(lay_out(subject(mob(1000)), "letter", "encounter"))
    texts = [[mark.text for *_, mark in page.body.marks() if isinstance(mark, Text)] for page in pages]
    assert [t for page in texts for t in page if t.startswith("Goon ")] == [f"Goon {n}" for n in range(1, 1001)]
    assert all(page[:2] == ["Goons, continued", "WHO"] for page in texts[1:])
    assert_tidy(pages[1])


def test_a_mob_is_one_card(tmp_path):
    (text,) = printed(tmp_path, mob(50), layout="cards")
    assert text.count("GOONS") == text.count("Explosive") == 1 and "continued" not in text


def test_a_scenes_short_notes_come_before_its_troops():
    troops = (*mob(3).troops, Troop("Ann", (npc("Ann"),)))
    assert words_of(lay_out(subject_of(*troops, notes="Fog."), "a4", "encounter")).startswith("THE SCENE Fog. ROUND")


def test_a_squad_row_names_what_only_that_member_has(tmp_path):
    squad = fight(npc("Ann", 9, 4, Ability("bounty-dodger")), npc("Bob", 8, 3, Ability("ghosting")))
    (text,) = printed(tmp_path, squad)
    assert re.search("Ann .*Bounty Dodger.* Bob .*Ghosting", text)
    assert text.count("Vanishes") == 1


@pytest.mark.parametrize("game_id", GAME_TITLES)
@each_paper
def test_every_layout_of_every_game_is_tidy(game_id, paper):
    game = find_game(game_id)
    state = game.sample_campaign()
    everyone = [Encounter("All", tuple(map(state.troop, state.combatants))), *state.prepared]
    everyone += [
        Encounter("Full", (Troop("Gang", tuple(fullest(game_id)) * 2), Troop("One", tuple(fullest(game_id)[:1]))))
    ]
    for layout in (*OF_PEOPLE, "booklet", "blank"):  # the screen has a test of its own
        for page in lay_out(Subject(game, state, everyone), paper, layout):
            assert_tidy(page)


@pytest.mark.parametrize("game_id", GAME_TITLES)
@each_paper
def test_the_screen_has_every_cell_of_every_table_at_a_size_to_read(game_id, paper):
    screen = subject_of(game=game_id)
    panels = lay_out(screen, paper, "screen")
    for panel in panels:
        assert_tidy(panel)
    letters = "".join(words_of(panels).split())
    for topic in screen.game.topics(screen.state.own):
        assert all("".join("".join(row).split()) in letters for table in topic.tables for row in table.rows)
    assert min(mark.style.size * each.scale for each in panels for mark in marks_of([each], Text)) >= 6
    if game_id == "gorefest":
        titles = [mark.text for mark in marks_of(panels, Text) if mark.style.ink == RED]
        assert titles[titles.index("QUIRKS") + 1] == "QUIRKS, CONTINUED"


@pytest.mark.parametrize(("kind", "count"), [("squad", 10), ("mob", 50)])
def test_a_generated_troop_fits_one_page(kind, count):
    for seed in range(200):
        party_sp = (54, 54, 35, 25, 10)[seed % 5]  # the top row has the most HP and abilities
        troop = generate_troop(RandomDice(seed), kind, 5, party_sp, count)
        (page,) = lay_out(subject_of(troop), "letter" if seed % 4 else "a4", "encounter")
        if seed < 40:
            assert_tidy(page)
        assert not [mark for mark in marks_of([page], Frame) if mark.weight < 0.4], "boxes gave way to a space to write"


def test_notes_are_formatted_and_their_markup_is_gone():
    notes = "## Plan\n\n**Run** *fast* to [[Dock 4|the dock]]\n\n- one\n\n> Hush\n\n| A | B |\n|---|---|\n| x | y |"
    styles = {mark.text.strip(): mark.style for mark in marks(fight(npc("Ann"), notes=notes), "pages", Text)}
    assert styles["Plan"].size > styles["one"].size and {"•", "x", "y"} <= set(styles)
    assert styles["Run"].bold and styles["the dock"].bold and styles["fast"].italic and styles["Hush"].italic
    assert not set("#*[|>") & set("".join(styles))


def test_what_is_for_the_gm_does_not_look_like_text_to_read_aloud():
    notes = (
        "> Hello %%he lies%%\n\n> [!warning] Trap\n> Pit\n\n| A |\n|---|\n| x %%poisoned%% |\n\n- [ ] Map\n- [x] Key"
    )
    found = marks(fight(npc("Ann", 1, 0), notes=notes), "cards", Text | Boxes)
    styles = {mark.text.strip(): mark.style for mark in found if isinstance(mark, Text)}
    assert styles["Hello"].italic and not styles["[he lies]"].italic and not styles["Pit"].italic
    assert {"x [poisoned]", "Map", "Key"} <= set(styles)
    assert [mark.empty for mark in found if isinstance(mark, Boxes)][-2:] == [1, 0]


def test_a_mobs_card_formats_a_members_notes():
    goons = (npc("Goon 1", notes="Has **the key**"), *mob(20).troops[0].members[1:])
    assert [mark.style.bold for mark in marks(fight(*goons), "cards", Text) if mark.text == "the key"] == [True]


@pytest.mark.parametrize("size", [70, 100, 120])
def test_a_crowded_mob_stays_inside_its_columns(size):
    (page,) = lay_out(subject(mob(size)), "letter", "encounter")
    assert_tidy(page)


def test_a_member_with_many_weapons_and_turns_stays_on_the_page():
    armed = npc("Ann", 9, 2, Ability("multiple-actions", 9))
    armed = replace(armed, stats=replace(armed.stats, attacks=tuple(Plan(f"{'x' * 60} {n}") for n in range(40))))
    for page in lay_out(subject(fight(armed, npc("Bob"))), "letter", "encounter"):
        assert_tidy(page)


def test_a_phrase_is_found_as_typed_across_a_change_of_style(tmp_path):
    printed(tmp_path, fight(npc("Ann", notes="A **fine fight** to finish")))
    assert "A fine fight to finish" in PdfReader(tmp_path / "out.pdf").pages[0].extract_text()


def test_every_font_is_embedded(tmp_path):
    printed(tmp_path, fight(npc(AWKWARD, notes="*One* **two**")))
    fonts = [each.get_object() for each in PdfReader(tmp_path / "out.pdf").pages[0]["/Resources"]["/Font"].values()]
    described = [font["/DescendantFonts"][0].get_object()["/FontDescriptor"] for font in fonts]
    assert len(fonts) > 3 and all("/FontFile2" in each for each in described)


def test_an_unwritable_path_is_refused_and_leaves_nothing(tmp_path):
    folder = tmp_path / "sheets"
    folder.mkdir()
    for path, reason in (
        (folder, "is a folder"),
        (folder / "missing" / "a.pdf", "there is no folder"),
        (folder / ("n" * 300), "cannot be written"),
    ):
        with pytest.raises(Refusal, match=reason):
            write_pdf(path, subject(mob(2)))
    with pytest.raises(Refusal, match="nobody to print"):
        write_pdf(folder / "a.pdf", subject(Encounter("Empty")))
    assert not list(folder.iterdir())
