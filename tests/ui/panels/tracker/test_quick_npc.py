import pytest

from gorefest_desktop.games.catalogue import GAME_TITLES


def newest(gm):
    combatant = gm.state.in_scene()[-1]
    return combatant.side, gm.state.members_of(combatant.id)


@pytest.mark.parametrize("game", GAME_TITLES)
def test_one_key_and_enter_with_every_preset(gm, game):
    gm.new_campaign(game, sample=True)
    before = gm.state
    gm.press("Q", "Return")
    side, (person,) = newest(gm)
    assert side == "foe" and person.name and person.notes and person.id not in before.members
    gm.press("Ctrl+Z")
    assert gm.state == before
    people = []
    for steps in range(4):
        gm.press("Q", *["Down"] * steps, "Return")
        people += newest(gm)[1]
    assert all(len({repr(getattr(each, part)) for each in people}) == 4 for part in ("name", "notes", "stats"))
    gm.restart()
    assert newest(gm)[1] == people[-1:]


@pytest.mark.parametrize(
    ("game", "ours"), [("gorefest", 1), ("frantic-adventure", 1), ("fang", 4), ("strike-rank", 4), ("d100-horror", 5)]
)
def test_presets_that_the_text_does_not_give_say_so(gm, game, ours):
    gm.new_campaign(game)
    gm.press("Q")
    sources = []
    for _ in gm.dialog.preset.buttons:
        sources.append(gm.dialog.source.text())
        gm.press("Up")
    assert sources.count("Our own numbers, not the game’s.") == ours
    gm.press("Escape")


def test_each_suggestion_changes_by_key(gm):
    gm.press("Q")
    dialog = gm.dialog
    name, quirk = dialog.name.text(), dialog.quirk.text()
    gm.press("Ctrl+R")
    assert (dialog.name.text() != name, dialog.quirk.text() != quirk) == (True, False)
    gm.press("Ctrl+T", "Ctrl+S", "Down", "Down")
    gm.type("Rico")
    gm.press("Up", "Return")
    side, (rico,) = newest(gm)
    assert (side, rico.name, rico.stats.skills[0].dice) == ("ally", "Rico", (8,)) and rico.notes not in ("", quirk)


def test_several_go_by_their_preset_and_a_bad_count_loses_nothing(gm):
    gm.press("Q", "Tab")
    gm.type("x")
    gm.press("Return")
    assert "head count must be a whole number" in gm.dialog.problem.text()
    gm.type("2")
    gm.press("Down", "Return")
    assert [each.name for each in newest(gm)[1]] == ["Goon 1", "Goon 2"]


def test_the_full_editor_carries_on_from_the_choices(gm):
    gm.press("Q", "Ctrl+S", "Up", "Up")
    name = gm.dialog.name.text()
    gm.click("Full editor")
    gm.fill(gm.dialog.editor.fields.max_sp, "5")
    gm.press("Return")
    side, (boss,) = newest(gm)
    assert (side, boss.name, boss.stats.sp, boss.stats.skills[0].dice) == (
        "ally",
        name,
        5,
        (12, 12),
    ) and boss.stats.want
