import pytest

from gorefest_desktop.games.gorefest.model.stats import Ability, Skill
from tests.support.fight import change_stats


@pytest.fixture
def generator(gm):
    gm.window.show_workspace("prep")
    return gm.panel("generator")


def troops(gm):
    return gm.desk.encounter.troops


def test_one_key_generates_for_the_party_and_undoes(gm):
    before = gm.state.prepared
    gm.press("Ctrl+G")
    assert gm.window.workspace == "prep" and len(troops(gm)[0].members) == 50  # five characters with 54 SP
    gm.press("Ctrl+Z")
    assert gm.state.prepared == before


def test_the_preview_follows_who_is_chosen_and_their_sp(gm, generator):
    gm.desk.do(lambda move: change_stats(move, gm.member("Ines Varga").id, sp=0))
    assert (generator.party.sp.text(), generator.preview.title.text()) == ("40", "A mob of 30")
    assert "19–29" in generator.preview.remark.text()
    gm.click("Climax")
    assert generator.preview.title.text() == "A mob of 50"
    gm.click("Who")
    gm.choose("Boone")
    assert (generator.party.sp.text(), generator.preview.title.text()) == ("47", "A mob of 24")


def test_typed_numbers_and_a_head_count(gm, generator):
    gm.fill(generator.party.sp, "10")
    gm.click("Squad")
    gm.fill(generator.count, "7")
    gm.press("Return")
    assert [member.stats.sp for member in troops(gm)[0].members] == [8] * 7


def test_a_party_of_nobody_is_refused(gm, generator):
    before = gm.state
    gm.fill(generator.party.head_count, "0")
    gm.click("generate")
    assert "size must be a whole number from 1" in gm.notice and gm.state == before
    gm.new_campaign()
    gm.press("Ctrl+G")
    assert "nobody in it" in gm.notice


def test_locks_survive_a_restart_and_only_the_chosen_troop_is_rerolled(gm, generator):
    gm.click("Boss")
    gm.click("generate")
    gm.click("Squad")
    gm.click("generate-more")
    gm.click("HP", generator)
    gm.click("Keep members")
    gm.choose(troops(gm)[1].members[1].name)
    boss, squad = troops(gm)
    gm.restart()
    gm.press("Ctrl+Shift+G")
    after = troops(gm)[1].members
    assert troops(gm)[0] == boss and after != squad.members and after[1] == squad.members[1]
    assert [member.stats.hp for member in after] == [member.stats.hp for member in squad.members]


def test_an_npc_built_freehand(gm, generator):
    gm.script(6, 9, 3, 4, 1, 1)  # Weak Spot, Extra-Normal Powers, Immunity to all but lethal; Strength twice
    gm.click("add-npc")
    dialog = gm.dialog
    editor = dialog.editor
    gm.fill(dialog.name, "Gut Wagon")
    gm.fill(editor.fields.max_hp, "x")
    gm.click("Add")
    assert "HP must be a whole number" in dialog.problem.text()
    gm.fill(editor.fields.max_hp, "77")
    gm.pick(editor.skills.rows[0].die, "d12")
    gm.pick(editor.psionics.die, "d10")
    gm.click("Roll")
    assert editor.abilities.used.text() == "Slots used: 1"
    editor.abilities.rows["ghosting"].tick.setFocus()
    gm.press("Space")
    assert editor.abilities.used.text() == "Slots used: 2"
    gm.click("Add")
    stats = troops(gm)[-1].members[0].stats
    assert (stats.hp, stats.skills, stats.psyche.die, stats.powers.strength) == (77, (Skill("Skill", (12,)),), 10, 2)
    assert set(stats.abilities) == {
        Ability("weak-spot"),
        Ability("extra-normal-powers"),
        Ability("damage-immunity", vulnerable="lethal"),
        Ability("ghosting"),
    }
