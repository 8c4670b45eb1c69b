import json

import pytest

from gorefest_desktop.games.gorefest.actions import kept_attacks
from gorefest_desktop.games.gorefest.core.groups import remember
from gorefest_desktop.games.gorefest.encounters.themes import GENERAL, THEMES
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.model.theme import WORD_LISTS
from gorefest_ui.fonts import glyph
from gorefest_ui.panels.tracker.person_card import PersonCard
from tests.support.looks import clipped, unreachable


@pytest.fixture
def generator(gm):
    gm.window.show_workspace("prep")
    return gm.panel("generator")


def first(gm):
    return gm.desk.encounter.troops[0].members[0]


def boss_editor(gm):
    gm.click("Boss")
    gm.click("generate")
    gm.click("Edit", gm.panel("encounter"))
    return gm.dialog.editor


def test_every_shipped_list_is_filled_and_every_emblem_is_in_the_font(qapp):
    for theme in (*THEMES.values(), GENERAL):
        assert all(theme.words(which) for which in WORD_LISTS)
        assert glyph("no such icon") not in map(glyph, (*theme.emblems, *theme.mob_emblems, *theme.boss_emblems))


def test_a_boss_is_edited_and_its_part_shows_in_both_panels(gm, generator):
    editor = boss_editor(gm)
    before = first(gm).stats
    if not editor.abilities.rows["weak-spot"].tick.isChecked():
        editor.abilities.rows["weak-spot"].tick.setFocus()
        gm.press("Space")
    gm.click("Playing them")
    gm.fill(editor.role.fields["weak_spot"], "the <b>tin</b> ear")
    gm.click(editor.role.rolls["want"])
    gm.click("Psionics")
    gm.pick(editor.psionics.die, "d10")
    editor.psionics.levels["pyrokinesis"].setFocus()
    gm.press("Up", "Up")
    gm.click("Attacks")
    gm.click("Add an attack")
    gm.type(before.attacks[0].name)
    gm.press("Return")
    assert "Two attacks are called" in gm.dialog.problem.text()
    line = editor.attacks.lines[-1]
    gm.fill(line.name, "Gas tank")
    gm.pick(line.damage, "Medium")
    gm.pick(line.ability, "Perception")
    gm.press("Return")
    gm.restart()
    gm.desk.pick_encounter(gm.state.prepared[-1].id)
    boss = first(gm)
    stats = boss.stats
    assert stats.attacks == (
        *before.attacks,
        Plan("Gas tank", abilities=("perception",), damage="explosive", blast="medium"),
    )
    assert (stats.psyche.die, stats.psyche.pyrokinesis, stats.tactic) == (10, 2, before.tactic)
    assert stats.want not in ("", before.want)
    panel = gm.panel("encounter")
    assert panel.rules.offers[0].text == "Weak: the <b>tin</b> ear"
    assert all(text in panel.role.text() for text in (stats.want, stats.tactic, stats.read_aloud))
    gm.press("Ctrl+F")
    gm.select(boss.name)
    card = gm.window.findChild(PersonCard).text.toPlainText()
    assert all(text in card for text in (stats.want, stats.tactic, stats.read_aloud, "Weak: the <b>tin</b> ear"))


@pytest.mark.parametrize("sizes_up", [0, 3])
def test_every_page_of_the_editor_fits_a_laptop(gm, generator, sizes_up):
    gm.press(*["Ctrl+="] * sizes_up)
    gm.select("Boone Calloway")
    gm.press("E")
    assert clipped(gm.dialog) == []
    gm.press("Escape")
    editor = boss_editor(gm)
    editor.abilities.rows["extra-normal-powers"].level.setValue(2)
    for page in editor.page.buttons.values():
        gm.click(page)
        assert clipped(gm.dialog) + unreachable(gm.dialog) == []
    assert gm.dialog.minimumSizeHint().width() <= 1340 and gm.dialog.minimumSizeHint().height() <= 720
    gm.press("Escape")


def test_a_detail_is_locked_from_the_menu(gm, generator):
    gm.click("Boss")
    gm.click("generate")
    before = first(gm).stats
    gm.click("Keep details")
    gm.choose("Tactic")
    gm.press("Ctrl+Shift+G")
    assert first(gm).stats.tactic == before.tactic and first(gm).stats.want != before.want


def test_a_characters_edited_attack_is_what_enter_does_next(gm):
    boone = gm.member("Boone Calloway")
    gm.desk.do(remember, boone.group, boone.stats.attacks[0])
    gm.select(boone.name)
    gm.press("E")
    line = gm.dialog.editor.attacks.lines[0]
    gm.pick(line.damage, "Non-lethal")
    gm.press("Return")
    after, uzi = gm.member(boone.name), Plan("Uzi", abilities=("perception",), damage="non-lethal", targets=3)
    assert after.stats.attacks == (uzi, boone.stats.attacks[1])
    assert kept_attacks.usual_plan(gm.state, after) == uzi


def test_a_theme_is_written_used_kept_exported_and_deleted(gm, generator, tmp_path):
    gm.click(generator.theme.mine)
    dialog = gm.dialog
    dialog.lists["mob"].setFocus()
    gm.type("Clown")
    dialog.lists["weapons"].setFocus()
    gm.type("Pie")
    gm.pick(dialog.emblem, "Duck")
    gm.click("Save")
    assert "needs a name" in dialog.problem.text()
    gm.fill(dialog.name, "Circus")
    gm.press("Return", "Ctrl+G")
    assert (first(gm).name, first(gm).emblem, first(gm).stats.attacks) == ("Clown 1", "duck", (Plan("Pie"),))
    gm.restart()
    gm.command("export-campaign")
    gm.choose_file(tmp_path / "out.json")
    assert '"Circus"' in json.dumps(json.loads((tmp_path / "out.json").read_text("utf-8")))
    picker = gm.panel("generator").theme
    gm.click(picker.mine)
    gm.choose("Edit Circus")
    assert gm.dialog.lists["weapons"].toPlainText() == "Pie"
    gm.click("Delete theme")
    assert picker.choice.findText("Circus") < 0
    gm.press("Ctrl+Z")
    assert picker.choice.currentText() == "Circus"
