from msgspec.structs import replace
from PySide6.QtWidgets import QLabel, QLineEdit

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.sessions.chronicle import chronicle
from gorefest_desktop.campaign.sessions.running import recap_now
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.games.gorefest.characters import game_session
from gorefest_desktop.games.gorefest.core import vitals
from gorefest_desktop.games.gorefest.damage import direct_damage
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.character import Cybernetic
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import Powers
from tests.support.fight import hero, set_house
from tests.support.party import award, click_chip, held, set_sheet, set_stats, stats


def tick(gm, box):
    box.setFocus()
    gm.press("Space")


def start(gm):
    gm.press("Shift+W")
    if gm.state.sessions.running:
        gm.click("Start the next")
    gm.click("Start")


def test_the_plus_gives_a_die_and_a_chip_only_ever_spends_one(gm):
    award(gm, "Doc", 12)
    award(gm, "Doc", 12)
    click_chip(gm, "Doc", "2d12")
    assert (held(gm, "Doc"), gm.notice[:15]) == ([12, 12], "No roll is open")
    gm.select("Vet")
    gm.script(2, 2, 12)
    gm.press("Return")
    click_chip(gm, "Doc", "2d12")
    assert (held(gm, "Doc"), gm.panel("action").result.card.figure.text()) == ([12], "150% · 1 hit")
    gm.press("Ctrl+Z")
    assert held(gm, "Doc") == [12, 12]


def test_a_chip_helps_the_defence_when_a_foe_is_resisted(gm):
    award(gm, "Doc", 20)
    gm.select("Ogre", "Vet")
    gm.set_up("Shift+C", "Resisted", "Agility")
    gm.script(7, 2, 1, 16)
    gm.press("Return")
    click_chip(gm, "Doc", "1d20")
    assert gm.panel("action").result.card.figure.text() == "10% · miss"


def test_gifts_are_not_doubled_and_an_award_taken_back_leaves_the_tally(gm):
    award(gm, "Vet", 10)
    click_chip(gm, "Vet", "+")
    gm.choose("Their d10", "Pass to Brat")
    assert (held(gm, "Vet"), held(gm, "Brat")) == ([], [10])
    award(gm, "Brat", 12)
    gm.select("Brat")
    gm.press("W", "W")
    gm.choose("Their d12", "Take back")
    tally = gm.panel("night").tonight.own.tally
    assert (held(gm, "Brat"), tally[10].meter[1:], tally[12].meter[1:]) == ([10], (1, 10), (0, 6))


def test_the_limits_warn_and_never_block(gm):
    gm.select("Vet")
    gm.press(*"W4W4W4")
    assert gm.notice == "A d20 for Vet"
    gm.press("W", "4")
    assert (held(gm, "Vet"), "the limit is 3" in gm.notice) == ([20] * 4, True)


def test_a_reason_can_follow_an_award_and_be_changed_later(gm):
    gm.select("Vet", "Brat")
    gm.press("W", "3", "Ctrl+Return")
    gm.type("for the chandelier")
    gm.press("Return")
    gm.restart()
    gm.click("Vet: a d12 for the chandelier", gm.panel("night"))
    gm.type("catching her")
    gm.press("Return")
    text = gm.panel("night").show_recap().preview.toPlainText()
    assert "Vet: a d12 for catching her\nBrat: a d12 for the chandelier" in text


def test_an_award_with_nobody_selected_says_what_to_do(gm):
    gm.press("W", "1")
    assert gm.notice.startswith("Select a character")


