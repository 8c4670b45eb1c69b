from gorefest_desktop.games.gorefest.model.character import Cybernetic, Quirk
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import Powers, Skill
from tests.support.fight import set_house
from tests.support.party import set_sheet, set_stats, stats


def edit(gm, name):
    gm.select(name)
    gm.press("E")
    return gm.dialog.editor


def test_one_click_rolls_a_whole_character(gm):
    gm.command("roll-character")
    rolled = gm.desk.selected()[0]
    assert rolled.name and 1 <= len(rolled.stats.character.quirks) <= 4
    gm.press("Ctrl+Z")
    assert len(gm.state.party) == 8


def test_an_expert_step_by_step(gm):
    gm.press("Shift+J")
    dialog = gm.dialog
    gm.type("Nix")
    gm.script(3, 4, 5, 1, 2, 4, 2, 6, 1)
    gm.click("Roll 3d6")
    gm.click("Roll 3d4")
    gm.pick(dialog.dice["agility"], "d6")
    gm.fill(dialog.quirk_step.real_dice, "26")
    gm.script(2, 1)
    gm.click("Look up")
    gm.pick(dialog.class_fields.class_id, "Expert")
    gm.pick(dialog.improved, "d12 Speed")
    gm.click("Add to the party")
    nix = stats(gm, "Nix")
    assert (nix.max_hp, nix.max_sp, nix.agility, nix.speed, nix.perception, nix.cool) == (12, 18, 6, 12, 8, 10)


def test_advanced_dice_and_a_missing_roll(gm):
    gm.press("Shift+J")
    gm.type("Nix")
    gm.script(*[1] * 26)
    gm.click("Advanced")
    assert [die.value() for die in gm.dialog.dice.values()] == [12, 10, 8, 8]
    gm.click("Add to the party")
    assert gm.dialog.problem.text().startswith("The HP roll must be a whole number")
    gm.click("Roll everything")
    gm.click("Add to the party")
    assert stats(gm, "Nix").max_hp >= 3


def test_the_cyberpunk_rule_trades_quirks_but_for_one_talent_only(gm):
    gm.desk.apply(lambda move: set_house(move, cyberpunk=True))
    gm.press("Shift+J")
    gm.type("Nix")
    gm.fill(gm.dialog.hp, "9")
    gm.fill(gm.dialog.sp, "9")
    gm.fill(gm.dialog.quirk_step.real_dice, "1 32")
    gm.click("Look up")
    gm.script(4, 1, 8, 8, 8, 1)
    gm.click("Heavy Smoker")
    gm.choose("Trade for a Wild Talent")
    gm.click("Stoner")
    gm.choose("Trade for a Wild Talent")
    assert "only once" in gm.dialog.problem.text()
    gm.click("Stoner")
    gm.choose("Trade for a Cybernetic")
    gm.click("Add to the party")
    nix = stats(gm, "Nix")
    assert (nix.psyche, nix.character.cybernetics) == (Psyche(4, "firestarter"), (Cybernetic("eye", 20),))


def test_a_typed_sheet_is_final_and_its_warnings_do_not_block(gm):
    gm.press("Ctrl+Shift+A")
    gm.type("Nix")
    editor = gm.dialog.editor
    gm.pick(editor.class_fields.class_id, "Assassin")
    gm.fill(editor.player, "Sam")
    gm.fill(editor.fields.max_hp, "lots")
    gm.click("Add")
    assert "not “lots”" in gm.dialog.problem.text()
    gm.fill(editor.fields.max_hp, "19")
    assert "3 to 18 HP, not 19" in editor.warnings.text()
    gm.click("Type a quirk")
    gm.type("Hums")
    gm.click("Add")
    nix = stats(gm, "Nix")
    assert (nix.hp, nix.sp, nix.character.player, nix.character.quirks) == (19, 8, "Sam", (Quirk("Hums"),))
    assert [skill.dice for skill in nix.skills] == [(12,), (8,)]


def test_saving_untouched_changes_nothing(gm):
    set_sheet(gm, "Cape", power_level=3, masked_name="Moth", awards=(8,), quirks=(Quirk("Stoner", "Very."),))
    set_sheet(gm, "Cape", cybernetics=(Cybernetic("medical-nanobots", 12, spent=True),))
    set_stats(gm, "Cape", form=Powers(durability=2), hp_factor=2, hp=9, psyche=Psyche(8, "firestarter", telepathy=2))
    before = gm.state
    edit(gm, "Cape")
    gm.click("Save")
    assert gm.state == before


def test_a_power_level_moves_sp_and_gives_a_title(gm):
    gm.pick(edit(gm, "Boss").class_fields.level, "Level 4")
    gm.click("Save")
    assert stats(gm, "Boss").max_sp == 16
    assert gm.button("Senator")


def test_a_new_class_keeps_learned_skills(gm):
    editor = edit(gm, "Vet")
    gm.click("Add a skill")
    gm.fill(editor.skills.rows[-1].name, "Darts")
    gm.pick(editor.class_fields.class_id, "Punk")
    gm.click("Save")
    assert stats(gm, "Vet").skills == (Skill("Punk", (6,)), Skill("Darts", (8,), learned=True))


def test_a_quirk_rolled_in_the_editor_brings_its_effect(gm):
    edit(gm, "Vet")
    gm.script(61, 7, 1, 100, 2)
    gm.click("Roll a quirk")
    gm.click("Roll a quirk")
    gm.click("Save")
    assert (stats(gm, "Vet").max_hp, stats(gm, "Vet").psyche) == (22, Psyche(4, "universal-force-sensitive"))
