"""Arranging pages, and the links between them."""

import random

import pytest

from gorefest_desktop.campaign.encounters import prepared, troops
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Encounter, Page
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.notebook import pages
from gorefest_desktop.notebook.links import links_to_member, links_to_page
from gorefest_desktop.notebook.markdown import parse, spoken
from gorefest_desktop.notebook.names import Names
from gorefest_desktop.notebook.rolls import dice_in
from gorefest_desktop.structs import replace
from tests.support.notebook import Book, outlined, titled, troop


def test_any_run_of_moves_gives_the_order_of_a_plain_list():
    book, chance = Book(), random.Random(3)
    order = [book.do(pages.add_page, f"Page {number}") for number in range(5)]
    for step in range(300):
        moved, before = (order[-1], order[1]) if step < 150 else chance.sample(order, 2)  # first, always the same gap
        book.do(pages.move_page, moved, "", before)
        order.remove(moved)
        order.insert(order.index(before), moved)
        assert outlined(book.state) == [book.state.pages[each].title for each in order]


def test_a_page_cannot_go_inside_itself_or_take_a_neighbours_name():
    book = Book()
    top = book.do(pages.add_page, "Top")
    inner = book.do(pages.add_page, "Inner", parent=top)
    with pytest.raises(Refusal, match="inside itself"):
        book.do(pages.move_page, top, inner)
    with pytest.raises(Refusal, match="already a page called Top"):
        book.do(pages.rename_page, book.do(pages.add_page), "top")


def test_a_rename_rewrites_every_form_of_link_and_no_code():
    book = Book()
    dock = book.do(pages.add_page, "The Dock")
    text = "[[{0}]] [[{1}|there]] ![[{0}#Cranes]] [a]({2}.md#x) `[[The Dock]]`\r\n```\n[[The Dock]]\n```\n[[Docks]]"
    book.do(pages.add_page, "Notes", text.format("The Dock", "the dock", "The%20Dock"))
    book.do(pages.rename_page, dock, "Pier #9")
    assert book.text("Notes") == text.format("Pier 9", "Pier 9", "Pier%209")
    assert [page.title for page in links_to_page(book.state, book.state.pages[dock])] == ["Notes"]


def test_links_keep_their_page_when_another_takes_its_name_or_its_folder_changes():
    book = Book()
    people, places = book.do(pages.add_page, "People"), book.do(pages.add_page, "Places")
    rico = book.do(pages.add_page, "Rico", parent=people)
    book.do(pages.add_page, "Notes", "[[Rico]] [[People/Rico]]", places)
    book.do(pages.rename_page, book.do(pages.add_page, "Bar", parent=places), "Rico")
    assert book.text("Notes") == "[[People/Rico]] [[People/Rico]]"
    book.do(pages.rename_page, people, "Cast")
    assert book.text("Notes") == "[[Cast/Rico]] [[Cast/Rico]]"
    assert Names(book.state).resolve("Cast/Rico").id == rico


@pytest.mark.parametrize("game", GAME_TITLES)
def test_links_follow_a_renamed_person_encounter_and_prepared_npc(game):
    book = Book(game)
    hero = book.do(members.add_character, replace(book.game.blank(character=True), name="Ada"))
    raid = book.do(prepared.save_encounter, Encounter("Raid", (troop(book.game, "Offal"),)))
    book.do(pages.add_page, "Notes", "[[Ada]], [[Raid|it]], [[Offal]]")
    book.do(members.edit_member, replace(book.state.members[hero], name="Ida"))
    raid = book.do(prepared.save_encounter, replace(raid, name="Siege"))
    book.do(troops.replace_troop, raid, troops.renamed(raid.troops[0], "Tripe"))
    assert book.text("Notes") == "[[Ida]], [[Siege|it]], [[Tripe]]"
    book.history.undo()
    assert book.text("Notes") == "[[Ida]], [[Siege|it]], [[Offal]]"