def test_starting_a_session(gm):
    set_stats(gm, "Vet", hp=4, sp=1)
    set_sheet(
        gm, "Vet", awards=(20,), cybernetics=(Cybernetic("nervous-system", 8), Cybernetic("medical-nanobots", 8, True))
    )
    set_stats(gm, "Fist", psyche=Psyche(10, awareness=2))
    before = gm.state
    gm.press("Shift+W")
    seats = {gm.state.members[member_id].name: seat for member_id, seat in gm.dialog.seats.items()}
    tick(gm, seats["Cape"].here)
    tick(gm, seats["Doc"].earned["guest-star"])
    tick(gm, seats["Brat"].earned["hosting"])
    seats["Fist"].earned["snacks"].setFocus()
    gm.press("Up", "Up")
    gm.fill(gm.dialog.real_dice, "5")
    gm.click("Start")
    vet = stats(gm, "Vet")
    assert (vet.hp, vet.sp, vet.max_sp, vet.character.cybernetics[1].spent) == (4, 15, 10, False)
    assert [held(gm, name) for name in ("Vet", "Fist", "Doc", "Brat", "Cape")] == [
        [10, 10, 20],
        [8, 8, 10, 10],
        [10, 10, 12, 12, 12, 12, 20, 20],
        [10, 10, 10, 10, 12, 12],
        [],
    ]
    assert (stats(gm, "Fist").psyche.awareness_dice, gm.state.own.night.awards) == (2, ())
    assert gm.member("Cape").group not in gm.state.scene.combatants
    gm.press("Ctrl+Z")
    assert gm.state == before


def test_unspent_dice_carry_over_by_house_rule(gm):
    gm.desk.apply(lambda move: set_house(move, awards_lapse=False))
    award(gm, "Vet", 20)
    start(gm)
    assert held(gm, "Vet") == [10, 10, 20]


def test_a_session_with_no_party_that_was_never_started_still_gets_a_recap(gm):
    gm.new_campaign()
    gm.command("end-night")
    gm.click("End the session")
    start(gm)
    assert (gm.state.sessions.number, [recap.number for recap in gm.state.sessions.recaps]) == (2, [1])


def test_a_latecomer_is_paid_for_showing_up_once(gm):
    gm.click("Cape", gm.panel("night"))
    start(gm)
    for _ in range(3):
        gm.click("Cape", gm.panel("night"))
    assert held(gm, "Cape") == [10, 10]
    assert gm.member("Cape").group in gm.state.scene.combatants


def test_leaving_on_ones_own_turn_moves_the_fight_on(gm):
    gm.script(6, 5, 1, 1, 1, 1, 1, 1, 1)
    gm.press("I")
    gm.command("toggle-absence")
    assert gm.desk.game.acting_member(gm.state).name == "Fist"


def test_ending_a_session_and_the_mvps_die_after_a_restart(gm):
    start(gm)
    for name, left in (("Vet", 5), ("Doc", 6)):
        member = gm.member(name)
        gm.desk.apply(Call(vitals.lose_hp, member.id, member.stats.hp - left))
    set_stats(gm, "Fist", psyche=Psyche(4, succeeded=True))
    gm.click("End", gm.panel("night"))
    gm.pick(gm.dialog.mvp, "Brat")
    gm.fill(gm.dialog.real_dice, "7")
    gm.click("End the session")
    assert gm.dialog.problem.text().startswith("The total of Vet’s close call is from 1 to 6, not 7.")
    gm.fill(gm.dialog.real_dice, "4 3")
    gm.click("End the session")
    assert (stats(gm, "Vet").hp, stats(gm, "Vet").max_hp, stats(gm, "Doc").max_hp) == (5, 19, 15)
    assert (stats(gm, "Fist").psyche.die, stats(gm, "Fist").max_sp) == (6, 11)
    gm.restart()
    start(gm)
    assert (gm.state.sessions.number, held(gm, "Brat"), held(gm, "Vet")) == (2, [10, 10, 10, 10, 20], [10, 10])
    start(gm)
    assert (held(gm, "Brat"), [recap.number for recap in gm.state.sessions.recaps]) == ([10] * 4, [1, 2])


