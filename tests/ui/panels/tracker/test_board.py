"""Who gets how much room on the board, and the selected person's card."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.games.gorefest.model.stats import Ability, Stats
from gorefest_desktop.games.gorefest.psionics import astral_foes, astral_plane
from gorefest_desktop.structs import replace
from gorefest_ui.panels.tracker.cells import state_words
from gorefest_ui.panels.tracker.turn_list import TurnList
from tests.support.gm import LEFT


def someone(name, *abilities, notes=""):
    return Member("", name, Stats(10, 10, 2, 2, abilities=tuple(map(Ability, abilities))), notes=notes)


def shown(gm):
    gm.settle()
    return [(row.shape, row.title or row.member.name, row.traits) for row in gm.panel("combatants").board.rows]


def test_a_boss_has_a_card_a_squad_shows_its_differences_and_a_mob_says_what_it_shares_once(gm):
    gm.new_campaign()
    mob = Troop("Rats", tuple(someone(f"Rat {n}", "ghosting") for n in range(1, 6)))
    extras = ("weak-spot", "punks-luck", "bounty-dodger", "bounty-dodger")
    squad = Troop("Blades", tuple(someone(f"Blade {n}", "ghosting", each) for n, each in enumerate(extras, 1)))
    gm.desk.do(members.enlist_all, [mob, squad, Troop("Ma", (someone("Ma", "weak-spot"),))])
    rows = shown(gm)
    assert rows[:3] == [("card", "Ma", ("Weak Spot",)), ("heading", "Rats", ("Ghosting",)), ("tile", "Rat 1", ())]
    assert rows[7:9] == [("heading", "Blades", ("Ghosting",)), ("plate", "Blade 1", ("Weak Spot",))]


def test_cards_grow_with_the_window(gm):
    board = gm.panel("combatants").board
    gm.desk.do(members.enlist, Troop("Rats", members.numbered(someone("Rat"), 30)))
    heights = []
    for size in ((1366, 728), (1920, 1040)):
        gm.window.resize(*size)
        gm.command("reset-workspace")
        heights.append(board.visualRect(board.index_of(1)).height())
        assert board.verticalScrollBar().maximum() == 0
    assert heights[1] > heights[0] * 1.3


def test_a_thousand_lone_npcs_add_no_widget_and_five_thousand_is_the_limit(gm):
    before = len(gm.window.findChildren(QWidget))
    crowd = Encounter("Crowd", (Troop("Extra", (someone("Extra"),)),) * 1000)
    gm.desk.do(scenes.send_encounter, crowd)
    assert [name for _, name, _ in shown(gm)[:1000]] == ["Extra", *(f"Extra {n}" for n in range(2, 1001))]
    assert len(gm.window.findChildren(QWidget)) < before + 20
    gm.desk.do(scenes.send_encounter, Encounter("More", crowd.troops * 4))
    assert gm.notice == "A scene can hold at most 5,000 people, and this would make 5,017."


def test_a_click_on_a_heading_selects_those_standing(gm):
    gm.select("Meatpacker 1")
    gm.press("X")
    board = gm.panel("combatants").board
    QTest.mouseClick(board.viewport(), LEFT, pos=board.visualRect(board.index_of(0)).center())
    assert [each.name for each in gm.desk.selected()] == [f"Meatpacker {n}" for n in range(2, 13)]


def test_the_selected_persons_card_is_whole_and_their_notes_stay_text(gm):
    notes = "<img src=x> owes <b>Rico</b>\nand a second line"
    gm.desk.do(members.edit_member, replace(gm.member("Boone Calloway"), notes=notes))
    height = gm.panel("combatants").board.height()
    gm.select("Boone Calloway")
    card = gm.panel("combatants").person
    assert card.head.look.dice == (("Agi", "d6"), ("Spd", "d8"), ("Per", "d10"), ("Cool", "d4"))
    text = card.text.toPlainText()
    assert notes in text and "Heavy Smoker. Lights the next one off the muzzle." in text and "Uzi." in text
    assert gm.panel("combatants").board.height() == height


def test_a_traveller_keeps_a_marker_that_offers_the_cut_and_the_window_takes_the_planes_colours(gm):
    juno, usual = gm.member("Juno Pak"), gm.window.palette().window().color()
    gm.press("I")
    gm.desk.do(astral_plane.arrive, juno.id)
    row = next(each for each in gm.panel("party").list.rows if each.member.id == juno.id)
    assert (row.double.stats.hp, row.double.stats.sp) == (24, 12)
    offered = []
    for _ in range(2 * len(gm.state.scene.order.turns)):
        gm.press("N")
        offered.append(gm.notice)
    assert "Juno Pak’s count has come, in The Astral Plane." in offered
    turns = gm.panel("initiative").turns
    number = next(number for number, each in enumerate(turns.rows) if each.name == "Juno Pak")
    QTest.mouseClick(turns.viewport(), LEFT, pos=turns.visualRect(turns.index_of(number)).center())
    assert (gm.state.scene.kind, gm.window.palette().window().color() != usual) == ("astral", True)
    gm.press("Ctrl+Z")
    assert gm.window.palette().window().color() == usual


def test_an_ascended_npc_does_not_look_dead(gm):
    gm.desk.do(astral_foes.send_up, gm.member("Meatpacker 1").id)
    row = next(each for each in gm.panel("combatants").board.rows if each.double)
    assert state_words(gm.desk.game, row) == "on the plane"


def test_a_new_face_reaches_the_turn_order_at_once(gm):
    gm.press("I")
    turns = gm.panel("initiative").findChild(TurnList)
    last, painted = turns.rows[-1].owner, []
    paint = turns.paint_row
    turns.paint_row = lambda painter, rect, row, selected: (
        painted.append(row.owner),
        paint(painter, rect, row, selected),
    )
    gm.desk.do(lambda move: move.put_member(replace(move.state.members_of(last)[0], emblem="duck")))
    gm.settle()
    assert last in painted


def test_three_with_call_signs_give_way_to_their_boss(gm):
    gm.new_campaign()
    squad = Troop("Wing", tuple(someone(name, "ghosting") for name in ("Padre", "Mortar", "Stumpy")))
    gm.desk.do(members.enlist_all, [squad, Troop("Ma", (someone("Ma", "weak-spot"),))])
    assert [shape for shape, *_ in shown(gm)] == ["card", "heading", "plate", "plate", "plate"]