def test_deleting_a_page_takes_its_pages_and_own_pictures_and_lets_its_encounter_loose():
    book = Book()
    top, other = book.do(pages.add_page, "Top"), book.do(pages.add_page, "Other", "![[shared.png]]")
    inner = book.do(pages.add_page, "Inner", parent=top)
    book.do(pages.insert_pictures, inner, {"own.png": "a" * 32 + ".png", "shared.png": "b" * 32 + ".png"}, "See")
    assert book.text("Inner") == "See\n![[own.png]]\n![[shared.png]]\n"
    raid = book.do(prepared.save_encounter, Encounter("Raid"))
    book.do(pages.hold_encounter, inner, raid.id)
    book.do(pages.delete_page, top)
    assert outlined(book.state) == ["Other", "Encounters", "  Raid"]
    assert list(book.state.pictures) == ["attachments/shared.png"]
    book.do(pages.hold_encounter, other, raid.id)
    book.do(prepared.delete_encounter, raid.id)
    assert titled(book.state, "Other").encounter == ""


def test_the_limits_of_a_page_and_of_the_notebook():
    book = Book()
    page = book.do(pages.add_page, "Big", "x" * 1_000_000)
    with pytest.raises(Refusal, match="1 MB"):
        book.do(pages.write_page, page, "é" * 500_001)
    book.history.state = replace(book.state, pages={str(n): Page(str(n), "P") for n in range(10_000)})
    with pytest.raises(Refusal, match="10,000 pages"):
        book.do(pages.add_page)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2d6+1, d20 or 3D8 + d4.", ["2d6+1", "d20", "3D8 + d4"]),
        ("It does d12! Then 1d4 - 3 guards, d% and 4d6kh3", ["d12", "1d4", "d%", "4d6kh3"]),
        ("R2d2, 3d printing, and6, map-d6.png", []),
    ],
)
def test_dice_are_found_in_prose(text, dice):
    assert [text[start:end] for start, end in dice_in(text)] == dice


def test_what_is_read_aloud_leaves_out_comments_and_where_links_lead():
    quote = parse(
        "> [!quote] A note\n> **Run**, says [[The traitor|a friend]].%%he\n>\n> lies%% ![[map.png]]\n>\n> <b>Now"
    )
    assert spoken(quote) == "A note\nRun, says a friend.\n\n<b>Now"


@pytest.mark.parametrize(
    "remark",
    [
        "%%Rico lies\n> - to Ada\n> - to Bo%%",
        "%%\n> # Rico lies\n> %%",
        "%%\n\n```\nRico lies\n```\n%%",
        "%%Rico lies, and this is never closed",
        "[[Door|%%Rico lies%%]]",
        "\n>\n> | | |\n> |-|-|\n> | %%Rico|lies%% | |",
    ],
)
def test_no_shape_of_remark_is_read_aloud(remark):
    (quote,) = parse(f"> Door {remark}").children
    assert set(spoken(quote).split()) == {"Door"}


def test_a_remark_keeps_its_words_for_the_gm_and_code_holds_none():
    page = parse("`%%`\n\n%%\n> Rico | lies\n- twice\n%%\n\n```\n%%\n```")
    assert [node.content.strip() for node in page.walk() if node.type == "comment"] == ["Rico | lies\n- twice"]
    assert [spoken(each).strip() for each in page.children] == ["%%", "", "%%"]


@pytest.mark.parametrize("encounter", [None, Encounter("Raid")], ids=["named after them", "named by the GM"])
def test_links_follow_one_of_the_cast_who_is_in_an_encounter(encounter):
    book = Book()
    rico = book.do(cast.create, troop(book.game, "Rico").members[0])
    book.do(cast.add_to_encounter, encounter, [rico])
    book.do(pages.add_page, "Notes", "[[Rico]]")
    book.do(members.edit_member, replace(book.state.members[rico], name="Paco"))
    assert book.text("Notes") == "[[Paco]]"
    (raid,) = book.state.prepared
    book.do(troops.replace_troop, raid, troops.renamed(raid.troops[0], "Taco"))
    assert book.text("Notes") == "[[Taco]]"