def test_the_recap_is_saved_as_markdown_with_names_left_as_text(gm, tmp_path):
    start(gm)
    gm.desk.apply(lambda move: move.put_member(replace(gm.member("Vet"), name="<b>Zoë|*")))
    gm.desk.apply(lambda move: scenes.rename_scene(move, "The docks"))
    gm.command("end-scene")
    gm.click("Recap", gm.panel("night"))
    page = gm.panel("night").recap
    gm.fill(page.notes, "It *all* went wrong")
    gm.command("end-night")
    gm.click("End the session")
    assert "<b>Zoë|*" in page.preview.toPlainText()
    gm.click("save-recap")
    gm.fill(gm.dialog.findChild(QLineEdit, "fileNameEdit"), str(tmp_path / "recap.md"))
    gm.dialog.accept()
    text = (tmp_path / "recap.md").read_text("utf-8")
    assert text.startswith("# Test: game session 1\n\n") and "\n\nIt *all* went wrong\n" in text
    assert "- \\<b\\>Zoë\\|\\* (Veteran): 15/15 HP, 10/10 SP" in text
    assert "## Scenes\n\n- The docks\n" in text


def test_notes_still_being_typed_survive_closing(gm):
    gm.fill(gm.panel("night").show_recap().notes, "Ask about the hook")
    gm.restart()
    assert gm.panel("night").show_recap().notes.toPlainText() == "Ask about the hook"


def learn(gm, name):
    gm.click("New skill")
    gm.fill(gm.dialog.field, name)
    gm.click("OK")


def test_a_skill_is_taken_up_out_of_scene_unless_the_gm_overrules(gm):
    gm.click("Training", gm.panel("night"))
    learn(gm, "Wrestling")
    assert (len(stats(gm, "Vet").skills), "out of scene" in gm.notice) == (1, True)
    gm.click("Do it anyway")
    assert stats(gm, "Vet").skills[-1].dice == (4,)


def test_a_training_montage_improves_a_skill_as_far_as_d12(gm):
    gm.command("training")
    learn(gm, "Wrestling")
    for die, face in ((4, 2), (4, 3), (6, 6), (8, 7), (10, 9)):
        gm.script(face)
        gm.click(f"Wrestling d{die}")
        gm.choose("Roll")
    assert stats(gm, "Vet").skills[-1].dice == (12,)
    assert gm.button("Wrestling d12").property("role") == "passive"
    gm.click("End the training montage")
    assert gm.state.sessions.montage is None


def test_a_montage_pays_dice_but_not_in_a_fight(gm):
    gm.command("montage")
    gm.click("Award a d12", gm.panel("night"))
    gm.press("1", "Return", "2")
    assert [held(gm, each.name) for each in gm.state.characters()[:4]] == [[12], [8], [], [10]]
    assert "Vet: a d12 for a moment in the montage" in gm.panel("night").show_recap().preview.toPlainText()
    gm.command("montage")
    gm.press("I")
    gm.command("montage")
    assert (gm.state.sessions.montage, "action scene" in gm.notice) == (None, True)


def test_a_fight_left_open_adds_no_round_to_the_next_session(gm):
    gm.press("I")
    start(gm)
    gm.press("Ctrl+E")
    story = chronicle(gm.desk.game, gm.state, gm.desk.history.log.lines, recap_now(gm.desk.game, gm.state))
    assert [each.rounds for each in story.scenes.values()] == [set()]


def test_the_checklist_says_that_the_last_mvp_is_dead(gm):
    start(gm)
    gm.desk.do(members.drop, [gm.member("Vet").id])
    gm.desk.do(game_session.end_night, gm.member("Vet").id)
    gm.press("Shift+W")
    assert any("Vet, the last MVP, is dead" in each.text() for each in gm.dialog.findChildren(QLabel))


def test_a_masks_close_call_is_listed_by_her_hp_without_the_form(gm):
    gm.new_campaign()
    gm.desk.do(members.add_character, hero("Cape", "mask", awards=(8,)))
    cape = gm.member("Cape").id
    gm.desk.do(game_session.start_night, {cape: {}})
    gm.desk.do(direct_damage.deal_damage, [cape], "lethal", (15,))
    gm.press("T")
    gm.desk.do(transformation.transform, cape, Powers(durability=2))
    gm.command("end-night")
    assert gm.pools("Cape")[0] == 10 and gm.dialog.close_calls[cape].text().startswith("Cape ends on 5 HP")