def test_links_stay_with_a_prepared_npc_whose_copy_in_play_is_renamed():
    book = Book()
    raid = book.do(prepared.save_encounter, Encounter("Raid", (troop(book.game, "Guard"),)))
    book.do(pages.add_page, "Notes", "[[Guard]]")
    book.do(cast.send_troops, raid.troops)
    (guard,) = book.state.members.values()
    book.do(members.edit_member, replace(guard, name="Bob"))
    assert book.text("Notes") == "[[Guard]]"


@pytest.mark.parametrize("holder", ["", "Scene"])
def test_an_encounters_notes_link_and_show_pictures_as_a_page_does(holder):
    book = Book()
    rico = book.do(cast.create, troop(book.game, "Rico").members[0])
    raid = book.do(prepared.save_encounter, Encounter("Raid", notes="[[Rico]] [[Dock]] ![[map.png]]"))
    book.do(members.edit_member, replace(book.state.members[rico], name="Paco"))
    dock = book.do(pages.add_page, "Dock")
    book.do(pages.insert_pictures, dock, {"map.png": "a" * 32 + ".png"}, "")
    if holder:
        book.do(pages.hold_encounter, book.do(pages.add_page, holder, "[[Dock]]"), raid.id)
    book.do(pages.rename_page, dock, "Pier")
    assert book.state.prepared[0].notes == "[[Paco]] [[Pier]] ![[map.png]]"
    for linking in (links_to_page(book.state, book.state.pages[dock]), links_to_member(book.state, rico)):
        assert [page.title for page in linking] == [holder or "Raid"]
    book.do(pages.delete_page, dock)
    assert list(book.state.pictures) == ["attachments/map.png"]


def test_a_markdown_link_may_hold_brackets_and_a_title():
    book = Book()
    dock = book.do(pages.add_page, "Dock (old)")
    book.do(pages.insert_pictures, dock, {"map (1).png": "a" * 32 + ".png"}, "")
    book.do(pages.add_page, "Notes", '([a](Dock%20(old).md)) [b](<Dock (old).md> "B") ![](map%20(1).png "Map")')
    book.do(pages.rename_page, dock, "Pier")
    assert book.text("Notes") == '([a](Pier.md)) [b](<Pier.md> "B") ![](map%20(1).png "Map")'
    book.do(pages.delete_page, dock)
    assert list(book.state.pictures) == ["attachments/map (1).png"]


@pytest.mark.parametrize(
    "written",
    [
        'aliases: [The Clerk, "Tallow, Rico"]',
        "tags: npc\r\naliases:\r\n  - The Clerk\r\n  - Tallow, Rico\r\nplace:\r\n  - Dock",
        "alias: 'Tallow, Rico', the clerk",
    ],
)
def test_a_link_follows_an_alias_unless_a_page_has_that_name(written):
    book = Book()
    rico = book.do(pages.add_page, "Rico", f"---\n{written}\n---\naliases: [Dock]")
    diner = book.do(pages.add_page, "Diner", "[[The Clerk]] is here.")
    found = [Names(book.state).resolve(name) for name in ("The Clerk", "tallow, rico", "Dock", "npc")]
    assert [each and each.id for each in found] == [rico, rico, None, None]
    assert [each.id for each in links_to_page(book.state, book.state.pages[rico])] == [diner]
    clerk = book.do(pages.add_page, "The Clerk")
    assert Names(book.state).resolve("The Clerk").id == clerk


def test_a_picture_added_after_a_read_aloud_box_stays_outside_it():
    book = Book("gorefest")
    page = book.do(pages.add_page, "Door", "> It creaks.")
    book.do(pages.insert_pictures, page, {"door.png": "0" * 32 + ".png"}, "> It creaks.")
    assert book.state.pages[page].text == "> It creaks.\n\n![[door.png]]\n"
